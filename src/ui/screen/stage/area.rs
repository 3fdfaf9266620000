//! Rectangles of cells that, unlike ratatui's, may reach past the terminal's edges.

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

/// One cell of the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Area {
        Area::new(
            rect.x.into(),
            rect.y.into(),
            rect.width.into(),
            rect.height.into(),
        )
    }
}

impl From<Area> for Rect {
    fn from(area: Area) -> Rect {
        let most = i32::from(u16::MAX);
        let seen = area.within(Area::new(0, 0, most, most));
        Rect::new(seen.x as u16, seen.y as u16, seen.w as u16, seen.h as u16)
    }
}

impl Area {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Area {
        Area { x, y, w, h }
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below it.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn size(self) -> i64 {
        i64::from(self.w) * i64::from(self.h)
    }

    pub fn holds(self, cell: Cell) -> bool {
        (self.x..self.right()).contains(&cell.x) && (self.y..self.bottom()).contains(&cell.y)
    }

    pub fn encloses(self, other: Area) -> bool {
        other.within(self) == other
    }

    /// The part of it that lies in `other`.
    pub fn within(self, other: Area) -> Area {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let w = self.right().min(other.right()) - x;
        let h = self.bottom().min(other.bottom()) - y;
        Area::new(x, y, w.max(0), h.max(0))
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.within(other).size() > 0
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Area) -> Area {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Area::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    /// Larger on every side. Negative amounts shrink it.
    pub fn grown(self, columns: i32, rows: i32) -> Area {
        Area::new(
            self.x - columns,
            self.y - rows,
            (self.w + 2 * columns).max(0),
            (self.h + 2 * rows).max(0),
        )
    }

    /// Moved as little as it takes to lie in `limits`.
    pub fn pushed_into(self, limits: Area) -> Area {
        let x = self.x.min(limits.right() - self.w).max(limits.x);
        let y = self.y.min(limits.bottom() - self.h).max(limits.y);
        Area { x, y, ..self }
    }

    /// An area of at most this size, in its middle.
    pub fn centred(self, w: i32, h: i32) -> Area {
        let w = w.min(self.w);
        let h = h.min(self.h);
        Area::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// How far its middle is from the other's, in columns. A row is as tall as two of them.
    pub fn distance(self, other: Area) -> f32 {
        let across = (2 * self.x + self.w - 2 * other.x - other.w).abs();
        let down = (2 * self.y + self.h - 2 * other.y - other.h).abs();
        across as f32 / 2.0 + down as f32
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Cell { x, y }))
    }
}
