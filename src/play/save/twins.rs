//! Tells apart the lists that share a key, where the author has used an id twice.

use rustc_hash::FxHashMap;

use crate::game::{Game, ListId};

/// The lists of some keys, in the game's order. One pass finds them for all the frames of a state.
pub struct Twins<'a> {
    by_key: FxHashMap<&'a str, Vec<ListId>>,
}

impl<'a> Twins<'a> {
    pub fn of(game: &Game, keys: impl Iterator<Item = &'a str>) -> Twins<'a> {
        let mut by_key: FxHashMap<&str, Vec<ListId>> = keys.map(|key| (key, Vec::new())).collect();
        // Most states have no list paused.
        if by_key.is_empty() {
            return Twins { by_key };
        }
        for (id, list) in game.lists.iter() {
            if let Some(twins) = by_key.get_mut(list.key.as_str()) {
                twins.push(id);
            }
        }
        Twins { by_key }
    }

    /// Empty for a key that was not asked for.
    pub fn with_key(&self, key: &str) -> &[ListId] {
        self.by_key.get(key).map_or(&[], Vec::as_slice)
    }
}
