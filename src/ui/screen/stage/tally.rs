//! A number for each cell, kept so that the sum over any area takes four look-ups.

use super::area::Area;

/// A summed-area table.
pub struct Tally {
    limits: Area,
    /// For each corner of a cell, the sum of all that is above it and to its left.
    sums: Vec<f64>,
}

/// An amount added to every cell of an area.
#[derive(Clone, Copy)]
pub struct Coat {
    pub area: Area,
    pub amount: f64,
}

impl Tally {
    pub fn new(limits: Area, coats: impl IntoIterator<Item = Coat>) -> Tally {
        let corners = (limits.w + 2) * (limits.h + 2);
        let mut tally = Tally {
            limits,
            sums: vec![0.0; corners as usize],
        };
        for Coat { area, amount } in coats {
            let area = area.within(limits);
            if area.size() > 0 {
                tally.add(area.x + 1, area.y + 1, amount);
                tally.add(area.right() + 1, area.y + 1, -amount);
                tally.add(area.x + 1, area.bottom() + 1, -amount);
                tally.add(area.right() + 1, area.bottom() + 1, amount);
            }
        }
        // The first pass spreads each coat's corners over its cells, and the second adds those up.
        tally.accumulate();
        tally.accumulate();
        tally
    }

    /// Counts the cells that these areas cover.
    pub fn of_areas(limits: Area, areas: impl IntoIterator<Item = Area>) -> Tally {
        Tally::new(
            limits,
            areas.into_iter().map(|area| Coat { area, amount: 1.0 }),
        )
    }

    fn stride(&self) -> usize {
        self.limits.w as usize + 2
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.limits.y) as usize * self.stride() + (x - self.limits.x) as usize
    }

    fn add(&mut self, x: i32, y: i32, amount: f64) {
        let index = self.index(x, y);
        self.sums[index] += amount;
    }

    fn accumulate(&mut self) {
        let stride = self.stride();
        let mut columns = vec![0.0; stride];
        for row in self.sums.chunks_mut(stride) {
            let mut along = 0.0;
            for (sum, column) in row.iter_mut().zip(&mut columns) {
                along += *sum;
                *column += along;
                *sum = *column;
            }
        }
    }

    /// `area` must lie within the limits.
    pub fn sum(&self, area: Area) -> f64 {
        self.sums[self.index(area.right(), area.bottom())]
            - self.sums[self.index(area.x, area.bottom())]
            - self.sums[self.index(area.right(), area.y)]
            + self.sums[self.index(area.x, area.y)]
    }
}
