//! Whether each translation is complete and current.

use rustc_hash::FxHashSet;

use super::texts::is_wording;
use crate::check::Checker;
use crate::game::{Switch, fill_braces};
use crate::load::Problem;

/// Each `flag=value` that a text switches on.
fn cases(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    fill_braces(text, |inside| {
        let switch = Switch::parse(inside)?;
        found.extend(
            switch
                .cases
                .iter()
                .map(|case| format!("{}={}", switch.flag, case.value)),
        );
        None
    });
    found
}

pub fn check(checker: &Checker) {
    let notes = checker.notes;
    // A book's languages are whole books, which the loader has compared.
    if checker.game.is_gamebook {
        return;
    }
    let same: FxHashSet<&str> = notes.game["i18n"]["same"]
        .list()
        .iter()
        .map(|path| path.text())
        .collect();
    let paths: FxHashSet<&str> = notes.texts.iter().map(|note| note.path.as_str()).collect();
    for locale in notes.locales.iter().skip(1) {
        let (code, update) = (
            &locale.code,
            format!(
                "run `advterm locale GAME {}`, then translate it",
                locale.code
            ),
        );
        for (path, (_, origin)) in locale
            .entries
            .iter()
            .filter(|(path, _)| !path.starts_with(['_', '$']) && !paths.contains(&***path))
        {
            checker.report(
                Problem::error(
                    "locale-stale",
                    *origin,
                    format!("the game has no text `{path}`"),
                    &update,
                )
                .about(path),
            );
        }
        for (path, (source, origin)) in notes
            .texts
            .iter()
            .filter_map(|note| Some((note.path.as_str(), note.inline.as_ref()?)))
        {
            let is_optional =
                !source.contains(char::is_alphabetic) || same.contains(path) || is_wording(path);
            let problem = match locale.entries.get(path).filter(|entry| !entry.0.is_empty()) {
                None if !is_optional => Problem::error(
                    "locale-missing",
                    *origin,
                    format!("`{code}` has no translation of `{path}`"),
                    &update,
                ),
                Some((text, origin))
                    if **text == **source && !is_optional && !path.ends_with("/key") =>
                {
                    Problem::error(
                        "locale-same",
                        *origin,
                        format!("`{path}` is the same in `{code}`"),
                        "translate it, or list it in `i18n.same`",
                    )
                }
                Some((text, origin)) => match cases(source)
                    .into_iter()
                    .find(|case| !cases(text).contains(case))
                {
                    Some(case) => Problem::error(
                        "locale-switch",
                        *origin,
                        format!("the translation has lost the case `{case}`"),
                        "keep every case of the switch",
                    ),
                    None => continue,
                },
                None => continue,
            };
            checker.report(problem.about(path));
        }
    }
}
