//! Who is playing, so that one key has one game and a stopping server can send everyone off.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use russh::keys::ssh_key::Fingerprint;

use super::pipe::Pipe;
use crate::i18n::Phrase;

/// The right to one key's files.
pub type FilesLock = Arc<Mutex<()>>;

/// The players of a server.
#[derive(Default)]
pub struct Registry(Mutex<Players>);

#[derive(Default)]
struct Players {
    playing: Vec<Playing>,
    is_stopping: bool,
    /// Those who were playing when the server was told to stop.
    leaving: Vec<Weak<Pipe>>,
}

struct Playing {
    pipe: Arc<Pipe>,
    /// A guest has none.
    key: Option<Fingerprint>,
    files: FilesLock,
}

impl Registry {
    fn players(&self) -> MutexGuard<'_, Players> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends off any earlier game of the same key. The lock is free once that game has been saved.
    pub fn register(&self, pipe: &Arc<Pipe>, key: Option<Fingerprint>) -> FilesLock {
        let mut players = self.players();
        let mut files = FilesLock::default();
        for earlier in &players.playing {
            if key.is_some() && earlier.key == key {
                earlier.pipe.stop(Some(Phrase::TakenOver.into()));
                files = earlier.files.clone();
            }
        }
        if players.is_stopping {
            pipe.stop(Some(Phrase::ServerStopping.into()));
        }
        players.playing.push(Playing {
            pipe: pipe.clone(),
            key,
            files: files.clone(),
        });
        files
    }

    /// Forgets a player whose game is over and saved.
    pub fn unregister(&self, pipe: &Arc<Pipe>) {
        let mut players = self.players();
        players
            .playing
            .retain(|player| !Arc::ptr_eq(&player.pipe, pipe));
    }

    /// Tells each game to save and end, and any that begins later too.
    pub fn stop_everyone(&self) {
        let players = &mut *self.players();
        players.is_stopping = true;
        for player in &players.playing {
            player.pipe.stop(Some(Phrase::ServerStopping.into()));
            players.leaving.push(Arc::downgrade(&player.pipe));
        }
    }

    /// Whether any game has yet to end.
    pub fn is_playing(&self) -> bool {
        !self.players().playing.is_empty()
    }

    /// Whether anyone who was told goodbye is still connected.
    pub fn has_listeners(&self) -> bool {
        let players = self.players();
        players.leaving.iter().any(|pipe| pipe.strong_count() > 0)
    }
}
