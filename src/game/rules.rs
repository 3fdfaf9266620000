//! What runs a list or draws a line: rules, hints, listeners and scripts.

use rustc_hash::FxHashMap;

use super::condition::Cond;
use super::ids::{ListId, Origin, RoomId, Slot, Symbol, TextId, VerbId};
use super::route::Route;

/// The answer to a verb on one term or two.
#[derive(Debug)]
pub struct Rule {
    /// Empty for a rule that answers a click with no verb.
    pub verbs: Vec<VerbId>,
    pub a: Vec<Symbol>,
    pub b: Vec<Symbol>,
    pub cond: Cond,
    pub list: ListId,
    pub from_exit: bool,
    pub origin: Origin,
}

impl Rule {
    /// Every thing or item that it names, in either place.
    pub fn terms(&self) -> impl Iterator<Item = Symbol> {
        self.a.iter().chain(&self.b).copied()
    }

    /// An absent verb is a click.
    pub fn answers_verb(&self, verb: Option<VerbId>) -> bool {
        match verb {
            Some(verb) => self.verbs.contains(&verb),
            None => self.verbs.is_empty(),
        }
    }

    /// Whether it is written for every sentence that `other` is.
    pub fn has_sentences_of(&self, other: &Rule) -> bool {
        is_within(&other.verbs, &self.verbs)
            && is_within(&other.a, &self.a)
            && is_within(&other.b, &self.b)
    }
}

/// An empty list matches only a sentence that has no such word, so it is within no other.
fn is_within<T: PartialEq>(own: &[T], theirs: &[T]) -> bool {
    own.is_empty() == theirs.is_empty() && own.iter().all(|word| theirs.contains(word))
}

/// Rules in written order, indexed by the things they name so that a large game answers as
/// fast as a small one.
#[derive(Debug, Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    naming: FxHashMap<Symbol, Vec<usize>>,
}

impl Rules {
    /// Adds a rule that is tried after those before it.
    pub fn push(&mut self, rule: Rule) {
        for name in rule.terms() {
            self.naming.entry(name).or_default().push(self.all.len());
        }
        self.all.push(rule);
    }

    /// The rules that have `name` among their terms, in order.
    pub fn naming(&self, name: Symbol) -> impl Iterator<Item = &Rule> {
        let indexes = self.naming.get(&name).map_or(&[][..], Vec::as_slice);
        indexes.iter().map(|&index| &self.all[index])
    }
}

/// A line that answers a verb on every thing of a kind.
#[derive(Debug)]
pub struct KindRule {
    pub verbs: Vec<VerbId>,
    pub kind: Option<Symbol>,
    pub target: Option<Symbol>,
    pub items: Vec<Symbol>,
    pub say: TextId,
}

/// Lines to pick from, and the slot that remembers the last pick.
#[derive(Debug)]
pub struct Lines {
    pub lines: Vec<TextId>,
    pub last: Slot,
}

/// Advice that is given until a condition holds.
#[derive(Debug)]
pub struct Hint {
    pub until: Cond,
    pub lines: Lines,
    pub origin: Origin,
}

/// A list that runs when an event is emitted.
#[derive(Debug)]
pub struct Listener {
    pub event: Symbol,
    pub cond: Cond,
    pub once: Option<Slot>,
    pub list: ListId,
    pub origin: Origin,
}

/// A list that runs by itself, beside the player.
#[derive(Debug)]
pub struct Script {
    pub id: Symbol,
    pub room: Option<RoomId>,
    pub only_while: Cond,
    pub loops: bool,
    pub list: ListId,
    pub step_ids: Vec<String>,
    pub step: Slot,
    pub status: Slot,
    pub timer: Slot,
    pub paused: Slot,
    pub route: Option<Route>,
    pub origin: Origin,
}
