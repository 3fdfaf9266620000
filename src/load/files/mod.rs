//! A game's files, wherever they are. No path leaves the game's folder.

mod archive;
mod disk;
mod finder;
mod names;
mod opening;
mod store;

pub(super) use finder::Finder;
pub(super) use names::{has_extension, stem};
pub use store::Files;
