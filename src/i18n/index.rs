//! The files of `lang/`, built into the program, and what `languages.json` says of languages.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::tags::{Tag, is_same_tag};

pub(super) static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/lang");

pub(super) static INDEX: LazyLock<Index> = LazyLock::new(|| parsed(file("languages.json")));

/// `languages.json`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Index {
    pub always_understood: Vec<String>,
    names: BTreeMap<String, String>,
}

pub(super) fn file(path: &str) -> &'static str {
    let text = FOLDER.get_file(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_default()
}

/// The tests parse every file, so a released program never meets a bad one.
pub(super) fn parsed<T: DeserializeOwned + Default>(json: &str) -> T {
    serde_json::from_str(json).unwrap_or_default()
}

/// A language's name for itself, or else its code. A script or region that has no name of its own
/// follows in brackets, so that a menu tells `de-AT` from `de-CH`.
pub fn language_name(code: &str) -> String {
    if let Some(name) = listed_name(code) {
        return name.into();
    }
    let Some(name) = listed_name(&Tag::parse(code).language) else {
        return code.into();
    };
    match code.split_once(['-', '_', '@']) {
        Some((_, variety)) => format!("{name} ({variety})"),
        None => name.into(),
    }
}

fn listed_name(code: &str) -> Option<&'static str> {
    if let Some(name) = INDEX.names.get(code) {
        return Some(name);
    }
    let mut names = INDEX.names.iter();
    let (_, name) = names.find(|(listed, _)| is_same_tag(listed, code))?;
    Some(name)
}
