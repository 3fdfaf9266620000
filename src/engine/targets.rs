//! What can be seen and acted on in the current room, and what a tap on it means.

use serde::Serialize;

use super::{Dropped, Intent, World};
use crate::game::{Actor, HIDDEN, SHOWN, Slot, Symbol, Thing, VerbId};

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
    pub fn thing(self) -> Option<&'a Thing> {
        if let Target::Thing(thing) = self {
            Some(thing)
        } else {
            None
        }
    }

    pub fn kind(self) -> TargetKind {
        match self {
            Target::Thing(thing) if thing.exit.is_some() => TargetKind::Exit,
            Target::Thing(thing) if thing.actor().is_none() => TargetKind::Thing,
            Target::Dropped(_) => TargetKind::Item,
            _ => TargetKind::Person,
        }
    }
}

impl<'a> World<'a> {
    pub fn is_visible(self, thing: &Thing) -> bool {
        let whereabouts = thing
            .actor()
            .and_then(|actor| self.game.characters.get(&actor.character)?.whereabouts);
        let is_elsewhere =
            |slot: Slot| ![0, self.room_id().as_slot_value()].contains(&self.state.slots[slot]);
        match self.state.slots[thing.shown] {
            _ if whereabouts.is_some_and(is_elsewhere) => false,
            SHOWN => true,
            HIDDEN => false,
            _ => self.holds(&thing.visible),
        }
    }

    fn is_target(self, thing: &Thing) -> bool {
        let is_the_player = |actor: &Actor| {
            !actor.targets_itself && self.avatar().is_some_and(|own| own.id == thing.id)
        };
        thing.is_target && self.is_visible(thing) && !thing.actor().is_some_and(is_the_player)
    }

    fn is_guest(self, player: usize) -> bool {
        player != self.state.active
            && self.state.players[player].room == self.room_id()
            && self.room().actor_of(self.game.players[player].id).is_none()
    }

    pub fn targets(self) -> impl Iterator<Item = Target<'a>> {
        let things = self
            .room()
            .things
            .iter()
            .filter(move |thing| self.is_target(thing))
            .map(Target::Thing);
        let guests = (0..self.state.players.len())
            .filter(move |&player| self.is_guest(player))
            .map(Target::Guest);
        // Two of a kind on the floor have one id, so they make one target.
        let is_first = move |dropped: &&Dropped| {
            self.lying(self.floor_id(dropped.entry.item))
                .is_some_and(|first| std::ptr::eq(first, *dropped))
        };
        things.chain(guests).chain(
            self.state
                .dropped
                .iter()
                .filter(is_first)
                .map(Target::Dropped),
        )
    }

    pub fn target(self, id: Symbol) -> Option<Target<'a>> {
        let thing = self
            .room()
            .things
            .iter()
            .find(|thing| thing.id == id && self.is_target(thing));
        (thing.map(Target::Thing))
            .or_else(|| {
                self.game
                    .player_index(id)
                    .filter(|&player| self.is_guest(player))
                    .map(Target::Guest)
            })
            .or_else(|| self.lying(id).map(Target::Dropped))
    }

    pub fn floor_id(self, item: Symbol) -> Symbol {
        self.game
            .items
            .get(&item)
            .map_or(item, |item| item.floor_id)
    }

    /// The item that lies in this room under the id `floor:<item>`.
    pub(super) fn lying(self, id: Symbol) -> Option<&'a Dropped> {
        self.state.dropped.iter().find(|dropped| {
            dropped.room == self.room_id() && self.floor_id(dropped.entry.item) == id
        })
    }

    pub fn id_of(self, target: Target) -> Symbol {
        match target {
            Target::Thing(thing) => thing.id,
            Target::Guest(player) => self.game.players[player].id,
            Target::Dropped(dropped) => self.floor_id(dropped.entry.item),
        }
    }

    /// What a player types for a target. It does not change when others come and go.
    pub fn number_of(self, target: Target) -> usize {
        let own = || {
            usize::from(
                self.room()
                    .things
                    .iter()
                    .map(|thing| thing.number)
                    .max()
                    .unwrap_or(0),
            )
        };
        match target {
            Target::Thing(thing) => thing.number.into(),
            Target::Guest(player) => own() + player + usize::from(player < self.state.active),
            Target::Dropped(dropped) => {
                own() + self.state.players.len() + usize::from(dropped.number)
            }
        }
    }

    pub(super) fn kinds(self, id: Symbol) -> &'a [Symbol] {
        let game = self.game;
        let of_character = |who: Symbol| {
            game.characters
                .get(&who)
                .map(|character| character.kinds.as_slice())
        };
        let things = || {
            self.room()
                .things
                .iter()
                .filter(move |thing| thing.id == id)
        };
        let of_actor = |thing: &'a Thing| {
            of_character(thing.actor()?.character)
                .filter(|_| thing.kinds.is_empty())
                .or(Some(thing.kinds.as_slice()))
        };
        (things().find_map(of_actor))
            .or_else(|| {
                game.player_index(id)
                    .filter(|&player| self.is_guest(player))
                    .and_then(|_| of_character(id))
            })
            .or_else(|| things().next_back().map(|thing| thing.kinds.as_slice()))
            .or_else(|| game.items.get(&id).map(|item| item.kinds.as_slice()))
            .unwrap_or_default()
    }

    fn default_verb(self, target: Target) -> Option<VerbId> {
        let verbs = &self.game.known_verbs;
        let of_exit = |thing: &Thing| thing.exit.as_ref()?.verbs.first().copied();
        let own = target
            .thing()
            .and_then(|thing| thing.default_verb.or_else(|| of_exit(thing)));
        match target.kind() {
            TargetKind::Item => verbs.take,
            TargetKind::Person => own.or(verbs.talk).or(verbs.look),
            _ => own.or(verbs.look),
        }
    }

    /// What a double tap, or Enter, does to a target.
    pub fn default_intent(self, target: Target) -> Intent {
        let click = Intent {
            verb: None,
            a: self.id_of(target),
            b: None,
        };
        Intent {
            verb: self
                .default_verb(target)
                .filter(|_| self.rule_for(click).is_none()),
            ..click
        }
    }

    /// What a single tap does on arrival, if anything.
    pub fn tap_intent(self, target: Target) -> Option<Intent> {
        let intent = self.default_intent(target);
        let acts = |thing: &Thing| {
            thing
                .acts_on_tap
                .unwrap_or(thing.exit.is_some() && self.game.exit_on_tap)
        };
        (intent.verb.is_none() || target.thing().is_some_and(acts)).then_some(intent)
    }

    /// What an item picked from the bag with no verb does to `aim`.
    pub fn item_verb(self, aim: Symbol) -> Option<VerbId> {
        let verbs = &self.game.known_verbs;
        let is_person = self
            .target(aim)
            .is_some_and(|target| target.kind() == TargetKind::Person);
        verbs.give.filter(|_| is_person).or(verbs.use_)
    }

    /// Whether this verb, with this first term, goes on to a second.
    pub fn wants_second_term(self, verb: VerbId, a: Symbol) -> bool {
        let verbs = &self.game.known_verbs;
        self.has(a) && (Some(verb) == verbs.use_ || Some(verb) == verbs.give)
    }
}
