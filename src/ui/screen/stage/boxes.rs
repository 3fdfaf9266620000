//! The search for one box's place, and the growth of boxes toward their bounds.

use super::area::Area;
use super::subject::{Outline, Shape, Spot, Style, Subject};
use super::tally::Tally;

/// The cost, in cells, of each column between a box's middle and its thing's.
const DRIFT: f32 = 1.5;

/// Where boxes may go, and what each cell costs.
pub struct Ground<'a> {
    pub limits: Area,
    /// Counts the cells that no box may have.
    pub walls: &'a Tally,
    /// What covering a cell takes from the targets, the art and the hero that are there.
    pub claims: &'a Tally,
    /// Counts the cells of boxes that would have to move, if they may be moved.
    pub movable: Option<&'a Tally>,
}

impl Ground<'_> {
    /// The cheapest place for any of these shapes that overlaps `reach`.
    pub fn best_place(
        &self,
        subject: &Subject,
        shapes: &[Shape],
        reach: Area,
        own_claim: f64,
    ) -> Option<Area> {
        let mut best = None;
        let mut least = f32::INFINITY;
        for shape in shapes {
            let corners = Area::new(
                reach.x - shape.w + 1,
                reach.y - shape.h + 1,
                reach.w + shape.w - 1,
                reach.h + shape.h - 1,
            );
            let allowed = Area {
                w: self.limits.w - shape.w + 1,
                h: self.limits.h - shape.h + 1,
                ..self.limits
            };
            for corner in corners.within(allowed).cells() {
                let area = Area::new(corner.x, corner.y, shape.w, shape.h);
                if self.walls.sum(area) > 0.5 {
                    continue;
                }
                let cost = shape.flaw + self.cost(subject, area, own_claim);
                if cost < least {
                    least = cost;
                    best = Some(area);
                }
            }
        }
        best
    }

    fn cost(&self, subject: &Subject, area: Area, own_claim: f64) -> f32 {
        const MOVING_A_CELL: f64 = 4.0;
        let inside = area.within(subject.bounds).size();
        let strayed = (area.size() - inside) as f32;
        let taken = self.claims.sum(area) - own_claim * inside as f64;
        let moved = self.movable.map_or(0.0, |movable| movable.sum(area)) * MOVING_A_CELL;
        strayed + DRIFT * area.distance(subject.bounds) + (taken + moved) as f32
    }
}

/// Grows the boxes marked in `growing` a row or a column at a time, in turn, while cells are free.
pub fn grow(spots: &mut [Spot], mut growing: Vec<usize>) {
    growing.retain(|&index| {
        spots[index].style == Style::Named && spots[index].subject.kind == Outline::Region
    });
    while !growing.is_empty() {
        growing.retain(|&index| grow_once(spots, index));
    }
}

/// False if it could grow on no side.
fn grow_once(spots: &mut [Spot], index: usize) -> bool {
    let before = spots[index].area;
    let goal = before.joined(spots[index].subject.bounds);
    for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
        let strip = side.strip(spots[index].area);
        if goal.encloses(strip) && !spots.iter().any(|other| other.area.overlaps(strip)) {
            spots[index].area = spots[index].area.joined(strip);
        }
    }
    spots[index].area != before
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// The cells just outside this side.
    fn strip(self, area: Area) -> Area {
        match self {
            Side::Left => Area {
                x: area.x - 1,
                w: 1,
                ..area
            },
            Side::Right => Area {
                x: area.right(),
                w: 1,
                ..area
            },
            Side::Top => Area {
                y: area.y - 1,
                h: 1,
                ..area
            },
            Side::Bottom => Area {
                y: area.bottom(),
                h: 1,
                ..area
            },
        }
    }
}

/// The four sides of a frame, with the rows of its name.
pub fn walls_of(frame: &Spot) -> [Area; 4] {
    let area = frame.area;
    let inside = frame.interior();
    [
        Area {
            h: inside.y - area.y,
            ..area
        },
        Area {
            y: area.bottom() - 1,
            h: 1,
            ..area
        },
        Area { w: 1, ..area },
        Area {
            x: area.right() - 1,
            w: 1,
            ..area
        },
    ]
}
