//! How a session opens.

use std::hash::{BuildHasher, RandomState};

use super::store::Store;

/// Where play begins.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum StartAt {
    /// The autosave, if there is one.
    #[default]
    Resume,
    /// Before a new game, whatever has been saved.
    New,
    /// The save with this name.
    Load(String),
    /// The author's checkpoint with this id.
    Checkpoint(String),
}

/// How to open a [`Session`](super::Session). The default keeps nothing.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct SessionOptions {
    /// Absent when nothing is kept.
    pub store: Option<Store>,
    /// Without it, the store serves for settings alone.
    pub keeps_saves: bool,
    /// Whether the game is saved after each action, and resumed.
    pub autosaves: bool,
    /// Where play begins.
    pub start_at: StartAt,
    /// The seed of a new game.
    pub seed: u64,
    /// Whether each new game after the first gets a random seed of its own.
    pub reseeds: bool,
    /// Asked for by name, so it must exist.
    pub language: Option<String>,
    /// The locale's, used if the game has it and the player has not chosen. It may be a list, best
    /// first and with colons between, as in the variable `LANGUAGE`.
    pub usual_language: Option<String>,
}

/// For a game whose player has given no seed.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
