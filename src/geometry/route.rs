//! Shortest routes over the ground, inside a zone and across links.

use pathfinding::prelude::{astar, bfs, bfs_reach};

use super::floor::{Floor, LinkEnd, Spot};
use super::grid::{CELL_WIDTH, Cell};
use super::ground::{DIAGONAL, Ground, SIDEWAYS, UPRIGHT};
use super::point::Point;

/// Two sides of a thing whose distances differ by less than this differ only by the grid.
const AS_GOOD: f32 = CELL_WIDTH;

/// A way across a room.
pub struct Route {
    /// Every spot after the start.
    pub spots: Vec<Spot>,
    /// The closed link at which the route stops short.
    pub closed_link: Option<usize>,
}

/// A link, taken in one direction.
struct Crossing {
    link: usize,
    from: LinkEnd,
    to: LinkEnd,
}

impl Ground<'_> {
    /// A shortest way to the reachable spot nearest `goal`. If only a closed link leads there, it
    /// stops at that link.
    pub fn route(&self, from: Spot, goal: Point, link_is_open: impl Fn(usize) -> bool) -> Route {
        let goal_zone = self.floor.zone_at(goal);
        let crossings = fewest_crossings(self.floor, from.zone, goal_zone, &link_is_open)
            .or_else(|| fewest_crossings(self.floor, from.zone, goal_zone, |_| true));
        let mut spots: Vec<Spot> = Vec::new();
        for crossing in crossings.unwrap_or_default() {
            let here = spots.last().copied().unwrap_or(from);
            spots.extend(self.within_zone(here, crossing.from.at));
            if !link_is_open(crossing.link) {
                return Route {
                    spots,
                    closed_link: Some(crossing.link),
                };
            }
            if let Some(landing) = self.snap_in(crossing.to.zone, crossing.to.at) {
                spots.push(landing);
            }
        }
        let here = spots.last().copied().unwrap_or(from);
        spots.extend(self.within_zone(here, goal));
        Route {
            spots,
            closed_link: None,
        }
    }

    /// How far it is to walk to `goal`, with every link open. Steps on the grid make a straight
    /// walk longer than it is, so they measure only the detour.
    pub fn walking_distance(&self, from: Point, goal: Point) -> f32 {
        let start = self.snap(from);
        let mut here = start.cell;
        let mut walked = 0.0;
        for spot in self.route(start, goal, |_| true).spots {
            walked += unhindered_length(here, spot.cell) as f32;
            here = spot.cell;
        }
        let direct = unhindered_length(start.cell, here).max(1) as f32;
        from.distance(goal) * (walked / direct).max(1.0)
    }

    /// Every spot of their zone that a walker can get to, nearest first.
    pub fn reachable(&self, from: Spot) -> impl Iterator<Item = Spot> + '_ {
        bfs_reach(from, |&spot| self.neighbours(spot))
    }

    /// A shortest way, inside the walker's zone, to the reachable spot nearest `goal`.
    fn within_zone(&self, from: Spot, goal: Point) -> Vec<Spot> {
        if let Some(to) = self.snap_in(from.zone, goal)
            && let Some(path) = self.shortest(from, to)
        {
            return path;
        }
        self.nearest(self.reachable(from), goal)
            .and_then(|to| self.shortest(from, to))
            .unwrap_or_default()
    }

    /// Where to aim for an obstacle with this `middle`: at a side that is nearer the walker than
    /// the closest one, and as good, or else at the middle itself.
    pub fn near_side(&self, from: Spot, middle: Point) -> Point {
        let Some(closest) = self.snap_in(from.zone, middle) else {
            return middle;
        };
        for side in self.best_sides(from, middle, closest) {
            if side == closest {
                break;
            }
            if self.shortest(from, side).is_some() {
                return self.floor.point(side);
            }
        }
        middle
    }

    /// `snapped`, and the sides of an obstacle on `goal` that are as close to it. Those nearest
    /// the walker come first.
    fn best_sides(&self, from: Spot, goal: Point, snapped: Spot) -> Vec<Spot> {
        let as_close = self.floor.point(snapped).distance(goal) + AS_GOOD;
        let mut sides = vec![snapped];
        for side in self.sides_of_obstacle(from.zone, goal) {
            if side != snapped && self.floor.point(side).distance(goal) < as_close {
                sides.push(side);
            }
        }
        let feet = self.floor.point(from);
        let remoteness = |side: &Spot| self.floor.point(*side).distance(feet);
        sides.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        sides
    }

    fn shortest(&self, from: Spot, to: Spot) -> Option<Vec<Spot>> {
        // From far outside the grid, the estimate would overflow.
        self.floor.grid.index(from.cell)?;
        let (mut path, _length) = astar(
            &from,
            |&spot| self.steps(spot).map(|step| (step.to, step.length)),
            |spot| unhindered_length(spot.cell, to.cell),
            |&spot| spot == to,
        )?;
        path.remove(0);
        Some(path)
    }
}

impl Floor {
    /// Whether open links lead from one zone to another.
    pub fn connects(&self, from: u16, to: u16, link_is_open: impl Fn(usize) -> bool) -> bool {
        fewest_crossings(self, from, to, link_is_open).is_some()
    }
}

/// The length of a walk between two cells with nothing in the way.
fn unhindered_length(from: Cell, to: Cell) -> u32 {
    let cols = from.col.abs_diff(to.col);
    let rows = from.row.abs_diff(to.row);
    let diagonals = cols.min(rows);
    diagonals * DIAGONAL + (cols - diagonals) * SIDEWAYS + (rows - diagonals) * UPRIGHT
}

/// The fewest usable links that lead from one zone to another.
fn fewest_crossings(
    floor: &Floor,
    from: u16,
    to: u16,
    usable: impl Fn(usize) -> bool,
) -> Option<Vec<Crossing>> {
    let zones = bfs(
        &from,
        |&zone| crossings_from(floor, zone, &usable).map(|crossing| crossing.to.zone),
        |&zone| zone == to,
    )?;
    let mut crossings = Vec::new();
    for (&zone, &next) in zones.iter().zip(&zones[1..]) {
        let mut leaving = crossings_from(floor, zone, &usable);
        crossings.push(leaving.find(|crossing| crossing.to.zone == next)?);
    }
    Some(crossings)
}

fn crossings_from(
    floor: &Floor,
    zone: u16,
    usable: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Crossing> {
    let all = floor.links.iter().enumerate().flat_map(|(number, link)| {
        let [first, second] = link.ends;
        let forward = Crossing {
            link: number,
            from: first,
            to: second,
        };
        let back = Crossing {
            link: number,
            from: second,
            to: first,
        };
        let directions = if link.one_way { 1 } else { 2 };
        [forward, back].into_iter().take(directions)
    });
    all.filter(move |crossing| crossing.from.zone == zone && usable(crossing.link))
}
