//! The stacks that have been set aside until a condition holds, or until their script's wait is over.

use std::collections::BTreeMap;

use super::frame::Frame;
use crate::game::ScriptId;

/// Those that wait for a timer are kept apart, so that a step need not look at each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sleepers {
    /// In the order in which they fell asleep, which is the order in which they wake.
    on_conditions: Vec<Vec<Frame>>,
    on_timers: BTreeMap<ScriptId, Vec<Frame>>,
}

impl Sleepers {
    /// Whether nothing is set aside.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many stacks are set aside.
    pub fn len(&self) -> usize {
        self.on_conditions.len() + self.on_timers.len()
    }

    /// Each stack, in an order that `push` keeps.
    pub fn iter(&self) -> impl Iterator<Item = &Vec<Frame>> {
        self.on_conditions.iter().chain(self.on_timers.values())
    }

    /// Sets a stack aside, unless the very same one sleeps already.
    pub fn push(&mut self, frames: Vec<Frame>) {
        if let Some(&Frame::Script(id)) = frames.first()
            && !matches!(frames.last(), Some(Frame::Ask(..)))
        {
            self.on_timers.insert(id, frames);
        } else if !self.on_conditions.contains(&frames) {
            self.on_conditions.push(frames);
        }
    }

    /// The stack that a script is in the middle of.
    pub(super) fn of_script(&self, id: ScriptId) -> Option<&[Frame]> {
        if let Some(frames) = self.on_timers.get(&id) {
            return Some(frames);
        }
        let mut others = self.on_conditions.iter().map(Vec::as_slice);
        others.find(|frames| frames.contains(&Frame::Script(id)))
    }

    /// Takes that stack out.
    pub(super) fn take_script(&mut self, id: ScriptId) -> Option<Vec<Frame>> {
        if let Some(frames) = self.on_timers.remove(&id) {
            return Some(frames);
        }
        let place = self.find(|frames| frames.contains(&Frame::Script(id)))?;
        Some(self.take(place))
    }

    /// The place of the first stack that waits for a condition, and is wanted.
    pub(super) fn find(&self, is_wanted: impl Fn(&[Frame]) -> bool) -> Option<usize> {
        let mut stacks = self.on_conditions.iter();
        stacks.position(|frames| is_wanted(frames))
    }

    /// Takes out the stack that `find` found.
    pub(super) fn take(&mut self, place: usize) -> Vec<Frame> {
        self.on_conditions.remove(place)
    }
}
