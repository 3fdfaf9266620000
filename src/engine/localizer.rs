//! Turns the game's texts into what the player reads: names, placeholders and switches.

use super::event::Event;
use super::item::Entry;
use super::world::World;
use crate::game::{
    Credit, Cue, LangId, Language, Node, Span, Switch, Symbol, TextId, Thing, counter_of,
    fill_braces, paragraphs, passage_spans,
};
use crate::i18n::{Message, Phrase};

/// A world, told in one language.
#[derive(Clone, Copy)]
pub struct Localizer<'a> {
    pub world: World<'a>,
    pub language: &'a Language,
}

impl<'a> World<'a> {
    /// This world, told in one of the game's languages.
    pub fn localizer(self, lang: LangId) -> Localizer<'a> {
        Localizer {
            world: self,
            language: &self.game.languages[lang],
        }
    }
}

impl<'a> Localizer<'a> {
    /// An id as the author wrote it.
    pub fn id(self, name: Symbol) -> String {
        self.world.game.name(name).to_owned()
    }

    /// A text with its braces unfilled.
    pub fn raw(self, text: TextId) -> &'a str {
        &self.language.texts[text]
    }

    /// One of advterm's own phrases.
    pub fn word(self, phrase: Phrase) -> &'a str {
        self.language.messages.get(phrase)
    }

    /// A text as the player reads it now.
    pub fn show(self, text: TextId) -> String {
        self.fill(self.raw(text))
    }

    fn fill(self, text: &str) -> String {
        if !text.contains('{') {
            return text.to_owned();
        }
        fill_braces(&self.switched(text), |inside| match inside {
            "hero" => Some(self.character(self.world.active())),
            _ => None,
        })
    }

    fn switched(self, text: &str) -> String {
        fill_braces(text, |inside| {
            if let Some(flag) = counter_of(inside) {
                return Some(self.flag_text(flag).unwrap_or_else(|| "0".into()));
            }
            let switch = Switch::parse(inside)?;
            let value = self.flag_text(switch.flag);
            Some(switch.pick(value.as_deref()).to_owned())
        })
    }

    fn flag_text(self, name: &str) -> Option<String> {
        let World { game, state } = self.world;
        state.flags[game.flag_id(name)?].printed(&game.names)
    }

    /// A line of the credits, after the name of its role if it has one.
    pub fn credit(self, credit: &Credit) -> String {
        let text = self.show(credit.text);
        match credit.role {
            Some(role) => self.language.messages.format(Message::Labelled {
                label: self.word(role),
                text: &text,
            }),
            None => text,
        }
    }

    /// A kind, refusal, hand-over or fallback line, about the terms of an action.
    pub(super) fn about(self, text: TextId, a: Symbol, b: Option<Symbol>) -> String {
        let with_terms = fill_braces(self.raw(text), |inside| match inside {
            "item" | "objet" => Some(self.name(a)),
            "target" | "cible" => Some(b.map(|b| self.name(b)).unwrap_or_default()),
            "name" | "nom" => Some(self.name(b.unwrap_or(a))),
            _ => None,
        });
        self.fill(&with_terms)
    }

    /// What a character is called now.
    pub fn character(self, who: Symbol) -> String {
        let World { game, state } = self.world;
        if who == game.hero
            && let Some(chosen) = &state.hero_name
        {
            return chosen.to_string();
        }
        let Some(character) = game.characters.get(&who) else {
            return self.id(who);
        };
        let mut variants = character.variants.iter();
        let variant = variants.find(|variant| self.world.holds(&variant.cond));
        let name = variant.and_then(|variant| variant.name);
        // Not `show`: a hero called `{hero}` would never finish.
        self.switched(self.raw(name.unwrap_or(character.name)))
    }

    /// The name that an entry was given with, or else the catalog's.
    pub fn entry(self, entry: Entry) -> String {
        let game = self.world.game;
        if let Some(grant) = entry.grant
            && let Some(name) = game.grants[grant].name
        {
            return self.show(name);
        }
        match game.items.get(&entry.item) {
            Some(item) => self.show(item.name),
            None => self.id(entry.item),
        }
    }

    /// What a thing of a room is called.
    pub fn thing(self, thing: &Thing) -> String {
        if let Some(name) = thing.name {
            self.show(name)
        } else if let Some(actor) = thing.actor() {
            self.character(actor.character)
        } else if let Some(description) = thing.description {
            self.show(description)
        } else {
            self.id(thing.id)
        }
    }

    /// The name of whatever an id stands for here: an item, a thing or a character.
    pub fn name(self, id: Symbol) -> String {
        let world = self.world;
        if let Some(entry) = world.held(id) {
            return self.entry(entry);
        }
        if let Some(dropped) = world.lying(id) {
            return self.entry(dropped.entry);
        }
        let mut things = world.room().things_with_id(id);
        match things.rfind(|thing| thing.is_target || thing.actor().is_some()) {
            Some(thing) => self.thing(thing),
            None if world.game.items.contains_key(&id) => self.entry(Entry::of(id)),
            None => self.character(id),
        }
    }

    pub(super) fn speech(self, who: Symbol, text: String, shout: bool) -> Event {
        self.speech_of(self.world.character(who), text, shout)
    }

    /// A line by this very character, even if they are the game's hero and someone else is played.
    pub(super) fn speech_of(self, mut who: Symbol, text: String, shout: bool) -> Event {
        if !self.world.game.characters.contains_key(&who)
            && let Some(actor) = self.world.room().thing(who).and_then(Thing::actor)
        {
            who = actor.character;
        }
        Event::Say {
            who: self.id(who),
            name: self.character(who),
            text,
            shout,
            color: self
                .world
                .game
                .characters
                .get(&who)
                .and_then(|character| character.color),
        }
    }

    pub(super) fn cue(self, cue: &Cue) -> Event {
        match cue {
            Cue::Sound { name, .. } => Event::Sound {
                name: name.to_string(),
            },
            Cue::Music { name } => Event::Music {
                name: name.as_deref().map(String::from),
            },
            Cue::Pose { who, pose } => Event::Pose {
                who: self.id(self.world.character(*who)),
                pose: pose.to_string(),
            },
        }
    }

    pub(super) fn ringing(self, callers: &[Symbol]) -> String {
        let names: Vec<String> = callers.iter().map(|&who| self.character(who)).collect();
        format!("{} {}", names.join(", "), self.word(Phrase::Calling))
    }

    /// A passage's text, split where its style changes.
    pub fn spans(self, node: &Node) -> Vec<Span> {
        passage_spans(&self.show(node.text))
    }

    /// The event that tells a passage.
    pub fn passage(self, node: &Node) -> Event {
        let spans = self.spans(node);
        Event::Passage {
            node: self.id(node.id),
            text: spans.iter().map(|span| span.text.as_str()).collect(),
            paragraphs: paragraphs(&spans),
            spans,
        }
    }
}
