//! `locales/CODE.json`: the game's own texts.

use std::collections::VecDeque;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

use super::update::{Copies, SOURCE, Spot, Update, WAS};
use crate::load::format::Text;
use crate::load::{Locale, Notes, is_note};

/// Starts the key of a translation whose text is gone.
const STALE: &str = "_stale:";
/// The key of the remark that heads a file.
const HEADING: &str = "_";

/// A translation or a remark of the old file.
struct Kept {
    value: Value,
    copies: Copies<Value>,
}

/// One text of the game.
struct Wanted<'a> {
    /// Absent for a text that advterm supplies.
    original: Option<&'a str>,
    translation: Option<Kept>,
}

/// By path, in the game's order.
type Texts<'a> = IndexMap<&'a str, Wanted<'a>>;
/// By key, in the file's order. A value is absent once it has been given to a text.
type OldFile = IndexMap<String, Option<Kept>>;

/// The note that holds the original that was translated at `path`, unless that is today's.
pub fn former_original<'a>(locale: &'a Locale, path: &str, current: &'a Text) -> Option<&'a Text> {
    let copies = Copies {
        source: locale.entries.get(format!("{SOURCE}{path}").as_str()),
        was: locale.entries.get(format!("{WAS}{path}").as_str()),
    };
    copies.former(&current)
}

/// Every text in the game's order, each under its original. A new one is left empty, and the
/// translation of one that is gone becomes `_stale:`.
pub fn update_locale(name: String, notes: &Notes, old: &Map<String, Value>) -> Update {
    let mut old = old_file(old);
    let mut texts = Texts::new();
    for note in &notes.texts {
        texts.entry(&note.path).or_insert(Wanted {
            original: note.inline.as_ref().map(Text::as_str),
            translation: None,
        });
    }
    keep_unchanged(&mut texts, &mut old);
    let moved = follow_moves(&mut texts, &mut old);
    keep_the_rest(&mut texts, &mut old);

    let mut new = NewFile::default();
    if let Some(heading) = take(&mut old, HEADING) {
        new.add_kept(HEADING.into(), heading);
    }
    for (path, wanted) in texts {
        new.add_text(path, wanted);
    }
    new.add_leftovers(old);
    Update {
        name,
        text: format!("{:#}\n", Value::Object(new.members)),
        moved,
        ..new.update
    }
}

fn old_file(members: &Map<String, Value>) -> OldFile {
    let mut old = OldFile::new();
    for (key, value) in members {
        if key.starts_with(SOURCE) || key.starts_with(WAS) || value == "" {
            continue;
        }
        let copies = Copies {
            source: members.get(&format!("{SOURCE}{key}")).cloned(),
            was: members.get(&format!("{WAS}{key}")).cloned(),
        };
        let value = value.clone();
        old.insert(key.clone(), Some(Kept { value, copies }));
    }
    old
}

fn take(old: &mut OldFile, key: &str) -> Option<Kept> {
    old.get_mut(key)?.take()
}

/// A file that has no copy of an original is taken at its word.
fn keep_unchanged(texts: &mut Texts, old: &mut OldFile) {
    for (&path, wanted) in texts {
        let Some(Some(kept)) = old.get(path) else {
            continue;
        };
        let source = kept.copies.source.as_ref().and_then(Value::as_str);
        if source.is_none() || source == wanted.original {
            wanted.translation = take(old, path);
        }
    }
}

/// Whether a path counts its way along a list, and so shifts when something is inserted.
fn is_by_index(path: &str) -> bool {
    path.contains('[')
}

/// Gives each text of a list the translation that the same words had at another index.
fn follow_moves(texts: &mut Texts, old: &mut OldFile) -> usize {
    let mut keys_by_source: FxHashMap<String, VecDeque<String>> = FxHashMap::default();
    for (key, kept) in old.iter() {
        if let Some(kept) = kept
            && let Some(Value::String(source)) = &kept.copies.source
            && is_by_index(key)
        {
            let keys = keys_by_source.entry(source.clone()).or_default();
            keys.push_back(key.clone());
        }
    }
    let mut moved = 0;
    for (&path, wanted) in texts {
        if wanted.translation.is_none()
            && is_by_index(path)
            && let Some(original) = wanted.original
            && let Some(keys) = keys_by_source.get_mut(original)
            && let Some(key) = keys.pop_front()
        {
            wanted.translation = take(old, &key);
            moved += 1;
        }
    }
    moved
}

/// A reworded text keeps its translation, and a stale one comes back if its path does.
fn keep_the_rest(texts: &mut Texts, old: &mut OldFile) {
    for (&path, wanted) in texts {
        if wanted.translation.is_none() {
            wanted.translation = take(old, path);
        }
        if wanted.translation.is_none() {
            wanted.translation = take(old, &format!("{STALE}{path}"));
        }
    }
}

#[derive(Default)]
struct NewFile {
    members: Map<String, Value>,
    update: Update,
}

impl NewFile {
    fn add_text(&mut self, path: &str, wanted: Wanted) {
        let spot = Spot {
            name: path.into(),
            origin: None,
        };
        let original = wanted.original.unwrap_or_default();
        let mut kept = match wanted.translation {
            Some(kept) => kept,
            None if original.is_empty() => return,
            None => {
                self.members
                    .insert(format!("{SOURCE}{path}"), original.into());
                self.members.insert(path.into(), "".into());
                self.update.untranslated.push(spot);
                return;
            }
        };
        if !original.is_empty() {
            let source = Value::from(original);
            kept.copies = Copies {
                was: kept.copies.former(&source),
                source: Some(source),
            };
            if kept.copies.was.is_some() {
                self.update.reworded.push(spot);
            }
        }
        self.add_kept(path.into(), kept);
    }

    fn add_kept(&mut self, key: String, kept: Kept) {
        if let Some(was) = kept.copies.was {
            self.members.insert(format!("{WAS}{key}"), was);
        }
        if let Some(source) = kept.copies.source {
            self.members.insert(format!("{SOURCE}{key}"), source);
        }
        self.members.insert(key, kept.value);
    }

    /// Remarks and stale translations keep their keys, so they go first.
    fn add_leftovers(&mut self, old: OldFile) {
        let mut retiring = IndexMap::new();
        for (key, kept) in old {
            let Some(kept) = kept else {
                continue;
            };
            if is_note(&key) {
                self.add_kept(key, kept);
            } else {
                retiring.insert(key, kept);
            }
        }
        self.update.retired = retiring.len();
        for (path, kept) in retiring {
            let mut key = format!("{STALE}{path}");
            while self.members.contains_key(&key) {
                key.insert(0, '_');
            }
            self.add_kept(key, kept);
        }
    }
}
