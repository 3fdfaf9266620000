//! Finds a room's things without a look at each, so that a crowded room answers as fast as any.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ids::Symbol;
use super::thing::Thing;

/// Places in a room's list of things, in that list's order.
#[derive(Debug, Default)]
pub struct ThingIndex {
    pub(super) by_id: FxHashMap<Symbol, SmallVec<[usize; 2]>>,
    /// The first that stands for each character.
    pub(super) by_character: FxHashMap<Symbol, usize>,
    pub(super) controllable: Vec<usize>,
    pub(super) solid: Vec<usize>,
    pub(super) triggers: Vec<usize>,
    pub(super) last_number: u16,
}

impl ThingIndex {
    pub(super) fn of(things: &[Thing]) -> ThingIndex {
        let mut index = ThingIndex::default();
        for (place, thing) in things.iter().enumerate() {
            index.add(place, thing);
        }
        index
    }

    fn add(&mut self, place: usize, thing: &Thing) {
        self.by_id.entry(thing.id).or_default().push(place);
        self.last_number = self.last_number.max(thing.number);
        if thing.trigger.is_some() {
            self.triggers.push(place);
        }
        let has_footprints = thing
            .actor()
            .is_some_and(|actor| !actor.footprints.is_empty());
        if thing.obstacle.is_some() || has_footprints {
            self.solid.push(place);
        }
        if let Some(actor) = thing.actor() {
            self.by_character.entry(actor.character).or_insert(place);
            if actor.controllable {
                self.controllable.push(place);
            }
        }
    }
}
