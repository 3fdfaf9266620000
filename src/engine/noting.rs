//! Keeps the journal: turns, hints, and the ways out that the player finds.

use super::journal::{Attempt, WayOut};
use super::machine::Machine;
use super::state::Intent;
use super::targets::TargetKind;

impl Machine<'_> {
    /// False in a search, which has no player to tell.
    pub(super) fn has_audience(&self) -> bool {
        self.context.lang.is_some()
    }

    pub(super) fn count_turn(&mut self) {
        if self.has_audience() {
            self.state.journal.turns = self.state.journal.turns.saturating_add(1);
        }
    }

    pub(super) fn count_hint(&mut self) {
        if self.has_audience() {
            self.state.journal.hints = self.state.journal.hints.saturating_add(1);
        }
    }

    /// A rule is about to answer `intent`. Only a plain thing, with no item, can be a way out.
    pub(super) fn begin_attempt(&mut self, intent: Intent) {
        if !self.has_audience() || intent.b.is_some() || self.is_in_close_up() {
            return;
        }
        let target = self.world().target(intent.a);
        if target.is_some_and(|target| target.kind() == TargetKind::Thing) {
            self.state.journal.attempt = Some(Attempt {
                player: self.state.active,
                room: self.room_id(),
                thing: intent.a,
                verb: intent.verb,
            });
        }
    }

    /// The rule is over, questions and all. What counts is where it has left the player, so a
    /// cutscene that comes back is no way out.
    pub(super) fn end_attempt(&mut self) {
        let Some(attempt) = self.state.journal.attempt.take() else {
            return;
        };
        let to = self.room_id();
        if attempt.player == self.state.active && to != attempt.room && !self.is_in_close_up() {
            let verb = attempt.verb;
            let ways_out = &mut self.state.journal.ways_out;
            ways_out.insert((attempt.room, attempt.thing), WayOut { to, verb });
        }
    }

    fn is_in_close_up(&self) -> bool {
        !self.state.player().returns.is_empty()
    }
}
