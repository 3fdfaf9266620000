//! How scene units fall on the terminal's cells.

use super::area::{Area, Cell};
use crate::play::{Point, Rect, Scene, View};

/// The narrowest and the widest that a column may be, in a room with no art.
const NARROWEST_COLUMN: f32 = Scene::CELL.x / 2.5;
const WIDEST_COLUMN: f32 = Scene::CELL.x * 2.0;
/// The view moves on when the hero comes this near its edge.
const MARGIN: Cell = Cell { x: 6, y: 1 };
/// Keeps a point on the line between two cells from counting in both.
const HAIR: f32 = 0.01;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Projection {
    /// The cells that show the scene.
    pub area: Area,
    /// How many cells a character of art takes each way.
    pub zoom: i32,
    /// How far a scene that is too large has been scrolled.
    pub scroll: Cell,
    /// Where the scene's top left falls, perhaps outside `area`.
    pub origin: Cell,
    /// Scene units to a cell.
    pub cell: Point,
}

/// Text art has one shape, so a scene that has any is never stretched.
fn has_art(view: &View, scene: &Scene) -> bool {
    let mut figures = view.targets.iter().chain(&view.scenery).chain(&view.hero);
    scene.image.is_some() || figures.any(|figure| figure.image.is_some())
}

fn extent(scene: &Scene) -> Point {
    Point::new(
        scene.size.x + scene.offset.x.max(0.0),
        scene.size.y + scene.offset.y.max(0.0),
    )
}

/// Art is drawn at twice its size where the usual view, and the scene's whole height, then fit.
fn zoom_for(scene: &Scene, columns: i32, rows: i32) -> i32 {
    let is_wide_enough = 2.0 * Scene::VIEW_WIDTH <= Scene::CELL.x * columns as f32;
    let is_tall_enough = 2.0 * extent(scene).y <= Scene::CELL.y * rows as f32;
    if is_wide_enough && is_tall_enough {
        2
    } else {
        1
    }
}

/// A room is squeezed to show all of it, unless that would make it too cramped.
fn column_width(scene: &Scene, columns: i32) -> f32 {
    let columns = columns.max(1) as f32;
    let whole = extent(scene).x / columns;
    if whole <= WIDEST_COLUMN {
        whole.max(NARROWEST_COLUMN)
    } else {
        (Scene::VIEW_WIDTH / columns).clamp(NARROWEST_COLUMN, WIDEST_COLUMN)
    }
}

/// The rows that a scene would like, of those on offer.
pub fn rows_wanted(view: &View, columns: u16, most_rows: u16) -> u16 {
    let Some(scene) = &view.scene else {
        return 0;
    };
    let height = extent(scene).y;
    let rows = if has_art(view, scene) {
        let zoom = zoom_for(scene, columns.into(), most_rows.into());
        // Two more for a border.
        height / Scene::CELL.y * zoom as f32 + 2.0
    } else {
        let in_proportion = height / (2.0 * column_width(scene, columns.into()));
        in_proportion.max(height / Scene::CELL.y)
    };
    (rows.ceil() as u16).min(most_rows)
}

/// Stays at `now` until `watched` nears an edge, then puts it in the middle.
fn follow(now: i32, watched: i32, shown: i32, all: i32, margin: i32) -> i32 {
    let is_clear = (now + margin..now + shown - margin).contains(&watched);
    let wanted = if is_clear { now } else { watched - shown / 2 };
    wanted.min(all - shown).max(0)
}

impl Projection {
    /// `scroll` is that of the last frame.
    pub fn new(view: &View, scene: &Scene, room: Area, watched: Point, scroll: Cell) -> Projection {
        let extent = extent(scene);
        let row_height = extent.y / room.h.max(1) as f32;
        let mut zoom = 1;
        let mut cell = Point::new(
            column_width(scene, room.w),
            row_height.clamp(2.0 * NARROWEST_COLUMN, 3.0 * Scene::CELL.y),
        );
        if has_art(view, scene) {
            zoom = zoom_for(scene, room.w, room.h);
            cell.x = Scene::CELL.x / zoom as f32;
            cell.y = row_height.clamp(Scene::CELL.y / zoom as f32, 2.0 * Scene::CELL.y);
        }
        let columns = (extent.x / cell.x).round() as i32;
        let rows = (extent.y / cell.y).round() as i32;
        let area = room.centred(columns.max(1), rows.max(1));
        let scroll = Cell {
            x: follow(
                scroll.x,
                cells(watched.x, cell.x),
                area.w,
                columns,
                MARGIN.x,
            ),
            y: follow(scroll.y, cells(watched.y, cell.y), area.h, rows, MARGIN.y),
        };
        let origin = Cell {
            x: area.x - scroll.x + cells(scene.offset.x, cell.x),
            y: area.y - scroll.y + cells(scene.offset.y, cell.y),
        };
        Projection {
            area,
            zoom,
            scroll,
            origin,
            cell,
        }
    }

    pub fn cell_at(self, point: Point) -> Cell {
        Cell {
            x: self.origin.x + cells(point.x, self.cell.x),
            y: self.origin.y + cells(point.y, self.cell.y),
        }
    }

    /// The middle of a cell, in scene units.
    pub fn point_at(self, cell: Cell) -> Point {
        Point::new(
            ((cell.x - self.origin.x) as f32 + 0.5) * self.cell.x,
            ((cell.y - self.origin.y) as f32 + 0.5) * self.cell.y,
        )
    }

    /// At least one cell.
    pub fn area_of(self, rect: Rect) -> Area {
        let first = self.cell_at(Point::new(rect.x + HAIR, rect.y + HAIR));
        let last = self.cell_at(Point::new(rect.x + rect.w - HAIR, rect.y + rect.h - HAIR));
        Area::new(
            first.x,
            first.y,
            (last.x - first.x + 1).max(1),
            (last.y - first.y + 1).max(1),
        )
    }
}

/// Bounded, so that sums of cells cannot overflow.
fn cells(units: f32, cell: f32) -> i32 {
    const FARTHEST: f32 = 1e6;
    (units / cell).floor().clamp(-FARTHEST, FARTHEST) as i32
}
