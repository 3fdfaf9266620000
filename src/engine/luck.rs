//! Chance: the saved generator, unless a test injects the result or the solver wants every outcome.

use std::collections::VecDeque;

use rand::RngExt;

use super::machine::Machine;

#[derive(Debug, Default)]
pub struct Luck {
    /// Numbers in `0..1`, used before the generator's.
    pub draws: VecDeque<f64>,
    pub dice: Option<[u8; 2]>,
    pub forks: Option<Forks>,
}

/// Steers one move through each of its random outcomes in turn, like an odometer.
#[derive(Debug, Default)]
pub struct Forks {
    /// The outcome taken at each fork, and how many there are.
    taken: Vec<(usize, usize)>,
    met: usize,
}

impl Forks {
    fn pick(&mut self, outcomes: usize) -> usize {
        if outcomes < 2 {
            return 0;
        }
        if self.met == self.taken.len() {
            self.taken.push((0, outcomes));
        }
        self.met += 1;
        self.taken[self.met - 1].0
    }

    /// Readies the next outcome of the same move. False once all have been played.
    pub fn advance(&mut self) -> bool {
        self.met = 0;
        while let Some((taken, outcomes)) = self.taken.pop() {
            if taken + 1 < outcomes {
                self.taken.push((taken + 1, outcomes));
                return true;
            }
        }
        false
    }
}

impl Machine<'_> {
    /// An index below `length` that is not `previous`, unless there is no other.
    pub(super) fn draw(&mut self, length: usize, previous: Option<usize>) -> usize {
        let number = self
            .context
            .luck
            .draws
            .pop_front()
            .unwrap_or_else(|| self.state.rng.random());
        let index = ((number * length as f64) as usize).min(length.saturating_sub(1));
        if length > 1 && Some(index) == previous {
            (index + 1) % length
        } else {
            index
        }
    }

    /// A draw whose outcome may matter to the story.
    pub(super) fn draw_branch(&mut self, length: usize, previous: Option<usize>) -> usize {
        match (
            &mut self.context.luck.forks,
            previous.filter(|&previous| length > 1 && previous < length),
        ) {
            (None, _) => self.draw(length, previous),
            (Some(forks), None) => forks.pick(length),
            (Some(forks), Some(previous)) => (previous + 1 + forks.pick(length - 1)) % length,
        }
    }

    /// Two dice, for a test that needs a total of `needed`.
    pub(super) fn roll(&mut self, needed: i32) -> [u8; 2] {
        if let Some(forks) = &mut self.context.luck.forks {
            return [[6, 6], [1, 1]][forks.pick(if (3..=12).contains(&needed) { 2 } else { 1 })];
        }
        self.context
            .luck
            .dice
            .take()
            .unwrap_or_else(|| [0; 2].map(|_| self.state.rng.random_range(1..=6)))
    }
}
