//! The saves that lie in a game's folder, and which of them is the latest.

use std::cmp::Reverse;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files;
use super::names::name_of_file;
use crate::play::SaveHeader;

pub const AUTOSAVE: &str = "auto";
/// The folder of named saves, in a game's.
pub const NAMED: &str = "saves";

/// A save on disk.
pub struct Stored {
    pub name: String,
    pub path: PathBuf,
    modified: SystemTime,
}

impl Stored {
    /// Absent for any other file, and for the copy kept of an earlier version.
    fn of(entry: &DirEntry) -> Option<Stored> {
        let file_name = entry.file_name();
        let stem = file_name.to_str()?.strip_suffix(".json")?;
        if stem.contains('.') {
            return None;
        }
        Some(Stored {
            name: name_of_file(stem),
            path: entry.path(),
            modified: entry.metadata().ok()?.modified().ok()?,
        })
    }

    /// For a damaged file, it is judged by the version before. Absent if that is no help.
    pub fn revision(&self) -> io::Result<Option<u64>> {
        if let Some(header) = header(&self.path)? {
            return Ok(Some(header.revision));
        }
        let before = header(&files::previous(&self.path))?;
        Ok(before.map(|header| header.revision.saturating_add(1)))
    }
}

/// Absent if the file is missing, damaged or shut to this user. Any other failure may pass.
pub fn header(path: &Path) -> io::Result<Option<SaveHeader>> {
    let lasting = [io::ErrorKind::PermissionDenied, io::ErrorKind::IsADirectory];
    match files::read(path) {
        Ok(text) => Ok(serde_json::from_str(&text).ok()),
        Err(error) if files::is_absent(&error) || lasting.contains(&error.kind()) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Newest file first.
fn saves_in(folder: &Path) -> io::Result<Vec<Stored>> {
    let entries = files::list(folder)?;
    let mut saves: Vec<Stored> = entries.iter().filter_map(Stored::of).collect();
    saves.sort_by(|a, b| b.modified.cmp(&a.modified).then(a.name.cmp(&b.name)));
    Ok(saves)
}

/// Newest first.
pub fn named_saves(game_folder: &Path) -> io::Result<Vec<Stored>> {
    saves_in(&game_folder.join(NAMED))
}

/// Newest file first.
pub fn autosaves(game_folder: &Path) -> io::Result<Vec<Stored>> {
    let mut saves = saves_in(game_folder)?;
    saves.retain(|save| save.name.starts_with(AUTOSAVE));
    Ok(saves)
}

/// The latest progress first. Dates only settle ties, as between the saves of release 1.
pub fn autosaves_by_progress(game_folder: &Path) -> io::Result<Vec<Stored>> {
    let mut saves = autosaves(game_folder)?;
    if saves.len() < 2 {
        return Ok(saves);
    }
    let newest_date = saves[0].modified;
    saves.sort_by_cached_key(|save| match save.revision() {
        Ok(Some(revision)) => Reverse(revision),
        // It was written last, so the player must hear that it cannot be read.
        _ if save.modified == newest_date => Reverse(u64::MAX),
        _ => Reverse(0),
    });
    Ok(saves)
}

/// Named or not.
pub fn all_saves(game_folder: &Path) -> io::Result<Vec<Stored>> {
    let mut saves = named_saves(game_folder)?;
    saves.extend(autosaves_by_progress(game_folder)?);
    Ok(saves)
}
