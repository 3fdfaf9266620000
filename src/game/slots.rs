//! What each number in a state stands for.
//!
//! Props, counters and the like are one flat list, so a state clones as one copy, and saves and
//! the solver treat them all alike.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::ids::{Id, RoomId, Slot, Symbol};

/// Zero means "unset" in every kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SlotKind {
    /// The state's name, plus one.
    Prop,
    /// `SHOWN` or `HIDDEN`.
    Shown,
    Counter,
    Seen,
    Visited,
    /// The room, plus one.
    Whereabouts,
    /// The index of a script's next command.
    ScriptStep,
    /// `SCRIPT_DONE` or `SCRIPT_OFF`.
    ScriptStatus,
    /// Milliseconds left to wait.
    ScriptTimer,
    /// Whether a script is suspended.
    ScriptPaused,
    /// A `RoutePhase`.
    RoutePhase,
    Objective,
    /// Whether an objective has become known.
    Revealed,
    /// The last line drawn, plus one.
    Fallback,
    Perk,
    /// Whether the walker's feet are in a region.
    Inside,
}

/// The values of a `Shown` slot.
pub const SHOWN: u32 = 1;
pub const HIDDEN: u32 = 2;
/// The values of a `ScriptStatus` slot.
pub const SCRIPT_DONE: u32 = 1;
pub const SCRIPT_OFF: u32 = 2;
/// The key of the `Seen` slot that is set while the game is at an end that play can go on from.
pub const CHAPTER_END: &str = "end.keepPlaying";

impl Symbol {
    /// As a slot holds it, where zero is taken.
    pub fn as_slot_value(self) -> u32 {
        self.0 + 1
    }
}

impl RoomId {
    /// As a slot holds it, where zero is taken.
    pub fn as_slot_value(self) -> u32 {
        self.0 + 1
    }
}

/// The kind and key of every slot, with the value it has in a new game.
#[derive(Debug, Default)]
pub struct Slots(IndexMap<(SlotKind, Symbol), u32, FxBuildHasher>);

impl Slots {
    /// The slot of this kind and key, added if it is new.
    pub fn intern(&mut self, kind: SlotKind, key: Symbol) -> Slot {
        let entry = self.0.entry((kind, key));
        let slot = Slot::from_index(entry.index());
        entry.or_insert(0);
        slot
    }

    /// Sets its value in a new game.
    pub fn set_initial(&mut self, slot: Slot, value: u32) {
        self.0[slot.index()] = value;
    }

    /// Its value in a new game.
    pub fn initial(&self, slot: Slot) -> u32 {
        self.0[slot.index()]
    }

    /// What names it in a save, among the slots of its kind.
    pub fn key(&self, slot: Slot) -> Symbol {
        let entry = self.0.get_index(slot.index());
        entry.map_or(Symbol::default(), |(&(_, key), _)| key)
    }

    /// What sort of thing it holds.
    pub fn kind(&self, slot: Slot) -> SlotKind {
        let entry = self.0.get_index(slot.index());
        entry.map_or(SlotKind::Counter, |(&(kind, _), _)| kind)
    }

    /// The slot of this kind and key, if the game has one.
    pub fn get(&self, kind: SlotKind, key: Symbol) -> Option<Slot> {
        self.0.get_index_of(&(kind, key)).map(Slot::from_index)
    }

    /// Every slot with its kind and key, in order.
    pub fn iter(&self) -> impl Iterator<Item = SlotEntry> + '_ {
        self.0
            .keys()
            .enumerate()
            .map(|(index, &(kind, key))| SlotEntry {
                slot: Slot::from_index(index),
                kind,
                key,
            })
    }
}

/// A slot, with the kind and the key that name it in a save.
#[derive(Clone, Copy, Debug)]
pub struct SlotEntry {
    pub slot: Slot,
    pub kind: SlotKind,
    pub key: Symbol,
}
