//! The parts of a game that may come to matter when something becomes live.
//!
//! This only lets the analysis follow a long chain of puzzles in one go. It need not be complete,
//! since the analysis ends by going over the whole game and finding nothing new.

use rustc_hash::FxHashMap;

use crate::game::{
    Call, Change, Effect, FlagId, Game, ListId, Listener, MenuOption, Room, Rule, SeenKey, Slot,
    Step, Symbol, Thing,
};

/// Something that can become live.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lead {
    List(ListId),
    Flag(FlagId),
    Slot(Slot),
    Item(Symbol),
    Term(Symbol),
    Event(Symbol),
}

/// A part of a game that the analysis can look at by itself.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Step { list: ListId, step: &'a Step },
    Rule(&'a Rule),
    Topic { who: Symbol, topic: &'a MenuOption },
    Listener(&'a Listener),
    Thing(&'a Thing),
}

#[derive(Default)]
pub struct Dependents<'a>(FxHashMap<Lead, Vec<Part<'a>>>);

impl<'a> Dependents<'a> {
    pub fn of(game: &'a Game) -> Dependents<'a> {
        let mut dependents = Dependents::default();
        for (list, step) in game.steps() {
            let room = game.lists[list].room.map(|room| &game.rooms[room]);
            for effect in step.command.effects(game) {
                if let Some(lead) = lead_of(effect, room) {
                    dependents.add(lead, Part::Step { list, step });
                }
            }
        }
        for rule in game.all_rules() {
            dependents.add(Lead::List(rule.list), Part::Rule(rule));
            for term in rule.terms() {
                dependents.add(Lead::Term(term), Part::Rule(rule));
            }
        }
        for listener in game.all_listeners() {
            dependents.add(Lead::List(listener.list), Part::Listener(listener));
        }
        for room in game.rooms.values() {
            dependents.add_room(room);
        }
        dependents
    }

    pub fn on(&self, lead: Lead) -> &[Part<'a>] {
        self.0.get(&lead).map_or(&[], Vec::as_slice)
    }

    fn add_room(&mut self, room: &'a Room) {
        for thing in &room.things {
            self.add(Lead::Term(thing.id), Part::Thing(thing));
        }
        for conversation in &room.topics {
            let who = conversation.who;
            for topic in &conversation.options {
                let part = Part::Topic { who, topic };
                self.add(Lead::List(topic.list), part);
                if let Some(SeenKey::Global(slot)) = topic.seen {
                    self.add(Lead::Slot(slot), part);
                }
            }
        }
    }

    fn add(&mut self, lead: Lead, part: Part<'a>) {
        self.0.entry(lead).or_default().push(part);
    }
}

/// What makes an effect matter, in the usual cases.
fn lead_of(effect: Effect, room: Option<&Room>) -> Option<Lead> {
    match effect {
        Effect::Call(Call::List(list)) => Some(Lead::List(list)),
        Effect::Call(Call::Event(event)) => Some(Lead::Event(event)),
        Effect::Change(change) => lead_of_change(change, room),
        _ => None,
    }
}

fn lead_of_change(change: Change, room: Option<&Room>) -> Option<Lead> {
    match change {
        Change::Set { flag, .. } | Change::MaySet { flag, .. } | Change::Add { flag, .. } => {
            Some(Lead::Flag(flag))
        }
        Change::Gain(item) | Change::Grant(item) | Change::Lose(item) => Some(Lead::Item(item)),
        Change::Slot { slot, .. } => Some(Lead::Slot(slot)),
        Change::Prop { prop, .. } => room?.props.get(&prop).copied().map(Lead::Slot),
        Change::Show(thing) | Change::Hide(thing) => {
            room?.overrides.get(&thing).copied().map(Lead::Slot)
        }
        _ => None,
    }
}
