//! What the three kinds of translator's file have in common.

use crate::game::Origin;

/// Starts the key of a note that quotes the original.
pub(super) const SOURCE: &str = "_source:";
/// Starts the key of a note that quotes the original as it was when it was translated.
pub(super) const WAS: &str = "_was:";

/// A shorter text, such as "Menu", may well be the same in two languages.
const FEWEST_TELLING_WORDS: usize = 3;

/// A file brought up to date.
#[derive(Default)]
pub struct Update {
    /// From the game's folder.
    pub name: String,
    pub text: String,
    pub untranslated: Vec<Spot>,
    /// The translations whose originals have changed since.
    pub reworded: Vec<Spot>,
    /// How many translations have just become stale.
    pub retired: usize,
    /// How many have followed their originals to another place in a list.
    pub moved: usize,
}

/// One entry of a file.
pub struct Spot {
    pub name: String,
    /// In the file as it was, if that had the entry and its place is known.
    pub origin: Option<Origin>,
}

/// The copies of the original that stand beside one translation.
#[derive(Default)]
pub(super) struct Copies<T> {
    /// As it was when the file was last updated.
    pub source: Option<T>,
    /// As it was when it was translated, if that is earlier.
    pub was: Option<T>,
}

impl<T: PartialEq> Copies<T> {
    /// The original that was translated, unless that is today's.
    pub fn former(self, current: &T) -> Option<T> {
        let translated = self.was.or(self.source)?;
        (translated != *current).then_some(translated)
    }
}

/// Whether a translation is only a copy of an original that is too long for that to be right.
pub(super) fn is_mere_copy(translation: &str, original: &str) -> bool {
    let pieces = original.split_whitespace();
    let words = pieces.filter(|piece| piece.starts_with(char::is_alphabetic));
    translation == original && words.count() >= FEWEST_TELLING_WORDS
}
