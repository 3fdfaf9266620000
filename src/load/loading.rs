//! The ways to load a game.

use std::path::Path;

use super::compile::{Compiled, Notes, Purpose};
use super::diagnostic::{Diagnostic, LoadError};
use super::files::Files;
use super::main_file::MainFile;
use super::problem::{Problem, Severity};
use super::reader::Reader;
use super::source::Sources;
use super::{adventure, book};
use crate::game::Game;

/// A game, and what the tools for authors need to know about its files.
pub struct Loaded {
    pub game: Game,
    pub sources: Sources,
    /// Incomplete unless it was loaded for authoring.
    pub notes: Notes,
    /// Warnings only.
    pub problems: Vec<Problem>,
}

impl Loaded {
    /// The game, with the files and lines that debugging it takes.
    pub fn into_game_with_lines(mut self) -> Game {
        self.game.lines = Some(self.sources.lines());
        self.game
    }
}

/// Reads and compiles a game, or gives every mistake that stops it from being played.
pub fn load(files: &Files, purpose: Purpose) -> Result<Loaded, LoadError> {
    let mut reader = Reader::new(files);
    let compiled = match MainFile::read(&mut reader) {
        MainFile::Adventure(main) => adventure::load(&mut reader, Some(*main), purpose),
        MainFile::JsonBook(books) => book::load(&mut reader, books, purpose),
        MainFile::MarkdownBook => book::load_markdown(&mut reader, purpose),
        MainFile::Unreadable => adventure::load(&mut reader, None, purpose),
    };
    let has_pictures = reader.gallery.has_bitmaps();
    let Reader {
        sources,
        mut problems,
        ..
    } = reader;
    if let Some(Compiled {
        mut game,
        notes,
        problems: found,
    }) = compiled
    {
        game.has_pictures = has_pictures;
        game.home = files.home().map(|path| path.to_string_lossy().into_owned());
        problems.extend(found);
        if problems
            .iter()
            .all(|problem| problem.severity != Severity::Error)
        {
            return Ok(Loaded {
                game,
                sources,
                notes,
                problems,
            });
        }
    }
    Err(LoadError {
        diagnostics: sources.locate(problems),
    })
}

impl Game {
    /// Loads the game in a folder or a zip, or the one whose main file is given. Warnings come with
    /// it.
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
        Game::from_files(&Files::in_memory(files))
    }

    /// The demo that is built into the library.
    ///
    /// # Errors
    /// None in a released build, since the tests load it.
    pub fn demo() -> Result<Game, LoadError> {
        Ok(Game::from_files(&Files::Demo)?.0)
    }

    /// Loads a game for play, with its warnings.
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
