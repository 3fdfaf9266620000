//! The commands that start, stop, suspend and resume a script.

use super::machine::Machine;
use super::routes::leg_of;
use crate::game::{Route, RoutePhase, SCRIPT_OFF, ScriptId};

impl Machine<'_> {
    /// A route whose walker is not in its first room is left suspended.
    pub(super) fn start_script(&mut self, id: ScriptId) {
        self.has_roused_script = true;
        let script = &self.game.scripts[id];
        for slot in [script.step, script.status, script.timer, script.paused] {
            self.state.slots[slot] = 0;
        }
        self.state.sleepers.take_script(id);
        let Some(route) = &script.route else {
            return;
        };
        self.set_route_phase(route, RoutePhase::Ready);
        self.suspend_other_routes(id, route);
        if !self.world().is_in_room(route.who, route.from) {
            self.suspend_script(id);
        }
    }

    pub(super) fn stop_script(&mut self, id: ScriptId) {
        self.state.slots[self.game.scripts[id].status] = SCRIPT_OFF;
        self.state.sleepers.take_script(id);
    }

    pub(super) fn suspend_script(&mut self, id: ScriptId) {
        self.state.slots[self.game.scripts[id].paused] = 1;
    }

    /// A route stays suspended while its walker is away from where it left off.
    pub(super) fn resume_script(&mut self, id: ScriptId) {
        let script = &self.game.scripts[id];
        if let Some(route) = &script.route {
            if self.is_walker_misplaced(id, route) {
                return;
            }
            if self.is_running(id) {
                self.suspend_other_routes(id, route);
            }
        }
        self.state.slots[script.paused] = 0;
        self.has_roused_script = true;
    }

    fn is_walker_misplaced(&self, id: ScriptId, route: &Route) -> bool {
        let Some(leg) = leg_of(self.game, self.state, id) else {
            return false;
        };
        let is_first_step = self.state.slots[self.game.scripts[id].step] == 0;
        let room = match self.world().route_phase(route) {
            RoutePhase::Untouched => return false,
            RoutePhase::Ready if is_first_step => return false,
            RoutePhase::Ready | RoutePhase::Underway => leg.room,
            RoutePhase::Pending => leg.end_room(),
        };
        !self.world().is_in_room(route.who, room)
    }

    /// Whether a route has neither ended nor is waiting for its first start.
    fn is_running(&self, id: ScriptId) -> bool {
        let script = &self.game.scripts[id];
        let awaits_start = script.route.as_ref().is_some_and(|route| {
            route.is_manual && self.world().route_phase(route) == RoutePhase::Untouched
        });
        self.state.slots[script.status] == 0 && !awaits_start
    }

    fn suspend_other_routes(&mut self, id: ScriptId, route: &Route) {
        for other in self.game.routes_of(route.who) {
            if other != id && self.is_running(other) {
                self.suspend_script(other);
            }
        }
    }
}
