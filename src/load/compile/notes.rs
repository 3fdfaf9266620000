//! What the tools for authors need beyond the game itself.

use rustc_hash::FxHashMap;

use crate::game::{Origin, RoomId};
use crate::load::format::{self, Map, Quiet, Text};
use crate::load::problem::Problem;

/// Whether to keep the [`Notes`] that play does not need.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Authoring,
}

/// How a game was written.
#[derive(Default)]
pub struct Notes {
    /// By `TextId`.
    pub texts: Vec<TextNote>,
    /// By `LangId`.
    pub locales: Vec<Locale>,
    /// The main file, holding every room in the order of `RoomId`, each with its layout. It is
    /// empty for a gamebook.
    pub game: format::Game,
    pub cameras: Vec<Camera>,
    /// Findings that only `check` reports.
    pub problems: Vec<Problem>,
}

/// Where a text comes from.
pub struct TextNote {
    /// Its key in a locale.
    pub path: String,
    /// As written. Absent for a text that advterm supplies.
    pub inline: Option<Text>,
}

/// A room's `camera` command, of which nothing is left in the game.
pub struct Camera {
    pub room: RoomId,
    pub origin: Origin,
}

/// One language's translations.
pub struct Locale {
    pub code: String,
    /// By path. The origin of each is that of its key.
    pub entries: FxHashMap<Box<str>, Text>,
}

impl Locale {
    /// A language with no translations.
    pub fn empty(code: &str) -> Locale {
        Locale {
            code: code.into(),
            entries: FxHashMap::default(),
        }
    }

    /// The strings of a file of `locales/`.
    pub fn of_file(code: &str, file: Map<Quiet<Box<str>>>) -> Locale {
        let mut locale = Locale::empty(code);
        locale.entries.reserve(file.len());
        for entry in file.0 {
            if let Some(value) = entry.value.0 {
                let origin = entry.key.origin;
                locale
                    .entries
                    .insert(entry.key.value, Text { value, origin });
            }
        }
        locale
    }

    /// The translation at a path, unless it is missing or empty.
    pub fn get(&self, path: &str) -> Option<&str> {
        let text = self.entries.get(path)?.as_str();
        (!text.is_empty()).then_some(text)
    }
}
