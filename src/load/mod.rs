//! Files to a [`Game`] and a source map, or to diagnostics with file, line and column. Knows nothing of play.
//!
//! A file is parsed (`json`), checked against the tables of `format`, then compiled. Every step reports and carries on,
//! so that an author sees all the mistakes in one run.

mod book;
mod compile;
mod decode;
mod diagnostic;
mod files;
mod format;
mod json;
mod source;

use std::path::Path;

pub use compile::{Locale, Notes, TextNote};
pub use decode::decode_text;
pub use diagnostic::{Diagnostic, LoadError, Problem, Severity, closest};
pub use files::Files;
pub use format::schema;
pub use json::{Json, printable};
pub use source::Sources;

use crate::game::Game;

/// A game, and what the tools for authors need to know about its files.
pub struct Loaded {
    pub game: Game,
    pub sources: Sources,
    pub notes: Notes,
    /// Warnings only.
    pub problems: Vec<Problem>,
}

/// Whether to keep the [`Notes`] that play does not need.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Authoring,
}

pub fn load(files: &Files, purpose: Purpose) -> Result<Loaded, LoadError> {
    let mut reader = source::Reader::new(files);
    let compiled = if files.is_gamebook() {
        book::compile(&mut reader, purpose)
    } else {
        compile::adventure(&mut reader, purpose)
    };
    let source::Reader {
        sources, problems, ..
    } = reader;
    match compiled {
        Some((game, notes))
            if !problems
                .iter()
                .any(|problem| problem.severity == Severity::Error) =>
        {
            Ok(Loaded {
                game,
                sources,
                notes,
                problems,
            })
        }
        _ => Err(LoadError {
            diagnostics: sources.locate(problems),
        }),
    }
}

/// One of a game's JSON files, if it is there and can be parsed.
pub fn read_json(files: &Files, name: &str) -> Option<Json> {
    source::Reader::new(files).json(name)
}

impl Game {
    /// Loads the game in a folder, or the one whose main file is given. Warnings come with it.
    ///
    /// # Errors
    /// Every mistake found in the game's files, each with its place.
    pub fn load(path: impl AsRef<Path>) -> Result<(Game, Vec<Diagnostic>), LoadError> {
        Game::from_files(&Files::at(path.as_ref())?)
    }

    /// Loads a game from the names and contents of its files, the main file first. Names are as in
    /// a game's folder, such as `rooms/hall.json`, and the limits of a game on disk apply.
    ///
    /// # Errors
    /// Every mistake found in the files, each with its place.
    pub fn from_memory(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Result<(Game, Vec<Diagnostic>), LoadError> {
        let files = files
            .into_iter()
            .map(|(name, bytes)| (name.into(), bytes.into()));
        Game::from_files(&Files::Memory(files.collect()))
    }

    /// The demo that is built into the library.
    ///
    /// # Errors
    /// None in a released build, since the tests load it.
    pub fn demo() -> Result<Game, LoadError> {
        Ok(Game::from_files(&Files::Demo)?.0)
    }

    pub(crate) fn from_files(files: &Files) -> Result<(Game, Vec<Diagnostic>), LoadError> {
        let Loaded {
            game,
            sources,
            problems,
            ..
        } = load(files, Purpose::Play)?;
        Ok((game, sources.locate(problems)))
    }
}
