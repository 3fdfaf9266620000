//! The names of files, which systems spell in different ways.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// A folder's main file is the first of these that it holds.
pub const MAIN_FILES: [&str; 3] = ["game.json", "story.json", "story.md"];

/// One of the things in a folder.
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

/// The same for two names that macOS takes for the same file: it ignores letter case, and how an
/// accent is composed.
pub fn folded(name: &str) -> String {
    name.nfd().default_case_fold().nfd().collect()
}

/// A file's name without its folder and its extension, composed as editors write text.
pub fn stem(path: &str) -> String {
    let name = last_part(path);
    let stem = name.rsplit_once('.').map_or("", |(stem, _)| stem);
    stem.nfc().collect()
}

/// Whether a name ends with `extension`, which is in lower case and has its dot.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().ends_with(extension)
}

/// A path without its folder.
pub fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The path of `name` in `folder`, which is empty for the game's own.
pub fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() {
        return name.to_owned();
    }
    format!("{folder}/{name}")
}

/// Whether a file or a folder is a system's or an editor's, and not the author's.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// The steps of a path. `./art/a.txt` has the same as `art/a.txt` and as Windows's `art\a.txt`.
pub fn parts(path: &str) -> impl Iterator<Item = &str> {
    let parts = path.split(['/', '\\']);
    parts.filter(|part| !part.is_empty() && *part != ".")
}

/// What is directly in `folder`, out of the paths of some files. A folder comes once for each run
/// of paths that are in it.
pub fn entries_among<'p>(paths: impl Iterator<Item = &'p str>, folder: &str) -> Vec<Entry> {
    let prefix = joined(folder, "");
    let mut entries: Vec<Entry> = Vec::new();
    for path in paths {
        let Some(rest) = path.strip_prefix(&prefix) else {
            continue;
        };
        let name = rest.split('/').next().unwrap_or(rest);
        if entries.last().is_none_or(|last| last.name != name) {
            entries.push(Entry {
                name: name.to_owned(),
                is_folder: name.len() < rest.len(),
            });
        }
    }
    entries
}
