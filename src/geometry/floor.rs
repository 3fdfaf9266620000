//! Floors: zones that can be stood on, and the links between them.

use std::sync::OnceLock;

use super::floor_plan::FloorPlan;
use super::footing::{Footing, covered, rasterise};
use super::grid::{Cell, Grid};
use super::point::Point;
use super::shape::Shape;

/// A cell of one zone. Zones may overlap, so the cell alone does not say where one stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub zone: u16,
    pub cell: Cell,
}

impl Spot {
    pub(super) fn beside(self, cols: i32, rows: i32) -> Spot {
        Spot {
            zone: self.zone,
            cell: self.cell.beside(cols, rows),
        }
    }
}

/// One level of a floor.
#[derive(Debug)]
pub struct Zone {
    pub area: Shape,
    pub holes: Vec<Shape>,
    /// Where zones overlap, the highest takes a click.
    pub elevation: f32,
    /// Back, then front.
    pub scale: Option<[ScaleStop; 2]>,
}

/// How large a character is drawn with their feet at one height of the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScaleStop {
    pub y: f32,
    pub factor: f32,
}

/// A way from one zone to another, such as a ladder.
#[derive(Debug)]
pub struct Link {
    pub ends: [LinkEnd; 2],
    /// It leads only from the first end to the second.
    pub one_way: bool,
}

/// Where a link meets a zone.
#[derive(Clone, Copy, Debug)]
pub struct LinkEnd {
    pub zone: u16,
    pub at: Point,
}

/// Where one can stand in a room, with nothing in the way.
#[derive(Debug)]
pub struct Floor {
    pub grid: Grid,
    pub zones: Vec<Zone>,
    pub links: Vec<Link>,
    /// Per zone and cell. Built on first use, so that a room costs nothing until it is entered.
    footings: OnceLock<Vec<Vec<Footing>>>,
    plan: OnceLock<FloorPlan>,
}

impl Floor {
    /// A floor of these zones and links.
    pub fn new(grid: Grid, zones: Vec<Zone>, links: Vec<Link>) -> Floor {
        Floor {
            grid,
            zones,
            links,
            footings: OnceLock::new(),
            plan: OnceLock::new(),
        }
    }

    pub(super) fn footings(&self) -> &[Vec<Footing>] {
        self.footings.get_or_init(|| {
            self.zones
                .iter()
                .map(|zone| rasterise(self.grid, &zone.area, &zone.holes))
                .collect()
        })
    }

    fn footing(&self, spot: Spot) -> Footing {
        match (
            self.footings().get(usize::from(spot.zone)),
            self.grid.index(spot.cell),
        ) {
            (Some(footings), Some(index)) => footings[index],
            _ => Footing::NONE,
        }
    }

    /// Whether this spot is floor.
    pub fn holds(&self, spot: Spot) -> bool {
        self.footing(spot) != Footing::NONE
    }

    /// All of its zones, seen from above.
    pub fn plan(&self) -> &FloorPlan {
        self.plan.get_or_init(|| {
            let zones = 0..self.zones.len() as u16;
            FloorPlan::new(self.grid, |cell| {
                zones.clone().any(|zone| self.holds(Spot { zone, cell }))
            })
        })
    }

    /// Whether the floor only clips this cell, missing its centre.
    pub fn is_fringe(&self, spot: Spot) -> bool {
        !matches!(self.footing(spot), Footing::NONE | Footing::CENTRE)
    }

    /// Where the feet of someone on this spot are.
    pub fn point(&self, spot: Spot) -> Point {
        let feet = self.footing(spot).feet(spot.cell);
        feet.unwrap_or_else(|| spot.cell.centre())
    }

    /// The spots of one zone, in row order.
    pub fn spots(&self, zone: u16) -> impl Iterator<Item = Spot> + '_ {
        self.grid
            .cells()
            .map(move |cell| Spot { zone, cell })
            .filter(|&spot| self.holds(spot))
    }

    /// The highest zone that contains `p`, else the nearest.
    pub fn zone_at(&self, p: Point) -> u16 {
        if self.zones.len() < 2 {
            return 0;
        }
        let highest = (0u16..)
            .zip(&self.zones)
            .filter(|(_, zone)| zone.area.contains(p))
            .min_by(|(_, a), (_, b)| b.elevation.total_cmp(&a.elevation));
        match highest {
            Some((number, _)) => number,
            None => self.nearest_zone(p),
        }
    }

    fn nearest_zone(&self, p: Point) -> u16 {
        let nearest = (0u16..)
            .take(self.zones.len())
            .map(|zone| (zone, self.distance_to_zone(zone, p)))
            .min_by(|(_, a), (_, b)| a.total_cmp(b));
        nearest.map_or(0, |(zone, _)| zone)
    }

    fn distance_to_zone(&self, zone: u16, p: Point) -> f32 {
        self.spots(zone)
            .map(|spot| self.point(spot).distance(p))
            .fold(f32::MAX, f32::min)
    }

    /// The cells of a zone that an obstacle takes.
    pub fn covered(&self, zone: u16, obstacle: &Shape) -> Vec<Cell> {
        covered(self.grid, obstacle, |cell| {
            self.footing(Spot { zone, cell }).feet(cell)
        })
    }

    /// How large a character is drawn with their feet at `y`.
    pub fn scale(&self, zone: u16, y: f32) -> f32 {
        let zone = self.zones.get(usize::from(zone));
        let Some([back, front]) = zone.and_then(|zone| zone.scale) else {
            return 1.0;
        };
        if front.y == back.y {
            return front.factor;
        }
        let share = ((y - back.y) / (front.y - back.y)).clamp(0.0, 1.0);
        back.factor + (front.factor - back.factor) * share
    }
}
