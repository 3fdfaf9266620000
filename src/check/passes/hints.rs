//! Hints that are missing, never end, or are never given.

use crate::check::checker::Checker;
use crate::check::conditions::{implies, lack};
use crate::check::implications::Implications;
use crate::game::Room;
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    for room in checker.game.rooms.values() {
        missing(checker, room);
        stuck(checker, room);
        never_given(checker, room);
    }
}

fn missing(checker: &mut Checker, room: &Room) {
    if room.hints.is_empty() && room.rules.all.iter().any(|rule| !rule.from_exit) {
        let name = checker.game.name(room.id);
        let message = format!("room `{name}` has rules but no hints");
        let problem = Problem::warning("no-hints", room.origin, message, "add `hints`");
        checker.report(problem.about(name));
    }
}

fn stuck(checker: &mut Checker, room: &Room) {
    for (index, hint) in room.hints.iter().enumerate() {
        let Some(lack) = lack(checker, &hint.until) else {
            continue;
        };
        let message = format!("this hint lasts until {lack}, which nothing provides");
        let fix = "provide it somewhere, or change the condition";
        // A last hint that never ends hides no other.
        let problem = if index + 1 == room.hints.len() {
            Problem::warning("hint-stuck", hint.origin, message, fix)
        } else {
            Problem::error("hint-stuck", hint.origin, message, fix)
        };
        checker.report(problem.about(checker.game.name(room.id)));
    }
}

/// Goes from the last hint to the first, so that each can find the later ones that it hides.
fn never_given(checker: &mut Checker, room: &Room) {
    let mut later = Implications::default();
    let mut is_hidden = vec![false; room.hints.len()];
    for (index, hint) in room.hints.iter().enumerate().rev() {
        let hides = |other: usize| implies(&hint.until, &room.hints[other].until);
        for hidden in later.take_implied(&hint.until, hides) {
            is_hidden[hidden] = true;
        }
        later.add_cond(index, &hint.until);
    }
    for (hint, is_hidden) in room.hints.iter().zip(is_hidden) {
        if is_hidden {
            let message = "an earlier hint lasts at least as long, so this one is never given";
            let fix = "reorder the hints, or change `until`";
            let problem = Problem::warning("hint-never-fires", hint.origin, message, fix);
            checker.report(problem.about(checker.game.name(room.id)));
        }
    }
}
