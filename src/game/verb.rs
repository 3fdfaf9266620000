//! Verbs.

use super::color::Rgb;
use super::ids::{Origin, Symbol, TextId, VerbId};

/// Something that a player can do to a thing.
#[derive(Debug)]
pub struct Verb {
    pub id: Symbol,
    pub label: TextId,
    pub join: Option<TextId>,
    pub key: Option<TextId>,
    /// Other words that a player may type for it, with commas between them.
    pub aliases: Option<TextId>,
    pub color: Option<Rgb>,
    pub origin: Origin,
}

/// The verbs that mean something to the engine, where the game has them.
#[derive(Debug, Default)]
pub struct KnownVerbs {
    pub look: Option<VerbId>,
    pub talk: Option<VerbId>,
    pub give: Option<VerbId>,
    pub use_: Option<VerbId>,
    pub take: Option<VerbId>,
}
