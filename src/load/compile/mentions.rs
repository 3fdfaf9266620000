//! Ids that can be checked only once every room is compiled. The game still plays if one of them
//! names nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::findings::{MOST_SUGGESTIONS, suggest};
use super::notes::Notes;
use crate::game::{Game, Id, Item, Origin, Room, RoomId, Slot, Symbol};
use crate::load::problem::Problem;

/// One use of such an id.
pub struct Mention {
    pub what: Mentioned,
    pub name: Symbol,
    /// Absent where any room will do.
    pub room: Option<RoomId>,
    pub origin: Origin,
}

/// What an id is meant to name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mentioned {
    /// A thing, an item or a player.
    Term,
    Thing,
    /// Somewhere to go: a thing, a player or an entry.
    Destination,
    /// Something to turn toward: a thing, a player, `left` or `right`.
    Direction,
    /// A character, or a thing that stands for one.
    Character,
    /// A character, for whom no thing can stand in.
    DeclaredCharacter,
    Player,
    Entry,
    Topics,
    Seen,
    Prop,
    /// A prop, which must have this state.
    PropInState(Symbol),
    /// A prop, which must have this animation.
    Animation(Symbol),
}

impl Mentioned {
    fn code(self) -> &'static str {
        match self {
            Mentioned::Term | Mentioned::Thing | Mentioned::Destination | Mentioned::Direction => {
                "unknown-target"
            }
            Mentioned::Character | Mentioned::DeclaredCharacter => "unknown-character",
            Mentioned::Player => "unknown-player",
            Mentioned::Entry => "unknown-entry",
            Mentioned::Topics => "talk-no-topics",
            Mentioned::Seen => "unknown-seen",
            Mentioned::Prop | Mentioned::PropInState(_) | Mentioned::Animation(_) => "unknown-prop",
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Mentioned::Term | Mentioned::Thing | Mentioned::Destination | Mentioned::Direction => {
                "target"
            }
            Mentioned::Character | Mentioned::DeclaredCharacter => "character",
            Mentioned::Player => "player",
            Mentioned::Entry => "entry",
            Mentioned::Topics => "list of topics",
            Mentioned::Seen => "`seen` key",
            Mentioned::Prop | Mentioned::PropInState(_) | Mentioned::Animation(_) => "prop",
        }
    }

    /// The ids of this sort that a room has.
    fn in_room(self, room: &Room) -> Vec<Symbol> {
        match self {
            Mentioned::Term | Mentioned::Thing | Mentioned::Direction | Mentioned::Character => {
                room.things.iter().map(|thing| thing.id).collect()
            }
            Mentioned::Destination => [
                Mentioned::Thing.in_room(room),
                Mentioned::Entry.in_room(room),
            ]
            .concat(),
            Mentioned::Entry => room.scene.entries.iter().map(|entry| entry.id).collect(),
            Mentioned::Topics => room.topics.iter().map(|topics| topics.who).collect(),
            Mentioned::DeclaredCharacter | Mentioned::Player | Mentioned::Seen => Vec::new(),
            Mentioned::Prop | Mentioned::PropInState(_) | Mentioned::Animation(_) => {
                room.props.keys().copied().collect()
            }
        }
    }
}

/// The mentions so far, and what they may name that the game model does not keep.
#[derive(Default)]
pub struct Mentions {
    all: Vec<Mention>,
    /// Those of which only `check` warns.
    for_check: Vec<Mention>,
    /// The states of each prop, by its slot.
    states: FxHashMap<Slot, Vec<Symbol>>,
    /// The `seen` keys that something can set.
    seen_keys: FxHashSet<Symbol>,
}

impl Mentions {
    /// Keeps a mention to be checked at the end.
    pub fn add(&mut self, mention: Mention) {
        self.all.push(mention);
    }

    /// The same for one that is worth no more than a warning from `check`.
    pub fn add_for_check(&mut self, mention: Mention) {
        self.for_check.push(mention);
    }

    /// Makes a prop's states known.
    pub fn declare_states(&mut self, prop: Slot, states: Vec<Symbol>) {
        self.states.insert(prop, states);
    }

    /// Makes a `seen` key known.
    pub fn declare_seen(&mut self, key: Symbol) {
        self.seen_keys.insert(key);
    }

    /// A problem for each mention of something that the finished game lacks. Those that are only
    /// for `check` go to the notes.
    pub fn unresolved(&self, game: &Game, notes: &mut Notes) -> Vec<Problem> {
        let resolver = Resolver::new(self, game);
        for problem in resolver.problems(&self.for_check) {
            notes.problems.push(Problem {
                fails_check: false,
                ..problem
            });
        }
        resolver.problems(&self.all)
    }

    fn states_of(&self, prop: Slot) -> &[Symbol] {
        self.states.get(&prop).map_or(&[], Vec::as_slice)
    }
}

/// Something that a room has.
#[derive(PartialEq, Eq, Hash)]
struct Provided {
    what: Mentioned,
    name: Symbol,
    /// Absent for "some room".
    room: Option<RoomId>,
}

/// Looks mentions up without searching the rooms.
struct Resolver<'a> {
    game: &'a Game,
    mentions: &'a Mentions,
    provided: FxHashSet<Provided>,
}

impl<'a> Resolver<'a> {
    fn new(mentions: &'a Mentions, game: &'a Game) -> Self {
        let mut resolver = Resolver {
            game,
            mentions,
            provided: FxHashSet::default(),
        };
        // Each thing is there for its own room, and for any.
        let things: usize = game.rooms.values().map(|room| room.things.len()).sum();
        resolver.provided.reserve(2 * things);
        for (index, room) in game.rooms.values().enumerate() {
            resolver.add_room(RoomId::from_index(index), room);
        }
        resolver
    }

    fn add_room(&mut self, id: RoomId, room: &Room) {
        for thing in &room.things {
            // Of two things with one id, only the first is ever animated.
            if self.has(Mentioned::Thing, thing.id, Some(id)) {
                continue;
            }
            self.add(Mentioned::Thing, thing.id, id);
            for animation in &thing.animations {
                self.add(Mentioned::Animation(animation.id), thing.id, id);
            }
        }
        for (&prop, &slot) in &room.props {
            self.add(Mentioned::Prop, prop, id);
            for &state in self.mentions.states_of(slot) {
                self.add(Mentioned::PropInState(state), prop, id);
            }
        }
        for entry in &room.scene.entries {
            self.add(Mentioned::Entry, entry.id, id);
        }
        for topics in &room.topics {
            self.add(Mentioned::Topics, topics.who, id);
        }
    }

    fn add(&mut self, what: Mentioned, name: Symbol, room: RoomId) {
        for room in [Some(room), None] {
            self.provided.insert(Provided { what, name, room });
        }
    }

    fn has(&self, what: Mentioned, name: Symbol, room: Option<RoomId>) -> bool {
        self.provided.contains(&Provided { what, name, room })
    }

    fn problems(&self, mentions: &[Mention]) -> Vec<Problem> {
        let mut problems = Vec::new();
        for mention in mentions {
            if !self.is_declared(mention) {
                let wants_suggestion = problems.len() < MOST_SUGGESTIONS;
                problems.push(self.problem(mention, wants_suggestion));
            }
        }
        problems
    }

    fn is_declared(&self, mention: &Mention) -> bool {
        let game = self.game;
        let Mention {
            what, name, room, ..
        } = *mention;
        let id = game.name(name);
        let is_thing = || self.has(Mentioned::Thing, name, room);
        let is_target = || is_thing() || Item::is_floor_id(id) || game.player_index(name).is_some();
        let is_entry = || id == "default" || self.has(Mentioned::Entry, name, room);
        match what {
            Mentioned::Term => game.items.contains_key(&name) || is_target(),
            Mentioned::Destination => is_entry() || is_target(),
            Mentioned::Direction => matches!(id, "left" | "right") || is_target(),
            Mentioned::Character => game.characters.contains_key(&name) || is_thing(),
            Mentioned::DeclaredCharacter => game.characters.contains_key(&name),
            Mentioned::Player => game.player_index(name).is_some(),
            Mentioned::Entry => is_entry(),
            Mentioned::Seen => self.mentions.seen_keys.contains(&name) || id.starts_with("choice."),
            Mentioned::Thing
            | Mentioned::Topics
            | Mentioned::Prop
            | Mentioned::PropInState(_)
            | Mentioned::Animation(_) => self.has(what, name, room),
        }
    }

    fn problem(&self, mention: &Mention, wants_suggestion: bool) -> Problem {
        let is_prop = self.has(Mentioned::Prop, mention.name, mention.room);
        let mut known = Vec::new();
        if wants_suggestion {
            known = self.candidates(mention, is_prop);
        }
        match mention.what {
            Mentioned::PropInState(state) if is_prop => {
                self.lacking(mention, "unknown-state", state, &known)
            }
            Mentioned::Animation(name) if is_prop => {
                self.lacking(mention, "unknown-animation", name, &known)
            }
            what => {
                let message = format!("unknown {} `{}`", what.noun(), self.game.name(mention.name));
                let fix = self.fix(mention.name, &known, what.noun());
                Problem::fault(what.code(), mention.origin, message, fix)
            }
        }
    }

    /// A prop that exists, asked for a state or an animation that it lacks.
    fn lacking(
        &self,
        prop: &Mention,
        code: &'static str,
        wanted: Symbol,
        known: &[Symbol],
    ) -> Problem {
        let noun = code.trim_start_matches("unknown-");
        let id = self.game.name(prop.name);
        let message = format!("prop `{id}` has no {noun} `{}`", self.game.name(wanted));
        Problem::fault(code, prop.origin, message, self.fix(wanted, known, noun))
    }

    fn fix(&self, wrong: Symbol, known: &[Symbol], noun: &str) -> String {
        let known = known.iter().map(|&name| self.game.name(name));
        suggest(self.game.name(wrong), known, noun)
    }

    /// What the author may have meant: of a prop that exists, its states or its animations.
    fn candidates(&self, mention: &Mention, is_prop: bool) -> Vec<Symbol> {
        let game = self.game;
        let rooms = match mention.room.and_then(|room| game.rooms.get(room)) {
            Some(own) => std::slice::from_ref(own),
            None => game.rooms.values().as_slice(),
        };
        match mention.what {
            Mentioned::PropInState(_) if is_prop => {
                let slots = rooms
                    .iter()
                    .filter_map(|room| room.props.get(&mention.name));
                let states = slots.flat_map(|&slot| self.mentions.states_of(slot));
                states.copied().collect()
            }
            Mentioned::Animation(_) if is_prop => {
                let props = rooms.iter().filter_map(|room| room.thing(mention.name));
                let animations = props.flat_map(|prop| &prop.animations);
                animations.map(|animation| animation.id).collect()
            }
            what => self.ids_of(what, rooms),
        }
    }

    fn ids_of(&self, what: Mentioned, rooms: &[Room]) -> Vec<Symbol> {
        let game = self.game;
        let mut known: Vec<Symbol> = rooms.iter().flat_map(|room| what.in_room(room)).collect();
        match what {
            Mentioned::Term => {
                known.extend(game.items.keys());
                known.extend(game.players.iter().map(|player| player.id));
            }
            Mentioned::Character | Mentioned::DeclaredCharacter => {
                known.extend(game.characters.keys());
            }
            Mentioned::Player => known.extend(game.players.iter().map(|player| player.id)),
            Mentioned::Seen => known.extend(&self.mentions.seen_keys),
            _ => {}
        }
        known
    }
}
