//! A saved state, fitted to the game as it is now. What is new keeps its default, and what is gone
//! is listed.
//!
//! A new state is taken apart with no `..`, so that a new field cannot be forgotten.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::finder::{Finder, in_room, player_index};
use super::format::{ById, LOOK_PREFIX, SavedFrame, SavedPose, SavedScript, SavedState};
use super::journal;
use super::twins::Twins;
use crate::engine::{Player, Pose, Sleepers, State, Waiting, World};
use crate::game::{
    FlagId, Game, HIDDEN, RoomId, SCRIPT_DONE, SCRIPT_OFF, SHOWN, Script, Slot, SlotKind, Stat,
    Symbol, Table, Value,
};
use crate::load::printable;

/// A state from a save.
#[derive(Clone)]
pub struct Restored {
    pub state: State,
    /// The ids that the save has and the game no longer does.
    pub gone: Vec<String>,
}

/// Fails with the one id that the game no longer has, and that the save cannot do without.
pub fn state(game: &Game, saved: &SavedState, seed: u64) -> Result<Restored, String> {
    let mut state = State::new(game, seed);
    let frames = saved.stack.iter().chain(saved.sleepers.iter().flatten());
    let mut finder = Finder {
        game,
        twins: Twins::of(game, frames.filter_map(SavedFrame::list_key)),
        gone: Vec::new(),
    };
    restore_fields(&mut finder, saved, &mut state)?;
    // An edit may have left a choice with no option that the player could pick.
    let world = World {
        game,
        state: &state,
    };
    if matches!(world.waiting(), Waiting::Choice) && world.picks().is_empty() {
        let list = saved.stack.last().and_then(SavedFrame::list_key);
        return Err(list.unwrap_or_default().to_owned());
    }
    Ok(Restored {
        state,
        gone: finder.gone,
    })
}

fn restore_fields(
    finder: &mut Finder,
    saved: &SavedState,
    state: &mut State,
) -> Result<(), String> {
    let State {
        active,
        players,
        flags,
        slots,
        unlocked,
        looks,
        picked,
        poses,
        fronts,
        dropped,
        deliveries,
        stats,
        hero_name,
        node,
        stack,
        sleepers,
        walk,
        pointer,
        journal,
        rng,
        done,
    } = state;
    let game = finder.game;

    *active = active_player(game, saved)?;
    restore_players(finder, saved, *active, players);
    *unlocked = saved
        .unlocked
        .iter()
        .filter_map(|place| finder.or_gone(place, game.place_id(place)))
        .collect();
    restore_flags(finder, &saved.flags, flags);
    restore_slots(finder, saved, slots);

    *looks = saved
        .counters
        .iter()
        .filter_map(|(key, &count)| Some((looked_at(game, key)?, count)))
        .collect();
    *picked = saved
        .picked
        .iter()
        .filter_map(|pick| in_room(game, &pick.room, &pick.text))
        .collect();
    *poses = found_poses(game, &saved.positions);
    *fronts = saved
        .fronts
        .iter()
        .filter_map(|(room, who)| in_room(game, room, who))
        .collect();
    *dropped = saved
        .dropped
        .iter()
        .filter_map(|lying| finder.dropped(lying, players[*active].room))
        .collect();
    for delivery in &saved.deliveries {
        if let Some(signal) = game.names.get(&delivery.signal) {
            deliveries.insert((signal, delivery.id.as_str().into()));
        }
    }
    for stat in Stat::ALL {
        if let Some(&value) = saved.stats.get(stat.id()) {
            stats[stat as usize] = value;
        }
    }
    if let Some(name) = &saved.hero_name {
        *hero_name = Some(printable(name).into());
    }

    if let Some(id) = &saved.node {
        *node = Some(finder.node(id)?);
    }
    *stack = finder.frames(&saved.stack)?;
    *sleepers = found_sleepers(finder, &saved.sleepers, slots);
    *walk = saved.walk.as_ref().map(|walk| finder.walk(walk));
    *pointer = finder.pointer(&saved.pointer);
    if let Some(kept) = &saved.journal {
        *journal = journal::restore(game, kept);
    }
    if let Some(random) = &saved.random {
        rng.clone_from(random);
    }
    *done = saved.done;
    Ok(())
}

/// Play cannot go on without the character being played, or their room.
fn active_player(game: &Game, saved: &SavedState) -> Result<usize, String> {
    let index = player_index(game, &saved.active).ok_or(&saved.active)?;
    let player = saved.players.get(&saved.active).ok_or(&saved.active)?;
    if game.room_id(&player.room).is_none() {
        return Err(player.room.clone());
    }
    Ok(index)
}

fn restore_players(finder: &mut Finder, saved: &SavedState, active: usize, players: &mut [Player]) {
    let game = finder.game;
    for (id, player) in &saved.players {
        match player_index(game, id) {
            Some(index) => players[index] = finder.player(player, game.players[index].room),
            None => finder.note_gone(id),
        }
    }
    // A checkpoint may give the one shared bag to whoever is active.
    if game.shared_bag && !players[active].bag.is_empty() {
        let bag = std::mem::take(&mut players[active].bag);
        let used = std::mem::take(&mut players[active].used);
        let keeper = &mut players[0];
        keeper.bag = bag;
        keeper.used.retain(|item| !used.contains(item));
        keeper.used.extend(used);
    }
}

fn restore_flags(finder: &mut Finder, saved: &ById<Json>, flags: &mut Table<FlagId, Value>) {
    let game = finder.game;
    for (id, json) in saved {
        if let Some(flag) = game.flag_id(id) {
            flags[flag] = flag_value(game, json);
        } else if !json.is_null() {
            finder.note_gone(id);
        }
    }
}

fn flag_value(game: &Game, json: &Json) -> Value {
    match json {
        Json::Bool(value) => Value::Bool(*value),
        // A text that the game no longer has equals nothing, but the flag is still set.
        Json::String(text) => game.names.get(text).map_or(Value::Bool(true), Value::Text),
        _ => json.as_f64().map_or(Value::Unset, Value::Number),
    }
}

fn slot_of(game: &Game, kind: SlotKind, key: &str) -> Option<Slot> {
    game.slots.get(kind, game.names.get(key)?)
}

fn restore_slots(finder: &mut Finder, saved: &SavedState, slots: &mut Table<Slot, u32>) {
    let game = finder.game;
    for (key, state) in &saved.props {
        match (slot_of(game, SlotKind::Prop, key), game.names.get(state)) {
            (Some(slot), Some(state)) => slots[slot] = state.as_slot_value(),
            _ => finder.note_gone(key),
        }
    }
    for (key, room) in &saved.whereabouts {
        match (
            slot_of(game, SlotKind::Whereabouts, key),
            game.room_id(room),
        ) {
            (Some(slot), Some(room)) => slots[slot] = room.as_slot_value(),
            _ => finder.note_gone(key),
        }
    }
    for key in saved.perks.keys() {
        match slot_of(game, SlotKind::Perk, key) {
            Some(slot) => slots[slot] = 1,
            None => finder.note_gone(key),
        }
    }
    for (id, progress) in &saved.scripts {
        match game.script_id(id) {
            Some(script) => restore_script(game, &game.scripts[script], progress, slots),
            None => finder.note_gone(id),
        }
    }
    restore_unseen_slots(game, saved, slots);
}

/// The player never saw these ids, so they go without a notice.
fn restore_unseen_slots(game: &Game, saved: &SavedState, slots: &mut Table<Slot, u32>) {
    for (kind, counts) in [
        (SlotKind::Counter, &saved.counters),
        (SlotKind::Seen, &saved.seen),
        (SlotKind::Visited, &saved.visited),
        (SlotKind::Objective, &saved.objectives),
        (SlotKind::Revealed, &saved.revealed),
        (SlotKind::Fallback, &saved.fallbacks),
        (SlotKind::Inside, &saved.inside),
    ] {
        for (key, &count) in counts {
            if let Some(slot) = slot_of(game, kind, key) {
                slots[slot] = count;
            }
        }
    }
    for (key, &shown) in &saved.shown {
        if let Some(slot) = slot_of(game, SlotKind::Shown, key) {
            slots[slot] = if shown { SHOWN } else { HIDDEN };
        }
    }
}

fn restore_script(game: &Game, script: &Script, saved: &SavedScript, slots: &mut Table<Slot, u32>) {
    let mut step = saved.pc as usize;
    if let Some(name) = &saved.step {
        match script.step_ids.iter().position(|id| id == name) {
            Some(named) => step = named,
            // Another step may be in another room, so the route starts afresh.
            None if script.route.is_some() => return,
            None => {}
        }
    }
    slots[script.step] = step.min(game.lists[script.list].steps.len()) as u32;
    slots[script.status] = if saved.off {
        SCRIPT_OFF
    } else if saved.done {
        SCRIPT_DONE
    } else {
        0
    };
    slots[script.timer] = saved.ms;
    slots[script.paused] = saved.paused.into();
    if let Some(route) = &script.route {
        slots[route.phase] = saved.phase.unwrap_or_default();
    }
}

/// The room and thing of a counter of looks. Either id may hold dots, so each dot is tried.
fn looked_at(game: &Game, key: &str) -> Option<(RoomId, Symbol)> {
    let ids = key.strip_prefix(LOOK_PREFIX)?;
    ids.match_indices('.')
        .find_map(|(dot, _)| in_room(game, &ids[..dot], &ids[dot + 1..]))
}

fn found_poses(game: &Game, saved: &ById<ById<SavedPose>>) -> BTreeMap<(RoomId, Symbol), Pose> {
    let mut poses = BTreeMap::new();
    for (room, bodies) in saved {
        for (body, &SavedPose { at, zone, angle }) in bodies {
            if let Some(key) = in_room(game, room, body) {
                poses.insert(key, Pose { at, zone, angle });
            }
        }
    }
    poses
}

fn found_sleepers(
    finder: &mut Finder,
    saved: &[Vec<SavedFrame>],
    slots: &mut Table<Slot, u32>,
) -> Sleepers {
    let game = finder.game;
    let mut sleepers = Sleepers::default();
    for frames in saved {
        match (finder.frames(frames), frames.first()) {
            (Ok(frames), _) => sleepers.push(frames),
            // The script's command has been edited, so it starts that command again.
            (Err(_), Some(SavedFrame::Script(id))) => {
                if let Some(script) = game.script_id(id) {
                    let step = &mut slots[game.scripts[script].step];
                    *step = step.saturating_sub(1);
                }
            }
            (Err(missing), _) => finder.note_gone(&missing),
        }
    }
    sleepers
}
