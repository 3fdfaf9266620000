//! Where the hero cannot get to, and what a closed link does not keep out of reach.

use super::{floors, triggers};
use crate::check::checker::Checker;
use crate::check::conditions::implies;
use crate::check::walks::end_of_walk;
use crate::engine::{State, Target, World};
use crate::game::{Change, Cond, Effect, Game, Room, Rule, Scene, Thing};
use crate::geometry::{Ground, Spot};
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
    starts.sort_unstable();
    starts.dedup();
    for thing in room.things.iter().filter(|thing| thing.is_target) {
        approach(checker, world, thing, &ground, &starts);
        if let Some(gate) = gate_between(world, home, thing) {
            rules_behind_gate(checker, room, thing, gate);
        }
    }
    triggers::check_room(checker, world, &ground, &starts);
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

/// Only a point that the author wrote is judged.
fn approach(checker: &mut Checker, world: World, thing: &Thing, ground: &Ground, starts: &[Spot]) {
    let Some(placement) = thing.written_placement() else {
        return;
    };
    if placement.approaches.is_empty() {
        return;
    }
    let Some(goal) = world.approach_point(Target::Thing(thing), None) else {
        return;
    };
    let floor = &world.room().scene.floor;
    let mut ends = starts
        .iter()
        .map(|&start| floor.point(end_of_walk(ground, start, goal)));
    if placement.approaches.contains(&goal) && ends.all(|end| end.distance(goal) > NEAR_ENOUGH) {
        let id = checker.game.name(thing.id);
        let message = format!("the hero cannot get to the approach point of `{id}`");
        let fix = "move it onto the floor";
        let problem = Problem::warning("approach-unreachable", thing.origin, message, fix);
        checker.report(problem.about(id));
    }
}

/// The condition of the first link that can close, and that the walk cannot do without.
fn gate_between<'a>(world: World<'a>, from: Spot, thing: &'a Thing) -> Option<&'a Cond> {
    let Scene { floor, gates, .. } = &world.room().scene;
    if gates.is_empty() {
        return None;
    }
    let zone = floor.zone_at(world.approach_point(Target::Thing(thing), None)?);
    if !floor.connects(from.zone, zone, |_| true) {
        return None;
    }
    for (link, gate) in gates.iter().enumerate() {
        if gate.cond != Cond::Always && !floor.connects(from.zone, zone, |other| other != link) {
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
