//! Whether a state has some fact that no other state as near to the goal has had. Where the
//! estimate says nothing, such states are the ones worth trying first.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::estimate::Estimate;
use crate::engine::{Frame, State};
use crate::game::{CommandRef, FlagId, NodeId, RoomId, Slot, Symbol, Value};
use crate::solve::liveness::Liveness;

#[derive(Hash)]
enum Feature {
    Flag(FlagId, u64),
    Slot(Slot, u32),
    Stat(usize, i16),
    Room(usize, RoomId),
    Held(usize, Symbol),
    Question(CommandRef),
    Talk(Symbol),
    Passage(NodeId),
}

/// The features that have been seen, as hashes.
#[derive(Default)]
pub struct Novelty(FxHashSet<u64>);

impl Novelty {
    /// Notes a state's features, and tells whether any is new. What one player has seen is still
    /// new to another.
    pub fn note(&mut self, state: &State, estimate: Estimate, live: &Liveness) -> bool {
        let known = self.0.len();
        let among = (estimate.milestones, estimate.lacks, state.active);
        let mut note = |feature: Feature| self.0.insert(FxBuildHasher.hash_one((among, feature)));
        for (flag, &value) in state.flags.iter().filter(|&(flag, _)| live.flags[flag]) {
            note(Feature::Flag(flag, code_of(value)));
        }
        for (slot, &value) in state
            .slots
            .iter()
            .filter(|&(slot, &value)| value != 0 && live.slots[slot])
        {
            note(Feature::Slot(slot, value));
        }
        for (index, &value) in state.stats.iter().enumerate() {
            note(Feature::Stat(index, value));
        }
        for (index, player) in state.players.iter().enumerate() {
            note(Feature::Room(index, player.room));
            for entry in &player.bag {
                note(Feature::Held(index, entry.item));
            }
        }
        if let Some(feature) = state.stack.last().and_then(|&frame| of_frame(frame)) {
            note(feature);
        }
        self.0.len() > known
    }

    /// The memory that it takes, while it grows.
    pub fn bytes(&self) -> usize {
        2 * self.0.capacity() * size_of::<u64>()
    }
}

fn of_frame(frame: Frame) -> Option<Feature> {
    match frame {
        Frame::Ask(at, _) => Some(Feature::Question(at)),
        Frame::Talk(who, _) => Some(Feature::Talk(who)),
        Frame::Passage(node, _) => Some(Feature::Passage(node)),
        _ => None,
    }
}

/// Different for values that play differently.
fn code_of(value: Value) -> u64 {
    match value {
        Value::Unset | Value::Bool(false) => 0,
        Value::Bool(true) => 1,
        Value::Text(text) => 2 + u64::from(text.0),
        Value::Number(number) => number.to_bits(),
    }
}
