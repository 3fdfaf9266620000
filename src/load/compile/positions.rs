//! What the conditions on positions need of a finished game.

use rustc_hash::FxHashSet;

use crate::game::{Cond, Game, Origin, Read};
use crate::load::problem::Problem;

/// Marks each thing that a `standsIn` names, so that it can be walked onto, even with no name.
pub fn mark_regions_stood_in(game: &mut Game) {
    let mut regions = FxHashSet::default();
    for written in game.conditions() {
        for read in written.cond.reads() {
            if let Read::Standing(region) = read {
                regions.insert(region);
            }
        }
    }
    for thing in game.rooms.values_mut().flat_map(|room| &mut room.things) {
        thing.is_stood_in = regions.contains(&thing.id);
        if thing.is_stood_in && thing.blocks_by_default {
            thing.obstacle = None;
        }
    }
}

/// What can be reached depends on what is visible and on which links are open, so neither of those
/// can depend on it.
pub fn circular_reaches(game: &Game) -> Vec<Problem> {
    let mut problems = Vec::new();
    for room in game.rooms.values() {
        for thing in room
            .things
            .iter()
            .filter(|thing| tests_reach(&thing.visible))
        {
            problems.push(circular(thing.origin, "whether a thing is visible"));
        }
        if room.scene.gates.iter().any(|gate| tests_reach(&gate.cond)) {
            problems.push(circular(room.origin, "whether a link is open"));
        }
    }
    problems
}

fn tests_reach(cond: &Cond) -> bool {
    cond.reads()
        .iter()
        .any(|read| matches!(read, Read::Reach(_)))
}

fn circular(origin: Origin, decided: &str) -> Problem {
    let message = format!("`canReach` cannot decide {decided}, since it depends on that");
    let fix = "test it in a rule, or use `standsIn` or a flag here";
    Problem::error("reach-circular", origin, message, fix)
}
