//! Writes one autosave file, and numbers each version so that the latest progress can be found.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::folder::{Claim, GameFolder};
use super::stored;
use crate::play::Snapshot;

/// The game at one moment.
pub struct Version {
    pub snapshot: Snapshot,
    /// How often the player has acted so far. What scripts do alone is not their progress.
    pub acts: u64,
    /// They have made no progress since it was begun or loaded.
    pub is_fresh: bool,
    /// As `Play::story_changes` counts them.
    pub story_changes: u64,
}

/// What the last version written, or else the one resumed, came to.
#[derive(Clone, Default)]
pub struct Standing {
    pub revision: u64,
    pub progress: String,
    /// Those of the version that `progress` is from, if it was written in this run.
    pub story_changes: Option<u64>,
    pub acts: u64,
}

/// The player's thread and the autosaver's share it.
pub struct AutosaveFile {
    folder: Arc<GameFolder>,
    claim: Claim,
    standing: Mutex<Standing>,
    failure: Mutex<Option<io::Error>>,
    last_try: Mutex<Option<Instant>>,
}

impl AutosaveFile {
    pub fn new(folder: Arc<GameFolder>, claim: Claim, standing: Standing) -> AutosaveFile {
        AutosaveFile {
            folder,
            claim,
            standing: Mutex::new(standing),
            failure: Mutex::default(),
            last_try: Mutex::default(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.claim.path
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> MutexGuard<'_, Option<io::Error>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When its last write began.
    pub fn last_try(&self) -> MutexGuard<'_, Option<Instant>> {
        self.last_try.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A host hears of the first failure of each spell.
    pub fn note_failure(&self, error: io::Error) {
        let mut failure = self.failure();
        if failure.is_none() {
            (self.folder.on_failure)(self.path(), &error);
        }
        *failure = Some(error);
    }

    /// True if it is on the disk.
    pub fn write(&self, version: &Version) -> bool {
        *self.last_try() = Some(Instant::now());
        match self.try_write(version) {
            Ok(()) => {
                *self.failure() = None;
                true
            }
            Err(error) => {
                self.note_failure(error);
                false
            }
        }
    }

    fn try_write(&self, version: &Version) -> io::Result<()> {
        let mut standing = self.standing.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = version.snapshot.to_file();
        let progress = if standing.story_changes == Some(version.story_changes) {
            standing.progress.clone()
        } else {
            file.progress()
        };
        let mut revision = standing.revision;
        if version.acts > standing.acts && progress != standing.progress {
            revision = revision.max(self.highest_of_others()?).saturating_add(1);
        }
        file.header.revision = revision;
        file.header.is_fresh = version.is_fresh;
        self.folder.write(self.path(), &file.to_json())?;
        *standing = Standing {
            revision,
            progress,
            story_changes: Some(version.story_changes),
            acts: version.acts,
        };
        Ok(())
    }

    fn highest_of_others(&self) -> io::Result<u64> {
        let mut highest = 0;
        for save in stored::autosaves(&self.folder.path)? {
            if save.path != self.path() {
                highest = highest.max(save.revision()?.unwrap_or(0));
            }
        }
        Ok(highest)
    }
}
