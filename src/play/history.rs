//! The states that undo goes back to.
//!
//! Only the latest is whole. Each older one keeps just the flags and slots in which it differs from the next, so a
//! hundred steps cost little even in a large game.

use std::collections::VecDeque;

use crate::engine::{Move, State};
use crate::game::{FlagId, Id, Slot, Table, Value};

const STEPS: usize = 100;

#[derive(Debug, Default)]
pub struct History {
    latest: Option<State>,
    older: VecDeque<Older>,
    /// Arrow keys were the last input. A run of them is one step.
    nudging: bool,
}

#[derive(Clone, Debug)]
struct Older {
    rest: State,
    flags: Box<[(FlagId, Value)]>,
    slots: Box<[(Slot, u32)]>,
}

fn differences<I: Id, T: Copy + PartialEq>(old: Table<I, T>, new: &Table<I, T>) -> Box<[(I, T)]> {
    old.iter()
        .zip(new.values())
        .filter(|((_, old), new)| old != new)
        .map(|((id, old), _)| (id, *old))
        .collect()
}

impl Older {
    fn rebuilt(self, next: &State) -> State {
        let mut state = State {
            flags: next.flags.clone(),
            slots: next.slots.clone(),
            ..self.rest
        };
        self.flags
            .iter()
            .for_each(|&(flag, value)| state.flags[flag] = value);
        self.slots
            .iter()
            .for_each(|&(slot, value)| state.slots[slot] = value);
        state
    }
}

impl History {
    /// Keeps the state from before a move, if the move was the player's own.
    pub fn record(&mut self, before: State, chosen: &Move) {
        use Move::{Focus, Nudge, Press, Release, Resume, Script, Signal, Start, StopScript, Tick};
        if matches!(
            chosen,
            Start
                | Resume
                | Tick(_)
                | Script { .. }
                | StopScript(_)
                | Signal(..)
                | Focus(_)
                | Press(_)
                | Release(_)
        ) {
            return;
        }
        let is_nudge = matches!(chosen, Nudge { .. });
        if std::mem::replace(&mut self.nudging, is_nudge) && is_nudge {
            return;
        }
        if let Some(mut rest) = self.latest.take() {
            let flags = differences(std::mem::take(&mut rest.flags), &before.flags);
            let slots = differences(std::mem::take(&mut rest.slots), &before.slots);
            if self.older.len() + 1 == STEPS {
                self.older.pop_front();
            }
            self.older.push_back(Older { rest, flags, slots });
        }
        self.latest = Some(before);
    }

    pub fn pop(&mut self) -> Option<State> {
        let state = self.latest.take()?;
        self.latest = self.older.pop_back().map(|older| older.rebuilt(&state));
        self.nudging = false;
        Some(state)
    }

    pub fn last_idle(&self) -> Option<State> {
        let mut older = self.older.iter().rev();
        std::iter::successors(self.latest.clone(), |next| {
            Some(older.next()?.clone().rebuilt(next))
        })
        .find(|state| state.stack.is_empty())
    }
}
