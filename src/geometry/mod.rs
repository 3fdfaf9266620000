//! Shapes, the walk grid and paths. Knows nothing of a game's rules.

mod floor;
mod floor_plan;
mod footing;
mod grid;
mod ground;
mod point;
mod route;
mod shape;
mod stencil;
mod underfoot;

pub use floor::{Floor, Link, LinkEnd, ScaleStop, Spot, Zone};
pub use grid::{CELL_HEIGHT, CELL_WIDTH, Cell, Grid, VIEW_WIDTH};
pub use ground::{Ground, heading};
pub use point::{Point, Rect};
pub use route::Route;
pub use shape::Shape;
pub use stencil::{Stencil, add_to_runs};
