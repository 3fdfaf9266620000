//! The scene: how it is projected onto the terminal, and its floor.

use super::Drawing;
use super::canvas::{Area, FLOOR_DOT};
use crate::play::TargetKind;
use crate::play::{Point, Rect};
use crate::play::{Scene, View};
use crate::ui::screen::sentence::Focus;
use crate::ui::screen::theme::DIM;

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// The cells that show the scene.
    pub area: Area,
    /// Where the scene's top left falls, perhaps outside `area`.
    origin: (i32, i32),
    /// Scene units to a cell.
    cell: Point,
}

/// Text art has one size, so a scene that has any is never stretched.
fn has_art(view: &View, scene: &Scene) -> bool {
    scene.image.is_some()
        || view
            .targets
            .iter()
            .chain(&view.scenery)
            .chain(&view.hero)
            .any(|figure| figure.image.is_some())
}

/// The rows that a scene would like, on a terminal this wide.
pub fn rows_wanted(view: &View, columns: i32) -> i32 {
    let Some(scene) = &view.scene else { return 0 };
    let rows = (scene.size.y + scene.offset.y.max(0.0)) / Scene::CELL.y;
    (if has_art(view, scene) {
        rows + 2.0
    } else {
        rows * (columns as f32 / 80.0).max(1.0)
    })
    .ceil() as i32
}

impl Projection {
    fn new(view: &View, scene: &Scene, room: Area, watched: Point) -> Projection {
        let extent = Point::new(
            scene.size.x + scene.offset.x.max(0.0),
            scene.size.y + scene.offset.y.max(0.0),
        );
        let fit = Point::new(
            extent.x.min(Scene::VIEW_WIDTH) / room.w.max(1) as f32,
            extent.y / room.h.max(1) as f32,
        );
        let cell = match has_art(view, scene) {
            true => Point::new(
                Scene::CELL.x,
                fit.y.clamp(Scene::CELL.y, 2.0 * Scene::CELL.y),
            ),
            false => Point::new(
                fit.x.clamp(Scene::CELL.x / 2.0, 1.5 * Scene::CELL.x),
                fit.y.clamp(Scene::CELL.y / 2.0, 3.0 * Scene::CELL.y),
            ),
        };
        let (columns, rows) = (
            (extent.x / cell.x).round() as i32,
            (extent.y / cell.y).round() as i32,
        );
        let area = room.centred(columns.max(1), rows.max(1));
        // The view moves in steps, since every step redraws the whole scene.
        let scroll = |at: f32, shown: i32, all: i32, step: i32| {
            ((at as i32 - shown / 2 + step / 2) / step * step)
                .min(all - shown)
                .max(0)
        };
        let scrolled = (
            scroll(watched.x / cell.x, area.w, columns, 10),
            scroll(watched.y / cell.y, area.h, rows, 3),
        );
        let origin = (
            area.x - scrolled.0 + (scene.offset.x / cell.x) as i32,
            area.y - scrolled.1 + (scene.offset.y / cell.y) as i32,
        );
        Projection { area, origin, cell }
    }

    pub fn at(self, point: Point) -> (i32, i32) {
        let cells = |units: f32, cell: f32| (units / cell).floor().clamp(-1e6, 1e6) as i32;
        (
            self.origin.0 + cells(point.x, self.cell.x),
            self.origin.1 + cells(point.y, self.cell.y),
        )
    }

    pub fn point(self, x: i32, y: i32) -> Point {
        Point::new(
            ((x - self.origin.0) as f32 + 0.5) * self.cell.x,
            ((y - self.origin.1) as f32 + 0.5) * self.cell.y,
        )
    }

    /// At least one cell.
    pub fn rect(self, rect: Rect) -> Area {
        let (x, y) = self.at(Point::new(rect.x + 0.01, rect.y + 0.01));
        let (right, bottom) = self.at(Point::new(rect.x + rect.w - 0.01, rect.y + rect.h - 0.01));
        Area {
            x,
            y,
            w: (right - x + 1).max(1),
            h: (bottom - y + 1).max(1),
        }
    }

    pub fn rows_of(self, units: f32) -> f32 {
        units / self.cell.y
    }
}

impl Drawing<'_> {
    pub(super) fn stage(&mut self, room: Area, view: &View) {
        let Some(scene) = &view.scene else { return };
        let focus = self.screen.sentence.focus.as_ref().and_then(Focus::target);
        let focused = view
            .targets
            .iter()
            .find(|target| Some(&target.id) == focus.as_ref());
        let watched = view
            .hero
            .as_ref()
            .or(focused)
            .map_or(Point::default(), |figure| figure.position);
        let projection = Projection::new(view, scene, room, watched);
        let area = projection.area;
        let whole = std::mem::replace(&mut self.canvas.clip, room);
        if area.h + 2 <= room.h {
            self.canvas
                .border(area.grown(1, 1), self.theme.border(TargetKind::Thing), DIM);
        }
        self.canvas.clip = area;
        self.canvas.paper = self.theme.backdrop(scene.background);
        if scene.background.is_some() {
            self.canvas.clear(area);
        }
        if view.hero.is_some() {
            self.floor(scene, projection);
        }
        if let Some(image) = &scene.image {
            let rows = self.frame_of(image);
            for y in area.y..area.bottom() {
                let row =
                    usize::try_from((projection.point(0, y).y / Scene::CELL.y).floor() as i32)
                        .ok()
                        .and_then(|row| rows.get(row..=row));
                self.canvas
                    .art(projection.origin.0, y, row.unwrap_or_default(), DIM);
            }
        }
        let drawn = self.figures(view, projection);
        // A small scene may lend its labels the space around it.
        self.canvas.clip = if area.w < 60 || area.h < 10 {
            room
        } else {
            area
        };
        self.labels(view, &drawn, focus.as_deref());
        (self.canvas.clip, self.canvas.paper) = (whole, Default::default());
        self.layout.projection = Some(projection);
    }

    /// Dots where one can stand, and a line along the far edge unless the scene draws its own.
    fn floor(&mut self, scene: &Scene, projection: Projection) {
        let is_floor = |x: i32, y: i32| {
            let centre = projection.point(x, y);
            // A row of the terminal may cover two of the grid, and a thin floor must not vanish.
            [-0.3, 0.3].into_iter().any(|shift| {
                scene.is_floor(Point::new(centre.x, centre.y + shift * projection.cell.y))
            })
        };
        for (x, y) in projection.area.cells() {
            let has_dot =
                (x - projection.origin.0 + 2 * (y - projection.origin.1)).rem_euclid(4) == 0;
            if has_dot && is_floor(x, y) {
                self.canvas.text(x, y, FLOOR_DOT, DIM);
            } else if scene.image.is_none() && !is_floor(x, y) && is_floor(x, y + 1) {
                self.canvas.sign(x, y, '_', DIM);
            }
        }
    }
}
