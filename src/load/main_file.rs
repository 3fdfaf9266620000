//! Reads a game's main file, whose content says what kind of game it is.

use super::declare::read;
use super::files::has_extension;
use super::format::{self, Books, Written};
use super::json::{Document, Json};
use super::reader::Reader;

/// JSON begins with its object, or with a comment.
const JSON_STARTS: [&str; 3] = ["{", "//", "/*"];

/// What a main file holds.
pub enum MainFile {
    Adventure(Box<format::Game>),
    JsonBook(Written<Books>),
    /// It is the last source that the reader has.
    MarkdownBook,
    /// Why has been reported.
    Unreadable,
}

impl MainFile {
    /// Reports what is wrong with it.
    pub fn read(reader: &mut Reader) -> MainFile {
        MainFile::parse(reader).unwrap_or(MainFile::Unreadable)
    }

    fn parse(reader: &mut Reader) -> Option<MainFile> {
        let name = reader.files.main();
        reader.text(name, None)?;
        let source = reader.sources.last()?;
        if is_markdown(&source.text, name) {
            return Some(MainFile::MarkdownBook);
        }
        let problems = &mut reader.problems;
        let document = Document::parse(&source.text, source.start, problems)?;
        let root = document.root();
        if is_book(root, name) {
            return read(root, problems).map(MainFile::JsonBook);
        }
        Some(MainFile::Adventure(Box::new(read(root, problems)?)))
    }
}

fn is_markdown(text: &str, name: &str) -> bool {
    let text = text.trim_start();
    if JSON_STARTS.iter().any(|start| text.starts_with(start)) {
        return false;
    }
    // What is neither gets the advice that suits its name.
    let has_passage = text.lines().any(|line| line.starts_with("## "));
    has_passage || !has_extension(name, ".json")
}

fn is_book(root: Json, name: &str) -> bool {
    if root.has("rooms") || root.has("start") {
        return false;
    }
    let has_passages = root.has("nodes") || root.members().any(|copy| copy.value.has("nodes"));
    has_passages || name.to_lowercase().starts_with("story")
}
