//! The text of a game's files, and the way back from an [`Origin`] to a file, line and column.
//!
//! An origin is a byte offset into all the files laid end to end.

use std::borrow::Cow;

use super::diagnostic::{Diagnostic, Position};
use super::json::Document;
use super::problem::Problem;
use crate::game::Origin;

/// A file that is wrong throughout would otherwise bury the first, useful reports.
const MOST_DIAGNOSTICS: usize = 500;

/// Every file that has been read, in order.
#[derive(Debug, Default)]
pub struct Sources(Vec<Source>);

/// One file.
#[derive(Debug)]
pub struct Source {
    pub path: String,
    pub start: Origin,
    pub text: Cow<'static, str>,
}

impl Sources {
    pub(super) fn add(&mut self, path: String, text: Cow<'static, str>) -> &Source {
        // The end of a file is a place too, so the next begins one further on.
        let start = Origin(self.0.last().map_or(0, |last| last.end().0 + 1));
        self.0.push(Source { path, start, text });
        &self.0[self.0.len() - 1]
    }

    pub(super) fn last(&self) -> Option<&Source> {
        self.0.last()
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
        let mut diagnostics = Vec::new();
        for group in problems.chunk_by(|a, b| self.index_of(a) == self.index_of(b)) {
            if let Some(index) = self.index_of(&group[0]) {
                diagnostics.extend(self.0[index].locate(group));
            }
        }
        diagnostics
    }

    fn index_of(&self, problem: &Problem) -> Option<usize> {
        let begun = self
            .0
            .partition_point(|source| source.start <= problem.origin);
        begun.checked_sub(1)
    }
}

impl Source {
    /// The place just after its last character.
    pub fn end(&self) -> Origin {
        Origin(self.start.0 + self.text.len() as u32)
    }

    /// `problems` are in this file, in order.
    fn locate(&self, problems: &[Problem]) -> Vec<Diagnostic> {
        let document = Document::parse(&self.text, self.start, &mut Vec::new());
        let mut diagnostics = Vec::new();
        let mut lines_above = 0;
        let mut counted = 0;
        for problem in problems {
            let offset = (problem.origin.0 - self.start.0) as usize;
            let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
            lines_above += before[counted..].matches('\n').count();
            counted = before.len();
            let path = match &document {
                Some(document) => document.root().path_to(problem.origin),
                None => String::new(),
            };
            let position = Position {
                file: &self.path,
                lines_above,
                before,
                after,
                path,
            };
            diagnostics.push(Diagnostic::new(problem, &position));
        }
        diagnostics
    }
}
