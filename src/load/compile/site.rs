//! The names that saves, translations and counters give to a place in the files.

use crate::game::RoomId;
use crate::load::format::Text;

/// Where something is written. Released saves hold these names, so they must not change.
#[derive(Clone)]
pub struct Site {
    /// Names a list in a save, and a text in a locale.
    pub path: String,
    /// Names the count of a counting command that has no id.
    pub counter: String,
    /// Absent outside any room.
    pub room: Option<RoomId>,
}

impl Site {
    /// The top of the main file.
    pub fn of_game() -> Site {
        Site::roomless(String::new(), "game:".into())
    }

    /// The top of a room.
    pub fn of_room(id: &str, room: RoomId) -> Site {
        Site {
            path: format!("room:{id}/"),
            counter: format!("{id}:"),
            room: Some(room),
        }
    }

    /// Somewhere that belongs to no room.
    pub fn roomless(path: String, counter: String) -> Site {
        Site {
            path,
            counter,
            room: None,
        }
    }

    /// A site further in, with these added to its two names.
    pub fn inside(&self, path: &str, counter: &str) -> Site {
        Site {
            path: [&self.path, path].concat(),
            counter: [&self.counter, counter].concat(),
            room: self.room,
        }
    }
}

/// An element's part of a path: `.ID` if it has an id, else `[INDEX]`.
pub fn element(id: Option<&Text>, index: usize) -> String {
    match id {
        Some(id) => [".", id.as_str()].concat(),
        None => format!("[{index}]"),
    }
}

/// The string of a required key, which is empty if its absence has been reported.
pub fn or_empty(text: &Option<Text>) -> &str {
    text.as_ref().map_or("", Text::as_str)
}
