//! A carried `defaults.json` or `vocabulary.json`, in the shape of the English one.

use serde_json::{Map, Value};

use super::update::{Copies, SOURCE, Spot, Update, WAS, is_mere_copy};
use crate::load::{Content, DataEntry, is_blank, is_note};

/// Each language makes up its own keys in this object, so the English ones are only examples.
const EXAMPLES: &str = "classes";
const INDENT: &str = "  ";

type Members = Map<String, Value>;

/// Every entry under its English original. The keys that only the translator has are kept.
/// `extra_lists` are those that English has no use for, and start empty.
pub(super) fn update_data(english: &str, extra_lists: &[&str], old: &[DataEntry]) -> Update {
    let english = serde_json::from_str(english).unwrap_or_default();
    let mut update = Update::default();
    let mut members = merged(&english, old, "", &mut update);
    for &key in extra_lists {
        members.entry(key).or_insert(Value::Array(Vec::new()));
    }
    update.text = written_object(&members, "") + "\n";
    update
}

/// One object. `path` leads to it, and ends in a dot unless it is the whole file.
fn merged(english: &Members, old: &[DataEntry], path: &str, update: &mut Update) -> Members {
    let mut members = Members::new();
    for (key, original) in english {
        if is_note(key) {
            continue;
        }
        let entry = DataEntry::find(old, key);
        let name = format!("{path}{key}");
        if let Value::Object(originals) = original
            && let Some(inner) = group_of(entry)
        {
            let mut unreported = Update::default();
            let tally = if name == EXAMPLES {
                &mut unreported
            } else {
                &mut *update
            };
            let group = merged(originals, inner, &format!("{name}."), tally);
            members.insert(key.clone(), group.into());
        } else {
            let origin = entry.map(|entry| entry.key.origin);
            members.append(&mut leaf(key, original, old, Spot { name, origin }, update));
        }
    }
    for entry in old {
        let copied = entry
            .key
            .strip_prefix(SOURCE)
            .or(entry.key.strip_prefix(WAS));
        if !english.contains_key(copied.unwrap_or(&entry.key)) {
            members.insert(entry.key.to_string(), value_of(&entry.content));
        }
    }
    members
}

/// Absent if the translator has written something other than an object.
fn group_of(entry: Option<&DataEntry>) -> Option<&[DataEntry]> {
    match entry.map(|entry| &entry.content) {
        None => Some(&[]),
        Some(Content::Group(entries)) => Some(entries),
        Some(Content::Leaf(_)) => None,
    }
}

/// One translation, after the copies of its original.
fn leaf(
    key: &str,
    original: &Value,
    old: &[DataEntry],
    spot: Spot,
    update: &mut Update,
) -> Members {
    let source_key = format!("{SOURCE}{key}");
    let was_key = format!("{WAS}{key}");
    let copies = Copies {
        source: value_at(old, &source_key),
        was: value_at(old, &was_key),
    };
    let translation = value_at(old, key).unwrap_or_else(|| blank_for(original));
    let mut members = Members::new();
    if has_gap(&translation) || is_mere_copy(&words_of(&translation), &words_of(original)) {
        update.untranslated.push(spot);
    } else if let Some(was) = copies.former(original) {
        members.insert(was_key, was);
        update.reworded.push(spot);
    }
    members.insert(source_key, original.clone());
    members.insert(key.into(), translation);
    members
}

fn value_at(entries: &[DataEntry], key: &str) -> Option<Value> {
    Some(value_of(&DataEntry::find(entries, key)?.content))
}

fn value_of(content: &Content) -> Value {
    match content {
        Content::Leaf(value) => value.clone(),
        Content::Group(entries) => entries
            .iter()
            .map(|entry| (entry.key.as_str(), value_of(&entry.content)))
            .collect(),
    }
}

fn blank_for(original: &Value) -> Value {
    match original {
        Value::String(_) => "".into(),
        Value::Array(list) if list.is_empty() => original.clone(),
        Value::Array(_) => [""].into(),
        _ => Value::Null,
    }
}

fn has_gap(translation: &Value) -> bool {
    match translation {
        Value::Array(list) => list.iter().any(is_blank),
        _ => is_blank(translation),
    }
}

/// The strings of a value, with spaces between them.
fn words_of(value: &Value) -> String {
    match value {
        Value::Array(list) => list.iter().map(words_of).collect::<Vec<_>>().join(" "),
        _ => value.as_str().unwrap_or_default().into(),
    }
}

/// A list stays on one line, so that it is read just below its original.
fn written_object(members: &Members, indent: &str) -> String {
    let inner = format!("{indent}{INDENT}");
    let mut lines = Vec::new();
    for (key, value) in members {
        let text = match value {
            Value::Object(members) if !members.is_empty() => written_object(members, &inner),
            Value::Array(list) => {
                let elements: Vec<String> = list.iter().map(Value::to_string).collect();
                format!("[{}]", elements.join(", "))
            }
            _ => value.to_string(),
        };
        lines.push(format!("{inner}{}: {text}", Value::from(key.as_str())));
    }
    format!("{{\n{}\n{indent}}}", lines.join(",\n"))
}
