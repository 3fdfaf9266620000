//! Layout files: what they leave out, what they place wrongly, and their walk zones.

use pathfinding::prelude::bfs_reach;

use crate::check::checker::Checker;
use crate::game::{Id, Origin, Room};
use crate::geometry::{Floor, VIEW_WIDTH};
use crate::load::Problem;
use crate::load::format::{self, Entry, Layout, Written};

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    for (room, written) in game.rooms.values().zip(&checker.notes.game.rooms) {
        if let Some(layout) = &written.layout {
            things(checker, room);
            undeclared(checker, room, &layout.hotspots);
            undeclared(checker, room, &layout.props);
            undeclared(checker, room, &layout.actors);
            links(checker, written, layout);
            settings(checker, room, layout);
            zones(checker, room, layout);
        } else if written.decor.is_some() && written.scene.keys.regions.is_none() {
            let message = format!("room `{}` has a picture but no layout", game.name(room.id));
            let fix = "add one under layout/";
            checker.report(Problem::warning("no-layout", room.origin, message, fix));
        }
    }
    cameras(checker);
}

fn report_on_room(checker: &mut Checker, problem: Problem, room: &Room) {
    checker.report(problem.about(checker.game.name(room.id)));
}

fn things(checker: &mut Checker, room: &Room) {
    for thing in &room.things {
        let id = checker.game.name(thing.id);
        let Some(placement) = thing.written_placement() else {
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

fn undeclared<T>(checker: &mut Checker, room: &Room, placed: &[Entry<T>]) {
    for Entry { key: id, .. } in placed {
        let symbol = checker.game.names.get(id);
        if symbol.and_then(|symbol| room.thing(symbol)).is_none() {
            let message = format!("`{id}` is placed, but the room does not declare it");
            let fix = "declare it, or remove it";
            let problem = Problem::warning("placed-undeclared", id.origin, message, fix);
            report_on_room(checker, problem, room);
        }
    }
}

fn links(checker: &mut Checker, room: &format::Room, layout: &Layout) {
    for link in &room.stage.links {
        if layout.links.get(&link.key).is_none() {
            let message = format!("the layout has no link `{}`", link.key);
            let fix = "add it to `walkLinks`";
            checker.report(Problem::error("not-placed", link.key.origin, message, fix));
        }
    }
}

fn cameras(checker: &mut Checker) {
    let Checker { game, notes, .. } = *checker;
    for camera in &notes.cameras {
        let room = &game.rooms[camera.room];
        let has_layout = notes.game.rooms[camera.room.index()].layout.is_some();
        if has_layout && room.scene.size.x <= VIEW_WIDTH {
            let message = "the camera cannot move in a room this narrow";
            let fix = "raise `width`, or remove it";
            let problem = Problem::warning("camera-unneeded", camera.origin, message, fix);
            report_on_room(checker, problem, room);
        }
    }
}

fn settings(checker: &mut Checker, room: &Room, layout: &Written<Layout>) {
    if let Some(width) = &layout.width
        && width.value < VIEW_WIDTH
    {
        let message = format!("a layout is at least {VIEW_WIDTH} wide");
        let fix = format!("write {VIEW_WIDTH} or more");
        checker.report(Problem::error("layout-width", width.origin, message, fix));
    }
    if layout.entries.get("default").is_none() {
        let message = "this layout has no `default` entry";
        let fix = "add one to `entries`";
        let problem = Problem::warning("no-default-entry", layout.origin, message, fix);
        report_on_room(checker, problem, room);
    }
    if let Some(walk) = &layout.walk
        && layout.zones.is_some()
    {
        let message = "`walkZones` replaces `walk`";
        let fix = "remove `walk`";
        let problem = Problem::warning("walk-and-zones", walk.origin, message, fix);
        report_on_room(checker, problem, room);
    }
}

fn zones(checker: &mut Checker, room: &Room, layout: &Written<Layout>) {
    let floor = &room.scene.floor;
    let written = layout.named_zones();
    let mut origins: Vec<Origin> = written.iter().map(|zone| zone.key.origin).collect();
    if let Some(walk) = &layout.walk {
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
