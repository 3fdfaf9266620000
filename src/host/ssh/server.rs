//! What all connections share: the games, the limits, and who is here.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::keys::ssh_key::Fingerprint;
use russh::{MethodKind, MethodSet};

use super::admission::Admissions;
use super::pacer::Pacer;
use super::registry::Registry;
use crate::game::Game;
use crate::host::cli::ServeOptions;
use crate::host::games::Listed;
use crate::session::{Autosaver, Store};

/// Autosaves are written together this often, and at once for a player who leaves.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// A running server.
pub struct Server {
    pub options: ServeOptions,
    pub games: Vec<Listed>,
    pub admissions: Admissions,
    pub registry: Registry,
    pub pacer: Pacer,
    data: PathBuf,
    /// Absent if anyone may play.
    authorized: Option<Vec<Fingerprint>>,
    autosaver: Arc<Autosaver>,
}

impl Server {
    /// A server that keeps its players' files under `data`.
    pub fn new(
        options: ServeOptions,
        games: Vec<Listed>,
        data: PathBuf,
        authorized: Option<Vec<Fingerprint>>,
    ) -> Server {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        let limits = &options.limits;
        Server {
            admissions: Admissions::new(limits.max_connections, limits.max_per_address),
            options,
            games,
            registry: Registry::default(),
            pacer: Pacer::new(cores, Instant::now()),
            data,
            authorized,
            autosaver: Autosaver::new(SAVE_INTERVAL),
        }
    }

    /// The games that can be played.
    pub fn loaded_games(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.games.iter().filter_map(Listed::game)
    }

    /// Whether this key may log in. A guest has none.
    pub fn admits(&self, key: Option<Fingerprint>) -> bool {
        match &self.authorized {
            Some(keys) => key.is_some_and(|key| keys.contains(&key)),
            None => true,
        }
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
        let bytes = key.as_bytes().iter();
        let folder: String = bytes.map(|byte| format!("{byte:02x}")).collect();
        Store {
            root: self.data.join("players").join(folder),
            autosaver: self.autosaver.clone(),
            most_saves: self.options.limits.max_saves,
            is_shared: false,
            on_failure: |_, _| {},
        }
    }
}
