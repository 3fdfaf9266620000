//! A carried `defaults.json` or `vocabulary.json`, as it was written.

use serde_json::Value;

use crate::load::format::{Text, Written};
use crate::load::json::{Document, Json, Kind, is_note};
use crate::load::problem::Problem;

/// In characters. A default text is copied for each verb that uses it.
const LONGEST_TEXT: usize = 500;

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

/// Whether a value, or an element of a list, still waits for its translation.
pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str() == Some("")
}

/// Absent once a mistake has been reported.
pub(super) fn parse(text: &Written<String>, problems: &mut Vec<Problem>) -> Option<Vec<DataEntry>> {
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
    Some(entries_of(root, problems))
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
