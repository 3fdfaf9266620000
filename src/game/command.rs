//! Commands, and the lists that hold them.

use super::condition::{Cond, Value};
use super::cue::Cue;
use super::ids::{
    FlagId, GrantId, ListId, NodeId, Origin, PlaceId, RoomId, ScriptId, Slot, Symbol, TextId,
    VerbId,
};
use super::route::Leg;
use super::scene::At;
use super::sheet::Stat;

/// A command's place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommandRef {
    pub list: ListId,
    pub index: u32,
}

/// Commands that run in order.
#[derive(Debug, Default)]
pub struct List {
    /// Names it in a save. Adding a room or a rule with an id does not change it.
    pub key: String,
    /// Differs when its commands do, so that a save does not resume inside an edited list.
    pub fingerprint: u32,
    /// Absent for the game's own lists, which can run in any room.
    pub room: Option<RoomId>,
    /// Given as the list starts: an exit's sound, or the pose of an `anim`. It is not a step,
    /// because saves count those.
    pub cue: Option<Box<Cue>>,
    pub steps: Vec<Step>,
}

/// A command, and where it was written.
#[derive(Debug)]
pub struct Step {
    pub command: Command,
    pub origin: Origin,
}

/// How a command with several branches picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequence {
    Nth,
    Cycle,
    Random,
}

/// One thing that a list does.
#[derive(Debug)]
pub enum Command {
    /// `who` is the game's hero for "whoever is played".
    Say {
        who: Symbol,
        text: TextId,
        shout: bool,
    },
    Toast(TextId),
    Cue(Box<Cue>),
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
    Choice(Vec<MenuOption>, Option<ChoiceScreen>),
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
    SuspendScript(ScriptId),
    ResumeScript(ScriptId),
    /// A step of a route. The route plays it, on the world's clock.
    Leg(Box<Leg>),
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
    End(Finale),
    /// Camera moves and other decoration that no front end is told of.
    Nothing,
}

impl Command {
    /// Whether it changes nothing and shows no text.
    pub fn is_decoration(&self) -> bool {
        match self {
            Command::Cue(cue) => cue.caption().is_none(),
            other => matches!(other, Command::Nothing),
        }
    }
}

/// How a game, or a chapter of it, ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finale {
    pub rolls_credits: bool,
    /// The slot of `CHAPTER_END`, if play can go on afterwards.
    pub chapter_mark: Option<Slot>,
}

/// A choice that is put to the player, and not to the hero, who therefore does not say the pick.
#[derive(Debug)]
pub struct ChoiceScreen {
    pub title: Option<TextId>,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
}

/// An option of a choice or a passage, or a topic.
#[derive(Debug)]
pub struct MenuOption {
    /// The author's id for it. A passage's choice has none.
    pub id: Option<Symbol>,
    pub text: TextId,
    pub cond: Cond,
    /// Set once it has been picked. That hides an option, and only dims a topic.
    pub seen: Option<SeenKey>,
    pub list: ListId,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
    pub origin: Origin,
}

/// Something remembered for the whole game, or separately in each room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeenKey {
    Global(Slot),
    PerRoom(Symbol),
}

/// A minigame, reduced to its texts and its results.
#[derive(Debug)]
pub struct Minigame {
    pub result: FlagId,
    pub won: Symbol,
    /// Absent when it cannot be skipped.
    pub skipped: Option<Symbol>,
    /// Absent when it cannot be lost.
    pub lost: Option<MinigameLoss>,
    pub intro: Vec<TextId>,
    /// It is played by hand, so its introduction may tell the player to tap or to drag.
    pub is_tactile: bool,
    pub win: Vec<TextId>,
    pub then: Option<ListId>,
}

/// What comes of giving a code wheel only wrong answers.
#[derive(Clone, Copy, Debug)]
pub struct MinigameLoss {
    pub result: Symbol,
    pub text: Option<TextId>,
}
