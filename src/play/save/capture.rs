//! A state, written with the author's ids.
//!
//! Each struct of the state is taken apart with no `..`, so that a new field cannot be forgotten.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::format::{ById, LOOK_PREFIX, SavedDelivery, SavedPick, SavedPose, SavedState};
use super::journal;
use super::namer::Namer;
use super::twins::Twins;
use crate::engine::{Frame, Journal, Pose, State, World};
use crate::game::{
    FlagId, Game, RoomId, SCRIPT_DONE, SHOWN, Sheet, Slot, SlotEntry, SlotKind, Stat, Symbol,
    Table, Value,
};

/// A whole number below this is written with no decimal point.
const LARGEST_PLAIN_NUMBER: f64 = 1e15;

/// Every flag that is set.
pub fn flags(world: World) -> ById<Json> {
    set_flags(world.game, &world.state.flags)
}

/// The whole of a state.
pub fn state(world: World) -> SavedState {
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
    } = world.state;
    let game = world.game;
    let frames = stack.iter().chain(sleepers.iter().flatten());
    let twins = &Twins::of(game, frames.filter_map(|&frame| list_key(game, frame)));
    let namer = Namer { game, twins };
    let mut saved = SavedState {
        active: namer.id(game.players[*active].id),
        flags: saved_flags(game, flags),
        positions: saved_positions(namer, poses),
        dropped: dropped.iter().map(|&lying| namer.dropped(lying)).collect(),
        stats: saved_stats(game, *stats),
        hero_name: hero_name.as_deref().map(String::from),
        node: node.map(|node| namer.node(node)),
        stack: namer.frames(stack),
        sleepers: sleepers.iter().map(|frames| namer.frames(frames)).collect(),
        walk: walk.as_ref().map(|walk| namer.walk(walk)),
        pointer: namer.pointer(*pointer),
        journal: (*journal != Journal::default()).then(|| journal::capture(namer, journal)),
        random: Some(rng.clone()),
        done: *done,
        ..SavedState::default()
    };
    for (start, player) in game.players.iter().zip(players) {
        saved
            .players
            .insert(namer.id(start.id), namer.player(player));
    }
    for &place in unlocked {
        saved.unlocked.push(namer.id(game.places[place].id));
    }
    for (&(room, id), &count) in looks {
        let key = format!("{LOOK_PREFIX}{}.{}", namer.room(room), game.name(id));
        saved.counters.insert(key, count);
    }
    for &(room, text) in picked {
        saved.picked.push(SavedPick {
            room: namer.room(room),
            text: namer.id(text),
        });
    }
    for (&room, &who) in fronts {
        saved.fronts.insert(namer.room(room), namer.id(who));
    }
    for (signal, id) in deliveries {
        saved.deliveries.push(SavedDelivery {
            signal: namer.id(*signal),
            id: id.to_string(),
        });
    }
    write_slots(namer, slots, &mut saved);
    saved
}

fn list_key(game: &Game, frame: Frame) -> Option<&str> {
    match frame {
        Frame::List(at, _) | Frame::Ask(at, _) => Some(&game.lists[at.list].key),
        _ => None,
    }
}

fn set_flags(game: &Game, flags: &Table<FlagId, Value>) -> ById<Json> {
    let mut set = ById::new();
    for (flag, &value) in flags.iter() {
        if value != Value::Unset {
            set.insert(
                game.name(game.flags[flag]).to_owned(),
                flag_json(game, value),
            );
        }
    }
    set
}

/// A flag's value as a save holds it.
pub fn flag_json(game: &Game, value: Value) -> Json {
    match value {
        Value::Unset => Json::Null,
        Value::Bool(value) => value.into(),
        Value::Number(number) => number_json(number),
        Value::Text(text) => game.name(text).into(),
    }
}

fn number_json(number: f64) -> Json {
    if number.fract() == 0.0 && number.abs() < LARGEST_PLAIN_NUMBER {
        (number as i64).into()
    } else {
        number.into()
    }
}

/// A starting flag that the story has unset is written as null. Left out, it would come back as
/// one that is new to the game.
fn saved_flags(game: &Game, flags: &Table<FlagId, Value>) -> ById<Json> {
    let mut saved = set_flags(game, flags);
    for start in &game.start.flags {
        let id = game.name(game.flags[start.flag]);
        saved.entry(id.to_owned()).or_insert(Json::Null);
    }
    saved
}

fn saved_positions(
    namer: Namer,
    poses: &BTreeMap<(RoomId, Symbol), Pose>,
) -> ById<ById<SavedPose>> {
    let mut rooms: ById<ById<SavedPose>> = ById::new();
    for (&(room, body), &Pose { at, zone, angle }) in poses {
        let bodies = rooms.entry(namer.room(room)).or_default();
        bodies.insert(namer.id(body), SavedPose { at, zone, angle });
    }
    rooms
}

fn saved_stats(game: &Game, stats: [i16; 5]) -> ById<i16> {
    if game.sheet.is_none() && stats == Sheet::DEFAULT_STATS {
        return ById::new();
    }
    let ids = Stat::ALL.iter().map(|stat| stat.id().to_owned());
    ids.zip(stats).collect()
}

/// Files each slot that is set under its kind.
fn write_slots(namer: Namer, slots: &Table<Slot, u32>, saved: &mut SavedState) {
    let game = namer.game;
    for SlotEntry { slot, kind, key } in game.slots.iter() {
        if slots[slot] != 0 {
            write_slot(namer, kind, namer.id(key), slots[slot], saved);
        }
    }
    for script in game.scripts.values() {
        if let Some(saved) = saved.scripts.get_mut(game.name(script.id)) {
            saved.step = script.step_ids.get(saved.pc as usize).cloned();
        }
    }
}

fn write_slot(namer: Namer, kind: SlotKind, key: String, value: u32, saved: &mut SavedState) {
    match kind {
        SlotKind::Prop => {
            saved.props.insert(key, namer.id(Symbol(value - 1)));
        }
        SlotKind::Shown => {
            saved.shown.insert(key, value == SHOWN);
        }
        SlotKind::Whereabouts => {
            saved.whereabouts.insert(key, namer.room(RoomId(value - 1)));
        }
        SlotKind::ScriptStep => saved.scripts.entry(key).or_default().pc = value,
        SlotKind::ScriptTimer => saved.scripts.entry(key).or_default().ms = value,
        SlotKind::ScriptPaused => saved.scripts.entry(key).or_default().paused = true,
        SlotKind::RoutePhase => saved.scripts.entry(key).or_default().phase = Some(value),
        SlotKind::ScriptStatus => {
            let script = saved.scripts.entry(key).or_default();
            script.done = value == SCRIPT_DONE;
            script.off = !script.done;
        }
        SlotKind::Counter => {
            saved.counters.insert(key, value);
        }
        SlotKind::Seen => {
            saved.seen.insert(key, value);
        }
        SlotKind::Visited => {
            saved.visited.insert(key, value);
        }
        SlotKind::Objective => {
            saved.objectives.insert(key, value);
        }
        SlotKind::Revealed => {
            saved.revealed.insert(key, value);
        }
        SlotKind::Fallback => {
            saved.fallbacks.insert(key, value);
        }
        SlotKind::Perk => {
            saved.perks.insert(key, value);
        }
        SlotKind::Inside => {
            saved.inside.insert(key, value);
        }
    }
}
