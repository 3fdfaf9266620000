//! Why folding does not fit a game.

use crate::game::Symbol;

/// Why a folded search stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FoldError {
    /// It matters who holds this item, so it must stay out of the pool.
    Item(Symbol),
    /// It matters where somebody stands, or the game may have a fault.
    Game,
}
