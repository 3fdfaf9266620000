//! Tools for authors: the validator's passes, the solver and translation files. Knows nothing of terminals.

mod passes;
pub mod translation;
mod usage;

use crate::load::{Diagnostic, Loaded, Problem, Severity};
pub(crate) use usage::Usage;

/// What every pass reads, and where it reports.
struct Checker<'a> {
    game: &'a crate::game::Game,
    notes: &'a crate::load::Notes,
    usage: Usage<'a>,
    /// Whether the full screen itself uses a key.
    is_reserved_key: fn(char) -> bool,
    problems: std::cell::RefCell<Vec<Problem>>,
}

impl Checker<'_> {
    fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}

/// Everything that can be found without playing.
pub fn check(loaded: &Loaded, is_reserved_key: fn(char) -> bool) -> Vec<Diagnostic> {
    let Loaded { game, notes, .. } = loaded;
    let checker = Checker {
        game,
        notes,
        usage: Usage::of(game),
        is_reserved_key,
        problems: Default::default(),
    };
    passes::ALL.iter().for_each(|pass| pass(&checker));
    let found = loaded
        .problems
        .iter()
        .chain(&notes.problems)
        .cloned()
        .chain(checker.problems.into_inner());
    locate(
        loaded,
        found.map(|problem| Problem {
            severity: if problem.fails_check {
                Severity::Error
            } else {
                problem.severity
            },
            ..problem
        }),
    )
}

/// Leaves out what the game's `lint.ignore` names: a code, `code:<id>` or `code:<room>/<path>`.
pub fn locate(loaded: &Loaded, problems: impl IntoIterator<Item = Problem>) -> Vec<Diagnostic> {
    let is_ignored = |problem: &Problem| {
        loaded.notes.game["lint"]["ignore"]
            .list()
            .iter()
            .any(|entry| match entry.text().split_once(':') {
                Some((code, subject)) => {
                    code == problem.code && problem.subjects.iter().any(|own| own == subject)
                }
                None => entry.text() == problem.code,
            })
    };
    loaded.sources.locate(
        problems
            .into_iter()
            .filter(|problem| !is_ignored(problem))
            .collect(),
    )
}
