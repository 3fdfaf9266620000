//! One player's autosave: when it is written, and whether it is up to date.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::autosave_file::{AutosaveFile, Version};
use super::autosaver::Autosaver;
use super::disk_errors::disk_error;
use super::folder::GameFolder;
use super::resuming::{self, progress_of};
use crate::i18n::Message;
use crate::play::{Input, Play};

/// What an input means for the autosave.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The world moves, but the player has done nothing.
    Passes,
    /// Play begins where it could begin again: at a new game, a checkpoint or a named save.
    Begins,
    /// Play goes on from a save that may not last, such as the one set aside.
    Recovers,
    /// The player gets through an introduction, or makes a character.
    Prepares,
    Plays,
}

impl Effect {
    pub fn of(input: &Input) -> Effect {
        match input {
            Input::Tick(_) | Input::Focus(_) => Effect::Passes,
            Input::Start => Effect::Begins,
            Input::Create(_) | Input::Continue => Effect::Prepares,
            _ => Effect::Plays,
        }
    }
}

pub struct Autosave {
    autosaver: Arc<Autosaver>,
    file: Arc<AutosaveFile>,
    /// How often the player has acted.
    acts: u64,
    /// The game is another copy's, and is not written until the player acts.
    is_borrowed: bool,
    /// The player has been told of the present spell of failures.
    has_warned: bool,
    /// The game has moved on since the last snapshot.
    is_behind: bool,
    /// What the game came to when it began, until the player makes progress.
    fresh_progress: Option<String>,
    /// `Play::story_changes`, when the game was last compared with that.
    compared_at: u64,
}

impl Autosave {
    /// Loads the latest autosave into `play`, and takes a file to write to.
    pub fn resume(
        folder: &Arc<GameFolder>,
        autosaver: &Arc<Autosaver>,
        play: &mut Play,
        notices: &mut Vec<String>,
    ) -> io::Result<Autosave> {
        let resumed = resuming::resume(folder, play, notices)?;
        let is_borrowed = resumed.claim.is_none() && !resumed.is_recovered;
        let claim = resumed.claim.or_else(|| folder.claim_fresh());
        let claim = claim.ok_or(io::ErrorKind::StorageFull)?;
        Ok(Autosave {
            autosaver: autosaver.clone(),
            file: Arc::new(AutosaveFile::new(folder.clone(), claim, resumed.standing)),
            acts: resumed.is_recovered.into(),
            is_borrowed,
            has_warned: false,
            is_behind: resumed.is_recovered,
            fresh_progress: resumed.is_fresh.then(|| progress_of(play)),
            compared_at: play.story_changes(),
        })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Whether nothing would be lost with the game in progress.
    pub fn is_fresh(&self) -> bool {
        self.fresh_progress.is_some()
    }

    pub fn forget_freshness(&mut self) {
        self.is_behind |= self.fresh_progress.take().is_some();
    }

    /// Notes that the game has moved on.
    pub fn note(&mut self, effect: Effect, play: &Play) {
        self.is_behind = true;
        match effect {
            Effect::Passes => return,
            Effect::Begins => self.fresh_progress = Some(progress_of(play)),
            Effect::Recovers => self.fresh_progress = None,
            Effect::Prepares if self.is_fresh() => self.fresh_progress = Some(progress_of(play)),
            Effect::Prepares => {}
            Effect::Plays if self.compared_at == play.story_changes() => {}
            Effect::Plays => {
                self.fresh_progress
                    .take_if(|fresh| *fresh != progress_of(play));
            }
        }
        self.compared_at = play.story_changes();
        self.acts += 1;
        self.is_borrowed = false;
    }

    /// Hands the game over to be written, without waiting for that.
    pub fn submit(&mut self, play: &Play, notices: &mut Vec<String>) {
        if !play.is_started() || self.is_borrowed {
            return;
        }
        let version = Version {
            snapshot: play.snapshot(),
            acts: self.acts,
            is_fresh: self.is_fresh(),
            story_changes: play.story_changes(),
        };
        self.autosaver.submit(&self.file, version);
        self.is_behind = false;
        self.report_failure(play, notices);
    }

    /// Waits for the disk, and tries once more if that fails. True if the player's progress is on it.
    pub fn finish(&mut self, play: &Play, notices: &mut Vec<String>) -> bool {
        if self.is_behind {
            self.submit(play, notices);
        }
        self.autosaver.flush(self.path());
        if self.has_failed() {
            self.submit(play, notices);
            self.autosaver.flush(self.path());
        }
        self.report_failure(play, notices);
        play.is_started() && !self.has_failed()
    }

    /// Whether the last write failed.
    pub fn has_failed(&self) -> bool {
        self.file.failure().is_some()
    }

    /// Warns once for each spell of failures.
    fn report_failure(&mut self, play: &Play, notices: &mut Vec<String>) {
        let failure = self.file.failure();
        if let Some(error) = &*failure
            && !self.has_warned
        {
            notices.push(failure_notice(play, error));
        }
        self.has_warned = failure.is_some();
    }
}

/// A later try would write over whoever has the file next.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.autosaver.give_up(self.path());
    }
}

/// Tells the player that their progress is not being kept.
pub fn failure_notice(play: &Play, error: &io::Error) -> String {
    disk_error(play, error, |cause| Message::AutosaveFailed { cause }).message
}
