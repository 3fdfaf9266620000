//! Points and rectangles, in scene units.

use serde::{Deserialize, Serialize, Serializer};

/// Far outside any scene, and small enough that geometry cannot overflow.
const FARTHEST: f32 = 1e6;

/// A place in a scene, with y growing downward. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "[f32; 2]")]
pub struct Point {
    /// Units from the left edge.
    pub x: f32,
    /// Units from the top edge.
    pub y: f32,
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        Point { x, y }
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.x.fract() == 0.0 && self.y.fract() == 0.0 {
            [self.x as i64, self.y as i64].serialize(serializer)
        } else {
            [self.x, self.y].serialize(serializer)
        }
    }
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Point { x, y }
    }

    /// This point, moved by `other`.
    pub(crate) fn plus(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }

    /// The length of the straight line to `other`.
    pub(crate) fn distance(self, other: Point) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// Fit for geometry, whatever a request or a save has said.
    pub(crate) fn bounded(self) -> Point {
        if !self.x.is_finite() || !self.y.is_finite() {
            return Point::default();
        }
        Point::new(
            self.x.clamp(-FARTHEST, FARTHEST),
            self.y.clamp(-FARTHEST, FARTHEST),
        )
    }

    /// The point that lies `share` of the way to `other`.
    pub(crate) fn toward(self, other: Point, share: f32) -> Point {
        Point::new(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
        )
    }
}

/// An upright rectangle in scene units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rect {
    /// Left edge.
    pub x: f32,
    /// Top edge.
    pub y: f32,
    /// Width.
    pub w: f32,
    /// Height.
    pub h: f32,
}

impl Rect {
    /// A box with the middle of its bottom edge at `feet`.
    pub(crate) fn standing(feet: Point, w: f32, h: f32) -> Rect {
        Rect {
            x: feet.x - w / 2.0,
            y: feet.y - h,
            w,
            h,
        }
    }

    /// The smallest rectangle that holds these points.
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Rect {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        let mut low = first;
        let mut high = first;
        for p in points {
            low = Point::new(low.x.min(p.x), low.y.min(p.y));
            high = Point::new(high.x.max(p.x), high.y.max(p.y));
        }
        Rect {
            x: low.x,
            y: low.y,
            w: high.x - low.x,
            h: high.y - low.y,
        }
    }

    /// A copy, shifted by `by`.
    pub(crate) fn moved(self, by: Point) -> Rect {
        Rect {
            x: self.x + by.x,
            y: self.y + by.y,
            ..self
        }
    }

    /// The middle.
    pub(crate) fn centre(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The y of the bottom edge.
    pub(crate) fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The corners, clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        let right = self.x + self.w;
        let bottom = self.bottom();
        [
            [self.x, self.y],
            [right, self.y],
            [right, bottom],
            [self.x, bottom],
        ]
        .map(Point::from)
    }

    /// Whether `p` is inside, or on an edge.
    pub(crate) fn contains(self, p: Point) -> bool {
        p.x >= self.x && p.x <= self.x + self.w && p.y >= self.y && p.y <= self.bottom()
    }
}
