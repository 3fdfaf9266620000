//! Layout files: what they leave out, what they place wrongly, and their walk zones.

use pathfinding::prelude::bfs_reach;

use crate::check::checker::Checker;
use crate::game::{Origin, Room};
use crate::geometry::{Floor, VIEW_WIDTH};
use crate::load::{Json, Problem};

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    for (room, (json, layout)) in game.rooms.values().zip(&checker.notes.rooms) {
        if layout.present().is_some() {
            things(checker, room);
            undeclared(checker, room, layout);
            links(checker, json, layout);
            cameras(checker, room, json);
            settings(checker, room, layout);
            zones(checker, room, layout);
        } else if json.has("decor") && !json.has("regions") {
            let message = format!("room `{}` has a picture but no layout", game.name(room.id));
            let fix = "add one under layout/";
            checker.report(Problem::warning("no-layout", room.origin, message, fix));
        }
    }
}

fn report_on_room(checker: &mut Checker, problem: Problem, room: &Room) {
    checker.report(problem.about(checker.game.name(room.id)));
}

fn things(checker: &mut Checker, room: &Room) {
    for thing in &room.things {
        let id = checker.game.name(thing.id);
        let in_some_state = thing
            .state_placements
            .first()
            .map(|placed| &placed.placement);
        let Some(placement) = thing.placement.as_ref().or(in_some_state) else {
            let message = format!("the layout does not place `{id}`");
            let fix = "add it to the layout";
            checker.report(Problem::error("not-placed", thing.origin, message, fix).about(id));
            continue;
        };
        if placement.anchor.x > room.scene.size.x {
            let message = format!("`{id}` is placed past the room's width");
            let fix = "move it, or raise `width`";
            let problem = Problem::warning("past-width", thing.origin, message, fix);
            report_on_room(checker, problem, room);
        }
    }
}

fn undeclared(checker: &mut Checker, room: &Room, layout: &Json) {
    for section in ["hotspots", "props", "actors"] {
        for member in layout[section].members() {
            let id = &member.key;
            let symbol = checker.game.names.get(id);
            if symbol.and_then(|symbol| room.thing(symbol)).is_none() {
                let message = format!("`{id}` is placed, but the room does not declare it");
                let fix = "declare it, or remove it";
                let problem = Problem::warning("placed-undeclared", member.origin, message, fix);
                report_on_room(checker, problem, room);
            }
        }
    }
}

fn links(checker: &mut Checker, json: &Json, layout: &Json) {
    for link in json["stage"]["links"].members() {
        if !layout["walkLinks"].has(&link.key) {
            let message = format!("the layout has no link `{}`", link.key);
            let fix = "add it to `walkLinks`";
            checker.report(Problem::error("not-placed", link.origin, message, fix));
        }
    }
}

fn cameras(checker: &mut Checker, room: &Room, json: &Json) {
    if room.scene.size.x > VIEW_WIDTH {
        return;
    }
    let mut origins = Vec::new();
    find_cameras(json, &mut origins);
    for origin in origins {
        let message = "the camera cannot move in a room this narrow";
        let fix = "raise `width`, or remove it";
        let problem = Problem::warning("camera-unneeded", origin, message, fix);
        report_on_room(checker, problem, room);
    }
}

/// `camera` commands compile to nothing, so they are looked for in the room as it is written.
fn find_cameras(json: &Json, origins: &mut Vec<Origin>) {
    for element in json.list() {
        if element.has("camera") {
            origins.push(element.origin);
        }
        find_cameras(element, origins);
    }
    for member in json.members() {
        find_cameras(&member.value, origins);
    }
}

fn settings(checker: &mut Checker, room: &Room, layout: &Json) {
    let width = &layout["width"];
    if let Some(number) = width.number()
        && number < VIEW_WIDTH.into()
    {
        let message = format!("a layout is at least {VIEW_WIDTH} wide");
        let fix = format!("write {VIEW_WIDTH} or more");
        checker.report(Problem::error("layout-width", width.origin, message, fix));
    }
    if !layout["entries"].has("default") {
        let message = "this layout has no `default` entry";
        let fix = "add one to `entries`";
        let problem = Problem::warning("no-default-entry", layout.origin, message, fix);
        report_on_room(checker, problem, room);
    }
    if layout.has("walk") && layout.has("walkZones") {
        let message = "`walkZones` replaces `walk`";
        let fix = "remove `walk`";
        let problem = Problem::warning("walk-and-zones", layout["walk"].origin, message, fix);
        report_on_room(checker, problem, room);
    }
}

fn zones(checker: &mut Checker, room: &Room, layout: &Json) {
    let floor = &room.scene.floor;
    let written = layout["walkZones"].members();
    let mut origins: Vec<Origin> = written.iter().map(|zone| zone.origin).collect();
    if let Some(walk) = layout["walk"].present() {
        origins.push(walk.origin);
    }
    let first = floor.zone_at(room.scene.default_entry);
    let reached: Vec<u16> = bfs_reach(first, |&zone| zones_after(floor, zone)).collect();
    let fix = "correct its `area`, or its `walkLinks`";
    for ((number, zone), origin) in (0..).zip(&floor.zones).zip(origins) {
        if floor.spots(number).next().is_none() {
            let message = "this zone has no area";
            checker.report(Problem::error("zone-flat", origin, message, fix));
        } else if zone.area.crosses_itself() {
            let message = "this zone's outline crosses itself";
            checker.report(Problem::error("zone-crossing", origin, message, fix));
        } else if !reached.contains(&number) {
            let message = "no link leads to this zone from the default entry";
            checker.report(Problem::error("zone-unreachable", origin, message, fix));
        }
    }
}

/// The zones that one link leads to.
fn zones_after(floor: &Floor, zone: u16) -> Vec<u16> {
    let mut zones = Vec::new();
    for link in &floor.links {
        let [from, to] = link.ends.map(|end| end.zone);
        if from == zone {
            zones.push(to);
        } else if to == zone && !link.one_way {
            zones.push(from);
        }
    }
    zones
}
