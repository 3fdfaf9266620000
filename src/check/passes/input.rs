//! Verb keys, in each language, and the other input settings.

use crate::check::Checker;
use crate::game::{Id, Symbol};
use crate::load::Problem;

pub fn check(checker: &Checker) {
    let Checker { game, notes, .. } = checker;
    for (language, locale) in game.languages.values().zip(&notes.locales) {
        let mut taken: Vec<(String, Symbol)> = Vec::new();
        for (verb, text) in game
            .verbs
            .values()
            .filter_map(|verb| Some((verb, verb.key?)))
        {
            let (key, id, note) = (
                language.texts[text].to_lowercase(),
                game.name(verb.id),
                &notes.texts[text.index()],
            );
            let origin = locale
                .entries
                .get(note.path.as_str())
                .map(|entry| entry.1)
                .or(note.inline.as_ref().map(|inline| inline.1))
                .unwrap_or(verb.origin);
            let said = |fault: &str| {
                format!(
                    "in `{}`, the key `{key}` of verb `{id}` {fault}",
                    language.code
                )
            };
            let problem = match (
                language.texts[text].parse::<char>(),
                taken.iter().find(|other| other.0 == key),
            ) {
                (Err(_), _) => Some(Problem::error(
                    "key-length",
                    origin,
                    said("is not one character"),
                    "write a single letter",
                )),
                (Ok(letter), _) if letter.is_whitespace() => Some(Problem::error(
                    "key-space",
                    origin,
                    said("is Space, which advances a line"),
                    "pick a letter",
                )),
                (_, Some((_, other))) => Some(Problem::error(
                    "key-shared",
                    origin,
                    said(&format!("is also the key of `{}`", game.name(*other))),
                    "pick another letter of the label",
                )),
                (Ok(letter), _) if (checker.is_reserved_key)(letter) => Some(Problem::warning(
                    "key-reserved",
                    origin,
                    said("hides one of advterm's own"),
                    "pick a letter",
                )),
                _ if !language.texts[verb.label].to_lowercase().contains(&key) => {
                    Some(Problem::warning(
                        "key-not-in-label",
                        origin,
                        said("is not in its label"),
                        "pick a letter that can be underlined",
                    ))
                }
                _ => None,
            };
            problem
                .into_iter()
                .for_each(|problem| checker.report(problem.about(id)));
            taken.push((key, verb.id));
        }
    }
    let main = &notes.game;
    if let Some(verb) = main["verbs"]
        .list()
        .iter()
        .find(|verb| verb.has("key") && !main.has("settings"))
        .or(main["verbs"]
            .list()
            .iter()
            .find(|verb| verb.has("key") && main["settings"].bool() == Some(false)))
    {
        let message = "verbs have keys but the game has no settings menu; advterm always has one, but a graphical player would not";
        checker.report(Problem::warning(
            "keys-without-settings",
            verb["key"].origin,
            message,
            "add `\"settings\": true`",
        ));
    }
    for (key, value) in [
        ("actorGap", &main["actorGap"]),
        ("saves.slots", &main["saves"]["slots"]),
    ] {
        if value.present().is_some()
            && !value
                .number()
                .is_some_and(|number| number > 0.0 && (key == "actorGap" || number.fract() == 0.0))
        {
            checker.report(Problem::error(
                "bad-number",
                value.origin,
                format!("`{key}` is not a usable number"),
                "write one above 0",
            ));
        }
    }
}
