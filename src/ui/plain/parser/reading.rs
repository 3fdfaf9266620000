//! Puts things in the blanks of each match, and picks the best reading.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::fit::Fit;
use super::matching::{Blank, Match};
use super::order::{Certainty, Deed, Noun, Order, Slot};
use super::scope::Scope;
use super::terms::{Found, Purpose, Reach, named, slot_named};
use super::verbs::Spelling;
use crate::i18n::{Meaning, Word};

/// How well a reading accounts for the things named. The first field that differs decides, and
/// less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Soundness {
    language: usize,
    /// It has two terms, and what should be an item is not in the bag.
    is_implausible: bool,
    is_list: bool,
    passes_over_words: bool,
    is_unjoined: bool,
    fit: Fit,
    missing: usize,
}

/// Decides between readings that are equally sound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wording {
    spelt: Reverse<usize>,
    /// "Get on" is not the game's "Get", and the grammar knows the usual verbs' particles.
    is_stretched: bool,
    is_from_grammar: bool,
    spelling: Spelling,
}

#[derive(Clone)]
pub struct Reading {
    order: Order,
    soundness: Soundness,
    wording: Wording,
}

impl Reading {
    /// Those of the things that it may act on. Of two terms, the first can only be an item.
    fn ids(&self) -> BTreeSet<&str> {
        let Order { first, second, .. } = &self.order;
        let needs_item = second.is_named() && first.may_be_held();
        let firsts = first.nouns().filter(|noun| noun.is_held() || !needs_item);
        firsts
            .chain(second.nouns())
            .map(|noun| noun.id.as_str())
            .collect()
    }

    /// Whether it is as good as `best`, and would do something else.
    fn rivals(&self, best: &Reading) -> bool {
        let are_two_verbs = matches!(self.order.deed, Deed::Own(_))
            && self.wording == best.wording
            && self.order.deed != best.order.deed;
        let name_things = self.order.names_a_thing() && best.order.names_a_thing();
        self.soundness == best.soundness
            && (are_two_verbs || (name_things && self.ids() != best.ids()))
    }

    fn is_own_verb_on_thing(&self) -> bool {
        matches!(self.order.deed, Deed::Own(_)) && self.order.names_a_thing()
    }
}

/// Reads one sentence. Many matches have the same words in a blank, so each search is kept.
pub struct Reader<'r> {
    words: &'r [Word],
    scope: &'r Scope<'r>,
    reach: Reach,
    searches: HashMap<(Range<usize>, Purpose), Option<Found<Slot>>>,
}

impl<'r> Reader<'r> {
    pub fn new(words: &'r [Word], scope: &'r Scope, reach: Reach) -> Reader<'r> {
        Reader {
            words,
            scope,
            reach,
            searches: HashMap::new(),
        }
    }

    /// Absent if the words name nothing.
    pub fn slot(&mut self, blank: &Blank, purpose: Purpose) -> Option<Found<Slot>> {
        let range = match blank {
            Blank::Absent => {
                return Some(Found {
                    meant: Slot::Unused,
                    fit: Fit::Exact,
                });
            }
            Blank::Unfilled => {
                return Some(Found {
                    meant: Slot::Missing,
                    fit: Fit::Exact,
                });
            }
            Blank::Words(range) => range,
        };
        let words = &self.words[range.clone()];
        let search = || slot_named(words, self.scope, purpose, self.reach);
        self.searches
            .entry((range.clone(), purpose))
            .or_insert_with(search)
            .clone()
    }

    fn reading(&mut self, found: &Match) -> Option<Reading> {
        let purpose = Purpose::of(&found.deed);
        let first = self.slot(&found.first, purpose)?;
        let second = self.slot(&found.second, purpose)?;
        let has_several_seconds =
            second.meant.is_list() || matches!(second.meant, Slot::All { .. });
        if has_several_seconds || (found.is_address && !first.meant.nouns().any(Noun::is_person)) {
            return None;
        }
        let fit = first.fit.max(second.fit);
        let mut order = Order {
            deed: found.deed.clone(),
            first: first.meant,
            second: second.meant,
            text: self.words[found.text.clone()].to_vec(),
            certainty: fit.certainty(),
        };
        if purpose == Purpose::Going && fit == Fit::Indirect {
            order.certainty = Certainty::Literal;
        }
        let passes_over_words = !order.text.is_empty() && order.deed != Deed::Meant(Meaning::Talk);
        if passes_over_words || (found.is_unjoined && order.second.is_named()) {
            order = order.at_best(Certainty::Said);
        }
        let order = order.with_item_first();
        Some(Reading {
            soundness: soundness(found, &order, fit),
            wording: self.wording(found),
            order,
        })
    }

    fn wording(&self, found: &Match) -> Wording {
        let mut wording = Wording {
            spelt: Reverse(found.spelt),
            is_stretched: false,
            is_from_grammar: true,
            spelling: found.spelling,
        };
        if let Deed::Own(id) = &found.deed {
            let is_usual = self
                .scope
                .view
                .verb(id)
                .is_some_and(|verb| verb.role.is_some());
            let is_said_whole = self.scope.verbs.iter().any(|own| {
                own.verb.id == *id && own.ways.iter().any(|way| way.words.len() == found.spelt)
            });
            wording.is_stretched = is_usual && found.second == Blank::Absent && !is_said_whole;
            wording.is_from_grammar = false;
        }
        wording
    }

    fn name_alone(&self) -> Option<Reading> {
        let found = named(self.words, self.scope, Purpose::Acting, self.reach)?;
        if found.fit == Fit::Loose {
            return None;
        }
        let order = Order {
            first: Slot::Named(vec![found.meant]),
            ..Order::new(Deed::Obvious)
        };
        Some(Reading {
            order: order.at_best(found.fit.certainty()),
            soundness: Soundness {
                language: 0,
                is_implausible: false,
                is_list: false,
                passes_over_words: false,
                is_unjoined: false,
                fit: found.fit.max(Fit::Number),
                missing: 0,
            },
            // Only a whole name comes before a sentence that is as sound.
            wording: Wording {
                spelt: Reverse(if found.fit.is_whole() { usize::MAX } else { 0 }),
                is_stretched: false,
                is_from_grammar: true,
                spelling: Spelling::Label,
            },
        })
    }

    pub fn readings(&mut self, matches: &[Match]) -> Vec<Reading> {
        let mut readings: Vec<Reading> = matches
            .iter()
            .filter_map(|found| self.reading(found))
            .collect();
        // "Open window" opens it, though that be its very name.
        if !readings.iter().any(Reading::is_own_verb_on_thing)
            && let Some(reading) = self.name_alone()
        {
            readings.push(reading);
        }
        readings
    }
}

fn soundness(found: &Match, order: &Order, fit: Fit) -> Soundness {
    let slots = [&order.first, &order.second];
    let has_two_terms = order.second != Slot::Unused;
    let lacks_item = order.first.is_named() && !order.first.may_be_held();
    // "Watch" alone is more likely the pocket watch than a look at nothing yet.
    let is_bare_word = found.blanks().next().is_none() && matches!(found.deed, Deed::Meant(_));
    Soundness {
        language: found.language,
        is_implausible: has_two_terms && lacks_item,
        is_list: order.first.is_list(),
        passes_over_words: !found.text.is_empty(),
        is_unjoined: found.is_unjoined,
        // A whole name and a number are equally good.
        fit: fit.max(if is_bare_word { Fit::Part } else { Fit::Number }),
        missing: slots
            .into_iter()
            .filter(|slot| **slot == Slot::Missing)
            .count(),
    }
}

/// The order of the best reading, then those of any others that are as good.
pub fn best_orders(mut readings: Vec<Reading>) -> Vec<Order> {
    readings.sort_by_key(|reading| (reading.soundness, reading.wording));
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings {
        if kept.iter().all(|better| reading.rivals(better)) {
            kept.push(reading);
        }
    }
    kept.into_iter().map(|reading| reading.order).collect()
}
