//! A play-through to a save, and back.

use std::collections::VecDeque;
use std::sync::Arc;

use super::error::{ErrorKind, PlayError};
use super::playthrough::Play;
use super::save::{self, FORMAT, Header, Restored, SaveFile};
use crate::engine::{Move, State, World};
use crate::game::{Game, LangId};
use crate::i18n::{Message, Phrase};
use crate::load::{decode_text, printable};

/// The key of the list that a new game begins with.
const INTRO: &str = "start/intro";

/// In bytes. No real save comes near it; it bounds the memory that a damaged one can take.
pub const LARGEST_SAVE: usize = 16 << 20;

/// A save that has not been put into words yet, which is the slow part.
pub struct Snapshot {
    game: Arc<Game>,
    lang: LangId,
    state: State,
    idle: Option<Arc<State>>,
    recent: VecDeque<Arc<str>>,
}

impl Snapshot {
    pub fn to_file(&self) -> SaveFile {
        let game = &*self.game;
        let header = Header {
            format: FORMAT,
            game: game.id.clone(),
            save_version: game.save_version,
            saved_at: jiff::Timestamp::now().strftime("%FT%TZ").to_string(),
            room: game.name(game.rooms[self.state.player().room].id).into(),
            revision: 0,
            is_fresh: false,
        };
        SaveFile {
            header,
            recent_language: game.languages[self.lang].code.clone(),
            recent: self.recent.iter().map(|line| line.to_string()).collect(),
            state: save::capture(World {
                game,
                state: &self.state,
            }),
            idle: self
                .idle
                .as_deref()
                .map(|state| save::capture(World { game, state })),
        }
    }
}

impl Play {
    /// The play-through as JSON. It is valid at any prompt, mid-conversation too.
    pub fn save(&self) -> String {
        self.snapshot().to_file().to_json()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let state = self.world().state;
        Snapshot {
            game: self.game.clone(),
            lang: self.lang,
            state: state.clone(),
            idle: if state.stack.is_empty() {
                None
            } else {
                self.last_idle.clone()
            },
            recent: self.recent.clone(),
        }
    }

    /// Goes on from a save. The notices tell the player of anything that an edit of the game has
    /// changed. A save made at the end of a chapter goes on past it.
    ///
    /// # Errors
    /// If the save is damaged, newer than this program or game, or made for another game.
    pub fn load(&mut self, save: &str) -> Result<Vec<String>, PlayError> {
        let notices = self.restore(save)?;
        if self.world().is_at_chapter_end() {
            self.begin(self.world().state.clone(), &Move::Continue)?;
        }
        Ok(notices)
    }

    /// Takes the very state that a save holds.
    fn restore(&mut self, save: &str) -> Result<Vec<String>, PlayError> {
        let mut file = self.parse_save(save)?;
        self.migrate(&mut file)?;
        let idle = file
            .idle
            .as_ref()
            .and_then(|idle| save::restore(&self.game, idle, self.seed).ok());
        let mut notices = Vec::new();
        let Restored { state, gone } =
            match (save::restore(&self.game, &file.state, self.seed), &idle) {
                (Ok(restored), _) => restored,
                (Err(_), Some(idle)) => {
                    notices.push(self.messages().format(Phrase::SaveRewound));
                    idle.clone()
                }
                (Err(missing), None) => return self.start_over(&missing),
            };
        if !gone.is_empty() {
            let ids = &gone.join(", ");
            let notice = self.error(ErrorKind::SaveIncompatible, Message::SaveLostThings { ids });
            notices.push(notice.message);
        }
        self.begin(state, &Move::Resume)?;
        self.last_idle = idle.map(|idle| Arc::new(idle.state));
        self.recent.clear();
        if file.recent_language == self.language() {
            self.recent
                .extend(file.recent.iter().map(|line| Arc::from(printable(line))));
        }
        Ok(notices)
    }

    /// For a save that needs `missing`, and has no idle state to go back to.
    fn start_over(&mut self, missing: &str) -> Result<Vec<String>, PlayError> {
        // Only a save made during the intro has nothing to lose.
        if !missing.starts_with(INTRO) || self.game.is_gamebook {
            return Err(self.error(
                ErrorKind::SaveIncompatible,
                Message::SaveIncompatible { id: missing },
            ));
        }
        self.start()?;
        Ok(vec![self.messages().format(Phrase::SaveRewound)])
    }

    fn migrate(&self, file: &mut SaveFile) -> Result<(), PlayError> {
        for state in [Some(&mut file.state), file.idle.as_mut()]
            .into_iter()
            .flatten()
        {
            if save::to_current(&self.game, file.header.save_version, state).is_none() {
                return Err(self.error(ErrorKind::SaveTooOld, Phrase::SaveTooOld));
            }
        }
        Ok(())
    }

    /// The save, if it is one of this game and no newer than it.
    pub(crate) fn parse_save(&self, save: &str) -> Result<SaveFile, PlayError> {
        if save.len() > LARGEST_SAVE {
            let most = LARGEST_SAVE >> 20;
            return Err(self.error(ErrorKind::SaveDamaged, Message::SaveTooLarge { most }));
        }
        // A caller may have read the file with its byte-order mark.
        let text = decode_text(save.as_bytes()).text;
        let json: serde_json::Value = self.parse_json(&text)?;
        if json["format"]
            .as_u64()
            .is_some_and(|format| format > FORMAT.into())
        {
            return Err(self.error(ErrorKind::SaveNewer, Phrase::SaveNewer));
        }
        let file: SaveFile = self.parse_json(&text)?;
        let game = &file.header.game;
        if *game != self.game.id && !self.former_ids.contains(game) {
            return Err(self.error(ErrorKind::SaveOtherGame, Message::SaveOtherGame { game }));
        }
        if file.header.save_version > self.game.save_version {
            return Err(self.error(ErrorKind::SaveNewer, Phrase::SaveNewer));
        }
        Ok(file)
    }

    fn parse_json<T: serde::de::DeserializeOwned>(&self, text: &str) -> Result<T, PlayError> {
        serde_json::from_str(text).map_err(|error| {
            self.error(
                ErrorKind::SaveDamaged,
                Message::SaveDamaged {
                    line: error.line(),
                    column: error.column(),
                },
            )
        })
    }

    /// The name of the room that a save was made in. Absent in a gamebook, or if it is gone.
    #[cfg(feature = "session")]
    pub(crate) fn room_name(&self, id: &str) -> Option<String> {
        if self.game.is_gamebook {
            return None;
        }
        let room = &self.game.rooms[self.game.room_id(id)?];
        Some(self.localizer().show(room.name))
    }

    /// Swaps the state for what a save of it loads as, keeping undo. Tests do so after each input.
    #[doc(hidden)]
    pub fn reload(&mut self) -> Result<Vec<String>, PlayError> {
        if !self.is_started() {
            return Ok(Vec::new());
        }
        let history = std::mem::take(&mut self.history);
        let notices = self.restore(&self.save());
        self.history = history;
        notices
    }

    /// Starts at one of the author's checkpoints.
    ///
    /// # Errors
    /// If the game has no such checkpoint. The message lists those it has.
    pub fn start_at(&mut self, id: &str) -> Result<(), PlayError> {
        let checkpoints = &self.game.checkpoints;
        let Some(checkpoint) = checkpoints.iter().find(|checkpoint| checkpoint.id == id) else {
            let ids: Vec<&str> = checkpoints
                .iter()
                .map(|checkpoint| checkpoint.id.as_str())
                .collect();
            return Err(self.error(
                ErrorKind::UnknownCheckpoint,
                Message::UnknownCheckpoint {
                    id,
                    known: &ids.join(", "),
                },
            ));
        };
        let saved = save::checkpoint(&self.game, checkpoint);
        let Restored { state, .. } =
            save::restore(&self.game, &saved, self.seed).map_err(|missing| {
                self.error(ErrorKind::UnknownId, Message::UnknownId { id: &missing })
            })?;
        self.begin(state, &Move::Resume)?;
        Ok(())
    }

    /// Carries the play-through over to an edited game. The notices are those of [`Play::load`].
    ///
    /// # Errors
    /// If the edited game cannot go on from here. This one then stays.
    pub fn move_to(&mut self, game: Arc<Game>) -> Result<Vec<String>, PlayError> {
        let mut moved = self.afresh(game);
        let notices = if self.is_started() {
            moved.restore(&self.save())?
        } else {
            Vec::new()
        };
        *self = moved;
        Ok(notices)
    }
}
