//! What is wrong with a game, where, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::printable;
use super::source::Source;
use crate::game::Origin;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The game does not load, or fails its check.
    Error,
    /// Probably a mistake.
    Warning,
    /// Worth a look.
    Info,
}

/// A finding that has not been given its line and column yet.
#[derive(Clone, Debug)]
pub struct Problem {
    pub severity: Severity,
    /// The game can be played in spite of it, but `check` counts it as an error.
    pub fails_check: bool,
    pub code: &'static str,
    pub origin: Origin,
    pub message: String,
    pub fix: String,
    /// What `lint.ignore` may name after the code.
    pub subjects: Vec<String>,
}

impl Problem {
    pub fn error(
        code: &'static str,
        origin: Origin,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Problem {
        Problem {
            severity: Severity::Error,
            fails_check: true,
            code,
            origin,
            message: message.into(),
            fix: fix.into(),
            subjects: Vec::new(),
        }
    }

    pub fn fault(
        code: &'static str,
        origin: Origin,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Problem {
        Problem {
            severity: Severity::Warning,
            ..Problem::error(code, origin, message, fix)
        }
    }

    pub fn warning(
        code: &'static str,
        origin: Origin,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Problem {
        Problem {
            fails_check: false,
            ..Problem::fault(code, origin, message, fix)
        }
    }

    pub fn info(
        code: &'static str,
        origin: Origin,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Problem {
        Problem {
            severity: Severity::Info,
            ..Problem::warning(code, origin, message, fix)
        }
    }

    pub fn about(mut self, subject: &str) -> Problem {
        self.subjects.push(subject.into());
        self
    }
}

/// The known word nearest to a misspelt one, if any is near.
pub fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MOST_COMPARED: usize = 5_000;
    let wrong = Some(wrong.to_lowercase()).filter(|wrong| wrong.len() <= 80)?;
    let allowed = (wrong.chars().count() / 3).max(1);
    let comparable = known
        .into_iter()
        .filter(|word| word.len().abs_diff(wrong.len()) <= 2 * allowed)
        .take(MOST_COMPARED);
    let distances =
        comparable.map(|word| (strsim::osa_distance(&wrong, &word.to_lowercase()), word));
    distances
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|found| found.0)
        .map(|found| found.1)
}

/// A finding about a game's files. It displays as `file:line:column: severity: message`, then its fix.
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
    #[serde(skip)]
    excerpt: (String, Range<usize>),
}

impl Diagnostic {
    pub(super) fn new(
        problem: &Problem,
        source: &Source,
        line: usize,
        offset: usize,
        path: String,
    ) -> Diagnostic {
        // An exported game is one long line, of which only the neighbourhood helps.
        const AROUND: usize = 60;
        let before = source.text[..offset].rsplit('\n').next().unwrap_or("");
        let column = before.chars().count() + 1;
        let shown_before: String = before
            .chars()
            .skip(column.saturating_sub(AROUND + 1))
            .collect();
        let after: String = source.text[offset..]
            .chars()
            .take_while(|&letter| letter != '\n')
            .take(AROUND)
            .collect();
        let (before, after) = (printable(&shown_before), printable(&after));
        let quoted = after
            .strip_prefix('"')
            .and_then(|rest| rest.find('"'))
            .map(|end| end + 2);
        let token = quoted
            .or(after.find([',', ' ', ':', ']', '}']))
            .unwrap_or(after.len());
        let brief = |text: &str| {
            printable(text)
                .replace('\n', " ")
                .chars()
                .take(400)
                .collect()
        };
        Diagnostic {
            severity: problem.severity,
            code: problem.code,
            file: source.path.clone(),
            line,
            column,
            path: brief(&path),
            message: brief(&problem.message),
            fix: brief(&problem.fix),
            excerpt: (
                format!("{before}{after}"),
                before.len()..before.len() + token,
            ),
        }
    }

    pub(super) fn of_file(path: &Path, message: String, fix: &str) -> Diagnostic {
        let source = Source {
            path: printable(&path.to_string_lossy()).into_owned(),
            start: 0,
            text: "".into(),
        };
        Diagnostic::new(
            &Problem::error("no-game", Origin(0), message, fix),
            &source,
            1,
            0,
            String::new(),
        )
    }

    fn label(&self) -> &'static str {
        ["error", "warning", "info"][self.severity as usize]
    }

    pub(crate) fn one_line(&self) -> String {
        let Diagnostic {
            file,
            line,
            column,
            code,
            message,
            fix,
            ..
        } = self;
        format!(
            "{file}:{line}:{column}: {}: {message} [{code}] (fix: {fix})",
            self.label()
        )
    }

    /// The finding over its line of source.
    pub(crate) fn with_excerpt(&self, coloured: bool) -> String {
        let level = [Level::ERROR, Level::WARNING, Level::INFO][self.severity as usize].clone();
        let (text, span) = &self.excerpt;
        let mark = AnnotationKind::Primary
            .span(span.clone())
            .label(Some(self.path.as_str()).filter(|path| !path.is_empty()));
        let report = [(level.primary_title(&self.message).id(self.code))
            .element(
                Snippet::source(text)
                    .path(&self.file)
                    .line_start(self.line)
                    .annotation(mark),
            )
            .element(Level::HELP.with_name("fix").message(&self.fix))];
        // The renderer counts columns in the excerpt, which may begin far into its line.
        let counted = format!(
            "{}:{}:{}",
            self.file,
            self.line,
            text[..span.start].chars().count() + 1
        );
        let rendered = if coloured {
            Renderer::styled()
        } else {
            Renderer::plain()
        }
        .render(&report);
        rendered.replacen(
            &counted,
            &format!("{}:{}:{}", self.file, self.line, self.column),
            1,
        )
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Diagnostic {
            file,
            line,
            column,
            message,
            fix,
            path,
            ..
        } = self;
        write!(f, "{file}:{line}:{column}: {}: {message}", self.label())?;
        if !path.is_empty() {
            write!(f, " (at {path})")?;
        }
        write!(f, "\n  fix: {fix}")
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
        LoadError {
            diagnostics: vec![Diagnostic::of_file(path, cause.into(), fix)],
        }
    }
}
