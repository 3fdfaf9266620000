//! The ids that a game declares. One that names nothing stops it from loading.

use rustc_hash::FxHashMap;

use super::findings::{MOST_SUGGESTIONS, duplicate_id, suggest};
use crate::game::{Id, ListId, NodeId, PlaceId, RoomId, ScriptId, Slot, Symbol, VerbId};
use crate::load::format::{Entry, Text};
use crate::load::problem::{Problem, Severity};

/// A catalog for each kind of id.
pub struct Ids {
    pub rooms: Catalog<RoomId>,
    pub items: Catalog<Symbol>,
    pub verbs: Catalog<VerbId>,
    pub places: Catalog<PlaceId>,
    pub scripts: Catalog<ScriptId>,
    pub nodes: Catalog<NodeId>,
    pub perks: Catalog<Slot>,
    pub players: Catalog<Symbol>,
    pub customs: Catalog<ListId>,
}

impl Ids {
    /// Nothing is declared yet.
    pub fn new() -> Ids {
        Ids {
            rooms: Catalog::new("unknown-room"),
            items: Catalog::new("unknown-item"),
            verbs: Catalog::new("unknown-verb"),
            places: Catalog::new("unknown-place"),
            scripts: Catalog::new("unknown-script"),
            nodes: Catalog::new("unknown-node"),
            perks: Catalog::new("unknown-perk"),
            players: Catalog::new("unknown-player"),
            customs: Catalog::new("unknown-command"),
        }
    }

    /// Every id that was declared twice, or asked for in vain.
    pub fn into_problems(self) -> impl Iterator<Item = Problem> {
        let Ids {
            rooms,
            items,
            verbs,
            places,
            scripts,
            nodes,
            perks,
            players,
            customs,
        } = self;
        let by_kind = [
            rooms.problems,
            items.problems,
            verbs.problems,
            places.problems,
            scripts.problems,
            nodes.problems,
            perks.problems,
            players.problems,
            customs.problems,
        ];
        by_kind.into_iter().flatten()
    }
}

/// The ids of one kind, and what each stands for.
pub struct Catalog<T> {
    /// The code of the report for an id that is not here.
    code: &'static str,
    declared: FxHashMap<Box<str>, T>,
    problems: Vec<Problem>,
}

impl<T: Copy> Catalog<T> {
    fn new(code: &'static str) -> Self {
        Catalog {
            code,
            declared: FxHashMap::default(),
            problems: Vec::new(),
        }
    }

    fn noun(&self) -> &'static str {
        self.code.trim_start_matches("unknown-")
    }

    /// Adds an id that may be here already.
    pub fn insert(&mut self, id: &str, value: T) {
        self.declared.insert(id.into(), value);
    }

    /// Adds an id, and reports it if it is here already.
    pub fn declare(&mut self, id: Option<&Text>, value: T) {
        let Some(id) = id else {
            return;
        };
        if self.declared.contains_key(id.as_str()) {
            self.problems.push(duplicate_id(self.noun(), id));
        }
        self.insert(id, value);
    }

    /// Looks for an id that need not be here.
    pub fn get(&self, id: &str) -> Option<T> {
        self.declared.get(id).copied()
    }

    /// Looks for an id if one was written, and reports it if it is not here.
    pub fn find<'t>(&mut self, id: impl Into<Option<&'t Text>>) -> Option<T> {
        self.find_or_report(id.into()?, Severity::Error)
    }

    /// The same for an id that the game can do without, so that it loads, but fails its check.
    pub fn find_or_warn<'t>(&mut self, id: impl Into<Option<&'t Text>>) -> Option<T> {
        self.find_or_report(id.into()?, Severity::Warning)
    }

    /// Finds each of several ids.
    pub fn find_all(&mut self, ids: &[Text]) -> Vec<T> {
        ids.iter().filter_map(|id| self.find(id)).collect()
    }

    fn find_or_report(&mut self, id: &Text, severity: Severity) -> Option<T> {
        if let Some(found) = self.get(id) {
            return Some(found);
        }
        let noun = self.noun();
        let fix = if self.problems.len() < MOST_SUGGESTIONS {
            suggest(id, self.declared.keys().map(|known| &**known), noun)
        } else {
            suggest(id, [], noun)
        };
        let problem = Problem::error(self.code, id.origin, format!("unknown {noun} `{id}`"), fix);
        self.problems.push(Problem {
            severity,
            ..problem
        });
        None
    }
}

impl<T: Id> Catalog<T> {
    /// Declares ids that will be compiled into a table in this order.
    pub fn declare_in_order<'t>(&mut self, ids: impl Iterator<Item = Option<&'t Text>>) {
        for (index, id) in ids.enumerate() {
            self.declare(id, T::from_index(index));
        }
    }

    /// The same for the keys of an object, whose repeats have been reported as keys.
    pub fn declare_keys<V>(&mut self, entries: &[Entry<V>]) {
        for (index, entry) in entries.iter().enumerate() {
            self.insert(&entry.key, T::from_index(index));
        }
    }
}
