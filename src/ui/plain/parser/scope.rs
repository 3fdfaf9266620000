//! All that a sentence can name just now.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fit::{Name, Standing};
use super::lexicon::Lexicon;
use super::order::{Noun, NounKind};
use super::recollection::Recollection;
use super::verbs::GameVerb;
use crate::i18n::{Direction, Word, typed_words};
use crate::play::{Figure, Input, Item, Play, View};

/// A noun, with every name that it goes by.
pub struct Entry {
    pub noun: Noun,
    pub name: Arc<Name>,
    pub aliases: Vec<Arc<Name>>,
    pub id: Arc<Name>,
    /// The room that it leads to.
    pub destination: Option<Arc<Name>>,
}

impl Entry {
    fn new(id: &str, name: &str, kind: NounKind, scope: &Scope) -> Entry {
        Entry {
            noun: Noun {
                id: id.into(),
                name: name.into(),
                kind,
                number: None,
                way_out: None,
            },
            name: scope.name(name),
            aliases: Vec::new(),
            id: scope.name(id),
            destination: None,
        }
    }

    fn with_aliases(mut self, aliases: &[String], scope: &Scope) -> Entry {
        for alias in aliases {
            self.aliases.push(scope.name(alias));
        }
        self
    }

    fn of_item(item: &Item, scope: &Scope) -> Entry {
        Entry::new(&item.id, &item.name, NounKind::Held, scope).with_aliases(&item.aliases, scope)
    }

    fn of_target(target: &Figure, scope: &Scope) -> Entry {
        let mut entry = Entry::new(
            &target.id,
            &target.name,
            NounKind::Target(target.kind),
            scope,
        );
        entry.noun.number = Some(target.number);
        entry.noun.way_out = way_through(target);
        if let Some(room) = &target.leads_to {
            entry.destination = Some(scope.name(&room.name));
        }
        entry.with_aliases(&target.aliases, scope)
    }

    /// Whether any of its names, its id or the room that it leads to holds a direction.
    pub fn mentions(&self, direction: Direction, lexicon: &Lexicon) -> bool {
        let mut names = self.names().chain([&self.id]).chain(&self.destination);
        names.any(|name| lexicon.directions_in(&name.words).contains(&direction))
    }

    /// Its own name, then the author's others.
    pub fn names(&self) -> impl Iterator<Item = &Arc<Name>> {
        std::iter::once(&self.name).chain(&self.aliases)
    }
}

/// The input that goes through a target, if it is known to lead to another room.
pub fn way_through(target: &Figure) -> Option<Input> {
    let id = target.id.clone();
    Some(match &target.leads_to.as_ref()?.verb {
        Some(verb) => Input::Act {
            verb: verb.clone(),
            a: id,
            b: None,
            paced: false,
        },
        None => Input::Activate {
            target: id,
            paced: false,
        },
    })
}

/// The bag, then the room. A thing that is in both is one noun.
fn things(scope: &Scope) -> Vec<Entry> {
    let view = scope.view;
    let mut entries = Vec::with_capacity(view.bag.len() + view.targets.len());
    let mut held: FxHashMap<&str, usize> = FxHashMap::default();
    for item in &view.bag {
        if !held.contains_key(item.id.as_str()) {
            held.insert(&item.id, entries.len());
            entries.push(Entry::of_item(item, scope));
        }
    }
    for target in &view.targets {
        let entry = Entry::of_target(target, scope);
        let Some(&place) = held.get(target.id.as_str()) else {
            entries.push(entry);
            continue;
        };
        let item = &mut entries[place];
        item.noun.number = entry.noun.number;
        item.aliases.push(entry.name);
        item.aliases.extend(entry.aliases);
    }
    entries
}

/// The plain words that are known from the game, and not from the grammar.
struct Familiar {
    naming: HashSet<String>,
    heard: HashSet<String>,
}

pub struct Scope<'a> {
    pub play: &'a Play,
    pub view: &'a View,
    pub lexicon: Lexicon<'a>,
    pub recollection: &'a Recollection,
    pub verbs: Arc<[GameVerb]>,
    /// A command or an option's number needs no names, so they are read when first asked for.
    things: OnceCell<Vec<Entry>>,
    familiar: OnceCell<Familiar>,
}

impl<'a> Scope<'a> {
    pub fn new(play: &'a Play, recollection: &'a Recollection) -> Scope<'a> {
        let view = play.current_view();
        Scope {
            play,
            view,
            lexicon: Lexicon::new(play.messages()),
            recollection,
            verbs: recollection.glossary.open(play),
            things: OnceCell::new(),
            familiar: OnceCell::new(),
        }
    }

    fn name(&self, text: &str) -> Arc<Name> {
        self.recollection.glossary.name(text, &self.lexicon)
    }

    pub fn things(&self) -> &[Entry] {
        self.things.get_or_init(|| things(self))
    }

    pub fn nouns(&self) -> impl Iterator<Item = &Noun> {
        self.things().iter().map(|entry| &entry.noun)
    }

    pub fn places(&self) -> Vec<Entry> {
        let places = self.view.places.iter();
        places
            .map(|place| Entry::new(&place.id, &place.name, NounKind::Place, self))
            .collect()
    }

    /// Whether these words are a name, or part of it.
    pub fn is_called(&self, words: &[Word], name: &str) -> bool {
        let typed = Name::new(words.to_vec(), &self.lexicon);
        typed.sure_fit(&self.name(name), &self.lexicon).is_some()
    }

    pub fn standing(&self, word: &Word) -> Standing {
        let familiar = self.familiar.get_or_init(|| self.familiar_words());
        if familiar.naming.contains(&word.plain) {
            Standing::Naming
        } else if familiar.heard.contains(&word.plain) || self.lexicon.knows(word) {
            Standing::Known
        } else {
            Standing::Unknown
        }
    }

    fn familiar_words(&self) -> Familiar {
        let mut naming = HashSet::new();
        for name in &self.recollection.names {
            naming.extend(typed_words(name));
        }
        for name in self.things().iter().flat_map(Entry::names) {
            naming.extend(name.words.iter().map(|word| word.plain.clone()));
        }
        let description = self
            .view
            .scene
            .as_ref()
            .and_then(|scene| scene.description.as_ref());
        let texts = self.recollection.heard.iter().chain(description);
        let heard = texts.flat_map(|text| typed_words(text)).collect();
        Familiar { naming, heard }
    }
}
