//! The states that undo goes back to.
//!
//! Only the latest is whole. Each older one keeps just the flags and slots in which it differs
//! from the next, so a hundred steps cost little even in a large game.

use std::collections::VecDeque;

use crate::engine::{Move, State};
use crate::game::{FlagId, Id, Slot, Table, Value};

/// How many moves can be taken back.
const STEPS: usize = 100;

/// The states from before the player's last moves.
#[derive(Debug, Default)]
pub struct History {
    latest: Option<State>,
    /// Oldest first. Boxed, so that spare capacity costs little.
    older: VecDeque<Box<Older>>,
    /// Arrow keys were the last input. A run of them is one step.
    nudging: bool,
}

impl History {
    /// Keeps the state from before a move, if the move was the player's own.
    pub fn record(&mut self, before: State, chosen: &Move) {
        if !is_undoable(chosen) {
            return;
        }
        let is_nudge = matches!(chosen, Move::Nudge { .. });
        if is_nudge && self.nudging {
            return;
        }
        self.nudging = is_nudge;
        if let Some(previous) = self.latest.take() {
            if self.older.len() + 1 == STEPS {
                self.older.pop_front();
            }
            self.older
                .push_back(Box::new(Older::new(previous, &before)));
        }
        self.latest = Some(before);
    }

    /// Takes out the state from before the last move.
    pub fn pop(&mut self) -> Option<State> {
        let state = self.latest.take()?;
        self.latest = self.older.pop_back().map(|older| older.rebuilt(&state));
        self.nudging = false;
        Some(state)
    }

    /// The latest state in which no list was paused.
    pub fn last_idle(&self) -> Option<State> {
        self.states().find(|state| state.stack.is_empty())
    }

    /// What each undo in turn would go back to.
    pub fn states(&self) -> impl Iterator<Item = State> + '_ {
        let mut older = self.older.iter().rev();
        let earlier = move |state: &State| Some(older.next()?.clone().rebuilt(state));
        std::iter::successors(self.latest.clone(), earlier)
    }
}

/// Time, the pointer and the outside world make no step of their own.
fn is_undoable(chosen: &Move) -> bool {
    match chosen {
        Move::Start
        | Move::Resume
        | Move::Tick(_)
        | Move::Script { .. }
        | Move::StopScript(_)
        | Move::Signal(..)
        | Move::Focus(_)
        | Move::Press(_)
        | Move::Release(_) => false,
        Move::Act { .. }
        | Move::Click { .. }
        | Move::Walk { .. }
        | Move::Nudge { .. }
        | Move::Choose(_)
        | Move::Continue
        | Move::Minigame(_)
        | Move::Create(_)
        | Move::Travel(_)
        | Move::Switch(_)
        | Move::Back
        | Move::Menu
        | Move::Use(_)
        | Move::Drop(_)
        | Move::Cheat(_)
        | Move::Hint
        | Move::Wait => true,
    }
}

/// A state, told against the one after it.
#[derive(Clone, Debug)]
struct Older {
    /// With empty tables of flags and slots.
    rest: State,
    flags: Box<[Difference<FlagId, Value>]>,
    slots: Box<[Difference<Slot, u32>]>,
}

impl Older {
    fn new(mut state: State, next: &State) -> Older {
        let flags = std::mem::take(&mut state.flags);
        let slots = std::mem::take(&mut state.slots);
        Older {
            rest: state,
            flags: differences(&flags, &next.flags),
            slots: differences(&slots, &next.slots),
        }
    }

    fn rebuilt(self, next: &State) -> State {
        State {
            flags: patched(&next.flags, &self.flags),
            slots: patched(&next.slots, &self.slots),
            ..self.rest
        }
    }
}

/// What one entry of a table used to be.
#[derive(Clone, Debug)]
struct Difference<I, T> {
    id: I,
    was: T,
}

fn differences<I: Id, T: Copy + PartialEq>(
    old: &Table<I, T>,
    new: &Table<I, T>,
) -> Box<[Difference<I, T>]> {
    let mut found = Vec::new();
    for ((id, &was), &is) in old.iter().zip(new.values()) {
        if was != is {
            found.push(Difference { id, was });
        }
    }
    found.into()
}

fn patched<I: Id, T: Copy>(new: &Table<I, T>, differences: &[Difference<I, T>]) -> Table<I, T> {
    let mut old = new.clone();
    for difference in differences {
        old[difference.id] = difference.was;
    }
    old
}
