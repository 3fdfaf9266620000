//! Text switches that are malformed, or whose cases are not the values of their flag.

use indexmap::IndexSet;

use super::texts::is_verb_key;
use crate::check::checker::Checker;
use crate::check::writes::Writes;
use crate::game::{Origin, Switch, counter_of, fill_braces, is_remix_flag};
use crate::load::Problem;

/// The case that stands for every other value.
const ANY_VALUE: &str = "*";

pub fn check(checker: &mut Checker) {
    let notes = checker.notes;
    for note in &notes.texts {
        if let Some(text) = &note.inline {
            check_text(checker, text, &note.path, text.origin);
        }
        for locale in &notes.locales {
            if let Some(text) = locale.entries.get(note.path.as_str()) {
                check_text(checker, text, &note.path, text.origin);
            }
        }
    }
}

fn check_text(checker: &mut Checker, text: &str, path: &str, origin: Origin) {
    fill_braces(text, |inside| {
        if let Some(name) = counter_of(inside)
            && let Some(problem) = unusable(checker, name, path, origin)
        {
            checker.report(problem.about(name));
        }
        let name = Switch::flag_of(inside)?;
        let problems = match Switch::parse(inside) {
            Some(switch) => switch_problems(checker, &switch, path, origin),
            None => vec![malformed(name, origin)],
        };
        for problem in problems {
            checker.report(problem.about(name));
        }
        None
    });
}

fn malformed(name: &str, origin: Origin) -> Problem {
    let message = format!("the switch on `{name}` is malformed");
    let fix = "write `{flag?value=text|*=text}`, each value once";
    Problem::error("switch-malformed", origin, message, fix)
}

/// What keeps a flag from being shown in a text.
fn unusable(checker: &Checker, name: &str, path: &str, origin: Origin) -> Option<Problem> {
    if path.starts_with("ui/") || is_verb_key(path) {
        let message = "switches are not filled in here";
        let fix = "write plain text";
        return Some(Problem::error("switch-misplaced", origin, message, fix));
    }
    if writes_of(checker, name).is_some() || is_remix_flag(name) {
        return None;
    }
    let message = format!("flag `{name}` is never set");
    let fix = "set it, or correct the name";
    Some(Problem::error(
        "switch-flag-never-set",
        origin,
        message,
        fix,
    ))
}

fn writes_of<'c>(checker: &'c Checker, name: &str) -> Option<&'c Writes> {
    let flag = checker.game.flag_id(name)?;
    checker.usage.writes.get(&flag)
}

fn switch_problems(checker: &Checker, switch: &Switch, path: &str, origin: Origin) -> Vec<Problem> {
    let name = switch.flag;
    if let Some(problem) = unusable(checker, name, path, origin) {
        return vec![problem];
    }
    let Some(writes) = writes_of(checker, name) else {
        return Vec::new();
    };
    if writes.is_counter {
        if switch.cases.iter().any(|case| case.value == ANY_VALUE) {
            return Vec::new();
        }
        let message = format!("`{name}` is a counter, and this switch has no `*=`");
        let fix = "add `|*=…`";
        return vec![Problem::warning("switch-counter", origin, message, fix)];
    }
    mismatches(switch, &writes.printed, origin)
}

/// The first value that has no case, and the first case that has no value.
fn mismatches(switch: &Switch, values: &IndexSet<String>, origin: Origin) -> Vec<Problem> {
    let name = switch.flag;
    let mut problems = Vec::new();
    let cases: IndexSet<&str> = switch.cases.iter().map(|case| case.value).collect();
    if !cases.contains(ANY_VALUE)
        && let Some(value) = values.iter().find(|value| !cases.contains(value.as_str()))
    {
        let message = format!("this switch has no text for `{name}` = `{value}`");
        let fix = "add that case, or `*=`";
        problems.push(Problem::error("switch-value-missing", origin, message, fix));
    }
    let unused = cases
        .into_iter()
        .find(|&case| case != ANY_VALUE && !values.contains(case));
    if let Some(value) = unused {
        let message = format!("`{name}` is never set to `{value}`");
        let fix = "correct the value, or write `*=`";
        problems.push(Problem::error("switch-value-unused", origin, message, fix));
    }
    problems
}
