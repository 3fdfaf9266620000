//! What a search has come across, besides states.

use super::graph::StateId;
use crate::engine::{Move, World};
use crate::game::{Game, Id, ListId, RoomId, Table};

/// How to make something happen: take the shortest way to a state, then perhaps one more move.
#[derive(Clone)]
pub struct Witness {
    /// Absent before the game has started.
    pub state: Option<StateId>,
    pub then: Option<Move>,
}

/// Each core notes these on a copy of its own.
#[derive(Clone)]
pub struct Sightings {
    pub lists_run: Table<ListId, bool>,
    pub rooms: Table<RoomId, bool>,
    /// For each invariant, the first time that it held.
    pub broken: Vec<Option<Witness>>,
    /// The first move whose commands never end.
    pub runaway: Option<Witness>,
    /// A long move was still running at the deadline.
    pub has_slow_move: bool,
}

impl Sightings {
    /// Nothing yet.
    pub fn new(game: &Game) -> Sightings {
        Sightings {
            lists_run: game.lists.filled(false),
            rooms: game.rooms.filled(false),
            broken: vec![None; game.invariants.len()],
            runaway: None,
            has_slow_move: false,
        }
    }

    /// Notes each invariant that holds for the first time, in or just after `state`.
    pub fn judge_invariants(&mut self, world: World, state: StateId, then: Option<&Move>) {
        for (witness, invariant) in self.broken.iter_mut().zip(&world.game.invariants) {
            if witness.is_none() && world.holds(&invariant.cond) {
                *witness = Some(Witness {
                    state: Some(state),
                    then: then.cloned(),
                });
            }
        }
    }

    /// Adds what was seen in later states.
    pub fn merge(&mut self, later: Sightings) {
        include(&mut self.lists_run, &later.lists_run);
        include(&mut self.rooms, &later.rooms);
        for (witness, other) in self.broken.iter_mut().zip(later.broken) {
            if witness.is_none() {
                *witness = other;
            }
        }
        self.has_slow_move |= later.has_slow_move;
        if self.runaway.is_none() {
            self.runaway = later.runaway;
        }
    }
}

fn include<I: Id>(marks: &mut Table<I, bool>, others: &Table<I, bool>) {
    for (mark, other) in marks.values_mut().zip(others.values()) {
        *mark |= other;
    }
}
