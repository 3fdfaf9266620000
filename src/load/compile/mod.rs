//! Verified JSON to the game model. Ids are declared first, so that anything may refer to anything.

mod art;
mod cast;
mod commands;
mod conditions;
mod defaults;
mod effects;
mod interface;
mod layout;
mod progress;
mod references;
mod regions;
mod rooms;
mod rules;
mod spectacle;
mod texts;
mod things;

use rustc_hash::{FxHashMap, FxHashSet};
pub use texts::{Locale, TextNote};

use super::format::{self, Ty, verify};
use super::source::Reader;
use super::{Json, Problem, Purpose};
use crate::game::{
    Actor, Art, At, Character, Command, Cond, EMPTY, Exit, FlagId, Game, GlobalTalk, Hint, Hooks,
    Id, Item, ItemGrant, ItemType, KindRule, KnownVerbs, LangId, Language, Lines, List, ListId,
    Listener, Look, MenuOption, Migration, Minigame, Node, NodeId, Objective, Origin, Perk, Place,
    PlaceId, Placement, PlayerStart, Rgb, Role, Room, RoomId, Rule, Rules, Scene, SceneStyle,
    Script, ScriptId, SeenKey, Sequence, Sheet, Signal, Slot, SlotKind, Start, Stat, Step, Symbol,
    Table, TextId, Thing, Value, Verb, VerbId, Wording, fill_braces, named_color,
};
use references::{Ids, Mention};

/// What the tools for authors need beyond the game itself.
#[derive(Debug, Default)]
pub struct Notes {
    /// By `TextId`.
    pub texts: Vec<TextNote>,
    pub locales: Vec<Locale>,
    /// The main file, and each room with its layout.
    pub game: Json,
    pub rooms: Vec<(Json, Json)>,
    /// Findings that only `check` reports.
    pub problems: Vec<Problem>,
}

pub struct Compiler<'r, 'f> {
    reader: &'r mut Reader<'f>,
    purpose: Purpose,
    pub game: Game,
    pub notes: Notes,
    ids: Ids,
    mentions: Vec<Mention>,
    /// `code:<id>` and `hint:<id>`, with their story values by language.
    remix: FxHashMap<String, Vec<String>>,
    wants_stable_ids: bool,
    stable_ids: FxHashSet<(&'static str, Symbol)>,
}

/// Where a command list is written: its path for translations and saves, its path for counters, and its room.
#[derive(Clone)]
pub struct Site {
    path: String,
    counter: String,
    room: Option<RoomId>,
}

impl Site {
    fn new(path: impl Into<String>, counter: impl Into<String>, room: Option<RoomId>) -> Site {
        Site {
            path: path.into(),
            counter: counter.into(),
            room,
        }
    }

    fn inside(&self, path: &str, counter: &str) -> Site {
        Site {
            path: [&self.path, path].concat(),
            counter: [&self.counter, counter].concat(),
            room: self.room,
        }
    }
}

/// `.<id>` for an element that has an id, else `[<index>]`.
fn element(json: &Json, index: usize) -> String {
    json["id"]
        .str()
        .map_or_else(|| format!("[{index}]"), |id| [".", id].concat())
}

pub fn adventure(reader: &mut Reader, purpose: Purpose) -> Option<(Game, Notes)> {
    let files = reader.files;
    let mut read = |name: &str, ty: Ty| {
        reader
            .json(name)
            .inspect(|json| verify(json, &ty, &mut reader.problems))
    };
    let stem = |name: &str| {
        name.rsplit('/')
            .next()
            .unwrap_or(name)
            .rsplit_once('.')
            .map_or("", |split| split.0)
            .to_owned()
    };
    let main = read(files.main(), Ty::Object(&format::game::GAME));
    let mut folder = |name: &str, ty: Ty| -> Vec<(String, Option<Json>)> {
        files
            .list(name, ".json")
            .iter()
            .map(|file| (stem(file), read(file, ty)))
            .collect()
    };
    let room_files = folder("rooms", Ty::Object(&format::room::ROOM_FILE));
    let layouts = folder("layout", Ty::Object(&format::room::LAYOUT));
    let locales = folder("locales", Ty::Map(&Ty::Opaque));
    let has_customs = files
        .list("", ".json")
        .iter()
        .any(|name| name == "commands.json");
    let customs = has_customs
        .then(|| read("commands.json", format::script::COMMANDS_FILE))
        .flatten()
        .unwrap_or_default();
    // Without every room, each mention of the missing one would be a false report.
    let main = main.filter(|main| {
        !main.members().is_empty() && room_files.iter().all(|file| file.1.is_some())
    })?;

    let absent = Json::default();
    let layouts: FxHashMap<&str, &Json> = layouts
        .iter()
        .filter_map(|(id, layout)| Some((id.as_str(), layout.as_ref()?)))
        .collect();
    let in_files = room_files
        .iter()
        .filter_map(|file| file.1.as_ref())
        .map(|file| (&file["room"], &file["layout"]));
    let rooms: Vec<(&Json, &Json)> = (main["rooms"]
        .list()
        .iter()
        .map(|room| (room, &absent))
        .chain(in_files))
    .filter(|(room, _)| room["id"].str().is_some())
    .map(|(room, layout)| {
        (
            room,
            layout
                .present()
                .or(room["layout"].present())
                .or(layouts.get(room["id"].text()).copied())
                .unwrap_or(&absent),
        )
    })
    .collect();
    let locales = locales
        .into_iter()
        .filter_map(|(code, json)| Some(Locale::read(code, json?)))
        .collect();

    let mut compiler = Compiler::new(reader, purpose, main["lang"].str().unwrap_or("en"), locales);
    compiler.adventure(&main, &rooms, &customs);
    if purpose == Purpose::Authoring {
        compiler.notes.rooms = rooms
            .iter()
            .map(|&(room, layout)| (room.clone(), layout.clone()))
            .collect();
        compiler.notes.game = main;
    }
    Some(compiler.finish())
}

impl<'r, 'f> Compiler<'r, 'f> {
    pub fn new(
        reader: &'r mut Reader<'f>,
        purpose: Purpose,
        lang: &str,
        locales: Vec<Locale>,
    ) -> Self {
        let mut compiler = Compiler {
            reader,
            purpose,
            game: Game::default(),
            notes: Notes::default(),
            ids: Ids::default(),
            mentions: Vec::new(),
            remix: FxHashMap::default(),
            wants_stable_ids: false,
            stable_ids: FxHashSet::default(),
        };
        debug_assert_eq!(compiler.game.names.len(), EMPTY.index());
        compiler.name("");
        compiler.set_languages(lang, locales);
        compiler
    }

    pub fn finish(mut self) -> (Game, Notes) {
        self.resolve_mentions();
        (
            self.game,
            if self.purpose == Purpose::Authoring {
                self.notes
            } else {
                Notes::default()
            },
        )
    }

    fn adventure(&mut self, main: &Json, rooms: &[(&Json, &Json)], customs: &Json) {
        self.game.id = main["id"].text().into();
        self.wants_stable_ids = main["schemaVersion"].number() == Some(3.0);
        self.read_remix(&main["remix"]);
        self.declare(main, rooms, customs);
        self.front_matter(main);
        self.verbs(&main["verbs"]);
        self.sheet(&main["sheet"], &main["sheet"]["perks"]);
        self.cast(main);
        self.items(&main["items"]);
        for (id, &(room, layout)) in (0..).map(RoomId).zip(rooms) {
            let room = self.room(id, room, layout, main);
            self.game.rooms.push(room);
        }
        self.game_rules(main);
        self.custom_commands(customs);
        self.nodes(&main["nodes"]);
        self.progress(main);
    }

    /// One language of a gamebook: a game with one empty room, whose intro turns to the node `start`.
    pub fn book(&mut self, book: &Json) {
        let absent = Json::default();
        self.game.is_gamebook = true;
        self.declare(book, &[], &absent);
        self.game.title = self.text_or(&book["title"], "title", "Untitled");
        self.book_interface(&book["ui"]);
        self.book_credits(&book["credits"]);
        self.sheet(book, &book["perks"]);
        self.cast(&absent);
        self.items(&book["items"]);
        let room = self.room(RoomId(0), &absent, &absent, &absent);
        self.game.rooms.push(room);
        self.nodes(&book["nodes"]);
        let origin = book["nodes"].present().unwrap_or(book).origin;
        let start = self
            .game
            .names
            .get("start")
            .and_then(|start| self.ids.nodes.get(&start).copied());
        if start.is_none() {
            self.report(Problem::error(
                "unknown-node",
                origin,
                "there is no node `start`, where play begins",
                "name the first node `start`",
            ));
        }
        let intro = start
            .map(Command::Node)
            .into_iter()
            .chain([Command::End])
            .collect();
        self.game.start.intro =
            Some(self.made_list(&Site::new("start/intro", "", None), origin, intro));
    }

    pub fn report(&mut self, problem: Problem) {
        self.reader.problems.push(problem);
    }

    /// A finding that would only be noise to a player.
    fn note(&mut self, problem: Problem) {
        self.notes.problems.push(problem);
    }

    fn name(&mut self, id: &str) -> Symbol {
        self.game.names.intern(id)
    }

    fn names(&mut self, ids: &Json) -> Vec<Symbol> {
        ids.each().iter().map(|id| self.name(id.text())).collect()
    }

    fn slot(&mut self, kind: SlotKind, key: &str) -> Slot {
        let key = self.name(key);
        self.game.slots.intern(kind, key)
    }

    fn flag(&mut self, id: &str) -> FlagId {
        let name = self.name(id);
        *self
            .game
            .flag_ids
            .entry(name)
            .or_insert_with(|| self.game.flags.push(name))
    }

    /// The element's stable id, which must be unique among those of its kind.
    fn stable_id(&mut self, json: &Json, kind: &'static str) -> Option<Symbol> {
        let id = json["id"].str().map(|id| self.name(id));
        match id {
            Some(name)
                if self.purpose == Purpose::Authoring && !self.stable_ids.insert((kind, name)) =>
            {
                let message = format!("two {kind}s have the id `{}`", json["id"].text());
                self.note(Problem::error(
                    "duplicate-id",
                    json["id"].origin,
                    message,
                    "give each its own id",
                ));
            }
            None if self.wants_stable_ids && kind != "line" => {
                self.note(Problem::error(
                    "missing-id",
                    json.origin,
                    format!("schema 3 needs an id on this {kind}"),
                    "add a stable `id`",
                ));
            }
            _ => {}
        }
        id
    }
}
