//! For `--debug`: marks a room's boundaries, triggers and points, and tells where the pointer is.

use ratatui::style::Style;

use super::area::Cell;
use super::canvas::Canvas;
use super::projection::Projection;
use crate::play::{Marking, MarkingKind, Point};
use crate::ui::screen::frame::Shown;
use crate::ui::screen::theme::{ACCENT, BOLD, NOTE, PICKED, WARNING};

/// A side is marked at no more places than this, however long it is.
const MOST_MARKS: i32 = 1_000;
/// What a mark may replace.
const BACKDROP: [&str; 6] = [" ", "·", "_", ":", "▀", "▄"];

pub fn draw(canvas: &mut Canvas, projection: Projection, shown: &Shown, pointer: Option<Point>) {
    let theme = shown.theme;
    for Marking {
        kind, id, outlines, ..
    } in shown.session.play.markings()
    {
        for outline in &outlines {
            let corners: Vec<Cell> = outline
                .iter()
                .map(|&point| projection.cell_at(point))
                .collect();
            match kind {
                MarkingKind::Floor => trace(canvas, &corners, ':', theme.tint(NOTE)),
                MarkingKind::Obstacle => trace(canvas, &corners, 'x', theme.tint(WARNING)),
                MarkingKind::Trigger => trace(canvas, &corners, '~', theme.tint(ACCENT)),
                MarkingKind::Entry => pin(canvas, &corners, &format!("@{id}")),
                MarkingKind::Approach => pin(canvas, &corners, "+"),
            }
        }
    }
    let status = match pointer {
        Some(Point { x, y }) => format!(" : debug  [{x:.0}, {y:.0}] "),
        None => " : debug ".to_owned(),
    };
    let area = projection.area;
    let corner = Cell {
        x: area.right() - status.len() as i32,
        y: area.y,
    };
    canvas.text(corner, &status, PICKED);
}

/// Leaves boxes, labels and figures as they are.
fn trace(canvas: &mut Canvas, corners: &[Cell], sign: char, style: Style) {
    let following = corners.iter().cycle().skip(1);
    for (from, to) in corners.iter().zip(following) {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let steps = across.abs().max(down.abs()).clamp(1, MOST_MARKS);
        for step in 0..steps {
            let share = step as f32 / steps as f32;
            let at = Cell {
                x: from.x + (across as f32 * share).round() as i32,
                y: from.y + (down as f32 * share).round() as i32,
            };
            let at = onto_edge(at, canvas);
            if BACKDROP.contains(&canvas.symbol(at)) {
                canvas.sign(at, sign, style);
            }
        }
    }
}

/// The right and bottom edges of a scene fall just outside its last cells.
fn onto_edge(at: Cell, canvas: &Canvas) -> Cell {
    Cell {
        x: at.x - i32::from(at.x == canvas.clip.right()),
        y: at.y - i32::from(at.y == canvas.clip.bottom()),
    }
}

fn pin(canvas: &mut Canvas, points: &[Cell], label: &str) {
    for &at in points {
        canvas.text(onto_edge(at, canvas), label, BOLD);
    }
}
