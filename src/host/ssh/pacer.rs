//! Shares out the frames that nobody asked for, so that on a crowded server walks get jerky
//! and keys stay quick.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// For each core. A frame, with the strides that lead up to it, takes up to a millisecond, so they
/// use a sixth of the machine at most.
const FRAMES_A_SECOND: u32 = 160;

/// Gives out turns to draw, evenly spaced.
pub struct Pacer {
    next_free: Mutex<Instant>,
    gap: Duration,
}

impl Pacer {
    /// With the first turn free at once.
    pub fn new(cores: u32, now: Instant) -> Pacer {
        Pacer {
            next_free: Mutex::new(now),
            gap: Duration::from_secs(1) / FRAMES_A_SECOND / cores.max(1),
        }
    }

    /// When a frame that is due now may be drawn.
    pub fn book(&self, now: Instant) -> Instant {
        let mut next_free = self
            .next_free
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let turn = now.max(*next_free);
        *next_free = turn + self.gap;
        turn
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Instant, Pacer};

    #[test]
    fn a_crowd_takes_turns_and_a_lone_player_never_waits() {
        let start = Instant::now();
        let pacer = Pacer::new(2, start);
        let last = (0..321).map(|_| pacer.book(start)).max().unwrap();
        assert_eq!((last - start).as_millis(), 1_000);
        let later = start + Duration::from_secs(2);
        assert_eq!(pacer.book(later), later);
    }
}
