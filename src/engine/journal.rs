//! What the player has done and found out. No rule reads it, so a search keeps none.

use std::collections::BTreeMap;

use crate::game::{RoomId, Symbol, VerbId};

/// The record of a play-through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub turns: u32,
    pub hints: u32,
    /// The things that are not exits, but have led to another room. By room and thing.
    pub ways_out: BTreeMap<(RoomId, Symbol), WayOut>,
    /// The action whose rule is still running, if it may yet prove to be a way out.
    pub attempt: Option<Attempt>,
}

/// Where a thing led, the last time that it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WayOut {
    pub to: RoomId,
    /// Absent for a click.
    pub verb: Option<VerbId>,
}

/// An action on one thing, by one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// An index into the players.
    pub player: usize,
    pub room: RoomId,
    pub thing: Symbol,
    /// Absent for a click.
    pub verb: Option<VerbId>,
}
