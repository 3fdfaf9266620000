//! `parallel`, whose branches become one list.

use crate::game::{Command, Step};

/// When a step of a branch falls due. Earlier fields decide first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Due {
    /// What follows a `waitUntil` goes last, after the branches that may be what it waits for.
    stalls: u32,
    /// Milliseconds from the start.
    clock: u32,
    /// Commands that are due together take turns.
    turn: u32,
}

/// Merges branches in the order that a clock would give. Each `wait` is cut to what is left of it.
pub fn merge(branches: Vec<Vec<Step>>) -> Vec<Step> {
    let mut timed = Vec::new();
    for branch in branches {
        let mut due = Due::default();
        for step in branch {
            match step.command {
                Command::Wait(ms) => {
                    due.clock = due.clock.saturating_add(ms);
                    due.turn = 0;
                }
                Command::WaitUntil(_) => due.stalls += 1,
                _ => due.turn += 1,
            }
            timed.push((due, step));
        }
    }
    timed.sort_by_key(|(due, _)| *due);
    let mut now = 0;
    let mut merged = Vec::new();
    for (due, mut step) in timed {
        if let Command::Wait(ms) = &mut step.command {
            *ms = due.clock.saturating_sub(now);
            now = now.max(due.clock);
        }
        merged.push(step);
    }
    merged
}
