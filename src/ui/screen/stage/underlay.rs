//! A room's picture files, as one layer that lies under all its boxes and text.

use super::area::{Area, Cell};
use super::canvas::Canvas;
use super::figures::Figures;
use super::projection::Projection;
use crate::play::{Bitmap, Figure, Rect, Scene};
use crate::ui::screen::half_blocks::Halves;
use crate::ui::screen::theme::Theme;

pub struct Underlay {
    projection: Projection,
    theme: Theme,
    /// Row by row. Empty in a room with no picture.
    cells: Vec<Halves>,
}

impl Underlay {
    /// The scene's picture, then those of its figures from back to front.
    pub fn of(figures: Figures, scene: &Scene) -> Underlay {
        let view = &figures.shown.view;
        let mut underlay = Underlay {
            projection: figures.projection,
            theme: figures.shown.theme,
            cells: Vec::new(),
        };
        if let Some(bitmap) = underlay.theme.drawn(scene.bitmap.as_ref()) {
            let (w, h) = (scene.size.x, scene.size.y);
            underlay.add(
                bitmap,
                Rect {
                    x: 0.0,
                    y: 0.0,
                    w,
                    h,
                },
            );
        }
        let all = view.scenery.iter().chain(&view.targets).chain(&view.hero);
        let mut pictured: Vec<&Figure> = all.filter(|figure| figure.bitmap.is_some()).collect();
        pictured.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        for figure in pictured {
            if let Some(bitmap) = figures.bitmap(figure)
                && let Some(place) = figures.place_of_bitmap(figure, bitmap)
            {
                underlay.add(bitmap, place);
            }
        }
        underlay
    }

    /// Lays a picture over what is there. `place` is in scene units.
    fn add(&mut self, bitmap: &Bitmap, place: Rect) {
        let Projection { area, cell, .. } = self.projection;
        self.cells
            .resize((area.w * area.h) as usize, Halves::default());
        for at in self.projection.area_of(place).within(area).cells() {
            let middle = self.projection.point_at(at);
            let part = Rect {
                x: (middle.x - cell.x / 2.0 - place.x) / place.w,
                y: (middle.y - cell.y / 2.0 - place.y) / place.h,
                w: cell.x / place.w,
                h: cell.y / place.h,
            };
            let index = self.index_of(at);
            self.cells[index] = Halves::of(bitmap, part).over(self.cells[index]);
        }
    }

    fn index_of(&self, at: Cell) -> usize {
        let area = self.projection.area;
        ((at.y - area.y) * area.w + at.x - area.x) as usize
    }

    /// Draws the part of it that is in `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        if self.cells.is_empty() {
            return;
        }
        for at in area.within(self.projection.area).cells() {
            if let Some((sign, style)) = self.cells[self.index_of(at)].sign(self.theme) {
                canvas.sign(at, sign, style);
            }
        }
    }

    /// Takes everything else out of `area`.
    pub fn uncover(&self, canvas: &mut Canvas, area: Area) {
        canvas.clear(area);
        self.draw(canvas, area);
    }
}
