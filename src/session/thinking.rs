//! Asks for a solution, with no cost to others who share the machine.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::player::Session;
use crate::play::Solution;

const PATIENCE: Duration = Duration::from_secs(2);

/// Where players share a process, one of them thinks at a time. Waiting counts against patience.
static TURN: Mutex<()> = Mutex::new(());

impl Session {
    /// [`Play::solution`](crate::Play::solution), within about two seconds.
    pub fn solution(&self) -> Solution {
        let deadline = Instant::now() + PATIENCE;
        let Some(give_way) = self.give_way else {
            return self.play.solution(deadline);
        };
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let play = &self.play;
        // A thread that has lowered its priority cannot raise it again.
        std::thread::scope(|scope| {
            let thinker = std::thread::Builder::new().spawn_scoped(scope, || {
                give_way();
                play.solution(deadline)
            });
            let answer = thinker.ok().and_then(|thinker| thinker.join().ok());
            answer.unwrap_or(Solution::Unknown)
        })
    }
}
