//! One player's files for one game: `<data>/<game>/auto.json`, `saves/<name>.json`, and `<data>/settings.json`.

mod autosaver;
mod durable;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub use autosaver::{Autosaver, LastError};
pub use durable::{previous, write};
use percent_encoding::percent_decode_str;

/// No real save comes near this; it only bounds the memory that a damaged one can take.
const LARGEST_FILE: u64 = 64 << 20;
const AUTOSAVE: &str = "auto";

/// A name made safe as one part of a path. Letters of any alphabet stay readable.
pub fn file_name(name: &str) -> String {
    let mut safe = String::new();
    for letter in name.chars() {
        if letter.is_alphanumeric() || "-_ ".contains(letter) {
            safe.push(letter);
        } else {
            safe.extend(
                letter
                    .encode_utf8(&mut [0; 4])
                    .bytes()
                    .map(percent_encoding::percent_encode_byte),
            );
        }
    }
    if safe.is_empty() { "%".into() } else { safe }
}

#[derive(Clone)]
pub struct Store {
    pub root: PathBuf,
    pub autosaver: Arc<Autosaver>,
    /// Named saves that one game may have.
    pub most_saves: usize,
    /// Whether another copy of advterm may be using the same folder.
    pub is_shared: bool,
}

/// A save on disk.
pub struct Stored {
    pub name: String,
    pub path: PathBuf,
    pub modified: SystemTime,
}

/// The right to write one autosave file.
pub struct Claim {
    pub path: PathBuf,
    _lock: Option<File>,
}

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LARGEST_FILE)
        .read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Newest first. The copies kept of earlier versions are left out.
fn list(folder: &Path) -> Vec<Stored> {
    let stored = |entry: fs::DirEntry| {
        let name = entry
            .file_name()
            .to_str()?
            .strip_suffix(".json")
            .filter(|stem| !stem.contains('.'))?
            .to_owned();
        let name =
            crate::play::printable(&percent_decode_str(&name).decode_utf8_lossy()).into_owned();
        Some(Stored {
            name,
            path: entry.path(),
            modified: entry
                .metadata()
                .and_then(|metadata| metadata.modified())
                .ok()?,
        })
    };
    let mut saves: Vec<Stored> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(stored)
        .collect();
    saves.sort_by(|a, b| b.modified.cmp(&a.modified).then(a.name.cmp(&b.name)));
    saves
}

impl Store {
    pub fn settings(&self) -> PathBuf {
        self.root.join("settings.json")
    }

    fn folder(&self, game: &str) -> PathBuf {
        self.root
            .join(file_name(&game.chars().take(60).collect::<String>()))
    }

    pub fn named(&self, game: &str, name: &str) -> PathBuf {
        self.folder(game)
            .join("saves")
            .join(file_name(name) + ".json")
    }

    pub fn transcript(&self, game: &str) -> PathBuf {
        self.folder(game).join("transcript.txt")
    }

    pub fn named_saves(&self, game: &str) -> Vec<Stored> {
        list(&self.folder(game).join("saves"))
    }

    pub fn autosaves(&self, game: &str) -> Vec<Stored> {
        list(&self.folder(game))
            .into_iter()
            .filter(|save| save.name.starts_with(AUTOSAVE))
            .collect()
    }

    /// Absent if another copy of advterm holds this file. A lock that cannot even be made stops nobody.
    pub fn claim(&self, path: PathBuf) -> Option<Claim> {
        let open = || {
            path.parent()
                .map_or(Ok(()), durable::make_folder)
                .and_then(|()| File::create(path.with_extension("lock")))
        };
        let lock = if self.is_shared { open().ok() } else { None };
        let is_taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)));
        (!is_taken).then_some(Claim { path, _lock: lock })
    }

    /// An autosave file that holds nobody's progress.
    pub fn claim_fresh(&self, game: &str) -> Option<Claim> {
        let names = (1..1_000).map(|number| {
            if number == 1 {
                format!("{AUTOSAVE}.json")
            } else {
                format!("{AUTOSAVE}-{number}.json")
            }
        });
        names
            .map(|name| self.folder(game).join(name))
            .filter(|path| !path.exists())
            .find_map(|path| self.claim(path))
    }
}
