//! The conditions that ask where someone stands, and where they could walk.

use super::targets::Target;
use super::world::World;
use crate::game::{RoomId, Symbol};
use crate::geometry::{CELL_HEIGHT, Point, Rect};

/// How far from their feet someone can touch a thing.
const ARMS_LENGTH: f32 = 64.0;

impl<'a> World<'a> {
    /// Whether a character's feet are in a thing of a room, visible or not.
    pub(super) fn stands_in(self, who: Symbol, room: RoomId, region: Symbol) -> bool {
        let thing = self.game.rooms[room].thing(region);
        let feet = self.feet_in(room, self.character(who));
        thing
            .zip(feet)
            .is_some_and(|(thing, feet)| thing.is_underfoot(feet))
    }

    /// Absent if the character is not in that room.
    fn feet_in(self, id: RoomId, who: Symbol) -> Option<Point> {
        let thing = self.game.rooms[id].performer(who);
        let actor = thing.and_then(|thing| thing.actor());
        let is_there = if let Some(player) = self.game.player_index(who) {
            self.state.players[player].room == id
        } else if self.game.whereabouts_slot(who).is_some() {
            self.is_in_room(who, id)
        } else {
            actor.is_some()
        };
        let body = actor.map_or(who, |actor| actor.body);
        is_there.then(|| self.pose_in(id, body, thing).at)
    }

    /// Whether the player can walk to within an arm's length of a thing here, and as near to it as
    /// anyone could stand.
    pub(super) fn can_reach(self, id: Symbol) -> bool {
        let Some(target) = self.locate(id) else {
            return false;
        };
        let Some(goal) = self.approach_point(target, None) else {
            return true;
        };
        let floor = &self.room().scene.floor;
        let start = self.pose().spot();
        let route = self.route(start, goal);
        let stop = floor.point(route.spots.last().copied().unwrap_or(start));
        let nearest = floor.point(self.ground().snap(goal));
        route.closed_link.is_none()
            && stop.distance(goal) <= nearest.distance(goal) + CELL_HEIGHT
            && stop.distance(goal).min(self.gap_to(target, stop)) <= ARMS_LENGTH
    }

    fn gap_to(self, target: Target<'a>, from: Point) -> f32 {
        let placed = self.place_of(target);
        placed.map_or(0.0, |placed| gap(placed.form.bounds(), from))
    }
}

fn gap(bounds: Rect, from: Point) -> f32 {
    let across = (bounds.x - from.x).max(from.x - bounds.x - bounds.w);
    let down = (bounds.y - from.y).max(from.y - bounds.bottom());
    across.max(0.0).hypot(down.max(0.0))
}
