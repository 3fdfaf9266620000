//! Notices edits to a game's files, for `--watch`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use crate::check::check;
use crate::host::transport::Edit;
use crate::load::{self, Diagnostic, Files, Loaded, Purpose, Severity};
use crate::ui::screen::is_own_key;

/// Looking a few times a second is cheap for a game's few files, and works with every editor and
/// file system.
const INTERVAL: Duration = Duration::from_millis(200);
/// How many folders deep a file is looked for.
const DEEPEST: usize = 3;
/// Beside the game's own and those of `lang`, the folders whose JSON and Markdown are read.
const GAME_FOLDERS: [&str; 3] = ["rooms", "layout", "locales"];
/// How many of an edit's errors, or of its new warnings, the player is shown.
const MOST_SHOWN: usize = 3;

/// What changes when a file is edited.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Stamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    fn of(path: PathBuf) -> Option<Stamp> {
        let metadata = path.metadata().ok()?;
        Some(Stamp {
            path,
            modified: metadata.modified().ok(),
            length: metadata.len(),
        })
    }
}

/// Loads a game again whenever its files change.
pub struct Watcher {
    files: Files,
    is_debugging: bool,
    stamps: Vec<Stamp>,
    due: Instant,
    /// How often the last good version had each finding.
    known: HashMap<Identity, usize>,
}

/// What stays the same about a finding when lines are added above it.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    code: &'static str,
    file: String,
    message: String,
}

impl Watcher {
    /// Watches for changes from now on.
    pub fn new(files: Files, is_debugging: bool) -> Watcher {
        let mut watcher = Watcher {
            stamps: stamps_of(&files),
            files,
            due: Instant::now() + INTERVAL,
            known: HashMap::new(),
            is_debugging,
        };
        if let Ok(loaded) = load::load(&watcher.files, Purpose::Authoring) {
            watcher.new_findings(&loaded);
        }
        watcher
    }

    /// When `poll` will next look.
    pub fn due(&self) -> Instant {
        self.due
    }

    /// Absent if nothing has changed.
    pub fn poll(&mut self) -> Option<Edit> {
        if Instant::now() < self.due {
            return None;
        }
        let stamps = stamps_of(&self.files);
        self.due = Instant::now() + INTERVAL;
        if stamps == self.stamps {
            return None;
        }
        self.stamps = stamps;
        Some(self.reload().unwrap_or_else(|mut error| {
            error
                .diagnostics
                .retain(|found| found.severity == Severity::Error);
            Edit {
                game: None,
                findings: first_lines(&error.diagnostics),
            }
        }))
    }

    fn reload(&mut self) -> Result<Edit, load::LoadError> {
        if let Some(path) = self.files.zip_path() {
            self.files = Files::at(path)?;
        }
        let loaded = load::load(&self.files, Purpose::Authoring)?;
        let findings = first_lines(&self.new_findings(&loaded));
        let game = if self.is_debugging {
            loaded.into_game_with_lines()
        } else {
            loaded.game
        };
        Ok(Edit {
            game: Some(Arc::new(game)),
            findings,
        })
    }

    /// What `check` finds now, and did not the last time.
    fn new_findings(&mut self, loaded: &Loaded) -> Vec<Diagnostic> {
        let before = std::mem::take(&mut self.known);
        let mut new = Vec::new();
        for finding in check(loaded, is_own_key) {
            let identity = Identity::of(&finding);
            let earlier = before.get(&identity).copied().unwrap_or(0);
            let times = self.known.entry(identity).or_default();
            *times += 1;
            if *times > earlier && finding.severity != Severity::Info {
                new.push(finding);
            }
        }
        new
    }
}

impl Identity {
    fn of(finding: &Diagnostic) -> Identity {
        // The message of one finding may give the line of another.
        let message = finding
            .message
            .replace(|sign: char| sign.is_ascii_digit(), "");
        Identity {
            code: finding.code,
            file: finding.file.clone(),
            message,
        }
    }
}

fn first_lines(findings: &[Diagnostic]) -> Vec<String> {
    let shown = findings.iter().take(MOST_SHOWN);
    let mut lines: Vec<String> = shown.map(Diagnostic::one_line).collect();
    if findings.len() > MOST_SHOWN {
        lines.push("and more: see `advterm check`".to_owned());
    }
    lines
}

fn stamps_of(files: &Files) -> Vec<Stamp> {
    if let Some(path) = files.zip_path() {
        return Vec::from_iter(Stamp::of(path.to_owned()));
    }
    let mut stamps = Vec::new();
    stamp_folder(&files.path("."), 0, &mut stamps);
    // The main file may have any extension.
    stamps.extend(Stamp::of(files.path(files.main())));
    stamps.sort();
    stamps
}

fn is_game_folder(folder: &Path) -> bool {
    let is_language = folder
        .parent()
        .is_some_and(|parent| is_named(parent, "lang"));
    is_language || GAME_FOLDERS.iter().any(|name| is_named(folder, name))
}

/// The loader finds a folder whatever its capitals.
fn is_named(folder: &Path, name: &str) -> bool {
    folder
        .file_name()
        .is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn stamp_folder(folder: &Path, depth: usize, stamps: &mut Vec<Stamp>) {
    let Ok(entries) = folder.read_dir() else {
        return;
    };
    let holds_game_files = depth == 0 || is_game_folder(folder);
    for entry in entries.flatten() {
        let Ok(kind) = entry.file_type() else {
            continue;
        };
        let path = entry.path();
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_read = match extension.to_str() {
            Some("txt" | "png" | "jpg" | "jpeg" | "webp") => true,
            Some("json" | "md" | "ftl") => holds_game_files,
            _ => false,
        };
        if kind.is_dir() && depth < DEEPEST && !is_hidden {
            stamp_folder(&path, depth + 1, stamps);
        } else if is_read {
            stamps.extend(Stamp::of(path));
        }
    }
}
