//! The web of needs: facts, and the deeds that bring them about.

use rustc_hash::FxHashMap;

use super::truths::Truth;
use crate::game::{
    CommandRef, Game, Id, ListId, MenuOption, NodeId, Origin, PlaceId, RoomId, Rule, ScriptId,
    Slot, Symbol, Table,
};

/// One knot of a [`Web`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Need(u32);

impl Id for Need {
    fn from_index(index: usize) -> Need {
        Need(index as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// Something that may come to pass, other than a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    End,
    /// A player is there.
    Room(RoomId),
    /// A player comes in, which runs the room's hooks.
    Arrival(RoomId),
    Passage(NodeId),
    /// The topics of someone in a room are on offer.
    Talk(RoomId, Symbol),
    Event(Symbol),
    /// A list gets as far as a command.
    Step(CommandRef),
    /// A script runs the command that it has got to.
    Underway(CommandRef),
    /// The intro is over, and the room that it led to runs its `onEnter`.
    Welcome,
    /// A topic that is under way is marked as seen.
    Marking(Slot),
    /// The character is made.
    Creation,
    /// Anything outside the game may happen: a signal, or a remix.
    Outside,
}

/// What makes a list run.
#[derive(Clone, Copy, Debug)]
pub enum Act<'a> {
    Rule(&'a Rule),
    /// An option, or a topic with the one who is asked.
    Pick(&'a MenuOption, Option<Symbol>),
    Use(Symbol),
    /// Walking onto a thing, or pointing at it.
    Touch(Symbol),
    Travel(PlaceId),
    Script(ScriptId),
    Listener(Symbol),
    /// A side of an `if`.
    Branch,
}

/// An act, and where it is written.
#[derive(Clone, Copy, Debug)]
pub struct Deed<'a> {
    pub act: Act<'a>,
    pub list: Option<ListId>,
    /// Absent if it can be done anywhere.
    pub room: Option<RoomId>,
    pub origin: Origin,
}

impl Deed<'_> {
    /// Whether it takes an input.
    pub fn is_the_players(&self) -> bool {
        !matches!(self.act, Act::Listener(_) | Act::Branch)
    }
}

/// What a knot stands for.
#[derive(Clone, Debug)]
pub enum Meaning<'a> {
    Fact(Fact),
    Truth(Truth),
    Deed(Deed<'a>),
    /// It only joins others.
    Joint,
    /// Any one of some changes to a subject, on which many truths draw.
    Changes,
}

/// What must be met before a need is.
#[derive(Debug)]
pub struct Knot<'a> {
    pub meaning: Meaning<'a>,
    pub parts: Vec<Need>,
    /// Or else any one will do.
    pub takes_all: bool,
    /// Roughly how many inputs it takes, once its parts are met.
    pub cost: u32,
}

/// The needs of one game, whatever its state.
pub struct Web<'a> {
    pub game: &'a Game,
    pub knots: Table<Need, Knot<'a>>,
    /// The ending, or an objective.
    pub goal: Need,
    /// That each of the game's objectives is done.
    pub(super) objectives: Vec<Need>,
    pub(super) facts: FxHashMap<Fact, Need>,
    /// That each item is in the bag.
    pub(super) held: FxHashMap<Symbol, Need>,
}

impl<'a> Web<'a> {
    /// Absent if nothing in the game brings it about, or asks for it.
    pub fn need_of(&self, fact: Fact) -> Option<Need> {
        self.facts.get(&fact).copied()
    }

    /// Present if the need is a condition.
    pub fn truth(&self, need: Need) -> Option<&Truth> {
        match &self.knots[need].meaning {
            Meaning::Truth(truth) => Some(truth),
            _ => None,
        }
    }

    /// The needs whose changes can make a truth so.
    pub fn makers_of(&self, truth: Need) -> Vec<Need> {
        let mut makers = Vec::new();
        let mut pending = vec![truth];
        while let Some(need) = pending.pop() {
            for &part in &self.knots[need].parts {
                match self.knots[part].meaning {
                    Meaning::Changes => pending.push(part),
                    _ => makers.push(part),
                }
            }
        }
        makers
    }

    /// Present if the need is a deed.
    pub fn deed(&self, need: Need) -> Option<&Deed<'a>> {
        match &self.knots[need].meaning {
            Meaning::Deed(deed) => Some(deed),
            _ => None,
        }
    }
}
