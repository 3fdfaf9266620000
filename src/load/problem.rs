//! What is wrong with a game, before it is given a line and a column.

use serde::Serialize;

use crate::game::Origin;

/// A longer word is not a slip of the hand.
const LONGEST_MISSPELLING: usize = 80;
const MOST_COMPARED: usize = 5_000;
const LETTERS_PER_SLIP: usize = 3;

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
    /// Another place, which the message ends by naming.
    pub related: Option<Origin>,
    /// How many findings of its kind it stands for.
    pub count: usize,
}

impl Problem {
    /// The game does not load.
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
            related: None,
            count: 1,
        }
    }

    /// The game plays, with a warning, but fails its check.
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

    /// Probably a mistake.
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

    /// Worth a look.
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

    /// Ends the message with another place.
    pub fn pointing_at(self, related: Origin) -> Problem {
        Problem {
            related: Some(related),
            ..self
        }
    }

    /// Adds something that `lint.ignore` may name.
    pub fn about(mut self, subject: &str) -> Problem {
        self.subjects.push(subject.into());
        self
    }
}

/// The known word nearest to a misspelt one, if any is near.
pub fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = wrong.to_lowercase();
    if wrong.len() > LONGEST_MISSPELLING {
        return None;
    }
    let allowed = (wrong.chars().count() / LETTERS_PER_SLIP).max(1);
    let comparable = known
        .into_iter()
        .filter(|word| word.len().abs_diff(wrong.len()) <= 2 * allowed);
    let mut nearest = None;
    let mut to_beat = allowed + 1;
    for word in comparable.take(MOST_COMPARED) {
        let distance = strsim::osa_distance(&wrong, &word.to_lowercase());
        if distance < to_beat {
            nearest = Some(word);
            to_beat = distance;
        }
    }
    nearest
}

/// The fix for a word that means nothing: the nearest one that does, or else removing it.
pub(super) fn correct_or_remove<'a>(
    wrong: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    match closest(wrong, known) {
        Some(meant) => format!("write `{meant}`"),
        None => "remove it".into(),
    }
}
