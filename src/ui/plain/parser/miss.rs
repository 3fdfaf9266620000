//! A sentence that has no reading.

use super::order::Deed;
use crate::i18n::Word;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    UnknownVerb {
        word: String,
        nearest: Option<String>,
    },
    UnknownThing {
        words: String,
        nearest: Option<String>,
    },
    /// Something that the player has met, and that is not in reach.
    Elsewhere {
        name: String,
    },
    NoAntecedent {
        word: String,
    },
    /// Known words that have no place where they are.
    Misplaced {
        words: String,
    },
    /// A list or "all", where only one thing can stand.
    Several,
    TooLong {
        most: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub cause: Cause,
    /// What the sentence's verb asks for, if that much was understood.
    pub deed: Option<Deed>,
    pub words: Vec<Word>,
    /// The index of the word that `oops` would replace.
    pub culprit: Option<usize>,
}

impl Miss {
    /// One that `oops` cannot mend.
    pub fn because(cause: Cause) -> Miss {
        Miss {
            cause,
            deed: None,
            words: Vec::new(),
            culprit: None,
        }
    }

    /// The sentence, with these words in place of the one at fault.
    pub fn corrected(&self, correction: &[Word]) -> Option<Vec<Word>> {
        let at = self.culprit?;
        let mut correction = correction.to_vec();
        correction.last_mut()?.gap.clone_from(&self.words[at].gap);
        Some([&self.words[..at], &correction, &self.words[at + 1..]].concat())
    }
}
