//! The endings of a book that a player has found, which outlast each play-through.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files;
use super::folder::GameFolder;
use crate::play::Play;

#[derive(Default, Serialize, Deserialize)]
struct EndingsFile {
    /// The ids of passages.
    found: BTreeSet<String>,
}

/// A file that is missing or damaged holds none.
fn read(path: &Path) -> io::Result<EndingsFile> {
    match files::read(path) {
        Ok(text) => Ok(serde_json::from_str(&text).unwrap_or_default()),
        Err(error) if files::is_absent(&error) => Ok(EndingsFile::default()),
        Err(error) => Err(error),
    }
}

/// Leaves both the file and `play` knowing every ending that either knew. Another copy of advterm
/// may have found one since the last time.
pub fn share(folder: &GameFolder, play: &mut Play) -> io::Result<()> {
    let path = folder.endings();
    let mut file = read(&path)?;
    let kept = file.found.len();
    file.found.extend(play.found_endings().map(String::from));
    play.add_found_endings(file.found.iter().cloned());
    if file.found.len() == kept {
        return Ok(());
    }
    folder.write(&path, &(serde_json::to_string(&file)? + "\n"))
}
