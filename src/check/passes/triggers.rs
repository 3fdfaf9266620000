//! Triggers that no walk between a room's targets crosses.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::check::checker::Checker;
use crate::check::walks::end_of_walk;
use crate::engine::{Target, World};
use crate::game::Thing;
use crate::geometry::{Floor, Ground, Point, Spot};
use crate::load::Problem;

/// There is a walk for each pair of stops, so a room with more is not judged.
const MOST_STOPS: usize = 64;

/// `starts` are the spots where the hero can come in.
pub(super) fn check_room(checker: &mut Checker, world: World, ground: &Ground, starts: &[Spot]) {
    let room = world.room();
    let is_trigger = |thing: &&Thing| thing.trigger.is_some() && thing.placement.is_some();
    let triggers: Vec<&Thing> = room.things.iter().filter(is_trigger).collect();
    if triggers.is_empty() {
        return;
    }
    let Some(stops) = stops(world, ground, starts) else {
        return;
    };
    for thing in uncrossed(triggers, &room.scene.floor, ground, &stops) {
        let id = checker.game.name(thing.id);
        let message = format!("no walk between the room's targets crosses the trigger `{id}`");
        let fix = "name it, or move it onto a path";
        let problem = Problem::warning("trigger-uncrossed", thing.origin, message, fix);
        checker.report(problem.about(id));
    }
}

/// Where walks begin and end. Absent if there are too many.
fn stops(world: World, ground: &Ground, starts: &[Spot]) -> Option<BTreeSet<Spot>> {
    let mut stops: BTreeSet<Spot> = starts.iter().copied().collect();
    for thing in world.room().things.iter().filter(|thing| thing.is_target) {
        if stops.len() > MOST_STOPS {
            break;
        }
        if let Some(goal) = world.approach_point(Target::Thing(thing), None) {
            stops.extend(starts.iter().map(|&start| end_of_walk(ground, start, goal)));
        }
    }
    (stops.len() <= MOST_STOPS).then_some(stops)
}

fn uncrossed<'a>(
    mut triggers: Vec<&'a Thing>,
    floor: &Floor,
    ground: &Ground,
    stops: &BTreeSet<Spot>,
) -> Vec<&'a Thing> {
    let mut trodden = FxHashSet::default();
    for &from in stops {
        for &to in stops {
            for spot in ground.route(from, floor.point(to), |_| true).spots {
                if trodden.insert(spot) {
                    let feet = floor.point(spot);
                    triggers.retain(|trigger| !is_underfoot(trigger, feet));
                }
            }
            if triggers.is_empty() {
                return triggers;
            }
        }
    }
    triggers
}

fn is_underfoot(trigger: &Thing, feet: Point) -> bool {
    let placement = trigger.placement.as_ref();
    placement.is_some_and(|placement| placement.form.is_underfoot(feet))
}
