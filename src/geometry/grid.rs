//! The grid of character cells on which walking is simulated. It never depends on a terminal's size.

use super::{Point, Rect};

/// The width of a character cell, in scene units.
pub const CELL_WIDTH: f32 = 8.0;
/// The height of a character cell, in scene units.
pub const CELL_HEIGHT: f32 = 16.0;
/// The width of the view that scenes are written for. A wider one scrolls.
pub const VIEW_WIDTH: f32 = 640.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub col: i32,
    pub row: i32,
}

impl Cell {
    pub fn at(p: Point) -> Cell {
        Cell {
            col: (p.x / CELL_WIDTH).floor() as i32,
            row: (p.y / CELL_HEIGHT).floor() as i32,
        }
    }

    pub fn centre(self) -> Point {
        Point::new(
            (self.col as f32 + 0.5) * CELL_WIDTH,
            (self.row as f32 + 0.5) * CELL_HEIGHT,
        )
    }

    pub fn beside(self, cols: i32, rows: i32) -> Cell {
        Cell {
            col: self.col.saturating_add(cols),
            row: self.row.saturating_add(rows),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub cols: i32,
    pub rows: i32,
}

impl Grid {
    pub fn covering(size: Point) -> Grid {
        let count = |length: f32, cell: f32| ((length / cell).ceil() as i32).max(1);
        Grid {
            cols: count(size.x, CELL_WIDTH),
            rows: count(size.y, CELL_HEIGHT),
        }
    }

    pub fn cell_count(self) -> usize {
        self.cols as usize * self.rows as usize
    }

    pub fn index(self, cell: Cell) -> Option<usize> {
        ((0..self.cols).contains(&cell.col) && (0..self.rows).contains(&cell.row))
            .then(|| (cell.row * self.cols + cell.col) as usize)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { col, row }))
    }

    /// The cells of this grid that `area` touches, and one more all round.
    pub fn cells_near(self, area: Rect) -> impl Iterator<Item = Cell> {
        let [top_left, _, bottom_right, _] = area.corners();
        let (first, last) = (
            Cell::at(top_left).beside(-1, -1),
            Cell::at(bottom_right).beside(1, 1),
        );
        (first.row.max(0)..=last.row.min(self.rows - 1)).flat_map(move |row| {
            (first.col.max(0)..=last.col.min(self.cols - 1)).map(move |col| Cell { col, row })
        })
    }
}
