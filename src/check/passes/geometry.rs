//! Layouts and scenes: what is not placed, and where the hero cannot get to.

use rustc_hash::FxHashSet;

use crate::check::Checker;
use crate::check::usage::implies;
use crate::engine::{State, Target, World};
use crate::game::{Command, Cond, Game, Origin, Room, Rule, Symbol, Thing};
use crate::geometry::{Ground, Point, Spot, VIEW_WIDTH};
use crate::load::{Json, Problem};

/// An approach point this far from where the hero can get to is a mistake, not a rounding.
const NEAR_ENOUGH: f32 = 40.0;

pub fn check(checker: &Checker) {
    let game = checker.game;
    let mut state = State::new(game, 0);
    for ((id, room), (json, layout)) in game.rooms.iter().zip(&checker.notes.rooms) {
        state.player_mut().room = id;
        if layout.present().is_some() {
            placing(checker, room, json, layout);
            zones(checker, room, layout);
        } else if json.has("decor") && !json.has("regions") {
            checker.report(Problem::warning(
                "no-layout",
                room.origin,
                format!("room `{}` has a picture but no layout", game.name(room.id)),
                "add one under layout/",
            ));
        }
        if room.scene.shows_hero {
            reach(
                checker,
                World {
                    game,
                    state: &state,
                },
            );
        }
    }
}

/// Where a room has `camera` commands, which compile to nothing.
fn cameras(json: &Json) -> Vec<Origin> {
    let own = json
        .list()
        .iter()
        .filter(|command| command.has("camera"))
        .map(|command| command.origin);
    let inner = json
        .list()
        .iter()
        .chain(json.members().iter().map(|member| &member.value));
    own.chain(inner.flat_map(cameras)).collect()
}

fn placing(checker: &Checker, room: &Room, json: &Json, layout: &Json) {
    let (game, width) = (checker.game, room.scene.size.x);
    let warn = |code, origin, message: String, fix: &str| {
        checker.report(Problem::warning(code, origin, message, fix).about(game.name(room.id)))
    };
    for thing in &room.things {
        let id = game.name(thing.id);
        match thing
            .placement
            .iter()
            .chain(
                thing
                    .state_placements
                    .iter()
                    .map(|placed| &placed.placement),
            )
            .next()
        {
            None => checker.report(
                Problem::error(
                    "not-placed",
                    thing.origin,
                    format!("the layout does not place `{id}`"),
                    "add it to the layout",
                )
                .about(id),
            ),
            Some(placement) if placement.anchor.x > width => warn(
                "past-width",
                thing.origin,
                format!("`{id}` is placed past the room's width"),
                "move it, or raise `width`",
            ),
            Some(_) => {}
        }
    }
    for camera in cameras(json).into_iter().filter(|_| width <= VIEW_WIDTH) {
        warn(
            "camera-unneeded",
            camera,
            "the camera cannot move in a room this narrow".into(),
            "raise `width`, or remove it",
        );
    }
    for link in json["stage"]["links"]
        .members()
        .iter()
        .filter(|link| !layout["walkLinks"].has(&link.key))
    {
        checker.report(Problem::error(
            "not-placed",
            link.origin,
            format!("the layout has no link `{}`", link.key),
            "add it to `walkLinks`",
        ));
    }
    let placed = ["hotspots", "props", "actors"]
        .into_iter()
        .flat_map(|section| layout[section].members());
    for member in placed.filter(|member| {
        game.names
            .get(&member.key)
            .and_then(|id| room.thing(id))
            .is_none()
    }) {
        warn(
            "placed-undeclared",
            member.origin,
            format!(
                "`{}` is placed, but the room does not declare it",
                member.key
            ),
            "declare it, or remove it",
        );
    }
    if layout["width"]
        .number()
        .is_some_and(|width| width < VIEW_WIDTH.into())
    {
        checker.report(Problem::error(
            "layout-width",
            layout["width"].origin,
            "a layout is at least 640 wide",
            "write 640 or more",
        ));
    }
    if !layout["entries"].has("default") {
        warn(
            "no-default-entry",
            layout.origin,
            "this layout has no `default` entry".into(),
            "add one to `entries`",
        );
    }
    if layout.has("walk") && layout.has("walkZones") {
        warn(
            "walk-and-zones",
            layout["walk"].origin,
            "`walkZones` replaces `walk`".into(),
            "remove `walk`",
        );
    }
}

fn zones(checker: &Checker, room: &Room, layout: &Json) {
    let floor = &room.scene.floor;
    let origins = layout["walkZones"]
        .members()
        .iter()
        .map(|zone| zone.origin)
        .chain(layout["walk"].present().map(|walk| walk.origin));
    let onward = |&zone: &u16| {
        floor.links.iter().flat_map(move |link| {
            [(0, 1), (1, 0)]
                .into_iter()
                .take(if link.one_way { 1 } else { 2 })
                .filter(move |ends| link.ends[ends.0].zone == zone)
                .map(|ends| link.ends[ends.1].zone)
        })
    };
    let reached: Vec<u16> =
        pathfinding::prelude::bfs_reach(floor.zone_at(room.scene.default_entry), onward).collect();
    for ((number, zone), origin) in (0..).zip(&floor.zones).zip(origins) {
        let fault = match () {
            () if floor.spots(number).next().is_none() => {
                Some(("zone-flat", "this zone has no area"))
            }
            () if zone.area.crosses_itself() => {
                Some(("zone-crossing", "this zone's outline crosses itself"))
            }
            () => (!reached.contains(&number)).then_some((
                "zone-unreachable",
                "no link leads to this zone from the default entry",
            )),
        };
        fault.into_iter().for_each(|(code, message)| {
            checker.report(Problem::error(
                code,
                origin,
                message,
                "correct its `area`, or its `walkLinks`",
            ))
        });
    }
}

fn reach(checker: &Checker, world: World) {
    let (game, room) = (world.game, world.room());
    let (scene, floor) = (&room.scene, &room.scene.floor);
    // Only what is always there counts as being in the way.
    let mut ground = Ground::new(floor);
    let always = room
        .things
        .iter()
        .filter(|thing| thing.visible == Cond::Always && !is_ever_hidden(game, thing.id));
    always
        .filter_map(|thing| thing.obstacle.as_ref())
        .for_each(|shape| ground.block(&floor.covered(0, shape)));
    if floor.spots(0).all(|spot| !ground.is_open(spot)) {
        return checker.report(Problem::error(
            "no-floor",
            room.origin,
            format!("room `{}` has no floor to stand on", game.name(room.id)),
            "correct its `boundary`",
        ));
    }
    let starts: Vec<Spot> = scene
        .entries
        .iter()
        .map(|entry| entry.point)
        .chain([world.pose().at])
        .map(|point| ground.snap(point))
        .collect();
    let end_of = |from: Spot, goal: Point| {
        ground
            .route(from, goal, |_| true)
            .spots
            .last()
            .copied()
            .unwrap_or(from)
    };
    let mut stops = starts.clone();
    for thing in room.things.iter().filter(|thing| thing.is_target) {
        let Some(goal) = world.approach_point(Target::Thing(thing), None) else {
            continue;
        };
        let ends: Vec<Spot> = starts.iter().map(|&start| end_of(start, goal)).collect();
        let is_written = thing
            .placement
            .as_ref()
            .is_some_and(|placement| placement.approaches.contains(&goal));
        if is_written
            && ends
                .iter()
                .all(|&end| floor.point(end).distance(goal) > NEAR_ENOUGH)
        {
            let id = game.name(thing.id);
            checker.report(
                Problem::warning(
                    "approach-unreachable",
                    thing.origin,
                    format!("the hero cannot get to the approach point of `{id}`"),
                    "move it onto the floor",
                )
                .about(id),
            );
        }
        gates(checker, room, thing, |link| {
            ground
                .route(starts[starts.len() - 1], goal, |other| other != link)
                .closed_link
                .is_some()
        });
        stops.extend(ends);
    }
    if room.things.iter().any(|thing| thing.trigger.is_some()) {
        triggers(checker, room, &ground, stops.into_iter().collect());
    }
}

fn is_ever_hidden(game: &Game, id: Symbol) -> bool {
    game.steps()
        .any(|(_, step)| matches!(step.command, Command::Show(hidden, false) if hidden == id))
}

/// A closed link does not stop an action, so a rule that relies on one must test the same condition.
fn gates(checker: &Checker, room: &Room, thing: &Thing, is_behind: impl Fn(usize) -> bool) {
    let game = checker.game;
    let Some((_, crate::game::Gate { cond: gate, .. })) = room
        .scene
        .gates
        .iter()
        .enumerate()
        .find(|(link, gate)| gate.cond != Cond::Always && is_behind(*link))
    else {
        return;
    };
    let changes = |rule: &&Rule| {
        game.commands_in(rule.list).any(|command| {
            matches!(
                command,
                Command::Gain(_) | Command::Set(..) | Command::Goto(..)
            )
        })
    };
    for rule in room
        .rules
        .naming(thing.id)
        .filter(changes)
        .filter(|rule| !implies(&rule.cond, gate) && !implies(&thing.visible, gate))
    {
        let message = format!(
            "`{}` lies behind a link that can be closed, but this rule runs even then",
            game.name(thing.id)
        );
        checker.report(game.about_list(
            Problem::warning(
                "walk-link-gate",
                rule.origin,
                message,
                "add the link's condition to `if`",
            ),
            rule.list,
        ));
    }
}

fn triggers(checker: &Checker, room: &Room, ground: &Ground, stops: FxHashSet<Spot>) {
    let floor = &room.scene.floor;
    let routes = stops.iter().flat_map(|&from| {
        stops
            .iter()
            .map(move |&to| ground.route(from, floor.point(to), |_| true))
    });
    let crossed: FxHashSet<Spot> = routes.flat_map(|route| route.spots).collect();
    for (thing, form) in room
        .things
        .iter()
        .filter(|thing| thing.trigger.is_some())
        .filter_map(|thing| Some((thing, &thing.placement.as_ref()?.form)))
    {
        if !crossed.iter().any(|&spot| form.contains(floor.point(spot))) {
            let id = checker.game.name(thing.id);
            let message = format!("no walk between the room's targets crosses the trigger `{id}`");
            checker.report(
                Problem::warning(
                    "trigger-uncrossed",
                    thing.origin,
                    message,
                    "name it, or move it onto a path",
                )
                .about(id),
            );
        }
    }
}
