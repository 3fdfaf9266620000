//! The words for a game's own verbs.

use crate::i18n::typed_words;
use crate::play::Verb;

/// Where a way to say a verb comes from, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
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
    pub origin: Origin,
}

pub struct GameVerb<'a> {
    pub verb: &'a Verb,
    pub ways: Vec<Way>,
    pub join: Vec<String>,
    /// Its label after the first word.
    pub particle: Vec<String>,
}

impl<'a> GameVerb<'a> {
    pub fn new(verb: &'a Verb) -> GameVerb<'a> {
        let label = typed_words(&verb.label);
        let mut known = GameVerb {
            verb,
            ways: Vec::new(),
            join: typed_words(verb.join.as_deref().unwrap_or_default()),
            particle: label.iter().skip(1).cloned().collect(),
        };
        known.add(label, Origin::Label);
        // In a script with no spaces, the first sign of a label is no word.
        if let Some((head, _)) = verb.label.split_once(' ') {
            known.add(typed_words(head), Origin::Head);
        }
        for alias in &verb.aliases {
            known.add(typed_words(alias), Origin::Alias);
        }
        known.add(typed_words(&verb.id), Origin::Id);
        if let Some(key) = verb.key {
            known.add(typed_words(&key.to_string()), Origin::Key);
        }
        known
    }

    fn add(&mut self, words: Vec<String>, origin: Origin) {
        if !words.is_empty() && self.ways.iter().all(|way| way.words != words) {
            self.ways.push(Way { words, origin });
        }
    }
}
