//! The author's migrations, which carry a save across renames.

use super::format::{ById, SavedState};
use super::room_keys;
use crate::game::{Game, Migration, Renames, Renaming};

/// Brings a state from version `from` up to the game's. Absent if a step is missing on the way.
pub fn to_current(game: &Game, from: u32, state: &mut SavedState) -> Option<()> {
    for version in from..game.save_version {
        let step = game.migrations.iter().find(|step| step.from == version)?;
        migrate_players(step, state);
        migrate_rooms(step, state);
        migrate_actors(step, state);
        migrate_story(step, state);
        migrate_memory(game, step, state);
    }
    Some(())
}

fn migrate_players(step: &Migration, state: &mut SavedState) {
    rename(&step.players.renames, &mut state.active);
    rename_and_drop(&step.players, &mut state.players);
    for player in state.players.values_mut() {
        rename(&step.rooms, &mut player.room);
        for room in &mut player.returns {
            rename(&step.rooms, room);
        }
        migrate_items(step, &mut player.inventory, |entry| &mut entry.id);
        migrate_items(step, &mut player.used, |item| item);
    }
}

fn migrate_rooms(step: &Migration, state: &mut SavedState) {
    migrate_items(step, &mut state.dropped, |lying| &mut lying.item.id);
    for lying in &mut state.dropped {
        rename(&step.rooms, &mut lying.room);
    }
    rename_and_drop(&step.characters, &mut state.whereabouts);
    for room in state.whereabouts.values_mut() {
        rename(&step.rooms, room);
    }
    for picked in &mut state.picked {
        rename(&step.rooms, &mut picked.room);
    }
    if let Some(journal) = &mut state.journal {
        for way in &mut journal.ways_out {
            rename(&step.rooms, &mut way.room);
            rename(&step.rooms, &mut way.to);
        }
    }
    rename_keys(&mut state.visited, |room| rename(&step.rooms, room));
    rename_keys(&mut state.fronts, |room| rename(&step.rooms, room));
    rename_keys(&mut state.positions, |room| rename(&step.rooms, room));
    rename_keys(&mut state.props, |key| {
        rename_in_room(step, &step.props, key)
    });
    rename_keys(&mut state.inside, |key| {
        rename_in_room(step, &step.actors, key)
    });
    rename_keys(&mut state.shown, |key| {
        rename_in_room(step, &step.actors, key);
        rename(&step.props, key);
    });
}

/// Rooms and players have their new ids by now.
fn migrate_actors(step: &Migration, state: &mut SavedState) {
    for (room, bodies) in &mut state.positions {
        rename_and_drop(&step.players, bodies);
        rename_keys(bodies, |body| {
            // A player's position is kept under the character, whatever the actor is called.
            if !state.players.contains_key(body) {
                rename_actor(step, room, body);
            }
        });
    }
    for (room, actor) in &mut state.fronts {
        rename_actor(step, room, actor);
    }
}

fn migrate_story(step: &Migration, state: &mut SavedState) {
    for place in &mut state.unlocked {
        rename(&step.places, place);
    }
    rename_and_drop(&step.flags, &mut state.flags);
    rename_and_drop(&step.scripts, &mut state.scripts);
    for (id, script) in &mut state.scripts {
        if let Some(renames) = step.steps.get(id)
            && let Some(next) = &mut script.step
        {
            rename(renames, next);
        }
    }
}

fn migrate_memory(game: &Game, step: &Migration, state: &mut SavedState) {
    rename_or_follow_room(&step.counters, &mut state.counters, |key| {
        room_keys::renamed(game, &step.rooms, room_keys::COUNTERS, key)
    });
    rename_or_follow_room(&step.seen, &mut state.seen, |key| {
        room_keys::renamed(game, &step.rooms, room_keys::SEEN, key)
    });
}

/// A key that the author neither renames nor drops follows its room.
fn rename_or_follow_room(
    renaming: &Renaming,
    map: &mut ById<u32>,
    in_new_room: impl Fn(&str) -> Option<String>,
) {
    rename_keys(map, |key| {
        if renaming.renames.contains_key(key) || renaming.dropped.contains(key) {
            rename(&renaming.renames, key);
        } else if let Some(new) = in_new_room(key) {
            *key = new;
        }
    });
    map.retain(|key, _| !renaming.dropped.contains(key));
}

fn rename(renames: &Renames, id: &mut String) {
    if let Some(new) = renames.get(id) {
        id.clone_from(new);
    }
}

/// Renames an actor's bare id, unless the actor has gone to another room.
fn rename_actor(step: &Migration, room: &str, id: &mut String) {
    let prefix = format!("{room}.");
    if let Some(renamed) = step.actors.get(&format!("{prefix}{id}"))
        && let Some(new) = renamed.strip_prefix(&prefix)
    {
        *id = new.to_owned();
    }
}

/// Renames a `room.id` key. Its room is renamed first.
fn rename_in_room(step: &Migration, renames: &Renames, key: &mut String) {
    for (old_room, new_room) in &step.rooms {
        if let Some(rest) = key.strip_prefix(old_room)
            && rest.starts_with('.')
        {
            *key = format!("{new_room}{rest}");
            break;
        }
    }
    rename(renames, key);
}

fn rename_keys<T>(map: &mut ById<T>, rename: impl Fn(&mut String)) {
    for (mut key, value) in std::mem::take(map) {
        rename(&mut key);
        map.insert(key, value);
    }
}

/// Renames, then drops: the order for everything but items.
fn rename_and_drop<T>(renaming: &Renaming, map: &mut ById<T>) {
    rename_keys(map, |key| rename(&renaming.renames, key));
    map.retain(|key, _| !renaming.dropped.contains(key));
}

/// Drops, then renames.
fn migrate_items<T>(step: &Migration, items: &mut Vec<T>, id_of: fn(&mut T) -> &mut String) {
    items.retain_mut(|item| !step.items.dropped.contains(id_of(item)));
    for item in items {
        rename(&step.items.renames, id_of(item));
    }
}
