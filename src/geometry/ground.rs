//! A floor with today's obstacles on it: where a walker can stand, and which steps they can take.

use super::floor::{Floor, Spot};
use super::footing::Footing;
use super::grid::{Cell, Grid};
use super::point::{Point, Rect};
use super::shape::Shape;

// The lengths of steps, in hundredths of a unit.
pub(super) const SIDEWAYS: u32 = 800;
pub(super) const UPRIGHT: u32 = 1600;
pub(super) const DIAGONAL: u32 = 1789;

/// A body is cut off this many cells from the feet.
const BODY_REACH: i32 = 24;
/// Most points are a few cells off the floor, so these many units round them are searched first.
const NEARBY: [f32; 3] = [16.0, 48.0, 112.0];
/// The columns that a push up or down may slide. Cells are twice as tall as wide, so the same
/// slope takes more columns than rows.
const SLIDE_COLS: usize = 8;
/// The rows that a sideways push may slide.
const SLIDE_ROWS: usize = 1;
/// The steps that one push may take.
const STEPS_A_PUSH: usize = 2;

#[derive(Clone, Copy)]
struct Direction {
    cols: i32,
    rows: i32,
    length: u32,
}

impl Direction {
    const fn new(cols: i32, rows: i32, length: u32) -> Direction {
        Direction { cols, rows, length }
    }
}

const DIRECTIONS: [Direction; 8] = [
    Direction::new(1, 0, SIDEWAYS),
    Direction::new(-1, 0, SIDEWAYS),
    Direction::new(0, 1, UPRIGHT),
    Direction::new(0, -1, UPRIGHT),
    Direction::new(1, 1, DIAGONAL),
    Direction::new(-1, 1, DIAGONAL),
    Direction::new(1, -1, DIAGONAL),
    Direction::new(-1, -1, DIAGONAL),
];

/// A move to a neighbouring cell.
pub(super) struct Step {
    pub to: Spot,
    pub length: u32,
}

/// The angle of a move: 0 toward the player, 90 left, 180 away, 270 right.
pub fn heading(from: Point, to: Point) -> u16 {
    let degrees = (from.x - to.x).atan2(to.y - from.y).to_degrees();
    (degrees.round() as i32).rem_euclid(360) as u16
}

/// A floor, what stands on it now, and the room that the walker takes.
pub struct Ground<'a> {
    pub(super) floor: &'a Floor,
    /// The floor's own, at hand for a search that asks about thousands of cells.
    footings: &'a [Vec<Footing>],
    /// Per cell; empty when nothing is in the way.
    blocked: Vec<bool>,
    /// For each of `DIRECTIONS`, the cells that the walker covers when facing that way, relative
    /// to the feet.
    footprints: [Vec<Cell>; DIRECTIONS.len()],
}

impl<'a> Ground<'a> {
    /// The bare floor, for a walker who takes no room.
    pub fn new(floor: &'a Floor) -> Self {
        Ground {
            floor,
            footings: floor.footings(),
            blocked: Vec::new(),
            footprints: Default::default(),
        }
    }

    /// Takes cells away from every zone.
    pub fn block(&mut self, cells: &[Cell]) {
        let grid = self.floor.grid;
        self.blocked.resize(grid.cell_count(), false);
        for index in cells.iter().filter_map(|&cell| grid.index(cell)) {
            self.blocked[index] = true;
        }
    }

    /// Gives the walker a body. `shape_facing` answers with its shape round the feet, for an angle.
    pub fn widen<'s>(&mut self, shape_facing: impl Fn(u16) -> Option<&'s Shape>) {
        let feet = Cell {
            col: BODY_REACH,
            row: BODY_REACH,
        };
        let around = Grid {
            cols: 2 * BODY_REACH + 1,
            rows: 2 * BODY_REACH + 1,
        };
        for (footprint, direction) in self.footprints.iter_mut().zip(DIRECTIONS) {
            let ahead = feet.beside(direction.cols, direction.rows);
            let Some(shape) = shape_facing(heading(feet.centre(), ahead.centre())) else {
                continue;
            };
            let shape = shape.moved(feet.centre());
            *footprint = around
                .cells_near(shape.bounds())
                .filter(|cell| shape.contains(cell.centre()))
                .map(|cell| cell.beside(-BODY_REACH, -BODY_REACH))
                .collect();
        }
    }

    /// Whether this spot is floor, with nothing on it.
    pub fn is_open(&self, spot: Spot) -> bool {
        let Some(index) = self.floor.grid.index(spot.cell) else {
            return false;
        };
        let zone = self.footings.get(usize::from(spot.zone));
        zone.is_some_and(|footings| footings[index] != Footing::NONE)
            && self.blocked.get(index) != Some(&true)
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        let index = self.floor.grid.index(cell);
        index.is_some_and(|index| self.blocked.get(index) == Some(&true))
    }

    fn fits(&self, spot: Spot, footprint: &[Cell]) -> bool {
        footprint
            .iter()
            .all(|part| self.is_open(spot.beside(part.col, part.row)))
    }

    fn fits_somehow(&self, spot: Spot) -> bool {
        self.footprints
            .iter()
            .any(|footprint| self.fits(spot, footprint))
    }

    fn has_room(&self, spot: Spot) -> bool {
        self.is_open(spot) && self.fits_somehow(spot)
    }

    /// The open spot of a zone nearest to `p`, with room for the walker's body if any has.
    pub fn snap_in(&self, zone: u16, p: Point) -> Option<Spot> {
        let own = Spot {
            zone,
            cell: Cell::at(p),
        };
        if self.has_room(own) {
            return Some(own);
        }
        for reach in NEARBY {
            if let Some(spot) = self.snap_within(reach, zone, p) {
                return Some(spot);
            }
        }
        let roomy = self.floor.spots(zone).filter(|&spot| self.has_room(spot));
        if let Some(spot) = self.nearest(roomy, p) {
            return Some(spot);
        }
        let open = self.floor.spots(zone).filter(|&spot| self.is_open(spot));
        self.nearest(open, p)
    }

    fn snap_within(&self, reach: f32, zone: u16, p: Point) -> Option<Spot> {
        let around = Rect {
            x: p.x - reach,
            y: p.y - reach,
            w: 2.0 * reach,
            h: 2.0 * reach,
        };
        let cells = self.floor.grid.cells_near(around);
        let roomy = cells
            .map(|cell| Spot { zone, cell })
            .filter(|&spot| self.has_room(spot));
        self.nearest(roomy, p)
            .filter(|&spot| self.floor.point(spot).distance(p) <= reach)
    }

    /// The first spot with room to the right of `p`, to its left, below it and above it. Empty
    /// unless an obstacle stands on `p`.
    pub(super) fn sides_of_obstacle(&self, zone: u16, p: Point) -> Vec<Spot> {
        let cell = Cell::at(p);
        let mut sides = Vec::new();
        if !self.is_blocked(cell) {
            return sides;
        }
        for direction in DIRECTIONS.iter().filter(|way| way.length != DIAGONAL) {
            let mut spot = Spot { zone, cell };
            while self.floor.grid.index(spot.cell).is_some() {
                if self.has_room(spot) {
                    sides.push(spot);
                    break;
                }
                spot = spot.beside(direction.cols, direction.rows);
            }
        }
        sides
    }

    /// Where someone put down at `p` stands.
    pub fn snap(&self, p: Point) -> Spot {
        let zone = self.floor.zone_at(p);
        self.snap_in(zone, p).unwrap_or(Spot {
            zone,
            cell: Cell::at(p),
        })
    }

    pub(super) fn nearest(&self, spots: impl Iterator<Item = Spot>, p: Point) -> Option<Spot> {
        spots
            .map(|spot| (spot, self.floor.point(spot).distance(p)))
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
            .map(|(spot, _)| spot)
    }

    /// The steps that the walker can take from a spot.
    pub(super) fn steps(&self, from: Spot) -> impl Iterator<Item = Step> + '_ {
        // Someone put down where their body cannot fit must be able to get out.
        let is_wedged = !self.fits_somehow(from);
        let ways = DIRECTIONS.iter().zip(&self.footprints);
        ways.filter_map(move |(&direction, footprint)| {
            let to = from.beside(direction.cols, direction.rows);
            let can_step = self.is_open(to)
                && !self.cuts_corner(from, direction)
                && (is_wedged || self.fits(to, footprint));
            can_step.then_some(Step {
                to,
                length: direction.length,
            })
        })
    }

    /// The spots that are one step from this one.
    pub fn neighbours(&self, from: Spot) -> impl Iterator<Item = Spot> + '_ {
        self.steps(from).map(|step| step.to)
    }

    fn cuts_corner(&self, from: Spot, direction: Direction) -> bool {
        let Direction { cols, rows, .. } = direction;
        if cols == 0 || rows == 0 {
            return false;
        }
        let corners = [from.beside(cols, 0), from.beside(0, rows)];
        if corners.iter().all(|&corner| self.is_open(corner)) {
            return false;
        }
        // A floor thinner than a cell may run diagonally, with no floor at either corner.
        let is_thin = self.floor.is_fringe(from) || self.floor.is_fringe(from.beside(cols, rows));
        !is_thin || corners.iter().any(|&corner| self.floor.holds(corner))
    }

    fn try_step(&self, from: Spot, cols: i32, rows: i32) -> Option<Spot> {
        let to = from.beside(cols, rows);
        self.steps(from).any(|step| step.to == to).then_some(to)
    }

    /// One step pushed in a direction. Against a slanted edge it slides along; against a square
    /// one it is empty.
    pub fn slide(&self, from: Spot, cols: i32, rows: i32) -> Vec<Spot> {
        if let Some(ahead) = self.try_step(from, cols, rows) {
            return vec![ahead];
        }
        let mut shortest = [-1, 1]
            .into_iter()
            .filter_map(|side| self.way_round(from, cols, rows, side))
            .min_by_key(Vec::len)
            .unwrap_or_default();
        shortest.truncate(STEPS_A_PUSH);
        shortest
    }

    /// Steps to one side until the push can go ahead.
    fn way_round(&self, from: Spot, cols: i32, rows: i32, side: i32) -> Option<Vec<Spot>> {
        let reach = if rows == 0 { SLIDE_ROWS } else { SLIDE_COLS };
        let mut spots = Vec::new();
        let mut at = from;
        for _ in 0..reach {
            at = self.try_step(at, side * rows.abs(), side * cols.abs())?;
            spots.push(at);
            if let Some(ahead) = self.try_step(at, cols, rows) {
                spots.push(ahead);
                return Some(spots);
            }
        }
        None
    }
}
