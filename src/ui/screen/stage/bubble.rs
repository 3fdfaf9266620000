//! A speaker's line beside them, where the picture has room for it.

use ratatui::style::Style;

use super::area::{Area, Cell};
use super::canvas::Canvas;
use crate::ui::screen::text::{widest, wrap};

const WIDTHS: [u16; 3] = [44, 32, 22];
/// A longer speech is better read in the log.
const MOST_LINES: usize = 5;

pub struct Bubble {
    lines: Vec<String>,
    area: Area,
}

/// Above the speaker, or else on either side, nearest first.
fn places_beside(speaker: Area, w: i32, h: i32) -> Vec<Area> {
    let mut places = Vec::new();
    for x in speaker.x - w + 2..speaker.right() - 1 {
        places.push(Area::new(x, speaker.y - h, w, h));
    }
    for y in speaker.y - h + 1..speaker.bottom() {
        places.push(Area::new(speaker.right(), y, w, h));
        places.push(Area::new(speaker.x - w, y, w, h));
    }
    let head = Area { h: 1, ..speaker };
    places.sort_by(|a, b| a.distance(head).total_cmp(&b.distance(head)));
    places
}

impl Bubble {
    /// Absent if every place beside the speaker would cover one of `taken`.
    pub fn place(text: &str, speaker: Area, limits: Area, taken: &[Area]) -> Option<Bubble> {
        for columns in WIDTHS {
            let lines = wrap(text, columns);
            if lines.len() > MOST_LINES {
                return None;
            }
            // A blank cell on each side sets it off from what is round it.
            let mut places =
                places_beside(speaker, i32::from(widest(&lines)) + 2, lines.len() as i32)
                    .into_iter();
            let free = places.find(|&area| {
                limits.encloses(area) && !taken.iter().any(|other| other.overlaps(area))
            });
            if let Some(area) = free {
                return Some(Bubble { lines, area });
            }
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, style: Style) {
        canvas.clear(self.area);
        for (y, line) in (self.area.y..).zip(&self.lines) {
            canvas.text(
                Cell {
                    x: self.area.x + 1,
                    y,
                },
                line,
                style,
            );
        }
    }
}
