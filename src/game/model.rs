//! The game as a whole, and finding its parts by the author's ids.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::art::Art;
use super::character::{Character, GlobalTalk, PlayerStart};
use super::checkpoint::Checkpoint;
use super::command::{Command, CommandRef, List};
use super::ids::{
    FlagId, GrantId, Id, LangId, ListId, NodeId, PlaceId, RoomId, ScriptId, Slot, Symbol, Symbols,
    Table, TextId, VerbId,
};
use super::item::{Item, ItemGrant};
use super::lines::LineIndex;
use super::migration::Migration;
use super::room::Room;
use super::rules::{KindRule, Lines, Listener, Rules, Script};
use super::sheet::Sheet;
use super::slots::{CHAPTER_END, SlotKind, Slots};
use super::story::{Credit, Invariant, Node, Objective, Place, Signal, Start};
use super::text::Language;
use super::thing::Thing;
use super::verb::{KnownVerbs, Verb};
use crate::i18n::{LIST_SEPARATOR, best_match};

/// A loaded game, ready to play. Share it between players behind an `Arc`.
#[derive(Debug, Default)]
pub struct Game {
    pub(crate) id: String,
    /// Where its main file lies, which helps to tell it from another game of the same id.
    pub(crate) home: Option<String>,
    pub(crate) title: TextId,
    pub(crate) is_gamebook: bool,
    pub(crate) has_pictures: bool,
    /// Some condition asks where someone stands, or what they can reach.
    pub(crate) tests_positions: bool,
    /// Present only while the game is being debugged.
    pub(crate) lines: Option<LineIndex>,
    /// The game's own language comes first.
    pub(crate) languages: Table<LangId, Language>,
    pub(crate) names: Symbols,
    pub(crate) hero: Symbol,
    /// Everyone who can be played, the hero first.
    pub(crate) players: Vec<PlayerStart>,
    pub(crate) shared_bag: bool,
    pub(crate) hand_over: TextId,
    pub(crate) hint_item: Option<Symbol>,
    pub(crate) hint_voice: Option<Symbol>,
    pub(crate) verbs: Table<VerbId, Verb>,
    pub(crate) known_verbs: KnownVerbs,
    pub(crate) characters: FxHashMap<Symbol, Character>,
    pub(crate) items: FxHashMap<Symbol, Item>,
    pub(crate) grants: Table<GrantId, ItemGrant>,
    pub(crate) rooms: Table<RoomId, Room>,
    pub(crate) rules: Rules,
    pub(crate) kind_rules: Vec<KindRule>,
    /// By verb id, or `use2`.
    pub(crate) fallbacks: FxHashMap<Symbol, Lines>,
    pub(crate) listeners: Vec<Listener>,
    pub(crate) scripts: Table<ScriptId, Script>,
    /// Those of `scripts` that run in every room.
    pub(crate) world_scripts: Vec<ScriptId>,
    /// The scripts that have a `waitEvent` for each event.
    pub(crate) event_waiters: FxHashMap<Symbol, Vec<ScriptId>>,
    pub(crate) lists: Table<ListId, List>,
    pub(crate) nodes: Table<NodeId, Node>,
    pub(crate) places: Table<PlaceId, Place>,
    pub(crate) objectives: Vec<Objective>,
    pub(crate) invariants: Vec<Invariant>,
    pub(crate) signals: Vec<Signal>,
    pub(crate) flags: Table<FlagId, Symbol>,
    pub(crate) flag_ids: FxHashMap<Symbol, FlagId>,
    pub(crate) slots: Slots,
    pub(crate) talk: GlobalTalk,
    pub(crate) start: Start,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) menu_scene: Option<RoomId>,
    pub(crate) exit_on_tap: bool,
    pub(crate) save_version: u32,
    pub(crate) migrations: Vec<Migration>,
    pub(crate) checkpoints: Vec<Checkpoint>,
    pub(crate) credits: Vec<Credit>,
    pub(crate) tagline: Option<TextId>,
    pub(crate) title_art: Option<Art>,
    /// Built on first use.
    pub(crate) directory: OnceLock<Directory>,
}

/// The first part of each kind that has an id.
#[derive(Debug)]
pub struct Directory {
    rooms: FxHashMap<Symbol, RoomId>,
    places: FxHashMap<Symbol, PlaceId>,
    scripts: FxHashMap<Symbol, ScriptId>,
}

fn by_name<I: Id, T>(table: &Table<I, T>, name_of: fn(&T) -> Symbol) -> FxHashMap<Symbol, I> {
    let mut ids = FxHashMap::default();
    for (id, part) in table.iter() {
        ids.entry(name_of(part)).or_insert(id);
    }
    ids
}

impl Game {
    /// The `saveVersion` of a game that gives none.
    pub(crate) const FIRST_SAVE_VERSION: u32 = 1;

    /// The game's id. Its folder of saves is named after it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether it has picture files for a front end to draw.
    pub fn has_pictures(&self) -> bool {
        self.has_pictures
    }

    /// The codes of the languages it can be played in, its own first.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages
            .values()
            .map(|language| language.code.as_str())
    }

    /// Finds a language from any usual spelling: `FR`, `fr-CA` and `fr_FR.UTF-8` all find `fr`.
    pub(crate) fn language(&self, wanted: &str) -> Option<LangId> {
        best_match(wanted, self.languages()).map(LangId::from_index)
    }

    /// Finds the first language that it has, of a list with colons between them.
    pub(crate) fn first_language(&self, list: &str) -> Option<LangId> {
        let mut wanted = list.split(LIST_SEPARATOR);
        wanted.find_map(|code| self.language(code))
    }

    /// An id as the author wrote it.
    pub(crate) fn name(&self, name: Symbol) -> &str {
        self.names.text(name)
    }

    fn directory(&self) -> &Directory {
        self.directory.get_or_init(|| Directory {
            rooms: by_name(&self.rooms, |room| room.id),
            places: by_name(&self.places, |place| place.id),
            scripts: by_name(&self.scripts, |script| script.id),
        })
    }

    /// The room with this id.
    pub(crate) fn room_id(&self, id: &str) -> Option<RoomId> {
        self.directory().rooms.get(&self.names.get(id)?).copied()
    }

    /// The place of the map with this id.
    pub(crate) fn place_id(&self, id: &str) -> Option<PlaceId> {
        self.directory().places.get(&self.names.get(id)?).copied()
    }

    /// The verb with this id.
    pub(crate) fn verb_id(&self, id: &str) -> Option<VerbId> {
        self.verbs.find(|verb| self.name(verb.id) == id)
    }

    /// The script with this id.
    pub(crate) fn script_id(&self, id: &str) -> Option<ScriptId> {
        self.directory().scripts.get(&self.names.get(id)?).copied()
    }

    /// The flag with this name, if anything in the game mentions it.
    pub(crate) fn flag_id(&self, id: &str) -> Option<FlagId> {
        self.flag_ids.get(&self.names.get(id)?).copied()
    }

    /// A flag's name, as the author wrote it.
    pub(crate) fn flag_name(&self, flag: FlagId) -> &str {
        self.name(self.flags[flag])
    }

    /// A text as it is written in the game's own language.
    pub(crate) fn own_text(&self, text: TextId) -> &str {
        &self.languages[LangId(0)].texts[text]
    }

    /// Whether a thing is an actor whom the player can take control of.
    pub(crate) fn is_playable(&self, thing: &Thing) -> bool {
        let Some(actor) = thing.actor() else {
            return false;
        };
        actor.controllable || self.player_index(actor.character).is_some()
    }

    /// Where a character is among those who can be played.
    pub(crate) fn player_index(&self, who: Symbol) -> Option<usize> {
        self.players.iter().position(|player| player.id == who)
    }

    /// Absent past the end of a list.
    pub(crate) fn command(&self, at: CommandRef) -> Option<&Command> {
        let step = self.lists.get(at.list)?.steps.get(at.index as usize)?;
        Some(&step.command)
    }

    /// The slot that holds a character's room, if they are in one room at a time.
    pub(crate) fn whereabouts_slot(&self, who: Symbol) -> Option<Slot> {
        self.characters.get(&who)?.whereabouts
    }

    /// The slot of [`CHAPTER_END`], if any end lets play go on.
    pub(crate) fn chapter_mark(&self) -> Option<Slot> {
        self.slots.get(SlotKind::Seen, self.names.get(CHAPTER_END)?)
    }
}
