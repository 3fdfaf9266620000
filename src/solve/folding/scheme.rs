//! What can be folded in one game, and how the key of a folded state is laid out.

use super::doors::Doors;
use super::players::{MOST_PLAYERS, NOBODY, Players};
use super::pool::Pool;
use super::touches::Touches;
use crate::game::Symbol;
use crate::solve::liveness::Liveness;

/// The doors and the items that folding may take for granted.
pub struct Folding<'a> {
    pub(super) doors: Doors<'a>,
    pub(super) pool: Pool,
    pub(super) touches: Touches,
}

/// A key of a folded search.
pub(super) struct KeyParts<'k> {
    pub packed: &'k [u8],
    /// For each pooled item that is in no bag, who may hold it.
    pub holders: &'k [Players],
    /// False in the opening, and at the ending.
    pub is_folded: bool,
}

impl<'a> Folding<'a> {
    /// Absent for a game with one player or too many, a limited bag or walk hooks.
    pub fn of(live: &Liveness<'a>, unpooled: &[Symbol]) -> Option<Folding<'a>> {
        let game = live.game;
        let is_party = (2..=MOST_PLAYERS).contains(&game.players.len());
        if !is_party || game.sheet.is_some() || live.has_hooks() {
            return None;
        }
        Some(Folding {
            doors: Doors::of(live),
            pool: Pool::of(live, unpooled),
            touches: Touches::of(game),
        })
    }

    /// The holders of a state in which nothing is pooled.
    pub(super) fn no_holders(&self) -> Vec<Players> {
        vec![NOBODY; self.pool.items.len()]
    }

    /// Turns a packed state into the key of one that stands only for itself.
    pub fn mark_unfolded(&self, key: &mut Vec<u8>) {
        key.resize(key.len() + self.pool.items.len(), NOBODY);
        key.push(false.into());
    }

    /// Turns a packed state into the key of a folded one.
    pub(super) fn mark_folded(&self, key: &mut Vec<u8>, holders: &[Players]) {
        key.extend_from_slice(holders);
        key.push(true.into());
    }

    /// Takes a key apart.
    pub(super) fn parts<'k>(&self, key: &'k [u8]) -> KeyParts<'k> {
        let mark = key.len() - 1;
        let (packed, holders) = key[..mark].split_at(mark - self.pool.items.len());
        KeyParts {
            packed,
            holders,
            is_folded: key[mark] != 0,
        }
    }
}
