//! Where one player's files lie: `<root>/settings.json`, `<root>/<game>/auto.json`,
//! `<root>/<game>/endings.json` and `<root>/<game>/saves/<name>.json`.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::autosaver::Autosaver;
use super::files;
use crate::play::printable;

const AUTOSAVE: &str = "auto";
const MOST_AUTOSAVES: usize = 999;
/// Of a game's id, only this many characters name its folder.
const LONGEST_FOLDER_NAME: usize = 60;
/// The least time between two autosaves of a player who is alone on the machine.
const USUAL_REST: Duration = Duration::from_millis(50);

/// One player's folder.
#[derive(Clone)]
#[non_exhaustive]
pub struct Store {
    /// It is made when something is first written.
    pub root: PathBuf,
    /// A server gives the same one to all of its players.
    pub autosaver: Arc<Autosaver>,
    /// Named saves that one game may have.
    pub most_saves: usize,
    /// Whether another copy of advterm may be using the same folder.
    pub is_shared: bool,
}

/// A save on disk.
pub(super) struct Stored {
    pub name: String,
    pub path: PathBuf,
    modified: SystemTime,
}

/// The right to write one autosave file.
pub(super) struct Claim {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl Store {
    /// A folder that other copies may use too, with no limit on saves.
    pub fn new(root: impl Into<PathBuf>) -> Store {
        Store {
            root: root.into(),
            autosaver: Autosaver::new(USUAL_REST),
            most_saves: usize::MAX,
            is_shared: true,
        }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.root.join("settings.json")
    }

    fn folder(&self, game: &str) -> PathBuf {
        let name: String = game.chars().take(LONGEST_FOLDER_NAME).collect();
        self.root.join(file_name(&name))
    }

    pub(super) fn named(&self, game: &str, name: &str) -> PathBuf {
        self.folder(game)
            .join("saves")
            .join(file_name(name) + ".json")
    }

    pub(super) fn endings(&self, game: &str) -> PathBuf {
        self.folder(game).join("endings.json")
    }

    pub(super) fn transcript(&self, game: &str) -> PathBuf {
        self.folder(game).join("transcript.txt")
    }

    /// Newest first.
    pub(super) fn named_saves(&self, game: &str) -> Vec<Stored> {
        list(&self.folder(game).join("saves"))
    }

    /// Newest first.
    pub(super) fn autosaves(&self, game: &str) -> Vec<Stored> {
        let mut saves = list(&self.folder(game));
        saves.retain(|save| save.name.starts_with(AUTOSAVE));
        saves
    }

    /// Absent if another copy of advterm holds this file. A lock that cannot even be made stops
    /// nobody.
    pub(super) fn claim(&self, path: PathBuf) -> Option<Claim> {
        let lock = if self.is_shared {
            lock_file(&path).ok()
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
    pub(super) fn claim_fresh(&self, game: &str) -> Option<Claim> {
        let paths =
            (1..=MOST_AUTOSAVES).map(|number| self.folder(game).join(autosave_name(number)));
        paths
            .filter(|path| !path.exists())
            .find_map(|path| self.claim(path))
    }
}

fn autosave_name(number: usize) -> String {
    match number {
        1 => format!("{AUTOSAVE}.json"),
        _ => format!("{AUTOSAVE}-{number}.json"),
    }
}

fn lock_file(path: &Path) -> std::io::Result<File> {
    files::make_parent(path)?;
    File::create(path.with_extension("lock"))
}

/// A name made safe as one part of a path. Letters of any alphabet stay readable.
pub(super) fn file_name(name: &str) -> String {
    if name.is_empty() {
        return "%".into();
    }
    let mut safe = String::new();
    for letter in name.chars() {
        if letter.is_alphanumeric() || "-_ ".contains(letter) {
            safe.push(letter);
        } else {
            safe.extend(letter.to_string().bytes().map(percent_encode_byte));
        }
    }
    safe
}

/// Newest first.
fn list(folder: &Path) -> Vec<Stored> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut saves: Vec<Stored> = entries.filter_map(|entry| stored(&entry)).collect();
    saves.sort_by(|a, b| b.modified.cmp(&a.modified).then(a.name.cmp(&b.name)));
    saves
}

/// Absent for any other file, and for the copy kept of an earlier version.
fn stored(entry: &fs::DirEntry) -> Option<Stored> {
    let file_name = entry.file_name();
    let stem = file_name.to_str()?.strip_suffix(".json")?;
    if stem.contains('.') {
        return None;
    }
    Some(Stored {
        name: printable(&percent_decode_str(stem).decode_utf8_lossy()).into_owned(),
        path: entry.path(),
        modified: entry.metadata().ok()?.modified().ok()?,
    })
}
