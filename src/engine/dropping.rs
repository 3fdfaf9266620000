//! Putting items down, and picking them up again.

use super::event::Loss;
use super::item::{Dropped, Entry};
use super::machine::Machine;
use super::moves::Refusal;
use crate::game::{RoomId, Symbol};

impl Machine<'_> {
    pub(super) fn drop_from_bag(&mut self, item: Symbol) -> Result<(), Refusal> {
        let world = self.world();
        world.check_reach(item)?;
        let index = world
            .bag()
            .iter()
            .position(|&entry| entry.item == item && world.can_drop(entry))
            .ok_or(Refusal::NotDroppable(item))?;
        if !self.guide_declines(None) {
            self.put_down_from_bag(index);
        }
        Ok(())
    }

    pub(super) fn put_down_from_bag(&mut self, index: usize) {
        let entry = self.keeper().bag.remove(index);
        self.put_down(entry);
    }

    /// Leaves an entry that is in no bag where the player stands. In a gamebook it is gone.
    pub(super) fn put_down(&mut self, entry: Entry) {
        if self.game.is_gamebook {
            self.emit_loss(entry, Loss::Discarded);
        } else {
            self.lay(entry, self.state.active);
            self.emit_loss(entry, Loss::Dropped);
        }
    }

    fn lay(&mut self, entry: Entry, player: usize) {
        // Not in a close-up, which the dropped item might be the only way back into.
        let own = &self.state.players[player];
        let room = own.returns.first().copied().unwrap_or(own.room);
        let at = match self.state.poses.get(&(room, self.game.players[player].id)) {
            Some(pose) => pose.at,
            None => self.game.rooms[room].scene.default_entry,
        };
        let number = free_number(&self.state.dropped, room);
        self.state.dropped.push(Dropped {
            room,
            entry,
            at,
            number,
        });
    }

    /// Puts down what a starting bag, or one from an older save, cannot hold.
    pub(super) fn spill_surplus(&mut self) {
        let Some(capacity) = self.world().capacity() else {
            return;
        };
        for player in 0..self.state.players.len() {
            while self.state.players[player].bag.len() > capacity {
                self.spill_one(player);
            }
        }
    }

    fn spill_one(&mut self, player: usize) {
        let bag = &self.state.players[player].bag;
        let droppable = bag.iter().rposition(|&entry| self.world().can_drop(entry));
        let index = droppable.unwrap_or(bag.len() - 1);
        let entry = self.state.players[player].bag.remove(index);
        if player == self.state.active {
            self.put_down(entry);
        } else {
            self.lay(entry, player);
        }
    }

    /// Takes back a dropped item, if `id` names one.
    pub(super) fn pick_up(&mut self, id: Symbol) -> bool {
        let Some(lying) = self.world().lying(id).copied() else {
            return false;
        };
        self.state.dropped.retain(|dropped| *dropped != lying);
        self.receive(lying.entry);
        true
    }
}

/// The lowest number that nothing lying in this room has.
fn free_number(dropped: &[Dropped], room: RoomId) -> u16 {
    let mut is_taken = vec![false; dropped.len() + 1];
    for other in dropped.iter().filter(|other| other.room == room) {
        if let Some(mark) = is_taken.get_mut(usize::from(other.number)) {
            *mark = true;
        }
    }
    let lowest = is_taken.iter().position(|&is_taken| !is_taken);
    lowest
        .and_then(|number| u16::try_from(number).ok())
        .unwrap_or(0)
}
