//! What the player typed.

use crate::i18n::{Word, quote, words_of};

/// A typed line, or what is left of one.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub words: Vec<Word>,
}

impl Line {
    pub fn typed(text: &str) -> Line {
        Line {
            text: text.to_owned(),
            words: words_of(text),
        }
    }

    pub fn of_words(words: &[Word]) -> Line {
        Line {
            text: quote(words),
            words: words.to_vec(),
        }
    }
}
