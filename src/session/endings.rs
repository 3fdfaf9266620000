//! The endings of a book that a player has found, which outlast each play-through.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files;
use super::store::Store;
use crate::play::Play;

#[derive(Default, Serialize, Deserialize)]
struct EndingsFile {
    /// The ids of passages.
    found: BTreeSet<String>,
}

/// A file that is missing or damaged holds none.
fn read(path: &Path) -> EndingsFile {
    let text = files::read(path).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

/// Leaves both the file and `play` knowing every ending that either knew. Another copy of advterm
/// may have found one since the last time.
pub fn share(store: &Store, play: &mut Play) -> io::Result<()> {
    let path = store.endings(play.game().id());
    let mut file = read(&path);
    let kept = file.found.len();
    file.found.extend(play.found_endings().map(String::from));
    play.add_found_endings(file.found.iter().cloned());
    if file.found.len() == kept {
        return Ok(());
    }
    files::write(&path, &(serde_json::to_string(&file)? + "\n"))
}
