//! The tables that every part of a game is compiled into, and the few steps that need two of them.

use super::findings::Findings;
use super::ids::Ids;
use super::lists::Lists;
use super::mentions::{Mention, Mentioned, Mentions};
use super::names::Names;
use super::notes::Notes;
use super::positions;
use super::site::Site;
use super::texts::Texts;
use crate::game::{Command, Game, Id, ListId, Origin, RoomId, Slot, SlotKind, Step, Symbol};
use crate::load::format::Text;
use crate::load::problem::Problem;

/// In any game, this id means whoever is being played, as one who speaks, walks or stands.
pub const HERO: &str = "hero";

/// What the parts of a game share while it is compiled.
pub struct Context<'a> {
    pub names: Names,
    pub ids: Ids,
    pub mentions: Mentions,
    pub texts: Texts<'a>,
    pub lists: Lists,
    pub findings: Findings,
    /// Some condition asks where someone stands, or what they can reach.
    pub tests_positions: bool,
    hero: Symbol,
    /// The id of each room, by `RoomId`.
    room_names: Vec<Symbol>,
}

/// The result of compiling. The game must not be played if a problem is an error.
pub struct Compiled {
    pub game: Game,
    pub notes: Notes,
    pub problems: Vec<Problem>,
}

impl<'a> Context<'a> {
    /// Only the hero is declared.
    pub fn new(hero: &str, texts: Texts<'a>, findings: Findings) -> Self {
        let mut names = Names::new();
        let mut ids = Ids::new();
        let symbol = names.symbol(hero);
        ids.players.insert(hero, symbol);
        Context {
            names,
            ids,
            mentions: Mentions::default(),
            texts,
            lists: Lists::default(),
            findings,
            tests_positions: false,
            hero: symbol,
            room_names: Vec::new(),
        }
    }

    /// The character played first. In a command, it stands for whoever is played.
    pub fn hero(&self) -> Symbol {
        self.hero
    }

    /// Declares the next room.
    pub fn declare_room(&mut self, id: &Text) {
        let room = RoomId::from_index(self.room_names.len());
        self.ids.rooms.declare(Some(id), room);
        self.room_names.push(self.names.symbol(id));
    }

    /// The author's id for a declared room.
    pub fn room_name(&self, room: RoomId) -> &str {
        let name = self.room_names.get(room.index());
        name.map_or("", |&name| self.names.text(name))
    }

    /// Whether a character can be played.
    pub fn is_player(&self, character: Symbol) -> bool {
        self.ids.players.get(self.names.text(character)).is_some()
    }

    /// Finds a player. `hero` is the hero, unless a player has that very id.
    pub fn player(&mut self, id: &Text) -> Option<Symbol> {
        if id.as_str() == HERO {
            return Some(self.ids.players.get(HERO).unwrap_or(self.hero));
        }
        self.ids.players.find(id)
    }

    /// The symbol for an id that will be checked at the end, in one room or else in any.
    pub fn mention(&mut self, what: Mentioned, id: &Text, room: Option<RoomId>) -> Symbol {
        let name = self.names.symbol(id);
        let origin = id.origin;
        self.mentions.add(Mention {
            what,
            name,
            room,
            origin,
        });
        name
    }

    /// The same for an id of which only `check` warns, since the game passes over a wrong one.
    pub fn mention_for_check(
        &mut self,
        what: Mentioned,
        id: &Text,
        room: Option<RoomId>,
    ) -> Symbol {
        let name = self.names.symbol(id);
        if self.findings.is_for_check() {
            let origin = id.origin;
            self.mentions.add_for_check(Mention {
                what,
                name,
                room,
                origin,
            });
        }
        name
    }

    /// Who speaks or moves. `hero`, or no one, means whoever is played.
    pub fn who<'t>(&mut self, id: impl Into<Option<&'t Text>>) -> Symbol {
        match id.into() {
            Some(id) if id.as_str() != HERO => self.mention(Mentioned::Character, id, None),
            _ => self.hero,
        }
    }

    /// The slot that remembers that something has run, under a key that `seen` can test.
    pub fn seen_slot(&mut self, key: &str) -> Slot {
        self.mentions.declare_seen(self.names.symbol(key));
        self.names.slot(SlotKind::Seen, key)
    }

    /// Adds a list.
    pub fn add_list(&mut self, site: &Site, steps: Vec<Step>) -> ListId {
        let id = self.lists.reserve();
        self.lists.fill(id, site, steps, &self.names);
        id
    }

    /// Adds a list that the author did not write as one.
    pub fn made_list(&mut self, site: &Site, origin: Origin, commands: Vec<Command>) -> ListId {
        let steps = commands.into_iter().map(|command| Step { command, origin });
        self.add_list(site, steps.collect())
    }

    /// Completes a game that has all its parts with the tables that they point into.
    pub fn finish(self, mut game: Game) -> Compiled {
        let mut notes = Notes::default();
        game.hero = self.hero;
        self.names.move_into(&mut game);
        self.lists.move_into(&mut game);
        self.texts.move_into(&mut game, &mut notes);
        let mut problems = self.findings.finish(&mut notes);
        problems.extend(self.ids.into_problems());
        problems.extend(self.mentions.unresolved(&game, &mut notes));
        game.tests_positions = self.tests_positions;
        if self.tests_positions {
            positions::mark_regions_stood_in(&mut game);
            problems.extend(positions::circular_reaches(&game));
        }
        Compiled {
            game,
            notes,
            problems,
        }
    }
}
