//! Words of a Markdown file as values of the format, each with its place.

use crate::game::Origin;
use crate::load::declare::{Declared, Object, Partial, read};
use crate::load::format::Text;
use crate::load::json::Document;
use crate::load::printable::printable;
use crate::load::problem::Problem;
use crate::load::source::Source;

/// How far past the start of the current line a word is looked for, in bytes.
const FARTHEST_WORD: usize = 2048;
/// What word processors put for a minus.
const MINUS_SIGNS: [char; 2] = ['−', '–'];

/// Only ASCII space goes: French typography depends on its no-break spaces.
pub fn trim(text: &str) -> &str {
    text.trim_matches([' ', '\t'])
}

/// One file, its problems, and the lines of it that are being read.
pub struct BookFile<'a> {
    pub source: &'a Source,
    pub problems: &'a mut Vec<Problem>,
    start: usize,
    end: usize,
}

impl<'a> BookFile<'a> {
    pub fn new(source: &'a Source, problems: &'a mut Vec<Problem>) -> Self {
        BookFile {
            source,
            problems,
            start: 0,
            end: 0,
        }
    }

    /// `written` is a slice of the file.
    pub fn move_to(&mut self, written: &str) {
        self.start = self.offset_of(written.trim_start());
        self.extend_to(written);
    }

    /// Takes in a later slice of the file.
    pub fn extend_to(&mut self, written: &str) {
        let end = self.offset_of(written) + written.len();
        let farthest = self
            .source
            .text
            .floor_char_boundary(self.start + FARTHEST_WORD);
        self.end = end.clamp(self.start, farthest);
    }

    fn offset_of(&self, written: &str) -> usize {
        let text = &self.source.text;
        let offset = written.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        offset.min(text.len())
    }

    /// Where the current lines begin.
    pub fn here(&self) -> Origin {
        Origin(self.source.start.0 + self.start as u32)
    }

    /// Where the current lines last have these words. Escapes may hide them: then it is `here`.
    fn origin(&self, words: &str) -> Origin {
        let lines = &self.source.text[self.start..self.end];
        let is_whole = |offset: &usize| {
            !lines[..*offset].ends_with(char::is_alphanumeric)
                && !lines[offset + words.len()..].starts_with(char::is_alphanumeric)
        };
        let mut offsets = lines.rmatch_indices(words).map(|(offset, _)| offset);
        let offset = offsets.find(is_whole).filter(|_| !words.is_empty());
        Origin(self.here().0 + offset.unwrap_or(0) as u32)
    }

    /// Words of the current lines, as they stand.
    pub fn text(&self, words: &str) -> Text {
        self.text_at(words, words)
    }

    /// A text that was made from the words `at`.
    pub fn text_at(&self, text: &str, at: &str) -> Text {
        Text::new(&printable(text), self.origin(at))
    }

    /// Reports something that was probably not meant.
    pub fn warn(&mut self, at: &str, message: impl Into<String>, fix: impl Into<String>) {
        let problem = Problem::warning("markdown", self.origin(at), message, fix);
        self.problems.push(problem);
    }

    /// Reads a word from a list, in any letter case.
    pub fn word<T: Declared>(&mut self, word: &str) -> Option<T> {
        let lowered = word.trim().to_lowercase();
        let value = Document::of_string(&lowered, self.origin(word));
        read(value.root(), self.problems)
    }

    /// Reads a whole number, or reports that it is none.
    pub fn number(&mut self, written: &str) -> Option<f64> {
        let written = written.trim();
        let digits = written
            .replace(MINUS_SIGNS, "-")
            .replace(char::is_whitespace, "");
        let number = digits.parse::<i32>().ok();
        if number.is_none() {
            let message = format!("`{written}` is not a whole number");
            let fix = "write one such as `8` or `-1`";
            let origin = self.origin(written);
            self.problems
                .push(Problem::error("wrong-type", origin, message, fix));
        }
        number.map(f64::from)
    }

    /// Reads true or false, or reports that it is neither.
    pub fn truth(&mut self, written: &str) -> bool {
        match written.trim().to_lowercase().as_str() {
            "" | "true" | "yes" => true,
            "false" | "no" => false,
            _ => {
                let message = format!("`{written}` is neither true nor false");
                self.warn(written, message, "write `true` or `false`");
                false
            }
        }
    }

    /// Sets the key that the author names, in any letter case, with the checks of `story.json`.
    pub fn set<T: Object>(&mut self, object: &mut Partial<T>, key: &str, value: &str) {
        let value = Document::of_string(value, self.origin(value));
        object.set(T::KEYS.spelling_of(key), value.root(), self.problems);
    }
}
