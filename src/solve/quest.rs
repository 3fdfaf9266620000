//! Where a search starts, and what it counts as a win.

use crate::engine::{Move, State, World};
use crate::game::{Cond, Game};

/// By default, from a new game to its end.
#[derive(Clone, Copy, Default)]
pub struct Quest<'a> {
    /// A state of play, with no walk under way.
    pub start: Option<&'a State>,
    /// What must hold, in place of the game's end.
    pub objective: Option<&'a Cond>,
}

impl Quest<'_> {
    pub(super) fn is_whole_game(self) -> bool {
        self.start.is_none() && self.objective.is_none()
    }

    /// A state of play has its own luck, whatever `seed` is.
    pub(super) fn first_state(self, game: &Game, seed: u64) -> State {
        match self.start {
            Some(start) => start.clone(),
            None => State::new(game, seed),
        }
    }

    /// How many of `wanted` seeds are worth a try.
    pub(super) fn seeds(self, wanted: u64) -> u64 {
        if self.start.is_some() { 1 } else { wanted }
    }

    pub(super) fn first_move(self) -> Move {
        match self.start {
            Some(_) => Move::Resume,
            None => Move::Start,
        }
    }

    /// Marks a state as done if and only if it is a win. False if the game has ended without one.
    pub(super) fn judge(self, game: &Game, state: &mut State) -> bool {
        let Some(objective) = self.objective else {
            return true;
        };
        let has_ended = state.done;
        state.done = World { game, state }.holds(objective);
        state.done || !has_ended
    }
}
