//! Events, outside signals, and the world scripts that run on the clock.

use std::sync::Arc;

use super::machine::Machine;
use super::{Event, Frame, Refusal, World};
use crate::game::{
    Command, CommandRef, Listener, RoomId, SCRIPT_DONE, SCRIPT_OFF, Script, ScriptId, Symbol,
};

/// A looping script rests this long between rounds, so one with no `wait` cannot spin.
const REST_MS: u32 = 250;
/// A tick plays at most this many moments, however long it is.
const MOST_MOMENTS: u32 = 20_000;

impl<'a> World<'a> {
    /// The scripts that run where the player is, in the order that they take turns.
    pub fn scripts_here(self) -> impl Iterator<Item = ScriptId> {
        self.room()
            .scripts
            .iter()
            .chain(&self.game.world_scripts)
            .copied()
    }

    fn next_command(self, script: &Script) -> Option<&'a Command> {
        self.game.command(CommandRef {
            list: script.list,
            index: self.state.slots[script.step],
        })
    }

    fn sleeper_of(self, id: ScriptId) -> Option<usize> {
        self.state
            .sleepers
            .iter()
            .position(|frames| frames.contains(&Frame::Script(id)))
    }

    /// Whether the script would do something, once its timer has run out.
    pub fn can_step(self, id: ScriptId) -> bool {
        let (script, slots) = (&self.game.scripts[id], &self.state.slots);
        if self.state.done || !self.state.stack.is_empty() || slots[script.status] != 0 {
            return false;
        }
        if let Some(sleeper) = self.sleeper_of(id) {
            return !matches!(self.state.sleepers[sleeper].last(), Some(Frame::Ask(..)));
        }
        match self.next_command(script) {
            _ if !self.holds(&script.only_while) => slots[script.step] != 0,
            Some(Command::WaitEvent(_)) => slots[script.timer] > 0,
            Some(Command::WaitUntil(cond)) => slots[script.timer] > 0 || self.holds(cond),
            _ => true,
        }
    }

    /// In how many milliseconds a script next does something, if one will without the player.
    pub fn next_script_ms(self) -> Option<u32> {
        let due = self.scripts_here().filter(|&id| self.can_step(id));
        due.map(|id| self.state.slots[self.game.scripts[id].timer])
            .min()
    }
}

impl Machine<'_> {
    pub(super) fn send_event(&mut self, event: Symbol, context: RoomId) {
        for &id in self.game.event_waiters.get(&event).into_iter().flatten() {
            let (script, world) = (&self.game.scripts[id], self.world());
            let is_busy =
                self.state.stack.contains(&Frame::Script(id)) || world.sleeper_of(id).is_some();
            // A timer at the first step is only the rest between two rounds.
            let is_in_a_wait =
                self.state.slots[script.timer] > 0 && self.state.slots[script.step] > 0;
            let is_live = self.state.slots[script.status] == 0 && !is_in_a_wait && !is_busy;
            if is_live
                && matches!(world.next_command(script), Some(Command::WaitEvent(awaited)) if *awaited == event)
            {
                self.state.slots[script.step] += 1;
            }
        }
        self.state.stack.push(Frame::Emit(event, 0, context));
    }

    pub(super) fn call_next_listener(&mut self, event: Symbol, tried: u32, context: RoomId) {
        let listeners = (1..).zip(
            self.game.rooms[context]
                .listeners
                .iter()
                .chain(&self.game.listeners),
        );
        let hears = |(_, listener): &(u32, &Listener)| {
            listener.event == event
                && listener.once.is_none_or(|seen| self.state.slots[seen] == 0)
                && self.world().holds_in(&listener.cond, context)
        };
        let Some((tried, listener)) = listeners.skip(tried as usize).find(hears) else {
            return;
        };
        if let Some(seen) = listener.once {
            self.state.slots[seen] = 1;
        }
        self.state.stack.push(Frame::Emit(event, tried, context));
        self.push_list(listener.list, context);
    }

    pub(super) fn signal(&mut self, id: Symbol, delivery: &Arc<str>) {
        let is_new = match self
            .game
            .signals
            .iter()
            .find(|signal| signal.id == id)
            .map(|signal| signal.once)
        {
            Some(Some(seen)) => std::mem::replace(&mut self.state.slots[seen], 1) == 0,
            Some(None) => {
                delivery.is_empty() || self.state.deliveries.insert((id, delivery.clone()))
            }
            None => false,
        };
        if is_new {
            self.send_event(id, self.room_id());
        }
    }

    pub(super) fn reset_script(&mut self, id: ScriptId) {
        let script = &self.game.scripts[id];
        for slot in [script.step, script.status, script.timer] {
            self.state.slots[slot] = 0;
        }
        self.state
            .sleepers
            .retain(|frames| !frames.contains(&Frame::Script(id)));
    }

    pub(super) fn stop_script(&mut self, id: ScriptId) {
        self.state.slots[self.game.scripts[id].status] = SCRIPT_OFF;
        self.state
            .sleepers
            .retain(|frames| !frames.contains(&Frame::Script(id)));
    }

    /// The script whose command is running, unless the player is in the middle of answering it.
    fn running_script(&self) -> Option<ScriptId> {
        let in_dialogue = self
            .state
            .stack
            .iter()
            .any(|frame| matches!(frame, Frame::Talk(..) | Frame::Ask(..)));
        match self.state.stack.first() {
            Some(&Frame::Script(id)) if !in_dialogue => Some(id),
            _ => None,
        }
    }

    /// In a script, a wait takes the world's time. In an action it only paces the telling.
    pub(super) fn pause(&mut self, ms: u32) {
        match self.running_script() {
            Some(id) => {
                self.state.slots[self.game.scripts[id].timer] = ms;
                if self.state.stack.len() > 1 {
                    self.sleep(None);
                }
            }
            None => self.emit(|_| Event::Pause { ms }),
        }
    }

    /// Holds a script back for as long as a walk or an animation would take to watch.
    pub(super) fn linger(&mut self, ms: u32) {
        if let Some(id) = self.running_script() {
            self.state.slots[self.game.scripts[id].timer] = ms;
        }
    }

    /// Sets the running lists aside. `until` is the `waitUntil` that wakes them; without it, their script's timer does.
    pub(super) fn sleep(&mut self, until: Option<Frame>) {
        let is_prompt =
            |frame: &Frame| matches!(frame, Frame::Ask(..) | Frame::Talk(..) | Frame::Passage(..));
        let base = self
            .state
            .stack
            .iter()
            .rposition(is_prompt)
            .map_or(0, |index| index + 1);
        let mut frames = self.state.stack.split_off(base);
        frames.extend(until);
        if !self.state.sleepers.contains(&frames) {
            self.state.sleepers.push(frames);
        }
    }

    pub(super) fn wake_sleeper(&mut self) -> bool {
        let is_ready = |frames: &Vec<Frame>| match frames.last() {
            Some(&Frame::Ask(at, context)) => {
                !matches!(self.game.command(at), Some(Command::WaitUntil(cond)) if !self.world().holds_in(cond, context))
            }
            _ => false,
        };
        let Some(index) = self.state.sleepers.iter().position(is_ready) else {
            return false;
        };
        self.state.stack = self.state.sleepers.remove(index);
        self.state.stack.pop();
        true
    }

    /// One step of a script that can take one. False if it has come to the end of its list or been rewound.
    fn step_script(&mut self, id: ScriptId) -> Result<bool, Refusal> {
        let script = &self.game.scripts[id];
        let at = CommandRef {
            list: script.list,
            index: self.state.slots[script.step],
        };
        if let Some(sleeper) = self.world().sleeper_of(id) {
            self.state.stack = self.state.sleepers.remove(sleeper);
        } else if !self.world().holds(&script.only_while) {
            self.state.slots[script.step] = 0;
            return Ok(false);
        } else if self.game.command(at).is_none() {
            if script.loops {
                (
                    self.state.slots[script.step],
                    self.state.slots[script.timer],
                ) = (0, REST_MS);
            } else {
                self.state.slots[script.status] = SCRIPT_DONE;
            }
            return Ok(false);
        } else {
            self.note_run(script.list);
            self.state.slots[script.step] += 1;
            self.state.stack.push(Frame::Script(id));
            self.burn()?;
            self.execute(at, self.room_id());
        }
        self.run()?;
        Ok(true)
    }

    pub(super) fn run_to_next_wait(
        &mut self,
        id: ScriptId,
        nested_too: bool,
    ) -> Result<(), Refusal> {
        let script = &self.game.scripts[id];
        let mut has_run = false;
        loop {
            self.state.slots[script.timer] = 0;
            let world = self.world();
            let is_top_wait = matches!(world.next_command(script), Some(Command::Wait(_)));
            let at_wait = if world.sleeper_of(id).is_some() {
                nested_too
            } else {
                is_top_wait
            };
            let is_here = script.room.is_none_or(|room| room == self.room_id());
            if !is_here || !world.can_step(id) || (has_run && at_wait) || !self.step_script(id)? {
                self.state.slots[script.timer] = 0;
                return Ok(());
            }
            has_run = true;
        }
    }

    /// True if any of them did more than wait.
    fn run_due_scripts(&mut self) -> Result<bool, Refusal> {
        let mut acted = false;
        loop {
            let world = self.world();
            let is_due = |&id: &ScriptId| {
                self.state.slots[self.game.scripts[id].timer] == 0 && world.can_step(id)
            };
            let Some(id) = world.scripts_here().find(is_due) else {
                return Ok(acted);
            };
            let is_idle = world
                .next_command(&self.game.scripts[id])
                .is_some_and(|next| matches!(next, Command::Wait(_)) || next.is_decoration());
            acted |= self.step_script(id)? && !is_idle;
        }
    }

    fn pass_time(&mut self, ms: u32) -> Result<(), Refusal> {
        for &id in self.room().scripts.iter().chain(&self.game.world_scripts) {
            let timer = &mut self.state.slots[self.game.scripts[id].timer];
            *timer = timer.saturating_sub(ms);
        }
        self.advance_walk(ms as f32)
    }

    pub(super) fn wait_for_scripts(&mut self) -> Result<(), Refusal> {
        const MOST_IDLE_MOMENTS: u32 = 1_000;
        for _ in 0..MOST_IDLE_MOMENTS {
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
        for _ in 0..MOST_MOMENTS {
            self.refuel();
            self.run_due_scripts()?;
            if left == 0 {
                break;
            }
            let ms = self
                .world()
                .next_script_ms()
                .map_or(left, |due| due.clamp(1, left));
            self.pass_time(ms)?;
            left -= ms;
        }
        Ok(())
    }
}
