//! Characters, and those of them who can be played.

use super::color::Rgb;
use super::condition::Cond;
use super::ids::{RoomId, Slot, Symbol, TextId};

/// Someone who speaks, stands in a room, or is played.
#[derive(Debug, Default)]
pub struct Character {
    pub name: TextId,
    pub kinds: Vec<Symbol>,
    /// Present for a character who moves between rooms.
    pub whereabouts: Option<Slot>,
    pub refuse: Option<TextId>,
    pub hug: Option<TextId>,
    pub variants: Vec<Variant>,
    pub color: Option<Rgb>,
    pub height: f32,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
}

/// How a character appears while a condition holds. The first that holds wins.
#[derive(Debug)]
pub struct Variant {
    pub cond: Cond,
    pub name: Option<TextId>,
}

/// Where a playable character begins, and with what.
#[derive(Debug)]
pub struct PlayerStart {
    pub id: Symbol,
    pub room: RoomId,
    pub bag: Vec<Symbol>,
}

/// The options that every conversation has.
#[derive(Debug, Default)]
pub struct GlobalTalk {
    pub hug: Option<TextId>,
    pub bye: Option<TextId>,
    pub bye_line: Option<TextId>,
}
