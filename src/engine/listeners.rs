//! The author's events, the outside signals that raise them, and who hears them.

use std::sync::Arc;

use super::frame::Frame;
use super::machine::Machine;
use super::world::World;
use crate::game::{Listener, RoomId, Symbol};

impl World<'_> {
    fn hears(self, listener: &Listener, event: Symbol, context: RoomId) -> bool {
        listener.event == event
            && listener.once.is_none_or(|seen| self.state.slots[seen] == 0)
            && self.holds_in(&listener.cond, context)
    }
}

impl Machine<'_> {
    /// Releases the scripts that wait for an event, then calls its listeners.
    pub(super) fn send_event(&mut self, event: Symbol, context: RoomId) {
        if let Some(waiters) = self.game.event_waiters.get(&event) {
            for &id in waiters {
                if self.world().awaits(id, event) {
                    self.state.slots[self.game.scripts[id].step] += 1;
                }
            }
        }
        self.state.stack.push(Frame::Emit(event, 0, context));
    }

    /// One listener at a time, since each may change the conditions of the next.
    pub(super) fn call_next_listener(&mut self, event: Symbol, tried: u32, context: RoomId) {
        let own = &self.game.rooms[context].listeners;
        let listeners = own.iter().chain(&self.game.listeners);
        for (count, listener) in (1..).zip(listeners).skip(tried as usize) {
            if !self.world().hears(listener, event, context) {
                continue;
            }
            if let Some(seen) = listener.once {
                self.state.slots[seen] = 1;
            }
            self.state.stack.push(Frame::Emit(event, count, context));
            self.push_list(listener.list, context);
            return;
        }
    }

    /// Raises a declared signal's event, unless it has been applied already.
    pub(super) fn signal(&mut self, id: Symbol, delivery: &Arc<str>) {
        let Some(signal) = self.game.signals.iter().find(|signal| signal.id == id) else {
            return;
        };
        if let Some(seen) = signal.once {
            let was_seen = self.state.slots[seen] != 0;
            self.state.slots[seen] = 1;
            if was_seen {
                return;
            }
        } else if !delivery.is_empty() {
            let is_new = self.state.deliveries.insert((id, delivery.clone()));
            if !is_new {
                return;
            }
        }
        self.send_event(id, self.room_id());
    }
}
