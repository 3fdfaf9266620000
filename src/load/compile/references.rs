//! Ids: declaring them, finding them, and reporting those that name nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Compiler, Json, List, ListId, NodeId, Origin, PlaceId, Problem, Room, RoomId, ScriptId, Slot,
    SlotKind, Symbol, VerbId,
};
use crate::load::closest;

#[derive(Default)]
pub struct Ids {
    pub rooms: FxHashMap<Symbol, RoomId>,
    pub room_names: Vec<Symbol>,
    pub close_ups: FxHashSet<Symbol>,
    pub items: FxHashMap<Symbol, Symbol>,
    pub verbs: FxHashMap<Symbol, VerbId>,
    pub places: FxHashMap<Symbol, PlaceId>,
    pub scripts: FxHashMap<Symbol, ScriptId>,
    pub nodes: FxHashMap<Symbol, NodeId>,
    pub perks: FxHashMap<Symbol, Slot>,
    pub players: FxHashMap<Symbol, Symbol>,
    pub customs: FxHashMap<Symbol, ListId>,
    /// The states of each prop, by `room.prop`.
    pub states: FxHashMap<Symbol, Vec<Symbol>>,
    /// The `seen` keys that something can set.
    pub memories: FxHashSet<Symbol>,
}

/// An id that can be checked only once every room is compiled. The game still plays if it names nothing.
pub struct Mention {
    pub what: Mentioned,
    pub name: Symbol,
    /// Absent where any room will do.
    pub room: Option<RoomId>,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mentioned {
    /// A thing, an item or a player.
    Term,
    Thing,
    Character,
    Entry,
    Topics,
    Seen,
    PropInState(Symbol),
    Animation(Symbol),
}

fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>, what: &str) -> String {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    match closest(wrong, known) {
        Some(id) => format!("write `{id}`, or add the {what}"),
        None => format!("add the {what}, or correct the id"),
    }
}

impl Compiler<'_, '_> {
    pub(super) fn declare(&mut self, main: &Json, rooms: &[(&Json, &Json)], customs: &Json) {
        for (id, (room, _)) in (0..).map(RoomId).zip(rooms) {
            let name = self.declare_once(&room["id"], "room", id, |ids| &mut ids.rooms);
            self.ids.room_names.push(name);
        }
        let scripts = rooms
            .iter()
            .flat_map(|(room, _)| room["scripts"].list())
            .chain(main["scripts"].list());
        for (id, script) in (0..).map(ScriptId).zip(scripts) {
            self.declare_once(&script["id"], "script", id, |ids| &mut ids.scripts);
        }
        for perk in main["sheet"]["perks"]
            .list()
            .iter()
            .chain(main["perks"].list())
        {
            let slot = self.slot(SlotKind::Perk, perk["id"].text());
            self.declare_once(&perk["id"], "perk", slot, |ids| &mut ids.perks);
        }
        let mut keys = |map: &Json| {
            map.members()
                .iter()
                .map(|member| self.game.names.intern(&member.key))
                .collect::<Vec<_>>()
        };
        self.ids.items = keys(&main["items"])
            .into_iter()
            .map(|item| (item, item))
            .collect();
        self.ids.places = keys(&main["map"]["places"])
            .into_iter()
            .zip((0..).map(PlaceId))
            .collect();
        self.ids.nodes = keys(&main["nodes"])
            .into_iter()
            .zip((0..).map(NodeId))
            .collect();
        for custom in keys(customs) {
            self.ids
                .customs
                .insert(custom, self.game.lists.push(List::default()));
        }
        let close_ups = main["items"]
            .members()
            .iter()
            .map(|item| &item.value["scene"])
            .chain([&main["menuScene"]]);
        self.ids.close_ups = close_ups
            .filter_map(|scene| self.game.names.get(scene.str()?))
            .collect();
        self.game.hero = self.name(main["hero"].str().unwrap_or("hero"));
        let players = self
            .names(&main["players"]["ids"])
            .into_iter()
            .chain([self.game.hero]);
        self.ids.players = players.map(|player| (player, player)).collect();
    }

    pub(super) fn declare_once<T>(
        &mut self,
        id: &Json,
        what: &str,
        value: T,
        table: fn(&mut Ids) -> &mut FxHashMap<Symbol, T>,
    ) -> Symbol {
        let name = self.name(id.text());
        if table(&mut self.ids).insert(name, value).is_some() && id.str().is_some() {
            self.report(Problem::error(
                "duplicate-id",
                id.origin,
                format!("two {what}s have the id `{}`", id.text()),
                "give each its own id",
            ));
        }
        name
    }

    fn find<T: Copy>(
        &mut self,
        id: &str,
        origin: Origin,
        code: &'static str,
        table: fn(&Ids) -> &FxHashMap<Symbol, T>,
    ) -> Option<T> {
        let found = self
            .game
            .names
            .get(id)
            .and_then(|name| table(&self.ids).get(&name).copied());
        if found.is_none() {
            let what = code.trim_start_matches("unknown-");
            let known = table(&self.ids)
                .keys()
                .map(|&name| self.game.name(name))
                .take(self.suggestion_budget());
            self.report(Problem::error(
                code,
                origin,
                format!("unknown {what} `{id}`"),
                suggest(id, known, what),
            ));
        }
        found
    }

    /// Comparing every wrong id with every right one would make a large, broken game slow to refuse.
    fn suggestion_budget(&self) -> usize {
        if self.reader.problems.len() < 200 {
            usize::MAX
        } else {
            0
        }
    }

    pub(super) fn room_id(&mut self, id: &Json) -> Option<RoomId> {
        self.find(id.str()?, id.origin, "unknown-room", |ids| &ids.rooms)
    }

    pub(super) fn item_id(&mut self, id: &Json) -> Option<Symbol> {
        self.find(id.str()?, id.origin, "unknown-item", |ids| &ids.items)
    }

    pub(super) fn item_ids(&mut self, ids: &Json) -> Vec<Symbol> {
        ids.each()
            .iter()
            .filter_map(|id| self.item_id(id))
            .collect()
    }

    pub(super) fn verb_id(&mut self, id: &Json) -> Option<VerbId> {
        self.find(id.str()?, id.origin, "unknown-verb", |ids| &ids.verbs)
    }

    pub(super) fn verb_ids(&mut self, ids: &Json) -> Vec<VerbId> {
        ids.each()
            .iter()
            .filter_map(|id| self.verb_id(id))
            .collect()
    }

    /// A verb that is only passed over when the game lacks it.
    pub(super) fn optional_verb(&mut self, id: &Json) -> Option<VerbId> {
        let verb = self.verb_id(id);
        if let Some(problem) = self
            .reader
            .problems
            .last_mut()
            .filter(|_| verb.is_none() && id.str().is_some())
        {
            problem.severity = crate::load::Severity::Warning;
        }
        verb
    }

    pub(super) fn place_id(&mut self, id: &Json) -> Option<PlaceId> {
        self.find(id.str()?, id.origin, "unknown-place", |ids| &ids.places)
    }

    pub(super) fn script_id(&mut self, id: &Json) -> Option<ScriptId> {
        self.find(id.str()?, id.origin, "unknown-script", |ids| &ids.scripts)
    }

    pub(super) fn node_id(&mut self, id: &Json, suffix: &str) -> Option<NodeId> {
        self.find(
            &[id.str()?, suffix].concat(),
            id.origin,
            "unknown-node",
            |ids| &ids.nodes,
        )
    }

    pub(super) fn perk_slot(&mut self, id: &Json) -> Option<Slot> {
        self.find(id.str()?, id.origin, "unknown-perk", |ids| &ids.perks)
    }

    pub(super) fn player_id(&mut self, id: &Json) -> Option<Symbol> {
        if id.str() == Some("hero")
            && self
                .game
                .names
                .get("hero")
                .is_none_or(|hero| !self.ids.players.contains_key(&hero))
        {
            return Some(self.game.hero);
        }
        self.find(id.str()?, id.origin, "unknown-player", |ids| &ids.players)
    }

    pub(super) fn mention(
        &mut self,
        what: Mentioned,
        id: &str,
        origin: Origin,
        room: Option<RoomId>,
    ) -> Symbol {
        let name = self.name(id);
        self.mentions.push(Mention {
            what,
            name,
            room,
            origin,
        });
        name
    }

    /// Who speaks or moves. `hero`, or no one, means whoever is played.
    pub(super) fn who(&mut self, id: &Json, room: Option<RoomId>) -> Symbol {
        match id.str() {
            None | Some("hero") => self.game.hero,
            Some(who) => self.mention(Mentioned::Character, who, id.origin, room),
        }
    }

    /// The ids of this sort that one room offers, or that the game does when `room` is absent.
    fn candidates(&self, what: Mentioned, room: Option<&Room>) -> Vec<Symbol> {
        let game = &self.game;
        match (what, room) {
            (Mentioned::Term, None) => game
                .items
                .keys()
                .chain(self.ids.players.keys())
                .copied()
                .collect(),
            (Mentioned::Character, None) => game.characters.keys().copied().collect(),
            (Mentioned::Seen, None) => self.ids.memories.iter().copied().collect(),
            (Mentioned::Seen, _) | (_, None) => Vec::new(),
            (Mentioned::Entry, Some(room)) => {
                room.scene.entries.iter().map(|entry| entry.id).collect()
            }
            (Mentioned::Topics, Some(room)) => {
                room.topics.iter().map(|topics| topics.who).collect()
            }
            (Mentioned::PropInState(_) | Mentioned::Animation(_), Some(room)) => {
                room.props.keys().copied().collect()
            }
            (_, Some(room)) => room.things.iter().map(|thing| thing.id).collect(),
        }
    }

    fn is_declared(&self, mention: &Mention, rooms: &[&Room]) -> bool {
        let (game, name) = (&self.game, mention.name);
        match mention.what {
            Mentioned::Term
                if game.items.contains_key(&name) || self.ids.players.contains_key(&name) =>
            {
                true
            }
            Mentioned::Term if game.name(name).starts_with("floor:") => true,
            Mentioned::Character if game.characters.contains_key(&name) => true,
            Mentioned::Entry if game.name(name) == "default" => true,
            Mentioned::Seen => {
                self.ids.memories.contains(&name) || game.name(name).starts_with("choice.")
            }
            Mentioned::Term | Mentioned::Thing | Mentioned::Character => {
                rooms.iter().any(|room| room.overrides.contains_key(&name))
            }
            what => rooms
                .iter()
                .any(|room| self.candidates(what, Some(room)).contains(&name)),
        }
    }

    pub(super) fn resolve_mentions(&mut self) {
        let mut problems = Vec::new();
        let everywhere: Vec<&Room> = self.game.rooms.values().collect();
        for mention in &self.mentions {
            let own = mention.room.and_then(|room| self.game.rooms.get(room));
            let rooms = if own.is_some() {
                own.as_slice()
            } else {
                &everywhere
            };
            if self.is_declared(mention, rooms) {
                problems.extend(self.unknown_detail(mention, rooms));
            } else if problems.len() < 200 {
                let (code, what) = match mention.what {
                    Mentioned::Term | Mentioned::Thing => ("unknown-target", "target"),
                    Mentioned::Character => ("unknown-character", "character"),
                    Mentioned::Entry => ("unknown-entry", "entry"),
                    Mentioned::Topics => ("talk-no-topics", "list of topics"),
                    Mentioned::Seen => ("unknown-seen", "`seen` key"),
                    _ => ("unknown-prop", "prop"),
                };
                let known = rooms
                    .iter()
                    .copied()
                    .map(Some)
                    .chain([None])
                    .flat_map(|room| self.candidates(mention.what, room));
                let id = self.game.name(mention.name);
                let fix = suggest(id, known.map(|name| self.game.name(name)), what);
                problems.push(Problem::fault(
                    code,
                    mention.origin,
                    format!("unknown {what} `{id}`"),
                    fix,
                ));
            }
        }
        self.reader.problems.extend(problems);
    }

    /// A prop that exists, asked for a state or an animation that it lacks.
    fn unknown_detail(&self, mention: &Mention, rooms: &[&Room]) -> Option<Problem> {
        let game = &self.game;
        let states = |room: &&Room| {
            self.ids.states.get(&game.names.get(&format!(
                "{}.{}",
                game.name(room.id),
                game.name(mention.name)
            ))?)
        };
        let (code, what, wanted, known): (_, _, _, Vec<Symbol>) = match mention.what {
            Mentioned::PropInState(state) => (
                "unknown-state",
                "state",
                state,
                rooms.iter().filter_map(states).flatten().copied().collect(),
            ),
            Mentioned::Animation(name) => {
                let props = rooms.iter().filter_map(|room| room.thing(mention.name));
                (
                    "unknown-animation",
                    "animation",
                    name,
                    props
                        .flat_map(|prop| &prop.animations)
                        .map(|animation| animation.id)
                        .collect(),
                )
            }
            _ => return None,
        };
        let fix = suggest(
            game.name(wanted),
            known.iter().map(|&name| game.name(name)),
            what,
        );
        let message = format!(
            "prop `{}` has no {what} `{}`",
            game.name(mention.name),
            game.name(wanted)
        );
        (!known.contains(&wanted)).then(|| Problem::fault(code, mention.origin, message, fix))
    }
}
