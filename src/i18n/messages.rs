//! advterm's words in one language, as one game has them.

use std::sync::Arc;

use super::carried::Carried;
use super::defaults::Defaults;
use super::language::LanguagePack;
use super::message::Message;
use super::phrase::Phrase;
use super::vocabulary::Vocabulary;

/// A language's messages. The phrases that a game replaces come first, then the language files
/// that it carries, then advterm's own.
#[derive(Clone, Debug)]
pub struct Messages {
    pack: &'static LanguagePack,
    carried: Option<Arc<Carried>>,
    replacements: Vec<Replacement>,
}

#[derive(Clone, Debug)]
struct Replacement {
    phrase: Phrase,
    text: Box<str>,
}

impl Messages {
    /// A language with no folder in `lang/` gets English.
    pub fn for_language(tag: &str) -> Messages {
        Messages::over_built_in(tag, None)
    }

    /// What a game carries for a language, if anything, over advterm's own words for it.
    pub(crate) fn over_built_in(tag: &str, carried: Option<Arc<Carried>>) -> Messages {
        Messages {
            pack: LanguagePack::find(tag),
            carried,
            replacements: Vec::new(),
        }
    }

    /// Whether the game has language files of its own behind these.
    pub(crate) fn is_carried(&self) -> bool {
        self.carried.is_some()
    }

    /// A text with no blanks, by its id in `lang/en/messages.ftl`, such as `new-game`.
    pub fn text(&self, id: &str) -> Option<&str> {
        let phrase = Phrase::ALL.iter().find(|phrase| phrase.id() == id)?;
        Some(self.get(*phrase))
    }

    /// The language's other files: default texts and vocabulary.
    #[doc(hidden)]
    pub fn pack(&self) -> &'static LanguagePack {
        self.pack
    }

    /// The texts that a game gets when it does not write its own.
    #[doc(hidden)]
    pub fn defaults(&self) -> &Defaults {
        match &self.carried {
            Some(carried) => &carried.defaults,
            None => self.pack.defaults(),
        }
    }

    /// What line mode understands, a language each and without repeats: the game's own, which may
    /// have gaps, then advterm's for that language, then those that are always understood.
    #[doc(hidden)]
    pub fn vocabularies(&self) -> Vec<&Vocabulary> {
        let mut vocabularies = Vec::new();
        if let Some(carried) = &self.carried
            && let Some(vocabulary) = &carried.vocabulary
        {
            vocabularies.push(vocabulary);
        }
        vocabularies.push(self.pack.vocabulary());
        for pack in LanguagePack::always_understood() {
            if pack.code != self.pack.code {
                vocabularies.push(pack.vocabulary());
            }
        }
        vocabularies
    }

    /// Puts a game's own text in place of a phrase. The first one given stands.
    pub(crate) fn replace(&mut self, phrase: Phrase, text: &str) {
        self.replacements.push(Replacement {
            phrase,
            text: text.into(),
        });
    }

    /// The text of a phrase.
    #[doc(hidden)]
    pub fn get(&self, phrase: Phrase) -> &str {
        let mut replacements = self.replacements.iter();
        if let Some(replacement) = replacements.find(|found| found.phrase == phrase) {
            return &replacement.text;
        }
        if let Some(carried) = &self.carried
            && let Some(text) = carried.phrase(phrase)
        {
            return text;
        }
        self.pack.phrase(phrase)
    }

    /// The text of a message, with its blanks filled.
    #[doc(hidden)]
    pub fn format<'a>(&self, message: impl Into<Message<'a>>) -> String {
        let message = message.into();
        if let Message::Fixed(phrase) = message {
            return self.get(phrase).to_owned();
        }
        if let Some(carried) = &self.carried
            && let Some(text) = carried.format(message)
        {
            return text;
        }
        self.pack.format(message)
    }
}
