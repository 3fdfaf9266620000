//! Chance: the saved generator, unless a test injects the result or the solver wants every outcome.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg32;

const FACES: RangeInclusive<u8> = 1..=6;
const BEST_ROLL: [u8; 2] = [6, 6];
const WORST_ROLL: [u8; 2] = [1, 1];

/// What overrides the state's generator.
#[derive(Debug, Default)]
pub struct Luck {
    /// Numbers in `0..1`, used before the generator's.
    pub draws: VecDeque<f64>,
    /// The next roll.
    pub dice: Option<[u8; 2]>,
    pub forks: Option<Forks>,
}

impl Luck {
    /// An index below `length` that is not `previous`, unless there is no other.
    pub(super) fn draw(
        &mut self,
        rng: &mut Pcg32,
        length: usize,
        previous: Option<usize>,
    ) -> usize {
        let number = self.draws.pop_front().unwrap_or_else(|| rng.random());
        let index = ((number * length as f64) as usize).min(length.saturating_sub(1));
        if length > 1 && Some(index) == previous {
            (index + 1) % length
        } else {
            index
        }
    }

    /// A draw whose outcome may matter to the story.
    pub(super) fn draw_branch(
        &mut self,
        rng: &mut Pcg32,
        length: usize,
        previous: Option<usize>,
    ) -> usize {
        let Some(forks) = &mut self.forks else {
            return self.draw(rng, length, previous);
        };
        match previous {
            Some(previous) if length > 1 && previous < length => {
                (previous + 1 + forks.pick(length - 1)) % length
            }
            _ => forks.pick(length),
        }
    }

    /// Two dice, for a test that needs a total of `needed`.
    pub(super) fn roll(&mut self, rng: &mut Pcg32, needed: i32) -> [u8; 2] {
        if let Some(forks) = &mut self.forks {
            let fails = can_go_either_way(needed) && forks.pick(2) == 1;
            return if fails { WORST_ROLL } else { BEST_ROLL };
        }
        match self.dice.take() {
            Some(dice) => dice,
            None => [rng.random_range(FACES), rng.random_range(FACES)],
        }
    }
}

/// Whether two dice may reach a total, and may fall short of it.
pub fn can_go_either_way(needed: i32) -> bool {
    total(WORST_ROLL) < needed && needed <= total(BEST_ROLL)
}

pub(super) fn total([first, second]: [u8; 2]) -> i32 {
    i32::from(first) + i32::from(second)
}

/// The chance that two dice reach a total, to the nearest percent.
pub(super) fn chance_of(needed: i32) -> u8 {
    let mut rolls = 0.0_f32;
    let mut passes = 0.0_f32;
    for first in FACES {
        for second in FACES {
            rolls += 1.0;
            if total([first, second]) >= needed {
                passes += 1.0;
            }
        }
    }
    (100.0 * passes / rolls).round() as u8
}

/// Steers one move through each of its random outcomes in turn, like an odometer.
#[derive(Debug, Default)]
pub struct Forks {
    path: Vec<Fork>,
    /// How many of them this playing of the move has come to.
    met: usize,
}

#[derive(Debug)]
struct Fork {
    taken: usize,
    outcomes: usize,
}

impl Forks {
    fn pick(&mut self, outcomes: usize) -> usize {
        if outcomes < 2 {
            return 0;
        }
        if self.met == self.path.len() {
            self.path.push(Fork { taken: 0, outcomes });
        }
        let taken = self.path[self.met].taken;
        self.met += 1;
        taken
    }

    /// Readies the next outcome of the same move. False once all have been played.
    pub fn advance(&mut self) -> bool {
        self.met = 0;
        while let Some(fork) = self.path.last_mut() {
            if fork.taken + 1 < fork.outcomes {
                fork.taken += 1;
                return true;
            }
            self.path.pop();
        }
        false
    }
}
