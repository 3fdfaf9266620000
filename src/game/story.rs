//! What frames a play-through: its start, passages, map, objectives, signals and credits.

use super::bitmap::Bitmap;
use super::command::MenuOption;
use super::condition::{Cond, Value};
use super::ids::{FlagId, ListId, Origin, PlaceId, RoomId, Slot, Symbol, TextId};
use crate::i18n::Phrase;

/// What is true of a new game.
#[derive(Debug, Default)]
pub struct Start {
    pub flags: Vec<FlagValue>,
    pub unlocked: Vec<PlaceId>,
    pub intro: Option<ListId>,
}

/// A flag, and what it is set to.
#[derive(Clone, Copy, Debug)]
pub struct FlagValue {
    pub flag: FlagId,
    pub value: Value,
}

/// A passage of text with choices.
#[derive(Debug)]
pub struct Node {
    pub id: Symbol,
    pub text: TextId,
    pub offers: Vec<MenuOption>,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
    /// The picture file that its `image` names.
    pub bitmap: Option<Bitmap>,
    /// The author's name for its music.
    pub music: Option<Box<str>>,
    pub origin: Origin,
}

/// A destination on the map.
#[derive(Debug)]
pub struct Place {
    pub id: Symbol,
    pub name: TextId,
    pub room: RoomId,
    pub region: Option<TextId>,
    pub news: Option<Cond>,
}

/// A goal that is shown to the player.
#[derive(Debug)]
pub struct Objective {
    pub id: Symbol,
    pub title: TextId,
    pub done: Cond,
    /// It becomes known when this holds while its parent is known.
    pub known: Cond,
    /// Absent if it is known from the start.
    pub revealed: Option<Slot>,
    pub optional: bool,
    pub parent: Option<usize>,
    pub depth: usize,
    pub complete: Slot,
    pub origin: Origin,
}

/// A condition that must never hold.
#[derive(Debug)]
pub struct Invariant {
    pub cond: Cond,
    pub origin: Origin,
}

/// An event that comes from outside the game.
#[derive(Debug)]
pub struct Signal {
    pub id: Symbol,
    /// Absent when it applies once a delivery, not once a game.
    pub once: Option<Slot>,
}

/// A line of the credits, perhaps under the name of a role.
#[derive(Debug)]
pub struct Credit {
    pub role: Option<Phrase>,
    pub text: TextId,
}
