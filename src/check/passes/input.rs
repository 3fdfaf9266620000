//! Verb keys, in each language, and the other input settings.

use rustc_hash::FxHashMap;

use crate::check::checker::Checker;
use crate::game::{Id, Language, Origin, TextId, Verb};
use crate::load::{LanguageFolder, Locale, Problem};

pub fn check(checker: &mut Checker) {
    let Checker { game, notes, .. } = *checker;
    for (language, locale) in game.languages.values().zip(&notes.locales) {
        verb_keys(checker, language, locale);
    }
    keys_without_settings(checker);
    numbers(checker);
}

fn verb_keys(checker: &mut Checker, language: &Language, locale: &Locale) {
    let game = checker.game;
    let mut owners: FxHashMap<String, &str> = FxHashMap::default();
    for verb in game.verbs.values() {
        let Some(text) = verb.key else {
            continue;
        };
        let id = game.name(verb.id);
        let key = language.texts[text].to_lowercase();
        let code = &language.code;
        let verb_key = VerbKey {
            written: &language.texts[text],
            label: &language.texts[verb.label],
            earlier_owner: owners.get(&key).copied(),
            subject: format!("in `{code}`, the key `{key}` of verb `{id}`"),
            origin: key_origin(checker, locale, verb, text),
        };
        if let Some(problem) = verb_key.problem(checker.is_reserved_key) {
            checker.report(problem.about(id));
        }
        owners.entry(key).or_insert(id);
    }
}

/// Where a key is written: in the locale, else in the game's file, else in its `lang/`.
fn key_origin(checker: &Checker, locale: &Locale, verb: &Verb, key: TextId) -> Origin {
    let note = &checker.notes.texts[key.index()];
    let written = locale
        .entries
        .get(note.path.as_str())
        .or(note.inline.as_ref());
    if let Some(text) = written {
        return text.origin;
    }
    let folder = LanguageFolder::serving(&locale.code, &checker.notes.folders);
    let carried = folder.and_then(|folder| folder.verb_origin(checker.game.name(verb.id)));
    carried.unwrap_or(verb.origin)
}

/// One verb's key in one language.
struct VerbKey<'a> {
    written: &'a str,
    label: &'a str,
    earlier_owner: Option<&'a str>,
    /// How a message about it starts.
    subject: String,
    origin: Origin,
}

impl VerbKey<'_> {
    fn problem(&self, is_reserved: fn(char) -> bool) -> Option<Problem> {
        let subject = &self.subject;
        let origin = self.origin;
        let Ok(letter) = self.written.parse::<char>() else {
            let message = format!("{subject} is not one character");
            let fix = "write a single letter";
            return Some(Problem::error("key-length", origin, message, fix));
        };
        if letter.is_whitespace() {
            let message = format!("{subject} is Space, which advances a line");
            let fix = "pick a letter";
            return Some(Problem::error("key-space", origin, message, fix));
        }
        if let Some(owner) = self.earlier_owner {
            let message = format!("{subject} is also the key of `{owner}`");
            let fix = "pick another letter of the label";
            return Some(Problem::error("key-shared", origin, message, fix));
        }
        if is_reserved(letter) {
            let message = format!("{subject} hides one of advterm's own");
            let fix = "pick a letter";
            return Some(Problem::warning("key-reserved", origin, message, fix));
        }
        let key = self.written.to_lowercase();
        // A label in kana, say, has no letter that a key could be.
        let has_letters = self
            .label
            .contains(|sign: char| sign.is_lowercase() || sign.is_uppercase());
        if has_letters && !self.label.to_lowercase().contains(&key) {
            let message = format!("{subject} is not in its label");
            let fix = "pick a letter that can be underlined";
            return Some(Problem::warning("key-not-in-label", origin, message, fix));
        }
        None
    }
}

fn keys_without_settings(checker: &mut Checker) {
    let main = &checker.notes.game;
    if main
        .settings
        .as_deref()
        .is_some_and(|&settings| settings != Some(false))
    {
        return;
    }
    if let Some(key) = main
        .verbs
        .iter()
        .flatten()
        .find_map(|verb| verb.key.as_ref())
    {
        let message = "verbs have keys but the game has no settings menu; \
            advterm always has one, but a graphical player would not";
        let fix = "add `\"settings\": true`";
        checker.report(Problem::warning(
            "keys-without-settings",
            key.origin,
            message,
            fix,
        ));
    }
}

fn numbers(checker: &mut Checker) {
    let main = &checker.notes.game;
    if let Some(gap) = &main.actor_gap
        && gap.value <= 0.0
    {
        checker.report(bad_number("actorGap", gap.origin));
    }
    if let Some(saves) = &*main.saves
        && let Some(slots) = &saves.slots
        && !slots.is_some_and(|count| count > 0.0 && count.fract() == 0.0)
    {
        checker.report(bad_number("saves.slots", slots.origin));
    }
}

fn bad_number(key: &str, origin: Origin) -> Problem {
    let message = format!("`{key}` is not a usable number");
    Problem::error("bad-number", origin, message, "write one above 0")
}
