//! Rooms and the things in them. A layout file and a list of regions both compile to this one model.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::Rgb;
use super::ids::{ListId, Origin, RoomId, ScriptId, Slot, Symbol, TextId, VerbId};
use super::script::{At, Cond, Hint, Listener, Look, MenuOption, Rules};
use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Cell, Floor, Point, Rect, Shape};

#[derive(Debug)]
pub struct Room {
    pub id: Symbol,
    pub name: TextId,
    pub description: Option<TextId>,
    pub visited: Slot,
    /// Hotspots (exits last), then props, then actors: the order in which targets are offered.
    pub things: Vec<Thing>,
    /// The slot of each prop's state.
    pub props: FxHashMap<Symbol, Slot>,
    /// The slot of each thing's show or hide override.
    pub overrides: FxHashMap<Symbol, Slot>,
    pub looks: FxHashMap<Symbol, Look>,
    pub rules: Rules,
    pub topics: Vec<(Symbol, Vec<MenuOption>)>,
    pub hints: Vec<Hint>,
    pub listeners: Vec<Listener>,
    pub scripts: Vec<ScriptId>,
    pub on_enter: Option<ListId>,
    pub init: Option<ListId>,
    pub exit: Option<ListId>,
    pub scene: Scene,
    /// Opened from the bag or as the menu, and closed again to where the player was.
    pub is_close_up: bool,
    pub origin: Origin,
}

impl Room {
    pub fn topics_of(&self, who: Symbol) -> Option<&[MenuOption]> {
        self.topics
            .iter()
            .find(|(actor, _)| *actor == who)
            .map(|(_, topics)| topics.as_slice())
    }

    pub fn thing(&self, id: Symbol) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == id)
    }

    pub fn actor_of(&self, character: Symbol) -> Option<&Thing> {
        self.things.iter().find(|thing| {
            thing
                .actor()
                .is_some_and(|actor| actor.character == character)
        })
    }
}

#[derive(Debug)]
pub struct Scene {
    pub size: Point,
    pub offset: Point,
    pub background: Option<Rgb>,
    pub image: Option<Art>,
    pub floor: Floor,
    /// The condition and refusal of each of the floor's links.
    pub gates: Vec<(Cond, Option<TextId>)>,
    pub entries: Vec<(Symbol, Point)>,
    pub default_entry: Point,
    pub shows_hero: bool,
    /// The vertical part of a stride, as a share of the horizontal.
    pub foreshortening: f32,
    pub style: SceneStyle,
}

impl Scene {
    pub fn point(&self, at: At) -> Point {
        match at {
            At::Point(point) => point,
            At::Named(name) => self
                .entries
                .iter()
                .find(|entry| entry.0 == name)
                .map_or(self.default_entry, |e| e.1),
        }
    }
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

#[derive(Debug, Default)]
pub struct Thing {
    pub id: Symbol,
    pub role: Role,
    pub name: Option<TextId>,
    pub wording: super::Wording,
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
    /// Where a prop is in some of its states.
    pub state_placements: Vec<(Symbol, Placement)>,
    pub animations: Vec<(Symbol, ListId)>,
    pub image: Option<Art>,
    /// The part of the floor that it takes.
    pub obstacle: Option<Shape>,
    pub obstacle_cells: OnceLock<Vec<Cell>>,
    pub hooks: Hooks,
    /// Present if it has `in` or `out`: remembers whether the walker is inside.
    pub trigger: Option<Slot>,
    pub origin: Origin,
}

impl Thing {
    pub fn actor(&self) -> Option<&Actor> {
        match &self.role {
            Role::Actor(actor) => Some(actor),
            _ => None,
        }
    }
}

#[derive(Debug, Default)]
pub enum Role {
    #[default]
    Hotspot,
    Prop,
    Actor(Box<Actor>),
}

#[derive(Debug)]
pub struct Exit {
    pub to: RoomId,
    pub verbs: Vec<VerbId>,
    pub one_way: bool,
}

#[derive(Clone, Debug)]
pub struct Placement {
    pub form: Shape,
    /// The top left of its image, or the feet of a prop or an actor.
    pub anchor: Point,
    pub depth: Option<f32>,
    /// Points to walk to. The nearest is taken.
    pub approaches: Vec<Point>,
}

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
    pub fn of_cursor(&self) -> impl Iterator<Item = ListId> {
        [self.cursor_in, self.cursor_out, self.press, self.release]
            .into_iter()
            .flatten()
    }

    pub fn of_walking(&self) -> impl Iterator<Item = ListId> {
        [self.feet_in, self.feet_out, self.start, self.stop]
            .into_iter()
            .flatten()
    }
}

#[derive(Debug, Default)]
pub struct Actor {
    pub character: Symbol,
    /// Keeps its position in a state: the character for a player, else the thing's id.
    pub body: Symbol,
    pub height: Option<f32>,
    pub angle: u16,
    /// The angle that the first image, or boundary, is for.
    pub orientation: u16,
    pub standing: Vec<Art>,
    pub walking: Vec<Art>,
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
        let turned = usize::from((angle % 360 + 360 - self.orientation % 360) % 360);
        entries.get(((turned * entries.len() + 180) / 360).checked_rem(entries.len())?)
    }
}

/// Text art: frames of rows, in which a space is transparent.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Art {
    /// One frame for a still picture. A character is 8 by 16 scene units.
    pub frames: Arc<[Vec<String>]>,
    /// How long each frame is shown.
    pub ms: u32,
}

impl Art {
    pub(crate) fn size(&self) -> Point {
        let cols = self
            .frames
            .iter()
            .flatten()
            .map(|row| unicode_width::UnicodeWidthStr::width(row.as_str()))
            .max();
        let rows = self.frames.iter().map(Vec::len).max();
        Point::new(
            cols.unwrap_or(0) as f32 * CELL_WIDTH,
            rows.unwrap_or(0) as f32 * CELL_HEIGHT,
        )
    }

    /// The opaque cells of the first frame.
    pub(crate) fn form(&self) -> Shape {
        let mut runs: Vec<Rect> = Vec::new();
        for (row, text) in self.frames.first().into_iter().flatten().enumerate() {
            let (mut x, y) = (0.0, row as f32 * CELL_HEIGHT);
            for glyph in text.chars() {
                let w =
                    unicode_width::UnicodeWidthChar::width(glyph).unwrap_or(0) as f32 * CELL_WIDTH;
                match runs.last_mut() {
                    _ if glyph == ' ' => {}
                    Some(run) if run.y == y && run.x + run.w == x => run.w += w,
                    _ => runs.push(Rect {
                        x,
                        y,
                        w,
                        h: CELL_HEIGHT,
                    }),
                }
                x += w;
            }
        }
        Shape::Union(runs.into_iter().map(Shape::Rect).collect())
    }
}
