//! Turns the time that passes at the terminal into time for the world.
//!
//! A long walk is made quick by running the whole world faster while it lasts. The engine is told
//! nothing of that, so scripts and triggers meet the hero just as they would at the game's own pace.

use std::time::{Duration, Instant};

use crate::session::Session;

/// With quick walks, none takes longer.
pub const LONGEST_WALK: Duration = Duration::from_millis(900);
/// The shortest time between two frames of a walk.
const FRAME: Duration = Duration::from_millis(40);
/// With no key for this long the world stands still, so a forgotten game costs nothing and misses
/// nothing.
const DOZE_AFTER: Duration = Duration::from_secs(60);

pub struct Clock {
    /// The time up to which the world has been advanced.
    reached: Instant,
    last_key: Instant,
    /// How many times faster than the terminal's the world's time runs, during this walk.
    haste: f32,
}

impl Clock {
    pub fn new(now: Instant) -> Clock {
        Clock {
            reached: now,
            last_key: now,
            haste: 1.0,
        }
    }

    pub fn note_key(&mut self, now: Instant) {
        self.last_key = now;
    }

    /// Leaves out the time since the world was last advanced.
    pub fn skip_to(&mut self, now: Instant) {
        self.reached = now;
    }

    /// Sets the pace for the walk that has just begun, if one has.
    pub fn pace_walk(&mut self, session: &Session) {
        self.haste = 1.0;
        if session.settings.quick_walks
            && let Some(ms) = session.play.walk_time_left()
        {
            self.haste = (ms as f32 / LONGEST_WALK.as_millis() as f32).max(1.0);
        }
    }

    /// The milliseconds that the world is owed.
    pub fn take_time(&mut self, session: &Session, now: Instant) -> u32 {
        let until = now.min(self.last_key + DOZE_AFTER).max(self.reached);
        let elapsed = (until - self.reached).as_millis() as u32;
        self.reached = if until == now {
            self.reached + Duration::from_millis(elapsed.into())
        } else {
            now
        };
        match session.play.walk_time_left() {
            Some(left) => ((elapsed as f32 * self.haste) as u32)
                .min(left)
                .max(elapsed),
            None => elapsed,
        }
    }

    /// When the world next changes by itself.
    pub fn next_tick(&self, session: &Session) -> Option<Instant> {
        let mut wait = Duration::from_millis(session.play.next_tick()?.into());
        if session.play.is_walking() {
            wait = wait.div_f32(self.haste);
        }
        Some(self.reached + FRAME.max(wait))
    }

    /// Whether anyone is likely to be there to see what happens then.
    pub fn is_watched_at(&self, due: Instant) -> bool {
        due <= self.last_key + DOZE_AFTER
    }
}
