//! What the player may refer back to.

use std::collections::BTreeSet;

use super::glossary::Glossary;
use super::miss::Miss;
use super::order::Order;
use crate::play::{Event, View};

#[derive(Default)]
pub struct Recollection {
    /// The id that "it" stands for.
    pub thing: Option<String>,
    /// The id that "her" and "him" stand for.
    pub person: Option<String>,
    /// The names of everything that has been in reach.
    pub names: BTreeSet<String>,
    /// The last reply.
    pub heard: Vec<String>,
    /// The last sentence, if it was not understood.
    pub miss: Option<Miss>,
    pub(super) glossary: Glossary,
}

impl Recollection {
    /// Lets pronouns stand for what an order names.
    pub fn note_order(&mut self, order: &Order) {
        for noun in [order.second.sole(), order.first.sole()]
            .into_iter()
            .flatten()
        {
            self.thing = Some(noun.id.clone());
            if noun.is_person() {
                self.person = Some(noun.id.clone());
            }
        }
    }

    pub fn note_turn(&mut self, events: &[Event], view: &View) {
        self.note_names(view);
        let is_in_reach = |id: &String| view.target(id).is_some() || view.item(id).is_some();
        if self.thing.as_ref().is_some_and(is_in_reach) {
            return;
        }
        // What was picked up may have another id in the bag than it had in the room.
        for event in events {
            if let Event::Gained { item, .. } = event {
                self.thing = Some(item.clone());
            }
        }
    }

    pub fn note_names(&mut self, view: &View) {
        let targets = view.targets.iter().map(|target| &target.name);
        for name in targets.chain(view.bag.iter().map(|item| &item.name)) {
            if !self.names.contains(name) {
                self.names.insert(name.clone());
            }
        }
    }
}
