//! Everything that changes during play.
//!
//! Invariant: a paused list lives wholly in `State::stack`. Nested lists push frames instead of recursing, so undo is
//! a clone, a save can be made mid-talk, and the solver can branch anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use smallvec::SmallVec;

use crate::game::{
    At, CommandRef, FlagId, Game, GrantId, NodeId, PlaceId, PlayerStart, RoomId, ScriptId, Sheet,
    Slot, Symbol, Table, Value, VerbId,
};
use crate::geometry::{Cell, Point, Spot};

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
    pub deliveries: BTreeSet<(Symbol, Arc<str>)>,
    /// By `Stat`.
    pub stats: [i16; 5],
    pub hero_name: Option<Arc<str>>,
    pub node: Option<NodeId>,
    pub stack: Vec<Frame>,
    /// Stacks set aside until a condition holds or their script's wait is over.
    pub sleepers: Vec<Vec<Frame>>,
    pub walk: Option<Walk>,
    pub pointer: Pointer,
    pub rng: Pcg32,
    pub done: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub room: RoomId,
    /// When bags are shared, only the first player's is used.
    pub bag: SmallVec<[Entry; 6]>,
    pub used: SmallVec<[Symbol; 4]>,
    /// The rooms that open close-ups go back to, outermost first.
    pub returns: SmallVec<[RoomId; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub item: Symbol,
    pub grant: Option<GrantId>,
}

impl Entry {
    pub fn of(item: Symbol) -> Entry {
        Entry { item, grant: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dropped {
    pub room: RoomId,
    pub entry: Entry,
    pub at: Point,
    /// Added to the room's own target numbers.
    pub number: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub zone: u16,
    pub angle: u16,
}

impl Pose {
    pub fn spot(self) -> Spot {
        Spot {
            zone: self.zone,
            cell: Cell::at(self.at),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    /// A list, its next command, and its context room.
    List(CommandRef, RoomId),
    /// A command that waits for the player: a choice, the map, a guide, a phone or a minigame.
    Ask(CommandRef, RoomId),
    Talk(Symbol, RoomId),
    /// Marks a topic as seen, once its list has run.
    Mark(Slot),
    /// An event, the number of listeners already tried, and the context room.
    Emit(Symbol, u32, RoomId),
    /// Changes room, once the old room's `exit` has run.
    Arrive(RoomId, Option<At>),
    /// Counts the visit, once `init` has run.
    Visit(RoomId),
    /// Runs `onEnter` of whichever room is current, if it is still the one given.
    Welcome(Option<RoomId>),
    Passage(NodeId, RoomId),
    /// An item that does not fit in the bag.
    Overflow(Entry),
    Create,
    /// Lies under the command that a world script is running.
    Script(ScriptId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walk {
    /// The spots still to cross, the next one last.
    pub path: Vec<Spot>,
    pub goal: Point,
    /// Time spent toward the next spot.
    pub waited_ms: f32,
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
    pub fn last_term(self) -> Symbol {
        self.b.unwrap_or(self.a)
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
    from.iter().for_each(|&item| list.push(item));
}

impl State {
    /// The state before a new game's first move.
    pub fn new(game: &Game, seed: u64) -> State {
        let player = |start: &PlayerStart| Player {
            room: start.room,
            bag: start.bag.iter().map(|&item| Entry::of(item)).collect(),
            ..Player::default()
        };
        let mut flags: Table<FlagId, Value> = game.flags.values().map(|_| Value::Unset).collect();
        for start in &game.start.flags {
            flags[start.flag] = start.value;
        }
        State {
            active: 0,
            players: game.players.iter().map(player).collect(),
            flags,
            slots: game
                .slots
                .iter()
                .map(|(slot, ..)| game.slots.initial(slot))
                .collect(),
            unlocked: game.start.unlocked.iter().copied().collect(),
            looks: BTreeMap::new(),
            picked: BTreeSet::new(),
            poses: BTreeMap::new(),
            fronts: BTreeMap::new(),
            dropped: Vec::new(),
            deliveries: BTreeSet::new(),
            stats: game
                .sheet
                .as_ref()
                .map_or(Sheet::DEFAULT_STATS, |sheet| sheet.stats),
            hero_name: None,
            node: None,
            stack: Vec::new(),
            sleepers: Vec::new(),
            walk: None,
            pointer: Pointer::default(),
            rng: Pcg32::seed_from_u64(seed),
            done: false,
        }
    }

    /// Like `clone_from`, but keeping this state's allocations, for a search that does it millions of times.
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
            rng,
            done,
        } = other;
        (self.active, self.stats, self.node, self.pointer, self.done) =
            (*active, *stats, *node, *pointer, *done);
        self.players.resize_with(players.len(), Player::default);
        for (
            own,
            Player {
                room,
                bag,
                used,
                returns,
            },
        ) in self.players.iter_mut().zip(players)
        {
            own.room = *room;
            refill(&mut own.bag, bag);
            refill(&mut own.used, used);
            refill(&mut own.returns, returns);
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
        self.hero_name.clone_from(hero_name);
        self.stack.clone_from(stack);
        self.sleepers.clone_from(sleepers);
        self.walk.clone_from(walk);
        self.rng.clone_from(rng);
    }

    pub fn player(&self) -> &Player {
        &self.players[self.active]
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.active]
    }
}
