//! One player's folder: their settings, and a folder for each game.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::autosaver::Autosaver;
use super::folder::GameFolder;
use crate::play::Game;

/// The least time between two autosaves of a player who is alone on the machine.
const USUAL_REST: Duration = Duration::from_millis(50);

/// One player's folder.
#[derive(Clone)]
#[non_exhaustive]
pub struct Store {
    /// It is made when something is first written.
    pub root: PathBuf,
    /// A server gives the same one to all of its players.
    pub autosaver: Arc<Autosaver>,
    /// Named saves that one game may have.
    pub most_saves: usize,
    /// Whether another copy of advterm may be using the same folder.
    pub is_shared: bool,
    /// Told of each save that could not be written, for a host's log. The player is told anyway.
    pub on_failure: fn(&Path, &io::Error),
}

impl Store {
    /// A folder that other copies may use too, with no limit on saves.
    pub fn new(root: impl Into<PathBuf>) -> Store {
        Store {
            root: root.into(),
            autosaver: Autosaver::new(USUAL_REST),
            most_saves: usize::MAX,
            is_shared: true,
            on_failure: |_, _| {},
        }
    }

    /// It writes nothing.
    pub(super) fn folder_of(&self, game: &Game) -> io::Result<GameFolder> {
        GameFolder::find(&self.root, game, self.is_shared, self.on_failure)
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.root.join("settings.json")
    }
}
