//! The space of a room: its backdrop, its floor and the ways in.

use super::art::Art;
use super::bitmap::Bitmap;
use super::color::Rgb;
use super::condition::Cond;
use super::ids::{Origin, Symbol, TextId};
use crate::geometry::{Floor, Point};

/// A room's space and backdrop.
#[derive(Debug)]
pub struct Scene {
    pub size: Point,
    pub offset: Point,
    pub background: Option<Rgb>,
    pub image: Option<Art>,
    /// The picture file that its `image` names.
    pub bitmap: Option<Bitmap>,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
    /// The author's name for its music.
    pub music: Option<Box<str>>,
    pub floor: Floor,
    /// One for each of the floor's links.
    pub gates: Vec<Gate>,
    pub entries: Vec<Entry>,
    pub default_entry: Point,
    pub shows_hero: bool,
    /// The vertical part of a stride, as a share of the horizontal.
    pub foreshortening: f32,
    pub style: SceneStyle,
}

impl Scene {
    /// Where one arrives. An unknown entry is the default one.
    pub fn point(&self, at: At) -> Point {
        match at {
            At::Point(point) => point,
            At::Named(name) => {
                let entry = self.entries.iter().find(|entry| entry.id == name);
                entry.map_or(self.default_entry, |entry| entry.point)
            }
        }
    }
}

/// When a link between two zones of the floor is open, and what is said while it is not.
#[derive(Debug, Default)]
pub struct Gate {
    pub cond: Cond,
    pub refusal: Option<TextId>,
}

/// A named point at which to arrive.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub id: Symbol,
    pub point: Point,
    pub origin: Origin,
}

/// A named entry of a room, a thing, or a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum At {
    Named(Symbol),
    Point(Point),
}

/// The two ways of writing a scene differ in who takes a click, and in where one stands to act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneStyle {
    Layout {
        lowest_approach: f32,
        actor_gap: Option<f32>,
    },
    Regions,
}
