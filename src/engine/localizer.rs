//! Turns the game's texts into what the player reads: names, placeholders and switches.

use super::{Entry, Event, World};
use crate::game::{
    LangId, Language, Node, Span, Switch, Symbol, TextId, Thing, fill_braces, passage_spans,
};
use crate::i18n::Phrase;

/// A world, told in one language.
#[derive(Clone, Copy)]
pub struct Localizer<'a> {
    pub world: World<'a>,
    pub language: &'a Language,
}

impl<'a> World<'a> {
    pub fn localizer(self, lang: LangId) -> Localizer<'a> {
        Localizer {
            world: self,
            language: &self.game.languages[lang],
        }
    }
}

impl<'a> Localizer<'a> {
    pub fn id(self, name: Symbol) -> String {
        self.world.game.name(name).to_owned()
    }

    pub fn raw(self, text: TextId) -> &'a str {
        &self.language.texts[text]
    }

    pub fn word(self, word: Phrase) -> &'a str {
        self.language.messages.get(word)
    }

    pub fn show(self, text: TextId) -> String {
        self.fill(self.raw(text))
    }

    fn fill(self, text: &str) -> String {
        if !text.contains('{') {
            return text.to_owned();
        }
        let hero = |inside: &str| (inside == "hero").then(|| self.character(self.world.active()));
        fill_braces(&self.switched(text), hero)
    }

    fn switched(self, text: &str) -> String {
        let World { game, state } = self.world;
        fill_braces(text, |inside| {
            let switch = Switch::parse(inside)?;
            let value = game
                .flag_id(switch.flag)
                .and_then(|flag| state.flags[flag].printed(&game.names));
            Some(switch.pick(value.as_deref()).to_owned())
        })
    }

    /// A kind, refusal, hand-over or fallback line, about the terms of an action.
    pub(super) fn about(self, text: TextId, a: Symbol, b: Option<Symbol>) -> String {
        self.fill(&fill_braces(self.raw(text), |inside| match inside {
            "item" | "objet" => Some(self.name(a)),
            "target" | "cible" => Some(b.map(|b| self.name(b)).unwrap_or_default()),
            "name" | "nom" => Some(self.name(b.unwrap_or(a))),
            _ => None,
        }))
    }

    pub fn character(self, who: Symbol) -> String {
        let World { game, state } = self.world;
        if let Some(chosen) = state.hero_name.as_deref().filter(|_| who == game.hero) {
            return chosen.to_owned();
        }
        let Some(character) = game.characters.get(&who) else {
            return self.id(who);
        };
        let variant = character
            .variants
            .iter()
            .find(|variant| self.world.holds(&variant.cond));
        // Not `show`: a hero called `{hero}` would never finish.
        self.switched(
            self.raw(
                variant
                    .and_then(|variant| variant.name)
                    .unwrap_or(character.name),
            ),
        )
    }

    pub fn entry(self, entry: Entry) -> String {
        let game = self.world.game;
        let given = entry.grant.and_then(|grant| game.grants[grant].name);
        given
            .or(game.items.get(&entry.item).map(|item| item.name))
            .map_or_else(|| self.id(entry.item), |name| self.show(name))
    }

    pub fn thing(self, thing: &Thing) -> String {
        match (thing.name, thing.actor()) {
            (Some(name), _) => self.show(name),
            (None, Some(actor)) => self.character(actor.character),
            (None, None) => thing
                .description
                .map_or_else(|| self.id(thing.id), |description| self.show(description)),
        }
    }

    pub fn name(self, id: Symbol) -> String {
        let world = self.world;
        let held = world.bag().iter().find(|entry| entry.item == id).copied();
        let named = |thing: &&Thing| thing.id == id && (thing.is_target || thing.actor().is_some());
        if let Some(entry) = held.or(world.lying(id).map(|dropped| dropped.entry)) {
            self.entry(entry)
        } else if let Some(thing) = world.room().things.iter().rfind(named) {
            self.thing(thing)
        } else if world.game.items.contains_key(&id) {
            self.entry(Entry::of(id))
        } else {
            self.character(id)
        }
    }

    pub(super) fn speech(self, who: Symbol, text: String, shout: bool) -> Event {
        self.speech_of(self.world.character(who), text, shout)
    }

    /// A line by this very character, even if they are the game's hero and someone else is played.
    pub(super) fn speech_of(self, who: Symbol, text: String, shout: bool) -> Event {
        let actor = self
            .world
            .room()
            .thing(who)
            .and_then(Thing::actor)
            .filter(|_| !self.world.game.characters.contains_key(&who));
        let who = actor.map_or(who, |actor| actor.character);
        Event::Say {
            who: self.id(who),
            name: self.character(who),
            text,
            shout,
        }
    }

    pub(super) fn ringing(self, callers: &[Symbol]) -> String {
        let names: Vec<String> = callers.iter().map(|&who| self.character(who)).collect();
        format!("{} {}", names.join(", "), self.word(Phrase::Calling))
    }

    pub fn spans(self, node: &Node) -> Vec<Span> {
        passage_spans(&self.show(node.text))
    }

    pub fn passage(self, node: &Node) -> Event {
        let spans = self.spans(node);
        Event::Passage {
            node: self.id(node.id),
            text: spans.iter().map(|span| span.text.as_str()).collect(),
            spans,
        }
    }
}
