//! The moves worth trying in a state.

mod builds;
mod generator;
mod hooks;
mod sentences;

pub use builds::has_too_many_builds;
pub use generator::{MoveGenerator, Scope};
pub use sentences::{each_or_none, sentences_of};
