//! Notices edits to a game's files, for `--watch`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use crate::game::Game;
use crate::load::{Diagnostic, Files, LoadError, Severity};

/// Looking a few times a second is cheap for a game's few files, and works with every editor and
/// file system.
const INTERVAL: Duration = Duration::from_millis(200);
/// How many folders deep a file is looked for.
const DEEPEST: usize = 3;
/// Beside the game's own and those of `lang`, the folders whose JSON and Markdown are read.
const GAME_FOLDERS: [&str; 3] = ["rooms", "layout", "locales"];
/// How many of an edit's errors the player is shown.
const MOST_ERRORS: usize = 3;

/// What changes when a file is edited.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Stamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    length: u64,
}

/// Loads a game again whenever its files change.
pub struct Watcher {
    files: Files,
    stamps: Vec<Stamp>,
    due: Instant,
}

impl Watcher {
    /// Watches for changes from now on.
    pub fn new(files: Files) -> Watcher {
        Watcher {
            stamps: stamps_of(&files),
            files,
            due: Instant::now() + INTERVAL,
        }
    }

    /// When `poll` will next look.
    pub fn due(&self) -> Instant {
        self.due
    }

    /// The edited game, or its first errors. Absent if nothing has changed.
    pub fn poll(&mut self) -> Option<Result<Arc<Game>, String>> {
        if Instant::now() < self.due {
            return None;
        }
        let stamps = stamps_of(&self.files);
        self.due = Instant::now() + INTERVAL;
        if stamps == self.stamps {
            return None;
        }
        self.stamps = stamps;
        match Game::from_files(&self.files) {
            Ok((game, _warnings)) => Some(Ok(Arc::new(game))),
            Err(error) => Some(Err(first_errors(&error))),
        }
    }
}

fn first_errors(error: &LoadError) -> String {
    let lines: Vec<String> = error
        .diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.severity == Severity::Error)
        .take(MOST_ERRORS)
        .map(Diagnostic::one_line)
        .collect();
    lines.join("\n")
}

fn stamps_of(files: &Files) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    stamp_folder(&files.path("."), 0, &mut stamps);
    stamps.sort();
    stamps
}

fn is_game_folder(folder: &Path) -> bool {
    let is_language = folder
        .parent()
        .is_some_and(|parent| parent.ends_with("lang"));
    is_language || GAME_FOLDERS.iter().any(|name| folder.ends_with(name))
}

fn stamp_folder(folder: &Path, depth: usize, stamps: &mut Vec<Stamp>) {
    let Ok(entries) = folder.read_dir() else {
        return;
    };
    let holds_game_files = depth == 0 || is_game_folder(folder);
    for entry in entries.flatten() {
        let Ok(metadata) = entry.metadata() else {
            continue;
        };
        let path = entry.path();
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let is_read = match path.extension().and_then(OsStr::to_str) {
            Some("txt") => true,
            Some("json" | "md" | "ftl") => holds_game_files,
            _ => false,
        };
        if metadata.is_dir() && depth < DEEPEST && !is_hidden {
            stamp_folder(&path, depth + 1, stamps);
        } else if is_read {
            stamps.push(Stamp {
                path,
                modified: metadata.modified().ok(),
                length: metadata.len(),
            });
        }
    }
}
