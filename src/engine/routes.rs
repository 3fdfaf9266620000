//! Routes: who may move, and each step from its start to its `do`.
//!
//! A step is timed as it begins, and its walker is moved a share of the way as time passes. So a
//! route costs nothing between two moments, and the solver can take a step whole.

use super::frame::Frame;
use super::machine::Machine;
use super::state::{Pose, State};
use super::world::World;
use crate::game::{
    At, Command, CommandRef, Game, Leg, Motion, RoomId, Route, RoutePhase, ScriptId, Symbol, Thing,
};
use crate::geometry::{Ground, Point, heading};

/// Every step takes a whole number of these.
const TICK_MS: u32 = 50;
const UNITS_A_TICK: f32 = 7.5;
/// A walker is there when this near.
const NEAR_ENOUGH: f32 = 0.5;
/// How often a walker who is being watched is moved.
const STRIDE_MS: u32 = 100;

/// The step that a route is at. Absent past its last.
pub(super) fn leg_of<'g>(game: &'g Game, state: &State, id: ScriptId) -> Option<&'g Leg> {
    let script = &game.scripts[id];
    let at = CommandRef {
        list: script.list,
        index: state.slots[script.step],
    };
    match game.command(at)? {
        Command::Leg(leg) => Some(leg),
        _ => None,
    }
}

impl<'a> World<'a> {
    pub(super) fn route_phase(self, route: &Route) -> RoutePhase {
        RoutePhase::from_repr(self.state.slots[route.phase]).unwrap_or(RoutePhase::Ready)
    }

    fn leg(self, id: ScriptId) -> Option<&'a Leg> {
        leg_of(self.game, self.state, id)
    }

    pub(super) fn is_in_room(self, who: Symbol, room: RoomId) -> bool {
        let slot = self.game.whereabouts_slot(who);
        slot.is_some_and(|slot| self.state.slots[slot] == room.as_slot_value())
    }

    /// Whether a route that is running, and has no `do` under way, would do something once its
    /// timer has run out.
    pub(super) fn route_can_step(self, id: ScriptId, route: &Route) -> bool {
        let phase = self.route_phase(route);
        if route.is_manual && phase == RoutePhase::Untouched {
            return false;
        }
        let Some(leg) = self.leg(id) else {
            return self.state.stack.is_empty();
        };
        if phase == RoutePhase::Pending {
            return self.state.stack.is_empty() && self.aimed_at().is_none();
        }
        let script = &self.game.scripts[id];
        let is_at_its_end = phase == RoutePhase::Underway && self.state.slots[script.timer] == 0;
        self.routes_are_running()
            && self.is_in_room(leg.who, leg.room)
            && !self.is_held(leg.who)
            && self.holds_in(&script.only_while, leg.room)
            && self.has_open_links(leg)
            && (!is_at_its_end || self.has_open_door(leg))
    }

    /// Of all that the player may be asked, only a conversation lets them go on.
    fn routes_are_running(self) -> bool {
        matches!(self.state.stack.last(), None | Some(Frame::Talk(..)))
    }

    /// The last term of the action that the player is on the way to.
    fn aimed_at(self) -> Option<Symbol> {
        Some(self.state.walk.as_ref()?.intent?.last_term())
    }

    /// Whether the player is on the way to a character, or talking to them.
    fn is_held(self, who: Symbol) -> bool {
        let addressed = match self.state.stack.last() {
            Some(&Frame::Talk(target, _)) => Some(target),
            _ => self.aimed_at(),
        };
        let thing = addressed.and_then(|id| self.room().thing(id));
        thing
            .and_then(Thing::actor)
            .is_some_and(|actor| actor.character == who)
    }

    fn has_open_links(self, leg: &Leg) -> bool {
        let Some(crossing) = &leg.crossing else {
            return true;
        };
        let floor = &self.game.rooms[leg.room].scene.floor;
        floor.connects(crossing.from, crossing.to, |link| {
            let cond = crossing.links.get(link);
            cond.is_none_or(|cond| self.holds_in(cond, leg.room))
        })
    }

    fn has_open_door(self, leg: &Leg) -> bool {
        match &leg.motion {
            Motion::Exit(departure) => self.holds_in(&departure.is_open, leg.room),
            Motion::Wait { .. } | Motion::Walk(_) => true,
        }
    }

    /// Whether a script is a route whose walker is between two points.
    fn is_walking_route(self, id: ScriptId) -> bool {
        let route = self.game.scripts[id].route.as_ref();
        route.is_some_and(|route| self.route_phase(route) == RoutePhase::Underway)
            && self.leg(id).is_some_and(|leg| leg.goal().is_some())
    }

    /// In how many milliseconds a script's walker is seen to move, if they are walking here.
    pub(super) fn route_stride_ms(self, id: ScriptId) -> Option<u32> {
        let is_seen = self.is_walking_route(id) && self.leg(id)?.room == self.room_id();
        is_seen.then_some(STRIDE_MS)
    }

    fn walker_pose(self, leg: &Leg) -> Option<Pose> {
        let thing = self.game.rooms[leg.room].actor_of(leg.who)?;
        Some(self.pose_in(leg.room, thing.actor()?.body, Some(thing)))
    }

    fn leg_ms(self, leg: &Leg) -> u32 {
        let ticks = match (&leg.motion, leg.goal(), self.walker_pose(leg)) {
            (Motion::Wait { ms, .. }, ..) => ms.div_ceil(TICK_MS),
            (_, Some(goal), Some(pose)) => {
                let ground = Ground::new(&self.game.rooms[leg.room].scene.floor);
                let distance = ground.walking_distance(pose.at, goal);
                ((distance - NEAR_ENOUGH) / UNITS_A_TICK).ceil() as u32
            }
            _ => 0,
        };
        ticks.max(1).saturating_mul(TICK_MS)
    }

    /// The point that is a share of the way to `goal`. Out of sight, the way is a straight line.
    fn part_way(self, room: RoomId, from: Point, goal: Point, share: f32) -> Point {
        let floor = &self.game.rooms[room].scene.floor;
        let mut corners = vec![from];
        if room == self.room_id() {
            let ground = Ground::new(floor);
            let route = ground.route(ground.snap(from), goal, |_| true);
            corners.extend(route.spots.iter().map(|&spot| floor.point(spot)));
        }
        corners.push(goal);
        along(&corners, share).unwrap_or(goal)
    }
}

/// The point that is a share of the way along a line through these corners.
fn along(corners: &[Point], share: f32) -> Option<Point> {
    let lengths = corners.windows(2).map(|ends| ends[0].distance(ends[1]));
    let mut left = share * lengths.sum::<f32>();
    for ends in corners.windows(2) {
        let length = ends[0].distance(ends[1]);
        if left < length {
            return Some(ends[0].toward(ends[1], left / length));
        }
        left -= length;
    }
    None
}

impl Machine<'_> {
    pub(super) fn set_route_phase(&mut self, route: &Route, phase: RoutePhase) {
        self.state.slots[route.phase] = phase as u32;
    }

    fn pose_walker(&mut self, leg: &Leg, pose: Pose) {
        let thing = self.game.rooms[leg.room].actor_of(leg.who);
        if let Some(actor) = thing.and_then(Thing::actor) {
            self.state.poses.insert((leg.room, actor.body), pose);
        }
    }

    fn move_walker(&mut self, leg: &Leg, to: Point) {
        let Some(from) = self.world().walker_pose(leg) else {
            return;
        };
        let pose = Pose {
            at: to,
            zone: self.game.rooms[leg.room].scene.floor.zone_at(to),
            angle: if to == from.at {
                from.angle
            } else {
                heading(from.at, to)
            },
        };
        self.pose_walker(leg, pose);
    }

    /// Moves a route's walker on by `ms`, out of the `left` that their walk still takes.
    pub(super) fn walk_route(&mut self, id: ScriptId, ms: u32, left: u32) {
        let world = self.world();
        if left > 0
            && world.is_walking_route(id)
            && let Some(leg) = leg_of(self.game, self.state, id)
            && let Some(goal) = leg.goal()
            && let Some(pose) = world.walker_pose(leg)
        {
            let reached = world.part_way(leg.room, pose.at, goal, ms as f32 / left as f32);
            self.move_walker(leg, reached);
        }
    }

    /// Sets the walker off, and starts the step's timer.
    pub(super) fn begin_leg(&mut self, id: ScriptId, route: &Route, leg: &Leg) {
        self.set_route_phase(route, RoutePhase::Underway);
        self.state.slots[self.game.scripts[id].timer] = self.world().leg_ms(leg);
        let Motion::Wait { angle, pose, .. } = &leg.motion else {
            return;
        };
        if let Some(angle) = *angle
            && let Some(standing) = self.world().walker_pose(leg)
        {
            self.pose_walker(leg, Pose { angle, ..standing });
        }
        if let Some(pose) = pose
            && leg.room == self.room_id()
        {
            self.cue(pose);
        }
    }

    /// Puts the walker where the step ends.
    pub(super) fn end_leg(&mut self, id: ScriptId, route: &Route, leg: &Leg) {
        match &leg.motion {
            Motion::Wait { .. } => {}
            Motion::Walk(point) => self.move_walker(leg, *point),
            Motion::Exit(departure) => {
                self.move_walker(leg, departure.door);
                self.move_actor(leg.who, departure.to, Some(At::Point(departure.arrival)));
                self.check_objectives();
            }
        }
        if leg.then.is_some() {
            self.set_route_phase(route, RoutePhase::Pending);
        } else {
            self.turn_to_next_leg(id, route);
        }
    }

    /// The route moves on first, so that its `do` can start it over or stop it.
    pub(super) fn push_pending_list(&mut self, id: ScriptId, route: &Route, leg: &Leg) {
        self.turn_to_next_leg(id, route);
        self.state.stack.push(Frame::Script(id));
        self.push_list(leg.then, leg.end_room());
    }

    fn turn_to_next_leg(&mut self, id: ScriptId, route: &Route) {
        let script = &self.game.scripts[id];
        self.set_route_phase(route, RoutePhase::Ready);
        self.state.slots[script.step] += 1;
        if script.loops && self.world().leg(id).is_none() {
            self.state.slots[script.step] = 0;
        }
    }
}
