//! Shortest routes over a floor with today's obstacles on it.

use pathfinding::prelude::{astar, bfs, bfs_reach};

use super::{Cell, Floor, Grid, Point, Rect, Shape, Spot};

/// Column and row steps, with their length in hundredths of a unit.
const STEPS: [(i32, i32, u32); 8] = [
    (1, 0, 800),
    (-1, 0, 800),
    (0, 1, 1600),
    (0, -1, 1600),
    (1, 1, 1789),
    (-1, 1, 1789),
    (1, -1, 1789),
    (-1, -1, 1789),
];

/// The angle of a move: 0 toward the player, 90 left, 180 away, 270 right.
pub fn heading(from: Point, to: Point) -> u16 {
    ((from.x - to.x).atan2(to.y - from.y).to_degrees().round() as i32).rem_euclid(360) as u16
}

/// A floor, what stands on it now, and the room that the walker takes.
pub struct Ground<'a> {
    floor: &'a Floor,
    /// Per zone and cell; empty when nothing is in the way.
    blocked: Vec<bool>,
    /// For each of `STEPS`, the cells that the walker covers when facing that way, relative to the feet.
    footprints: [Vec<Cell>; 8],
}

pub struct Route {
    /// Every spot after the start.
    pub spots: Vec<Spot>,
    /// The closed link at which the route stops short.
    pub closed_link: Option<usize>,
}

impl<'a> Ground<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        Ground {
            floor,
            blocked: Vec::new(),
            footprints: Default::default(),
        }
    }

    /// Takes cells away from every zone.
    pub fn block(&mut self, cells: &[Cell]) {
        self.blocked.resize(self.floor.grid.cell_count(), false);
        for index in cells.iter().filter_map(|&cell| self.floor.grid.index(cell)) {
            self.blocked[index] = true;
        }
    }

    /// Gives the walker a body. `shape_facing` answers with its shape round the feet, for an angle.
    pub fn widen<'s>(&mut self, shape_facing: impl Fn(u16) -> Option<&'s Shape>) {
        const REACH: i32 = 24;
        let feet = Cell {
            col: REACH,
            row: REACH,
        };
        let around = Grid {
            cols: 2 * REACH + 1,
            rows: 2 * REACH + 1,
        };
        for (footprint, (cols, rows, _)) in self.footprints.iter_mut().zip(STEPS) {
            let Some(shape) =
                shape_facing(heading(feet.centre(), feet.beside(cols, rows).centre()))
            else {
                continue;
            };
            let shape = shape.moved(feet.centre());
            let inside = around
                .cells_near(shape.bounds())
                .filter(|cell| shape.contains(cell.centre()));
            *footprint = inside.map(|cell| cell.beside(-REACH, -REACH)).collect();
        }
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.floor.holds(spot)
            && !self
                .floor
                .grid
                .index(spot.cell)
                .and_then(|i| self.blocked.get(i))
                .is_some_and(|b| *b)
    }

    fn fits(&self, spot: Spot, footprint: &[Cell]) -> bool {
        footprint
            .iter()
            .all(|part| self.is_open(beside(spot, part.col, part.row)))
    }

    fn fits_somehow(&self, spot: Spot) -> bool {
        self.footprints
            .iter()
            .any(|footprint| self.fits(spot, footprint))
    }

    /// The open spot of a zone nearest to `p`.
    pub fn snap_in(&self, zone: u16, p: Point) -> Option<Spot> {
        let own = Spot {
            zone,
            cell: Cell::at(p),
        };
        if self.is_open(own) && self.fits_somehow(own) {
            return Some(own);
        }
        // Most points are a few cells off the floor, so that much is searched first.
        const NEARBY: f32 = 64.0;
        let around = Rect {
            x: p.x - NEARBY,
            y: p.y - NEARBY,
            w: 2.0 * NEARBY,
            h: 2.0 * NEARBY,
        };
        let nearby = self
            .floor
            .grid
            .cells_near(around)
            .map(|cell| Spot { zone, cell });
        let open = || self.floor.spots(zone).filter(|&spot| self.is_open(spot));
        (self.nearest(
            nearby.filter(|&spot| self.is_open(spot) && self.fits_somehow(spot)),
            p,
        ))
        .filter(|&spot| self.floor.point(spot).distance(p) <= NEARBY)
        .or_else(|| self.nearest(open().filter(|&spot| self.fits_somehow(spot)), p))
        .or_else(|| self.nearest(open(), p))
    }

    /// Where someone put down at `p` stands.
    pub fn snap(&self, p: Point) -> Spot {
        let zone = self.floor.zone_at(p);
        self.snap_in(zone, p).unwrap_or(Spot {
            zone,
            cell: Cell::at(p),
        })
    }

    fn nearest(&self, spots: impl Iterator<Item = Spot>, p: Point) -> Option<Spot> {
        spots
            .map(|s| (s, self.floor.point(s).distance(p)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(spot, _)| spot)
    }

    fn steps(&self, from: Spot) -> impl Iterator<Item = (Spot, u32)> + '_ {
        // Someone put down where their body cannot fit must be able to get out.
        let wedged = !self.fits_somehow(from);
        STEPS
            .iter()
            .zip(&self.footprints)
            .filter_map(move |(&(cols, rows, length), footprint)| {
                let to = beside(from, cols, rows);
                let corners = [beside(from, cols, 0), beside(from, 0, rows)];
                let along_thin_floor = || {
                    (self.floor.is_fringe(from) || self.floor.is_fringe(to))
                        && !corners.iter().any(|&c| self.floor.holds(c))
                };
                let cuts_no_corner = || {
                    cols * rows == 0
                        || corners.iter().all(|&c| self.is_open(c))
                        || along_thin_floor()
                };
                (self.is_open(to) && cuts_no_corner() && (wedged || self.fits(to, footprint)))
                    .then_some((to, length))
            })
    }

    fn shortest(&self, from: Spot, to: Spot) -> Option<Vec<Spot>> {
        let estimate = |spot: &Spot| {
            let (cols, rows) = (
                spot.cell.col.abs_diff(to.cell.col),
                spot.cell.row.abs_diff(to.cell.row),
            );
            let diagonal = cols.min(rows);
            diagonal * STEPS[4].2 + (cols - diagonal) * STEPS[0].2 + (rows - diagonal) * STEPS[2].2
        };
        self.floor.grid.index(from.cell)?;
        astar(
            &from,
            |&spot| self.steps(spot),
            estimate,
            |&spot| spot == to,
        )
        .map(|(path, _)| path[1..].to_vec())
    }

    /// A shortest way, inside the walker's zone, to the reachable spot nearest `goal`.
    fn within_zone(&self, from: Spot, goal: Point) -> Vec<Spot> {
        let nearest_reachable = || {
            self.nearest(
                bfs_reach(from, |&spot| self.steps(spot).map(|step| step.0)),
                goal,
            )
        };
        let direct = self
            .snap_in(from.zone, goal)
            .and_then(|to| self.shortest(from, to));
        direct
            .or_else(|| self.shortest(from, nearest_reachable()?))
            .unwrap_or_default()
    }

    /// The fewest links from one zone to another, each with the end it is entered by.
    fn crossings(
        &self,
        from: u16,
        to: u16,
        usable: impl Fn(usize) -> bool,
    ) -> Option<Vec<(usize, usize)>> {
        let leaving = |zone: u16| {
            let ends = self
                .floor
                .links
                .iter()
                .enumerate()
                .flat_map(|(number, link)| {
                    (0..if link.one_way { 1 } else { 2 }).map(move |end| (number, end, link))
                });
            ends.filter(move |(_, end, link)| link.ends[*end].0 == zone)
                .filter(|(number, ..)| usable(*number))
                .map(|(number, end, link)| (link.ends[1 - end].0, (number, end)))
        };
        let zones = bfs(
            &from,
            |&zone| leaving(zone).map(|(next, _)| next),
            |&zone| zone == to,
        )?;
        zones
            .windows(2)
            .map(|pair| {
                leaving(pair[0])
                    .find(|(next, _)| *next == pair[1])
                    .map(|found| found.1)
            })
            .collect()
    }

    pub fn route(&self, from: Spot, goal: Point, link_is_open: impl Fn(usize) -> bool) -> Route {
        let goal_zone = self.floor.zone_at(goal);
        let crossings = self
            .crossings(from.zone, goal_zone, &link_is_open)
            .or_else(|| self.crossings(from.zone, goal_zone, |_| true));
        let mut spots: Vec<Spot> = Vec::new();
        for (number, end) in crossings.unwrap_or_default() {
            let ends = self.floor.links[number].ends;
            spots.extend(self.within_zone(*spots.last().unwrap_or(&from), ends[end].1));
            if !link_is_open(number) {
                return Route {
                    spots,
                    closed_link: Some(number),
                };
            }
            spots.extend(self.snap_in(ends[1 - end].0, ends[1 - end].1));
        }
        spots.extend(self.within_zone(*spots.last().unwrap_or(&from), goal));
        Route {
            spots,
            closed_link: None,
        }
    }

    /// One step pushed in a direction. Against a slanted edge it slides along; against a square one it is empty.
    pub fn slide(&self, from: Spot, cols: i32, rows: i32) -> Vec<Spot> {
        let step = |at: Spot, cols, rows| {
            self.steps(at)
                .map(|step| step.0)
                .find(|&to| to == beside(at, cols, rows))
        };
        if let Some(ahead) = step(from, cols, rows) {
            return vec![ahead];
        }
        // Cells are twice as tall as wide, so the same slope takes more columns than rows.
        let reach = if rows == 0 { 1 } else { 8 };
        let round = |side: i32| {
            let mut spots = Vec::new();
            for _ in 0..reach {
                let aside = step(
                    *spots.last().unwrap_or(&from),
                    side * rows.abs(),
                    side * cols.abs(),
                )?;
                spots.push(aside);
                if let Some(ahead) = step(aside, cols, rows) {
                    spots.push(ahead);
                    return Some(spots);
                }
            }
            None
        };
        let mut best = [round(-1), round(1)]
            .into_iter()
            .flatten()
            .min_by_key(Vec::len)
            .unwrap_or_default();
        best.truncate(2);
        best
    }
}

fn beside(spot: Spot, cols: i32, rows: i32) -> Spot {
    Spot {
        cell: spot.cell.beside(cols, rows),
        ..spot
    }
}
