//! Finds the things that some words name.

use super::fit::{Fit, Name};
use super::order::{Deed, Noun, Slot, Term};
use super::scope::{Entry, Scope};
use crate::i18n::{Meaning, Word};

/// How far from a name the words may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Every word is spelt as in the name.
    Sure,
    /// Slips and short forms count too.
    Near,
}

/// What the thing is wanted for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Acting,
    /// Exits come first, and places on the map count.
    Going,
}

impl Purpose {
    pub fn of(deed: &Deed) -> Purpose {
        match deed {
            Deed::Meant(Meaning::Go | Meaning::Enter | Meaning::Climb) => Purpose::Going,
            _ => Purpose::Acting,
        }
    }
}

/// Something that words were found to mean, and how well.
#[derive(Clone)]
pub struct Found<T> {
    pub meant: T,
    pub fit: Fit,
}

/// The nouns that share the best fit.
fn best<'e>(
    entries: impl IntoIterator<Item = &'e Entry>,
    fit_of: impl Fn(&Entry) -> Option<Fit>,
) -> Option<Found<Term>> {
    let mut found: Option<Found<Term>> = None;
    for entry in entries {
        let Some(fit) = fit_of(entry) else {
            continue;
        };
        match &mut found {
            Some(best) if best.fit < fit => {}
            Some(best) if best.fit == fit => best.meant.push(entry.noun.clone()),
            _ => {
                found = Some(Found {
                    meant: vec![entry.noun.clone()],
                    fit,
                })
            }
        }
    }
    found
}

/// One search for one name.
struct Search<'s> {
    scope: &'s Scope<'s>,
    typed: Name,
    /// Without "Mr" or "Madame", if it has that.
    untitled: Option<Name>,
    number: Option<usize>,
    purpose: Purpose,
}

impl Search<'_> {
    fn fit_of_name(&self, name: &Name) -> Option<Fit> {
        let lexicon = &self.scope.lexicon;
        if let Some(fit) = self.typed.sure_fit(name, lexicon) {
            return Some(fit);
        }
        let untitled = self.untitled.as_ref()?;
        if name
            .words
            .iter()
            .any(|word| lexicon.has(|words| &words.titles, word))
        {
            return None;
        }
        untitled.sure_fit(name, lexicon)
    }

    fn sure_fit(&self, entry: &Entry) -> Option<Fit> {
        let mut fits: Vec<Fit> = Vec::from_iter(self.fit_of_name(&entry.name));
        if self.number.is_some() && self.number == entry.noun.number {
            // "Two" may be a word of another name. "2" is how advterm itself tells this thing.
            let is_in_digits = self
                .typed
                .essential()
                .all(|word| word.plain.parse::<usize>().is_ok());
            fits.push(if is_in_digits {
                Fit::Number
            } else {
                Fit::Indirect
            });
        }
        for alias in &entry.aliases {
            let fit = self.fit_of_name(alias);
            fits.extend(fit.map(|fit| {
                if fit.is_whole() {
                    Fit::Part
                } else {
                    Fit::Indirect
                }
            }));
        }
        if let Some(fit) = entry
            .destination
            .as_ref()
            .and_then(|room| self.fit_of_name(room))
        {
            let is_meant = self.purpose == Purpose::Going && fit.is_whole();
            fits.push(if is_meant {
                Fit::Unaccented
            } else {
                Fit::Indirect
            });
        }
        if self.fit_of_name(&entry.id).is_some_and(Fit::is_whole) {
            fits.push(Fit::Indirect);
        }
        fits.into_iter().min()
    }

    fn near_fit(&self, entry: &Entry) -> Option<Fit> {
        let standing = |word: &Word| self.scope.standing(word);
        let names = entry.names().chain(&entry.destination);
        names
            .filter_map(|name| self.typed.near_fit(name, &self.scope.lexicon, &standing))
            .min()
    }

    fn best(&self, fit_of: impl Fn(&Entry) -> Option<Fit>) -> Option<Found<Term>> {
        let things = self.scope.things();
        let thing = best(things, &fit_of);
        if self.purpose == Purpose::Acting {
            return thing;
        }
        let exits = things.iter().filter(|entry| entry.noun.way_out.is_some());
        if let Some(exit) = best(exits, &fit_of)
            && thing.as_ref().is_some_and(|thing| {
                exit.fit <= thing.fit.max(Fit::Unaccented) || thing.fit >= Fit::Part
            })
        {
            return Some(exit);
        }
        match (thing, best(&self.scope.places(), &fit_of)) {
            (Some(thing), Some(place)) if place.fit < thing.fit => Some(place),
            (thing, place) => thing.or(place),
        }
    }
}

fn pronoun(words: &[Word], scope: &Scope) -> Option<Found<Term>> {
    let is_personal = scope
        .lexicon
        .is_all_of(|words| &words.personal_pronouns, words);
    let last = if is_personal {
        &scope.recollection.person
    } else if scope.lexicon.is_all_of(|words| &words.pronouns, words) {
        &scope.recollection.thing
    } else {
        return None;
    };
    if let Some(noun) = scope.nouns().find(|noun| Some(&noun.id) == last.as_ref()) {
        return Some(Found {
            meant: vec![noun.clone()],
            fit: Fit::Part,
        });
    }
    best(scope.things(), |entry| {
        (is_personal && entry.noun.is_person()).then_some(Fit::Indirect)
    })
}

/// What one name may mean.
pub fn named(words: &[Word], scope: &Scope, purpose: Purpose, reach: Reach) -> Option<Found<Term>> {
    let lexicon = &scope.lexicon;
    let bare = lexicon.after(|words| &words.articles, words);
    let untitled = lexicon.after(|words| &words.titles, bare);
    let search = Search {
        scope,
        typed: Name::new(words.to_vec(), lexicon),
        untitled: (untitled.len() < bare.len()).then(|| Name::new(untitled.to_vec(), lexicon)),
        number: lexicon.number(bare),
        purpose,
    };
    let sure = search.best(|entry| search.sure_fit(entry));
    if sure.as_ref().is_some_and(|found| found.fit.is_whole()) {
        return sure;
    }
    let found = pronoun(words, scope).or(sure);
    if found.is_some() || reach == Reach::Sure {
        return found;
    }
    search.best(|entry| search.near_fit(entry))
}

/// Where the name that ends at `end` is parted from the next, the index at which that begins.
fn next_in_list(words: &[Word], end: usize, scope: &Scope) -> Option<usize> {
    match scope.lexicon.leading(|words| &words.and, &words[end..]) {
        Some(length) => Some(end + length),
        None => words[end - 1].has_comma().then_some(end),
    }
}

/// Names with commas or "and" between them. A name that holds one of those is taken whole.
fn list(mut words: &[Word], scope: &Scope, reach: Reach) -> Option<Found<Vec<Term>>> {
    let mut list = Found {
        meant: Vec::new(),
        fit: Fit::Exact,
    };
    while !words.is_empty() {
        let (found, next) = (1..=words.len()).rev().find_map(|end| {
            let next = if end == words.len() {
                end
            } else {
                next_in_list(words, end, scope)?
            };
            Some((named(&words[..end], scope, Purpose::Acting, reach)?, next))
        })?;
        list.fit = list.fit.max(found.fit);
        if !list.meant.contains(&found.meant) {
            list.meant.push(found.meant);
        }
        words = &words[next..];
    }
    Some(list)
}

/// Whether the words are "all", or begin with "all but".
fn begins_as_all(words: &[Word], scope: &Scope) -> bool {
    let lexicon = &scope.lexicon;
    let Some(length) = lexicon.leading(|words| &words.everything, words) else {
        return false;
    };
    let rest = &words[length..];
    rest.is_empty() || lexicon.leading(|words| &words.except, rest).is_some()
}

fn all(words: &[Word], scope: &Scope, reach: Reach) -> Option<Found<Slot>> {
    let rest = &words[scope.lexicon.leading(|words| &words.everything, words)?..];
    let mut spared = Found {
        meant: Vec::new(),
        fit: Fit::Part,
    };
    if !rest.is_empty() {
        let names = &rest[scope.lexicon.leading(|words| &words.except, rest)?..];
        // A line that was cut short must not take in what it was about to spare.
        if scope.lexicon.has(|words| &words.and, names.last()?) {
            return None;
        }
        spared = list(names, scope, reach)?;
    }
    let nouns = spared.meant.into_iter().flatten();
    let except = nouns.map(|noun: Noun| noun.id).collect();
    Some(Found {
        meant: Slot::All { except },
        fit: spared.fit,
    })
}

/// One name, a list of them, or "all".
pub fn slot_named(
    words: &[Word],
    scope: &Scope,
    purpose: Purpose,
    reach: Reach,
) -> Option<Found<Slot>> {
    if let Some(Found { meant, fit }) = named(words, scope, purpose, reach) {
        return Some(Found {
            meant: Slot::Named(vec![meant]),
            fit,
        });
    }
    if purpose == Purpose::Going {
        return None;
    }
    // As a list, "all but key" would be a loose name for the very thing to spare.
    if begins_as_all(words, scope) {
        return all(words, scope, reach);
    }
    let is_list = (1..words.len()).any(|end| next_in_list(words, end, scope).is_some());
    if !is_list {
        return None;
    }
    let Found { meant, fit } = list(words, scope, reach)?;
    Some(Found {
        meant: Slot::Named(meant),
        fit,
    })
}
