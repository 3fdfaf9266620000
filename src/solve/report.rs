//! What the solver found, as data for others to word.

use super::extent::Extent;
use super::limits::Cutoff;
use super::needs::Blockage;
use crate::engine::Move;
use crate::game::{GateKind, ListId, Origin, RoomId};

/// The outcome of a search for a win, or of a proof.
#[derive(Debug, Default)]
pub struct Report {
    pub win: Option<Path>,
    pub faults: Vec<Fault>,
    pub cutoff: Option<Cutoff>,
    pub states: usize,
    /// States from which the game cannot be won.
    pub lost_states: usize,
    pub unseen: Vec<Unseen>,
    /// Content that was not reached, and whose search was cut short.
    pub unjudged: Vec<Unseen>,
    /// Walk hooks matter, and only walks to targets were tried.
    pub has_walks: bool,
    /// The player was let put down only one item at a time.
    pub has_limited_drops: bool,
    /// Present if the proof did not visit each state by itself.
    pub reduction: Option<Reduction>,
    /// Shorter ways may exist.
    pub has_long_paths: bool,
    /// Why there is no win, if that is known.
    pub blockage: Option<Blockage>,
    /// Present if a limit was passed.
    pub extent: Option<Extent>,
}

/// How a proof got by with fewer states.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reduction {
    /// No move can do harm, so it needed none.
    Harmless,
    /// Each stands for all those that differ only in where items lie, and in where people stand
    /// between triggers.
    Merged,
    /// Each stands for all those that players can move between freely.
    Folded,
}

/// Moves from the start.
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub moves: Vec<Move>,
    /// Whether dice or `random` decide where some move leads.
    pub needs_luck: bool,
    /// A seed with which it plays as found. If none was found, `moves` stops short.
    pub seed: Option<u64>,
}

/// Something that must not happen, and a way to make it.
#[derive(Debug)]
pub enum Fault {
    /// The last move of the path leaves no way to the ending.
    DeadEnd(Path),
    /// The invariant written there holds after the path.
    Broken { invariant: Origin, path: Path },
    /// The last move of the path never finishes.
    Runaway(Path),
}

impl Fault {
    /// The way to it.
    pub fn path(&self) -> &Path {
        match self {
            Fault::DeadEnd(path) | Fault::Broken { path, .. } | Fault::Runaway(path) => path,
        }
    }
}

/// Content that no play reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unseen {
    Room(RoomId),
    List {
        kind: GateKind,
        list: ListId,
        origin: Origin,
    },
}
