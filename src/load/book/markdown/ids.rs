//! Finds the heading that an author means, however they spell its id.

use percent_encoding::percent_decode_str;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::outline::{Outline, Part};
use crate::load::format::{FAILED, FIRST_PASSAGE};
use crate::load::problem::closest;

/// The ids of one kind of heading.
pub struct Ids<'l> {
    /// Those that differ only in letter case, spaces and punctuation are together.
    by_outline: FxHashMap<String, Vec<&'l str>>,
}

pub struct BookIds<'l> {
    pub passages: Ids<'l>,
    pub items: Ids<'l>,
    pub perks: Ids<'l>,
}

impl<'l> BookIds<'l> {
    pub fn of(outline: &Outline<'l>) -> BookIds<'l> {
        BookIds {
            passages: Ids::of(outline.passages.iter().chain(&outline.others)),
            items: Ids::of(&outline.items),
            perks: Ids::of(&outline.perks),
        }
    }
}

/// What an id shares with the link that an editor makes to its heading.
fn outline_of(id: &str) -> String {
    let letters: String = id.nfc().filter(|letter| letter.is_alphanumeric()).collect();
    if letters.is_empty() {
        id.to_owned()
    } else {
        letters.to_lowercase()
    }
}

impl<'l> Ids<'l> {
    fn of<'p>(parts: impl IntoIterator<Item = &'p Part<'l>>) -> Ids<'l>
    where
        'l: 'p,
    {
        let mut by_outline: FxHashMap<String, Vec<&str>> = FxHashMap::default();
        for part in parts {
            by_outline
                .entry(outline_of(part.id()))
                .or_default()
                .push(part.id());
        }
        for alike in by_outline.values_mut() {
            alike.sort_unstable();
            alike.dedup();
        }
        Ids { by_outline }
    }

    /// The id itself, or else the only one like it.
    pub fn find(&self, written: &str) -> Option<&'l str> {
        let alike = self.by_outline.get(&outline_of(written))?;
        match alike.binary_search(&written) {
            Ok(index) => Some(alike[index]),
            Err(_) => (alike.len() == 1).then(|| alike[0]),
        }
    }

    /// One that is not found is left for the compiler to report.
    pub fn spelling_of<'w>(&self, written: &'w str) -> &'w str
    where
        'l: 'w,
    {
        let written = written.trim();
        self.find(written).unwrap_or(written)
    }

    /// The heading that a link's address names.
    pub fn linked(&self, address: &str) -> Option<&'l str> {
        if address.contains("://") {
            return None;
        }
        let fragment = address.rsplit('#').next()?;
        self.find(&percent_decode_str(fragment).decode_utf8_lossy())
    }

    pub fn has_one_near(&self, written: &str) -> bool {
        closest(written, self.by_outline.values().flatten().copied()).is_some()
    }

    /// The id that the engine knows a passage by. It looks for `start` and `_fail` as spelt here.
    pub fn key_of(&self, id: &str) -> String {
        let stem_length = id.len().saturating_sub(FAILED.len());
        if let Some((stem, end)) = id.split_at_checked(stem_length)
            && end.eq_ignore_ascii_case(FAILED)
            && let Some(passed) = self.find(stem)
        {
            return [self.with_plain_start(passed), FAILED].concat();
        }
        self.with_plain_start(id).to_owned()
    }

    fn with_plain_start<'i>(&self, id: &'i str) -> &'i str {
        let is_first = self.find(FIRST_PASSAGE) == Some(id);
        if is_first { FIRST_PASSAGE } else { id }
    }
}
