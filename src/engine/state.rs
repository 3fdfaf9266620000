//! Everything that changes during play.
//!
//! Invariant: a paused list lives wholly in `State::stack`. Nested lists push frames instead of
//! recursing, so undo is a clone, a save can be made mid-talk, and the solver can branch anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use smallvec::SmallVec;

use super::frame::Frame;
use super::item::{Dropped, Entry};
use super::journal::Journal;
use super::sleepers::Sleepers;
use crate::game::{
    FlagId, Game, NodeId, PlaceId, PlayerStart, RoomId, Sheet, Slot, Symbol, Table, Value, VerbId,
};
use crate::geometry::{Cell, Point, Spot};

/// One moment of a play-through.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// An index into `players`, and into the game's.
    pub active: usize,
    pub players: SmallVec<[Player; 2]>,
    pub flags: Table<FlagId, Value>,
    pub slots: Table<Slot, u32>,
    pub unlocked: SmallVec<[PlaceId; 4]>,
    /// How often each thing was looked at, in each room.
    pub looks: BTreeMap<(RoomId, Symbol), u32>,
    /// Spent `once` options that have no id.
    pub picked: BTreeSet<(RoomId, Symbol)>,
    /// By room and `Actor::body`.
    pub poses: BTreeMap<(RoomId, Symbol), Pose>,
    /// The character moved to the head of each room's list.
    pub fronts: BTreeMap<RoomId, Symbol>,
    pub dropped: Vec<Dropped>,
    /// Each outside signal that was applied, with the id of its delivery.
    pub deliveries: BTreeSet<(Symbol, Arc<str>)>,
    /// By `Stat`.
    pub stats: [i16; 5],
    /// The name that the player chose.
    pub hero_name: Option<Arc<str>>,
    /// The passage being read.
    pub node: Option<NodeId>,
    pub stack: Vec<Frame>,
    pub sleepers: Sleepers,
    pub walk: Option<Walk>,
    pub pointer: Pointer,
    pub journal: Journal,
    pub rng: Pcg32,
    /// The game has ended.
    pub done: bool,
}

/// What each playable character has of their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub room: RoomId,
    /// When bags are shared, only the first player's is used.
    pub bag: SmallVec<[Entry; 6]>,
    /// The items marked as used.
    pub used: SmallVec<[Symbol; 4]>,
    /// The rooms that open close-ups go back to, outermost first.
    pub returns: SmallVec<[RoomId; 2]>,
}

impl Player {
    fn new(start: &PlayerStart) -> Player {
        Player {
            room: start.room,
            bag: start.bag.iter().map(|&item| Entry::of(item)).collect(),
            ..Player::default()
        }
    }

    fn copy_from(&mut self, other: &Player) {
        let Player {
            room,
            bag,
            used,
            returns,
        } = other;
        self.room = *room;
        refill(&mut self.bag, bag);
        refill(&mut self.used, used);
        refill(&mut self.returns, returns);
    }
}

/// Where a character stands, and which way they face.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub zone: u16,
    /// As `geometry::heading` counts it.
    pub angle: u16,
}

impl Pose {
    /// The cell under the feet.
    pub fn spot(self) -> Spot {
        Spot {
            zone: self.zone,
            cell: Cell::at(self.at),
        }
    }
}

/// The player's walk under way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walk {
    /// The spots still to cross, the next one last.
    pub path: Vec<Spot>,
    pub goal: Point,
    /// Time spent toward the next spot.
    pub waited_ms: f32,
    /// The closed link at which the path stops short.
    pub closed_link: Option<usize>,
    /// Between the walker's `start` and `stop` hooks.
    pub moving: bool,
    pub intent: Option<Intent>,
}

/// What the player does on arrival.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    /// Absent for a click that a rule without a verb answers.
    pub verb: Option<VerbId>,
    pub a: Symbol,
    pub b: Option<Symbol>,
}

impl Intent {
    /// What the action is aimed at.
    pub fn last_term(self) -> Symbol {
        self.b.unwrap_or(self.a)
    }

    /// Whether it has a verb, and that is the one that the game has for a role.
    pub(super) fn has_verb(self, known: Option<VerbId>) -> bool {
        self.verb.is_some() && self.verb == known
    }
}

/// The mouse pointer, or the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub over: Option<Symbol>,
    pub pressed: bool,
    /// The button has just come up here, so the click that follows must not press it again.
    pub released: bool,
}

fn refill<A: smallvec::Array<Item: Copy>>(list: &mut SmallVec<A>, from: &[A::Item]) {
    list.clear();
    for &item in from {
        list.push(item);
    }
}

impl State {
    /// The state before a new game's first move.
    pub fn new(game: &Game, seed: u64) -> State {
        let mut flags: Table<FlagId, Value> = game.flags.values().map(|_| Value::Unset).collect();
        for start in &game.start.flags {
            flags[start.flag] = start.value;
        }
        let slots = game
            .slots
            .iter()
            .map(|entry| game.slots.initial(entry.slot));
        State {
            active: 0,
            players: game.players.iter().map(Player::new).collect(),
            flags,
            slots: slots.collect(),
            unlocked: game.start.unlocked.iter().copied().collect(),
            looks: BTreeMap::new(),
            picked: BTreeSet::new(),
            poses: BTreeMap::new(),
            fronts: BTreeMap::new(),
            dropped: Vec::new(),
            deliveries: BTreeSet::new(),
            stats: starting_stats(game),
            hero_name: None,
            node: None,
            stack: Vec::new(),
            sleepers: Sleepers::default(),
            walk: None,
            pointer: Pointer::default(),
            journal: Journal::default(),
            rng: Pcg32::seed_from_u64(seed),
            done: false,
        }
    }

    /// Like `clone_from`, but keeping this state's allocations, for a search that does it millions
    /// of times.
    pub fn copy_from(&mut self, other: &State) {
        let State {
            active,
            players,
            flags,
            slots,
            unlocked,
            looks,
            picked,
            poses,
            fronts,
            dropped,
            deliveries,
            stats,
            hero_name,
            node,
            stack,
            sleepers,
            walk,
            pointer,
            journal,
            rng,
            done,
        } = other;
        self.active = *active;
        self.players.resize_with(players.len(), Player::default);
        for (own, player) in self.players.iter_mut().zip(players) {
            own.copy_from(player);
        }
        self.flags.copy_from(flags);
        self.slots.copy_from(slots);
        refill(&mut self.unlocked, unlocked);
        self.looks.clone_from(looks);
        self.picked.clone_from(picked);
        self.poses.clone_from(poses);
        self.fronts.clone_from(fronts);
        self.dropped.clone_from(dropped);
        self.deliveries.clone_from(deliveries);
        self.stats = *stats;
        self.hero_name.clone_from(hero_name);
        self.node = *node;
        self.stack.clone_from(stack);
        self.sleepers.clone_from(sleepers);
        self.walk.clone_from(walk);
        self.pointer = *pointer;
        self.journal.clone_from(journal);
        self.rng.clone_from(rng);
        self.done = *done;
    }

    /// With no walk under way, as a state that is gone back to must be.
    pub fn standing_still(self) -> State {
        State { walk: None, ..self }
    }

    /// The character being played.
    pub fn player(&self) -> &Player {
        &self.players[self.active]
    }

    /// The character being played, to change.
    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.active]
    }
}

/// The stats before any point is spent, by `Stat`.
pub(super) fn starting_stats(game: &Game) -> [i16; 5] {
    game.sheet
        .as_ref()
        .map_or(Sheet::DEFAULT_STATS, |sheet| sheet.stats)
}
