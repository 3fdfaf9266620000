//! Text art, and the space that it takes.

use std::sync::Arc;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Point, Rect, Shape, Stencil, add_to_runs};

/// Each use of a piece of art keeps its runs of opaque cells, so past this many it is a box.
const MOST_RUNS: usize = 10_000;

/// Text art: frames of rows, in which a space is transparent.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Art {
    /// One frame for a still picture. A character is 8 by 16 scene units.
    pub frames: Arc<[Vec<String>]>,
    /// How long each frame is shown.
    pub ms: u32,
}

impl Art {
    /// The box that holds every frame, in scene units.
    pub fn size(&self) -> Point {
        let columns = self
            .frames
            .iter()
            .flatten()
            .map(|row| columns_of(row))
            .max();
        let rows = self.frames.iter().map(Vec::len).max();
        Point::new(
            columns.unwrap_or(0) as f32 * CELL_WIDTH,
            rows.unwrap_or(0) as f32 * CELL_HEIGHT,
        )
    }

    /// The opaque cells of the first frame.
    pub(crate) fn form(&self) -> Shape {
        let frames = self.frames.clone();
        Shape::Stencil(Stencil::new(move || {
            let mut runs = Vec::new();
            for (index, row) in frames.first().into_iter().flatten().enumerate() {
                add_opaque_runs(row, index as f32 * CELL_HEIGHT, &mut runs);
            }
            if runs.len() > MOST_RUNS {
                return vec![Rect::around(runs.iter().flat_map(|run| run.corners()))];
            }
            runs
        }))
    }
}

/// Art is measured for every frame, and most of it is ASCII or box drawing.
fn columns_of(row: &str) -> usize {
    if row.is_ascii() {
        return row.len();
    }
    let is_one_cell = |sign| matches!(sign, ' '..='~' | '\u{2500}'..='\u{259F}');
    if row.chars().all(is_one_cell) {
        row.chars().count()
    } else {
        row.width()
    }
}

fn add_opaque_runs(row: &str, y: f32, runs: &mut Vec<Rect>) {
    let mut x = 0.0;
    for glyph in row.chars() {
        let w = glyph.width().unwrap_or(0) as f32 * CELL_WIDTH;
        if glyph != ' ' {
            add_to_runs(
                runs,
                Rect {
                    x,
                    y,
                    w,
                    h: CELL_HEIGHT,
                },
            );
        }
        x += w;
    }
}
