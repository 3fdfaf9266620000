//! When a search must stop.

use std::time::Instant;

/// The effort of a first try, which takes about half a second.
pub const CHEAP_EFFORT: u64 = 10_000_000;

/// What one search may spend.
#[derive(Clone, Copy)]
pub struct Limits {
    pub states: usize,
    pub deadline: Instant,
    pub bytes: usize,
    /// As the engine counts it. To pass it counts as having too many states.
    pub effort: u64,
}

/// Why a search left some states out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cutoff {
    States,
    Time,
    Memory,
    /// Too many character builds, or outcomes of one move.
    Width,
}

impl Limits {
    /// The same limits, but with no more states than this.
    pub(super) fn at_most(self, states: usize) -> Limits {
        Limits {
            states: states.min(self.states),
            ..self
        }
    }

    /// The same limits, but with the effort of a first try.
    pub(super) fn cheap(self) -> Limits {
        Limits {
            effort: CHEAP_EFFORT,
            ..self
        }
    }

    /// The first limit that a search has passed.
    pub(super) fn passed(&self, states: usize, bytes: usize) -> Option<Cutoff> {
        if states > self.states {
            Some(Cutoff::States)
        } else if Instant::now() > self.deadline {
            Some(Cutoff::Time)
        } else if bytes > self.bytes {
            Some(Cutoff::Memory)
        } else {
            None
        }
    }
}
