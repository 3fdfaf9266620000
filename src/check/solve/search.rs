//! A breadth-first search through the real engine, on every core.

use std::ops::Range;
use std::time::Instant;

use rayon::prelude::*;

use super::graph::Graph;
use super::liveness::Liveness;
use super::moves::{MOST_BUILDS, Mover, Scope, builds};
use super::packing::Packer;
use super::{Cutoff, Limits};
use crate::engine::{self, Context, Forks, Luck, Move, Refusal, State, World};
use crate::game::*;

/// States expanded between two looks at the limits.
const BATCH: usize = 16_384;
const CHUNK: usize = 256;
/// One move with more random outcomes than this cannot be searched.
const MOST_OUTCOMES: usize = 4_096;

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
    pub graph: Graph,
    pub expanded: usize,
    pub cutoff: Option<Cutoff>,
    pub win: Option<u32>,
    pub lists_run: Table<ListId, bool>,
    pub rooms_seen: Table<RoomId, bool>,
    /// For each invariant, the first state in which it holds.
    pub broken: Vec<Option<u32>>,
    /// A move whose commands never end, and the state it is made in. No state means the start.
    pub runaway: Option<(Option<u32>, Move)>,
}

/// Plays moves on a copy of a state.
pub struct Stepper<'a> {
    game: &'a Game,
    packer: &'a Packer,
    context: Context,
    copy: State,
    key: Vec<u8>,
}

enum Successor {
    Known(u32),
    New(Range<usize>),
}

/// What expanding some states gave, before it is merged into the graph.
#[derive(Default)]
struct Harvest {
    keys: Vec<u8>,
    successors: Vec<Successor>,
    counts: Vec<usize>,
    lists_run: Table<ListId, bool>,
    rooms: Vec<RoomId>,
    broken: Vec<(usize, u32)>,
    runaway: Option<(Option<u32>, Move)>,
    is_too_wide: bool,
}

impl Stepper<'_> {
    /// Calls `visit` with the key of each outcome. False if there are too many to list.
    pub fn outcomes(&mut self, from: &State, chosen: &Move, mut visit: impl FnMut(&[u8])) -> Result<bool, Refusal> {
        self.context.luck.forks = Some(Forks::default());
        for _ in 0..MOST_OUTCOMES {
            self.copy.copy_from(from);
            engine::step(self.game, &mut self.copy, chosen, &mut self.context)?;
            self.key.clear();
            self.packer.pack(&self.copy, &mut self.key);
            visit(&self.key);
            if !self.context.luck.forks.as_mut().is_some_and(Forks::advance) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, live: Liveness<'a>, scope: Scope) -> Search<'a> {
        Search {
            packer: Packer::new(game, &live),
            game,
            live,
            scope,
            graph: Graph::default(),
            expanded: 0,
            cutoff: game.sheet.iter().flat_map(builds).nth(MOST_BUILDS).map(|_| Cutoff::Width),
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
            luck: Luck::default(),
            ..Context::default()
        };
        Stepper { game: self.game, packer: &self.packer, context, copy: self.packer.base.clone(), key: Vec::new() }
    }

    fn harvest(&self, states: Range<usize>, wanted: &Table<ListId, bool>) -> Harvest {
        let (mut harvest, mut stepper, mut state, mut moves) =
            (Harvest::default(), self.stepper(), self.packer.base.clone(), Vec::new());
        let mover = Mover { live: &self.live, scope: self.scope, wanted };
        for id in states.map(|id| id as u32) {
            self.packer.unpack(self.graph.key(id), &mut state);
            let world = World { game: self.game, state: &state };
            if world.is_idle() {
                let holding = self
                    .game
                    .invariants
                    .iter()
                    .enumerate()
                    .filter(|(index, (cond, _))| self.broken[*index].is_none() && world.holds(cond));
                harvest.broken.extend(holding.map(|(index, _)| (index, id)));
            }
            harvest.rooms.extend(Some(world.room_id()).filter(|&room| !self.rooms_seen[room]));
            mover.list(world, &mut moves);
            self.try_moves(&state, Some(id), &moves, &mut stepper, &mut harvest);
        }
        Harvest { lists_run: stepper.context.lists_run.unwrap_or_default(), ..harvest }
    }

    fn try_moves(&self, state: &State, id: Option<u32>, moves: &[Move], stepper: &mut Stepper, harvest: &mut Harvest) {
        let before = harvest.successors.len();
        for chosen in moves {
            let outcome = stepper.outcomes(state, chosen, |key| {
                harvest.successors.push(self.graph.find(key).map(Successor::Known).unwrap_or_else(|| {
                    harvest.keys.extend(key);
                    Successor::New(harvest.keys.len() - key.len()..harvest.keys.len())
                }));
            });
            match outcome {
                Ok(is_whole) => harvest.is_too_wide |= !is_whole,
                Err(Refusal::Runaway(_)) => _ = harvest.runaway.get_or_insert((id, chosen.clone())),
                Err(_) => {}
            }
        }
        harvest.counts.push(harvest.successors.len() - before);
    }

    /// `first` is the first state that was expanded. Absent for the start of the game.
    fn merge(&mut self, harvest: Harvest, first: Option<u32>, keeps_edges: bool) {
        let (mut successors, mut found) = (harvest.successors.into_iter(), Vec::new());
        for (offset, count) in (0..).zip(harvest.counts) {
            let parent = first.map(|first| first + offset);
            found.clear();
            found.extend(successors.by_ref().take(count).map(|successor| match successor {
                Successor::Known(state) => state,
                Successor::New(bytes) => self.graph.find_or_add(&harvest.keys[bytes], parent),
            }));
            if keeps_edges && parent.is_some() {
                found.sort_unstable();
                found.dedup();
                self.graph.add_edges(&found);
            }
        }
        self.lists_run.values_mut().zip(harvest.lists_run.values()).for_each(|(all, own)| *all |= own);
        harvest.rooms.into_iter().for_each(|room| self.rooms_seen[room] = true);
        harvest.broken.into_iter().for_each(|(index, state)| _ = self.broken[index].get_or_insert(state));
        self.runaway = self.runaway.take().or(harvest.runaway);
        self.cutoff = self.cutoff.or(harvest.is_too_wide.then_some(Cutoff::Width));
    }

    /// Runs until its aim is met, every state has been expanded, or a limit sets `cutoff`.
    pub fn run(&mut self, aim: Aim, limits: &Limits, progress: &mut dyn FnMut(usize)) {
        let (mut start, mut stepper, mut ending) = (Harvest::default(), self.stepper(), Vec::new());
        self.try_moves(&self.packer.base, None, &[Move::Start], &mut stepper, &mut start);
        start.lists_run = stepper.context.lists_run.unwrap_or_default();
        self.merge(start, None, false);
        self.packer.pack(&State { done: true, ..self.packer.base.clone() }, &mut ending);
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
            if is_met || self.expanded == self.graph.len() {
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
                .map(|(list, &matters)| matters || (aim == Aim::EveryState && !self.lists_run[list]))
                .collect();
            let end = self.graph.len().min(self.expanded + BATCH);
            let firsts: Vec<usize> = (self.expanded..end).step_by(CHUNK).collect();
            let harvests: Vec<Harvest> =
                firsts.par_iter().map(|&first| self.harvest(first..end.min(first + CHUNK), &wanted)).collect();
            firsts
                .into_iter()
                .zip(harvests)
                .for_each(|(first, harvest)| self.merge(harvest, Some(first as u32), aim == Aim::EveryState));
            self.expanded = end;
            progress(self.graph.len());
        }
    }
}
