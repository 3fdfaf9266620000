//! The next step toward the end, worked out from where the player stands.

use std::sync::PoisonError;
use std::time::Instant;

use super::input::Input;
use super::playthrough::Play;
use crate::engine::Move;
use crate::solve::{Adviser, Limits, Prospect};

const MOST_STATES: usize = 1_000_000;
const MOST_BYTES: usize = 64 << 20;

/// What [`Play::solution`] has found. Any ending counts as a win.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// This input is the first of some that win.
    Next(Input),
    /// The game can no longer be won.
    Lost {
        /// After this many undos it can be. Absent if no such number was found.
        undos: Option<usize>,
    },
    /// It could not tell in time.
    Unknown,
    /// The game has ended, or has not begun.
    NotPlaying,
}

impl Play {
    /// Searches for a win, on this thread, until `deadline` at the latest. Nothing in the game
    /// changes. Followed step by step, its answers keep to one win while that stays open.
    pub fn solution(&self, deadline: Instant) -> Solution {
        if self.world().is_at_chapter_end() {
            return Solution::Next(Input::Continue);
        }
        if !self.is_started() || self.world().state.done {
            return Solution::NotPlaying;
        }
        let present = self.world().state.clone().standing_still();
        let limits = Limits {
            states: MOST_STATES,
            deadline,
            bytes: MOST_BYTES,
            effort: u64::MAX,
        };
        let adviser = Adviser::new(&self.game, &present, limits);
        let mut known_win = self
            .known_win
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let prospect = match adviser.rest_of(&known_win, &present) {
            Some(moves) => Prospect::Win(moves),
            None => adviser.prospect(&present),
        };
        match prospect {
            Prospect::Win(moves) => {
                *known_win = moves;
                self.first_of(&known_win)
            }
            Prospect::Lost => Solution::Lost {
                undos: self.undos_to_a_win(&adviser, deadline),
            },
            Prospect::Unknown => Solution::Unknown,
        }
    }

    fn first_of(&self, moves: &[Move]) -> Solution {
        match moves.first() {
            // A player cannot run one script, but can let time pass.
            Some(Move::Script { .. }) => Solution::Next(Input::Wait),
            first => {
                let input = first.and_then(|chosen| Input::for_move(&self.game, chosen));
                input.map_or(Solution::Unknown, Solution::Next)
            }
        }
    }

    fn undos_to_a_win(&self, adviser: &Adviser, deadline: Instant) -> Option<usize> {
        let in_time = self
            .history
            .states()
            .take_while(|_| Instant::now() < deadline);
        let mut prospects = in_time.map(|state| adviser.prospect(&state.standing_still()));
        let earlier = prospects.position(|prospect| matches!(prospect, Prospect::Win(_)))?;
        Some(earlier + 1)
    }
}
