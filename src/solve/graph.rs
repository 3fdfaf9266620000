//! The states found so far, each stored once, with the moves between them.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// States are numbered in the order found, which is by distance from the start.
pub type StateId = u32;

/// Lists of any length, laid end to end.
#[derive(Default)]
pub struct Runs<T> {
    items: Vec<T>,
    ends: Vec<usize>,
}

impl<T: Copy> Runs<T> {
    fn push(&mut self, run: &[T]) {
        self.items.extend_from_slice(run);
        self.ends.push(self.items.len());
    }

    /// Empty for a state that has no run yet.
    pub fn get(&self, state: StateId) -> &[T] {
        let index = state as usize;
        let Some(&end) = self.ends.get(index) else {
            return &[];
        };
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.items[start..end]
    }
}

/// Packed states, and the edges between them.
#[derive(Default)]
pub struct Graph {
    keys: Runs<u8>,
    table: HashTable<StateId>,
    /// The state that each was first reached from. A start has itself.
    parents: Vec<StateId>,
    edges: Runs<StateId>,
}

fn hash(key: &[u8]) -> u64 {
    FxBuildHasher.hash_one(key)
}

impl Graph {
    /// How many states there are.
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Every state, nearest first.
    pub fn states(&self) -> Range<StateId> {
        0..self.len() as StateId
    }

    /// The memory that it takes, with what `leads_to` will take on top.
    pub fn bytes(&self) -> usize {
        const ID: usize = size_of::<StateId>();
        const OFFSET: usize = size_of::<usize>();
        // While the table grows, the old one and the new one both exist.
        let table = self.table.allocation_size() * 3 / 2;
        let states = self.keys.items.capacity() + (ID + 2 * OFFSET) * self.parents.capacity();
        let edges = ID * self.edges.items.capacity();
        let reversed = ID * self.edges.items.len() + (OFFSET + ID + size_of::<bool>()) * self.len();
        table + states + edges + reversed
    }

    /// A state, packed.
    pub fn key(&self, state: StateId) -> &[u8] {
        self.keys.get(state)
    }

    /// The state with this key, if it has been found.
    pub fn find(&self, key: &[u8]) -> Option<StateId> {
        let found = self.table.find(hash(key), |&state| self.key(state) == key);
        found.copied()
    }

    /// The state with this key. If it is new, `parent` is absent only for a start.
    pub fn find_or_add(&mut self, key: &[u8], parent: Option<StateId>) -> StateId {
        if let Some(known) = self.find(key) {
            return known;
        }
        let state = self.len() as StateId;
        self.keys.push(key);
        self.parents.push(parent.unwrap_or(state));
        let keys = &self.keys;
        self.table
            .insert_unique(hash(key), state, |&other| hash(keys.get(other)));
        state
    }

    /// Gives the next state in order its successors.
    pub fn add_edges(&mut self, successors: &[StateId]) {
        self.edges.push(successors);
    }

    /// Empty unless the search kept its edges.
    pub fn successors(&self, state: StateId) -> &[StateId] {
        self.edges.get(state)
    }

    /// Whether a new game can begin in this state. Luck may give it several.
    pub fn is_start(&self, state: StateId) -> bool {
        self.parents[state as usize] == state
    }

    /// The keys along a shortest way to a state, from a start.
    pub fn trail(&self, state: StateId) -> Vec<&[u8]> {
        let states = self.lineage(state).into_iter();
        states.map(|state| self.key(state)).collect()
    }

    /// The states by which one was first reached, from a start to itself.
    pub fn lineage(&self, mut state: StateId) -> Vec<StateId> {
        let mut states = vec![state];
        while !self.is_start(state) {
            state = self.parents[state as usize];
            states.push(state);
        }
        states.reverse();
        states
    }

    /// For each state, whether some moves lead from it to one of the goals.
    pub fn leads_to(&self, goals: &[StateId]) -> Vec<bool> {
        let predecessors = self.predecessors();
        let mut leads = vec![false; self.len()];
        for &goal in goals {
            leads[goal as usize] = true;
        }
        let mut pending = goals.to_vec();
        while let Some(state) = pending.pop() {
            for &from in predecessors.get(state) {
                if !leads[from as usize] {
                    leads[from as usize] = true;
                    pending.push(from);
                }
            }
        }
        leads
    }

    /// The states that lead to each, by a counting sort of the edges.
    pub fn predecessors(&self) -> Runs<StateId> {
        let mut offsets = vec![0; self.len()];
        for &to in &self.edges.items {
            offsets[to as usize] += 1;
        }
        let mut total = 0;
        for offset in &mut offsets {
            let count = *offset;
            *offset = total;
            total += count;
        }
        // Filling a run moves its offset from its start to its end.
        let mut items = vec![0; total];
        for from in self.states() {
            for &to in self.successors(from) {
                items[offsets[to as usize]] = from;
                offsets[to as usize] += 1;
            }
        }
        Runs {
            items,
            ends: offsets,
        }
    }
}
