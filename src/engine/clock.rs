//! The world's clock: passes time, and gives each script its turn when that comes.

use super::machine::Machine;
use super::moves::Refusal;
use super::world::World;
use crate::game::ScriptId;

/// A tick stops for scripts at most this many times, however long it is.
const MOST_STOPS: u32 = 20_000;
/// Waiting for a script gives up after this many stops at which none did more than wait.
const MOST_IDLE_STOPS: u32 = 1_000;

/// One pass through the scripts, with the clock stopped. The first that is due always steps next.
#[derive(Default)]
struct Sweep {
    /// How many have had their turn.
    passed: usize,
    /// Those of them that are held by something that another script's step may change.
    held: Vec<ScriptId>,
}

impl Sweep {
    fn next_due(&mut self, world: World) -> Option<ScriptId> {
        if let Some(&id) = self.held.iter().find(|&&id| world.is_due(id)) {
            return Some(id);
        }
        for id in world.scripts_here().skip(self.passed) {
            if world.is_due(id) {
                return Some(id);
            }
            if world.timer(id) == 0 && !world.is_halted(id) {
                self.held.push(id);
            }
            self.passed += 1;
        }
        None
    }
}

impl World<'_> {
    fn is_due(self, id: ScriptId) -> bool {
        self.timer(id) == 0 && self.can_step(id)
    }

    /// In how many milliseconds a script next does something, if one will without the player.
    fn next_script_ms(self) -> Option<u32> {
        let mut soonest = None;
        for id in self.scripts_here() {
            let ms = self.timer(id);
            if soonest.is_none_or(|soonest| ms < soonest) && self.can_step(id) {
                soonest = Some(ms);
            }
        }
        soonest
    }

    /// In how many milliseconds a script next does something, or is seen to move someone.
    pub fn next_change_ms(self) -> Option<u32> {
        let running = self.scripts_here().filter(|&id| self.can_step(id));
        running
            .map(|id| {
                self.timer(id)
                    .min(self.route_stride_ms(id).unwrap_or(u32::MAX))
            })
            .min()
    }

    /// Whether time passes for a script. A route's stands still while it is held.
    fn timer_runs(self, id: ScriptId) -> bool {
        let script = &self.game.scripts[id];
        match script.route {
            Some(_) => self.can_step(id),
            None => self.state.slots[script.paused] == 0,
        }
    }
}

impl Machine<'_> {
    /// True if any of them did more than wait.
    fn run_due_scripts(&mut self) -> Result<bool, Refusal> {
        let mut has_acted = false;
        let mut sweep = Sweep::default();
        while let Some(id) = sweep.next_due(self.world()) {
            let room = self.room_id();
            let is_idle = self.world().next_step_is_idle(id);
            self.has_roused_script = false;
            let has_stepped = self.step_script(id)?;
            has_acted |= has_stepped && !is_idle;
            if self.has_roused_script || self.room_id() != room {
                sweep = Sweep::default();
            }
        }
        Ok(has_acted)
    }

    fn pass_time(&mut self, ms: u32) -> Result<(), Refusal> {
        for &id in self.room().scripts.iter().chain(&self.game.world_scripts) {
            if self.world().timer_runs(id) {
                let left = self.world().timer(id);
                self.walk_route(id, ms, left);
                self.set_timer(id, left.saturating_sub(ms));
            }
        }
        self.advance_walk(ms as f32)
    }

    pub(super) fn wait_for_scripts(&mut self) -> Result<(), Refusal> {
        for _ in 0..MOST_IDLE_STOPS {
            let Some(ms) = self.world().next_script_ms() else {
                break;
            };
            self.pass_time(ms)?;
            if self.run_due_scripts()? {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn tick(&mut self, mut left: u32) -> Result<(), Refusal> {
        for _ in 0..MOST_STOPS {
            self.refuel();
            self.run_due_scripts()?;
            if left == 0 {
                break;
            }
            let due = self.world().next_script_ms();
            let ms = due.map_or(left, |due| due.clamp(1, left));
            self.pass_time(ms)?;
            left -= ms;
        }
        Ok(())
    }
}
