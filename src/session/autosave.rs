//! One player's autosave: which file it goes to, and whether it is up to date.

use std::path::Path;
use std::sync::PoisonError;

use super::autosaver::LastError;
use super::files;
use super::store::{Claim, Store};
use crate::i18n::{Message, Phrase};
use crate::play::{Play, PlayError};

pub struct Autosave {
    store: Store,
    claim: Claim,
    last_error: LastError,
    /// The player has been told of the present spell of failures.
    has_warned: bool,
    /// The game has moved on since the last snapshot.
    pub is_behind: bool,
}

impl Autosave {
    /// Loads the newest autosave that opens. One that does not, or that another copy is playing,
    /// is never written to. Absent if there is no file left to write to.
    pub fn resume(store: &Store, play: &mut Play, notices: &mut Vec<String>) -> Option<Autosave> {
        let resumed = load_newest(store, play, notices);
        // A fresh file holds nothing of the game that was loaded.
        let is_behind = resumed.is_none();
        let claim = resumed.or_else(|| store.claim_fresh(play.game().id()))?;
        Some(Autosave {
            store: store.clone(),
            claim,
            last_error: LastError::default(),
            has_warned: false,
            is_behind,
        })
    }

    pub fn path(&self) -> &Path {
        &self.claim.path
    }

    /// Hands the game over to be written, without waiting for that.
    pub fn submit(&mut self, play: &Play, notices: &mut Vec<String>) {
        if !play.is_started() {
            return;
        }
        self.store
            .autosaver
            .submit(self.path(), play.snapshot(), &self.last_error);
        self.is_behind = false;
        self.report_failure(play, notices);
    }

    /// Waits for the disk. True if the player's progress is on it.
    pub fn finish(&mut self, play: &Play, notices: &mut Vec<String>) -> bool {
        if self.is_behind {
            self.submit(play, notices);
        }
        self.store.autosaver.flush(self.path());
        self.report_failure(play, notices);
        play.is_started() && !self.has_warned
    }

    /// Warns once for each spell of failures.
    fn report_failure(&mut self, play: &Play, notices: &mut Vec<String>) {
        let last_error = self
            .last_error
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(error) = &*last_error
            && !self.has_warned
        {
            let warning = files::disk_error(play, error, |cause| Message::AutosaveFailed { cause });
            notices.push(warning.message);
        }
        self.has_warned = last_error.is_some();
    }
}

/// The claim on the file that was loaded, if play may go on in it.
fn load_newest(store: &Store, play: &mut Play, notices: &mut Vec<String>) -> Option<Claim> {
    for save in store.autosaves(play.game().id()) {
        let Err(error) = load_file(&save.path, play, notices) else {
            let claim = store.claim(save.path);
            if claim.is_none() {
                notices.push(play.messages().format(Phrase::OtherCopy));
            }
            return claim;
        };
        notices.push(play.messages().format(Message::AutosaveKept {
            cause: &error.message,
            name: &save.name,
        }));
        if load_file(&files::previous(&save.path), play, notices).is_ok() {
            notices.push(play.messages().format(Phrase::PreviousLoaded));
            break;
        }
    }
    None
}

fn load_file(path: &Path, play: &mut Play, notices: &mut Vec<String>) -> Result<(), PlayError> {
    let text = files::read_save(play, path)?;
    notices.extend(play.load(&text)?);
    Ok(())
}
