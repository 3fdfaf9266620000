//! Floors: which cells can be stood on, and where in each the feet go.
//!
//! A cell belongs to a zone if any part of it does, so a floor thinner than a cell stays connected.
//! The feet then stand on the part that is floor, so they are never outside the author's shape.

use std::sync::OnceLock;

use super::shape::sides;
use super::{CELL_HEIGHT, CELL_WIDTH, Cell, Grid, Point, Shape};

/// A cell of one zone. Zones may overlap, so the cell alone does not say where one stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub zone: u16,
    pub cell: Cell,
}

#[derive(Debug)]
pub struct Zone {
    pub area: Shape,
    pub holes: Vec<Shape>,
    pub elevation: f32,
    /// Two `(y, factor)` pairs, back then front.
    pub scale: Option<[Point; 2]>,
}

#[derive(Debug)]
pub struct Link {
    /// Zone and place of each end.
    pub ends: [(u16, Point); 2],
    pub one_way: bool,
}

#[derive(Debug)]
pub struct Floor {
    pub grid: Grid,
    pub zones: Vec<Zone>,
    pub links: Vec<Link>,
    /// Per zone and cell. Built on first use, so that a room costs nothing until it is entered.
    footing: OnceLock<Vec<Vec<Footing>>>,
}

/// Where the feet stand in a cell, in sixteenths of a unit from its corner.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Footing(u8, u8);

impl Footing {
    const NONE: Footing = Footing(u8::MAX, 0);
    const CENTRE: Footing = Footing(64, 128);

    fn of(p: Point) -> Footing {
        Footing(
            (p.x.rem_euclid(CELL_WIDTH) * 16.0) as u8,
            (p.y.rem_euclid(CELL_HEIGHT) * 16.0) as u8,
        )
    }

    fn point(self, cell: Cell) -> Point {
        let corner = Point::new(cell.col as f32 * CELL_WIDTH, cell.row as f32 * CELL_HEIGHT);
        corner.plus(Point::new(
            f32::from(self.0) / 16.0,
            f32::from(self.1) / 16.0,
        ))
    }
}

impl Floor {
    pub fn new(grid: Grid, zones: Vec<Zone>, links: Vec<Link>) -> Floor {
        Floor {
            grid,
            zones,
            links,
            footing: OnceLock::new(),
        }
    }

    fn footing(&self, spot: Spot) -> Footing {
        let zones = self.footing.get_or_init(|| {
            self.zones
                .iter()
                .map(|zone| rasterise(self.grid, zone))
                .collect()
        });
        let found = self
            .grid
            .index(spot.cell)
            .and_then(|index| zones.get(usize::from(spot.zone))?.get(index));
        found.copied().unwrap_or(Footing::NONE)
    }

    pub fn holds(&self, spot: Spot) -> bool {
        self.footing(spot) != Footing::NONE
    }

    /// Whether the floor only clips this cell, missing its centre.
    pub fn is_fringe(&self, spot: Spot) -> bool {
        !matches!(self.footing(spot), Footing::NONE | Footing::CENTRE)
    }

    pub fn point(&self, spot: Spot) -> Point {
        match self.footing(spot) {
            Footing::NONE => spot.cell.centre(),
            footing => footing.point(spot.cell),
        }
    }

    pub fn spots(&self, zone: u16) -> impl Iterator<Item = Spot> + '_ {
        self.grid
            .cells()
            .map(move |cell| Spot { zone, cell })
            .filter(|&spot| self.holds(spot))
    }

    /// The highest zone that contains `p`, else the nearest.
    pub fn zone_at(&self, p: Point) -> u16 {
        let numbered = || (0u16..).zip(&self.zones);
        if self.zones.len() < 2 {
            return 0;
        }
        let gap = |zone: u16| {
            self.spots(zone)
                .map(|spot| self.point(spot).distance(p))
                .fold(f32::MAX, f32::min)
        };
        numbered()
            .filter(|(_, zone)| zone.area.contains(p))
            .min_by(|a, b| b.1.elevation.total_cmp(&a.1.elevation))
            .map(|(number, _)| number)
            .or_else(|| {
                numbered()
                    .map(|(n, _)| (n, gap(n)))
                    .min_by(|a, b| a.1.total_cmp(&b.1))
                    .map(|(n, _)| n)
            })
            .unwrap_or(0)
    }

    /// The cells of a zone that an obstacle takes.
    pub fn covered(&self, zone: u16, obstacle: &Shape) -> Vec<Cell> {
        covered(self.grid, obstacle, |cell| {
            Some(Spot { zone, cell })
                .filter(|&s| self.holds(s))
                .map(|s| self.point(s))
        })
    }

    /// How large a character is drawn with their feet at `y`.
    pub fn scale(&self, zone: u16, y: f32) -> f32 {
        match self
            .zones
            .get(usize::from(zone))
            .and_then(|zone| zone.scale)
        {
            Some([back, front]) if front.x != back.x => {
                back.y + (front.y - back.y) * ((y - back.x) / (front.x - back.x)).clamp(0.0, 1.0)
            }
            Some([_, front]) => front.y,
            None => 1.0,
        }
    }
}

fn rasterise(grid: Grid, zone: &Zone) -> Vec<Footing> {
    let mut cells = vec![Footing::NONE; grid.cell_count()];
    for cell in grid
        .cells_near(zone.area.bounds())
        .filter(|cell| zone.area.contains(cell.centre()))
    {
        if let Some(index) = grid.index(cell) {
            cells[index] = Footing::CENTRE;
        }
    }
    for p in just_beside_edges(grid, &zone.area) {
        let (cell, footing) = (Cell::at(p), Footing::of(p));
        let Some(slot) = grid.index(cell).map(|index| &mut cells[index]) else {
            continue;
        };
        let off_centre = |footing: Footing| footing.point(cell).distance(cell.centre());
        let better = *slot == Footing::NONE
            || (*slot != Footing::CENTRE && off_centre(footing) < off_centre(*slot));
        if better && zone.area.contains(footing.point(cell)) {
            *slot = footing;
        }
    }
    for hole in &zone.holes {
        let feet = |cell| {
            grid.index(cell)
                .map(|i| cells[i])
                .filter(|&f| f != Footing::NONE)
                .map(|f| f.point(cell))
        };
        for index in covered(grid, hole, feet)
            .into_iter()
            .filter_map(|cell| grid.index(cell))
        {
            cells[index] = Footing::NONE;
        }
    }
    cells
}

/// Points every two units along a shape's outline, a little to either side of it.
fn just_beside_edges(grid: Grid, shape: &Shape) -> Vec<Point> {
    const ASIDE: f32 = 0.4;
    const MOST_SAMPLES: usize = 2_000_000;
    let longest = (grid.cols as f32 * CELL_WIDTH + grid.rows as f32 * CELL_HEIGHT) * 2.0;
    let outlines = shape.outlines();
    let edges = outlines
        .iter()
        .flat_map(|points| sides(points))
        .filter(|(a, b)| a != b);
    edges
        .flat_map(|(a, b)| {
            let length = a.distance(b);
            let steps = (length.min(longest) / 2.0).ceil() as u32;
            let normal = Point::new((a.y - b.y) / length * ASIDE, (b.x - a.x) / length * ASIDE);
            (0..steps).flat_map(move |step| {
                let on_edge = a.toward(b, (step as f32 + 0.5) / steps as f32);
                [
                    on_edge.plus(normal),
                    on_edge.plus(Point::new(-normal.x, -normal.y)),
                ]
            })
        })
        .take(MOST_SAMPLES)
        .collect()
}

/// Cells whose footing is in the obstacle, and those where a wall too thin for that lies between two footings.
fn covered(grid: Grid, obstacle: &Shape, feet: impl Fn(Cell) -> Option<Point>) -> Vec<Cell> {
    let mut cells = Vec::new();
    for cell in grid.cells_near(obstacle.bounds()) {
        let Some(here) = feet(cell) else { continue };
        if obstacle.contains(here) {
            cells.push(cell);
            continue;
        }
        for next in [cell.beside(1, 0), cell.beside(0, 1)] {
            let Some(there) = feet(next).filter(|&p| !obstacle.contains(p)) else {
                continue;
            };
            let wall = (1..16u8)
                .map(|i| here.toward(there, f32::from(i) / 16.0))
                .find(|&p| obstacle.contains(p));
            cells.extend(wall.map(|p| if Cell::at(p) == next { next } else { cell }));
        }
    }
    cells
}
