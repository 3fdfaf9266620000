//! The compiled, immutable game: interned ids, and texts by language. Knows nothing of files or of play.

mod ids;
mod room;
mod script;
mod slots;
mod text;

use std::collections::BTreeMap;

use crate::i18n::Word;
pub use ids::{
    FlagId, GrantId, Id, LangId, ListId, NodeId, Origin, PlaceId, RoomId, ScriptId, Slot, Symbol,
    Symbols, Table, TextId, VerbId,
};
pub use room::{Actor, Art, Exit, Hooks, Placement, Role, Room, Scene, SceneStyle, Thing};
use rustc_hash::FxHashMap;
pub use script::{
    At, Command, CommandRef, Cond, EMPTY, Hint, KindRule, Lines, List, Listener, Look, MenuOption,
    Minigame, Node, Rule, Rules, Script, SeenKey, Sequence, Step, Value,
};
pub use slots::{HIDDEN, SCRIPT_DONE, SCRIPT_OFF, SHOWN, SlotKind, Slots};
pub use text::{Language, Span, Switch, Wording, fill_braces, named_color, passage_spans};

/// A loaded game, ready to play. Share it between players behind an `Arc`.
#[derive(Debug, Default)]
pub struct Game {
    pub(crate) id: String,
    pub(crate) title: TextId,
    pub(crate) is_gamebook: bool,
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
    pub(crate) invariants: Vec<(Cond, Origin)>,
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
    /// As the author wrote them.
    pub(crate) checkpoints: Vec<(String, serde_json::Value)>,
    /// Lines, each perhaps under the name of a role.
    pub(crate) credits: Vec<(Option<Word>, TextId)>,
    pub(crate) tagline: Option<TextId>,
    pub(crate) title_art: Option<Art>,
}

impl Game {
    /// The game's id, which names its folder of saves.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The codes of the languages it can be played in, its own first.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages
            .values()
            .map(|language| language.code.as_str())
    }

    /// Finds a language from any usual spelling: `FR`, `fr-CA` and `fr_FR.UTF-8` all find `fr`.
    pub(crate) fn language(&self, wanted: &str) -> Option<LangId> {
        let tidy = |code: &str| {
            code.split(['.', '@'])
                .next()
                .unwrap_or("")
                .to_lowercase()
                .replace('_', "-")
        };
        let primary = |code: &str| tidy(code).split('-').next().unwrap_or("").to_owned();
        let languages = &self.languages;
        (languages.find(|language| tidy(&language.code) == tidy(wanted)))
            .or_else(|| languages.find(|language| tidy(&language.code) == primary(wanted)))
            .or_else(|| languages.find(|language| primary(&language.code) == primary(wanted)))
    }

    pub(crate) fn name(&self, name: Symbol) -> &str {
        self.names.text(name)
    }

    pub(crate) fn room_id(&self, id: &str) -> Option<RoomId> {
        let name = self.names.get(id)?;
        self.rooms.find(|room| room.id == name)
    }

    pub(crate) fn place_id(&self, id: &str) -> Option<PlaceId> {
        self.places.find(|place| self.name(place.id) == id)
    }

    pub(crate) fn verb_id(&self, id: &str) -> Option<VerbId> {
        self.verbs.find(|verb| self.name(verb.id) == id)
    }

    pub(crate) fn script_id(&self, id: &str) -> Option<ScriptId> {
        self.scripts.find(|script| self.name(script.id) == id)
    }

    pub(crate) fn flag_id(&self, id: &str) -> Option<FlagId> {
        self.flag_ids.get(&self.names.get(id)?).copied()
    }

    pub(crate) fn player_index(&self, who: Symbol) -> Option<usize> {
        self.players.iter().position(|player| player.id == who)
    }

    pub(crate) fn command(&self, at: CommandRef) -> Option<&Command> {
        self.lists
            .get(at.list)?
            .steps
            .get(at.index as usize)
            .map(|step| &step.command)
    }
}

#[derive(Debug)]
pub struct Verb {
    pub id: Symbol,
    pub label: TextId,
    pub join: Option<TextId>,
    pub key: Option<TextId>,
    pub color: Option<Rgb>,
    pub origin: Origin,
}

/// The verbs that mean something to the engine, where the game has them.
#[derive(Debug, Default)]
pub struct KnownVerbs {
    pub look: Option<VerbId>,
    pub talk: Option<VerbId>,
    pub give: Option<VerbId>,
    pub use_: Option<VerbId>,
    pub take: Option<VerbId>,
}

pub type Rgb = [u8; 3];

#[derive(Debug, Default)]
pub struct Character {
    pub name: TextId,
    pub kinds: Vec<Symbol>,
    /// Present for a character who moves between rooms.
    pub whereabouts: Option<Slot>,
    pub refuse: Option<TextId>,
    pub hug: Option<TextId>,
    pub variants: Vec<(Cond, Option<TextId>)>,
    pub color: Option<Rgb>,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemType {
    #[default]
    Plain,
    Permanent,
    Consumable,
}

#[derive(Debug, Default)]
pub struct Item {
    pub name: TextId,
    pub wording: Wording,
    pub look: Option<Look>,
    pub kinds: Vec<Symbol>,
    pub icon: Option<String>,
    pub item_type: ItemType,
    pub usable: bool,
    /// Its effects, then its message.
    pub on_use: Option<ListId>,
    pub close_up: Option<RoomId>,
    /// Its id as a target, when it lies in a room.
    pub floor_id: Symbol,
    pub origin: Origin,
}

/// An item as one effect gives it. The name and type win over the catalog's.
#[derive(Debug)]
pub struct ItemGrant {
    pub item: Symbol,
    pub name: Option<TextId>,
    pub item_type: Option<ItemType>,
    /// Names it in a save.
    pub key: String,
}

#[derive(Debug)]
pub struct PlayerStart {
    pub id: Symbol,
    pub room: RoomId,
    pub bag: Vec<Symbol>,
}

#[derive(Debug, Default)]
pub struct Start {
    pub flags: Vec<(FlagId, Value)>,
    pub unlocked: Vec<PlaceId>,
    pub intro: Option<ListId>,
}

#[derive(Debug, Default)]
pub struct GlobalTalk {
    pub hug: Option<TextId>,
    pub bye: Option<TextId>,
    pub bye_line: Option<TextId>,
}

#[derive(Debug)]
pub struct Place {
    pub id: Symbol,
    pub name: TextId,
    pub room: RoomId,
    pub region: Option<TextId>,
    pub news: Option<Cond>,
}

#[derive(Debug)]
pub struct Objective {
    pub id: Symbol,
    pub title: TextId,
    pub done: Cond,
    pub optional: bool,
    pub parent: Option<usize>,
    pub depth: usize,
    pub complete: Slot,
    pub origin: Origin,
}

#[derive(Debug)]
pub struct Signal {
    pub id: Symbol,
    /// Absent when it applies once a delivery, not once a game.
    pub once: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Strength,
    Dexterity,
    Intelligence,
    Health,
    Sanity,
}

impl Stat {
    pub const ALL: [Stat; 5] = [
        Stat::Strength,
        Stat::Dexterity,
        Stat::Intelligence,
        Stat::Health,
        Stat::Sanity,
    ];

    pub fn id(self) -> &'static str {
        ["strength", "dexterity", "intelligence", "health", "sanity"][self as usize]
    }

    pub fn word(self) -> Word {
        [
            Word::Strength,
            Word::Dexterity,
            Word::Intelligence,
            Word::Health,
            Word::Sanity,
        ][self as usize]
    }
}

#[derive(Debug)]
pub struct Sheet {
    pub points: u16,
    pub perk_points: u16,
    pub perks: Vec<Perk>,
    /// Starting values, by `Stat`.
    pub stats: [i16; 5],
}

impl Sheet {
    pub const DEFAULT_STATS: [i16; 5] = [0, 0, 0, 5, 5];

    pub fn perks_to_pick(&self) -> usize {
        self.perks.len().min(self.perk_points.into())
    }
}

#[derive(Debug)]
pub struct Perk {
    pub id: Symbol,
    pub name: TextId,
    pub description: Option<TextId>,
    pub owned: Slot,
}

/// One step of an author's save migration, from version `from` to the next.
#[derive(Debug, Default)]
pub struct Migration {
    pub from: u32,
    /// By the author's key, such as `renameFlag`: old name to new.
    pub renames: BTreeMap<String, BTreeMap<String, String>>,
    /// By script: old step id to new.
    pub step_renames: BTreeMap<String, BTreeMap<String, String>>,
    /// By the author's key, such as `dropFlag`.
    pub drops: BTreeMap<String, Vec<String>>,
}
