//! A carried `defaults.json` or `vocabulary.json`. Its type's own deserializer is its check, so it
//! means exactly what the built-in file would.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::{Path, Segment};

use crate::load::format::{Text, Written};
use crate::load::json::{Document, Json, Kind};
use crate::load::problem::Problem;

/// Each costs another reading of the file.
const MOST_MISTAKES: usize = 20;
/// In characters. A default text is copied for each verb that uses it.
const LONGEST_TEXT: usize = 300;

/// A key of an object, and what it holds.
pub struct DataEntry {
    pub key: Text,
    pub content: Content,
}

impl DataEntry {
    /// The entry with this key.
    pub fn find<'a>(entries: &'a [DataEntry], key: &str) -> Option<&'a DataEntry> {
        entries.iter().find(|entry| entry.key.as_str() == key)
    }
}

/// What a key holds.
pub enum Content {
    Group(Vec<DataEntry>),
    /// Anything but an object: one thing to translate.
    Leaf(Value),
}

/// Whether a key of a translator's file is a remark.
pub fn is_note(key: &str) -> bool {
    key.starts_with(['_', '$'])
}

/// Whether a value, or an element of a list, still waits for its translation.
pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str() == Some("")
}

/// Absent once a mistake has been reported.
pub(super) fn parse(
    text: &Written<String>,
    problems: &mut Vec<Problem>,
) -> Option<Written<Vec<DataEntry>>> {
    let document = Document::parse(text, text.origin, problems)?;
    let root = document.root();
    let origin = root.origin();
    if root.kind() != Kind::Object {
        let fix = "write a JSON object: `{ ... }`";
        problems.push(Problem::error(
            "wrong-type",
            origin,
            "expected an object",
            fix,
        ));
        return None;
    }
    let value = entries_of(root, problems);
    Some(Written { value, origin })
}

fn entries_of(object: Json, problems: &mut Vec<Problem>) -> Vec<DataEntry> {
    let mut entries = Vec::new();
    for member in object.members() {
        if !is_note(member.key) {
            check_length(member.value, problems);
        }
        let content = match member.value.kind() {
            Kind::Object => Content::Group(entries_of(member.value, problems)),
            _ => Content::Leaf(member.value.to_serde()),
        };
        let key = Text::new(member.key, member.origin);
        entries.push(DataEntry { key, content });
    }
    entries
}

fn check_length(value: Json, problems: &mut Vec<Problem>) {
    for element in value.elements() {
        check_length(element, problems);
    }
    if value
        .str()
        .is_some_and(|text| text.chars().count() > LONGEST_TEXT)
    {
        let message = format!("this text is over the limit of {LONGEST_TEXT} characters");
        let origin = value.origin();
        problems.push(Problem::error(
            "language-too-large",
            origin,
            message,
            "shorten it",
        ));
    }
}

/// What has been translated, without each entry that is reported. Absent if that leaves nothing.
pub(super) fn typed<T: DeserializeOwned>(
    file: &Written<Vec<DataEntry>>,
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let mut members = translated(file);
    for _ in 0..MOST_MISTAKES {
        if members.is_empty() {
            return None;
        }
        let error = match serde_path_to_error::deserialize(&members) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let keys = keys_to(error.path(), file);
        let origin = keys.last().map_or(file.origin, |key| key.origin);
        let message = format!("this entry is not used: {}", error.inner());
        let fix = "write it as in advterm's own `lang/en`, or remove it";
        problems.push(Problem::fault("language-entry", origin, message, fix));
        remove(&mut members, &keys);
    }
    None
}

/// Without notes and blanks. An empty list stays: it says that the language has no such words.
fn translated(entries: &[DataEntry]) -> Map<String, Value> {
    let mut members = Map::new();
    for entry in entries {
        if !is_note(&entry.key)
            && let Some(value) = translated_part(&entry.content)
        {
            members.insert(entry.key.to_string(), value);
        }
    }
    members
}

fn translated_part(content: &Content) -> Option<Value> {
    match content {
        Content::Group(entries) => {
            let members = translated(entries);
            (!members.is_empty()).then_some(Value::Object(members))
        }
        Content::Leaf(Value::Array(list)) if !list.is_empty() => {
            let mut list = list.clone();
            list.retain(|element| !is_blank(element));
            (!list.is_empty()).then_some(Value::Array(list))
        }
        Content::Leaf(value) => (!is_blank(value)).then(|| value.clone()),
    }
}

/// The keys on the way to a mistake, as far as the entry that holds it.
fn keys_to<'a>(path: &Path, mut entries: &'a [DataEntry]) -> Vec<&'a Text> {
    let mut keys = Vec::new();
    for segment in path {
        let (Segment::Map { key: name } | Segment::Enum { variant: name }) = segment else {
            break;
        };
        let Some(entry) = DataEntry::find(entries, name) else {
            break;
        };
        keys.push(&entry.key);
        match &entry.content {
            Content::Group(inner) => entries = inner,
            Content::Leaf(_) => break,
        }
    }
    keys
}

/// With no keys, it is the whole object that is wrong.
fn remove(members: &mut Map<String, Value>, keys: &[&Text]) {
    match keys {
        [] => members.clear(),
        [key] => {
            members.shift_remove(key.as_str());
        }
        [key, rest @ ..] => {
            if let Some(Value::Object(inner)) = members.get_mut(key.as_str()) {
                remove(inner, rest);
            }
        }
    }
}
