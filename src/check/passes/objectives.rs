//! Objectives that are badly named, can never be known or done, or can come undone.

use crate::check::checker::Checker;
use crate::check::conditions::{conjuncts, lack};
use crate::check::usage::Usage;
use crate::game::{Cond, Objective};
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    for objective in &checker.game.objectives {
        check_objective(checker, objective);
    }
}

fn check_objective(checker: &mut Checker, objective: &Objective) {
    let name = checker.game.name(objective.id);
    let origin = objective.origin;
    if name.is_empty() || !name.chars().all(is_id_character) {
        let message = format!("`{name}` is not a usable id");
        let fix = "use letters, digits, `_`, `.` and `-`";
        checker.report(Problem::error("objective-id", origin, message, fix));
    }
    if let Some(lack) = lack(checker, &objective.done) {
        let message = format!("objective `{name}` needs {lack}, which nothing provides");
        let fix = "provide it, or change `done`";
        checker.report(Problem::error("objective-impossible", origin, message, fix).about(name));
    }
    if let Some(lack) = lack(checker, &objective.known) {
        let message = format!("objective `{name}` is hidden until {lack}, which nothing provides");
        let fix = "provide it, or change `known`";
        checker.report(Problem::warning("objective-hidden", origin, message, fix).about(name));
    }
    let mut parts = conjuncts(&objective.done).into_iter();
    if !objective.optional && parts.any(|part| can_be_undone(checker.usage, part)) {
        let message = format!("the `done` of objective `{name}` can stop holding");
        let fix = "test a flag that stays set";
        checker.report(Problem::warning("objective-undone", origin, message, fix).about(name));
    }
}

fn is_id_character(letter: char) -> bool {
    letter.is_alphanumeric() || "_.-".contains(letter)
}

/// Only a plain flag or item is judged: other tests are often meant to come and go.
fn can_be_undone(usage: &Usage, part: &Cond) -> bool {
    if let Cond::Flag(flag) = part {
        let writes = usage.writes.get(flag);
        return writes.is_some_and(|writes| writes.is_cleared_in_play);
    }
    matches!(part, Cond::Has(item) if usage.lost.contains(item))
}
