//! Verbs and names that have been split into words. Every sentence needs them, and few change from
//! one sentence to the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::fit::Name;
use super::lexicon::Lexicon;
use super::verbs::GameVerb;
use crate::i18n::words_of;
use crate::play::{Game, Play};

/// A name that holds a counter could fill any memory, so past this many all are read anew.
const MOST_NAMES: usize = 50_000;

#[derive(Default)]
pub struct Glossary(Mutex<Option<Edition>>);

/// What holds for one game in one language.
struct Edition {
    game: Arc<Game>,
    language: String,
    verbs: Arc<[GameVerb]>,
    names: FxHashMap<Box<str>, Arc<Name>>,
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
            names: FxHashMap::default(),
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
    fn edition(&self) -> MutexGuard<'_, Option<Edition>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets what no longer holds, and gives the game's verbs.
    pub fn open(&self, play: &Play) -> Arc<[GameVerb]> {
        let mut edition = self.edition();
        edition.take_if(|edition| !edition.serves(play));
        let edition = edition.get_or_insert_with(|| Edition::new(play));
        edition.verbs.clone()
    }

    /// `lexicon` is that of the game that it was last opened for.
    pub fn name(&self, text: &str, lexicon: &Lexicon) -> Arc<Name> {
        let mut edition = self.edition();
        if let Some(name) = edition.as_ref().and_then(|edition| edition.names.get(text)) {
            return name.clone();
        }
        let name = Arc::new(Name::new(words_of(text), lexicon));
        if let Some(edition) = &mut *edition {
            edition.names.insert(text.into(), name.clone());
        }
        name
    }
}
