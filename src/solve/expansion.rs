//! Expands a run of states on one core. The graph is only read here, and what was found is merged afterwards.

use std::ops::Range;

use super::folding::{Expander, FoldError, Folding};
use super::graph::Graph;
use super::search::Search;
use super::stepper::Stepper;
use crate::engine::{Move, Refusal, State, World};
use crate::game::{ListId, RoomId, Table};

pub enum Successor {
    Known(u32),
    /// Its key's place in `Harvest::keys`, and whether the move to it is an edge.
    New(Range<usize>, bool),
}

#[derive(Default)]
pub struct Expansion {
    pub keys: Vec<u8>,
    pub successors: Vec<Successor>,
    /// Where each expanded state's successors end.
    pub ends: Vec<usize>,
    pub lists_run: Table<ListId, bool>,
    pub rooms: Vec<RoomId>,
    pub broken: Vec<(usize, (u32, Option<Move>))>,
    pub runaway: Option<(Option<u32>, Move)>,
    pub is_too_wide: bool,
    pub misfit: Option<FoldError>,
    pub doubtful: Vec<u32>,
}

impl Expansion {
    fn add(&mut self, key: &[u8], is_edge: bool, graph: &Graph) {
        match graph.find(key) {
            Some(state) => self
                .successors
                .extend(is_edge.then_some(Successor::Known(state))),
            None => {
                self.successors.push(Successor::New(
                    self.keys.len()..self.keys.len() + key.len(),
                    is_edge,
                ));
                self.keys.extend(key);
            }
        }
    }
}

impl Search<'_> {
    /// Without states, it starts the game.
    pub(super) fn expansion(
        &self,
        states: Option<Range<u32>>,
        wanted: &Table<ListId, bool>,
    ) -> Expansion {
        match &self.folding {
            Some(folding) => self.harvest_folded(folding, states, wanted),
            None => self.harvest_plainly(states, wanted),
        }
    }

    fn harvest_folded(
        &self,
        folding: &Folding,
        states: Option<Range<u32>>,
        wanted: &Table<ListId, bool>,
    ) -> Expansion {
        let (mut expansion, mut expander) =
            (Expansion::default(), Expander::new(self, folding, wanted));
        if states.is_none() {
            expansion.misfit = expander
                .start(|_, key| expansion.add(key, true, &self.graph))
                .err();
            expansion.ends.push(expansion.successors.len());
        }
        for id in states.into_iter().flatten() {
            let mut is_sure = true;
            let misfit = expander.expand(self.graph.key(id), |turn, key| {
                is_sure &= turn.is_sure;
                expansion.add(key, turn.is_sure, &self.graph);
            });
            expansion.doubtful.extend((!is_sure).then_some(id));
            expansion.misfit = expansion.misfit.or(misfit.err());
            expansion.ends.push(expansion.successors.len());
        }
        Expansion {
            lists_run: expander.stepper.context.lists_run.unwrap_or_default(),
            rooms: expander.rooms,
            ..expansion
        }
    }

    fn harvest_plainly(
        &self,
        states: Option<Range<u32>>,
        wanted: &Table<ListId, bool>,
    ) -> Expansion {
        let (mut expansion, mut stepper, generator) =
            (Expansion::default(), self.stepper(), self.generator(wanted));
        let (mut state, mut moves) = (self.packer.base.clone(), Vec::new());
        if states.is_none() {
            self.try_moves(&state, None, &[Move::Start], &mut stepper, &mut expansion);
        }
        for id in states.into_iter().flatten() {
            self.packer.unpack(self.graph.key(id), &mut state);
            let world = World {
                game: self.game,
                state: &state,
            };
            if world.is_idle() {
                expansion
                    .broken
                    .extend(self.newly_broken(&state).map(|index| (index, (id, None))));
            }
            expansion
                .rooms
                .extend(Some(world.room_id()).filter(|&room| !self.rooms_seen[room]));
            generator.list(world, &mut moves);
            self.try_moves(&state, Some(id), &moves, &mut stepper, &mut expansion);
        }
        Expansion {
            lists_run: stepper.context.lists_run.unwrap_or_default(),
            ..expansion
        }
    }

    pub(super) fn newly_broken<'s>(&'s self, state: &'s State) -> impl Iterator<Item = usize> + 's {
        let world = World {
            game: self.game,
            state,
        };
        (0..self.broken.len()).filter(move |&index| {
            self.broken[index].is_none() && world.holds(&self.game.invariants[index].cond)
        })
    }

    fn try_moves(
        &self,
        state: &State,
        id: Option<u32>,
        moves: &[Move],
        stepper: &mut Stepper,
        expansion: &mut Expansion,
    ) {
        for chosen in moves {
            let outcome = stepper.outcomes(state, chosen, |outcome, key| {
                // Endings all have one key, so they are judged before they are packed.
                if let Some(id) = id.filter(|_| outcome.done) {
                    expansion.broken.extend(
                        self.newly_broken(outcome)
                            .map(|index| (index, (id, Some(chosen.clone())))),
                    );
                }
                expansion.add(key, true, &self.graph);
            });
            match outcome {
                Ok(is_whole) => expansion.is_too_wide |= !is_whole,
                Err(Refusal::Runaway(_)) => {
                    _ = expansion.runaway.get_or_insert((id, chosen.clone()))
                }
                Err(_) => {}
            }
        }
        expansion.ends.push(expansion.successors.len());
    }
}
