//! Runs frames until the player is needed, and sets aside those that wait for something else.

use super::frame::Frame;
use super::machine::Machine;
use super::moves::Refusal;
use super::world::World;
use crate::game::{Command, CommandRef, RoomId};

impl World<'_> {
    fn waits_for_player(self, frame: Frame) -> bool {
        match frame {
            Frame::Passage(node, context) => self.passage_waits(node, context),
            Frame::Ask(..) | Frame::Talk(..) | Frame::Overflow(_) | Frame::Create => true,
            Frame::List(..)
            | Frame::Mark(_)
            | Frame::Emit(..)
            | Frame::Arrive(..)
            | Frame::Visit(_)
            | Frame::Welcome(_)
            | Frame::Script(_) => false,
        }
    }

    /// Whether these frames sleep on a `waitUntil` whose condition has come true.
    fn can_wake(self, sleeper: &[Frame]) -> bool {
        let Some(&Frame::Ask(at, context)) = sleeper.last() else {
            return false;
        };
        if let Some(&Frame::Script(id)) = sleeper.first()
            && self.state.slots[self.game.scripts[id].paused] != 0
        {
            return false;
        }
        match self.game.command(at) {
            Some(Command::WaitUntil(cond)) => self.holds_in(cond, context),
            _ => true,
        }
    }
}

impl Machine<'_> {
    /// Runs until the stack is empty, or its top frame needs the player.
    pub(super) fn run(&mut self) -> Result<(), Refusal> {
        loop {
            let Some(&frame) = self.state.stack.last() else {
                self.end_attempt();
                if !self.state.done && self.wake_sleeper() {
                    continue;
                }
                return Ok(());
            };
            if self.world().waits_for_player(frame) {
                return Ok(());
            }
            self.burn()?;
            self.state.stack.pop();
            self.advance(frame);
        }
    }

    fn advance(&mut self, frame: Frame) {
        match frame {
            Frame::List(at, context) => self.advance_list(at, context),
            Frame::Mark(slot) => {
                self.state.slots[slot] = 1;
                self.check_objectives();
                self.close_talk_left_behind();
            }
            Frame::Emit(event, tried, context) => self.call_next_listener(event, tried, context),
            Frame::Arrive(room, at) => self.arrive(room, at),
            Frame::Visit(room) => self.count_visit(room),
            Frame::Passage(..) => {
                if !self.game.is_gamebook {
                    self.state.node = None;
                }
            }
            Frame::Welcome(room) => {
                if room.is_none_or(|room| room == self.room_id()) {
                    self.push_here(self.room().on_enter);
                }
            }
            Frame::Ask(..)
            | Frame::Talk(..)
            | Frame::Overflow(_)
            | Frame::Create
            | Frame::Script(_) => {}
        }
    }

    /// A topic that has taken the player to another room ends its conversation.
    fn close_talk_left_behind(&mut self) {
        if let Some(&Frame::Talk(_, room)) = self.state.stack.last()
            && room != self.room_id()
        {
            self.state.stack.pop();
        }
    }

    /// A finished list leaves the stack before its last command runs, so passages can chain for
    /// ever.
    fn advance_list(&mut self, at: CommandRef, context: RoomId) {
        let next = CommandRef {
            index: at.index + 1,
            ..at
        };
        if self.game.command(next).is_some() {
            self.state.stack.push(Frame::List(next, context));
        }
        self.execute(at, context);
    }

    /// Sets the running lists aside. `until` is the `waitUntil` that wakes them; without it, their
    /// script's timer does.
    pub(super) fn sleep(&mut self, until: Option<Frame>) {
        let last_prompt = self.state.stack.iter().rposition(|frame| {
            matches!(frame, Frame::Ask(..) | Frame::Talk(..) | Frame::Passage(..))
        });
        let base = last_prompt.map_or(0, |index| index + 1);
        let mut frames = self.state.stack.split_off(base);
        if let Some(until) = until {
            frames.push(until);
        }
        self.state.sleepers.push(frames);
    }

    fn wake_sleeper(&mut self) -> bool {
        let world = self.world();
        let Some(place) = self.state.sleepers.find(|frames| world.can_wake(frames)) else {
            return false;
        };
        self.state.stack = self.state.sleepers.take(place);
        self.state.stack.pop();
        true
    }
}
