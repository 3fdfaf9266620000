//! Proofs for games whose states multiply by where people stand and where dropped items lie.
//!
//! A merged state keeps of a position only its *place*: the room, and the patch of floor in which a
//! player can walk about with no trigger firing. It keeps of a dropped item only that it is down, and
//! the search lets the player pick it up anywhere. That is too kind, so `fetching` then works out
//! where each item may really lie, and whether the player can always get there. If so, the game is
//! proved. If not, the plain search decides.

mod fetching;
mod patches;
mod places;

pub use fetching::{Merged, count_if_winnable};
pub use places::Places;
