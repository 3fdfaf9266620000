//! The floor as it is now: what stands in the way, the route across it, and the pace.

use std::borrow::Cow;

use super::state::Pose;
use super::world::World;
use crate::game::{Actor, SceneStyle, Thing};
use crate::geometry::{Cell, Ground, Point, Route, Spot};

/// The speed of someone whom the author gave none, in units a millisecond.
const USUAL_SPEED: f32 = 0.15;
/// However small someone is drawn, they keep this share of their speed.
const SLOWEST_SHARE: f32 = 0.05;

impl<'a> World<'a> {
    /// The cells that a thing takes from the floor, if it is visible and solid.
    fn cells_taken_by(self, thing: &'a Thing) -> Option<Cow<'a, [Cell]>> {
        let floor = &self.room().scene.floor;
        if let Some(shape) = &thing.obstacle {
            if !self.is_visible(thing) {
                return None;
            }
            let cells = thing.obstacle_cells.get_or_init(|| floor.covered(0, shape));
            return Some(Cow::from(cells));
        }
        let actor = thing.actor()?;
        if actor.footprints.is_empty() || !self.is_visible(thing) || actor.body == self.walker() {
            return None;
        }
        let pose = self.pose_of(actor.body, Some(thing));
        let footprint = actor.facing(&actor.footprints, pose.angle)?;
        Some(Cow::from(floor.covered(0, &footprint.moved(pose.at))))
    }

    fn obstacles(self) -> impl Iterator<Item = Cow<'a, [Cell]>> {
        let things = self.room().solid_things();
        things.filter_map(move |thing| self.cells_taken_by(thing))
    }

    pub(super) fn is_blocked(self, cell: Cell) -> bool {
        self.obstacles().any(|cells| cells.contains(&cell))
    }

    /// A row of text for each of the grid: `.` where one can stand, and else a space.
    pub fn floor_rows(self) -> Vec<String> {
        let mut plan = self.room().scene.floor.plan().clone();
        for cells in self.obstacles() {
            plan.block(&cells);
        }
        plan.rows()
    }

    /// The floor as the player's character finds it now.
    pub fn ground(self) -> Ground<'a> {
        let mut ground = Ground::new(&self.room().scene.floor);
        for cells in self.obstacles() {
            ground.block(&cells);
        }
        if let Some(actor) = self.avatar_actor() {
            ground.widen(|angle| actor.facing(&actor.footprints, angle));
        }
        ground
    }

    /// The way that the player's character would take now.
    pub fn route(self, from: Spot, goal: Point) -> Route {
        let gates = &self.room().scene.gates;
        self.ground().route(from, goal, |link| {
            gates.get(link).is_none_or(|gate| self.holds(&gate.cond))
        })
    }

    /// How long a step between two points takes.
    pub(super) fn stride_ms(self, actor: Option<&Actor>, from: Pose, to: Point) -> f32 {
        let scene = &self.room().scene;
        let mut speed = actor.and_then(|actor| actor.speed).unwrap_or(USUAL_SPEED);
        if scene.style == SceneStyle::Regions {
            speed *= self.scale_at(from).max(SLOWEST_SHARE);
        }
        let length = (to.x - from.at.x).hypot((to.y - from.at.y) / scene.foreshortening);
        length / speed
    }

    /// In how many milliseconds the walk under way would end, if nothing stopped it.
    pub fn walk_ms(self) -> Option<f32> {
        self.walk_ms_until(|_| false)
    }

    /// In how many milliseconds it ends, or comes to a cell that may make something happen.
    pub fn quiet_walk_ms(self) -> Option<f32> {
        self.walk_ms_until(|feet| self.game.tests_positions || self.crosses_a_trigger(feet))
    }

    fn crosses_a_trigger(self, feet: Point) -> bool {
        self.room().triggers().any(|thing| {
            let was_inside = thing
                .trigger
                .is_some_and(|slot| self.state.slots[slot] != 0);
            thing.is_underfoot(feet) != was_inside
        })
    }

    fn walk_ms_until(self, is_a_stop: impl Fn(Point) -> bool) -> Option<f32> {
        let walk = self.state.walk.as_ref()?;
        let actor = self.avatar_actor();
        let mut from = self.pose();
        let mut ms = -walk.waited_ms;
        for &spot in walk.path.iter().rev() {
            let to = self.room().scene.floor.point(spot);
            ms += self.stride_ms(actor, from, to);
            if is_a_stop(to) {
                break;
            }
            from.at = to;
            from.zone = spot.zone;
        }
        Some(ms.max(0.0))
    }

    /// In how many milliseconds the walk under way reaches its next cell.
    pub fn next_stride_ms(self) -> Option<f32> {
        let walk = self.state.walk.as_ref()?;
        let from = self.pose();
        let to = match walk.path.last() {
            Some(&spot) => self.room().scene.floor.point(spot),
            None => from.at,
        };
        Some(self.stride_ms(self.avatar_actor(), from, to) - walk.waited_ms)
    }
}
