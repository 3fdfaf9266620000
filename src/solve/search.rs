//! A breadth-first search through the real engine, on every core.

use std::sync::atomic::AtomicUsize;

use rayon::prelude::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use super::expansion::{Batch, Expansion, Successor};
use super::folding::{FoldError, Folding};
use super::graph::{Graph, StateId};
use super::limits::{Cutoff, Limits};
use super::moves::has_too_many_builds;
use super::sightings::Sightings;
use super::space::Space;
use crate::game::{ListId, Table};

/// States expanded between two looks at the limits. A young search takes few, since one state may
/// be slow.
const SMALLEST_BATCH: StateId = 128;
const LARGEST_BATCH: StateId = 16_384;
/// A batch is at most this share of the states that have been expanded.
const GROWTH: StateId = 4;
/// The cores take a batch in this many parts.
const CHUNKS: StateId = 32;

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim<'a> {
    FirstWin,
    /// Visits every state, and keeps the edges between them.
    EveryState,
    /// Stops once all of these lists have run.
    Running(&'a [ListId]),
}

/// One search, and what it has found so far.
pub struct Search<'a> {
    pub space: Space<'a>,
    pub folding: Option<Folding<'a>>,
    pub graph: Graph,
    pub limits: Limits,
    effort: u64,
    pub seen: Sightings,
    /// The one state that stands for every ending.
    pub win: Option<StateId>,
    pub cutoff: Option<Cutoff>,
    pub fold_error: Option<FoldError>,
    /// The folded states with a move that is no edge, or the merged ones with a move that gives back
    /// a dropped item.
    pub doubtful: Vec<StateId>,
    /// The first state that has not been expanded.
    pub next: StateId,
}

impl<'a> Search<'a> {
    /// A search that has not begun.
    pub fn new(space: Space<'a>, folding: Option<Folding<'a>>, limits: Limits) -> Search<'a> {
        Search {
            folding,
            limits,
            effort: 0,
            graph: Graph::default(),
            seen: Sightings::new(space.game),
            win: None,
            cutoff: has_too_many_builds(space.game).then_some(Cutoff::Width),
            fold_error: None,
            doubtful: Vec::new(),
            next: 0,
            space,
        }
    }

    /// Runs until its aim is met, every state has been expanded, folding fails, or a limit sets
    /// `cutoff`. `progress` is told the number of states now and then.
    pub fn run(&mut self, aim: Aim, progress: &mut dyn FnMut(usize)) {
        let starts = self.batch(&self.space.live.lists).start();
        self.merge(starts, false);
        let ending = self.ending_key();
        loop {
            self.win = self.graph.find(&ending);
            let is_exhausted = self.next == self.graph.states().end;
            if is_exhausted || self.has_met(aim) || self.fold_error.is_some() {
                return;
            }
            if let Some(cutoff) = self.passed_limit() {
                self.cutoff = Some(cutoff);
                return;
            }
            self.expand_batch(aim);
            progress(self.graph.len());
        }
    }

    fn passed_limit(&self) -> Option<Cutoff> {
        if self.effort > self.limits.effort {
            return Some(Cutoff::States);
        }
        let inside_batch = self.cutoff.filter(|&cutoff| cutoff != Cutoff::Width);
        inside_batch.or_else(|| self.limits.passed(self.graph.len(), self.graph.bytes()))
    }

    fn ending_key(&self) -> Vec<u8> {
        let mut ending = self.space.new_state();
        ending.done = true;
        let mut key = self.space.packer.key(&ending);
        if let Some(folding) = &self.folding {
            folding.mark_unfolded(&mut key);
        }
        key
    }

    fn has_met(&self, aim: Aim) -> bool {
        match aim {
            Aim::FirstWin => self.win.is_some(),
            Aim::EveryState => false,
            Aim::Running(lists) => lists.iter().all(|&list| self.seen.lists_run[list]),
        }
    }

    fn batch<'s>(&'s self, wanted: &'s Table<ListId, bool>) -> Batch<'s> {
        Batch {
            space: &self.space,
            folding: self.folding.as_ref(),
            graph: &self.graph,
            seen: &self.seen,
            wanted,
            limits: self.limits,
            bytes: AtomicUsize::new(self.graph.bytes()),
        }
    }

    /// The lists that matter, and in a proof those that nothing has been seen to run yet.
    fn wanted_lists(&self, aim: Aim) -> Table<ListId, bool> {
        let mut wanted = self.space.live.lists.clone();
        if aim == Aim::EveryState {
            for (list, &has_run) in self.seen.lists_run.iter() {
                wanted[list] |= !has_run;
            }
        }
        wanted
    }

    /// Chunks are merged in order, so the numbers of states do not depend on the number of cores.
    fn expand_batch(&mut self, aim: Aim) {
        let wanted = self.wanted_lists(aim);
        let batch = self.batch(&wanted);
        let size = (self.next / GROWTH).clamp(SMALLEST_BATCH, LARGEST_BATCH);
        let chunk = size / CHUNKS;
        let end = self.graph.states().end.min(self.next + size);
        let firsts = (self.next..end).into_par_iter().step_by(chunk as usize);
        let expansions: Vec<Expansion> = firsts
            .map(|first| batch.expand(first..end.min(first + chunk)))
            .collect();
        for expansion in expansions {
            self.merge(expansion, aim == Aim::EveryState);
        }
        self.next = end;
    }

    fn merge(&mut self, expansion: Expansion, keeps_edges: bool) {
        self.merge_states(&expansion, keeps_edges);
        self.seen.merge(expansion.seen);
        self.doubtful.extend(expansion.doubtful);
        self.fold_error = self.fold_error.or(expansion.fold_error);
        self.effort += expansion.effort;
        // Any other cutoff stops the search, and must not be hidden by this one.
        if self.cutoff.is_none_or(|cutoff| cutoff == Cutoff::Width) {
            self.cutoff = expansion.cutoff.or(self.cutoff);
        }
    }

    fn merge_states(&mut self, expansion: &Expansion, keeps_edges: bool) {
        let mut start = 0;
        let mut edges = Vec::new();
        for (offset, &end) in (0..).zip(&expansion.ends) {
            let parent = expansion.first.map(|first| first + offset);
            edges.clear();
            for successor in &expansion.successors[start..end] {
                match successor {
                    Successor::Known(state) => edges.push(*state),
                    Successor::New { key, is_edge } => {
                        let state = self.graph.find_or_add(&expansion.keys[key.clone()], parent);
                        if *is_edge {
                            edges.push(state);
                        }
                    }
                }
            }
            start = end;
            if keeps_edges {
                edges.sort_unstable();
                edges.dedup();
                self.graph.add_edges(&edges);
            }
        }
    }
}
