//! Routes. Each step is placed in its room by following the exits before it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::characters::Characters;
use super::commands::list;
use super::context::Context;
use super::cues;
use super::findings::{duplicate_id, suggest};
use super::scenes::is_too_large;
use super::site::{Site, or_empty};
use super::things::side_angle;
use crate::game::{
    At, Command, Cue, Departure, Id, Leg, Motion, Origin, Room, RoomId, Route, SlotKind, Step,
    Symbol, Table, Thing, ZoneCrossing,
};
use crate::geometry::Point;
use crate::load::format::{self, RouteStep, Text, Written};
use crate::load::problem::Problem;

/// The finished rooms and characters, which a route is checked against.
#[derive(Clone, Copy)]
pub struct Stage<'s> {
    pub main: &'s format::Game,
    pub rooms: &'s Table<RoomId, Room>,
    pub characters: &'s Characters,
}

/// What a script does.
#[derive(Default)]
pub struct ScriptBody {
    pub steps: Vec<Step>,
    pub step_ids: Vec<String>,
    pub route: Option<Route>,
}

/// Empty if a mistake has been reported that leaves no way to follow it.
pub fn route<'s>(
    cx: &mut Context,
    script: &'s format::Script,
    written: &Written<format::Route>,
    stage: Stage<'s>,
) -> ScriptBody {
    let mut follower = Follower {
        cx,
        stage,
        script: or_empty(&script.id),
    };

    follower.body(script, written).unwrap_or_default()
}

/// Reports each route that would start by itself while another of its walker's does.
pub fn report_rivals(cx: &mut Context, scripts: &[Written<format::Script>]) {
    let mut first_routes: FxHashMap<&str, &str> = FxHashMap::default();
    for script in scripts.iter().filter(|script| !is_manual(script)) {
        let Some(who) = script.route.as_ref().and_then(|route| route.who.as_ref()) else {
            continue;
        };
        let id = or_empty(&script.id);
        let first = *first_routes.entry(who).or_insert(id);
        if first != id {
            let message = format!("routes `{first}` and `{id}` would both move `{who}`");
            let fix = "make one of them `manual`, and start it with `startScript`";
            cx.findings
                .report(Problem::error("route-conflict", who.origin, message, fix));
        }
    }
}

fn is_manual(script: &format::Script) -> bool {
    script.manual.as_ref().is_some_and(|manual| manual.value)
}

/// Where a route has brought its walker so far.
#[derive(Clone, Copy)]
struct Whereabouts {
    who: Symbol,
    room: RoomId,
    at: Point,
}

/// The compiling of one route.
struct Follower<'c, 'a, 's> {
    cx: &'c mut Context<'a>,
    stage: Stage<'s>,
    script: &'s str,
}

impl<'s> Follower<'_, '_, 's> {
    fn refuse(&mut self, code: &'static str, origin: Origin, message: &str, fix: &str) {
        self.cx
            .findings
            .report(Problem::error(code, origin, message, fix));
    }

    fn body(
        &mut self,
        script: &format::Script,
        written: &Written<format::Route>,
    ) -> Option<ScriptBody> {
        let from = self.cx.ids.rooms.find(&written.from)?;
        let who = self.walker(written.who.as_ref()?)?;
        let actor = self.actor_in(from, who, written.origin)?;
        let placement = actor.placement.as_ref();
        let usual = self.stage.rooms[from].scene.default_entry;
        let mut place = Whereabouts {
            who,
            room: from,
            at: placement.map_or(usual, |placement| placement.anchor),
        };
        let mut legs = Vec::new();
        for step in &written.steps {
            legs.push(self.leg(step, &mut place)?);
        }
        if legs.is_empty() {
            self.refuse(
                "route-shape",
                written.origin,
                "this route has no steps",
                "add one",
            );
        } else if script.loops {
            self.check_loop(&legs, from, written.origin);
            // After the first round, the first step begins where the last one ended.
            if legs[0].crossing.is_none() {
                legs[0].crossing = self.crossing(place, legs[0].goal());
            }
        }
        let mut steps = Vec::new();
        for (leg, step) in legs.into_iter().zip(&written.steps) {
            steps.push(Step {
                command: Command::Leg(Box::new(leg)),
                origin: step.origin,
            });
        }
        Some(ScriptBody {
            steps,
            step_ids: self.step_ids(&written.steps),
            route: Some(Route {
                who,
                from,
                is_manual: is_manual(script),
                phase: self.cx.names.slot(SlotKind::RoutePhase, self.script),
            }),
        })
    }

    fn walker(&mut self, id: &Text) -> Option<Symbol> {
        let who = self.cx.names.symbol(id);
        let Some(character) = self.stage.characters.get(&who) else {
            let known = self.stage.main.characters.iter();
            let fix = suggest(id, known.map(|entry| entry.key.as_str()), "character");
            self.refuse(
                "unknown-character",
                id.origin,
                &format!("unknown character `{id}`"),
                &fix,
            );
            return None;
        };
        if character.whereabouts.is_none() {
            let message = format!("`{id}` has no `room`, so they cannot walk from one to another");
            self.refuse(
                "route-walker",
                id.origin,
                &message,
                "give the character a `room`",
            );
            return None;
        }
        Some(who)
    }

    fn actor_in(&mut self, room: RoomId, who: Symbol, origin: Origin) -> Option<&'s Thing> {
        let actor = self.stage.rooms[room].actor_of(who);
        if actor.is_none() {
            let name = self.cx.names.text(who);
            let message = format!(
                "room `{}` has no actor for `{name}`",
                self.cx.room_name(room)
            );
            let fix = format!("add `\"{name}\": {{\"char\": \"{name}\"}}` to its `actors`");
            self.refuse("route-walker", origin, &message, &fix);
        }
        actor
    }

    fn step_ids(&mut self, steps: &[Written<RouteStep>]) -> Vec<String> {
        let mut taken = FxHashSet::default();
        for id in steps.iter().filter_map(|step| step.id.as_ref()) {
            let is_new = taken.insert(id.as_str());
            if !is_new {
                self.cx.findings.report(duplicate_id("route step", id));
            }
        }
        steps
            .iter()
            .map(|step| or_empty(&step.id).to_owned())
            .collect()
    }

    fn check_loop(&mut self, legs: &[Leg], from: RoomId, origin: Origin) {
        let end = legs.last().map_or(from, Leg::end_room);
        if end != from {
            let message = format!(
                "this loop begins in `{}` and ends in `{}`",
                self.cx.room_name(from),
                self.cx.room_name(end)
            );
            self.refuse(
                "route-loop",
                origin,
                &message,
                "add the exits that lead back",
            );
        }
        let first_goal = legs[0].goal();
        let stays = |leg: &Leg| matches!(leg.motion, Motion::Walk(_)) && leg.goal() == first_goal;
        if legs.iter().all(stays) {
            let message = "this loop only walks to one point";
            self.refuse(
                "route-loop",
                origin,
                message,
                "add a wait, an exit or another point",
            );
        }
    }

    /// Compiles a step, and moves `place` to where it ends.
    fn leg(&mut self, step: &Written<RouteStep>, place: &mut Whereabouts) -> Option<Leg> {
        let start = *place;
        let motion = match (&step.wait, &step.walk, &step.exit) {
            (Some(ms), None, None) => self.wait(ms, step, start.who),
            (None, Some(point), None) => Motion::Walk(self.point(point, start.room)?),
            (None, None, Some(exit)) => Motion::Exit(self.departure(exit, start)?),
            _ => {
                let message = "a step has exactly one of `walk`, `wait` and `exit`";
                self.refuse("route-shape", step.origin, message, "write a step for each");
                return None;
            }
        };
        match &motion {
            Motion::Wait { .. } => {}
            Motion::Walk(point) => place.at = *point,
            Motion::Exit(departure) => {
                place.room = departure.to;
                place.at = departure.arrival;
            }
        }
        let site = self.site_of(step, place.room);
        let mut leg = Leg {
            who: start.who,
            room: start.room,
            motion,
            crossing: None,
            then: step
                .commands
                .as_ref()
                .map(|commands| list(self.cx, commands, &site)),
        };
        leg.crossing = self.crossing(start, leg.goal());
        Some(leg)
    }

    fn site_of(&self, step: &RouteStep, room: RoomId) -> Site {
        let script = self.script;
        let id = or_empty(&step.id);
        Site {
            path: format!("scripts.{script}.route.steps.{id}.do"),
            counter: format!("game:script.{script}.{id}"),
            room: Some(room),
        }
    }

    fn wait(&mut self, ms: &Written<f64>, step: &RouteStep, who: Symbol) -> Motion {
        if ms.value < 0.0 {
            let fix = "write a number of milliseconds, 0 or more";
            self.refuse("route-shape", ms.origin, "this wait is negative", fix);
        }
        Motion::Wait {
            ms: ms.value as u32,
            angle: step.facing.as_ref().and_then(|side| self.angle(side)),
            pose: cues::asset(&step.pose).map(|pose| Cue::Pose { who, pose }),
        }
    }

    fn angle(&mut self, side: &Text) -> Option<u16> {
        let angle = side_angle(side);
        if angle.is_none() {
            let message = format!("a walker cannot face `{side}`");
            let fix = "write `left` or `right`";
            self.cx
                .findings
                .report(Problem::warning("route-shape", side.origin, message, fix));
        }
        angle
    }

    fn written_room(&self, room: RoomId) -> &'s format::Room {
        &self.stage.main.rooms[room.index()]
    }

    fn point(&mut self, id: &Text, room: RoomId) -> Option<Point> {
        let written = self.written_room(room);
        let known: Vec<&format::Entry<Point>> = match &written.layout {
            Some(layout) => layout.points.iter().chain(&layout.entries).collect(),
            None => written.scene.keys.entries.iter().collect(),
        };
        if let Some(found) = known.iter().find(|entry| entry.key == *id) {
            return Some(found.value);
        }
        let message = format!("room `{}` has no point `{id}`", self.cx.room_name(room));
        let fix = suggest(id, known.iter().map(|entry| entry.key.as_str()), "point");
        self.refuse("unknown-point", id.origin, &message, &fix);
        None
    }

    fn departure(&mut self, id: &Text, start: Whereabouts) -> Option<Departure> {
        let room = &self.stage.rooms[start.room];
        let exits = &self.written_room(start.room).exits;
        let Some(written) = exits.get(id) else {
            let message = format!(
                "room `{}` has no exit `{id}`",
                self.cx.room_name(start.room)
            );
            let fix = suggest(id, exits.iter().map(|entry| entry.key.as_str()), "exit");
            self.refuse("unknown-exit", id.origin, &message, &fix);
            return None;
        };
        let symbol = self.cx.names.symbol(id);
        let to = self.cx.ids.rooms.get(written.to.as_ref()?)?;
        self.actor_in(to, start.who, id.origin)?;
        let going_through = room.rules.naming(symbol).find(|rule| rule.from_exit)?;
        let entry = match &written.entry {
            Some(format::At::Point(point)) => At::Point(*point),
            Some(format::At::Named(entry)) => At::Named(self.cx.names.symbol(entry)),
            None => At::Named(room.id),
        };
        Some(Departure {
            door: room.thing(symbol).and_then(doorstep).unwrap_or(start.at),
            is_open: going_through.cond.clone(),
            to,
            arrival: self.stage.rooms[to].scene.point(entry),
        })
    }

    /// Absent where no link could be in the way.
    fn crossing(&self, start: Whereabouts, goal: Option<Point>) -> Option<ZoneCrossing> {
        let scene = &self.stage.rooms[start.room].scene;
        if is_too_large(&scene.floor) {
            return None;
        }
        let from = scene.floor.zone_at(start.at);
        let to = scene.floor.zone_at(goal?);
        if from == to || !scene.floor.connects(from, to, |_| true) {
            return None;
        }
        let links = scene.gates.iter().map(|gate| gate.cond.clone()).collect();
        Some(ZoneCrossing { from, to, links })
    }
}

/// An exit's approach point, or else the middle of its foot.
fn doorstep(exit: &Thing) -> Option<Point> {
    let placement = exit.placement.as_ref()?;
    let bounds = placement.form.bounds();
    let foot = Point::new(bounds.centre().x, bounds.bottom());
    Some(placement.approaches.first().copied().unwrap_or(foot))
}
