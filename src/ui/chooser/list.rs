//! The list of games as it is drawn, and where each one is for the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, List, ListItem, ListState, Padding, Paragraph, StatefulWidget, Widget,
};

use super::entry::Entry;
use crate::i18n::{Message, Messages, Phrase};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM, NOTE, PICKED, Theme, WARNING};
use crate::ui::screen::{fitted, wrap};

const MOST_COLUMNS: u16 = 84;
/// The border and padding, on both sides together.
const SIDES: u16 = 4;
/// The border, and a blank row above the first entry.
const FRAME_ROWS: u16 = 3;
const FOOTER_ROWS: u16 = 2;
const MOST_BLURB_ROWS: usize = 2;
/// In a lower window, the list has titles alone.
const FEWEST_ROWS_FOR_DETAILS: u16 = 12;
const MARK: &str = "> ";

/// The entries, of which one is selected.
pub struct GameList<'a> {
    entries: &'a [Entry],
    messages: &'a Messages,
    theme: Theme,
    state: ListState,
    /// Where the last frame had each entry, from the first one in sight.
    areas: Vec<Rect>,
}

impl<'a> GameList<'a> {
    /// The first game that loads is selected.
    pub fn new(entries: &'a [Entry], messages: &'a Messages, theme: Theme) -> GameList<'a> {
        let first = entries.iter().position(Entry::loads);
        GameList {
            entries,
            messages,
            theme,
            state: ListState::default().with_selected(first),
            areas: Vec::new(),
        }
    }

    pub fn selected(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }

    /// An index past the end selects the last entry.
    pub fn select(&mut self, index: usize) {
        let last = self.entries.len().saturating_sub(1);
        self.state.select(Some(index.min(last)));
    }

    /// How many entries were in sight in the last frame.
    pub fn page_length(&self) -> usize {
        self.areas.len().max(1)
    }

    /// The index of the entry that the last frame had there.
    pub fn entry_at(&self, position: Position) -> Option<usize> {
        let place = self.areas.iter().position(|area| area.contains(position))?;
        Some(self.state.offset() + place)
    }

    /// Draws it in the middle of an area, with `footer` under it.
    pub fn draw(&mut self, whole: Rect, footer: Span, buffer: &mut Buffer) {
        let width = whole.width.min(MOST_COLUMNS);
        let has_details = whole.height >= FEWEST_ROWS_FOR_DETAILS;
        let items: Vec<ListItem> = (0..self.entries.len())
            .map(|index| self.item(index, width.saturating_sub(SIDES), has_details))
            .collect();
        let heights: Vec<u16> = items.iter().map(|item| item.height() as u16).collect();
        let wanted = heights.iter().fold(FRAME_ROWS + FOOTER_ROWS, |sum, &rows| {
            sum.saturating_add(rows)
        });
        let area = whole.centered(Constraint::Length(width), Constraint::Length(wanted));
        let [framed, under] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(FOOTER_ROWS)]).areas(area);

        let block = self.block(wanted > area.height);
        let rows = block.inner(framed);
        StatefulWidget::render(
            List::new(items).block(block),
            framed,
            buffer,
            &mut self.state,
        );
        self.note_areas(&heights, rows);
        let lines: Vec<Line> = wrap(&footer.content, width)
            .into_iter()
            .map(|text| Line::styled(text, footer.style))
            .collect();
        Paragraph::new(lines).centered().render(under, buffer);
    }

    fn block(&self, scrolls: bool) -> Block<'static> {
        let title = format!(" {} ", self.messages.get(Phrase::ChooseAGame));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.tint(ACCENT))
            .padding(Padding::new(1, 1, 1, 0))
            .title(Line::from(vec![Span::raw("─"), Span::styled(title, BOLD)]));
        if !scrolls {
            return block;
        }
        let place = self.messages.format(Message::OutOf {
            value: self.selected() as i32 + 1,
            most: self.entries.len() as i32,
        });
        block.title_bottom(Line::from(format!(" {place} ─")).right_aligned())
    }

    fn item(&self, index: usize, columns: u16, has_details: bool) -> ListItem<'static> {
        let entry = &self.entries[index];
        let is_selected = index == self.selected();
        let mark = if is_selected { MARK } else { "  " };
        let digits = self.entries.len().to_string().len();
        let margin = format!("{mark}{:>digits$} ", index + 1);
        let columns = columns.saturating_sub(margin.len() as u16 + 1);
        let indent = " ".repeat(margin.len() + 1);
        let title_style = if is_selected {
            PICKED
        } else if entry.loads() {
            BOLD
        } else {
            DIM
        };
        let title = fitted(&entry.title, columns.saturating_sub(1));
        let mut lines = vec![Line::from(vec![
            Span::styled(margin, self.theme.tint(ACCENT).patch(BOLD)),
            Span::styled(format!(" {title} "), title_style),
        ])];
        if has_details {
            for detail in self.details(entry, columns) {
                lines.push(Line::from(vec![Span::raw(indent.clone()), detail]));
            }
            lines.push(Line::default());
        }
        ListItem::new(lines)
    }

    /// A span for each row under an entry's title.
    fn details(&self, entry: &Entry, columns: u16) -> Vec<Span<'static>> {
        let mut rows = Vec::new();
        if let Some(blurb) = &entry.blurb {
            let style = if entry.loads() {
                Style::new()
            } else {
                self.theme.tint(WARNING)
            };
            let mut texts = wrap(blurb, columns);
            if texts.len() > MOST_BLURB_ROWS {
                let rest = texts.split_off(MOST_BLURB_ROWS - 1).join(" ");
                texts.push(fitted(&rest, columns));
            }
            rows.extend(texts.into_iter().map(|text| Span::styled(text, style)));
        }
        if let Some(left_off) = &entry.left_off {
            rows.push(Span::styled(
                fitted(left_off, columns),
                self.theme.tint(NOTE),
            ));
        }
        rows
    }

    fn note_areas(&mut self, heights: &[u16], rows: Rect) {
        self.areas.clear();
        let mut top = rows.y;
        for &height in heights.iter().skip(self.state.offset()) {
            if top + height > rows.bottom() {
                break;
            }
            self.areas.push(Rect::new(rows.x, top, rows.width, height));
            top += height;
        }
    }
}
