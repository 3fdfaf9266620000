//! Who is playing, so that a key plays each game in one place, and a stopping server can send
//! everyone off.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use russh::keys::ssh_key::Fingerprint;

use super::pipe::Pipe;
use crate::i18n::Phrase;

/// The right to one key's saves of one game.
pub type FilesLock = Arc<tokio::sync::Mutex<()>>;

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
    /// Its id. Absent until the player has picked one.
    game: Option<String>,
    files: FilesLock,
}

impl Registry {
    fn players(&self) -> MutexGuard<'_, Players> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes a player who has no game yet, and disturbs nobody.
    pub fn register(&self, pipe: &Arc<Pipe>, key: Option<Fingerprint>) {
        let mut players = self.players();
        if players.is_stopping {
            pipe.stop(Some(Phrase::ServerStopping.into()));
        }
        players.playing.push(Playing {
            pipe: pipe.clone(),
            key,
            game: None,
            files: FilesLock::default(),
        });
    }

    /// Sends off whoever plays this game with the same key. The lock is free once their game has
    /// been saved.
    pub fn take_over(&self, pipe: &Arc<Pipe>, key: Option<Fingerprint>, game: &str) -> FilesLock {
        let mut players = self.players();
        let mut files = FilesLock::default();
        for earlier in &players.playing {
            if key.is_some() && earlier.key == key && earlier.game.as_deref() == Some(game) {
                earlier.pipe.stop(Some(Phrase::TakenOver.into()));
                files = earlier.files.clone();
            }
        }
        for player in &mut players.playing {
            if Arc::ptr_eq(&player.pipe, pipe) {
                player.game = Some(game.to_owned());
                player.files = files.clone();
            }
        }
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
