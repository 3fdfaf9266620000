//! Where everything is: who walks, and what room each thing takes.

use std::borrow::Cow;

use super::state::Pose;
use super::targets::Target;
use super::world::World;
use crate::game::{Actor, Placement, RoomId, Symbol, Thing};
use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Point, Rect, Shape, VIEW_WIDTH};

/// The height of someone who is not one of the game's characters.
const USUAL_HEIGHT: f32 = 84.0;
/// A character's width, as a share of their height.
const WIDTH_SHARE: f32 = 0.5;
/// Another player who stands closer than this is shown `GUEST_ASIDE` away.
const CROWDED: f32 = 12.0;
const GUEST_ASIDE: f32 = 60.0;

/// Where something is now.
#[derive(Clone, Debug)]
pub struct Placed<'a> {
    pub form: Cow<'a, Shape>,
    /// The top left of a region's image, or the feet of anything else.
    pub anchor: Point,
    /// What is deeper is drawn in front.
    pub depth: f32,
}

/// The point `gap` to one side of `p`: the side that is toward the middle of the view.
pub(super) fn aside(p: Point, gap: f32) -> Point {
    let shift = if p.x > VIEW_WIDTH / 2.0 { -gap } else { gap };
    Point::new(p.x + shift, p.y)
}

impl<'a> World<'a> {
    /// The thing in this room that the player moves, if the room declares one.
    pub fn avatar(self) -> Option<&'a Thing> {
        let room = self.room();
        let mut controllable = room
            .controllable_things()
            .filter(move |thing| self.is_visible(thing));
        if let Some(&front) = self.state.fronts.get(&self.room_id())
            && let Some(thing) = controllable.clone().find(|thing| thing.id == front)
        {
            return Some(thing);
        }
        controllable
            .find(|thing| !self.is_another_player(thing))
            .or_else(|| room.actor_of(self.active()))
    }

    /// The game's hero may be walked as anyone; any other player only as themselves.
    fn is_another_player(self, thing: &Thing) -> bool {
        let active = self.active();
        thing.actor().is_some_and(|actor| {
            active != self.game.hero
                && actor.character != active
                && self.game.player_index(actor.character).is_some()
        })
    }

    pub(super) fn avatar_actor(self) -> Option<&'a Actor> {
        self.avatar()?.actor()
    }

    /// The body that the player moves.
    pub fn walker(self) -> Symbol {
        self.avatar_actor()
            .map_or(self.active(), |actor| actor.body)
    }

    /// The character whom the player moves.
    pub fn walking_character(self) -> Symbol {
        self.avatar_actor()
            .map_or(self.active(), |actor| actor.character)
    }

    /// How a body stands in this room. Until it moves, that is as its thing was written.
    pub fn pose_of(self, body: Symbol, thing: Option<&Thing>) -> Pose {
        self.pose_in(self.room_id(), body, thing)
    }

    /// The same in any room.
    pub(super) fn pose_in(self, room: RoomId, body: Symbol, thing: Option<&Thing>) -> Pose {
        if let Some(&pose) = self.state.poses.get(&(room, body)) {
            return pose;
        }
        let scene = &self.game.rooms[room].scene;
        let placement = thing.and_then(|thing| thing.placement.as_ref());
        let at = placement.map_or(scene.default_entry, |placement| placement.anchor);
        Pose {
            at,
            zone: scene.floor.zone_at(at),
            angle: thing.and_then(Thing::actor).map_or(0, |actor| actor.angle),
        }
    }

    /// How the character whom the player moves stands.
    pub fn pose(self) -> Pose {
        let avatar = self.avatar();
        let actor = avatar.and_then(Thing::actor);
        self.pose_of(actor.map_or(self.active(), |actor| actor.body), avatar)
    }

    /// How large someone who stands there is drawn.
    pub fn scale_at(self, pose: Pose) -> f32 {
        self.room().scene.floor.scale(pose.zone, pose.at.y)
    }

    pub(super) fn height(self, character: Symbol, actor: Option<&Actor>) -> f32 {
        if let Some(height) = actor.and_then(|actor| actor.height) {
            return height;
        }
        let character = self.game.characters.get(&character);
        character.map_or(USUAL_HEIGHT, |character| character.height)
    }

    /// The box of a character who stands like this.
    pub fn figure(self, character: Symbol, actor: Option<&Actor>, pose: Pose) -> Placed<'a> {
        let size = match actor.and_then(|actor| actor.facing(&actor.standing, pose.angle)) {
            Some(art) => art.size(),
            None => self.size_without_art(character, actor, pose),
        };
        Placed {
            form: Cow::Owned(Shape::Rect(Rect::standing(pose.at, size.x, size.y))),
            anchor: pose.at,
            depth: pose.at.y,
        }
    }

    /// A picture gives the proportions, and the height unless that is written.
    fn size_without_art(self, character: Symbol, actor: Option<&Actor>, pose: Pose) -> Point {
        let mut height = self.height(character, actor);
        let mut ratio = WIDTH_SHARE;
        if let Some(actor) = actor
            && let Some(bitmap) = actor.facing(&actor.standing_bitmaps, pose.angle)
            && let Some(size) = bitmap.size()
        {
            height = actor.height.unwrap_or(size.y);
            ratio = size.x / size.y;
        }
        height *= self.scale_at(pose);
        Point::new(height * ratio, height)
    }

    /// Where a thing was written to be, in the state that it is in.
    pub(super) fn placement(self, thing: &'a Thing) -> Option<&'a Placement> {
        if let Some(&slot) = self.room().props.get(&thing.id) {
            for placed in &thing.state_placements {
                if placed.state.as_slot_value() == self.state.slots[slot] {
                    return Some(&placed.placement);
                }
            }
        }
        thing.placement.as_ref()
    }

    /// Where a thing of this room is, if it has a place.
    pub fn place_of_thing(self, thing: &'a Thing) -> Option<Placed<'a>> {
        let placement = self.placement(thing);
        if let Some(actor) = thing.actor() {
            let pose = self.pose_of(actor.body, Some(thing));
            let mut figure = self.figure(actor.character, Some(actor), pose);
            if let Some(depth) = placement.and_then(|placement| placement.depth) {
                figure.depth = depth;
            }
            return Some(figure);
        }
        let Placement {
            form,
            anchor,
            depth,
            ..
        } = placement?;
        Some(Placed {
            form: Cow::Borrowed(form),
            anchor: *anchor,
            depth: depth.unwrap_or_else(|| form.bounds().bottom()),
        })
    }

    /// Where a target is, if it has a place.
    pub fn place_of(self, target: Target<'a>) -> Option<Placed<'a>> {
        match target {
            Target::Thing(thing) => self.place_of_thing(thing),
            Target::Guest(player) => {
                let who = self.game.players[player].id;
                let mut pose = self.pose_of(who, None);
                if pose.at.distance(self.pose().at) < CROWDED {
                    pose.at = aside(pose.at, GUEST_ASIDE);
                }
                Some(self.figure(who, None, pose))
            }
            Target::Dropped(dropped) => {
                let form = Shape::Rect(Rect::standing(dropped.at, 2.0 * CELL_WIDTH, CELL_HEIGHT));
                Some(Placed {
                    form: Cow::Owned(form),
                    anchor: dropped.at,
                    // Just behind whoever dropped it.
                    depth: dropped.at.y - 1.0,
                })
            }
        }
    }

    pub(super) fn is_avatar(self, thing: &Thing) -> bool {
        self.avatar().is_some_and(|own| own.id == thing.id)
    }
}
