//! The YAML block at the top of a Markdown book.

use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, ScanError};

use super::slices::Slices;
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
}

/// Reads the block between `---` lines, if the file begins with one.
pub fn read<'a>(file: &mut Slices<'a>) -> FrontMatter<'a> {
    let text = file.source.text.trim_start();
    let mut matter = FrontMatter {
        body: text,
        ..FrontMatter::default()
    };
    if let Some(rest) = text.strip_prefix("---")
        && let Some((yaml, body)) = rest.split_once("\n---")
    {
        matter.body = body;
        if let Err(error) = read_yaml(file, yaml, &mut matter) {
            report(file, yaml, &error);
        }
    }
    matter
}

/// It reads events, not a document, so that an alias is never expanded, however often it is used.
fn read_yaml(file: &mut Slices, yaml: &str, matter: &mut FrontMatter) -> Result<(), ScanError> {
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
            (Event::Scalar(key, ..), None) => pending_key = Some(key),
            (Event::Scalar(value, ..), Some(key)) => match parents.as_slice() {
                [_] if key == "title" => matter.title = Some(file.text_at(&value, yaml)),
                [_] if key == "lang" => matter.language = Some(file.text_at(&value, yaml)),
                [_, parent] if parent == "credits" => {
                    file.set(&mut matter.credits, &key, &file.string(&value, yaml));
                }
                _ => {}
            },
            _ => {}
        }
    }
}

fn report(file: &mut Slices, yaml: &str, error: &ScanError) {
    let lines_above = error.marker().line().saturating_sub(1);
    let line = yaml.lines().nth(lines_above).unwrap_or(yaml);
    let message = format!("the front matter is not valid YAML: {}", error.info());
    let fix = "put values that hold a colon in quotes, and indent with spaces";
    let problem = Problem::error("syntax", file.origin(line), message, fix);
    file.problems.push(problem);
}
