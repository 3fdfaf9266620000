//! A carried `messages.ftl`, parsed an entry at a time and checked against what advterm says.

use fluent_bundle::FluentResource;
use fluent_syntax::parser::ParserError;
use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::{Entries, MessageEntry};
use super::inspection::{Definitions, Inspection, MOST_PARTS};
use crate::game::Origin;
use crate::i18n::Signature;
use crate::load::declare::declared::is_flooded;
use crate::load::json::duplicate_key;
use crate::load::problem::{Problem, correct_or_remove};

/// Each suggestion compares an id with all of advterm's.
const MOST_UNKNOWN_IDS: usize = 100;

/// The messages that can be said.
#[derive(Default)]
pub(super) struct Compiled {
    pub resources: Vec<FluentResource>,
    pub sound_ids: FxHashSet<&'static str>,
    /// Findings that only `check` reports.
    pub remarks: Vec<Problem>,
}

/// Reports each entry that cannot be used.
pub(super) fn compile(file: &Entries, problems: &mut Vec<Problem>) -> Compiled {
    let mut compiled = Compiled::default();
    let mut origins = FxHashMap::default();
    for entry in &file.entries {
        if is_flooded(problems) {
            return Compiled::default();
        }
        if !entry.is_blank() {
            match parse(entry) {
                Ok(resource) => compiled.resources.push(resource),
                Err(problem) => {
                    problems.push(problem);
                    continue;
                }
            }
        }
        let earlier = origins.insert(entry.id(), entry.origin);
        if earlier.is_some() {
            problems.push(duplicate_key(entry.id(), entry.origin));
        }
    }
    compiled.inspect(&origins, file, problems);
    compiled
}

impl Compiled {
    fn inspect(
        &mut self,
        origins: &FxHashMap<&str, Origin>,
        file: &Entries,
        problems: &mut Vec<Problem>,
    ) {
        let definitions = Definitions::of(&self.resources);
        for entry in &file.entries {
            if let Some(name) = entry.id().strip_prefix('-')
                && definitions.has_message(name)
            {
                problems.push(shared_name(name, entry.origin));
            }
        }
        let mut wanted_ids = FxHashSet::default();
        for signature in Signature::all() {
            wanted_ids.insert(signature.id);
            let Some(&origin) = origins.get(signature.id) else {
                continue;
            };
            if !definitions.has_message(signature.id) {
                continue;
            }
            let mut inspection = Inspection::new(&definitions, signature, origin);
            match inspection.run() {
                Ok(()) => {
                    self.sound_ids.insert(signature.id);
                    self.remarks.append(&mut inspection.unused_variables());
                }
                Err(problem) => problems.push(problem.about(signature.id)),
            }
            wanted_ids.extend(inspection.messages_quoted);
        }
        let is_unknown = |entry: &&MessageEntry| {
            !entry.id().starts_with('-') && !wanted_ids.contains(entry.id())
        };
        for entry in file
            .entries
            .iter()
            .filter(is_unknown)
            .take(MOST_UNKNOWN_IDS)
        {
            self.remarks.push(unknown_id(entry));
        }
    }
}

/// A bundle keeps terms and messages in one table, so one would silently replace the other.
fn shared_name(name: &str, origin: Origin) -> Problem {
    let message = format!("the term `-{name}` has the name of the message `{name}`");
    Problem::error("duplicate-key", origin, message, "rename the term")
}

fn unknown_id(entry: &MessageEntry) -> Problem {
    let id = entry.id();
    let message = format!("advterm has no message `{id}`");
    let fix = correct_or_remove(id, Signature::all().map(|signature| signature.id));
    Problem::warning("message-unknown", entry.origin, message, fix).about(id)
}

fn parse(entry: &MessageEntry) -> Result<FluentResource, Problem> {
    let text = &entry.text;
    // The parser calls itself for each of these, with no limit of its own.
    if text.matches(['{', '(']).count() > MOST_PARTS {
        let message = format!("this entry opens more than the limit of {MOST_PARTS} brackets");
        return Err(Problem::error(
            "too-deep",
            entry.origin,
            message,
            "simplify it",
        ));
    }
    if let Some(offset) = broken_escape(text) {
        let message = "not valid Fluent: this escape has too few hexadecimal digits";
        let fix = "write the character itself";
        return Err(Problem::error("syntax", place(entry, offset), message, fix));
    }
    match FluentResource::try_new(text.clone()) {
        Ok(resource) => Ok(resource),
        Err((_, errors)) => Err(syntax_error(entry, &errors[0])),
    }
}

/// Where a `\u` or `\U` is cut short by a letter outside ASCII, which makes the parser panic.
fn broken_escape(text: &str) -> Option<usize> {
    for (opening, digits) in [("\\u", 4), ("\\U", 6)] {
        for (offset, _) in text.match_indices(opening) {
            let mut following = text[offset + opening.len()..].chars().take(digits);
            let stop = following.find(|letter| !letter.is_ascii_hexdigit());
            if stop.is_some_and(|letter| !letter.is_ascii()) {
                return Some(offset);
            }
        }
    }
    None
}

fn syntax_error(entry: &MessageEntry, error: &ParserError) -> Problem {
    let message = format!("not valid Fluent: {}", error.kind);
    let fix = "write `id = text`, indent any further lines, and close each `{`";
    Problem::error("syntax", place(entry, error.pos.start), message, fix)
}

/// The parser may point just past the end.
fn place(entry: &MessageEntry, offset: usize) -> Origin {
    Origin(entry.origin.0 + offset.min(entry.text.len()) as u32)
}
