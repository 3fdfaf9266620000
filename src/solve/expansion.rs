//! Expands a run of states on one core. The graph is only read here, so that cores can share it.

use std::ops::Range;

use super::folding::{Expander, FoldError, Folding};
use super::graph::{Graph, StateId};
use super::sightings::{Sightings, Witness};
use super::space::Space;
use super::stepper::{Played, Stepper};
use crate::engine::{Move, State};
use crate::game::{ListId, Table};

/// Where a move leads.
pub enum Successor {
    Known(StateId),
    New {
        /// Its place in `Expansion::keys`.
        key: Range<usize>,
        /// False for a state that must be searched, though the move to it may not be open.
        is_edge: bool,
    },
}

/// What was found from a run of states, to be merged into the search.
pub struct Expansion {
    /// The first of those states. Absent for the start of the game.
    pub first: Option<StateId>,
    pub keys: Vec<u8>,
    pub successors: Vec<Successor>,
    /// Where each expanded state's successors end.
    pub ends: Vec<usize>,
    pub seen: Sightings,
    pub is_too_wide: bool,
    pub fold_error: Option<FoldError>,
    /// The folded states with a move that is no edge.
    pub doubtful: Vec<StateId>,
}

impl Expansion {
    fn add(&mut self, key: &[u8], is_edge: bool, graph: &Graph) {
        match graph.find(key) {
            Some(state) if is_edge => self.successors.push(Successor::Known(state)),
            Some(_) => {}
            None => {
                let start = self.keys.len();
                self.keys.extend_from_slice(key);
                let key = start..self.keys.len();
                self.successors.push(Successor::New { key, is_edge });
            }
        }
    }

    fn end_state(&mut self) {
        self.ends.push(self.successors.len());
    }

    fn end_folded_state(&mut self, result: Result<(), FoldError>) {
        self.end_state();
        self.fold_error = self.fold_error.or(result.err());
    }
}

/// What every core reads while a batch of states is expanded.
pub struct Batch<'a> {
    pub space: &'a Space<'a>,
    pub folding: Option<&'a Folding<'a>>,
    pub graph: &'a Graph,
    pub seen: &'a Sightings,
    /// The lists that are worth a move.
    pub wanted: &'a Table<ListId, bool>,
}

impl Batch<'_> {
    /// Finds the states that a new game can begin in.
    pub fn start(&self) -> Expansion {
        let mut found = self.new_expansion(None);
        if let Some(folding) = self.folding {
            let mut expander = Expander::new(self.space, folding, self.wanted);
            let result = expander.start(|_, key| found.add(key, true, self.graph));
            found.end_folded_state(result);
            expander.report(&mut found.seen);
        } else {
            let mut stepper = self.space.stepper();
            let state = &self.space.packer.base;
            self.try_move(state, None, &Move::Start, &mut stepper, &mut found);
            found.end_state();
            found.seen.lists_run = stepper.into_lists_run();
        }
        found
    }

    /// Finds where each of these states leads.
    pub fn expand(&self, states: Range<StateId>) -> Expansion {
        let mut found = self.new_expansion(Some(states.start));
        match self.folding {
            Some(folding) => self.expand_folded(folding, states, &mut found),
            None => self.expand_plainly(states, &mut found),
        }
        found
    }

    fn new_expansion(&self, first: Option<StateId>) -> Expansion {
        Expansion {
            first,
            keys: Vec::new(),
            successors: Vec::new(),
            ends: Vec::new(),
            seen: self.seen.clone(),
            is_too_wide: false,
            fold_error: None,
            doubtful: Vec::new(),
        }
    }

    fn expand_folded(&self, folding: &Folding, states: Range<StateId>, found: &mut Expansion) {
        let mut expander = Expander::new(self.space, folding, self.wanted);
        for id in states {
            let mut is_sure = true;
            let result = expander.expand(self.graph.key(id), |turn, key| {
                is_sure &= turn.is_sure;
                found.add(key, turn.is_sure, self.graph);
            });
            if !is_sure {
                found.doubtful.push(id);
            }
            found.end_folded_state(result);
        }
        expander.report(&mut found.seen);
    }

    fn expand_plainly(&self, states: Range<StateId>, found: &mut Expansion) {
        let generator = self.space.generator(self.wanted);
        let mut stepper = self.space.stepper();
        let mut state = self.space.new_state();
        let mut moves = Vec::new();
        for id in states {
            self.space.packer.unpack(self.graph.key(id), &mut state);
            let world = self.space.world(&state);
            if world.is_idle() {
                found.seen.judge_invariants(world, id, None);
            }
            found.seen.rooms[world.room_id()] = true;
            generator.list(world, &mut moves);
            for chosen in &moves {
                self.try_move(&state, Some(id), chosen, &mut stepper, found);
            }
            found.end_state();
        }
        found.seen.lists_run = stepper.into_lists_run();
    }

    fn try_move(
        &self,
        state: &State,
        id: Option<StateId>,
        chosen: &Move,
        stepper: &mut Stepper,
        found: &mut Expansion,
    ) {
        let played = stepper.each_key(state, chosen, |outcome, key| {
            // Endings all have one key, so this is the last chance to judge them.
            if outcome.done
                && let Some(id) = id
            {
                let world = self.space.world(outcome);
                found.seen.judge_invariants(world, id, Some(chosen));
            }
            found.add(key, true, self.graph);
        });
        found.is_too_wide |= played == Played::Partly;
        if played == Played::Endlessly && found.seen.runaway.is_none() {
            found.seen.runaway = Some(Witness {
                state: id,
                then: Some(chosen.clone()),
            });
        }
    }
}
