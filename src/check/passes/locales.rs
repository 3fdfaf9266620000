//! Whether each translation is complete and current.

use rustc_hash::FxHashSet;

use super::texts::{is_verb_key, is_wording};
use crate::check::checker::Checker;
use crate::check::translation::former_original;
use crate::game::{Switch, fill_braces};
use crate::load::{Locale, Problem, TextNote, is_note};

const SAME: &str = "locale-same";

pub fn check(checker: &mut Checker) {
    let notes = checker.notes;
    let same = &notes.game.translation.same;
    let same: FxHashSet<&str> = same.iter().map(|path| path.as_str()).collect();
    let paths: FxHashSet<&str> = notes.texts.iter().map(|note| note.path.as_str()).collect();
    // The first is the game's own language.
    for locale in notes.locales.iter().skip(1) {
        // The loader has compared the whole copies of a book.
        if locale.file.is_none() {
            continue;
        }
        stale_entries(checker, locale, &paths);
        reworded(checker, locale);
        for note in &notes.texts {
            let Some(problem) = bad_translation(locale, note, &same) else {
                continue;
            };
            // A book has no `i18n.same` in which to say that two texts are rightly alike.
            if !(checker.game.is_gamebook && problem.code == SAME) {
                checker.report(problem.about(&note.path));
            }
        }
    }
}

fn update_advice(locale: &Locale) -> String {
    let code = &locale.code;
    format!("run `advterm locale GAME {code}`, then translate it")
}

fn stale_entries(checker: &mut Checker, locale: &Locale, paths: &FxHashSet<&str>) {
    for (path, text) in &locale.entries {
        let path: &str = path;
        if !is_note(path) && !paths.contains(path) {
            let message = format!("the game has no text `{path}`");
            let fix = update_advice(locale);
            checker.report(Problem::error("locale-stale", text.origin, message, fix).about(path));
        }
    }
}

fn reworded(checker: &mut Checker, locale: &Locale) {
    let code = &locale.code;
    let mut seen = FxHashSet::default();
    for TextNote { path, inline } in &checker.notes.texts {
        // The file quotes only the first of the texts that share a path.
        let is_first = seen.insert(path);
        if is_first
            && let Some(current) = inline
            && !current.is_empty()
            && locale.get(path).is_some()
            && let Some(former) = former_original(locale, path, current)
        {
            let message = format!("`{path}` has been reworded since it was put into `{code}`");
            let fix = format!(
                "run `advterm locale GAME {code}`, review the translation, and delete its `_was:`"
            );
            let problem = Problem::warning("locale-reworded", former.origin, message, fix);
            checker.report(problem.about(path));
        }
    }
}

/// `same` holds the paths that the author says need no translation.
fn bad_translation(locale: &Locale, note: &TextNote, same: &FxHashSet<&str>) -> Option<Problem> {
    let source = note.inline.as_ref()?;
    let path = note.path.as_str();
    let code = &locale.code;
    let is_optional =
        !source.contains(char::is_alphabetic) || same.contains(path) || is_wording(path);
    let entry = locale.entries.get(path);
    let Some(text) = entry.filter(|text| !text.is_empty()) else {
        if is_optional {
            return None;
        }
        let message = format!("`{code}` has no translation of `{path}`");
        let fix = update_advice(locale);
        let problem = Problem::error("locale-missing", source.origin, message, fix);
        return Some(problem);
    };
    if text == source && !is_optional && !is_verb_key(path) {
        let message = format!("`{path}` is the same in `{code}`");
        let fix = "translate it, or list it in `i18n.same`";
        return Some(Problem::error(SAME, text.origin, message, fix));
    }
    let kept = cases(text);
    let lost = cases(source)
        .into_iter()
        .find(|case| !kept.contains(case))?;
    let message = format!("the translation has lost the case `{lost}`");
    let fix = "keep every case of the switch";
    Some(Problem::error("locale-switch", text.origin, message, fix))
}

/// Each `flag=value` that a text switches on.
fn cases(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    fill_braces(text, |inside| {
        let switch = Switch::parse(inside)?;
        for case in &switch.cases {
            found.push(format!("{}={}", switch.flag, case.value));
        }
        None
    });
    found
}
