//! Reads a game's files within the size limit, and gathers what is wrong with them.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::declare::{Declared, read};
use super::decode::{Decoded, decode_text};
use super::files::{Files, Finder, has_extension};
use super::json::Document;
use super::pictures::Gallery;
use super::printable::printable;
use super::problem::Problem;
use super::source::{Source, Sources};
use crate::game::Origin;

const MOST_BYTES: u64 = 64 << 20;
/// A value or a line takes hundreds of bytes once it is read, however few it was written in.
const MOST_PIECES: usize = 4_000_000;

/// The files that have been read so far, and their problems.
pub struct Reader<'a> {
    pub files: &'a Files,
    pub finder: Finder<'a>,
    pub gallery: Gallery<'a>,
    pub sources: Sources,
    pub problems: Vec<Problem>,
    /// The frames of text art, by the names of their files.
    pub art: FxHashMap<Vec<Box<str>>, Arc<[Vec<String>]>>,
    bytes_left: u64,
    pieces_left: usize,
}

/// Why a file gave no text.
struct Unreadable {
    /// What comes before the fault.
    readable: String,
    cause: String,
    fix: &'static str,
}

impl<'a> Reader<'a> {
    /// Nothing is read yet.
    pub fn new(files: &'a Files) -> Self {
        Reader {
            files,
            finder: Finder::new(files),
            gallery: Gallery::new(files),
            sources: Sources::default(),
            problems: Vec::new(),
            art: FxHashMap::default(),
            bytes_left: MOST_BYTES,
            pieces_left: MOST_PIECES,
        }
    }

    /// A file's text. `asked_at` is the place that names the file, if another file does.
    pub fn text(&mut self, name: &str, asked_at: Option<Origin>) -> Option<&Source> {
        let stored = self.finder.find(name);
        let name = stored.as_deref().unwrap_or(name);
        let path = printable(&self.files.path(name).to_string_lossy()).into_owned();
        let Unreadable {
            readable,
            cause,
            fix,
        } = match self.decoded(name) {
            Ok(text) => return Some(self.sources.add(path, text)),
            Err(unreadable) => unreadable,
        };
        let origin = match asked_at {
            Some(origin) if readable.is_empty() => origin,
            _ => self.sources.add(path, readable.into()).end(),
        };
        self.problems
            .push(Problem::error("unreadable-file", origin, cause, fix));
        None
    }

    /// A JSON file, checked against its declaration. Absent if it cannot be parsed.
    pub fn json<T: Declared>(&mut self, name: &str) -> Option<T> {
        self.text(name, None)?;
        let source = self.sources.last()?;
        let document = Document::parse(&source.text, source.start, &mut self.problems)?;
        read(document.root(), &mut self.problems)
    }

    /// The text with `\n` line ends.
    fn decoded(&mut self, name: &str) -> Result<Cow<'static, str>, Unreadable> {
        let bytes = self.files.read(name, self.bytes_left);
        let bytes = bytes.map_err(|error| Unreadable::of_error(name, &error))?;
        self.bytes_left = self.bytes_left.saturating_sub(bytes.len() as u64);
        let mut text = match bytes {
            Cow::Borrowed(built_in) => whole_text(built_in)?,
            Cow::Owned(read) => whole_text(&read)?.into_owned().into(),
        };
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        let left = self.pieces_left.checked_sub(pieces_in(&text, name));
        self.pieces_left = left.ok_or_else(Unreadable::too_dense)?;
        Ok(text)
    }
}

/// About how many values a JSON file has, or how many lines another has.
fn pieces_in(text: &str, name: &str) -> usize {
    let is_json = !has_extension(name, ".md") && !has_extension(name, ".txt");
    let [first, second, third] = if is_json { *b",{[" } else { [b'\n'; 3] };
    // With no branch, the loop can be vectorised.
    let marks = text
        .bytes()
        .map(|byte| (byte == first) | (byte == second) | (byte == third));
    marks.map(u32::from).sum::<u32>() as usize
}

fn whole_text(bytes: &[u8]) -> Result<Cow<'_, str>, Unreadable> {
    let Decoded { text, fault } = decode_text(bytes);
    match fault {
        None => Ok(text),
        Some(fault) => Err(Unreadable {
            readable: text[..fault].to_owned(),
            cause: "this is not UTF-8 or UTF-16 text".into(),
            fix: "save the file as UTF-8",
        }),
    }
}

impl Unreadable {
    fn too_dense() -> Unreadable {
        Unreadable {
            readable: String::new(),
            cause: "the game's files are over the limit of 4 million values and lines".into(),
            fix: "make the game smaller",
        }
    }

    fn of_error(name: &str, error: &io::Error) -> Unreadable {
        if error.kind() == ErrorKind::FileTooLarge {
            return Unreadable {
                readable: String::new(),
                cause: "the game's files are over the limit of 64 MiB".into(),
                fix: "make the game smaller",
            };
        }
        let fix = match error.kind() {
            ErrorKind::InvalidData | ErrorKind::InvalidInput => "pack the game again",
            _ => "put the file in the game's folder",
        };
        Unreadable {
            readable: String::new(),
            cause: format!("cannot read `{name}`: {error}"),
            fix,
        }
    }
}

/// The members of one of a game's JSON files, unchecked, for a tool that writes it again. There
/// are none if it is missing or cannot be parsed.
pub fn read_json(files: &Files, name: &str) -> serde_json::Map<String, serde_json::Value> {
    let mut reader = Reader::new(files);
    let Some(source) = reader.text(name, None) else {
        return serde_json::Map::new();
    };
    let Some(document) = Document::parse(&source.text, source.start, &mut Vec::new()) else {
        return serde_json::Map::new();
    };
    let members = document.root().members();
    members
        .map(|member| (member.key.to_owned(), member.value.to_serde()))
        .collect()
}
