//! An item in play: in a bag, or on the floor.

use crate::game::{GrantId, RoomId, Symbol};
use crate::geometry::Point;

/// One item in a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub item: Symbol,
    /// The effect that gave it, whose name and type it has.
    pub grant: Option<GrantId>,
}

impl Entry {
    /// An item as the catalog has it.
    pub fn of(item: Symbol) -> Entry {
        Entry { item, grant: None }
    }
}

/// An item that lies in a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dropped {
    pub room: RoomId,
    pub entry: Entry,
    pub at: Point,
    /// Added to the room's own target numbers.
    pub number: u16,
}
