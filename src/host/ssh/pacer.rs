//! Spaces out the frames that nobody asked for, by how long games wait for a thread. On a
//! crowded server, walks get jerky and keys stay quick.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The delays of this long are judged together.
const PERIOD: Duration = Duration::from_millis(20);
/// With a longer mean delay, work is queueing for a core.
const TOLERABLE_DELAY: Duration = Duration::from_micros(1_500);
/// Shorter than the time between two frames of a walk, so it holds nothing back.
const LEAST_REST: Duration = Duration::from_millis(20);
/// Other programs may cause the delays, so a few players never lose their frames.
const MOST_REST_A_PLAYER: Duration = Duration::from_millis(2);
/// While delays are tolerable, the rest falls by half in this time.
const HALF_LIFE: Duration = Duration::from_secs(5);

/// Tells each player how long to rest after a frame, before one that no key asked for.
pub struct Pacer(Mutex<Load>);

struct Load {
    players: u32,
    rest: Duration,
    period_start: Instant,
    /// Of this period.
    delays: Duration,
    wakings: u32,
}

impl Load {
    fn end_period(&mut self, now: Instant) {
        let rest = if self.delays > TOLERABLE_DELAY * self.wakings {
            self.rest * 2
        } else {
            let half_lives = (now - self.period_start).div_duration_f32(HALF_LIFE);
            self.rest.mul_f32(0.5f32.powf(half_lives))
        };
        self.rest = rest.min(MOST_REST_A_PLAYER * self.players).max(LEAST_REST);
        self.period_start = now;
        self.delays = Duration::ZERO;
        self.wakings = 0;
    }
}

impl Pacer {
    /// For an empty server.
    pub fn new(now: Instant) -> Pacer {
        Pacer(Mutex::new(Load {
            players: 0,
            rest: LEAST_REST,
            period_start: now,
            delays: Duration::ZERO,
            wakings: 0,
        }))
    }

    fn load(&self) -> MutexGuard<'_, Load> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a player in.
    pub fn join(&self) {
        self.load().players += 1;
    }

    /// Counts one out.
    pub fn leave(&self) {
        self.load().players -= 1;
    }

    /// Notes that a game which was woken at `due` has got a thread.
    pub fn note_waking(&self, due: Instant, now: Instant) {
        let mut load = self.load();
        load.delays += now.saturating_duration_since(due);
        load.wakings += 1;
        if now >= load.period_start + PERIOD {
            load.end_period(now);
        }
    }

    /// The least time from a frame to the next that comes unasked.
    pub fn rest(&self) -> Duration {
        self.load().rest
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Instant, LEAST_REST, Pacer};

    /// Wakes a game each millisecond for `ms`, each time `delay_ms` late.
    fn run(pacer: &Pacer, now: &mut Instant, ms: u64, delay_ms: u64) -> Duration {
        for _ in 0..ms {
            *now += Duration::from_millis(1);
            pacer.note_waking(*now - Duration::from_millis(delay_ms), *now);
        }
        pacer.rest()
    }

    fn with_players(count: u32, now: Instant) -> Pacer {
        let pacer = Pacer::new(now);
        for _ in 0..count {
            pacer.join();
        }
        pacer
    }

    #[test]
    fn a_crowd_loses_frames_only_while_it_is_kept_waiting() {
        let mut now = Instant::now();
        let pacer = with_players(2_000, now);
        assert_eq!(run(&pacer, &mut now, 1_000, 1), LEAST_REST);
        assert_eq!(run(&pacer, &mut now, 200, 5), Duration::from_secs(4));
        assert_eq!(run(&pacer, &mut now, 4_000, 0).as_secs(), 2);
        assert_eq!(run(&pacer, &mut now, 40_000, 0), LEAST_REST);
    }

    #[test]
    fn a_few_players_on_a_busy_machine_keep_their_frames() {
        let mut now = Instant::now();
        let pacer = with_players(10, now);
        assert_eq!(run(&pacer, &mut now, 1_000, 50), LEAST_REST);
    }
}
