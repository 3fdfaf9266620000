//! Turns shapes into cells, and finds where in each cell the feet go.
//!
//! A cell belongs to an area if any part of it does, so a floor thinner than a cell stays
//! connected. The feet then stand on the part that is floor, so they are never outside the
//! author's shape.

use super::grid::{CELL_HEIGHT, CELL_WIDTH, Cell, Grid};
use super::point::Point;
use super::shape::{Shape, sides};

/// A footing counts in these parts of a unit.
const PARTS: f32 = 16.0;
/// How far apart the samples along an outline are.
const SAMPLE_GAP: f32 = 2.0;
/// How far to either side of an outline a sample lies.
const SAMPLE_ASIDE: f32 = 0.4;
/// Bounds the work that one outline can ask for.
const MOST_SAMPLES: usize = 2_000_000;
/// The way between two footings is searched for a wall in this many parts.
const WALL_PROBES: u8 = 16;

/// Where the feet stand in a cell, in sixteenths of a unit from its corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Footing {
    x: u8,
    y: u8,
}

impl Footing {
    /// The cell is not floor. No real footing is this far to the right.
    pub const NONE: Footing = Footing { x: u8::MAX, y: 0 };
    pub const CENTRE: Footing = Footing {
        x: (CELL_WIDTH / 2.0 * PARTS) as u8,
        y: (CELL_HEIGHT / 2.0 * PARTS) as u8,
    };

    fn of(p: Point) -> Footing {
        Footing {
            x: (p.x.rem_euclid(CELL_WIDTH) * PARTS) as u8,
            y: (p.y.rem_euclid(CELL_HEIGHT) * PARTS) as u8,
        }
    }

    /// Where the feet are in the scene. Absent if the cell is not floor.
    pub fn feet(self, cell: Cell) -> Option<Point> {
        (self != Footing::NONE).then(|| self.point(cell))
    }

    fn point(self, cell: Cell) -> Point {
        let corner = Point::new(cell.col as f32 * CELL_WIDTH, cell.row as f32 * CELL_HEIGHT);
        corner.plus(Point::new(
            f32::from(self.x) / PARTS,
            f32::from(self.y) / PARTS,
        ))
    }

    fn off_centre(self, cell: Cell) -> f32 {
        self.point(cell).distance(cell.centre())
    }

    fn is_better_than(self, other: Footing, cell: Cell) -> bool {
        match other {
            Footing::NONE => true,
            Footing::CENTRE => false,
            _ => self.off_centre(cell) < other.off_centre(cell),
        }
    }
}

/// The footing of each cell of the grid, in row order.
pub(super) fn rasterise(grid: Grid, area: &Shape, holes: &[Shape]) -> Vec<Footing> {
    let mut footings = vec![Footing::NONE; grid.cell_count()];
    for cell in grid.cells_near(area.bounds()) {
        if area.contains(cell.centre())
            && let Some(index) = grid.index(cell)
        {
            footings[index] = Footing::CENTRE;
        }
    }
    for p in just_beside_edges(grid, area) {
        let cell = Cell::at(p);
        let footing = Footing::of(p);
        if let Some(index) = grid.index(cell)
            && footing.is_better_than(footings[index], cell)
            && area.contains(footing.point(cell))
        {
            footings[index] = footing;
        }
    }
    for hole in holes {
        for cell in covered(grid, hole, |cell| footings[grid.index(cell)?].feet(cell)) {
            if let Some(index) = grid.index(cell) {
                footings[index] = Footing::NONE;
            }
        }
    }
    footings
}

/// Points along a shape's outline, a little to either side of it.
fn just_beside_edges(grid: Grid, shape: &Shape) -> Vec<Point> {
    let longest = (grid.cols as f32 * CELL_WIDTH + grid.rows as f32 * CELL_HEIGHT) * 2.0;
    let mut samples = Vec::new();
    for outline in shape.outlines() {
        for side in sides(&outline).filter(|side| side.from != side.to) {
            let length = side.from.distance(side.to);
            let steps = (length.min(longest) / SAMPLE_GAP).ceil() as u32;
            let aside = Point::new(
                (side.from.y - side.to.y) / length * SAMPLE_ASIDE,
                (side.to.x - side.from.x) / length * SAMPLE_ASIDE,
            );
            for step in 0..steps {
                if samples.len() >= MOST_SAMPLES {
                    return samples;
                }
                let on_edge = side
                    .from
                    .toward(side.to, (step as f32 + 0.5) / steps as f32);
                samples.push(on_edge.plus(aside));
                samples.push(on_edge.plus(Point::new(-aside.x, -aside.y)));
            }
        }
    }
    samples
}

/// The cells whose footing is in the obstacle, and those where a wall too thin for that lies
/// between two footings.
pub(super) fn covered(
    grid: Grid,
    obstacle: &Shape,
    feet: impl Fn(Cell) -> Option<Point>,
) -> Vec<Cell> {
    let mut cells = Vec::new();
    for cell in grid.cells_near(obstacle.bounds()) {
        let Some(here) = feet(cell) else { continue };
        if obstacle.contains(here) {
            cells.push(cell);
            continue;
        }
        for next in [cell.beside(1, 0), cell.beside(0, 1)] {
            if let Some(there) = feet(next)
                && !obstacle.contains(there)
                && let Some(wall) = wall_between(obstacle, here, there)
            {
                cells.push(if Cell::at(wall) == next { next } else { cell });
            }
        }
    }
    cells
}

fn wall_between(obstacle: &Shape, here: Point, there: Point) -> Option<Point> {
    (1..WALL_PROBES)
        .map(|probe| here.toward(there, f32::from(probe) / f32::from(WALL_PROBES)))
        .find(|&p| obstacle.contains(p))
}
