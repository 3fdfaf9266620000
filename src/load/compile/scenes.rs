//! A room's scene, from its layout, from its own keys, or made up.

use super::art::art;
use super::color::color;
use super::context::Context;
use super::cues::asset;
use super::improvised::{self, Arrangement};
use super::layout;
use super::pictures;
use super::shapes::{open_zone, shape};
use super::site::{Site, or_empty};
use super::vacancies;
use crate::game::{Entry, Scene, SceneStyle, Thing};
use crate::geometry::{CELL_WIDTH, Floor, Grid, Point, ScaleStop, VIEW_WIDTH};
use crate::load::format::{self, Written};
use crate::load::problem::Problem;
use crate::load::reader::Reader;

const USUAL_HEIGHT: f32 = 400.0;
const MOST_CELLS: usize = 250_000;
/// How far down the scene one arrives when it has no `default` entry, as a share of its height.
const ENTRY_DEPTH: f32 = 0.9;
/// The lowest approach point is this far above the bottom, unless the layout says otherwise.
const FLOOR_MARGIN: f32 = 5.0;
const USUAL_PERSPECTIVE: f32 = 60.0;
const WIDEST_PERSPECTIVE: f32 = 179.0;
const LEAST_FORESHORTENING: f32 = 0.1;
const PERCENT: f32 = 100.0;

/// Compiles a room's scene, and places those of its things that are not regions.
pub fn scene(
    cx: &mut Context,
    reader: &mut Reader,
    main: &format::Game,
    room: &Written<format::Room>,
    site: &Site,
    things: &mut [Thing],
) -> Scene {
    let keys = &room.scene.keys;
    let layout = room.layout.as_deref();
    let written_size = size(room, main);
    report_mistakes(cx, room, &written_size);
    let mut size = written_size.value;
    let entries = match layout {
        Some(layout) => &layout.entries,
        None => &keys.entries,
    };
    let usual_entry = Point::new(size.x.min(VIEW_WIDTH) / 2.0, size.y * ENTRY_DEPTH);
    let mut style = SceneStyle::Layout {
        lowest_approach: layout
            .and_then(|layout| layout.floor)
            .unwrap_or(size.y - FLOOR_MARGIN),
        actor_gap: main.actor_gap.as_deref().copied(),
    };
    let mut foreshortening = 1.0;
    let floor = if let Some(layout) = layout {
        layout::place(cx, reader, layout, things);
        layout::floor(cx, layout, size)
    } else if room.scene.first.is_some() {
        style = SceneStyle::Regions;
        foreshortening = foreshortening_of(keys);
        if room.regions().is_empty() {
            Arrangement::of(things).place(size);
        }
        drawn_floor(keys, size)
    } else {
        let arrangement = Arrangement::of(things);
        size.x = arrangement.width(size.x).min(widest(size.y));
        arrangement.place(size);
        improvised::floor(size)
    };
    let decor = room.decor.as_deref().and_then(asset);
    let scene = Scene {
        size,
        offset: keys.offset,
        background: color(cx, &room.background),
        image: art(reader, &keys.image),
        bitmap: pictures::of_image(cx, reader, &keys.image),
        picture: decor.or_else(|| pictures::name_of(&keys.image)),
        music: asset(&room.music),
        floor,
        gates: layout::gates(cx, room, site),
        entries: entries.iter().map(|written| entry(cx, written)).collect(),
        default_entry: entries.get("default").copied().unwrap_or(usual_entry),
        shows_hero: room.shows_hero.unwrap_or(true),
        foreshortening,
        style,
    };
    if !is_too_large(&scene.floor) {
        vacancies::fill(cx, &scene, things);
    }
    scene
}

/// Such a floor has been reported, and must not be searched: that would lay out all its cells.
pub fn is_too_large(floor: &Floor) -> bool {
    cell_count(floor.grid, floor.zones.len()) > MOST_CELLS
}

fn cell_count(grid: Grid, zones: usize) -> usize {
    grid.cell_count().saturating_mul(zones)
}

/// The greatest width at which a scene of this height is within the limit.
fn widest(height: f32) -> f32 {
    let column = Grid::covering(Point::new(CELL_WIDTH, height));
    let columns = MOST_CELLS / column.cell_count().max(1);
    columns as f32 * CELL_WIDTH
}

fn entry(cx: &mut Context, written: &format::Entry<Point>) -> Entry {
    Entry {
        id: cx.names.symbol(&written.key),
        point: written.value,
        origin: written.key.origin,
    }
}

/// A scene's size, and the place that decided it.
fn size(room: &Written<format::Room>, main: &format::Game) -> Written<Point> {
    let mut usual = Written {
        value: Point::new(VIEW_WIDTH, USUAL_HEIGHT),
        origin: room.origin,
    };
    if let Some(layout) = &room.layout {
        if let Some(width) = &layout.width {
            usual.value.x = width.max(VIEW_WIDTH);
            usual.origin = width.origin;
        }
        return usual;
    }
    let mut given = room.scene.keys.size.iter().chain(&main.size);
    given
        .find(|size| size.x > 0.0 && size.y > 0.0)
        .cloned()
        .unwrap_or(usual)
}

fn report_mistakes(cx: &mut Context, room: &format::Room, size: &Written<Point>) {
    let mut zones = 1;
    if let Some(layout) = &room.layout {
        zones = layout.named_zones().len().max(1);
        if let Some(key) = &room.scene.first {
            let message = format!(
                "room `{}` has both a layout and `{key}`",
                or_empty(&room.id)
            );
            let fix = "describe its geometry in one way only";
            cx.findings.report(Problem::error(
                "layout-and-regions",
                key.origin,
                message,
                fix,
            ));
        }
    }
    let cells = cell_count(Grid::covering(size.value), zones);
    if cells > MOST_CELLS {
        let message = format!("this scene has {cells} cells, over the limit of 250,000");
        let fix = "make it smaller: a cell is 8 by 16 units";
        cx.findings
            .report(Problem::error("scene-too-large", size.origin, message, fix));
    }
}

fn drawn_floor(keys: &format::Scene, size: Point) -> Floor {
    let stop = |y, percent: Option<f32>| ScaleStop {
        y,
        factor: percent.unwrap_or(PERCENT) / PERCENT,
    };
    let scale = [stop(0.0, keys.back_scale), stop(size.y, keys.front_scale)];
    let mut zone = open_zone(size, Some(scale));
    if let Some(boundary) = &keys.boundary
        && let Some(area) = shape(boundary, Point::default())
    {
        zone.area = area;
    }
    Floor::new(Grid::covering(size), vec![zone], Vec::new())
}

fn foreshortening_of(keys: &format::Scene) -> f32 {
    let degrees = keys.perspective.unwrap_or(USUAL_PERSPECTIVE);
    let half_angle = degrees.clamp(0.0, WIDEST_PERSPECTIVE).to_radians() / 2.0;
    half_angle.tan().clamp(LEAST_FORESHORTENING, 1.0)
}
