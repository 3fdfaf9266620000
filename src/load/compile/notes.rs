//! What the tools for authors need beyond the game itself.

use crate::game::{Origin, RoomId};
use crate::load::format::{self, Text};
use crate::load::languages::{LanguageFolder, Locale};
use crate::load::problem::Problem;

/// Whether to keep the [`Notes`] that play does not need.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Authoring,
    /// A further language of a book: its texts are noted, and nothing is looked into for `check`.
    Translation,
}

/// How a game was written.
#[derive(Default)]
pub struct Notes {
    /// By `TextId`.
    pub texts: Vec<TextNote>,
    /// By `LangId`.
    pub locales: Vec<Locale>,
    /// The language files that it carries.
    pub folders: Vec<LanguageFolder>,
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
