//! Whether advterm has words of its own in each of the game's languages.

use crate::check::checker::Checker;
use crate::check::translation::{Spot, Update, update_folder};
use crate::i18n::{FALLBACK_LINES, LanguagePack};
use crate::load::{Content, DataEntry, LanguageFolder, Locale, Problem, is_note};

/// How many untranslated entries a finding names.
const MOST_NAMED: usize = 5;

pub fn check(checker: &mut Checker) {
    let notes = checker.notes;
    let mut used = Vec::new();
    for locale in &notes.locales {
        match LanguageFolder::serving(&locale.code, &notes.folders) {
            Some(folder) => used.push(folder.code.as_str()),
            None if LanguagePack::exists_for(&locale.code) => {}
            None => checker.report(no_words(locale)),
        }
    }
    for folder in &notes.folders {
        if !used.contains(&folder.code.as_str()) {
            checker.report(unused(folder));
        }
        checker.problems.extend_from_slice(&folder.remarks);
        spare_lines(checker, folder);
        // Over a built-in language, a folder need hold only what the game says differently.
        if !LanguagePack::exists_for(&folder.code) {
            for update in update_folder(&folder.code, Some(folder)) {
                untranslated(checker, folder, &update);
                reworded(checker, folder, &update);
            }
        }
    }
}

fn no_words(locale: &Locale) -> Problem {
    let code = &locale.code;
    let message = format!("advterm has no words in `{code}`, so its own are in English");
    let fix = format!("run `advterm locale GAME {code}`, and translate `lang/{code}`");
    Problem::info(
        "language-missing",
        locale.file.unwrap_or_default(),
        message,
        fix,
    )
    .about(code)
}

fn unused(folder: &LanguageFolder) -> Problem {
    let code = &folder.code;
    let message = format!("no language of the game uses `lang/{code}`");
    let fix = format!("run `advterm locale GAME {code}`, or rename the folder");
    Problem::warning("language-unused", folder.origin, message, fix).about(code)
}

fn untranslated(checker: &mut Checker, folder: &LanguageFolder, update: &Update) {
    let spots = &update.untranslated;
    if spots.is_empty() {
        return;
    }
    let mut names: Vec<&str> = spots.iter().map(|spot| spot.name.as_str()).collect();
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED);
        names.push("…");
    }
    let code = &folder.code;
    let message = format!(
        "`{}` has {} text(s) still in English: {}",
        update.name,
        spots.len(),
        names.join(", ")
    );
    let fix = format!("run `advterm locale GAME {code}`, then fill in what is empty");
    let origin = spots
        .iter()
        .find_map(|spot| spot.origin)
        .unwrap_or(folder.origin);
    checker.report(Problem::warning("language-untranslated", origin, message, fix).about(code));
}

fn reworded(checker: &mut Checker, folder: &LanguageFolder, update: &Update) {
    let code = &folder.code;
    for Spot { name, origin } in &update.reworded {
        let message = format!("advterm has reworded `{name}` since it was put into `{code}`");
        let fix = format!(
            "run `advterm locale GAME {code}`, review the translation, and delete its `was:` note"
        );
        let origin = origin.unwrap_or(folder.origin);
        checker.report(Problem::warning("locale-reworded", origin, message, fix).about(name));
    }
}

fn spare_lines(checker: &mut Checker, folder: &LanguageFolder) {
    for DataEntry { key, content } in folder.fallbacks() {
        if let Content::Leaf(lines) = content
            && lines
                .as_array()
                .is_some_and(|lines| lines.len() > FALLBACK_LINES)
            && !is_note(key)
        {
            let message =
                format!("only the first {FALLBACK_LINES} lines for `{key}` are ever said");
            let fix = "remove the others";
            checker.report(Problem::warning("language-entry", key.origin, message, fix));
        }
    }
}
