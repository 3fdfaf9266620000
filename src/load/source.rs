//! The text of a game's files, and the way back from an [`Origin`] to a file, line and column.
//!
//! An origin is a byte offset into all the files laid end to end.

use std::borrow::Cow;
use std::io::ErrorKind;

use super::decode::{Decoded, decode_text};
use super::{Diagnostic, Files, Json, Problem, json};
use crate::game::Origin;

const MOST_BYTES: u64 = 64 << 20;
/// A file that is wrong throughout would otherwise bury the first, useful reports.
const MOST_DIAGNOSTICS: usize = 500;

#[derive(Debug, Default)]
pub struct Sources(Vec<Source>);

#[derive(Debug)]
pub struct Source {
    pub path: String,
    pub start: u32,
    pub text: Cow<'static, str>,
}

impl Sources {
    fn add(&mut self, path: String, text: Cow<'static, str>) -> &Source {
        let start = self
            .0
            .last()
            .map_or(0, |last| last.start + last.text.len() as u32 + 1);
        self.0.push(Source { path, start, text });
        &self.0[self.0.len() - 1]
    }

    /// Gives each problem its file, line, column and excerpt, in the order of the files.
    pub fn locate(&self, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
        problems.sort_by(|a, b| (a.origin, &a.message).cmp(&(b.origin, &b.message)));
        problems.dedup_by(|a, b| a.origin == b.origin && a.message == b.message);
        if problems.len() > MOST_DIAGNOSTICS {
            problems.sort_by_key(|problem| problem.severity);
            problems.truncate(MOST_DIAGNOSTICS);
            problems.sort_by_key(|problem| problem.origin);
        }
        let file_of = |problem: &Problem| {
            self.0
                .partition_point(|source| source.start <= problem.origin.0)
        };
        let mut diagnostics = Vec::new();
        for group in problems.chunk_by(|a, b| file_of(a) == file_of(b)) {
            let Some(source) = file_of(&group[0])
                .checked_sub(1)
                .and_then(|index| self.0.get(index))
            else {
                continue;
            };
            let tree = json::parse(source, &mut Vec::new());
            let (mut line, mut counted) = (1, 0);
            for problem in group {
                let mut offset =
                    ((problem.origin.0 - source.start) as usize).min(source.text.len());
                while !source.text.is_char_boundary(offset) {
                    offset -= 1;
                }
                line += source.text[counted..offset]
                    .bytes()
                    .filter(|&byte| byte == b'\n')
                    .count();
                counted = offset;
                let path = tree
                    .as_ref()
                    .map(|tree| tree.path_to(problem.origin))
                    .unwrap_or_default();
                diagnostics.push(Diagnostic::new(problem, source, line, offset, path));
            }
        }
        diagnostics
    }
}

/// Reads a game's files within the size limit, and gathers what is wrong with them.
pub struct Reader<'a> {
    pub files: &'a Files,
    pub sources: Sources,
    pub problems: Vec<Problem>,
    bytes_left: u64,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files) -> Self {
        Reader {
            files,
            sources: Sources::default(),
            problems: Vec::new(),
            bytes_left: MOST_BYTES,
        }
    }

    /// `asked_at` is the place that names the file, if another file does.
    pub fn text(&mut self, name: &str, asked_at: Option<Origin>) -> Option<&Source> {
        let path = json::printable(&self.files.path(name).to_string_lossy()).into_owned();
        let read = self
            .files
            .read(name, self.bytes_left)
            .inspect(|bytes| self.bytes_left -= (bytes.len() as u64).min(self.bytes_left));
        let (readable, cause, fix) = match read.map(decode) {
            Ok(Ok(text)) => return Some(self.sources.add(path, text)),
            Ok(Err(readable)) => (
                readable,
                "this is not UTF-8 or UTF-16 text".into(),
                "save the file as UTF-8",
            ),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => (
                String::new(),
                "the game's files are over the limit of 64 MiB".into(),
                "make the game smaller",
            ),
            Err(error) => (
                String::new(),
                format!("cannot read `{name}`: {error}"),
                "put the file in the game's folder",
            ),
        };
        let at_end = readable.len() as u32;
        let origin = asked_at
            .filter(|_| at_end == 0)
            .unwrap_or_else(|| Origin(self.sources.add(path, readable.into()).start + at_end));
        self.problems
            .push(Problem::error("unreadable-file", origin, cause, fix));
        None
    }

    pub fn json(&mut self, name: &str) -> Option<Json> {
        self.text(name, None)?;
        json::parse(self.sources.0.last()?, &mut self.problems)
    }
}

/// Text with `\n` line ends; or, if it is not text, the part before the fault.
fn decode(bytes: Cow<'static, [u8]>) -> Result<Cow<'static, str>, String> {
    let decoded = match &bytes {
        Cow::Borrowed(built_in) => decode_text(built_in),
        Cow::Owned(read) => {
            let Decoded { text, fault } = decode_text(read);
            Decoded {
                text: text.into_owned().into(),
                fault,
            }
        }
    };
    if let Some(fault) = decoded.fault {
        return Err(decoded.text[..fault].to_owned());
    }
    if decoded.text.contains('\r') {
        return Ok(decoded
            .text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .into());
    }
    Ok(decoded.text)
}
