//! The states found so far, each stored once, with the moves between them.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// States are numbered in the order found, which is by distance from the start.
#[derive(Default)]
pub struct Graph {
    keys: Vec<u8>,
    key_ends: Vec<usize>,
    table: HashTable<u32>,
    /// The state that each was first reached from. A start has itself.
    parents: Vec<u32>,
    edges: Vec<u32>,
    edge_ends: Vec<usize>,
}

fn slice<'a, T>(all: &'a [T], ends: &[usize], index: u32) -> &'a [T] {
    let index = index as usize;
    ends.get(index).map_or(&[], |&end| {
        &all[index.checked_sub(1).map_or(0, |before| ends[before])..end]
    })
}

impl Graph {
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// With what the reversed edges will take.
    pub fn bytes(&self) -> usize {
        self.keys.capacity()
            + self.table.allocation_size() * 3 / 2
            + 4 * (self.edges.capacity() + self.edges.len())
            + 20 * self.parents.capacity()
            + 13 * self.len()
    }

    pub fn key(&self, state: u32) -> &[u8] {
        slice(&self.keys, &self.key_ends, state)
    }

    pub fn find(&self, key: &[u8]) -> Option<u32> {
        self.table
            .find(FxBuildHasher.hash_one(key), |&state| self.key(state) == key)
            .copied()
    }

    pub fn find_or_add(&mut self, key: &[u8], parent: Option<u32>) -> u32 {
        self.find(key).unwrap_or_else(|| {
            let state = self.len() as u32;
            self.keys.extend(key);
            self.key_ends.push(self.keys.len());
            self.parents.push(parent.unwrap_or(state));
            let (keys, ends) = (&self.keys, &self.key_ends);
            self.table
                .insert_unique(FxBuildHasher.hash_one(key), state, |&other| {
                    FxBuildHasher.hash_one(slice(keys, ends, other))
                });
            state
        })
    }

    /// Gives the next state in order its successors.
    pub fn add_edges(&mut self, successors: &[u32]) {
        self.edges.extend(successors);
        self.edge_ends.push(self.edges.len());
    }

    pub fn successors(&self, state: u32) -> &[u32] {
        slice(&self.edges, &self.edge_ends, state)
    }

    /// The keys along a shortest way to a state, from a start.
    pub fn trail(&self, state: u32) -> Vec<Vec<u8>> {
        let states = std::iter::successors(Some(state), |&state| {
            Some(self.parents[state as usize]).filter(|&parent| parent != state)
        });
        states
            .map(|state| self.key(state).to_vec())
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect()
    }

    /// For each state, whether some moves lead from it to one of the goals.
    pub fn leads_to(&self, goals: &[u32]) -> Vec<bool> {
        let mut starts = vec![0; self.len() + 1];
        self.edges.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut sources = vec![0u32; self.edges.len()];
        for (from, &to) in (0..self.len() as u32)
            .flat_map(|from| self.successors(from).iter().map(move |to| (from, to)))
        {
            starts[to as usize] -= 1;
            sources[starts[to as usize]] = from;
        }
        let (mut leads, mut pending) = (vec![false; self.len()], goals.to_vec());
        goals.iter().for_each(|&goal| leads[goal as usize] = true);
        while let Some(state) = pending.pop() {
            let before = &sources[starts[state as usize]..starts[state as usize + 1]];
            pending.extend(
                before
                    .iter()
                    .filter(|&&from| !std::mem::replace(&mut leads[from as usize], true)),
            );
        }
        leads
    }
}
