//! The frames of the stack, in which unfinished work waits as data.

use super::item::Entry;
use crate::game::{At, CommandRef, NodeId, RoomId, ScriptId, Slot, Symbol};

/// Something left to do, or to ask the player. A context room is the one that bare ids belong to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    /// A list's next command, and its context room.
    List(CommandRef, RoomId),
    /// A command that waits for the player: a choice, the map, a guide, a phone or a minigame.
    Ask(CommandRef, RoomId),
    /// The topics of someone in a room.
    Talk(Symbol, RoomId),
    /// Marks a topic as seen, once its list has run.
    Mark(Slot),
    /// An event, the number of listeners already tried, and the context room.
    Emit(Symbol, u32, RoomId),
    /// Changes room, once the old room's `exit` has run.
    Arrive(RoomId, Option<At>),
    /// Counts the visit, once `init` has run.
    Visit(RoomId),
    /// Runs `onEnter` of whichever room is current, if it is still the one given.
    Welcome(Option<RoomId>),
    /// The choices of a passage, and its context room.
    Passage(NodeId, RoomId),
    /// An item that does not fit in the bag.
    Overflow(Entry),
    /// The making of a character.
    Create,
    /// Lies under the command that a world script is running.
    Script(ScriptId),
}
