//! Where the hero cannot get to, and what a closed link does not keep out of reach.

use rustc_hash::FxHashSet;

use super::floors;
use crate::check::checker::Checker;
use crate::check::conditions::implies;
use crate::engine::{State, Target, World};
use crate::game::{Change, Cond, Effect, Game, Room, Rule, Thing};
use crate::geometry::{Ground, Point, Spot};
use crate::load::Problem;

/// An approach point this far from where the hero can get to is a mistake, not a rounding.
const NEAR_ENOUGH: f32 = 40.0;

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    let mut state = State::new(game, 0);
    for (id, room) in game.rooms.iter() {
        if room.scene.shows_hero {
            state.player_mut().room = id;
            let state = &state;
            check_room(checker, World { game, state });
        }
    }
}

fn check_room(checker: &mut Checker, world: World) {
    let room = world.room();
    let ground = lasting_ground(checker, room);
    if !room.scene.floor.spots(0).any(|spot| ground.is_open(spot)) {
        let name = checker.game.name(room.id);
        let message = format!("room `{name}` has no floor to stand on");
        let fix = "correct its `boundary`";
        checker.report(Problem::error("no-floor", room.origin, message, fix));
        return;
    }
    floors::check_floor(checker, world, &ground);
    let home = ground.snap(world.pose().at);
    let entries = room.scene.entries.iter();
    let mut starts: Vec<Spot> = entries.map(|entry| ground.snap(entry.point)).collect();
    starts.push(home);
    let mut stops: FxHashSet<Spot> = starts.iter().copied().collect();
    for thing in room.things.iter().filter(|thing| thing.is_target) {
        let Some(goal) = world.approach_point(Target::Thing(thing), None) else {
            continue;
        };
        let ends: Vec<Spot> = starts
            .iter()
            .map(|&start| end_of_walk(&ground, start, goal))
            .collect();
        approach(checker, room, thing, goal, &ends);
        if let Some(gate) = gate_between(room, &ground, home, goal) {
            rules_behind_gate(checker, room, thing, gate);
        }
        stops.extend(ends);
    }
    if room.things.iter().any(|thing| thing.trigger.is_some()) {
        triggers(checker, room, &ground, &stops);
    }
}

/// The floor, less the obstacles that are always there.
fn lasting_ground<'a>(checker: &Checker, room: &'a Room) -> Ground<'a> {
    let floor = &room.scene.floor;
    let mut ground = Ground::new(floor);
    for thing in &room.things {
        if let Some(shape) = &thing.obstacle
            && thing.visible == Cond::Always
            && !checker.usage.hidden.contains(&thing.id)
        {
            ground.block(&floor.covered(0, shape));
        }
    }
    ground
}

fn end_of_walk(ground: &Ground, from: Spot, goal: Point) -> Spot {
    let route = ground.route(from, goal, |_| true);
    route.spots.last().copied().unwrap_or(from)
}

/// `ends` are where the walks to `goal` stop. Only a point that the author wrote is judged.
fn approach(checker: &mut Checker, room: &Room, thing: &Thing, goal: Point, ends: &[Spot]) {
    let Some(placement) = thing.written_placement() else {
        return;
    };
    let mut points = ends.iter().map(|&end| room.scene.floor.point(end));
    if placement.approaches.contains(&goal) && points.all(|end| end.distance(goal) > NEAR_ENOUGH) {
        let id = checker.game.name(thing.id);
        let message = format!("the hero cannot get to the approach point of `{id}`");
        let fix = "move it onto the floor";
        let problem = Problem::warning("approach-unreachable", thing.origin, message, fix);
        checker.report(problem.about(id));
    }
}

/// The condition of the first link that can close, and that the walk cannot do without.
fn gate_between<'a>(room: &'a Room, ground: &Ground, from: Spot, goal: Point) -> Option<&'a Cond> {
    for (link, gate) in room.scene.gates.iter().enumerate() {
        if gate.cond == Cond::Always {
            continue;
        }
        let route = ground.route(from, goal, |other| other != link);
        if route.closed_link.is_some() {
            return Some(&gate.cond);
        }
    }
    None
}

/// A closed link does not stop an action, so a rule that relies on one must test its condition.
fn rules_behind_gate(checker: &mut Checker, room: &Room, thing: &Thing, gate: &Cond) {
    if implies(&thing.visible, gate) {
        return;
    }
    let id = checker.game.name(thing.id);
    for rule in room.rules.naming(thing.id) {
        if makes_progress(checker.game, rule) && !implies(&rule.cond, gate) {
            let message = format!(
                "`{id}` lies behind a link that can be closed, but this rule runs even then"
            );
            let fix = "add the link's condition to `if`";
            let problem = Problem::warning("walk-link-gate", rule.origin, message, fix);
            checker.report_on_list(problem, rule.list);
        }
    }
}

fn makes_progress(game: &Game, rule: &Rule) -> bool {
    game.effects_in(rule.list).any(|effect| {
        matches!(
            effect,
            Effect::Change(Change::Gain(_) | Change::Set { .. } | Change::Enter(_))
        )
    })
}

fn triggers(checker: &mut Checker, room: &Room, ground: &Ground, stops: &FxHashSet<Spot>) {
    let floor = &room.scene.floor;
    let mut crossed: FxHashSet<Spot> = FxHashSet::default();
    for &from in stops {
        for &to in stops {
            crossed.extend(ground.route(from, floor.point(to), |_| true).spots);
        }
    }
    for thing in room.things.iter().filter(|thing| thing.trigger.is_some()) {
        let Some(placement) = &thing.placement else {
            continue;
        };
        let mut points = crossed.iter().map(|&spot| floor.point(spot));
        if !points.any(|point| placement.form.is_underfoot(point)) {
            let id = checker.game.name(thing.id);
            let message = format!("no walk between the room's targets crosses the trigger `{id}`");
            let fix = "name it, or move it onto a path";
            let problem = Problem::warning("trigger-uncrossed", thing.origin, message, fix);
            checker.report(problem.about(id));
        }
    }
}
