//! The shapes of regions and floors, in scene units.

use std::f32::consts::TAU;

use super::point::{Point, Rect};
use super::stencil::Stencil;

/// The corners of the polygon that stands in for an ellipse's outline.
const CURVE_POINTS: u8 = 32;

/// A filled part of a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect(Rect),
    /// Inscribed in this rectangle.
    Ellipse(Rect),
    /// Filled by the even-odd rule.
    Polygon(Vec<Point>),
    Union(Vec<Shape>),
    Stencil(Stencil),
}

impl Shape {
    /// Whether `p` is in the filled part.
    pub fn contains(&self, p: Point) -> bool {
        match self {
            Shape::Rect(rect) => rect.contains(p),
            Shape::Ellipse(rect) => {
                let centre = rect.centre();
                ((p.x - centre.x) / rect.w).powi(2) + ((p.y - centre.y) / rect.h).powi(2) <= 0.25
            }
            Shape::Polygon(points) => {
                let crossings = sides(points).filter(|side| side.passes_right_of(p)).count();
                crossings % 2 == 1
            }
            Shape::Union(parts) => parts.iter().any(|part| part.contains(p)),
            Shape::Stencil(stencil) => stencil.contains(p),
        }
    }

    /// The smallest rectangle that holds the shape.
    pub fn bounds(&self) -> Rect {
        match self {
            Shape::Rect(rect) | Shape::Ellipse(rect) => *rect,
            Shape::Polygon(points) => Rect::around(points.iter().copied()),
            Shape::Union(parts) => {
                Rect::around(parts.iter().flat_map(|part| part.bounds().corners()))
            }
            Shape::Stencil(stencil) => stencil.bounds(),
        }
    }

    /// A copy, shifted by `by`.
    pub fn moved(&self, by: Point) -> Shape {
        match self {
            Shape::Rect(rect) => Shape::Rect(rect.moved(by)),
            Shape::Ellipse(rect) => Shape::Ellipse(rect.moved(by)),
            Shape::Polygon(points) => Shape::Polygon(points.iter().map(|p| p.plus(by)).collect()),
            Shape::Union(parts) => Shape::Union(parts.iter().map(|part| part.moved(by)).collect()),
            Shape::Stencil(stencil) => Shape::Stencil(stencil.moved(by)),
        }
    }

    /// The shape as closed polygons, curves approximated.
    pub fn outlines(&self) -> Vec<Vec<Point>> {
        match self {
            Shape::Rect(rect) => vec![rect.corners().to_vec()],
            Shape::Ellipse(rect) => vec![ellipse_outline(*rect)],
            Shape::Polygon(points) => vec![points.clone()],
            Shape::Union(parts) => parts.iter().flat_map(Shape::outlines).collect(),
            Shape::Stencil(stencil) => stencil.outlines(),
        }
    }

    /// Whether two sides of one outline cut through each other.
    pub fn crosses_itself(&self) -> bool {
        for points in self.outlines() {
            for side in sides(&points) {
                if sides(&points).any(|other| side.separates(other) && other.separates(side)) {
                    return true;
                }
            }
        }
        false
    }
}

fn ellipse_outline(rect: Rect) -> Vec<Point> {
    let mut points = Vec::with_capacity(CURVE_POINTS.into());
    for index in 0..CURVE_POINTS {
        let angle = f32::from(index) / f32::from(CURVE_POINTS) * TAU;
        let (sin, cos) = angle.sin_cos();
        let from_centre = Point::new(cos * rect.w / 2.0, sin * rect.h / 2.0);
        points.push(rect.centre().plus(from_centre));
    }
    points
}

/// One side of a polygon.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub from: Point,
    pub to: Point,
}

impl Side {
    /// Whether a ray from `p` to the right meets this side.
    fn passes_right_of(self, p: Point) -> bool {
        let Side { from, to } = self;
        (from.y > p.y) != (to.y > p.y)
            && p.x < from.x + (p.y - from.y) / (to.y - from.y) * (to.x - from.x)
    }

    /// Positive on one side of this side's line, negative on the other.
    fn turn_to(self, p: Point) -> f32 {
        let Side { from, to } = self;
        (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x)
    }

    /// Whether the line through this side runs between the ends of `other`.
    fn separates(self, other: Side) -> bool {
        self.turn_to(other.from) * self.turn_to(other.to) < 0.0
    }
}

/// The sides of a closed polygon.
pub(super) fn sides(points: &[Point]) -> impl Iterator<Item = Side> + '_ {
    let following = points.iter().cycle().skip(1);
    points
        .iter()
        .zip(following)
        .map(|(&from, &to)| Side { from, to })
}
