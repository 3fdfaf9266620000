//! What authors write to make things happen: conditions, commands, rules, topics and scripts.

use rustc_hash::FxHashMap;

use super::Stat;
use super::ids::{
    FlagId, GrantId, ListId, NodeId, Origin, PlaceId, RoomId, ScriptId, Slot, Symbol, Symbols,
    TextId, VerbId,
};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Unset,
    Bool(bool),
    Number(f64),
    Text(Symbol),
}

/// The name of the empty string, interned first so that a value's truth needs no look-up.
pub const EMPTY: Symbol = Symbol(0);

impl Value {
    pub fn is_true(self) -> bool {
        !matches!(
            self,
            Value::Unset | Value::Bool(false) | Value::Number(0.0) | Value::Text(EMPTY)
        )
    }

    /// As a text switch compares it.
    pub fn printed(self, names: &Symbols) -> Option<String> {
        match self {
            Value::Unset => None,
            Value::Bool(value) => Some(value.to_string()),
            Value::Number(value) => Some(value.to_string()),
            Value::Text(name) => Some(names.text(name).to_owned()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cond {
    #[default]
    Always,
    Flag(FlagId),
    Equals(FlagId, Value),
    /// False unless the flag is a number.
    AtLeast(FlagId, f64),
    Has(Symbol),
    Room(RoomId),
    /// Seen, visited, or a perk.
    Marked(Slot),
    /// Where a character is, or the state of a prop named with its room.
    Is(Slot, u32),
    /// A prop of the context room, and a state.
    Prop(Symbol, Symbol),
    Unlocked(PlaceId),
    Player(Symbol),
    StatAtLeast(Stat, f64),
    Not(Box<Cond>),
    All(Vec<Cond>),
    Any(Vec<Cond>),
}

impl Cond {
    pub fn negated(self) -> Cond {
        Cond::Not(Box::new(self))
    }

    /// The flag that a simple condition reads.
    pub fn flag(&self) -> Option<FlagId> {
        if let Cond::Flag(flag) | Cond::Equals(flag, _) | Cond::AtLeast(flag, _) = self {
            Some(*flag)
        } else {
            None
        }
    }

    /// Calls `visit` on each simple condition inside, with whether it is wanted true.
    pub fn each_test<'a>(&'a self, wanted: bool, visit: &mut impl FnMut(&'a Cond, bool)) {
        match self {
            Cond::Not(inner) => inner.each_test(!wanted, visit),
            Cond::All(parts) | Cond::Any(parts) => {
                parts.iter().for_each(|part| part.each_test(wanted, visit))
            }
            simple => visit(simple, wanted),
        }
    }
}

/// A command's place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommandRef {
    pub list: ListId,
    pub index: u32,
}

#[derive(Debug, Default)]
pub struct List {
    /// Names it in a save. Adding a room or a rule with an id does not change it.
    pub key: String,
    /// Differs when the list's commands do, so that a save does not resume inside a list that was edited.
    pub fingerprint: u32,
    /// Absent for the game's own lists, which can run in any room.
    pub room: Option<RoomId>,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    pub command: Command,
    pub origin: Origin,
}

/// A named entry of a room, a thing, or a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum At {
    Named(Symbol),
    Point(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequence {
    Nth,
    Cycle,
    Random,
}

#[derive(Debug)]
pub enum Command {
    /// `who` is the game's hero for "whoever is played".
    Say {
        who: Symbol,
        text: TextId,
        shout: bool,
    },
    Toast(TextId),
    Caption(TextId),
    Narrate(TextId),
    Gain(Symbol),
    Give(GrantId),
    Lose(Symbol),
    /// Removes one entry, where `Lose` removes them all.
    Consume(Symbol),
    MarkUsed(Vec<Symbol>),
    Transfer {
        item: Symbol,
        to: Symbol,
    },
    Set(FlagId, Value),
    Add(FlagId, f64),
    /// Moves a prop that is named with its room.
    Store(Slot, u32),
    SetProp(Symbol, Symbol),
    Show(Symbol, bool),
    Unlock(PlaceId),
    Goto(RoomId, Option<At>),
    Scene(RoomId),
    Map,
    MoveActor {
        who: Symbol,
        room: RoomId,
        at: Option<At>,
    },
    SwitchPlayer(Symbol),
    If(Cond, ListId, Option<ListId>),
    Once(Slot, ListId),
    Sequence(Sequence, Slot, Vec<ListId>),
    Run(ListId),
    Choice(Vec<MenuOption>),
    Talk(Symbol),
    Hint,
    Guide {
        verb: VerbId,
        target: Symbol,
        say: TextId,
    },
    Phone(Vec<Symbol>, ListId),
    Minigame(Box<Minigame>),
    /// A prop of the context room, and one of its animations.
    Play(Symbol, Symbol),
    Emit(Symbol),
    Wait(u32),
    /// The length of an animation: it holds back a script, but is not one of its waits.
    Linger(u32),
    WaitEvent(Symbol),
    WaitUntil(Cond),
    StartScript(ScriptId),
    StopScript(ScriptId),
    Walk {
        who: Symbol,
        to: At,
    },
    Put {
        who: Symbol,
        at: At,
    },
    Face {
        who: Symbol,
        toward: Symbol,
    },
    Front(Symbol),
    Adjust(Stat, i16),
    Test {
        stat: Stat,
        difficulty: i32,
        pass: ListId,
        fail: Option<ListId>,
    },
    Node(NodeId),
    SealedText,
    End,
    /// Sound, camera and other decoration.
    Nothing,
}

impl Command {
    /// The lists written inside this command.
    pub fn lists(&self) -> Vec<ListId> {
        match self {
            Command::If(_, first, second)
            | Command::Test {
                pass: first,
                fail: second,
                ..
            } => [Some(*first), *second].into_iter().flatten().collect(),
            Command::Once(_, list) | Command::Run(list) | Command::Phone(_, list) => vec![*list],
            Command::Sequence(_, _, lists) => lists.clone(),
            Command::Choice(offers) => offers.iter().map(|offer| offer.list).collect(),
            Command::Minigame(minigame) => minigame.then.into_iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// An option of a choice or a passage, or a topic.
#[derive(Debug)]
pub struct MenuOption {
    pub text: TextId,
    pub cond: Cond,
    /// Set once it has been picked. That hides an option, and only dims a topic.
    pub seen: Option<SeenKey>,
    pub list: ListId,
    pub origin: Origin,
}

/// Something remembered for the whole game, or separately in each room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeenKey {
    Global(Slot),
    PerRoom(Symbol),
}

#[derive(Debug)]
pub struct Minigame {
    pub result: FlagId,
    pub won: Symbol,
    /// Absent when it cannot be skipped.
    pub skipped: Option<Symbol>,
    pub intro: Vec<TextId>,
    pub win: Option<TextId>,
    pub then: Option<ListId>,
}

#[derive(Debug)]
pub struct Node {
    pub id: Symbol,
    pub text: TextId,
    pub offers: Vec<MenuOption>,
    pub origin: Origin,
}

#[derive(Debug)]
pub struct Rule {
    /// Empty for a rule that answers a click with no verb.
    pub verbs: Vec<VerbId>,
    pub a: Vec<Symbol>,
    pub b: Vec<Symbol>,
    pub cond: Cond,
    pub list: ListId,
    pub from_exit: bool,
    pub origin: Origin,
}

/// Rules in written order, indexed by the things they name so that a large game answers as fast as a small one.
#[derive(Debug, Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    naming: FxHashMap<Symbol, Vec<usize>>,
}

impl Rules {
    pub fn push(&mut self, rule: Rule) {
        for &name in rule.a.iter().chain(&rule.b) {
            self.naming.entry(name).or_default().push(self.all.len());
        }
        self.all.push(rule);
    }

    pub fn naming(&self, name: Symbol) -> impl Iterator<Item = &Rule> {
        self.naming
            .get(&name)
            .into_iter()
            .flatten()
            .map(|&index| &self.all[index])
    }
}

#[derive(Debug)]
pub struct KindRule {
    pub verbs: Vec<VerbId>,
    pub kind: Option<Symbol>,
    pub target: Option<Symbol>,
    pub items: Vec<Symbol>,
    pub say: TextId,
}

/// Lines to pick from, and the slot that remembers the last pick.
#[derive(Debug)]
pub struct Lines {
    pub lines: Vec<TextId>,
    pub last: Slot,
}

/// Look lines, which cycle on a counter kept per room.
pub type Look = Vec<TextId>;

#[derive(Debug)]
pub struct Hint {
    pub until: Cond,
    pub lines: Lines,
    pub origin: Origin,
}

#[derive(Debug)]
pub struct Listener {
    pub event: Symbol,
    pub cond: Cond,
    pub once: Option<Slot>,
    pub list: ListId,
    pub origin: Origin,
}

#[derive(Debug)]
pub struct Script {
    pub id: Symbol,
    pub room: Option<RoomId>,
    pub only_while: Cond,
    pub loops: bool,
    pub list: ListId,
    pub step_ids: Vec<String>,
    pub step: Slot,
    pub status: Slot,
    pub timer: Slot,
    pub origin: Origin,
}
