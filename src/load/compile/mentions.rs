//! Ids that can be checked only once every room is compiled. The game still plays if one of them
//! names nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::findings::{MOST_SUGGESTIONS, suggest};
use crate::game::{Game, Origin, Room, RoomId, Slot, Symbol};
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
#[derive(Clone, Copy, PartialEq)]
pub enum Mentioned {
    /// A thing, an item or a player.
    Term,
    Thing,
    Character,
    Entry,
    Topics,
    Seen,
    /// A prop, which must have this state.
    PropInState(Symbol),
    /// A prop, which must have this animation.
    Animation(Symbol),
}

impl Mentioned {
    fn code(self) -> &'static str {
        match self {
            Mentioned::Term | Mentioned::Thing => "unknown-target",
            Mentioned::Character => "unknown-character",
            Mentioned::Entry => "unknown-entry",
            Mentioned::Topics => "talk-no-topics",
            Mentioned::Seen => "unknown-seen",
            Mentioned::PropInState(_) | Mentioned::Animation(_) => "unknown-prop",
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Mentioned::Term | Mentioned::Thing => "target",
            Mentioned::Character => "character",
            Mentioned::Entry => "entry",
            Mentioned::Topics => "list of topics",
            Mentioned::Seen => "`seen` key",
            Mentioned::PropInState(_) | Mentioned::Animation(_) => "prop",
        }
    }

    /// The ids of this sort that a room has.
    fn in_room(self, room: &Room) -> Vec<Symbol> {
        match self {
            Mentioned::Term | Mentioned::Thing | Mentioned::Character => {
                room.things.iter().map(|thing| thing.id).collect()
            }
            Mentioned::Entry => room.scene.entries.iter().map(|entry| entry.id).collect(),
            Mentioned::Topics => room.topics.iter().map(|topics| topics.who).collect(),
            Mentioned::Seen => Vec::new(),
            Mentioned::PropInState(_) | Mentioned::Animation(_) => {
                room.props.keys().copied().collect()
            }
        }
    }
}

/// The mentions so far, and what they may name that the game model does not keep.
#[derive(Default)]
pub struct Mentions {
    all: Vec<Mention>,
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

    /// Makes a prop's states known.
    pub fn declare_states(&mut self, prop: Slot, states: Vec<Symbol>) {
        self.states.insert(prop, states);
    }

    /// Makes a `seen` key known.
    pub fn declare_seen(&mut self, key: Symbol) {
        self.seen_keys.insert(key);
    }

    /// A problem for each mention of something that the finished game lacks.
    pub fn unresolved(&self, game: &Game) -> Vec<Problem> {
        let mut problems = Vec::new();
        for mention in &self.all {
            let rooms = match mention.room.and_then(|room| game.rooms.get(room)) {
                Some(own) => std::slice::from_ref(own),
                None => game.rooms.values().as_slice(),
            };
            if !self.is_declared(game, mention, rooms) {
                if problems.len() < MOST_SUGGESTIONS {
                    problems.push(self.unknown(game, mention, rooms));
                }
            } else if let Some(problem) = self.unknown_detail(game, mention, rooms) {
                problems.push(problem);
            }
        }
        problems
    }

    fn is_declared(&self, game: &Game, mention: &Mention, rooms: &[Room]) -> bool {
        let Mention { what, name, .. } = *mention;
        let is_thing = || rooms.iter().any(|room| room.overrides.contains_key(&name));
        let is_in_room = || rooms.iter().any(|room| what.in_room(room).contains(&name));
        match what {
            Mentioned::Term => {
                game.items.contains_key(&name)
                    || game.player_index(name).is_some()
                    || game.name(name).starts_with("floor:")
                    || is_thing()
            }
            Mentioned::Thing => is_thing(),
            Mentioned::Character => game.characters.contains_key(&name) || is_thing(),
            Mentioned::Entry => game.name(name) == "default" || is_in_room(),
            Mentioned::Seen => {
                self.seen_keys.contains(&name) || game.name(name).starts_with("choice.")
            }
            Mentioned::Topics | Mentioned::PropInState(_) | Mentioned::Animation(_) => is_in_room(),
        }
    }

    fn unknown(&self, game: &Game, mention: &Mention, rooms: &[Room]) -> Problem {
        let what = mention.what;
        let mut known: Vec<Symbol> = rooms.iter().flat_map(|room| what.in_room(room)).collect();
        match what {
            Mentioned::Term => {
                known.extend(game.items.keys());
                known.extend(game.players.iter().map(|player| player.id));
            }
            Mentioned::Character => known.extend(game.characters.keys()),
            Mentioned::Seen => known.extend(&self.seen_keys),
            _ => {}
        }
        let id = game.name(mention.name);
        let fix = suggest(id, known.iter().map(|&name| game.name(name)), what.noun());
        let message = format!("unknown {} `{id}`", what.noun());
        Problem::fault(what.code(), mention.origin, message, fix)
    }

    /// A prop that exists, asked for a state or an animation that it lacks.
    fn unknown_detail(&self, game: &Game, mention: &Mention, rooms: &[Room]) -> Option<Problem> {
        match mention.what {
            Mentioned::PropInState(state) => {
                let slots = rooms
                    .iter()
                    .filter_map(|room| room.props.get(&mention.name));
                let states = slots.filter_map(|slot| self.states.get(slot));
                let known: Vec<Symbol> = states.flatten().copied().collect();
                lacking(game, mention, "unknown-state", state, &known)
            }
            Mentioned::Animation(name) => {
                let props = rooms.iter().filter_map(|room| room.thing(mention.name));
                let animations = props.flat_map(|prop| &prop.animations);
                let known: Vec<Symbol> = animations.map(|animation| animation.id).collect();
                lacking(game, mention, "unknown-animation", name, &known)
            }
            _ => None,
        }
    }
}

fn lacking(
    game: &Game,
    prop: &Mention,
    code: &'static str,
    wanted: Symbol,
    known: &[Symbol],
) -> Option<Problem> {
    if known.contains(&wanted) {
        return None;
    }
    let noun = code.trim_start_matches("unknown-");
    let wanted = game.name(wanted);
    let fix = suggest(wanted, known.iter().map(|&name| game.name(name)), noun);
    let message = format!("prop `{}` has no {noun} `{wanted}`", game.name(prop.name));
    Some(Problem::fault(code, prop.origin, message, fix))
}
