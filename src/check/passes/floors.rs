//! A room's geometry against its floor: parts that are cut off, and what lies outside.

use crate::check::checker::Checker;
use crate::check::walks::Reached;
use crate::engine::{Target, World};
use crate::game::{Read, Room, SceneStyle, Thing};
use crate::geometry::{Floor, Ground, Point, Rect, Spot};
use crate::load::Problem;

/// An entry this far from the floor is a mistake, not a rounding.
const FAR_FROM_FLOOR: f32 = 32.0;
/// In a web-scumm layout, an entry may be in a doorway behind the floor.
const FAR_FROM_LAYOUT_FLOOR: f32 = 100.0;
/// A thing is not cut off if the hero can come this near to it.
const ARMS_LENGTH: f32 = 64.0;
/// Someone may wait this far outside a room, to walk in later.
const WINGS: f32 = 200.0;
/// A part smaller than one in this many of the floor's cells is only a sliver.
const SLIVER: usize = 20;

/// `ground` is the floor of the world's room, less the obstacles that are always there.
pub(super) fn check_floor(checker: &mut Checker, world: World, ground: &Ground) {
    let room = world.room();
    let bare = Ground::new(&room.scene.floor);
    entries(checker, room, &bare);
    let floor = &room.scene.floor;
    // Several zones have a check of their own, for their links.
    if floor.zones.len() > 1 {
        return;
    }
    let starts = starts(world);
    let reached = Reached::from(&starts, &bare, floor.grid);
    if is_in_pieces(floor, &reached) {
        let name = checker.game.name(room.id);
        let message =
            format!("the floor of `{name}` is cut in two, and nobody can get to one part");
        let fix = "join the parts, or give each an entry";
        let problem = Problem::warning("floor-cut", room.origin, message, fix);
        checker.report(problem.about(name));
    } else if floor.spots(0).all(|spot| ground.is_open(spot)) {
        walled_off(checker, world, ground, &reached);
    } else {
        let past_obstacles = Reached::from(&starts, ground, floor.grid);
        walled_off(checker, world, ground, &past_obstacles);
    }
}

fn entries(checker: &mut Checker, room: &Room, bare: &Ground) {
    let too_far = match room.scene.style {
        SceneStyle::Layout { .. } => FAR_FROM_LAYOUT_FLOOR,
        SceneStyle::Regions => FAR_FROM_FLOOR,
    };
    for entry in &room.scene.entries {
        let landing = room.scene.floor.point(bare.snap(entry.point));
        let distance = landing.distance(entry.point);
        if distance > too_far {
            let id = checker.game.name(entry.id);
            let message = format!("entry `{id}` is {distance:.0} units off the floor");
            let fix = format!(
                "move it: the nearest floor is at [{:.0}, {:.0}]",
                landing.x, landing.y
            );
            let problem = Problem::warning("entry-off-floor", entry.origin, message, fix);
            checker.report(problem.about(id));
        }
    }
}

/// Wherever someone whom the player moves can be put down.
fn starts(world: World) -> Vec<Point> {
    let room = world.room();
    let mut points = vec![world.pose().at];
    points.extend(room.scene.entries.iter().map(|entry| entry.point));
    for link in &room.scene.floor.links {
        points.extend(link.ends.map(|end| end.at));
    }
    for thing in &room.things {
        if thing.actor().is_some_and(|actor| actor.controllable) {
            points.extend(thing.placement.as_ref().map(|placement| placement.anchor));
        }
    }
    points
}

fn is_in_pieces(floor: &Floor, reached: &Reached) -> bool {
    let all = floor.spots(0).count();
    let cut_off = all.saturating_sub(reached.count());
    cut_off * SLIVER > all
}

/// Things that an obstacle keeps the hero away from, although their rules run from anywhere.
fn walled_off(checker: &mut Checker, world: World, ground: &Ground, reached: &Reached) {
    let room = world.room();
    let floor = &room.scene.floor;
    let mut open = floor.spots(0).filter(|&spot| ground.is_open(spot));
    if open.all(|spot| reached.holds(spot.cell)) {
        return;
    }
    for thing in room.things.iter().filter(|thing| thing.is_target) {
        let has_own_approach = thing
            .written_placement()
            .is_none_or(|placed| !placed.approaches.is_empty());
        if has_own_approach {
            continue;
        }
        let Some(goal) = world.approach_point(Target::Thing(thing), None) else {
            continue;
        };
        let is_reached = reached.holds(ground.snap(goal).cell) || comes_near(floor, reached, goal);
        if !is_reached && !is_reach_tested(world, thing) {
            let id = checker.game.name(thing.id);
            let message =
                format!("an obstacle cuts the floor in two, and `{id}` is on the far side");
            let fix = "leave a way round, or test `canReach` in its rules";
            let problem = Problem::warning("floor-cut", thing.origin, message, fix);
            checker.report(problem.about(id));
        }
    }
}

fn comes_near(floor: &Floor, reached: &Reached, goal: Point) -> bool {
    let around = Rect {
        x: goal.x - ARMS_LENGTH,
        y: goal.y - ARMS_LENGTH,
        w: 2.0 * ARMS_LENGTH,
        h: 2.0 * ARMS_LENGTH,
    };
    floor.grid.cells_near(around).any(|cell| {
        let feet = floor.point(Spot { zone: 0, cell });
        reached.holds(cell) && feet.distance(goal) <= ARMS_LENGTH
    })
}

/// Whether the author has allowed for its being out of reach.
fn is_reach_tested(world: World, thing: &Thing) -> bool {
    let mut reads = world
        .rules_naming(thing.id)
        .flat_map(|rule| rule.cond.reads());
    reads.any(|read| matches!(read, Read::Reach(_)))
}

/// Things that lie wholly outside their room, where nobody can see them.
pub fn check(checker: &mut Checker) {
    for room in checker.game.rooms.values() {
        for thing in room.things.iter().filter(|thing| is_outside(room, thing)) {
            let id = checker.game.name(thing.id);
            let Point { x, y } = room.scene.size;
            let message = format!("`{id}` lies outside its room, which is {x} by {y}");
            let fix = "move it, or make the room larger";
            let problem = Problem::warning("outside-room", thing.origin, message, fix);
            checker.report(problem.about(id));
        }
    }
}

fn is_outside(room: &Room, thing: &Thing) -> bool {
    let Some(placement) = thing.written_placement() else {
        return false;
    };
    let size = room.scene.size;
    let has_layout = matches!(room.scene.style, SceneStyle::Layout { .. });
    if has_layout && placement.anchor.x > size.x {
        // That is `past-width`.
        return false;
    }
    let margin = if thing.actor().is_some() { WINGS } else { 0.0 };
    let bounds = placement.form.bounds();
    bounds.x >= size.x + margin
        || bounds.y >= size.y + margin
        || bounds.x + bounds.w < -margin
        || bounds.bottom() < -margin
}
