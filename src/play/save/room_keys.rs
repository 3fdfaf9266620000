//! The keys of counters and `seen` marks that hold a room's id, for want of an id of their own.

use super::format::{HINT_PREFIX, LOOK_PREFIX};
use crate::game::{Game, Renames};

/// What stands on each side of the room's id, at the start of a key.
pub struct Shape {
    before: &'static str,
    after: char,
}

impl Shape {
    const fn new(before: &'static str, after: char) -> Shape {
        Shape { before, after }
    }

    fn renamed(&self, key: &str, old_room: &str, new_room: &str) -> Option<String> {
        let rest = key.strip_prefix(self.before)?.strip_prefix(old_room)?;
        rest.starts_with(self.after)
            .then(|| [self.before, new_room, rest].concat())
    }
}

/// Of counting blocks, hints and looks.
pub const COUNTERS: &[Shape] = &[
    Shape::new("", ':'),
    Shape::new(HINT_PREFIX, '.'),
    Shape::new(LOOK_PREFIX, '.'),
];

/// Of options, listeners and topics.
pub const SEEN: &[Shape] = &[
    Shape::new("choice.", '.'),
    Shape::new("event.", '.'),
    Shape::new("", '.'),
];

/// The key with its room's new id. Absent if it holds none of these rooms.
pub fn renamed(game: &Game, rooms: &Renames, shapes: &[Shape], key: &str) -> Option<String> {
    for (old_room, new_room) in rooms {
        let mut shapes = shapes.iter();
        let Some(new) = shapes.find_map(|shape| shape.renamed(key, old_room, new_room)) else {
            continue;
        };
        // A key that outlives the room is an id of the author's, which only looks like these.
        let outlives_room = game.names.get(key).is_some() && game.room_id(old_room).is_none();
        if !outlives_room {
            return Some(new);
        }
    }
    None
}
