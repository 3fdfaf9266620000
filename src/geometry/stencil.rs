//! The opaque cells of a piece of art or of a picture, worked out when they are first needed.

use std::fmt;
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock};

use super::point::{Point, Rect};

type Tracing = Box<dyn FnOnce() -> Runs + Send + UnwindSafe>;

/// A form that copies share, each at its own place.
#[derive(Clone)]
pub struct Stencil {
    runs: Arc<LazyLock<Runs, Tracing>>,
    corner: Point,
}

struct Runs {
    all: Vec<Rect>,
    bounds: Rect,
}

impl Stencil {
    /// `trace` gives the opaque parts row by row, from left to right. No two rows overlap.
    pub fn new(trace: impl FnOnce() -> Vec<Rect> + Send + UnwindSafe + 'static) -> Stencil {
        let tracing: Tracing = Box::new(|| {
            let all = trace();
            let bounds = Rect::around(all.iter().flat_map(|run| run.corners()));
            Runs { all, bounds }
        });
        Stencil {
            runs: Arc::new(LazyLock::new(tracing)),
            corner: Point::default(),
        }
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        let point = Point::new(point.x - self.corner.x, point.y - self.corner.y);
        let Point { x, y } = point;
        let runs = &self.runs.all;
        let is_left = |run: &Rect| run.x + run.w < x;
        // A point on the line between two rows is in both.
        let upper = runs.partition_point(|run| run.bottom() < y || (run.y < y && is_left(run)));
        let lower = runs.partition_point(|run| run.bottom() <= y || (run.y <= y && is_left(run)));
        let is_in = |index: usize| runs.get(index).is_some_and(|run| run.contains(point));
        is_in(upper) || is_in(lower)
    }

    pub(super) fn bounds(&self) -> Rect {
        self.runs.bounds.moved(self.corner)
    }

    pub(super) fn moved(&self, by: Point) -> Stencil {
        Stencil {
            runs: self.runs.clone(),
            corner: self.corner.plus(by),
        }
    }

    pub(super) fn outlines(&self) -> Vec<Vec<Point>> {
        let runs = self.runs.all.iter();
        runs.map(|run| run.moved(self.corner).corners().to_vec())
            .collect()
    }
}

impl fmt::Debug for Stencil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stencil at {:?}", self.corner)
    }
}

impl PartialEq for Stencil {
    fn eq(&self, other: &Stencil) -> bool {
        self.corner == other.corner && self.runs.all == other.runs.all
    }
}

/// Adds an opaque cell to the runs of a stencil, as part of the last one if it follows on.
pub fn add_to_runs(runs: &mut Vec<Rect>, cell: Rect) {
    match runs.last_mut() {
        Some(run) if run.y == cell.y && run.x + run.w == cell.x => run.w += cell.w,
        _ => runs.push(cell),
    }
}
