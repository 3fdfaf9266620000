//! Runs the passes, and turns their problems into diagnostics.

use super::checker::Checker;
use super::passes;
use super::usage::Usage;
use crate::load::{Diagnostic, Loaded, Problem, Severity};

/// Everything that can be found without playing.
pub fn check(loaded: &Loaded, is_reserved_key: fn(char) -> bool) -> Vec<Diagnostic> {
    let mut checker = Checker {
        game: &loaded.game,
        notes: &loaded.notes,
        usage: &Usage::of(&loaded.game),
        is_reserved_key,
        problems: loaded.problems.clone(),
    };
    checker.problems.extend_from_slice(&loaded.notes.problems);
    for pass in passes::ALL {
        pass(&mut checker);
    }
    for problem in &mut checker.problems {
        if problem.fails_check {
            problem.severity = Severity::Error;
        }
    }
    locate(loaded, checker.problems)
}

/// Gives each problem its place in the files, and leaves out those that `lint.ignore` names.
pub fn locate(loaded: &Loaded, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
    let ignored = &loaded.notes.game.lint.ignore;
    problems.retain(|problem| !ignored.iter().any(|entry| names(entry, problem)));
    loaded.sources.locate(problems)
}

/// An entry of `lint.ignore` is a code, `code:<id>` or `code:<room>/<path>`.
fn names(entry: &str, problem: &Problem) -> bool {
    match entry.split_once(':') {
        Some((code, subject)) => {
            code == problem.code && problem.subjects.iter().any(|own| own == subject)
        }
        None => entry == problem.code,
    }
}
