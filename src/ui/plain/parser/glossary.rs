//! Verbs and names that have been split into words. Every sentence needs them, and few change from
//! one sentence to the next.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::fit::Name;
use super::lexicon::Lexicon;
use super::verbs::GameVerb;
use crate::i18n::words_of;
use crate::play::{Game, Play};

/// A name that holds a counter could fill any memory, so past this many all are read anew.
const MOST_NAMES: usize = 50_000;

#[derive(Default)]
pub struct Glossary(RefCell<Option<Edition>>);

/// What holds for one game in one language.
struct Edition {
    game: Arc<Game>,
    language: String,
    verbs: Rc<[GameVerb]>,
    names: HashMap<Box<str>, Rc<Name>>,
}

impl Edition {
    fn new(play: &Play) -> Edition {
        Edition {
            game: play.game().clone(),
            language: play.language().to_owned(),
            verbs: play
                .current_view()
                .verbs
                .iter()
                .map(GameVerb::new)
                .collect(),
            names: HashMap::new(),
        }
    }

    fn serves(&self, play: &Play) -> bool {
        let verbs = self.verbs.iter().map(|known| &known.verb);
        Arc::ptr_eq(&self.game, play.game())
            && self.language == play.language()
            && self.names.len() <= MOST_NAMES
            && verbs.eq(&play.current_view().verbs)
    }
}

impl Glossary {
    /// Forgets what no longer holds, and gives the game's verbs.
    pub fn open(&self, play: &Play) -> Rc<[GameVerb]> {
        let mut edition = self.0.borrow_mut();
        edition.take_if(|edition| !edition.serves(play));
        let edition = edition.get_or_insert_with(|| Edition::new(play));
        edition.verbs.clone()
    }

    /// `lexicon` is that of the game that it was last opened for.
    pub fn name(&self, text: &str, lexicon: &Lexicon) -> Rc<Name> {
        let mut edition = self.0.borrow_mut();
        if let Some(name) = edition.as_ref().and_then(|edition| edition.names.get(text)) {
            return name.clone();
        }
        let name = Rc::new(Name::new(words_of(text), lexicon));
        if let Some(edition) = &mut *edition {
            edition.names.insert(text.into(), name.clone());
        }
        name
    }
}
