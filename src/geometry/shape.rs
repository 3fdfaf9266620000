//! Points, rectangles and the shapes of regions, in scene units.

use serde::{Deserialize, Serialize, Serializer};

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

    pub(crate) fn plus(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }

    pub(crate) fn distance(self, other: Point) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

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
    pub(crate) fn standing(feet: Point, w: f32, h: f32) -> Rect {
        Rect {
            x: feet.x - w / 2.0,
            y: feet.y - h,
            w,
            h,
        }
    }

    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Rect {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        let (low, high) = points.fold((first, first), |(low, high), p| {
            (
                Point::new(low.x.min(p.x), low.y.min(p.y)),
                Point::new(high.x.max(p.x), high.y.max(p.y)),
            )
        });
        Rect {
            x: low.x,
            y: low.y,
            w: high.x - low.x,
            h: high.y - low.y,
        }
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub(crate) fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.x + self.w, self.bottom());
        [
            [self.x, self.y],
            [right, self.y],
            [right, bottom],
            [self.x, bottom],
        ]
        .map(Point::from)
    }

    pub(crate) fn contains(self, p: Point) -> bool {
        p.x >= self.x && p.x <= self.x + self.w && p.y >= self.y && p.y <= self.bottom()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect(Rect),
    /// Inscribed in this rectangle.
    Ellipse(Rect),
    /// Filled by the even-odd rule.
    Polygon(Vec<Point>),
    Union(Vec<Shape>),
}

impl Shape {
    pub fn contains(&self, p: Point) -> bool {
        match self {
            Shape::Rect(rect) => rect.contains(p),
            Shape::Ellipse(rect) => {
                let centre = rect.centre();
                ((p.x - centre.x) / rect.w).powi(2) + ((p.y - centre.y) / rect.h).powi(2) <= 0.25
            }
            Shape::Polygon(points) => {
                let crosses = |&(a, b): &(Point, Point)| {
                    (a.y > p.y) != (b.y > p.y)
                        && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)
                };
                sides(points).filter(crosses).count() % 2 == 1
            }
            Shape::Union(parts) => parts.iter().any(|part| part.contains(p)),
        }
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Shape::Rect(rect) | Shape::Ellipse(rect) => *rect,
            Shape::Polygon(points) => Rect::around(points.iter().copied()),
            Shape::Union(parts) => {
                Rect::around(parts.iter().flat_map(|part| part.bounds().corners()))
            }
        }
    }

    pub fn moved(&self, by: Point) -> Shape {
        let shift = |rect: &Rect| Rect {
            x: rect.x + by.x,
            y: rect.y + by.y,
            ..*rect
        };
        match self {
            Shape::Rect(rect) => Shape::Rect(shift(rect)),
            Shape::Ellipse(rect) => Shape::Ellipse(shift(rect)),
            Shape::Polygon(points) => Shape::Polygon(points.iter().map(|p| p.plus(by)).collect()),
            Shape::Union(parts) => Shape::Union(parts.iter().map(|part| part.moved(by)).collect()),
        }
    }

    /// The shape as closed polygons, curves approximated.
    pub fn outlines(&self) -> Vec<Vec<Point>> {
        const CURVE_POINTS: u8 = 32;
        match self {
            Shape::Rect(rect) => vec![rect.corners().to_vec()],
            Shape::Ellipse(rect) => {
                let on_curve = |i: u8| {
                    let (sin, cos) =
                        (f32::from(i) / f32::from(CURVE_POINTS) * std::f32::consts::TAU).sin_cos();
                    rect.centre()
                        .plus(Point::new(cos * rect.w / 2.0, sin * rect.h / 2.0))
                };
                vec![(0..CURVE_POINTS).map(on_curve).collect()]
            }
            Shape::Polygon(points) => vec![points.clone()],
            Shape::Union(parts) => parts.iter().flat_map(Shape::outlines).collect(),
        }
    }

    /// Whether two sides of one outline cut through each other.
    pub fn crosses_itself(&self) -> bool {
        let turn =
            |a: Point, b: Point, c: Point| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        self.outlines().iter().any(|points| {
            sides(points).any(|(a, b)| {
                sides(points).any(|(c, d)| {
                    turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
                })
            })
        })
    }
}

pub(super) fn sides(points: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    points
        .iter()
        .copied()
        .zip(points.iter().copied().cycle().skip(1))
}
