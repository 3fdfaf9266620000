//! Texts that are empty or too long, and text switches.

use crate::check::Checker;
use crate::game::{Command, Id, Origin, Switch, fill_braces};
use crate::load::Problem;

const LONGEST_LINE: usize = 140;

/// An article or a list of aliases, which a language may do without.
pub(super) fn is_wording(path: &str) -> bool {
    path.ends_with("article") || path.ends_with("aliases")
}

/// In characters, with each switch at its longest case.
fn longest_length(text: &str) -> usize {
    let longest_case = |inside: &str| {
        Switch::parse(inside)?
            .cases
            .iter()
            .map(|case| case.text.to_string())
            .max_by_key(String::len)
    };
    fill_braces(text, longest_case).chars().count()
}

pub fn check(checker: &Checker) {
    let notes = checker.notes;
    for note in &notes.texts {
        let Some((text, origin)) = &note.inline else {
            continue;
        };
        let path = note.path.as_str();
        let is_prose =
            checker.game.is_gamebook || path.starts_with("nodes.") || path.ends_with("description");
        let is_decoration = ["credits", "ui/", "ending/"]
            .iter()
            .any(|prefix| path.starts_with(prefix))
            || is_wording(path);
        if text.trim().is_empty() && !is_decoration && !path.ends_with("/key") {
            checker.report(Problem::error(
                "empty-text",
                *origin,
                "this text is empty",
                "write it, or remove it",
            ));
        }
        if longest_length(text) > LONGEST_LINE && !is_prose && !is_decoration {
            checker.report(Problem::warning(
                "text-too-long",
                *origin,
                format!("this line is over {LONGEST_LINE} characters"),
                "split it in two",
            ));
        }
        let translations = notes
            .locales
            .iter()
            .filter_map(|locale| locale.entries.get(path))
            .map(|(text, origin)| (&**text, *origin));
        for (text, origin) in [(text.as_str(), *origin)].into_iter().chain(translations) {
            fill_braces(text, |inside| {
                switch(checker, inside, path, origin);
                None
            });
        }
    }
    for (list, step) in checker
        .game
        .steps()
        .filter(|_| notes.game["schemaVersion"].number() == Some(3.0) && notes.locales.len() > 1)
    {
        if let Command::Say { text, .. } | Command::Toast(text) = step.command
            && notes.texts[text.index()]
                .path
                .trim_end_matches(".say")
                .trim_end_matches(".toast")
                .ends_with(']')
        {
            let problem = Problem::warning(
                "line-without-id",
                step.origin,
                "this line has no id, so moving it would misplace its translations",
                "write it as `say`, with an `id`",
            );
            checker.report(checker.game.about_list(problem, list));
        }
    }
}

fn switch(checker: &Checker, inside: &str, path: &str, origin: Origin) {
    let game = checker.game;
    let Some(name) = Switch::flag_of(inside) else {
        return;
    };
    let error = |code, message: String, fix: &str| {
        checker.report(Problem::error(code, origin, message, fix).about(name))
    };
    let Some(switch) = Switch::parse(inside) else {
        return error(
            "switch-malformed",
            format!("the switch on `{name}` is malformed"),
            "write `{flag?value=text|*=text}`, each value once",
        );
    };
    if path.starts_with("ui/") || path.ends_with("/key") {
        return error(
            "switch-misplaced",
            "switches are not filled in here".into(),
            "write plain text",
        );
    }
    let Some(writes) = game
        .flag_id(name)
        .and_then(|flag| checker.usage.writes.get(&flag))
    else {
        return if !name.starts_with("remix.") {
            error(
                "switch-flag-never-set",
                format!("flag `{name}` is never set"),
                "set it, or correct the name",
            )
        };
    };
    let has_case = |value: &str| switch.cases.iter().any(|case| case.value == value);
    if writes.iter().any(|write| write.value.is_none()) {
        if !has_case("*") {
            checker.report(
                Problem::warning(
                    "switch-counter",
                    origin,
                    format!("`{name}` is a counter, and this switch has no `*=`"),
                    "add `|*=…`",
                )
                .about(name),
            );
        }
        return;
    }
    let values: Vec<String> = writes
        .iter()
        .filter_map(|write| write.value?.printed(&game.names))
        .collect();
    if let Some(value) = values
        .iter()
        .find(|value| !has_case(value) && !has_case("*"))
    {
        error(
            "switch-value-missing",
            format!("this switch has no text for `{name}` = `{value}`"),
            "add that case, or `*=`",
        );
    }
    if let Some(value) = switch
        .cases
        .iter()
        .find(|case| case.value != "*" && !values.iter().any(|value| value == case.value))
        .map(|case| case.value)
    {
        error(
            "switch-value-unused",
            format!("`{name}` is never set to `{value}`"),
            "correct the value, or write `*=`",
        );
    }
}
