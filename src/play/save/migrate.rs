//! The author's migrations, which carry a save across renames.

use std::collections::BTreeMap;

use super::format::{ById, SavedState};
use crate::game::{Game, Migration};

/// Absent if a step is missing on the way.
pub fn to_current(game: &Game, from: u32, state: &mut SavedState) -> Option<()> {
    (from..game.save_version).try_for_each(|version| {
        game.migrations
            .iter()
            .find(|step| step.from == version)
            .map(|step| Step(step).apply(state))
    })
}

struct Step<'a>(&'a Migration);

impl Step<'_> {
    fn rename(&self, table: &str, id: &mut String) {
        if let Some(new) = self
            .0
            .renames
            .get(table)
            .and_then(|renames| renames.get(id))
        {
            id.clone_from(new);
        }
    }

    fn is_dropped(&self, list: &str, id: &String) -> bool {
        self.0.drops.get(list).is_some_and(|ids| ids.contains(id))
    }

    fn rekey<T>(&self, map: &mut ById<T>, rename: impl Fn(&mut String)) {
        let renamed = std::mem::take(map).into_iter().map(|(mut key, value)| {
            rename(&mut key);
            (key, value)
        });
        *map = renamed.collect();
    }

    /// Renames, then drops: the order for everything but items.
    fn keys<T>(&self, what: &str, map: &mut ById<T>) {
        self.rekey(map, |key| self.rename(&["rename", what].concat(), key));
        map.retain(|key, _| !self.is_dropped(&["drop", what].concat(), key));
    }

    /// A `room.id` key: the room is renamed first.
    fn in_room(&self, table: &str, key: &mut String) {
        let rooms = self.0.renames.get("renameRoom").into_iter().flatten();
        if let Some(moved) = rooms
            .filter_map(|(old, new)| {
                Some(format!(
                    "{new}.{}",
                    key.strip_prefix(old)?.strip_prefix('.')?
                ))
            })
            .next()
        {
            *key = moved;
        }
        self.rename(table, key);
    }

    fn keeps_item(&self, item: &mut String) -> bool {
        let is_kept = !self.is_dropped("dropItem", item);
        self.rename("renameItem", item);
        is_kept
    }

    fn apply(&self, state: &mut SavedState) {
        let room = |id: &mut String| self.rename("renameRoom", id);
        self.rename("renamePlayer", &mut state.active);
        self.keys("Player", &mut state.players);
        for player in state.players.values_mut() {
            player
                .returns
                .iter_mut()
                .chain([&mut player.room])
                .for_each(room);
            player
                .inventory
                .retain_mut(|entry| self.keeps_item(&mut entry.id));
            player.used.retain_mut(|item| self.keeps_item(item));
        }
        state
            .dropped
            .retain_mut(|lying| self.keeps_item(&mut lying.item.id));
        state
            .dropped
            .iter_mut()
            .map(|lying| &mut lying.room)
            .chain(state.whereabouts.values_mut())
            .for_each(room);
        state
            .picked
            .iter_mut()
            .for_each(|picked| room(&mut picked.room));
        state
            .unlocked
            .iter_mut()
            .for_each(|place| self.rename("renamePlace", place));
        self.keys("Flag", &mut state.flags);
        self.keys("Counter", &mut state.counters);
        self.keys("Seen", &mut state.seen);
        self.keys("Script", &mut state.scripts);
        self.keys("Character", &mut state.whereabouts);
        self.rekey(&mut state.visited, room);
        self.rekey(&mut state.fronts, room);
        self.rekey(&mut state.positions, room);
        state
            .positions
            .values_mut()
            .for_each(|bodies| self.keys("Player", bodies));
        self.rekey(&mut state.props, |key| self.in_room("renameProp", key));
        self.rekey(&mut state.inside, |key| self.in_room("renameActor", key));
        self.rekey(&mut state.shown, |key| {
            self.in_room("renameActor", key);
            self.rename("renameProp", key);
        });
        let no_renames = BTreeMap::new();
        for (id, script) in &mut state.scripts {
            let renames = self.0.step_renames.get(id).unwrap_or(&no_renames);
            script.step = script
                .step
                .take()
                .map(|step| renames.get(&step).cloned().unwrap_or(step));
        }
    }
}
