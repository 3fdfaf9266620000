//! The cells that each figure takes, and the rows that draw it.

use std::borrow::Cow;

use super::area::{Area, Cell};
use super::enlarge::enlarged;
use super::projection::Projection;
use super::subject::{Outline, Subject};
use crate::play::{Art, Bitmap, Figure, Point, Rect, Scene};
use crate::ui::screen::frame::Shown;
use crate::ui::screen::text::widest;

/// A figure's rows, and where they go.
pub struct Sprite<'a> {
    pub rows: Cow<'a, [String]>,
    pub area: Area,
}

/// A person with no art of their own, in at most this many rows but never fewer than three.
pub fn stick_figure(rows: i32, angle: u16, is_mid_stride: bool) -> Vec<String> {
    let head = match angle {
        45..135 => "<O ",
        225..315 => " O>",
        _ => " O ",
    };
    let legs = if is_mid_stride { " | " } else { "/ \\" };
    let parts = match rows {
        ..=3 => vec![head, "/|\\", legs],
        4..=6 => vec![head, "/|\\", " | ", legs],
        _ => {
            let head = format!(" {} ", head.replace('<', "(").replace('>', ")"));
            let [thighs, feet] = if is_mid_stride {
                ["  |  ", "  |  "]
            } else {
                [" / \\ ", "/   \\"]
            };
            return [&head, " /|\\ ", "/ | \\", "  |  ", thighs, feet]
                .map(String::from)
                .into();
        }
    };
    parts.into_iter().map(String::from).collect()
}

/// Places figures for one frame.
#[derive(Clone, Copy)]
pub struct Figures<'a> {
    pub shown: &'a Shown<'a>,
    pub projection: Projection,
}

impl<'a> Figures<'a> {
    /// The frame of this art that is due now, at the size that the scene is drawn.
    pub fn rows_of(self, art: &'a Art) -> Cow<'a, [String]> {
        let rows = self.shown.frame_of(art);
        if self.projection.zoom > 1 {
            enlarged(rows).into()
        } else {
            rows.into()
        }
    }

    /// Where a character stands, which in a scripted walk is not yet where the view has them.
    fn feet(self, figure: &Figure) -> Point {
        self.shown.walker_at(figure).unwrap_or(figure.position)
    }

    /// The cells that art of this size takes.
    fn cells_of(self, size: Point) -> Cell {
        Cell {
            x: (size.x / Scene::CELL.x) as i32 * self.projection.zoom,
            y: (size.y / Scene::CELL.y) as i32 * self.projection.zoom,
        }
    }

    fn standing(self, figure: &Figure, size: Cell) -> Area {
        let feet = self.projection.cell_at(self.feet(figure));
        Area::new(feet.x - size.x / 2, feet.y + 1 - size.y, size.x, size.y)
    }

    fn area_of_art(self, figure: &Figure, art: &Art) -> Area {
        let true_size = art.size();
        let size = self.cells_of(true_size);
        if figure.character.is_some() {
            return self.standing(figure, size);
        }
        let Point { x, y } = figure.position;
        let Point { x: w, y: h } = true_size;
        let true_area = self.projection.area_of(Rect { x, y, w, h });
        // Where the scene is squeezed, art keeps its feet on the ground.
        Area::new(
            true_area.x,
            true_area.y.min(true_area.bottom() - size.y),
            size.x,
            size.y,
        )
    }

    fn is_walking(self, figure: &Figure) -> bool {
        !figure.path.is_empty() || self.shown.walker_at(figure).is_some()
    }

    /// The picture file that is drawn for a figure now, if one is.
    pub fn bitmap(self, figure: &Figure) -> Option<&Bitmap> {
        let bitmap = match &figure.walking_bitmap {
            Some(bitmap) if self.is_walking(figure) => Some(bitmap),
            _ => figure.bitmap.as_ref(),
        };
        self.shown.theme.drawn(bitmap)
    }

    /// Where a figure's picture lies, in scene units.
    pub fn place_of_bitmap(self, figure: &Figure, bitmap: &Bitmap) -> Option<Rect> {
        if figure.character.is_some() {
            return self.present_bounds(figure);
        }
        let Point { x, y } = figure.position;
        let Point { x: w, y: h } = bitmap.size()?;
        Some(Rect { x, y, w, h })
    }

    /// Whether a figure has looks of its own, in art or in a picture.
    pub fn is_drawn(self, figure: &Figure) -> bool {
        figure.image.is_some() || self.bitmap(figure).is_some()
    }

    /// Absent for a thing with no art. A character who is drawn from a picture has no rows.
    pub fn sprite(self, figure: &'a Figure) -> Option<Sprite<'a>> {
        let is_walking = self.is_walking(figure);
        let art = match &figure.walking_image {
            Some(art) if is_walking => Some(art),
            _ => figure.image.as_ref(),
        };
        if let Some(art) = art {
            return Some(Sprite {
                rows: self.rows_of(art),
                area: self.area_of_art(figure, art),
            });
        }
        figure.character.as_ref()?;
        if self.bitmap(figure).is_some() {
            return Some(Sprite {
                rows: Cow::Borrowed(&[]),
                area: self.true_area(figure)?,
            });
        }
        let height = (figure.bounds?.h / self.projection.cell.y).round() as i32;
        let is_mid_stride = is_walking && self.projection.cell_at(self.feet(figure)).x % 2 == 0;
        let rows = stick_figure(height, figure.angle, is_mid_stride);
        let size = Cell {
            x: widest(&rows).into(),
            y: rows.len() as i32,
        };
        Some(Sprite {
            area: self.standing(figure, size),
            rows: rows.into(),
        })
    }

    /// Its bounds, moved to where its feet have got to.
    fn present_bounds(self, figure: &Figure) -> Option<Rect> {
        let mut bounds = figure.bounds?;
        let feet = self.feet(figure);
        bounds.x += feet.x - figure.position.x;
        bounds.y += feet.y - figure.position.y;
        Some(bounds)
    }

    /// Where a target really is, in view or not. Absent if the game gives it no place.
    pub fn true_area(self, figure: &Figure) -> Option<Area> {
        let area = self.projection.area_of(self.present_bounds(figure)?);
        let Some(art) = &figure.image else {
            return Some(area);
        };
        let art_area = self.area_of_art(figure, art);
        if figure.character.is_some() {
            return Some(art_area);
        }
        // The blank margin of a piece of art is no part of the thing.
        let lift = (self.projection.cell_at(figure.position).y - art_area.y).max(0);
        Some(Area {
            y: area.y - lift,
            h: area.h + lift,
            ..area
        })
    }

    /// Absent for a target that is out of view.
    pub fn subject(self, figure: &Figure, limits: Area) -> Option<Subject> {
        let (bounds, kind) = match self.true_area(figure) {
            Some(area) if self.is_drawn(figure) => (area, Outline::Art),
            Some(area) => (area, Outline::Region),
            None => (limits, Outline::Anywhere),
        };
        bounds.overlaps(limits).then(|| Subject {
            id: figure.id.clone(),
            number: figure.number,
            name: figure.name.replace('\n', " "),
            bounds: bounds.within(limits),
            kind,
        })
    }
}
