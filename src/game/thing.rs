//! The things in a room.

use std::sync::OnceLock;

use super::art::Art;
use super::bitmap::Bitmap;
use super::color::Rgb;
use super::condition::Cond;
use super::ids::{ListId, Origin, RoomId, Slot, Symbol, TextId, VerbId};
use super::text::Wording;
use crate::geometry::{Cell, Point, Rect, Shape};

/// Degrees in a full turn.
pub const TURN: u16 = 360;

/// A hotspot, an exit, a prop, an actor or a region.
#[derive(Debug, Default)]
pub struct Thing {
    pub id: Symbol,
    pub role: Role,
    pub name: Option<TextId>,
    pub wording: Wording,
    pub description: Option<TextId>,
    pub kinds: Vec<Symbol>,
    pub is_target: bool,
    /// What a player types or presses for it. Stable for the whole game.
    pub number: u16,
    pub visible: Cond,
    pub shown: Slot,
    pub default_verb: Option<VerbId>,
    pub acts_on_tap: Option<bool>,
    pub exit: Option<Exit>,
    pub color: Option<Rgb>,
    pub placement: Option<Placement>,
    /// The author drew the room but not this, so its placement is made up.
    pub was_left_out: bool,
    /// Where a prop is in some of its states.
    pub state_placements: Vec<StatePlacement>,
    pub animations: Vec<Animation>,
    pub image: Option<Art>,
    /// The picture file that its `image` names.
    pub bitmap: Option<Bitmap>,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
    /// The pictures of a prop in those of its states that name one.
    pub state_pictures: Vec<StatePicture>,
    /// The part of the floor that it takes.
    pub obstacle: Option<Shape>,
    /// The author gave it no `boundary`, so its form is its obstacle.
    pub blocks_by_default: bool,
    pub obstacle_cells: OnceLock<Vec<Cell>>,
    pub hooks: Hooks,
    /// Present if it has `in` or `out`: remembers whether the walker is inside.
    pub trigger: Option<Slot>,
    /// A condition asks who stands in it.
    pub is_stood_in: bool,
    pub origin: Origin,
}

impl Thing {
    /// Its placement, unless the author drew the room and left it out.
    pub fn written_placement(&self) -> Option<&Placement> {
        if self.was_left_out {
            return None;
        }
        self.placement.as_ref()
    }

    /// Whether feet at this point stand in it, as it was first placed.
    pub fn is_underfoot(&self, feet: Point) -> bool {
        let placement = self.placement.as_ref();
        placement.is_some_and(|placement| placement.form.is_underfoot(feet))
    }

    /// Present if it is someone.
    pub fn actor(&self) -> Option<&Actor> {
        match &self.role {
            Role::Actor(actor) => Some(actor),
            Role::Hotspot | Role::Prop => None,
        }
    }
}

/// What sort of thing it is.
#[derive(Debug, Default)]
pub enum Role {
    #[default]
    Hotspot,
    Prop,
    Actor(Box<Actor>),
}

/// Where a thing leads, and by which verbs.
#[derive(Debug)]
pub struct Exit {
    pub to: RoomId,
    pub verbs: Vec<VerbId>,
    pub one_way: bool,
}

/// Where a thing is, and its outline.
#[derive(Clone, Debug)]
pub struct Placement {
    pub form: Shape,
    /// A region's `position`, the centre of a layout's hotspot, the point that a layout gives a prop
    /// or an actor, or else the middle of its base.
    pub anchor: Point,
    pub depth: Option<f32>,
    /// Points to walk to. The nearest is taken.
    pub approaches: Vec<Point>,
}

impl Placement {
    /// Someone standing at a point, whose size is that of their figure.
    pub fn at_feet(feet: Point) -> Placement {
        Placement {
            form: Shape::Rect(Rect::standing(feet, 0.0, 0.0)),
            anchor: feet,
            depth: None,
            approaches: Vec::new(),
        }
    }
}

/// Where a prop is in one of its states.
#[derive(Debug)]
pub struct StatePlacement {
    pub state: Symbol,
    pub placement: Placement,
}

/// The author's name for the picture of a prop in one of its states.
#[derive(Debug)]
pub struct StatePicture {
    pub state: Symbol,
    pub picture: Box<str>,
}

/// An animation of a prop, reduced to the commands on its frames.
#[derive(Debug)]
pub struct Animation {
    pub id: Symbol,
    pub list: ListId,
}

/// The lists that a region runs when the pointer or a walker meets it.
#[derive(Debug, Default)]
pub struct Hooks {
    pub cursor_in: Option<ListId>,
    pub cursor_out: Option<ListId>,
    pub press: Option<ListId>,
    pub release: Option<ListId>,
    pub feet_in: Option<ListId>,
    pub feet_out: Option<ListId>,
    pub start: Option<ListId>,
    pub stop: Option<ListId>,
}

impl Hooks {
    /// Whether anything runs when the walker's feet enter or leave.
    pub fn has_trigger(&self) -> bool {
        self.feet_in.is_some() || self.feet_out.is_some()
    }

    /// Those that the pointer runs.
    pub fn of_cursor(&self) -> impl Iterator<Item = ListId> {
        [self.cursor_in, self.cursor_out, self.press, self.release]
            .into_iter()
            .flatten()
    }

    /// Those that walking runs.
    pub fn of_walking(&self) -> impl Iterator<Item = ListId> {
        [self.feet_in, self.feet_out, self.start, self.stop]
            .into_iter()
            .flatten()
    }
}

/// A character as it stands in one room.
#[derive(Debug, Default)]
pub struct Actor {
    pub character: Symbol,
    /// Keeps its position in a state: the character for a player, else the thing's id.
    pub body: Symbol,
    pub height: Option<f32>,
    pub angle: u16,
    /// The angle that the first image, or boundary, is for.
    pub orientation: u16,
    /// The author's name for the pose that it starts in.
    pub pose: Option<Box<str>>,
    pub standing: Vec<Art>,
    pub walking: Vec<Art>,
    /// The same two, where they are picture files.
    pub standing_bitmaps: Vec<Bitmap>,
    pub walking_bitmaps: Vec<Bitmap>,
    pub footprints: Vec<Shape>,
    /// Units a millisecond at full scale.
    pub speed: Option<f32>,
    pub controllable: bool,
    /// Stays a target while the player controls it, because it has actions or hooks of its own.
    pub targets_itself: bool,
}

impl Actor {
    /// Of entries spread evenly round the compass, the one whose sector holds `angle`.
    pub fn facing<'a, T>(&self, entries: &'a [T], angle: u16) -> Option<&'a T> {
        let turned = usize::from((angle % TURN + TURN - self.orientation % TURN) % TURN);
        let turn = usize::from(TURN);
        let nearest = (turned * entries.len() + turn / 2) / turn;
        entries.get(nearest.checked_rem(entries.len())?)
    }
}
