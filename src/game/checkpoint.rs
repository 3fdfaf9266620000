//! States that an author can start from.

use std::collections::BTreeMap;

use super::ids::{PlaceId, RoomId, Symbol};
use super::story::FlagValue;

/// A state to start from. What it names by a string is looked up as a save's names are.
#[derive(Debug)]
pub struct Checkpoint {
    pub id: String,
    pub active: CheckpointPlayer,
    pub others: Vec<CheckpointPlayer>,
    pub flags: Vec<FlagValue>,
    /// Absent for those of a new game.
    pub unlocked: Option<Vec<PlaceId>>,
    /// The state of each `room.prop`.
    pub props: BTreeMap<String, String>,
    /// The room of each character.
    pub whereabouts: BTreeMap<String, String>,
    pub seen: Vec<String>,
}

/// Where a player is at a checkpoint, and with what.
#[derive(Debug)]
pub struct CheckpointPlayer {
    pub id: String,
    /// Absent for the room in which the hero starts.
    pub room: Option<RoomId>,
    pub bag: Vec<Symbol>,
    pub used: Vec<Symbol>,
}
