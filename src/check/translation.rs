//! Writes or updates a translation file without losing work.

use serde_json::{Map, Value};

use crate::load::{Json, Notes};

pub struct Update {
    pub file: Map<String, Value>,
    pub untranslated: usize,
    pub retired: usize,
}

/// Every text in the game's order. A new one is left empty under a `_source:` note; one that is gone becomes `_stale:`.
pub fn update(notes: &Notes, old: &Json) -> Update {
    let mut old: Map<String, Value> = old
        .members()
        .iter()
        .map(|member| (member.key.to_string(), member.value.to_serde()))
        .collect();
    old.retain(|key, _| !key.starts_with("_source:"));
    let mut update = Update {
        file: old.shift_remove_entry("_").into_iter().collect(),
        untranslated: 0,
        retired: 0,
    };
    let is_written = |text: &Value| text.as_str() != Some("");
    for note in notes.texts.iter() {
        let (path, source) = (
            &note.path,
            note.inline
                .as_ref()
                .map(|inline| inline.0.as_str())
                .filter(|text| !text.is_empty()),
        );
        let kept = old
            .shift_remove(path)
            .filter(is_written)
            .or_else(|| old.shift_remove(&format!("_stale:{path}")));
        match (kept, source) {
            (Some(text), _) => _ = update.file.insert(path.clone(), text),
            (None, Some(source)) if !update.file.contains_key(path) => {
                update.file.extend([
                    (format!("_source:{path}"), source.into()),
                    (path.clone(), "".into()),
                ]);
                update.untranslated += 1;
            }
            _ => {}
        }
    }
    for (key, text) in old.clone().into_iter().filter(|(_, text)| is_written(text)) {
        let is_note = key.starts_with(['_', '$']);
        update.retired += usize::from(!is_note);
        let names = std::iter::successors(Some(format!("_stale:{key}")), |name| {
            Some(format!("_{name}"))
        });
        let free = names
            .into_iter()
            .find(|name| !old.contains_key(name) && !update.file.contains_key(name))
            .filter(|_| !is_note);
        update.file.insert(free.unwrap_or(key), text);
    }
    update
}
