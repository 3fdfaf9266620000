//! Texts that are empty, too long, or hard to keep translated.

use crate::check::checker::Checker;
use crate::game::{Command, Id, Origin, Switch, fill_braces};
use crate::load::Problem;

const LONGEST_LINE: usize = 140;

/// Whether a path is that of an article or a list of aliases, which a language may do without.
pub(super) fn is_wording(path: &str) -> bool {
    ends_in_key(path, "article") || ends_in_key(path, "aliases")
}

/// The path of a look text ends in an id of the author's, which may be spelt like a key.
fn ends_in_key(path: &str, key: &str) -> bool {
    path.rsplit(['.', '/']).next() == Some(key) && !path.contains("/look.")
}

/// Whether a path is that of the letter that picks a verb.
pub(super) fn is_verb_key(path: &str) -> bool {
    path.ends_with("/key")
}

pub fn check(checker: &mut Checker) {
    let notes = checker.notes;
    for note in &notes.texts {
        if let Some(text) = &note.inline
            && !is_decoration(&note.path)
        {
            length(checker, text, &note.path, text.origin);
        }
    }
    let is_translated = notes.locales.len() > 1;
    if is_translated && notes.game.wants_stable_ids() {
        lines_without_ids(checker);
    }
}

fn is_decoration(path: &str) -> bool {
    let prefixes = ["credits", "ui/", "ending/"];
    prefixes.iter().any(|prefix| path.starts_with(prefix)) || is_wording(path)
}

fn length(checker: &mut Checker, text: &str, path: &str, origin: Origin) {
    if text.trim().is_empty() && !is_verb_key(path) {
        let fix = "write it, or remove it";
        let problem = Problem::error("empty-text", origin, "this text is empty", fix);
        checker.report(problem);
    }
    let is_prose =
        checker.game.is_gamebook || path.starts_with("nodes.") || ends_in_key(path, "description");
    if !is_prose && fill_braces(text, longest_case).chars().count() > LONGEST_LINE {
        let message = format!("this line is over {LONGEST_LINE} characters");
        let fix = "split it in two";
        checker.report(Problem::warning("text-too-long", origin, message, fix));
    }
}

fn longest_case(inside_braces: &str) -> Option<String> {
    let switch = Switch::parse(inside_braces)?;
    let texts = switch.cases.iter().map(|case| case.text);
    texts.max_by_key(|text| text.len()).map(String::from)
}

fn lines_without_ids(checker: &mut Checker) {
    for (list, step) in checker.game.steps() {
        let (Command::Say { text, .. } | Command::Toast(text)) = step.command else {
            continue;
        };
        let path = &checker.notes.texts[text.index()].path;
        let line = path.trim_end_matches(".say").trim_end_matches(".toast");
        // With no id, a line goes by its index in a list.
        if line.ends_with(']') {
            let message = "this line has no id, so moving it would misplace its translations";
            let fix = "write it as `say`, with an `id`";
            let problem = Problem::warning("line-without-id", step.origin, message, fix);
            checker.report_on_list(problem, list);
        }
    }
}
