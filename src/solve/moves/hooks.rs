//! The moves that matter only in a room whose walk or cursor hooks do.

use super::sentences::try_intent;
use crate::engine::{Goal, Intent, Move, Target, TargetKind, World};
use crate::game::Symbol;

/// Adds a walk to each target, and each way to press a thing with no rule answering.
pub fn walks_and_presses(world: World, moves: &mut Vec<Move>) {
    for target in world.targets() {
        moves.push(Move::Walk {
            to: Goal::Thing(world.id_of(target)),
            paced: false,
        });
    }
    // Line mode reaches an exit or an unmarked spot in its own ways, and a tap on the rest may be
    // an action. Where nothing answers the pointer, a tap is only the walk.
    let has_cursor_hooks = world.room().has_cursor_hooks();
    for target in world.targets().filter(|_| has_cursor_hooks) {
        if target.kind() != TargetKind::Exit && world.tap_intent(target).is_none() {
            moves.push(click(world.id_of(target)));
        }
    }
    for spot in world.unmarked_spots() {
        moves.push(click(spot.id));
    }
    for target in world.targets() {
        if let Some(thing) = target.thing()
            && thing.hooks.of_cursor().next().is_some()
        {
            presses(world, target, moves);
        }
    }
}

fn click(target: Symbol) -> Move {
    Move::Click {
        target,
        at: None,
        paced: false,
    }
}

/// Any sentence about a thing presses it, whether or not a rule answers.
fn presses(world: World, target: Target, moves: &mut Vec<Move>) {
    for (verb, _) in world.game.verbs.iter() {
        let intent = Intent {
            verb: Some(verb),
            a: world.id_of(target),
            b: None,
        };
        if world.allows(intent).is_ok() && world.rule_for(intent).is_none() {
            try_intent(world, intent, moves);
            break;
        }
    }
    if let Some(intent) = world.tap_intent(target) {
        try_intent(world, intent, moves);
    }
}
