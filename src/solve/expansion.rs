//! Expands a run of states on one core. The graph is only read here, so that cores can share it.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::folding::{Expander, FoldError, Folding};
use super::graph::{Graph, StateId};
use super::limits::{Cutoff, Limits};
use super::sightings::{Sightings, Witness};
use super::space::Space;
use super::stepper::{Played, Stepper};
use crate::engine::{Dropped, Move, State, Target, World};
use crate::game::{ListId, Table};

/// How many moves are tried between two looks at the limits.
const MOVES_BETWEEN_LOOKS: usize = 32;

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
    /// How much of its memory the batch knows of.
    counted_bytes: usize,
    pub effort: u64,
    /// Present if some moves or outcomes were left out.
    pub cutoff: Option<Cutoff>,
    pub fold_error: Option<FoldError>,
    /// The folded states with a move that is no edge, or the merged ones with a move that gives back
    /// a dropped item.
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
    pub limits: Limits,
    /// The memory of the graph, and of what all the cores have found since.
    pub bytes: AtomicUsize,
}

impl Batch<'_> {
    /// Finds the states that a new game can begin in.
    pub fn start(&self) -> Expansion {
        let mut found = self.new_expansion(None);
        if let Some(folding) = self.folding {
            let mut expander = self.expander(folding);
            let result = expander.start(|_, key| found.add(key, true, self.graph));
            found.end_folded_state(result);
            expander.report(&mut found.seen);
        } else {
            let mut stepper = self.stepper();
            let quest = self.space.quest;
            let state = &quest.first_state(self.space.game, 0);
            self.try_move(state, None, &quest.first_move(), &mut stepper, &mut found);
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

    fn stepper(&self) -> Stepper<'_> {
        let mut stepper = self.space.stepper();
        stepper.stop_at(self.limits.deadline);
        stepper
    }

    fn expander<'b>(&'b self, folding: &'b Folding) -> Expander<'b> {
        let mut expander = Expander::new(self.space, folding, self.wanted);
        expander.stop_at(self.limits.deadline);
        expander
    }

    /// Counts what has been found since the last look, and notes a limit that has been passed.
    fn must_stop(&self, found: &mut Expansion) -> bool {
        let bytes = found.keys.len() + found.successors.len() * size_of::<Successor>();
        let more = bytes - std::mem::replace(&mut found.counted_bytes, bytes);
        // What is found here is kept once more by the graph.
        let all = self.bytes.fetch_add(2 * more, Ordering::Relaxed) + 2 * more;
        let passed = self.limits.passed(0, all);
        found.cutoff = passed.or(found.cutoff);
        passed.is_some()
    }

    fn new_expansion(&self, first: Option<StateId>) -> Expansion {
        Expansion {
            first,
            keys: Vec::new(),
            successors: Vec::new(),
            ends: Vec::new(),
            seen: self.seen.clone(),
            counted_bytes: 0,
            effort: 0,
            cutoff: None,
            fold_error: None,
            doubtful: Vec::new(),
        }
    }

    fn expand_folded(&self, folding: &Folding, states: Range<StateId>, found: &mut Expansion) {
        let mut expander = self.expander(folding);
        for id in states {
            if self.must_stop(found) {
                break;
            }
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
        let mut stepper = self.stepper();
        let mut state = self.space.new_state();
        let mut moves = Vec::new();
        for id in states {
            self.space.packer.unpack(self.graph.key(id), &mut state);
            if let Some(places) = &self.space.places {
                places.bring_items(&mut state);
            }
            let world = self.space.world(&state);
            if world.is_idle() {
                found.seen.judge_invariants(world, id, None);
            }
            found.seen.rooms[world.room_id()] = true;
            generator.list(world, &mut moves);
            for some in moves.chunks(MOVES_BETWEEN_LOOKS) {
                if self.must_stop(found) {
                    break;
                }
                for chosen in some {
                    self.try_move(&state, Some(id), chosen, &mut stepper, found);
                    // The way from the middle of a patch may cross a plate that a player can go round.
                    if let (Some(places), Some(arrival), Move::Act { .. }) =
                        (&self.space.places, stepper.arrival, chosen)
                    {
                        let beside = places.standing_at(&state, arrival);
                        self.try_move(&beside, Some(id), chosen, &mut stepper, found);
                    }
                }
            }
            found.end_state();
        }
        found.effort = stepper.effort();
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
            if self.space.places.is_some() && regains(self.space.world(state), chosen, outcome) {
                found.doubtful.extend(id);
            }
            found.add(key, true, self.graph);
        });
        match played {
            Played::Partly => found.cutoff = found.cutoff.or(Some(Cutoff::Width)),
            Played::TooLong => {
                found.cutoff = Some(Cutoff::Time);
                found.seen.has_slow_move = true;
            }
            _ => {}
        }
        if played == Played::Endlessly && found.seen.runaway.is_none() {
            found.seen.runaway = Some(Witness {
                state: id,
                then: Some(chosen.clone()),
            });
        }
    }
}

/// Whether a move takes an item off the floor, other than by picking it up.
fn regains(before: World, chosen: &Move, after: &State) -> bool {
    let is_gone = |lying: &Dropped| after.dropped.iter().all(|other| other.entry != lying.entry);
    if !before.state.dropped.iter().any(is_gone) {
        return false;
    }
    let Move::Act { intent, .. } = chosen else {
        return true;
    };
    !matches!(before.target(intent.a), Some(Target::Dropped(_)))
}
