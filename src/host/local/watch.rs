//! Notices edits to a game's files, for `--watch`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use crate::game::Game;
use crate::load::{Files, Severity};

/// Looking a few times a second is cheap for a game's few files, and works with every editor and file system.
const INTERVAL: Duration = Duration::from_millis(200);
const DEEPEST: usize = 3;

type Stamps = Vec<(PathBuf, Option<SystemTime>, u64)>;

pub struct Watcher {
    files: Files,
    stamps: Stamps,
    due: Instant,
}

fn stamp(folder: &Path, depth: usize, stamps: &mut Stamps) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let (path, Ok(metadata)) = (entry.path(), entry.metadata()) else {
            continue;
        };
        let is_in_game = depth == 0
            || ["rooms", "layout", "locales"]
                .iter()
                .any(|name| folder.ends_with(name));
        let is_read = path.extension().is_some_and(|extension| {
            extension == "txt" || (is_in_game && (extension == "json" || extension == "md"))
        });
        if metadata.is_dir()
            && depth < DEEPEST
            && !entry.file_name().to_string_lossy().starts_with('.')
        {
            stamp(&path, depth + 1, stamps);
        } else if is_read {
            stamps.push((path, metadata.modified().ok(), metadata.len()));
        }
    }
}

impl Watcher {
    pub fn new(files: Files) -> Watcher {
        let mut watcher = Watcher {
            files,
            stamps: Vec::new(),
            due: Instant::now(),
        };
        watcher.has_changed();
        watcher
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    fn has_changed(&mut self) -> bool {
        let mut stamps = Vec::new();
        stamp(&self.files.path("."), 0, &mut stamps);
        stamps.sort();
        self.due = Instant::now() + INTERVAL;
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }

    /// The edited game, or its first errors. Absent if nothing has changed.
    pub fn poll(&mut self) -> Option<Result<Arc<Game>, String>> {
        (self.due <= Instant::now() && self.has_changed()).then(|| {
            Game::from_files(&self.files)
                .map(|(game, _)| Arc::new(game))
                .map_err(|error| {
                    let errors = error
                        .diagnostics
                        .iter()
                        .filter(|diagnostic| diagnostic.severity == Severity::Error);
                    errors
                        .take(3)
                        .map(|diagnostic| diagnostic.one_line())
                        .collect::<Vec<_>>()
                        .join("\n")
                })
        })
    }
}
