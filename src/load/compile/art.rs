//! Shapes, text art and colours.

use super::{Art, Compiler, Json, Problem, Rgb, named_color};
use crate::geometry::{Point, Rect, Shape};
use crate::load::printable;

const PICTURES: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp"];
/// Art cannot be larger than the largest scene.
const MOST_ART_BYTES: usize = 1 << 20;

pub(super) fn polygon(points: &Json, origin: Point) -> Shape {
    Shape::Polygon(
        points
            .list()
            .iter()
            .filter_map(Json::point)
            .map(|point| point.plus(origin))
            .collect(),
    )
}

/// Absent for an empty list.
pub(super) fn shape(json: &Json, position: Point) -> Option<Shape> {
    if !json.list().is_empty() {
        return Some(Shape::Union(
            json.list()
                .iter()
                .filter_map(|part| shape(part, position))
                .collect(),
        ));
    }
    let corner = position.plus(json["at"].point().unwrap_or_default());
    let boxed = |size: Point, times: f32| Rect {
        x: corner.x,
        y: corner.y,
        w: size.x.max(0.0) * times,
        h: size.y.max(0.0) * times,
    };
    let radii = json["circle"]
        .units()
        .map(|radius| Point::new(radius, radius))
        .or(json["ellipse"].point());
    (json["rect"]
        .point()
        .map(|size| Shape::Rect(boxed(size, 1.0))))
    .or(radii.map(|radii| Shape::Ellipse(boxed(radii, 2.0))))
    .or(json["polygon"]
        .present()
        .map(|points| polygon(points, corner)))
}

/// `#rgb`, `#rrggbb`, `[r, g, b]` or a common name.
pub(super) fn color(json: &Json) -> Option<Rgb> {
    if let [red, green, blue] = json.list() {
        return Some([red, green, blue].map(|part| part.number().unwrap_or(0.0) as u8));
    }
    let Some(hex) = json.str()?.strip_prefix('#') else {
        return named_color(json.text());
    };
    match (hex.len(), u32::from_str_radix(hex, 16).ok()?) {
        (3, digits) => Some([8, 4, 0].map(|shift| (digits >> shift & 0xF) as u8 * 17)),
        (6, digits) => Some([16, 8, 0].map(|shift| (digits >> shift) as u8)),
        _ => None,
    }
}

fn is_file(json: &Json) -> bool {
    json.str().is_some_and(|name| {
        PICTURES
            .iter()
            .chain(&[".txt"])
            .any(|extension| name.to_lowercase().ends_with(extension))
    })
}

impl Compiler<'_, '_> {
    /// Absent for a picture file, which is accepted and not drawn.
    pub(super) fn art(&mut self, json: &Json) -> Option<Art> {
        let written = if json.has("frames") {
            json["frames"].list()
        } else {
            std::slice::from_ref(json.present()?)
        };
        let frames: Vec<Vec<String>> = written
            .iter()
            .filter_map(|frame| self.rows(frame))
            .collect();
        if frames.iter().flatten().map(String::len).sum::<usize>() > MOST_ART_BYTES {
            self.report(Problem::error(
                "art-too-large",
                json.origin,
                "this art is over the limit of 1 MiB",
                "make it smaller",
            ));
            return None;
        }
        let ms = json["ms"].number().map_or(250, |ms| ms as u32).max(1);
        (!frames.is_empty()).then(|| Art {
            frames: frames.into(),
            ms,
        })
    }

    /// One image for each way of facing. Bare rows count as a single image.
    pub(super) fn arts(&mut self, json: &Json) -> Vec<Art> {
        let is_rows = json
            .list()
            .iter()
            .all(|row| row.str().is_some() && !is_file(row));
        let images = if is_rows && !json.list().is_empty() {
            std::slice::from_ref(json)
        } else {
            json.each()
        };
        images.iter().filter_map(|image| self.art(image)).collect()
    }

    fn rows(&mut self, json: &Json) -> Option<Vec<String>> {
        let Some(name) = json.str() else {
            return Some(
                json.list()
                    .iter()
                    .flat_map(|row| row.text().split('\n'))
                    .map(Into::into)
                    .collect(),
            );
        };
        if name.to_lowercase().ends_with(".txt") {
            return Some(
                self.reader
                    .text(name, Some(json.origin))?
                    .text
                    .lines()
                    .map(|row| printable(row).into_owned())
                    .collect(),
            );
        }
        if !name.is_empty() && !is_file(json) {
            self.report(Problem::warning(
                "unknown-image",
                json.origin,
                format!("`{name}` is not a .txt or picture file"),
                "name a .txt file, or write a list of rows",
            ));
        }
        None
    }
}
