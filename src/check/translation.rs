//! Writes or updates a translation file without losing work.

use serde_json::{Map, Value};

use crate::load::Notes;

/// Starts the key of a note that quotes the original for the translator.
const SOURCE: &str = "_source:";
/// Starts the key of a translation whose text is gone.
const STALE: &str = "_stale:";

/// A translation file brought up to date.
#[derive(Default)]
pub struct Update {
    pub file: Map<String, Value>,
    /// How many texts were left empty.
    pub untranslated: usize,
    /// How many translations have just become stale.
    pub retired: usize,
}

/// Whether a key of a translation file is a remark, and not the path of a text.
pub(super) fn is_note(key: &str) -> bool {
    key.starts_with(['_', '$'])
}

/// Every text in the game's order. A new one is left empty under a `_source:` note, and one that
/// is gone becomes `_stale:`.
pub fn update(notes: &Notes, mut old: Map<String, Value>) -> Update {
    old.retain(|key, _| !key.starts_with(SOURCE));
    let mut update = Update::default();
    if let Some((key, heading)) = old.shift_remove_entry("_") {
        update.file.insert(key, heading);
    }
    for note in &notes.texts {
        if let Some(translation) = take_translation(&mut old, &note.path) {
            update.file.insert(note.path.clone(), translation);
        } else if let Some(source) = &note.inline {
            update.ask_for(&note.path, source);
        }
    }
    update.keep_leftovers(&old);
    update
}

fn is_written(text: &Value) -> bool {
    text.as_str() != Some("")
}

/// A stale translation comes back if its path does.
fn take_translation(old: &mut Map<String, Value>, path: &str) -> Option<Value> {
    match old.shift_remove(path) {
        Some(text) if is_written(&text) => Some(text),
        _ => old.shift_remove(&format!("{STALE}{path}")),
    }
}

impl Update {
    fn ask_for(&mut self, path: &str, source: &str) {
        if source.is_empty() || self.file.contains_key(path) {
            return;
        }
        self.file.insert(format!("{SOURCE}{path}"), source.into());
        self.file.insert(path.into(), "".into());
        self.untranslated += 1;
    }

    fn keep_leftovers(&mut self, old: &Map<String, Value>) {
        for (key, text) in old {
            if !is_written(text) {
                continue;
            }
            if is_note(key) {
                self.file.insert(key.clone(), text.clone());
                continue;
            }
            let mut stale_key = format!("{STALE}{key}");
            while old.contains_key(&stale_key) || self.file.contains_key(&stale_key) {
                stale_key.insert(0, '_');
            }
            self.file.insert(stale_key, text.clone());
            self.retired += 1;
        }
    }
}
