//! Proofs for games with several players, whose states multiply by where each one stands and who
//! holds what.
//!
//! A folded state stands for many. Each player is anywhere in their *region*, the rooms that they
//! can walk to and back from with no effect. Each *pooled* item is held by any one of a set of
//! players. A move that is open in only some of those states leads to a state that must be
//! searched, but is no edge. So if every folded state leads to the ending, every real one does; and
//! one that leads neither there nor to such a move is lost. The plain search decides the rest.

mod doors;
mod error;
mod expand;
mod fold;
mod players;
mod pool;
mod regions;
mod scheme;
mod touches;
mod unfold;

pub use error::FoldError;
pub use expand::Expander;
pub use scheme::Folding;
pub use unfold::Unfolder;
