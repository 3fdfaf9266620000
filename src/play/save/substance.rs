//! What a save amounts to: its progress, and whose game it is from.

use serde_json::json;

use super::format::{HINT_PREFIX, LOOK_PREFIX, SaveFile, SavedState};
use super::migrate::to_current;
use crate::game::Game;

impl SaveFile {
    /// Equal for two saves that differ only by steps in a room, looks, hints and time.
    pub fn progress(&self) -> String {
        let state = &self.state;
        let counters = state.counters.iter();
        let counters: Vec<(&String, &u32)> = counters
            .filter(|(key, _)| !key.starts_with(LOOK_PREFIX) && !key.starts_with(HINT_PREFIX))
            .collect();
        let people = json!([state.active, state.players, state.stats, state.perks]);
        let things = json!([state.props, state.shown, state.whereabouts, state.dropped]);
        let story = json!([state.flags, state.unlocked, state.seen, counters]);
        let spent = json!([state.picked, state.deliveries, state.visited]);
        let place = json!([state.node, state.stack, state.sleepers, state.done]);
        json!([people, things, story, spent, place]).to_string()
    }

    /// Whether it is from another game of the same id: this one has neither the place where it was
    /// made, nor most of what it names. It is migrated first.
    pub fn is_foreign_to(&mut self, game: &Game) -> bool {
        // Without a migration, the ids are judged as they stand.
        let _ = to_current(game, self.header.save_version, &mut self.state);
        let is_known = |id: &str| game.names.get(id).is_some();
        if is_known(place_of(&self.state)) {
            return false;
        }
        let ids = ids_of(&self.state);
        let known = ids.iter().filter(|id| is_known(id)).count();
        known * 2 <= ids.len()
    }
}

fn place_of(state: &SavedState) -> &str {
    let player = state.players.get(&state.active);
    let room = player.map(|player| &player.room);
    state.node.as_ref().or(room).map_or("", String::as_str)
}

/// Its rooms, flags and items.
fn ids_of(state: &SavedState) -> Vec<&String> {
    let mut ids: Vec<&String> = state.visited.keys().chain(state.flags.keys()).collect();
    for player in state.players.values() {
        ids.extend(player.inventory.iter().map(|entry| &entry.id));
    }
    // A book's one room has no id.
    ids.retain(|id| !id.is_empty());
    ids
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::SaveFile;

    fn progress(state: Value) -> String {
        let file = json!({
            "format": 1, "game": "g", "saveVersion": 1, "savedAt": "", "room": "lab",
            "recentLanguage": "en", "recent": [], "state": state,
        });
        serde_json::from_value::<SaveFile>(file).unwrap().progress()
    }

    #[test]
    fn what_happens_only_once_is_progress() {
        for state in [
            json!({ "picked": [["lab", "Take it."]] }),
            json!({ "deliveries": [["parcel", "a"]] }),
            json!({ "visited": { "loft": 1 } }),
        ] {
            assert_ne!(progress(state), progress(json!({})));
        }
    }
}
