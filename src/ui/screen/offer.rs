//! The sentence that tells a player with a screen reader how to leave the full screen.
//!
//! It takes the top row, because some readers speak what the screen shows, from the top down, and
//! never hear a line that was cleared away at once.

use crossterm::cursor;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{self, Paragraph, Widget};

use super::text::wrap;
use super::theme::DIM;
use crate::i18n::{Messages, Phrase};
use crate::ui::ansi::push_ansi;

/// A game may bring its own wording, of any length.
const MOST_ROWS: usize = 3;

/// The sentence, fitted to the top of an area.
pub struct Offer {
    rows: Vec<String>,
    top: Rect,
    /// The area under it.
    pub rest: Rect,
}

impl Offer {
    /// It takes as many rows as it needs at this width.
    pub fn new(area: Rect, messages: &Messages) -> Offer {
        let mut rows = wrap(messages.get(Phrase::LineModeKey), area.width);
        rows.truncate(MOST_ROWS);
        let height = Constraint::Length(rows.len() as u16);
        let [top, rest] = Layout::vertical([height, Constraint::Fill(1)]).areas(area);
        Offer { rows, top, rest }
    }

    /// Covers whatever is drawn there.
    pub fn draw(self, buffer: &mut Buffer) {
        let rows = self.rows.into_iter();
        let lines: Vec<Line> = rows.map(|row| Line::styled(row, DIM)).collect();
        widgets::Clear.render(self.top, buffer);
        Paragraph::new(lines).centered().render(self.top, buffer);
    }
}

/// Blanks the screen for line mode. A reader that knows of no alternate screen would otherwise
/// speak the new text mixed with the old drawing.
pub fn wipe(out: &mut Vec<u8>) {
    push_ansi!(out, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
}
