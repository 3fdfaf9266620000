//! What can be seen and acted on in the current room.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::item::Dropped;
use super::world::World;
use crate::game::{HIDDEN, SHOWN, Symbol, Thing};

/// Something in the room that the player can act on.
#[derive(Clone, Copy, Debug)]
pub enum Target<'a> {
    Thing(&'a Thing),
    /// An inactive player for whom the room declares no actor.
    Guest(usize),
    Dropped(&'a Dropped),
}

/// What sort of target something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TargetKind {
    /// A hotspot, a prop or a region.
    Thing,
    /// An actor, or another player.
    Person,
    /// A way out of the room.
    Exit,
    /// An item that was dropped here.
    Item,
}

impl<'a> Target<'a> {
    /// The room's own thing, if that is what this is.
    pub fn thing(self) -> Option<&'a Thing> {
        match self {
            Target::Thing(thing) => Some(thing),
            Target::Guest(_) | Target::Dropped(_) => None,
        }
    }

    /// What sort of target this is.
    pub fn kind(self) -> TargetKind {
        match self {
            Target::Thing(thing) if thing.exit.is_some() => TargetKind::Exit,
            Target::Thing(thing) if thing.actor().is_none() => TargetKind::Thing,
            Target::Thing(_) | Target::Guest(_) => TargetKind::Person,
            Target::Dropped(_) => TargetKind::Item,
        }
    }
}

impl<'a> World<'a> {
    /// Whether a thing of this room can be seen now.
    pub fn is_visible(self, thing: &Thing) -> bool {
        if self.is_elsewhere(thing) {
            return false;
        }
        match self.state.slots[thing.shown] {
            SHOWN => true,
            HIDDEN => false,
            _ => self.holds(&thing.visible),
        }
    }

    /// Whether a thing stands for a character who has been moved to another room.
    fn is_elsewhere(self, thing: &Thing) -> bool {
        if let Some(actor) = thing.actor()
            && let Some(character) = self.game.characters.get(&actor.character)
            && let Some(slot) = character.whereabouts
        {
            let room = self.state.slots[slot];
            return room != 0 && room != self.room_id().as_slot_value();
        }
        false
    }

    fn is_target(self, thing: &Thing) -> bool {
        if !thing.is_target || !self.is_visible(thing) {
            return false;
        }
        let actor = thing.actor();
        actor.is_none_or(|actor| actor.targets_itself || !self.is_avatar(thing))
    }

    fn is_guest(self, player: usize) -> bool {
        player != self.state.active
            && self.state.players[player].room == self.room_id()
            && self.room().actor_of(self.game.players[player].id).is_none()
    }

    fn guest(self, id: Symbol) -> Option<usize> {
        let player = self.game.player_index(id)?;
        self.is_guest(player).then_some(player)
    }

    /// Two of a kind on the floor have one id, so only the first is a target.
    fn dropped_here(self) -> impl Iterator<Item = &'a Dropped> {
        let mut kinds = FxHashSet::default();
        let all = self.state.dropped.iter();
        all.filter(move |dropped| {
            dropped.room == self.room_id() && kinds.insert(dropped.entry.item)
        })
    }

    /// The other players who are here, and for whom the room declares no actor.
    pub fn guests(self) -> impl Iterator<Item = Target<'a>> {
        let players = 0..self.state.players.len();
        players
            .filter(move |&player| self.is_guest(player))
            .map(Target::Guest)
    }

    /// The room's things, then other players, then dropped items.
    pub fn targets(self) -> impl Iterator<Item = Target<'a>> {
        let things = self
            .room()
            .things
            .iter()
            .filter(move |thing| self.is_target(thing))
            .map(Target::Thing);

        let dropped = self.dropped_here().map(Target::Dropped);
        things.chain(self.guests()).chain(dropped)
    }

    /// The target that has this id, if one is here.
    pub fn target(self, id: Symbol) -> Option<Target<'a>> {
        let mut things = self.room().things_with_id(id);
        if let Some(thing) = things.find(|thing| self.is_target(thing)) {
            return Some(Target::Thing(thing));
        }
        if let Some(player) = self.guest(id) {
            return Some(Target::Guest(player));
        }
        self.lying(id).map(Target::Dropped)
    }

    /// A target, or any other visible thing.
    pub(super) fn locate(self, id: Symbol) -> Option<Target<'a>> {
        if let Some(target) = self.target(id) {
            return Some(target);
        }
        let thing = self.room().thing(id)?;
        self.is_visible(thing).then_some(Target::Thing(thing))
    }

    /// An item's id as a target, when it lies in a room.
    pub fn floor_id(self, item: Symbol) -> Symbol {
        let known = self.game.items.get(&item);
        known.map_or(item, |known| known.floor_id)
    }

    /// The item that lies in this room under the id `floor:<item>`.
    pub(super) fn lying(self, id: Symbol) -> Option<&'a Dropped> {
        self.state.dropped.iter().find(|dropped| {
            dropped.room == self.room_id() && self.floor_id(dropped.entry.item) == id
        })
    }

    /// The id by which a move names a target.
    pub fn id_of(self, target: Target) -> Symbol {
        match target {
            Target::Thing(thing) => thing.id,
            Target::Guest(player) => self.game.players[player].id,
            Target::Dropped(dropped) => self.floor_id(dropped.entry.item),
        }
    }

    /// What a player types for a target. It does not change when others come and go.
    pub fn number_of(self, target: Target) -> usize {
        match target {
            Target::Thing(thing) => thing.number.into(),
            Target::Guest(player) => {
                // Counted from one, leaving out the player being played.
                let place = player + usize::from(player < self.state.active);
                self.room().last_thing_number() + place
            }
            Target::Dropped(dropped) => {
                self.room().last_thing_number()
                    + self.state.players.len()
                    + usize::from(dropped.number)
            }
        }
    }

    /// The kinds of whatever an id stands for here: an actor, a guest, a thing or an item.
    pub(super) fn kinds(self, id: Symbol) -> &'a [Symbol] {
        let game = self.game;
        let mut last_thing = None;
        for thing in self.room().things_with_id(id) {
            if let Some(actor) = thing.actor() {
                return match game.characters.get(&actor.character) {
                    Some(character) if thing.kinds.is_empty() => &character.kinds,
                    _ => &thing.kinds,
                };
            }
            last_thing = Some(thing);
        }
        if self.guest(id).is_some()
            && let Some(character) = game.characters.get(&id)
        {
            return &character.kinds;
        }
        if let Some(thing) = last_thing {
            return &thing.kinds;
        }
        game.items.get(&id).map_or(&[], |item| &item.kinds)
    }
}
