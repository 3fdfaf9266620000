//! `lang/CODE/`: advterm's own words, for a language that it lacks.

use super::data::update_data;
use super::messages::update_messages;
use super::update::Update;
use crate::i18n::LanguagePack;
use crate::load::{DEFAULTS_FILE, Entries, LanguageFolder, MESSAGES_FILE, VOCABULARY_FILE};

/// The lists of a vocabulary that the English one leaves out.
const INFLECTIONS: &[&str] = &["attachedPronouns", "infinitiveEndings", "conjugatedEndings"];

/// The three files of `lang/CODE`, which `old` holds if the game has that folder already.
pub fn update_folder(code: &str, old: Option<&LanguageFolder>) -> Vec<Update> {
    let english = LanguagePack::english();
    let no_messages = Entries::default();
    let messages = old.and_then(|folder| folder.messages.as_ref());
    let mut updates = vec![Update {
        name: format!("lang/{code}/{MESSAGES_FILE}"),
        ..update_messages(
            english.file(MESSAGES_FILE),
            messages.unwrap_or(&no_messages),
        )
    }];
    let defaults = old.and_then(|folder| folder.defaults.as_deref());
    let vocabulary = old.and_then(|folder| folder.vocabulary.as_deref());
    for (file, extra_lists, entries) in [
        (DEFAULTS_FILE, &[][..], defaults),
        (VOCABULARY_FILE, INFLECTIONS, vocabulary),
    ] {
        updates.push(Update {
            name: format!("lang/{code}/{file}"),
            ..update_data(english.file(file), extra_lists, entries.unwrap_or_default())
        });
    }
    updates
}
