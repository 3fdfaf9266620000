//! The sentence that tells a player with a screen reader how to leave the full screen.
//!
//! It takes the top row, because some readers speak what the screen shows, from the top down, and
//! never hear a line that was cleared away at once.

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::text::wrap;
use super::theme::DIM;
use crate::i18n::{Messages, Phrase};

/// Draws it at the top of an area, and gives the rest of that area.
pub fn draw_offer(area: Rect, messages: &Messages, buffer: &mut Buffer) -> Rect {
    let rows = wrap(messages.get(Phrase::LineModeKey), area.width);
    let height = Constraint::Length(rows.len() as u16);
    let [top, rest] = Layout::vertical([height, Constraint::Fill(1)]).areas(area);
    let lines: Vec<Line> = rows.into_iter().map(|row| Line::styled(row, DIM)).collect();
    Paragraph::new(lines).centered().render(top, buffer);
    rest
}

/// Blanks the screen for line mode. A reader that knows of no alternate screen would otherwise
/// speak the new text mixed with the old drawing.
pub fn wipe(out: &mut Vec<u8>) {
    let _ = queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
}
