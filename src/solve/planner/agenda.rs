//! Which state to go on from.
//!
//! The main dive follows the estimate. If that stalls, it may be in a dead end that the estimate
//! cannot see, so it takes turns with short dives from earlier stages of the game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

use super::estimate::Estimate;
use crate::solve::graph::StateId;

/// How many turns a dive may go without coming nearer, before it counts as stalled.
const PATIENCE: u32 = 300;

type Queue = BinaryHeap<Reverse<(Estimate, StateId)>>;

#[derive(Default)]
struct Dive {
    all: Queue,
    novel: Queue,
    best: Option<Estimate>,
    idle_turns: u32,
}

impl Dive {
    fn add(&mut self, state: StateId, estimate: Estimate, is_novel: bool) {
        self.all.push(Reverse((estimate, state)));
        if is_novel {
            self.novel.push(Reverse((estimate, state)));
        }
        if self.best.is_none_or(|best| estimate < best) {
            self.best = Some(estimate);
            self.idle_turns = 0;
        }
    }

    /// While it makes no headway, every other turn goes to a state with something new.
    fn next(&mut self) -> Option<StateId> {
        self.idle_turns += 1;
        let mut next = None;
        if self.idle_turns.is_multiple_of(2) {
            next = self.novel.pop();
        }
        let Reverse((_, state)) = next.or_else(|| self.all.pop())?;
        Some(state)
    }

    fn is_stalled(&self) -> bool {
        self.idle_turns > PATIENCE
    }

    fn absorb(&mut self, mut other: Dive) {
        self.all.append(&mut other.all);
        self.novel.append(&mut other.novel);
        if other.best.is_some() && other.best < self.best {
            self.best = other.best;
            self.idle_turns = 0;
        }
    }
}

/// A state to go on from. It may have been done with already.
pub struct Turn {
    pub state: StateId,
    /// It begins a side dive, which should try another focus.
    pub is_fresh: bool,
}

#[derive(Default)]
pub struct Agenda {
    main: Dive,
    side: Dive,
    is_sides_turn: bool,
    /// Every state by its milestones, oldest first.
    stages: BTreeMap<u32, VecDeque<StateId>>,
    /// The stage that the last side dive began at.
    stage: u32,
}

impl Agenda {
    /// Adds a state that the present turn has found.
    pub fn add(&mut self, state: StateId, estimate: Estimate, is_novel: bool) {
        self.stages
            .entry(estimate.milestones)
            .or_default()
            .push_back(state);
        self.dive().add(state, estimate, is_novel);
    }

    /// Puts back a state that has moves left to try.
    pub fn put_back(&mut self, state: StateId, estimate: Estimate) {
        self.dive().add(state, estimate, false);
    }

    fn dive(&mut self) -> &mut Dive {
        if self.is_sides_turn {
            &mut self.side
        } else {
            &mut self.main
        }
    }

    /// Absent once no state is left. `is_open` tells whether a state has moves left to try.
    pub fn next(&mut self, is_open: impl Fn(StateId) -> bool) -> Option<Turn> {
        if self.side.is_stalled() || self.main.all.is_empty() {
            self.main.absorb(std::mem::take(&mut self.side));
        }
        self.is_sides_turn = !self.is_sides_turn && self.main.is_stalled();
        if self.is_sides_turn {
            if let Some(state) = self.side.next() {
                return Some(Turn {
                    state,
                    is_fresh: false,
                });
            }
            if let Some(state) = self.oldest_of_next_stage(is_open) {
                self.side = Dive::default();
                return Some(Turn {
                    state,
                    is_fresh: true,
                });
            }
            self.is_sides_turn = false;
        }
        let state = self.main.next()?;
        Some(Turn {
            state,
            is_fresh: false,
        })
    }

    fn oldest_of_next_stage(&mut self, is_open: impl Fn(StateId) -> bool) -> Option<StateId> {
        loop {
            let later = self.stages.range(self.stage + 1..).next();
            self.stage = *later.or(self.stages.first_key_value())?.0;
            let states = self.stages.get_mut(&self.stage)?;
            while let Some(state) = states.pop_front() {
                if is_open(state) {
                    return Some(state);
                }
            }
            self.stages.remove(&self.stage);
        }
    }
}
