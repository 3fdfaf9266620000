//! Saves: versioned JSON that names everything by the author's ids, so it outlives edits, languages and front ends.

mod capture;
mod checkpoint;
mod finder;
mod format;
mod migrate;
mod namer;
mod restore;

use std::collections::VecDeque;
use std::sync::Arc;

pub use capture::flags;
pub use format::Header;
use format::{FORMAT, SaveFile, SavedState};

use super::{History, Play, PlayError};
use crate::engine::{Move, State, World};
use crate::game::{Game, LangId};
use crate::i18n::{Message, Phrase};

const INTRO: &str = "start/intro";

/// A save that has not been put into words yet, which is the slow part.
pub struct Snapshot {
    game: Arc<Game>,
    lang: LangId,
    state: State,
    idle: Option<Arc<State>>,
    recent: VecDeque<Arc<str>>,
}

impl Snapshot {
    pub fn to_json(&self) -> String {
        let game = &*self.game;
        let header = Header {
            format: FORMAT,
            game: game.id.clone(),
            save_version: game.save_version,
            saved_at: jiff::Timestamp::now().strftime("%FT%TZ").to_string(),
            room: game.name(game.rooms[self.state.player().room].id).into(),
        };
        let file = SaveFile {
            header,
            recent_language: game.languages[self.lang].code.clone(),
            recent: self.recent.iter().map(|line| line.to_string()).collect(),
            state: capture::state(World {
                game,
                state: &self.state,
            }),
            idle: self
                .idle
                .as_deref()
                .map(|state| capture::state(World { game, state })),
        };
        serde_json::to_string(&file).unwrap_or_default() + "\n"
    }
}

impl Play {
    /// The play-through as JSON. It is valid at any prompt, mid-conversation too.
    pub fn save(&self) -> String {
        self.snapshot().to_json()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let idle = self
            .last_idle
            .clone()
            .filter(|_| !self.state.stack.is_empty());
        Snapshot {
            game: self.game.clone(),
            lang: self.lang,
            state: self.state.clone(),
            idle,
            recent: self.recent.clone(),
        }
    }

    /// Goes on from a save. The notices tell the player of anything that an edit of the game has changed.
    ///
    /// # Errors
    /// If the save is damaged, newer than this program or game, or made for another game.
    pub fn load(&mut self, save: &str) -> Result<Vec<String>, PlayError> {
        let mut file = self.parse_save(save)?;
        for state in [Some(&mut file.state), file.idle.as_mut()]
            .into_iter()
            .flatten()
        {
            migrate::to_current(&self.game, file.header.save_version, state)
                .ok_or_else(|| self.error("save_too_old", Phrase::SaveTooOld))?;
        }
        let restore = |saved: &SavedState| restore::state(&self.game, saved, self.seed);
        let (mut notices, idle) = (
            Vec::new(),
            file.idle.as_ref().and_then(|idle| restore(idle).ok()),
        );
        let restore::Restored { state, gone } = match (restore(&file.state), &idle) {
            (Ok(restored), _) => restored,
            (Err(_), Some(idle)) => {
                notices.push(self.messages().get(Phrase::SaveRewound).to_owned());
                idle.clone()
            }
            // With no idle state before it, the paused list is the intro.
            (Err(missing), None) if missing.starts_with(INTRO) && !self.game.is_gamebook => {
                self.start()?;
                return Ok(vec![self.messages().get(Phrase::SaveRewound).into()]);
            }
            (Err(missing), None) => {
                return Err(self.error(
                    "save_incompatible",
                    Message::SaveIncompatible { id: &missing },
                ));
            }
        };
        if !gone.is_empty() {
            notices.push(
                self.error(
                    "",
                    Message::SaveLostThings {
                        ids: &gone.join(", "),
                    },
                )
                .message,
            );
        }
        self.resume(state)?;
        self.last_idle = idle.map(|idle| Arc::new(idle.state));
        let is_readable = file.recent_language == self.language();
        self.recent = file
            .recent
            .iter()
            .filter(|_| is_readable)
            .map(|line| (*super::printable(line)).into())
            .collect();
        Ok(notices)
    }

    pub(crate) fn parse_save(&self, save: &str) -> Result<SaveFile, PlayError> {
        let damaged = |error: serde_json::Error| {
            self.error(
                "save_damaged",
                Message::SaveDamaged {
                    line: error.line(),
                    column: error.column(),
                },
            )
        };
        let json: serde_json::Value =
            serde_json::from_str(save.trim_start_matches('\u{FEFF}')).map_err(damaged)?;
        if json["format"]
            .as_u64()
            .is_some_and(|format| format > FORMAT.into())
        {
            return Err(self.error("save_newer", Phrase::SaveNewer));
        }
        let file: SaveFile =
            serde_json::from_str(save.trim_start_matches('\u{FEFF}')).map_err(damaged)?;
        if file.header.game != self.game.id {
            return Err(self.error(
                "save_other_game",
                Message::SaveOtherGame {
                    game: &file.header.game,
                },
            ));
        }
        if file.header.save_version > self.game.save_version {
            return Err(self.error("save_newer", Phrase::SaveNewer));
        }
        Ok(file)
    }

    fn resume(&mut self, state: State) -> Result<(), PlayError> {
        let before = std::mem::replace(&mut self.state, state);
        self.run(&Move::Resume)
            .inspect_err(|_| self.state = before)?;
        (self.started, self.history, self.last_idle) = (true, History::default(), None);
        Ok(())
    }

    /// Swaps the state for what a save of it loads as, keeping undo, so that a test can do so after every input.
    #[cfg(test)]
    pub(crate) fn reload(&mut self) {
        let (save, history) = (self.save(), std::mem::take(&mut self.history));
        if self.started {
            assert_eq!(self.load(&save), Ok(Vec::new()), "{save}");
        }
        self.history = history;
    }

    /// Starts at one of the author's checkpoints.
    pub(crate) fn start_at(&mut self, id: &str) -> Result<(), PlayError> {
        let checkpoints = &self.game.checkpoints;
        let known = || {
            checkpoints
                .iter()
                .map(|checkpoint| checkpoint.0.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let found = checkpoints.iter().find(|checkpoint| checkpoint.0 == id);
        let (_, written) = found.ok_or_else(|| {
            self.error(
                "unknown_checkpoint",
                Message::UnknownCheckpoint {
                    id,
                    known: &known(),
                },
            )
        })?;
        let restored = restore::state(
            &self.game,
            &checkpoint::checkpoint(&self.game, written),
            self.seed,
        );
        self.resume(restored.map_err(|missing| self.unknown(&missing))?.state)
    }

    /// Carries the play-through over to an edited game.
    pub(crate) fn move_to(&mut self, game: Arc<Game>) -> Result<Vec<String>, PlayError> {
        let mut moved = Play::new(game, self.seed);
        moved.keep_moments(self.context.moments.is_some());
        let _ = moved.set_language(self.language());
        let notices = if self.started {
            moved.load(&self.save())?
        } else {
            Vec::new()
        };
        *self = moved;
        Ok(notices)
    }
}
