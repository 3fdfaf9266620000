//! Rooms. A layout file and a list of regions both compile to this one model.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::command::MenuOption;
use super::ids::{ListId, Origin, ScriptId, Slot, Symbol, TextId};
use super::rules::{Hint, Listener, Rules};
use super::scene::Scene;
use super::text::Look;
use super::thing::Thing;
use super::thing_index::ThingIndex;

/// A place, with its things and the rules that hold in it.
#[derive(Debug)]
pub struct Room {
    pub id: Symbol,
    pub name: TextId,
    pub description: Option<TextId>,
    pub visited: Slot,
    /// Hotspots (exits last), then props, then actors: the order in which targets are offered.
    pub things: Vec<Thing>,
    /// Built on first use.
    pub thing_index: OnceLock<ThingIndex>,
    /// The slot of each prop's state.
    pub props: FxHashMap<Symbol, Slot>,
    /// The slot of each thing's show or hide override.
    pub overrides: FxHashMap<Symbol, Slot>,
    pub looks: FxHashMap<Symbol, Look>,
    pub rules: Rules,
    pub topics: Vec<Conversation>,
    pub hints: Vec<Hint>,
    pub listeners: Vec<Listener>,
    pub scripts: Vec<ScriptId>,
    pub on_enter: Option<ListId>,
    pub init: Option<ListId>,
    pub exit: Option<ListId>,
    pub scene: Scene,
    /// Opened from the bag or as the menu, and closed again to where the player was.
    pub is_close_up: bool,
    pub origin: Origin,
}

/// What can be said to someone in a room.
#[derive(Debug)]
pub struct Conversation {
    pub who: Symbol,
    pub options: Vec<MenuOption>,
}

impl Room {
    /// Whether anything in it runs a list when it is pointed at, or pressed.
    pub fn has_cursor_hooks(&self) -> bool {
        self.things
            .iter()
            .any(|thing| thing.hooks.of_cursor().next().is_some())
    }

    /// What can be said to an actor here.
    pub fn topics_of(&self, who: Symbol) -> Option<&[MenuOption]> {
        let conversation = self.topics.iter().find(|topics| topics.who == who)?;
        Some(&conversation.options)
    }

    /// The first thing with this id.
    pub fn thing(&self, id: Symbol) -> Option<&Thing> {
        self.things_with_id(id).next()
    }

    /// A hotspot, a prop and an actor may share one.
    pub fn things_with_id(&self, id: Symbol) -> impl DoubleEndedIterator<Item = &Thing> {
        let places = self.index().by_id.get(&id);
        self.things_at(places.map_or(&[], |places| places))
    }

    /// The first thing that stands for a character.
    pub fn actor_of(&self, character: Symbol) -> Option<&Thing> {
        let place = self.index().by_character.get(&character)?;
        Some(&self.things[*place])
    }

    /// Whom or what a command or a condition means by `who`. An actor comes before a namesake that
    /// is none.
    pub fn performer(&self, who: Symbol) -> Option<&Thing> {
        let mut namesakes = self.things_with_id(who);
        let actor = namesakes.find(|thing| thing.actor().is_some());
        actor
            .or_else(|| self.actor_of(who))
            .or_else(|| self.thing(who))
    }

    /// The actors that the mouse can steer.
    pub fn controllable_things(&self) -> impl Iterator<Item = &Thing> + Clone {
        self.things_at(&self.index().controllable)
    }

    /// Those that may take cells from the floor.
    pub fn solid_things(&self) -> impl Iterator<Item = &Thing> {
        self.things_at(&self.index().solid)
    }

    /// Those that answer to feet.
    pub fn triggers(&self) -> impl Iterator<Item = &Thing> {
        self.things_at(&self.index().triggers)
    }

    /// The highest number that any of its things has.
    pub fn last_thing_number(&self) -> usize {
        self.index().last_number.into()
    }

    fn index(&self) -> &ThingIndex {
        self.thing_index
            .get_or_init(|| ThingIndex::of(&self.things))
    }

    fn things_at(&self, places: &[usize]) -> impl DoubleEndedIterator<Item = &Thing> + Clone {
        places.iter().map(|&place| &self.things[place])
    }
}
