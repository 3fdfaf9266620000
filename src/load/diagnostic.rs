//! What is wrong with a game, where, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::path::Path;

#[cfg(feature = "terminal")]
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::printable::printable;
use super::problem::{Problem, Severity};
use crate::game::Origin;

/// An exported game is one long line, of which only this many characters on each side help.
const EXCERPT_REACH: usize = 60;
const LONGEST_MESSAGE: usize = 400;

/// A finding about a game's files. It displays as `file:line:column: severity: message`, then
/// its fix.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for this kind of finding, such as `unknown-room`.
    pub code: &'static str,
    /// The file, as reached from the path that was loaded.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The way to the value in a JSON file, such as `rooms[0].exits.hatch.to`.
    pub path: String,
    /// The cause.
    pub message: String,
    /// What to change.
    pub fix: String,
    /// How many findings it stands for: more than one, if it sums up many of a kind.
    #[serde(skip_serializing_if = "is_one")]
    pub count: usize,
    #[serde(skip)]
    excerpt: Excerpt,
}

/// The neighbourhood of a finding on its line.
#[derive(Clone, Debug)]
struct Excerpt {
    text: String,
    marked: Range<usize>,
}

/// Where a problem is.
#[derive(Default)]
pub(super) struct Position<'a> {
    pub file: &'a str,
    /// How many lines are above it.
    pub lines_above: usize,
    /// The file's text up to the problem.
    pub before: &'a str,
    /// The rest of the file.
    pub after: &'a str,
    pub path: String,
}

impl Diagnostic {
    pub(super) fn new(problem: &Problem, position: &Position) -> Diagnostic {
        let line_start = position.before.rsplit('\n').next().unwrap_or("");
        Diagnostic {
            severity: problem.severity,
            code: problem.code,
            file: position.file.into(),
            line: position.lines_above + 1,
            column: line_start.chars().count() + 1,
            path: brief(&position.path),
            message: brief(&problem.message),
            fix: brief(&problem.fix),
            count: problem.count,
            excerpt: Excerpt::between(line_start, position.after),
        }
    }

    fn label(&self) -> &'static str {
        match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Info => "info",
        }
    }

    fn place(&self) -> String {
        format!("{}:{}:{}", self.file, self.line, self.column)
    }

    /// The finding with its code and its fix, for editors and scripts.
    pub(crate) fn one_line(&self) -> String {
        let Diagnostic {
            code, message, fix, ..
        } = self;
        format!(
            "{}: {}: {message} [{code}] (fix: {fix})",
            self.place(),
            self.label()
        )
    }

    /// The finding over its line of source.
    #[cfg(feature = "terminal")]
    pub(crate) fn with_excerpt(&self, coloured: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Info => Level::INFO,
        };
        let Excerpt { text, marked } = &self.excerpt;
        let label = (!self.path.is_empty()).then_some(self.path.as_str());
        let snippet = Snippet::source(text)
            .path(&self.file)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(marked.clone()).label(label));
        let report = level
            .primary_title(&self.message)
            .id(self.code)
            .element(snippet)
            .element(Level::HELP.with_name("fix").message(&self.fix));
        let renderer = if coloured {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        // The renderer counts columns in the excerpt, which may begin far into its line.
        let column = text[..marked.start].chars().count() + 1;
        let miscounted = format!("{}:{}:{column}", self.file, self.line);
        renderer
            .render(&[report])
            .replacen(&miscounted, &self.place(), 1)
    }
}

impl Excerpt {
    fn between(before: &str, after: &str) -> Excerpt {
        let too_far = before.chars().count().saturating_sub(EXCERPT_REACH);
        let before: String = before.chars().skip(too_far).collect();
        let rest_of_line = after.chars().take_while(|&letter| letter != '\n');
        let after: String = rest_of_line.take(EXCERPT_REACH).collect();
        let before = printable(&before);
        let after = printable(&after);
        Excerpt {
            text: format!("{before}{after}"),
            marked: before.len()..before.len() + first_token_len(&after),
        }
    }
}

fn first_token_len(text: &str) -> usize {
    if let Some(quoted) = text.strip_prefix('"')
        && let Some(end) = quoted.find('"')
    {
        return end + "\"\"".len();
    }
    text.find([',', ' ', ':', ']', '}']).unwrap_or(text.len())
}

fn is_one(count: &usize) -> bool {
    *count == 1
}

fn brief(text: &str) -> String {
    let one_line = printable(text).replace('\n', " ");
    one_line.chars().take(LONGEST_MESSAGE).collect()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", self.place(), self.label(), self.message)?;
        if !self.path.is_empty() {
            write!(f, " (at {})", self.path)?;
        }
        write!(f, "\n  fix: {}", self.fix)
    }
}

/// Why a game did not load.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct LoadError {
    /// Every error, with the warnings found on the way.
    pub diagnostics: Vec<Diagnostic>,
}

impl LoadError {
    /// There is nothing to load at `path`.
    pub(super) fn no_game(path: &Path, cause: &str, fix: &str) -> LoadError {
        let file = path.to_string_lossy();
        let position = Position {
            file: &printable(&file),
            ..Position::default()
        };
        let problem = Problem::error("no-game", Origin::default(), cause, fix);
        LoadError {
            diagnostics: vec![Diagnostic::new(&problem, &position)],
        }
    }
}
