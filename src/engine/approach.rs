//! Where the player goes to act on something.

use super::space::aside;
use super::targets::{Target, TargetKind};
use super::world::World;
use crate::game::{Role, SceneStyle, Thing};
use crate::geometry::{CELL_WIDTH, Point, Rect};

/// How far from someone's feet the player stands to talk to them.
const ACTOR_GAP: f32 = 44.0;
/// The least room between the player's feet and the edge of someone's picture.
const PICTURE_GAP: f32 = 3.0 * CELL_WIDTH;
/// How far below a box of a layout the player stands.
const BELOW_BOX: f32 = 12.0;
/// A prop or an actor that has moved further than this from its written approach point gets a
/// computed one.
const APPROACH_REACH: f32 = 150.0;

impl<'a> World<'a> {
    /// Where the player goes to act on something. Absent when they act from where they stand.
    pub fn approach_point(self, target: Target<'a>, clicked: Option<Point>) -> Option<Point> {
        let placed = self.place_of(target)?;
        if let Some(thing) = target.thing() {
            if self.is_avatar(thing) {
                return None;
            }
            if let Some(written) = self.written_approach(thing, placed.anchor) {
                return Some(written);
            }
        }
        let bounds = placed.form.bounds();
        Some(match target.kind() {
            TargetKind::Item => placed.anchor,
            TargetKind::Person => self.beside_person(placed.anchor, self.gap_beside(bounds)),
            TargetKind::Thing | TargetKind::Exit => self.thing_approach(target, bounds, clicked),
        })
    }

    /// The nearest of the author's points that still suit a thing that is now at `anchor`.
    fn written_approach(self, thing: &'a Thing, anchor: Point) -> Option<Point> {
        let stays_put =
            self.room().scene.style == SceneStyle::Regions || matches!(thing.role, Role::Hotspot);
        let points = self.placement(thing)?.approaches.iter().copied();
        let feet = self.pose().at;
        points
            .filter(|point| stays_put || point.distance(anchor) <= APPROACH_REACH)
            .min_by(|a, b| a.distance(feet).total_cmp(&b.distance(feet)))
    }

    /// Among regions, the player's own side of someone, unless the floor is worse there. A layout
    /// keeps to web-scumm's rule.
    fn beside_person(self, feet: Point, gap: f32) -> Point {
        let usual = aside(feet, gap);
        if self.room().scene.style != SceneStyle::Regions {
            return usual;
        }
        let other = Point::new(2.0 * feet.x - usual.x, usual.y);
        let own = self.pose().at;
        if own.distance(usual) <= own.distance(other) {
            return usual;
        }
        let floor = &self.room().scene.floor;
        let ground = self.ground();
        let shortfall = |point: Point| floor.point(ground.snap(point)).distance(point);
        if shortfall(other) < shortfall(usual) + CELL_WIDTH {
            other
        } else {
            usual
        }
    }

    /// How far the player stands from the feet of someone of this size.
    fn gap_beside(self, person: Rect) -> f32 {
        match self.room().scene.style {
            SceneStyle::Layout {
                actor_gap: Some(share),
                ..
            } => {
                let own_height = self.height(self.active(), None) * self.scale_at(self.pose());
                (share * (person.h + own_height) / 2.0).round()
            }
            SceneStyle::Layout { .. } => ACTOR_GAP,
            SceneStyle::Regions => ACTOR_GAP.max(person.w / 2.0 + PICTURE_GAP),
        }
    }

    fn thing_approach(self, target: Target, bounds: Rect, clicked: Option<Point>) -> Point {
        if let SceneStyle::Layout {
            lowest_approach, ..
        } = self.room().scene.style
        {
            let below = bounds.bottom() + BELOW_BOX;
            return Point::new(bounds.centre().x, lowest_approach.min(below));
        }
        match target.thing().and_then(|thing| thing.obstacle.as_ref()) {
            Some(boundary) => {
                let middle = boundary.bounds().centre();
                self.ground().near_side(self.pose().spot(), middle)
            }
            None => clicked.unwrap_or(bounds.centre()),
        }
    }
}
