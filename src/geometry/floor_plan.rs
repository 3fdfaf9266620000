//! A floor as rows of text, for a front end to draw.

use super::grid::{Cell, Grid};

const OPEN: u8 = b'.';
const CLOSED: u8 = b' ';

/// Which cells one can stand on, in any zone.
#[derive(Clone, Debug)]
pub struct FloorPlan {
    grid: Grid,
    /// In row order.
    signs: Vec<u8>,
}

impl FloorPlan {
    pub(super) fn new(grid: Grid, is_floor: impl Fn(Cell) -> bool) -> FloorPlan {
        let sign_of = |cell| if is_floor(cell) { OPEN } else { CLOSED };
        FloorPlan {
            grid,
            signs: grid.cells().map(sign_of).collect(),
        }
    }

    /// Takes cells away.
    pub fn block(&mut self, cells: &[Cell]) {
        for index in cells.iter().filter_map(|&cell| self.grid.index(cell)) {
            self.signs[index] = CLOSED;
        }
    }

    /// From the top.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.signs.chunks(self.grid.cols as usize);
        rows.map(|row| str::from_utf8(row).unwrap_or_default().to_owned())
            .collect()
    }
}
