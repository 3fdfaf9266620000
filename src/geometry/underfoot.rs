//! Whether someone stands in a shape. Feet go from cell to cell, and must not step over a shape
//! that is thinner than one.

use super::grid::{CELL_HEIGHT, CELL_WIDTH};
use super::point::Point;
use super::shape::Shape;

/// Half a step is searched in this many parts.
const PROBES: u8 = 16;
const SIGNS: [f32; 3] = [-1.0, 0.0, 1.0];
/// A shape is thick where it holds a box of this share of a cell.
const NEARLY_ALL: f32 = 0.9;

impl Shape {
    /// Whether the feet are in it, or are the nearer end of a step that would pass over it.
    pub fn is_underfoot(&self, feet: Point) -> bool {
        if self.contains(feet) {
            return true;
        }
        let bounds = self.bounds();
        let middle = bounds.centre();
        let is_near = (feet.x - middle.x).abs() <= (bounds.w + CELL_WIDTH) / 2.0
            && (feet.y - middle.y).abs() <= (bounds.h + CELL_HEIGHT) / 2.0;
        is_near && steps().any(|step| self.is_stepped_over(feet, feet.plus(step)))
    }

    fn is_stepped_over(&self, from: Point, to: Point) -> bool {
        let shares = (1..=PROBES).map(|probe| f32::from(probe) / f32::from(2 * PROBES));
        let mut probes = shares.map(|share| from.toward(to, share));
        !self.contains(to) && probes.any(|probe| self.contains(probe) && !self.is_thick_at(probe))
    }

    /// A step that only clips the corner of a thick shape does not enter it.
    fn is_thick_at(&self, corner: Point) -> bool {
        let mut diagonals = steps().filter(|step| step.x != 0.0 && step.y != 0.0);
        diagonals.any(|step| {
            let far = corner.toward(corner.plus(step), NEARLY_ALL);
            let others = [
                far,
                Point::new(far.x, corner.y),
                Point::new(corner.x, far.y),
            ];
            others.into_iter().all(|other| self.contains(other))
        })
    }
}

/// From a cell to each of its neighbours.
fn steps() -> impl Iterator<Item = Point> {
    let in_row = |y: f32| SIGNS.map(|x| Point::new(x * CELL_WIDTH, y * CELL_HEIGHT));
    let all = SIGNS.into_iter().flat_map(in_row);
    all.filter(|&step| step != Point::default())
}
