//! Geometry made up for a room that has none: things along the back wall in one row or two, exits
//! as doors, and people on the floor.
//!
//! Heights are shares of the scene's height, from its top.

use super::shapes::open_zone;
use crate::game::{Placement, Thing};
use crate::geometry::{Floor, Grid, Point, Rect, ScaleStop, Shape, Zone};

/// The width that each thing is given before a crowded room gets wider.
const COLUMN: f32 = 128.0;
const WIDEST_ROOM: f32 = 64_000.0;
const GAP: f32 = 16.0;
const NARROWEST_THING: f32 = 8.0;
const MOST_IN_ONE_ROW: usize = 5;

const FLOOR_TOP: f32 = 0.6;
const LOWER_ROW: f32 = 0.58;
const UPPER_ROW: f32 = 0.28;
const PEOPLE_ROW: f32 = 0.88;
const DOOR_HEIGHT: f32 = 0.42;
const THING_HEIGHT: f32 = 0.22;
const SCALE_AT_WALL: f32 = 0.8;
/// People stand this far into their column, off its middle.
const PERSON_INSET: f32 = 0.25;

/// The things to place, sorted by where they go.
#[derive(Default)]
pub struct Arrangement<'a> {
    on_wall: Vec<&'a mut Thing>,
    doors: Vec<&'a mut Thing>,
    people: Vec<&'a mut Thing>,
}

impl<'a> Arrangement<'a> {
    /// Scenery gets no place, unless it is a person.
    pub fn of(things: &'a mut [Thing]) -> Self {
        let mut arrangement = Arrangement::default();
        for thing in things {
            if thing.actor().is_some() {
                arrangement.people.push(thing);
            } else if thing.is_target && thing.exit.is_some() {
                arrangement.doors.push(thing);
            } else if thing.is_target {
                arrangement.on_wall.push(thing);
            }
        }
        arrangement
    }

    fn wall_columns(&self) -> usize {
        if self.on_wall.len() + self.doors.len() <= MOST_IN_ONE_ROW {
            self.on_wall.len()
        } else {
            self.on_wall.len().div_ceil(2)
        }
    }

    fn columns(&self) -> usize {
        (self.wall_columns() + self.doors.len()).max(1)
    }

    /// A width of `least` or more in which everything has room.
    pub fn width(&self, least: f32) -> f32 {
        let columns = self.columns().max(self.people.len());
        least.max(columns as f32 * COLUMN).min(WIDEST_ROOM)
    }

    /// Places everything in a scene of this size.
    pub fn place(self, size: Point) {
        let wall_columns = self.wall_columns();
        let columns = self.columns() as f32;
        let against_wall = |column: usize, bottom: f32, height: f32| {
            let feet = Point::new((column as f32 + 0.5) * size.x / columns, size.y * bottom);
            let width = (size.x / columns - GAP).clamp(NARROWEST_THING, COLUMN + GAP);
            Placement {
                form: Shape::Rect(Rect::standing(feet, width, size.y * height)),
                ..Placement::at_feet(feet)
            }
        };
        for (index, thing) in self.on_wall.into_iter().enumerate() {
            let row = if index < wall_columns {
                LOWER_ROW
            } else {
                UPPER_ROW
            };
            thing.placement = Some(against_wall(index % wall_columns, row, THING_HEIGHT));
        }
        for (index, door) in self.doors.into_iter().enumerate() {
            door.placement = Some(against_wall(wall_columns + index, FLOOR_TOP, DOOR_HEIGHT));
        }
        let crowd = self.people.len() as f32;
        for (index, person) in self.people.into_iter().enumerate() {
            let x = (index as f32 + PERSON_INSET) * size.x / crowd;
            person.placement = Some(Placement::at_feet(Point::new(x, size.y * PEOPLE_ROW)));
        }
    }
}

/// The floor in front of the back wall.
pub fn floor(size: Point) -> Floor {
    let top = size.y * FLOOR_TOP;
    let scale = [
        ScaleStop {
            y: top,
            factor: SCALE_AT_WALL,
        },
        ScaleStop {
            y: size.y,
            factor: 1.0,
        },
    ];
    let zone = Zone {
        area: Shape::Rect(Rect {
            x: 0.0,
            y: top,
            w: size.x,
            h: size.y - top,
        }),
        ..open_zone(size, Some(scale))
    };
    Floor::new(Grid::covering(size), vec![zone], Vec::new())
}
