//! Whether a condition holds.

use super::world::World;
use crate::game::{Cond, RoomId, SeenKey, Value};

impl World<'_> {
    /// `context` is the room that bare prop ids belong to.
    pub fn holds_in(self, cond: &Cond, context: RoomId) -> bool {
        let state = self.state;
        match cond {
            Cond::Always => true,
            Cond::Flag(flag) => state.flags[*flag].is_true(),
            Cond::Equals(flag, value) => state.flags[*flag] == *value,
            Cond::AtLeast(flag, least) => {
                matches!(state.flags[*flag], Value::Number(n) if n >= *least)
            }
            Cond::Has(item) => self.has(*item),
            Cond::Room(room) => self.room_id() == *room,
            Cond::Marked(slot) => state.slots[*slot] > 0,
            Cond::Is(slot, value) => state.slots[*slot] == *value,
            Cond::Prop(prop, wanted) => self.game.rooms[context]
                .props
                .get(prop)
                .is_some_and(|&slot| state.slots[slot] == wanted.as_slot_value()),
            Cond::Unlocked(place) => state.unlocked.contains(place),
            Cond::Player(who) => self.active() == *who,
            Cond::StatAtLeast(stat, least) => f64::from(state.stats[*stat as usize]) >= *least,
            Cond::StandsIn { who, room, region } => {
                self.stands_in(*who, room.unwrap_or(context), *region)
            }
            Cond::CanReach(thing) => self.can_reach(*thing),
            Cond::Not(inner) => !self.holds_in(inner, context),
            Cond::All(parts) => parts.iter().all(|part| self.holds_in(part, context)),
            Cond::Any(parts) => parts.iter().any(|part| self.holds_in(part, context)),
        }
    }

    /// Whether a condition holds, with the player's room as its context.
    pub fn holds(self, cond: &Cond) -> bool {
        self.holds_in(cond, self.room_id())
    }

    /// Whether an option or a topic has been picked.
    pub fn remembers(self, key: SeenKey, context: RoomId) -> bool {
        match key {
            SeenKey::Global(slot) => self.state.slots[slot] > 0,
            SeenKey::PerRoom(text) => self.state.picked.contains(&(context, text)),
        }
    }
}
