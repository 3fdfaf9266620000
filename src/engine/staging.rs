//! The commands that move and turn characters: `walk`, `place` and `face`.

use super::event::Event;
use super::machine::Machine;
use super::state::Pose;
use super::world::World;
use crate::game::{At, SceneStyle, Symbol, Thing};
use crate::geometry::{Ground, Point, heading};

const LEFT: u16 = 90;
const RIGHT: u16 = 270;
/// Two people no further apart than this, sideways, stand one behind the other.
const IN_LINE: f32 = 8.0;

/// How a command moves a character.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gait {
    OnFoot,
    AtOnce,
}

/// Whom a command's `who` stands for in this room.
#[derive(Clone, Copy)]
struct Performer {
    body: Symbol,
    character: Symbol,
    pose: Pose,
}

impl<'a> World<'a> {
    fn is_played(self, who: Symbol) -> bool {
        self.character(who) == self.active()
    }

    fn performing_thing(self, who: Symbol) -> Option<&'a Thing> {
        if self.is_played(who) {
            return self.avatar();
        }
        self.room().performer(who)
    }

    fn performer(self, who: Symbol) -> Option<Performer> {
        if self.is_played(who) {
            return Some(Performer {
                body: self.walker(),
                character: self.walking_character(),
                pose: self.pose(),
            });
        }
        let thing = self.performing_thing(who)?;
        let actor = thing.actor()?;
        Some(Performer {
            body: actor.body,
            character: actor.character,
            pose: self.pose_of(actor.body, Some(thing)),
        })
    }

    /// A name is a thing to go up to, or else one of the room's entries.
    fn destination(self, to: At) -> Point {
        if let At::Named(id) = to
            && let Some(target) = self.locate(id)
            && let Some(point) = self.approach_point(target, None)
        {
            return point;
        }
        self.room().scene.point(to)
    }

    /// The angle from a point toward a thing, or toward `left` or `right`.
    fn angle_toward(self, from: Point, toward: Symbol) -> Option<u16> {
        if let Some(target) = self.locate(toward)
            && let Some(placed) = self.place_of(target)
        {
            let base = Point::new(placed.form.bounds().centre().x, placed.depth);
            return Some(heading(from, base));
        }
        match self.game.name(toward) {
            "left" => Some(LEFT),
            "right" => Some(RIGHT),
            _ => None,
        }
    }
}

impl Machine<'_> {
    /// Absent too where positions are not simulated.
    fn performer(&self, who: Symbol) -> Option<Performer> {
        if !self.simulates_walks() {
            return None;
        }
        self.world().performer(who)
    }

    fn turn(&mut self, performer: Performer, angle: u16) {
        self.set_pose(
            performer.body,
            Pose {
                angle,
                ..performer.pose
            },
        );
    }

    pub(super) fn face(&mut self, who: Symbol, toward: Symbol) {
        if let Some(performer) = self.performer(who)
            && let Some(angle) = self.world().angle_toward(performer.pose.at, toward)
        {
            self.turn(performer, angle);
        }
    }

    /// In a layout, someone whom the hero has come up to turns to them, unless they stand in line.
    pub(super) fn turn_to_hero(&mut self, who: Symbol) {
        if self.room().scene.style == SceneStyle::Regions {
            return;
        }
        let Some(performer) = self.performer(who) else {
            return;
        };
        let across = self.world().pose().at.x - performer.pose.at.x;
        if across.abs() > IN_LINE {
            self.turn(performer, if across < 0.0 { LEFT } else { RIGHT });
        }
    }

    /// A `walk` or `place` command. It is over at once; the hooks that it crosses run afterwards,
    /// in path order.
    pub(super) fn move_character(&mut self, who: Symbol, to: At, gait: Gait) {
        let Some(performer) = self.performer(who) else {
            return;
        };
        let goal = self.world().destination(to);
        self.burn_for_floor();
        let is_walker = performer.body == self.world().walker();
        match gait {
            Gait::OnFoot if is_walker => self.lead_walker(who, performer.pose, goal),
            Gait::AtOnce if is_walker => self.put_walker(performer.pose, goal),
            Gait::OnFoot => self.lead_other(who, performer, goal),
            Gait::AtOnce => self.put_other(performer, goal),
        }
    }

    fn lead_walker(&mut self, who: Symbol, from: Pose, goal: Point) {
        let thing = self.world().performing_thing(who);
        let start = thing.and_then(|thing| thing.hooks.start);
        let stop = thing.and_then(|thing| thing.hooks.stop);
        let route = self.world().route(from.spot(), goal);
        self.end_walk();
        let mut crossed = Vec::new();
        let mut trail = None;
        for spot in route.spots {
            self.stride(spot, &mut trail);
            crossed.extend(self.cross_triggers());
        }
        // Last to first.
        self.push_here(stop);
        self.push_hooks(&crossed);
        self.push_here(start);
    }

    fn put_walker(&mut self, from: Pose, goal: Point) {
        let spot = self.world().ground().snap(goal);
        self.end_walk();
        self.stand(spot, from.angle);
        self.fire_triggers();
    }

    /// Someone whom the player does not move walks through obstacles and closed links.
    fn lead_other(&mut self, who: Symbol, performer: Performer, goal: Point) {
        let from = performer.pose;
        let actor = self.world().performing_thing(who).and_then(Thing::actor);
        let ms = self.world().stride_ms(actor, from, goal);
        let floor = &self.room().scene.floor;
        // Only the event needs the route.
        self.emit(|localizer| {
            let ground = Ground::new(floor);
            let route = ground.route(ground.snap(from.at), goal, |_| true);
            let mut path = vec![from.at];
            path.extend(route.spots.iter().map(|&spot| floor.point(spot)));
            Event::Walk {
                who: localizer.id(performer.character),
                path,
            }
        });
        self.put_other(performer, goal);
        self.linger(ms as u32);
    }

    fn put_other(&mut self, performer: Performer, goal: Point) {
        let pose = Pose {
            at: goal,
            zone: self.room().scene.floor.zone_at(goal),
            angle: heading(performer.pose.at, goal),
        };
        self.set_pose(performer.body, pose);
    }
}
