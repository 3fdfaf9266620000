//! The translations of a game's own texts.

use rustc_hash::FxHashMap;

use crate::game::Origin;
use crate::load::format::{Map, Quiet, Text, Written};

/// One language's translations.
pub struct Locale {
    pub code: String,
    /// Where its file of `locales/` begins. Absent for inline texts, and for a whole book.
    pub file: Option<Origin>,
    /// By path. The origin of each is that of its key.
    pub entries: FxHashMap<Box<str>, Text>,
}

impl Locale {
    /// A language with no translations.
    pub fn empty(code: &str) -> Locale {
        Locale {
            code: code.into(),
            file: None,
            entries: FxHashMap::default(),
        }
    }

    /// The strings of a file of `locales/`.
    pub(super) fn of_file(code: &str, file: Written<Map<Quiet<Box<str>>>>) -> Locale {
        let mut locale = Locale::empty(code);
        locale.file = Some(file.origin);
        locale.entries.reserve(file.len());
        for entry in file.value.0 {
            if let Some(value) = entry.value.0 {
                let origin = entry.key.origin;
                locale
                    .entries
                    .insert(entry.key.value, Text { value, origin });
            }
        }
        locale
    }

    /// The translation at a path, unless it is missing or empty.
    pub fn get(&self, path: &str) -> Option<&str> {
        let text = self.entries.get(path)?.as_str();
        (!text.is_empty()).then_some(text)
    }
}
