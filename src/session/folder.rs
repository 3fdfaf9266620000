//! One game's folder in a player's: `auto.json`, `endings.json`, `owner.json` and `saves/NAME.json`.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::files;
use super::finding::{self, Found};
use super::names::file_name;
use super::stored::{AUTOSAVE, NAMED};
use crate::play::Game;

const MOST_AUTOSAVES: usize = 999;

/// Where one player's saves of one game lie.
pub struct GameFolder {
    /// The player's folder, which holds this one.
    root: PathBuf,
    /// Whether another copy of advterm may be using it.
    is_shared: bool,
    /// Told of each save that could not be written.
    pub on_failure: fn(&Path, &io::Error),
    pub path: PathBuf,
    /// Older ids that the saves here may bear.
    pub former_ids: Vec<String>,
    /// Present until the folder's record of its owner is up to date.
    unrecorded: Mutex<Option<Found>>,
}

/// The right to write one autosave file.
pub struct Claim {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl GameFolder {
    /// It writes nothing.
    pub fn find(
        root: &Path,
        game: &Game,
        is_shared: bool,
        on_failure: fn(&Path, &io::Error),
    ) -> io::Result<GameFolder> {
        let found = finding::find(root, game)?;
        Ok(GameFolder {
            root: root.to_owned(),
            is_shared,
            on_failure,
            path: found.path.clone(),
            former_ids: found.owner.former_ids.clone(),
            unrecorded: Mutex::new(found.needs_record.then_some(found)),
        })
    }

    /// Makes the folder this game's. Another game's saves move to a folder that it can adopt.
    pub fn record_owner(&self) -> io::Result<()> {
        let mut unrecorded = self
            .unrecorded
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let Some(found) = &mut *unrecorded else {
            return Ok(());
        };
        let refuge = finding::unused_folder(&self.root, &found.owner.id);
        while let Some(stray) = found.strays.last() {
            let inner_path = stray.strip_prefix(&self.path).unwrap_or(stray);
            files::rename(stray, &refuge.join(inner_path))?;
            found.strays.pop();
        }
        found.owner.write(&self.path)?;
        *unrecorded = None;
        Ok(())
    }

    /// Writes one of the folder's files, and keeps the version before.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.record_owner()?;
        files::write(path, text)
    }

    pub fn named(&self, name: &str) -> PathBuf {
        self.path.join(NAMED).join(file_name(name) + ".json")
    }

    pub fn endings(&self) -> PathBuf {
        self.path.join("endings.json")
    }

    pub fn transcript(&self) -> PathBuf {
        self.path.join("transcript.txt")
    }

    /// Absent if another copy of advterm holds this file. A lock that cannot even be made stops
    /// nobody.
    pub fn claim(&self, path: PathBuf) -> Option<Claim> {
        let lock = if self.is_shared {
            files::open_lock(&path).ok()
        } else {
            None
        };
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return None;
        }
        files::remove_drafts(&path);
        Some(Claim { path, _lock: lock })
    }

    /// An autosave file that holds nobody's progress.
    pub fn claim_fresh(&self) -> Option<Claim> {
        let paths = (1..=MOST_AUTOSAVES).map(|number| self.path.join(autosave_name(number)));
        let unused = paths.filter(|path| !path.exists());
        let mut claims = unused.filter_map(|path| self.claim(path));
        // Another copy may have written it and left between the look and the lock.
        claims.find(|claim| !claim.path.exists())
    }
}

fn autosave_name(number: usize) -> String {
    match number {
        1 => format!("{AUTOSAVE}.json"),
        _ => format!("{AUTOSAVE}-{number}.json"),
    }
}
