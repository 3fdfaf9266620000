//! Where a walker can get to on a room's floor.

use crate::geometry::{Cell, Grid, Ground, Point, Spot};

/// Where a walk toward `goal` stops, with every link open.
pub fn end_of_walk(ground: &Ground, from: Spot, goal: Point) -> Spot {
    let route = ground.route(from, goal, |_| true);
    route.spots.last().copied().unwrap_or(from)
}

/// The cells that can be walked to, on a floor of one zone.
pub struct Reached {
    grid: Grid,
    cells: Vec<bool>,
}

impl Reached {
    /// Floods the ground from each of `starts`.
    pub fn from(starts: &[Point], ground: &Ground, grid: Grid) -> Reached {
        let mut cells = vec![false; grid.cell_count()];
        let mut pending: Vec<Spot> = starts.iter().map(|&point| ground.snap(point)).collect();
        while let Some(spot) = pending.pop() {
            if let Some(index) = grid.index(spot.cell)
                && !cells[index]
            {
                cells[index] = true;
                pending.extend(ground.neighbours(spot));
            }
        }
        Reached { grid, cells }
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.grid.index(cell).is_some_and(|index| self.cells[index])
    }

    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_reached| is_reached).count()
    }
}
