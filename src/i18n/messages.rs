//! advterm's words in one language, as one game has them.

use super::defaults::Defaults;
use super::language::LanguagePack;
use super::message::Message;
use super::phrase::Phrase;
use super::vocabulary::Vocabulary;

/// A language's messages, with the phrases that a game replaces.
#[derive(Debug)]
pub struct Messages {
    pack: &'static LanguagePack,
    replacements: Vec<Replacement>,
}

#[derive(Debug)]
struct Replacement {
    phrase: Phrase,
    text: Box<str>,
}

impl Messages {
    /// A language with no folder in `lang/` gets English.
    pub fn for_language(tag: &str) -> Messages {
        Messages {
            pack: LanguagePack::find(tag),
            replacements: Vec::new(),
        }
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
        self.pack.defaults()
    }

    /// What line mode understands, a language each and without repeats: the one being played,
    /// then those that are always understood.
    #[doc(hidden)]
    pub fn vocabularies(&self) -> Vec<&Vocabulary> {
        let mut vocabularies = vec![self.pack.own_words()];
        for pack in LanguagePack::always_understood() {
            if pack.code != self.pack.code {
                vocabularies.push(pack.own_words());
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
        match self
            .replacements
            .iter()
            .find(|found| found.phrase == phrase)
        {
            Some(replacement) => &replacement.text,
            None => self.pack.phrase(phrase),
        }
    }

    /// The text of a message, with its blanks filled.
    #[doc(hidden)]
    pub fn format<'a>(&self, message: impl Into<Message<'a>>) -> String {
        match message.into() {
            Message::Fixed(phrase) => self.get(phrase).to_owned(),
            message => self.pack.format(message),
        }
    }
}
