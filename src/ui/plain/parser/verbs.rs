//! The words for a game's own verbs.

use crate::i18n::typed_words;
use crate::play::Verb;

/// Where a way to say a verb comes from, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    #[default]
    Label,
    /// The first word of a longer label.
    Head,
    Alias,
    Id,
    Key,
}

pub struct Way {
    pub words: Vec<String>,
    pub spelling: Spelling,
}

pub struct GameVerb {
    pub verb: Verb,
    pub ways: Vec<Way>,
    pub join: Vec<String>,
    /// Its label after the first word.
    pub particle: Vec<String>,
}

impl GameVerb {
    pub fn new(verb: &Verb) -> GameVerb {
        let label = typed_words(&verb.label);
        let mut known = GameVerb {
            verb: verb.clone(),
            ways: Vec::new(),
            join: typed_words(verb.join.as_deref().unwrap_or_default()),
            particle: label.iter().skip(1).cloned().collect(),
        };
        known.add(label, Spelling::Label);
        // In a script with no spaces, the first sign of a label is no word.
        if let Some((head, _)) = verb.label.split_once(' ') {
            known.add(typed_words(head), Spelling::Head);
        }
        for alias in &verb.aliases {
            known.add(typed_words(alias), Spelling::Alias);
        }
        known.add(typed_words(&verb.id), Spelling::Id);
        if let Some(key) = verb.key {
            known.add(typed_words(&key.to_string()), Spelling::Key);
        }
        known
    }

    fn add(&mut self, words: Vec<String>, spelling: Spelling) {
        if !words.is_empty() && self.ways.iter().all(|way| way.words != words) {
            self.ways.push(Way { words, spelling });
        }
    }
}
