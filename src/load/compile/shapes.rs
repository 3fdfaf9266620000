//! Shapes, and the floor of a scene that has none drawn.

use crate::geometry::{Point, Rect, ScaleStop, Shape, Zone};
use crate::load::format::{self, ShapeGroup, Shapes};

/// The polygon through `points`, which are measured from `origin`.
pub fn polygon(points: &[Point], origin: Point) -> Shape {
    Shape::Polygon(points.iter().map(|point| point.plus(origin)).collect())
}

/// Shapes as one, with their origin at `position`. Absent for an empty list.
pub fn shape(written: &Shapes, position: Point) -> Option<Shape> {
    match written {
        Shapes::One(one) => single(one, position),
        Shapes::Several(groups) => union(groups, |part| group(part, position)),
    }
}

/// Each entry of a list by itself, as a character has a footprint for each direction.
pub fn each_shape(written: &Shapes) -> Vec<Shape> {
    let origin = Point::default();
    match written {
        Shapes::One(one) => Vec::from_iter(single(one, origin)),
        Shapes::Several(groups) => groups
            .iter()
            .filter_map(|part| group(part, origin))
            .collect(),
    }
}

fn group(written: &ShapeGroup, position: Point) -> Option<Shape> {
    match written {
        ShapeGroup::One(one) => single(one, position),
        ShapeGroup::Several(parts) => union(parts, |part| single(part, position)),
    }
}

fn union<T>(parts: &[T], compile: impl Fn(&T) -> Option<Shape>) -> Option<Shape> {
    (!parts.is_empty()).then(|| Shape::Union(parts.iter().filter_map(compile).collect()))
}

fn single(written: &format::Shape, position: Point) -> Option<Shape> {
    Some(match written {
        format::Shape::Rect { size, at } => Shape::Rect(rect(position.plus(*at), *size)),
        format::Shape::Circle { radius, at } => {
            ellipse(position.plus(*at), Point::new(*radius, *radius))
        }
        format::Shape::Ellipse { radii, at } => ellipse(position.plus(*at), *radii),
        format::Shape::Polygon { points, at } => polygon(points, position.plus(*at)),
        format::Shape::Unreadable => return None,
    })
}

fn ellipse(corner: Point, radii: Point) -> Shape {
    Shape::Ellipse(rect(corner, radii.plus(radii)))
}

/// A box from its top left corner. A negative size counts as none.
pub fn rect(corner: Point, size: Point) -> Rect {
    Rect {
        x: corner.x,
        y: corner.y,
        w: size.x.max(0.0),
        h: size.y.max(0.0),
    }
}

/// A floor with no limit but the scene's edges.
pub fn open_zone(size: Point, scale: Option<[ScaleStop; 2]>) -> Zone {
    Zone {
        area: Shape::Rect(rect(Point::default(), size)),
        holes: Vec::new(),
        elevation: 0.0,
        scale,
    }
}
