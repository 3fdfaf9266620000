//! The grid of character cells on which walking is simulated.
//!
//! It never depends on a terminal's size.

use super::point::{Point, Rect};

/// The width of a character cell, in scene units.
pub const CELL_WIDTH: f32 = 8.0;
/// The height of a character cell, in scene units.
pub const CELL_HEIGHT: f32 = 16.0;
/// The width of the view that scenes are written for. A wider one scrolls.
pub const VIEW_WIDTH: f32 = 640.0;

/// One character cell of a scene, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub col: i32,
    pub row: i32,
}

impl Cell {
    /// The cell that holds `p`.
    pub fn at(p: Point) -> Cell {
        Cell {
            col: (p.x / CELL_WIDTH).floor() as i32,
            row: (p.y / CELL_HEIGHT).floor() as i32,
        }
    }

    /// The middle of the cell.
    pub fn centre(self) -> Point {
        Point::new(
            (self.col as f32 + 0.5) * CELL_WIDTH,
            (self.row as f32 + 0.5) * CELL_HEIGHT,
        )
    }

    /// The cell this many columns to the right and rows down.
    pub fn beside(self, cols: i32, rows: i32) -> Cell {
        Cell {
            col: self.col.saturating_add(cols),
            row: self.row.saturating_add(rows),
        }
    }
}

/// The size of a scene, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub cols: i32,
    pub rows: i32,
}

impl Grid {
    /// The smallest grid, of one cell at least, that covers a scene of this size.
    pub fn covering(size: Point) -> Grid {
        Grid {
            cols: ((size.x / CELL_WIDTH).ceil() as i32).max(1),
            rows: ((size.y / CELL_HEIGHT).ceil() as i32).max(1),
        }
    }

    /// How many cells there are.
    pub fn cell_count(self) -> usize {
        self.cols as usize * self.rows as usize
    }

    /// A cell's place in row order. Absent for a cell outside the grid.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let is_inside = (0..self.cols).contains(&cell.col) && (0..self.rows).contains(&cell.row);
        is_inside.then(|| (cell.row * self.cols + cell.col) as usize)
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { col, row }))
    }

    /// The cells of this grid that `area` touches, and one more all round.
    pub fn cells_near(self, area: Rect) -> impl Iterator<Item = Cell> {
        let [top_left, _, bottom_right, _] = area.corners();
        let first = Cell::at(top_left).beside(-1, -1);
        let last = Cell::at(bottom_right).beside(1, 1);
        (first.row.max(0)..=last.row.min(self.rows - 1)).flat_map(move |row| {
            (first.col.max(0)..=last.col.min(self.cols - 1)).map(move |col| Cell { col, row })
        })
    }
}
