//! Runs the passes, and turns their problems into diagnostics.

use rustc_hash::FxHashSet;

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
    let entries = loaded.notes.game.lint.ignore.iter();
    let ignored: FxHashSet<&str> = entries.map(|entry| entry.as_str()).collect();
    problems.retain(|problem| !is_ignored(problem, &ignored));
    loaded.sources.locate(problems)
}

/// An entry of `lint.ignore` is a code, `code:<id>` or `code:<room>/<path>`.
fn is_ignored(problem: &Problem, entries: &FxHashSet<&str>) -> bool {
    let code = problem.code;
    let is_listed = |subject| entries.contains(format!("{code}:{subject}").as_str());
    entries.contains(code) || problem.subjects.iter().any(is_listed)
}
