//! advterm's words in one language, as one game has them.

use super::language::LanguagePack;
use super::message::Message;
use super::phrase::Phrase;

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

    /// The language's other files: default texts and vocabulary.
    pub fn pack(&self) -> &'static LanguagePack {
        self.pack
    }

    /// Puts a game's own text in place of a phrase. The first one given stands.
    pub fn replace(&mut self, phrase: Phrase, text: &str) {
        self.replacements.push(Replacement {
            phrase,
            text: text.into(),
        });
    }

    /// The text of a phrase.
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
    pub fn format<'a>(&self, message: impl Into<Message<'a>>) -> String {
        match message.into() {
            Message::Fixed(phrase) => self.get(phrase).to_owned(),
            message => self.pack.format(message),
        }
    }
}
