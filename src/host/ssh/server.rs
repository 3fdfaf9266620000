//! What all connections share: the games, the limits, and who is here.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use russh::keys::ssh_key::Fingerprint;
use russh::{MethodKind, MethodSet};

use super::admission::Admissions;
use super::authorized::AuthorizedKey;
use super::log::log_failed_save;
use super::registry::Registry;
use super::roster::Roster;
use super::workers::Workers;
use crate::game::Game;
use crate::host::cli::ServeOptions;
use crate::host::games::Listed;
use crate::session::{Autosaver, Store};

/// The least time between two autosaves of a player, unless they are leaving.
const SAVE_REST: Duration = Duration::from_secs(2);

/// A running server.
pub struct Server {
    pub options: ServeOptions,
    pub games: Vec<Listed>,
    pub admissions: Admissions,
    pub registry: Registry,
    pub workers: Arc<Workers>,
    pub roster: Roster,
    /// Games that ended with progress that could not be saved.
    pub unsaved_games: AtomicUsize,
    /// Absent if anyone may play.
    authorized: Option<Vec<AuthorizedKey>>,
    autosaver: Arc<Autosaver>,
}

impl Server {
    /// A server that keeps its players' files under `data`.
    pub fn new(
        options: ServeOptions,
        games: Vec<Listed>,
        data: &Path,
        authorized: Option<Vec<AuthorizedKey>>,
        admissions: Admissions,
    ) -> io::Result<Server> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Server {
            admissions,
            roster: Roster::new(data, options.limits.max_players),
            unsaved_games: AtomicUsize::new(0),
            options,
            games,
            registry: Registry::default(),
            workers: Workers::start(cores)?,
            authorized,
            autosaver: Autosaver::new(SAVE_REST),
        })
    }

    /// The games that can be played.
    pub fn loaded_games(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.games.iter().filter_map(Listed::game)
    }

    /// Whether this key may log in. A guest has none.
    pub fn admits(&self, key: Option<Fingerprint>) -> bool {
        let Some(lines) = &self.authorized else {
            return true;
        };
        let now = jiff::Timestamp::now();
        key.is_some_and(|key| lines.iter().any(|line| line.admits(key, now)))
    }

    /// The ways to log in. Any but a key makes a guest.
    pub fn login_methods(&self) -> MethodSet {
        let mut methods = vec![MethodKind::PublicKey];
        if self.admits(None) {
            methods.extend([MethodKind::KeyboardInteractive, MethodKind::Password]);
        }
        MethodSet::from(methods.as_slice())
    }

    /// The saves and settings of the player who has this key.
    pub fn store_of(&self, key: Fingerprint) -> Store {
        Store {
            root: self.roster.folder_of(key),
            autosaver: self.autosaver.clone(),
            most_saves: self.options.limits.max_saves,
            is_shared: false,
            on_failure: log_failed_save,
        }
    }
}
