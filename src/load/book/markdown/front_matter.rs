//! The YAML block at the top of a Markdown book.

use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, ScanError};

use super::file::BookFile;
use crate::load::declare::Partial;
use crate::load::format::{BookCredits, Text};
use crate::load::problem::Problem;

/// What the block says, and the rest of the file.
#[derive(Default)]
pub struct FrontMatter<'a> {
    pub title: Option<Text>,
    pub language: Option<Text>,
    pub credits: Partial<BookCredits>,
    pub body: &'a str,
    /// The credits have lost their indentation, so they are the keys that follow.
    has_bare_credits: bool,
}

/// Reads the block between `---` lines, if the file begins with one.
pub fn read<'a>(file: &mut BookFile<'a>) -> FrontMatter<'a> {
    let text = file.source.text.trim_start();
    let mut matter = FrontMatter {
        body: text,
        ..FrontMatter::default()
    };
    if let Some(rest) = after_opening(text)
        && let Some((yaml, closing)) = rest.split_once("\n---")
    {
        matter.body = closing.trim_start_matches('-');
        file.move_to(yaml);
        if let Err(error) = read_yaml(file, yaml, &mut matter) {
            report(file, yaml, &error);
        }
    }
    matter
}

/// A formatter that knows nothing of front matter rewrites its first line as `***`.
fn after_opening(text: &str) -> Option<&str> {
    let begins_with_key = |rest: &&str| {
        let first_word = rest.split_whitespace().next();
        first_word.is_some_and(|word| word.ends_with(':'))
    };
    text.strip_prefix("---")
        .or(text.strip_prefix("***").filter(begins_with_key))
}

impl FrontMatter<'_> {
    fn set(&mut self, file: &mut BookFile, parent: &str, key: &str, value: &str) {
        match (parent, key) {
            _ if value.is_empty() => self.has_bare_credits |= key == "credits",
            ("", "title") => self.title = Some(file.text(value)),
            ("", "lang" | "language") => {
                self.language = Some(file.text_at(&tidy_code(value), value))
            }
            ("credits", _) => file.set(&mut self.credits, key, value),
            ("", _) if self.has_bare_credits => file.set(&mut self.credits, key, value),
            _ => {}
        }
    }
}

/// `EN-GB` as `en-GB`.
fn tidy_code(code: &str) -> String {
    let (language, region) = code.split_at(code.find(['-', '_']).unwrap_or(code.len()));
    language.to_ascii_lowercase() + region
}

/// It reads events, not a document, so that an alias is never expanded, however often it is used.
fn read_yaml(file: &mut BookFile, yaml: &str, matter: &mut FrontMatter) -> Result<(), ScanError> {
    let mut events = Parser::new_from_str(yaml);
    // The key of each collection that is open. The outermost has an empty one.
    let mut parents: Vec<String> = Vec::new();
    let mut pending_key = None;
    loop {
        let (event, _) = events.next_token()?;
        match (event, pending_key.take()) {
            (Event::StreamEnd, _) => return Ok(()),
            (Event::MappingStart(..) | Event::SequenceStart(..), key) => {
                parents.push(key.unwrap_or_default());
            }
            (Event::MappingEnd | Event::SequenceEnd, _) => {
                parents.pop();
            }
            (Event::Scalar(key, ..), None) => pending_key = Some(key.to_lowercase()),
            (Event::Scalar(value, ..), Some(key)) => match parents.as_slice() {
                [_] => matter.set(file, "", &key, &value),
                [_, parent] => matter.set(file, parent, &key, &value),
                _ => {}
            },
            _ => {}
        }
    }
}

fn report(file: &mut BookFile, yaml: &str, error: &ScanError) {
    let lines_above = error.marker().line().saturating_sub(1);
    let line = yaml.lines().nth(lines_above).unwrap_or(yaml);
    let message = format!("the front matter is not valid YAML: {}", error.info());
    let fix = "put values that hold a colon in quotes, and indent with spaces";
    file.move_to(line);
    let problem = Problem::error("syntax", file.here(), message, fix);
    file.problems.push(problem);
}
