//! The world scripts: whether one can take a step, and taking it.

use super::event::Event;
use super::frame::Frame;
use super::machine::Machine;
use super::moves::Refusal;
use super::routes::leg_of;
use super::world::World;
use crate::game::{
    Command, CommandRef, Leg, Motion, Route, RoutePhase, SCRIPT_DONE, Script, ScriptId, Symbol,
};

/// A looping script rests this long between rounds, so one with no `wait` cannot spin.
const REST_MS: u32 = 250;

impl<'a> World<'a> {
    /// The scripts that run where the player is, in the order that they take turns.
    pub fn scripts_here(self) -> impl Iterator<Item = ScriptId> {
        let own = self.room().scripts.iter();
        own.chain(&self.game.world_scripts).copied()
    }

    fn next_step(self, script: &Script) -> CommandRef {
        CommandRef {
            list: script.list,
            index: self.state.slots[script.step],
        }
    }

    fn next_command(self, script: &Script) -> Option<&'a Command> {
        self.game.command(self.next_step(script))
    }

    pub(super) fn timer(self, id: ScriptId) -> u32 {
        self.state.slots[self.game.scripts[id].timer]
    }

    /// Whether a script has ended, or been stopped or suspended.
    pub(super) fn is_halted(self, id: ScriptId) -> bool {
        let script = &self.game.scripts[id];
        self.state.slots[script.status] != 0 || self.state.slots[script.paused] != 0
    }

    /// Whether the script would do something, once its timer has run out.
    pub fn can_step(self, id: ScriptId) -> bool {
        let script = &self.game.scripts[id];
        let slots = &self.state.slots;
        if self.state.done || self.is_halted(id) {
            return false;
        }
        let sleeper = self.state.sleepers.of_script(id);
        if let Some(route) = &script.route
            && sleeper.is_none()
        {
            return self.route_can_step(id, route);
        }
        if !self.state.stack.is_empty() {
            return false;
        }
        if let Some(sleeper) = sleeper {
            return !matches!(sleeper.last(), Some(Frame::Ask(..)));
        }
        if !self.holds(&script.only_while) {
            // All that is left to do is to go back to the first step.
            return slots[script.step] != 0;
        }
        match self.next_command(script) {
            Some(Command::WaitEvent(_)) => slots[script.timer] > 0,
            Some(Command::WaitUntil(cond)) => slots[script.timer] > 0 || self.holds(cond),
            _ => true,
        }
    }

    /// Whether a script has come to a `waitEvent` for this event, and stands there.
    pub(super) fn awaits(self, id: ScriptId, event: Symbol) -> bool {
        let script = &self.game.scripts[id];
        let slots = &self.state.slots;
        let is_busy = self.state.stack.contains(&Frame::Script(id))
            || self.state.sleepers.of_script(id).is_some();
        // A timer at the first step is only the rest between two rounds.
        let is_in_a_wait = slots[script.timer] > 0 && slots[script.step] > 0;
        if slots[script.status] != 0 || is_in_a_wait || is_busy {
            return false;
        }
        matches!(self.next_command(script), Some(&Command::WaitEvent(awaited)) if awaited == event)
    }

    /// The script whose command is running, unless the player is in the middle of answering it.
    fn running_script(self) -> Option<ScriptId> {
        let Some(&Frame::Script(id)) = self.state.stack.first() else {
            return None;
        };
        let mut frames = self.state.stack.iter();
        let is_in_dialogue = frames.any(|frame| matches!(frame, Frame::Talk(..) | Frame::Ask(..)));
        if is_in_dialogue { None } else { Some(id) }
    }

    /// Whether a script's next step is to wait. A wait inside a block counts if `nested_too`.
    fn is_at_wait(self, id: ScriptId, nested_too: bool) -> bool {
        if self.state.sleepers.of_script(id).is_some() {
            return nested_too;
        }
        matches!(
            self.next_command(&self.game.scripts[id]),
            Some(Command::Wait(_))
        )
    }

    pub(super) fn next_step_is_idle(self, id: ScriptId) -> bool {
        let script = &self.game.scripts[id];
        match (self.next_command(script), &script.route) {
            (Some(Command::Leg(leg)), Some(route)) => self.is_idle_on_route(route, leg),
            (Some(command), _) => matches!(command, Command::Wait(_)) || command.is_decoration(),
            (None, _) => false,
        }
    }

    /// What is worth waiting for is a `do`, a change of room, or an arrival that the player sees.
    fn is_idle_on_route(self, route: &Route, leg: &Leg) -> bool {
        match (self.route_phase(route), &leg.motion) {
            (RoutePhase::Pending, _) | (RoutePhase::Underway, Motion::Exit(_)) => false,
            (RoutePhase::Underway, Motion::Walk(_)) => leg.room != self.room_id(),
            _ => true,
        }
    }
}

impl Machine<'_> {
    pub(super) fn set_timer(&mut self, id: ScriptId, ms: u32) {
        self.state.slots[self.game.scripts[id].timer] = ms;
    }

    /// In a script, a wait takes the world's time. In an action it only paces the telling.
    pub(super) fn pause(&mut self, ms: u32) {
        let Some(id) = self.world().running_script() else {
            self.emit(|_| Event::Pause { ms });
            return;
        };
        self.set_timer(id, ms);
        let is_inside_a_block = self.state.stack.len() > 1;
        if is_inside_a_block {
            self.sleep(None);
        }
    }

    /// Holds a script back for as long as a walk or an animation would take to watch.
    pub(super) fn linger(&mut self, ms: u32) {
        if let Some(id) = self.world().running_script() {
            self.set_timer(id, ms);
        }
    }

    /// One step of a script that can take one. False if it has come to the end of its list or been
    /// rewound.
    pub(super) fn step_script(&mut self, id: ScriptId) -> Result<bool, Refusal> {
        let script = &self.game.scripts[id];
        if let Some(sleeper) = self.state.sleepers.take_script(id) {
            self.state.stack = sleeper;
            self.run()?;
            return Ok(true);
        }
        if let Some(route) = &script.route
            && let Some(leg) = leg_of(self.game, self.state, id)
        {
            self.step_route(id, route, leg)?;
            return Ok(true);
        }
        if script.route.is_none() && !self.world().holds(&script.only_while) {
            self.state.slots[script.step] = 0;
            return Ok(false);
        }
        let at = self.world().next_step(script);
        if self.game.command(at).is_none() {
            self.end_round(script);
            return Ok(false);
        }
        self.note_run(script.list);
        self.state.slots[script.step] += 1;
        self.state.stack.push(Frame::Script(id));
        self.burn()?;
        self.execute(at, self.room_id());
        self.run()?;
        Ok(true)
    }

    fn step_route(&mut self, id: ScriptId, route: &Route, leg: &Leg) -> Result<(), Refusal> {
        self.note_run(self.game.scripts[id].list);
        self.burn()?;
        match self.world().route_phase(route) {
            RoutePhase::Untouched | RoutePhase::Ready => self.begin_leg(id, route, leg),
            RoutePhase::Underway => self.end_leg(id, route, leg),
            RoutePhase::Pending => self.push_pending_list(id, route, leg),
        }
        self.run()
    }

    /// Whether a script that is run by hand has done enough for one go. On a route, the player can
    /// act between the end of a step and its `do`, so those are two goes.
    fn is_at_rest(&self, id: ScriptId, nested_too: bool) -> bool {
        match &self.game.scripts[id].route {
            Some(route) => self.world().route_phase(route) != RoutePhase::Underway,
            None => self.world().is_at_wait(id, nested_too),
        }
    }

    fn end_round(&mut self, script: &Script) {
        if script.loops {
            self.state.slots[script.step] = 0;
            self.state.slots[script.timer] = REST_MS;
        } else {
            self.state.slots[script.status] = SCRIPT_DONE;
        }
    }

    pub(super) fn run_to_next_wait(
        &mut self,
        id: ScriptId,
        nested_too: bool,
    ) -> Result<(), Refusal> {
        let home = self.game.scripts[id].room;
        self.set_timer(id, 0);
        while home.is_none_or(|room| room == self.room_id()) && self.world().can_step(id) {
            let has_stepped = self.step_script(id)?;
            self.set_timer(id, 0);
            if !has_stepped || self.is_at_rest(id, nested_too) {
                break;
            }
        }
        Ok(())
    }
}
