//! The text of a game's files, and the way back from an [`Origin`] to a file, line and column.
//!
//! An origin is a byte offset into all the files laid end to end.

use std::borrow::Cow;

use super::diagnostic::{Diagnostic, Position};
use super::folding::folded;
use super::json::Document;
use super::problem::Problem;
use crate::game::{LineIndex, Origin};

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
    pub fn locate(&self, problems: Vec<Problem>) -> Vec<Diagnostic> {
        let mut problems = folded(problems);
        for problem in &mut problems {
            if let Some(place) = problem.related.and_then(|origin| self.place_of(origin)) {
                problem.message = format!("{} {place}", problem.message);
            }
        }
        let mut diagnostics = Vec::new();
        for group in problems.chunk_by(|a, b| self.index_of(a.origin) == self.index_of(b.origin)) {
            if let Some(index) = self.index_of(group[0].origin) {
                diagnostics.extend(self.0[index].locate(group));
            }
        }
        diagnostics
    }

    /// Where each line of each file begins.
    pub(super) fn lines(&self) -> LineIndex {
        let mut index = LineIndex::default();
        for source in &self.0 {
            index.add_file(&source.path, source.start, &source.text);
        }
        index
    }

    /// As `file:line:column`.
    pub fn place_of(&self, origin: Origin) -> Option<String> {
        let source = &self.0[self.index_of(origin)?];
        let (before, _) = source.split_at(origin);
        let line = before.matches('\n').count() + 1;
        let column = before.rsplit('\n').next()?.chars().count() + 1;
        Some(format!("{}:{line}:{column}", source.path))
    }

    fn index_of(&self, origin: Origin) -> Option<usize> {
        let begun = self.0.partition_point(|source| source.start <= origin);
        begun.checked_sub(1)
    }
}

impl Source {
    /// The place just after its last character.
    pub fn end(&self) -> Origin {
        Origin(self.start.0 + self.text.len() as u32)
    }

    fn split_at(&self, origin: Origin) -> (&str, &str) {
        let offset = (origin.0 - self.start.0) as usize;
        self.text.split_at(self.text.floor_char_boundary(offset))
    }

    /// `problems` are in this file, in order.
    fn locate(&self, problems: &[Problem]) -> Vec<Diagnostic> {
        let document = Document::parse(&self.text, self.start, &mut Vec::new());
        let mut diagnostics = Vec::new();
        let mut lines_above = 0;
        let mut counted = 0;
        for problem in problems {
            let (before, after) = self.split_at(problem.origin);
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
