//! Rooms. A layout file and a list of regions both compile to this one model.

use rustc_hash::FxHashMap;

use super::command::MenuOption;
use super::ids::{ListId, Origin, ScriptId, Slot, Symbol, TextId};
use super::rules::{Hint, Listener, Rules};
use super::scene::Scene;
use super::text::Look;
use super::thing::Thing;

/// A place, with its things and the rules that hold in it.
#[derive(Debug)]
pub struct Room {
    pub id: Symbol,
    pub name: TextId,
    pub description: Option<TextId>,
    pub visited: Slot,
    /// Hotspots (exits last), then props, then actors: the order in which targets are offered.
    pub things: Vec<Thing>,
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
        self.things.iter().find(|thing| thing.id == id)
    }

    /// The first thing that stands for a character.
    pub fn actor_of(&self, character: Symbol) -> Option<&Thing> {
        self.things.iter().find(|thing| {
            thing
                .actor()
                .is_some_and(|actor| actor.character == character)
        })
    }
}
