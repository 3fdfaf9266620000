//! Slices of a Markdown file as values of the format. A slice's address gives its place.

use crate::game::Origin;
use crate::load::declare::{Declared, Object, Partial, read};
use crate::load::format::Text;
use crate::load::json::Document;
use crate::load::printable::printable;
use crate::load::problem::Problem;
use crate::load::source::Source;

/// Only ASCII space goes: French typography depends on its no-break spaces.
pub fn trim(text: &str) -> &str {
    text.trim_matches([' ', '\t'])
}

/// One file, and its problems. Every `slice` and `at` given to it must be a part of its text.
pub struct Slices<'a> {
    pub source: &'a Source,
    pub problems: &'a mut Vec<Problem>,
}

impl Slices<'_> {
    /// Where a slice begins.
    pub fn origin(&self, slice: &str) -> Origin {
        let text = &self.source.text;
        let offset = slice.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        Origin(self.source.start.0 + offset.min(text.len()) as u32)
    }

    /// A slice as it stands.
    pub fn text(&self, slice: &str) -> Text {
        self.text_at(slice, slice)
    }

    /// A text that was put together from what begins at `at`.
    pub fn text_at(&self, text: &str, at: &str) -> Text {
        Text::new(&printable(text), self.origin(at))
    }

    /// Reports something that was probably not meant.
    pub fn warn(&mut self, at: &str, message: String, fix: String) {
        let problem = Problem::warning("markdown", self.origin(at), message, fix);
        self.problems.push(problem);
    }

    /// A string, to be read with the checks of `story.json`.
    pub fn string<'t>(&self, text: &'t str, at: &str) -> Document<'t> {
        Document::of_string(text, self.origin(at))
    }

    /// The same for a whole number. Any other word stays a string, which is then reported.
    pub fn number<'t>(&self, slice: &'t str) -> Document<'t> {
        let digits = trim(slice);
        match digits.parse::<i32>() {
            Ok(_) => Document::of_number(digits, self.origin(slice)),
            Err(_) => self.string(slice, slice),
        }
    }

    /// Reads a word from a list, or a number.
    pub fn read<T: Declared>(&mut self, value: &Document) -> Option<T> {
        read(value.root(), self.problems)
    }

    /// Sets the key that the author names.
    pub fn set<T: Object>(&mut self, object: &mut Partial<T>, key: &str, value: &Document) {
        object.set(key, value.root(), self.problems);
    }
}
