//! Every folder of `lang/` is complete, so a new language is checked with no change here.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use super::defaults::{Defaults, FALLBACK_LINES};
use super::index::language_name;
use super::language::{LanguagePack, PACKS};
use super::message::Message;
use super::messages::Messages;
use super::phrase::Phrase;
use super::vocabulary::Vocabulary;

fn every_message() -> Vec<Message<'static>> {
    let phrases = Phrase::ALL.iter().map(|&phrase| phrase.into());
    phrases.chain(Message::samples()).collect()
}

#[test]
fn each_language_has_exactly_the_messages_that_the_program_says() {
    let wanted: BTreeSet<&str> = every_message().into_iter().map(Message::id).collect();
    for pack in PACKS.iter() {
        let text = pack.file("messages.ftl");
        if let Err((_, errors)) = FluentResource::try_new(text.to_owned()) {
            panic!("{pack:?}: {errors:?}");
        }
        let entries = text
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        let written: BTreeSet<&str> = entries.filter_map(|line| line.split(' ').next()).collect();
        let odd: Vec<_> = written.symmetric_difference(&wanted).collect();
        assert!(odd.is_empty(), "{pack:?} lacks or should not have {odd:?}");
    }
}

#[test]
fn each_message_uses_all_of_its_blanks_and_no_others() {
    for pack in PACKS.iter() {
        let bundle = pack.bundle();
        for message in every_message() {
            let pattern = bundle.get_message(message.id()).unwrap().value().unwrap();
            let blanks = message.blanks();
            let mut errors = Vec::new();
            bundle.format_pattern(pattern, Some(&blanks), &mut errors);
            assert!(errors.is_empty(), "{pack:?} {}: {errors:?}", message.id());
            // With no blanks, Fluent writes the name of each one that it needs.
            let unfilled = bundle.format_pattern(pattern, None, &mut errors);
            for (name, _) in blanks.iter() {
                assert!(
                    unfilled.contains(&format!("${name}")),
                    "{pack:?}: {unfilled}"
                );
            }
        }
    }
}

#[test]
fn each_language_has_a_name_and_every_default_text() {
    let english = LanguagePack::find("en").defaults();
    for pack in PACKS.iter() {
        assert_ne!(language_name(pack.code), pack.code);
        let defaults: Defaults = serde_json::from_str(pack.file("defaults.json")).unwrap();
        assert!(!defaults.hero.is_empty(), "{pack:?}");
        assert!(!defaults.hand_over.is_empty(), "{pack:?}");
        assert!(defaults.verbs.keys().eq(english.verbs.keys()), "{pack:?}");
        let keys: BTreeSet<&String> = defaults.verbs.values().map(|verb| &verb.key).collect();
        assert_eq!(
            keys.len(),
            defaults.verbs.len(),
            "{pack:?} uses a key twice"
        );
        for (id, verb) in &defaults.verbs {
            assert_eq!(verb.key.chars().count(), 1, "{pack:?} {id}");
            assert!(
                verb.label.to_lowercase().contains(&verb.key),
                "{pack:?} {id}"
            );
            assert_eq!(verb.join.is_some(), english.verbs[id].join.is_some());
        }
        // A save remembers the last line drawn by its number, in any language.
        for verb in english.fallbacks.keys() {
            assert_eq!(
                defaults.fallbacks[verb].len(),
                FALLBACK_LINES,
                "{pack:?} {verb}"
            );
        }
    }
}

#[test]
fn each_language_has_a_word_for_every_command_and_verb() {
    let english = LanguagePack::find("en").vocabulary();
    for pack in PACKS.iter() {
        let own: Vocabulary = serde_json::from_str(pack.file("vocabulary.json")).unwrap();
        assert!(own.commands.keys().eq(english.commands.keys()), "{pack:?}");
        assert!(own.settings.keys().eq(english.settings.keys()), "{pack:?}");
        let meanings = own.grammar.patterns.keys();
        assert!(meanings.eq(english.grammar.patterns.keys()), "{pack:?}");
        assert!(
            own.directions.keys().eq(english.directions.keys()),
            "{pack:?}"
        );
        assert_eq!(own.numbers.len(), english.numbers.len(), "{pack:?}");
        let answers = [&own.yes, &own.no, &own.skip, &own.finish, &own.go_on];
        for words in own.commands.values().chain(answers) {
            assert_ne!(words.usual(), "", "{pack:?}");
        }
    }
}

#[test]
fn varieties_of_one_language_have_different_names() {
    let cases = [
        ("zh-Hant", "繁體中文"),
        ("zh_hans", "简体中文"),
        ("sr@latin", "Srpski (latinica)"),
        ("pt_BR", "Português (Brasil)"),
        ("nl-SR", "Nederlands (SR)"),
        ("FR", "Français"),
        ("no", "Norsk bokmål"),
        ("tlh-Piqd", "tlh-Piqd"),
    ];
    for (code, name) in cases {
        assert_eq!(language_name(code), name);
    }
}

fn said(language: &str, message: Message) -> String {
    Messages::for_language(language).format(message)
}

#[test]
fn plurals_follow_each_language() {
    let message = Message::BadBuild {
        points: 0,
        perks: 1,
    };
    assert!(said("en", message).ends_with("0 points and 1 perk."));
    assert!(said("fr", message).ends_with("0 point et 1 talent."));
    let message = Message::BadBuild {
        points: 3,
        perks: 2,
    };
    assert!(said("fr_CA.UTF-8", message).ends_with("3 points et 2 talents."));
    assert!(said("tlh", message).ends_with("3 points and 2 perks."));
}

#[test]
fn french_elides_before_a_vowel() {
    let cases = [
        ("Intelligence", "d’Intelligence"),
        ("Énergie", "d’Énergie"),
        ("Force", "de Force"),
    ];
    for (stat, wanted) in cases {
        let roll = Message::DiceRoll {
            stat,
            first: 1,
            second: 1,
            bonus: 0,
            total: 2,
            difficulty: 3,
            outcome: "",
        };
        assert!(said("fr", roll).starts_with(&format!("Test {wanted}")));
    }
}

#[test]
fn french_has_its_own_typography() {
    for message in every_message() {
        let text = said("fr", message);
        for fault in ["'", "\"", " :", " ?", " !", " ;", "« ", " »"] {
            assert!(!text.contains(fault), "{text}");
        }
    }
}
