//! Pictures in half blocks: two square dots of colour to a cell.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;

use super::frame::Frame;
use super::theme::Theme;
use crate::play::{self, Bitmap};

/// In fewer rows, a picture shows nothing.
pub const FEWEST_ROWS: u16 = 3;

/// The colours of the two halves of a cell. An absent one is transparent.
#[derive(Clone, Copy, Default)]
pub struct Halves {
    upper: Option<[u8; 3]>,
    lower: Option<[u8; 3]>,
}

impl Halves {
    /// `cell` is the part of the picture that the cell covers, in shares of its size.
    pub fn of(bitmap: &Bitmap, cell: play::Rect) -> Halves {
        let mut half = cell;
        half.h /= 2.0;
        let upper = bitmap.color_of(half);
        half.y += half.h;
        Halves {
            upper,
            lower: bitmap.color_of(half),
        }
    }

    /// These, with what is behind them showing through.
    pub fn over(self, behind: Halves) -> Halves {
        Halves {
            upper: self.upper.or(behind.upper),
            lower: self.lower.or(behind.lower),
        }
    }

    /// What draws them. Absent if both are transparent.
    pub fn sign(self, theme: Theme) -> Option<(char, Style)> {
        let ink = |rgb| Style::new().fg(theme.pixel(rgb));
        match (self.upper, self.lower) {
            (Some(upper), Some(lower)) => Some(('▀', ink(upper).bg(theme.pixel(lower)))),
            (Some(upper), None) => Some(('▀', ink(upper))),
            (None, Some(lower)) => Some(('▄', ink(lower))),
            (None, None) => None,
        }
    }
}

/// The most cells of `room` that a picture can take in its own proportions. Absent if that would be
/// too few rows.
pub fn fitted_size(bitmap: &Bitmap, room: Size) -> Option<Size> {
    if room.height < FEWEST_ROWS {
        return None;
    }
    let size = bitmap.size()?;
    let columns_a_row = 2.0 * size.x / size.y;
    let rows = f32::from(room.height).min(f32::from(room.width) / columns_a_row);
    let columns = (rows * columns_a_row).round();
    Some(Size::new(
        (columns as u16).max(1),
        (rows.round() as u16).max(1),
    ))
}

/// Draws a picture at its fitted size, in the middle of `room`.
pub fn draw(bitmap: &Bitmap, size: Size, room: Rect, frame: &mut Frame, theme: Theme) {
    let area = room.centered(
        Constraint::Length(size.width),
        Constraint::Length(size.height),
    );
    let w = 1.0 / f32::from(area.width);
    let h = 1.0 / f32::from(area.height);
    for at in area.positions() {
        let x = f32::from(at.x - area.x) * w;
        let y = f32::from(at.y - area.y) * h;
        if let Some((sign, style)) = Halves::of(bitmap, play::Rect { x, y, w, h }).sign(theme)
            && let Some(cell) = frame.buffer.cell_mut(at)
        {
            cell.set_char(sign).set_style(style);
        }
    }
}
