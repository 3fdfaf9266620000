//! Shapes and art.

use crate::geometry::Point;
use crate::load::declare::{Text, Written, either, forms, objects};

forms! {
    /// One outline.
    pub enum Shape("shape") {
        Rect {
            /// A rectangle of this width and height, from its top left corner.
            "rect" => size: Point,
            /// Shifts it.
            "at" => at: Point,
        }
        Circle {
            /// A circle of this radius, from the top left corner of the box around it.
            "circle" => radius: f32,
            /// Shifts it.
            "at" => at: Point,
        }
        Ellipse {
            /// An ellipse of these two radii, from the top left corner of the box around it.
            "ellipse" => radii: Point,
            /// Shifts it.
            "at" => at: Point,
        }
        Polygon {
            /// A polygon through these points. It may be concave.
            "polygon" => points: Vec<Point>,
            /// Shifts it.
            "at" => at: Point,
        }
    }
}

either! {
    /// A shape, or several that count as one.
    pub enum Shapes {
        One(Shape),
        Several(Vec<ShapeGroup>),
    }

    /// An entry of a list of shapes. A character's footprint for one direction may be a list too.
    pub enum ShapeGroup {
        One(Shape),
        Several(Vec<Shape>),
    }

    /// A still picture.
    pub enum Frame {
        File(Text),
        Rows(Vec<Text>),
    }

    /// A still picture or an animation.
    pub enum Image {
        Still(Frame),
        Animated(Animation),
    }

    /// An image for each way of facing, or one for all.
    pub enum Images {
        File(Text),
        List(Vec<Written<Image>>),
        Animated(Animation),
    }
}

objects! {
    /// Frames that are shown in turn.
    pub struct Animation("animation") {
        /// Each is a list of rows, or the path of a .txt file.
        "frames" required => frames: Vec<Frame>,
        /// How long each frame is shown; 250 by default.
        "ms" => ms: Option<f64>,
    }
}

impl Frame {
    /// The name of its file, unless its rows are written in place.
    pub fn file(&self) -> Option<&Text> {
        match self {
            Frame::File(name) => Some(name),
            Frame::Rows(_) => None,
        }
    }
}
