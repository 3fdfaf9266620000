//! Proofs for games with several players, whose states multiply by where each one stands and who holds what.
//!
//! A folded state stands for many. Each player is anywhere in their *region*, the rooms that they can walk to and back
//! from with no effect. Each *pooled* item is held by any one of a set of players. A move that is open in only some of
//! those states leads to a state that must be searched, but is no edge. So if every folded state leads to the ending,
//! every real one does; and one that leads neither there nor to such a move is lost. The plain search decides the rest.

mod expand;
mod fold;
mod pool;
mod regions;
mod unfold;

pub use expand::Expander;
use pool::{Players, Pool};
use regions::Doors;

use super::liveness::Liveness;
use crate::game::{Game, Symbol};

pub struct Folding<'a> {
    doors: Doors<'a>,
    pool: Pool,
}

/// Why a folded search stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FoldError {
    /// It matters who holds this item, so it must stay out of the pool.
    Item(Symbol),
    /// It matters where somebody stands, or the game may have a fault.
    Game,
}

impl<'a> Folding<'a> {
    /// Absent for a game with one player, a limited bag or walk hooks.
    pub fn of(game: &'a Game, live: &Liveness, unpooled: &[Symbol]) -> Option<Folding<'a>> {
        let fits = (2..=Players::BITS as usize).contains(&game.players.len())
            && game.sheet.is_none()
            && !live.has_hooks();
        fits.then(|| Folding {
            doors: Doors::of(game, live),
            pool: Pool::of(game, live, unpooled),
        })
    }

    /// How many bytes follow the packed state in a key.
    pub fn tail_length(&self) -> usize {
        self.pool.items.len() + 1
    }

    /// The packed state, the holders of each pooled item, and whether the state is folded at all.
    fn parts<'k>(&self, key: &'k [u8]) -> (&'k [u8], &'k [Players], bool) {
        let (packed, tail) = key.split_at(key.len() - self.tail_length());
        (packed, &tail[..self.pool.items.len()], tail.ends_with(&[1]))
    }
}
