//! A breadth-first search through the real engine, on every core.

use std::time::Instant;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::expansion::{Expansion, Successor};
use super::folding::{FoldError, Folding};
use super::graph::Graph;
use super::liveness::Liveness;
use super::moves::{MOST_BUILDS, MoveGenerator, Scope, builds};
use super::packing::Packer;
use super::stepper::Stepper;
use super::{Cutoff, Limits};
use crate::engine::{Context, Move, State};
use crate::game::{Game, ListId, RoomId, Table};

/// States expanded between two looks at the limits.
const BATCH: usize = 16_384;
const CHUNK: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim<'a> {
    FirstWin,
    EveryState,
    /// Stops once all of these lists have run.
    Running(&'a [ListId]),
}

pub struct Search<'a> {
    pub game: &'a Game,
    pub live: Liveness<'a>,
    pub packer: Packer,
    pub scope: Scope,
    pub folding: Option<Folding<'a>>,
    pub misfit: Option<FoldError>,
    /// The folded states with a move that is no edge.
    pub doubtful: Vec<u32>,
    pub graph: Graph,
    pub expanded: usize,
    pub cutoff: Option<Cutoff>,
    pub win: Option<u32>,
    pub lists_run: Table<ListId, bool>,
    pub rooms_seen: Table<RoomId, bool>,
    /// For each invariant, the first state in which it holds, or from which a move ends the game with it holding.
    pub broken: Vec<Option<(u32, Option<Move>)>>,
    /// A move whose commands never end, and the state it is made in. No state means the start.
    pub runaway: Option<(Option<u32>, Move)>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, live: Liveness<'a>, scope: Scope) -> Search<'a> {
        Search {
            packer: Packer::new(game, &live),
            game,
            live,
            scope,
            folding: None,
            misfit: None,
            doubtful: Vec::new(),
            graph: Graph::default(),
            expanded: 0,
            cutoff: game
                .sheet
                .iter()
                .flat_map(builds)
                .nth(MOST_BUILDS)
                .map(|_| Cutoff::Width),
            win: None,
            lists_run: game.lists.values().map(|_| false).collect(),
            rooms_seen: game.rooms.values().map(|_| false).collect(),
            broken: vec![None; game.invariants.len()],
            runaway: None,
        }
    }

    pub fn stepper(&self) -> Stepper<'_> {
        let context = Context {
            walks_in: Some(self.live.hooked.clone()),
            lists_run: Some(self.lists_run.clone()),
            ..Context::default()
        };
        Stepper::new(self.game, &self.packer, context)
    }

    pub fn generator(&'a self, wanted: &'a Table<ListId, bool>) -> MoveGenerator<'a> {
        MoveGenerator {
            live: &self.live,
            scope: self.scope,
            wanted,
            skips_gift: &|_, _| false,
        }
    }

    /// `first` is the first state that was expanded. Absent for the start of the game.
    fn merge(&mut self, expansion: Expansion, first: Option<u32>, keeps_edges: bool) {
        let (mut begin, mut found) = (0, Vec::new());
        for (offset, end) in (0..).zip(expansion.ends) {
            let parent = first.map(|first| first + offset);
            found.clear();
            let successors = &expansion.successors[std::mem::replace(&mut begin, end)..end];
            found.extend(successors.iter().filter_map(|successor| {
                match successor {
                    Successor::Known(state) => Some(*state),
                    Successor::New(bytes, is_edge) => Some(
                        self.graph
                            .find_or_add(&expansion.keys[bytes.clone()], parent),
                    )
                    .filter(|_| *is_edge),
                }
            }));
            if keeps_edges && parent.is_some() {
                found.sort_unstable();
                found.dedup();
                self.graph.add_edges(&found);
            }
        }
        self.lists_run
            .values_mut()
            .zip(expansion.lists_run.values())
            .for_each(|(all, own)| *all |= own);
        expansion
            .rooms
            .into_iter()
            .for_each(|room| self.rooms_seen[room] = true);
        expansion
            .broken
            .into_iter()
            .for_each(|(index, state)| _ = self.broken[index].get_or_insert(state));
        self.doubtful.extend(expansion.doubtful);
        self.misfit = self.misfit.or(expansion.misfit);
        self.runaway = self.runaway.take().or(expansion.runaway);
        self.cutoff = self
            .cutoff
            .or(expansion.is_too_wide.then_some(Cutoff::Width));
    }

    /// Runs until its aim is met, every state has been expanded, or a limit sets `cutoff`.
    pub fn run(&mut self, aim: Aim, limits: &Limits, progress: &mut dyn FnMut(usize)) {
        self.merge(self.expansion(None, &self.live.lists), None, false);
        let mut ending = Vec::new();
        self.packer.pack(
            &State {
                done: true,
                ..self.packer.base.clone()
            },
            &mut ending,
        );
        ending.resize(
            ending.len() + self.folding.as_ref().map_or(0, Folding::tail_length),
            0,
        );
        loop {
            self.win = self.graph.find(&ending);
            let is_met = match aim {
                Aim::FirstWin => self.win.is_some(),
                Aim::EveryState => false,
                Aim::Running(lists) => lists.iter().all(|&list| self.lists_run[list]),
            };
            let over = [
                (self.graph.len() > limits.states, Cutoff::States),
                (Instant::now() > limits.deadline, Cutoff::Time),
                (self.graph.bytes() > limits.bytes, Cutoff::Memory),
            ];
            if is_met || self.misfit.is_some() || self.expanded == self.graph.len() {
                return;
            }
            if let Some((_, cutoff)) = over.into_iter().find(|limit| limit.0) {
                self.cutoff = Some(cutoff);
                return;
            }
            let wanted = self
                .live
                .lists
                .iter()
                .map(|(list, &matters)| {
                    matters || (aim == Aim::EveryState && !self.lists_run[list])
                })
                .collect();
            let end = self.graph.len().min(self.expanded + BATCH);
            let firsts: Vec<usize> = (self.expanded..end).step_by(CHUNK).collect();
            let harvests: Vec<Expansion> = firsts
                .par_iter()
                .map(|&first| {
                    self.expansion(Some(first as u32..end.min(first + CHUNK) as u32), &wanted)
                })
                .collect();
            firsts
                .into_iter()
                .zip(harvests)
                .for_each(|(first, expansion)| {
                    self.merge(expansion, Some(first as u32), aim == Aim::EveryState)
                });
            self.expanded = end;
            progress(self.graph.len());
        }
    }
}
