//! What a player can ask for, and why it may be refused.

use std::sync::Arc;

use super::build::Build;
use super::state::Intent;
use crate::game::{FlagId, PlaceId, RoomId, ScriptId, Symbol, Value};
use crate::geometry::Point;

/// One input of the engine.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// The first move of a fresh state.
    Start,
    /// Settles a state that came from a save or a checkpoint. No hook runs.
    Resume,
    /// A paced walk advances with `Tick`; any other is done at once.
    Act {
        intent: Intent,
        paced: bool,
    },
    /// A tap with no verb, perhaps at a known point.
    Click {
        target: Symbol,
        at: Option<Point>,
        paced: bool,
    },
    Walk {
        to: Goal,
        paced: bool,
    },
    /// One push of an arrow key.
    Nudge {
        cols: i8,
        rows: i8,
    },
    /// Moves the pointer over a thing, or off everything.
    Focus(Option<Symbol>),
    Press(Option<Symbol>),
    Release(Option<Symbol>),
    /// An index into `World::picks`.
    Choose(usize),
    /// Picks up the phone, or goes on after the end of a chapter.
    Continue,
    Minigame(MinigameAnswer),
    Create(Box<Build>),
    Travel(PlaceId),
    /// An index into the players.
    Switch(usize),
    /// Leaves a conversation, the map or a close-up.
    Back,
    /// Opens or closes the game's menu scene.
    Menu,
    Use(Symbol),
    Drop(Symbol),
    Hint,
    /// Lets this many milliseconds pass.
    Tick(u32),
    /// Lets time pass until a script does something.
    Wait,
    /// An outside signal, and the id of this delivery of it.
    Signal(Symbol, Arc<str>),
    /// Runs one world script up to its next wait, whatever the clock says. A wait inside a block
    /// counts if `nested_too`.
    Script {
        id: ScriptId,
        nested_too: bool,
    },
    /// Turns off a script that ran away.
    StopScript(ScriptId),
    Cheat(Cheat),
}

/// What an author may do to a game that they are debugging.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    Set(FlagId, Value),
    Gain(Symbol),
    Enter(RoomId),
}

/// How a minigame is to end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MinigameAnswer {
    Win,
    Skip,
    Lose,
}

/// Where a walk goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Point(Point),
    Thing(Symbol),
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Something else is being asked.
    NotNow,
    GameOver,
    NotHere(Symbol),
    NotHeld(Symbol),
    OneTermOnly,
    GiveWhat,
    /// A used item that no rule still wants.
    Spent(Symbol),
    NotUsable(Symbol),
    NotDroppable(Symbol),
    NoSuchOption,
    NoSkipping,
    PlaceLocked,
    NothingToClose,
    NoMenuScene,
    BadBuild,
    /// The fuel ran out, perhaps in a world script.
    Runaway(Option<ScriptId>),
    /// It was interrupted.
    TooLong,
}
