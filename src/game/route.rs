//! Routes: scripts that take a character through the rooms, whether or not they are watched.

use super::condition::Cond;
use super::cue::Cue;
use super::ids::{ListId, RoomId, Slot, Symbol};
use crate::geometry::Point;

/// What a script has when it is a route. Each command of its list is then a [`Leg`].
#[derive(Debug)]
pub struct Route {
    /// The character who walks it.
    pub who: Symbol,
    /// The room of its first step.
    pub from: RoomId,
    /// It waits for `startScript`.
    pub is_manual: bool,
    /// Holds a [`RoutePhase`].
    pub phase: Slot,
}

/// How far a route has got with its current step.
#[derive(Clone, Copy, Debug, PartialEq, strum::FromRepr)]
#[repr(u32)]
pub enum RoutePhase {
    /// It has neither been started nor begun by itself.
    Untouched,
    /// The step is yet to begin.
    Ready,
    /// The step ends when the script's timer runs out.
    Underway,
    /// The step has ended, and its `do` is waiting for the player to be idle.
    Pending,
}

/// One step of a route.
#[derive(Debug)]
pub struct Leg {
    pub who: Symbol,
    /// Where the step begins.
    pub room: RoomId,
    pub motion: Motion,
    /// Present if the walker has to change zone.
    pub crossing: Option<ZoneCrossing>,
    /// Runs once the step has ended.
    pub then: Option<ListId>,
}

impl Leg {
    /// Where the walker is once the step has ended.
    pub fn end_room(&self) -> RoomId {
        match &self.motion {
            Motion::Exit(departure) => departure.to,
            Motion::Wait { .. } | Motion::Walk(_) => self.room,
        }
    }

    /// The point that the walker makes for.
    pub fn goal(&self) -> Option<Point> {
        match &self.motion {
            Motion::Wait { .. } => None,
            Motion::Walk(point) => Some(*point),
            Motion::Exit(departure) => Some(departure.door),
        }
    }
}

/// What the walker does in a step.
#[derive(Debug)]
pub enum Motion {
    Wait {
        ms: u32,
        angle: Option<u16>,
        pose: Option<Cue>,
    },
    Walk(Point),
    Exit(Departure),
}

/// A walk to an exit, and through it.
#[derive(Debug)]
pub struct Departure {
    pub door: Point,
    /// The walker waits at the door until this holds.
    pub is_open: Cond,
    pub to: RoomId,
    pub arrival: Point,
}

/// The zones that a walk begins and ends in.
#[derive(Debug)]
pub struct ZoneCrossing {
    pub from: u16,
    pub to: u16,
    /// When each of the floor's links is open.
    pub links: Vec<Cond>,
}
