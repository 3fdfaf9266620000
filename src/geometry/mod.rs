//! Shapes, the walk grid and paths. Knows nothing of a game's rules.

mod floor;
mod grid;
mod route;
mod shape;

pub use floor::{Floor, Link, Spot, Zone};
pub use grid::{CELL_HEIGHT, CELL_WIDTH, Cell, Grid, VIEW_WIDTH};
pub use route::{Ground, Route, heading};
pub use shape::{Point, Rect, Shape};
