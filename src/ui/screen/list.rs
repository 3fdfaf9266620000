//! A list of rows with a cursor: every menu, question and page of text on the full screen.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::List as ListWidget;

use super::action::UiAction;
use super::context::Context;
use super::frame::{Button, Frame, button_at};
use super::layer::Response;
use super::text::{fitted, width, wrap};
use super::theme::{ACCENT, BOLD, DIM, PICKED, Theme};
use crate::i18n::Message;
use crate::play::Bitmap;
use crate::ui::keys::{Key, Mouse};

const MARK: &str = "> ";
/// At the right, for the arrows that show that there is more.
const RIGHT_MARGIN: u16 = 2;
const PAGE: isize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub label: String,
    /// Shown at the right: a value or a key.
    pub aside: String,
    /// Shown under the list while the cursor is here.
    pub detail: Option<String>,
    /// Drawn under the detail.
    pub bitmap: Option<Bitmap>,
    /// What typing picks it.
    pub number: Option<usize>,
    pub is_dim: bool,
    /// Absent for plain text.
    pub action: Option<UiAction>,
}

impl Row {
    pub fn text(label: impl Into<String>) -> Row {
        Row {
            label: label.into(),
            ..Row::default()
        }
    }

    pub fn doing(label: impl Into<String>, action: UiAction) -> Row {
        Row {
            action: Some(action),
            ..Row::text(label)
        }
    }

    pub fn aside(self, aside: impl Into<String>) -> Row {
        Row {
            aside: aside.into(),
            ..self
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Row {
        Row {
            detail: Some(detail.into()),
            ..self
        }
    }

    pub fn pictured(self, bitmap: Option<Bitmap>) -> Row {
        Row { bitmap, ..self }
    }

    pub fn numbered(self, number: usize) -> Row {
        Row {
            number: Some(number),
            ..self
        }
    }

    pub fn dim_if(self, is_dim: bool) -> Row {
        Row { is_dim, ..self }
    }

    /// With the gap before it.
    fn aside_width(&self, columns: u16) -> u16 {
        if self.aside.is_empty() {
            0
        } else {
            width(&self.aside).saturating_add(2).min(columns / 3 * 2)
        }
    }
}

/// One line of the terminal, of a row that may take several.
struct Piece {
    row: usize,
    is_first: bool,
    text: String,
}

#[derive(Default)]
pub struct List {
    title: String,
    rows: Vec<Row>,
    cursor: usize,
    /// The first line shown. Drawing keeps it in range, since only drawing knows how rows wrap.
    scroll: usize,
    /// The digits typed so far of a number that could go on.
    typed: usize,
    /// Where the last frame put each row.
    places: Vec<Button<usize>>,
}

impl List {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> List {
        let rows: Vec<Row> = rows.into_iter().collect();
        let cursor = rows
            .iter()
            .position(|row| row.action.is_some())
            .unwrap_or(0);
        List {
            title: title.into(),
            rows,
            cursor,
            ..List::default()
        }
    }

    /// Numbers the rows that can be picked, from 1.
    pub fn numbered(mut self) -> List {
        for (number, row) in (1..).zip(self.rows.iter_mut().filter(|row| row.action.is_some())) {
            row.number = Some(number);
        }
        self
    }

    pub fn scrolled_to_end(self) -> List {
        List {
            scroll: usize::MAX,
            ..self
        }
    }

    /// Puts the cursor on the first row that is wanted, if there is one.
    pub fn starting_at(mut self, is_wanted: impl Fn(&Row) -> bool) -> List {
        self.cursor = self.rows.iter().position(is_wanted).unwrap_or(self.cursor);
        self
    }

    /// Takes the rows of a newer version of the same list, and keeps its place if it can.
    pub fn update(&mut self, newer: List) {
        let can_stay = newer
            .rows
            .get(self.cursor)
            .is_some_and(|row| row.action.is_some());
        if !can_stay {
            self.cursor = newer.cursor;
        }
        self.title = newer.title;
        self.rows = newer.rows;
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn is_text(&self) -> bool {
        self.rows.iter().all(|row| row.action.is_none())
    }

    pub fn current(&self) -> Option<&Row> {
        self.rows.get(self.cursor)
    }

    /// The action of the row under the cursor.
    pub fn pick(&self) -> Response {
        match self.current().and_then(|row| row.action.clone()) {
            Some(action) => Response::Do(action),
            None => Response::Unused,
        }
    }

    /// Moves the cursor, or scrolls a list that has nothing to pick.
    fn step(&mut self, by: isize, wraps: bool) {
        let pickable: Vec<usize> = (0..self.rows.len())
            .filter(|&index| self.rows[index].action.is_some())
            .collect();
        let Some(place) = pickable.iter().position(|&index| index == self.cursor) else {
            self.scroll = self.scroll.saturating_add_signed(by);
            return;
        };
        let count = pickable.len() as isize;
        let wanted = (place as isize).saturating_add(by);
        let place = if wraps {
            wanted.rem_euclid(count)
        } else {
            wanted.clamp(0, count - 1)
        };
        self.cursor = pickable[place as usize];
    }

    pub fn press(&mut self, key: Key, context: &Context) -> Response {
        let typed = std::mem::take(&mut self.typed);
        match key {
            Key::Up | Key::BackTab | Key::Char('k') => self.step(-1, true),
            Key::Down | Key::Tab | Key::Char('j') => self.step(1, true),
            Key::PageUp => self.step(-PAGE, false),
            Key::PageDown => self.step(PAGE, false),
            Key::Home => self.step(isize::MIN, false),
            Key::End => self.step(isize::MAX, false),
            Key::Enter => return self.pick(),
            Key::Char(digit @ '0'..='9') => {
                return self.type_digit(typed, digit as usize - '0' as usize, context);
            }
            _ => return Response::Unused,
        }
        Response::Done
    }

    /// A number picks its row at once, unless a longer one begins with it.
    fn type_digit(&mut self, typed: usize, digit: usize, context: &Context) -> Response {
        let number = typed * 10 + digit;
        let row = self.rows.iter().position(|row| row.number == Some(number));
        let could_go_on = number > 0
            && self
                .rows
                .iter()
                .filter_map(|row| row.number)
                .any(|other| begins_with(other, number));
        self.cursor = row.unwrap_or(self.cursor);
        if could_go_on {
            self.typed = number;
            Response::Done
        } else if row.is_some() {
            self.pick()
        } else {
            Response::Refused(context.text(Message::NoSuchNumber { number }))
        }
    }

    /// `Pass` if the pointer is on no row.
    pub fn point(&mut self, mouse: Mouse, at: Position) -> Response {
        match (mouse, button_at(&self.places, at)) {
            (Mouse::WheelUp, _) => self.step(-1, false),
            (Mouse::WheelDown, _) => self.step(1, false),
            (Mouse::Move | Mouse::Up, Some(&row)) => {
                self.cursor = row;
                if mouse == Mouse::Up {
                    return self.pick();
                }
            }
            _ => return Response::Pass,
        }
        Response::Done
    }

    /// The columns for the widest number, and a space.
    fn number_width(&self) -> u16 {
        let largest = self.rows.iter().filter_map(|row| row.number).max();
        largest.map_or(0, |number| width(&number.to_string()) + 1)
    }

    /// The columns before the label of a row that can be picked.
    fn indent(&self) -> u16 {
        width(MARK) + self.number_width()
    }

    /// The width at which no row would wrap.
    pub fn natural_width(&self) -> u16 {
        let indent = self.indent();
        let widths = self.rows.iter().map(|row| {
            let aside = row.aside_width(u16::MAX);
            let whole = width(&row.label)
                .saturating_add(aside)
                .saturating_add(indent + RIGHT_MARGIN);
            // An aside may take only two thirds of a row.
            whole.max((aside / 2).saturating_mul(3).saturating_add(3))
        });
        widths.max().unwrap_or(0)
    }

    fn pieces(&self, columns: u16) -> Vec<Piece> {
        let indent = self.indent();
        let mut pieces = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let before = if row.action.is_some() { indent } else { 0 };
            let room = columns.saturating_sub(before + RIGHT_MARGIN + row.aside_width(columns));
            for (part, text) in wrap(&row.label, room).into_iter().enumerate() {
                pieces.push(Piece {
                    row: index,
                    is_first: part == 0,
                    text,
                });
            }
        }
        pieces
    }

    pub fn height(&self, columns: u16) -> u16 {
        u16::try_from(self.pieces(columns).len()).unwrap_or(u16::MAX)
    }

    /// Scrolls as little as it takes to show all of the row under the cursor.
    fn scroll_to_cursor(&mut self, pieces: &[Piece], shown: usize) {
        self.scroll = self.scroll.min(pieces.len().saturating_sub(shown));
        if self.is_text() {
            return;
        }
        // The text above the first choice should not stay out of sight.
        if self
            .rows
            .iter()
            .take(self.cursor)
            .all(|row| row.action.is_none())
        {
            self.scroll = 0;
        }
        let first = pieces.partition_point(|piece| piece.row < self.cursor);
        let end = pieces.partition_point(|piece| piece.row <= self.cursor);
        self.scroll = self.scroll.max(end.saturating_sub(shown)).min(first);
    }

    fn line(&self, piece: &Piece, columns: u16, theme: Theme) -> Line<'static> {
        let row = &self.rows[piece.row];
        let is_picked = piece.row == self.cursor && row.action.is_some();
        let mut line = Line::default();
        if row.action.is_some() {
            let mark = if is_picked && piece.is_first {
                MARK
            } else {
                "  "
            };
            let number = match row.number {
                Some(number) if piece.is_first => format!("{number} "),
                _ => String::new(),
            };
            line.push_span(Span::styled(mark, BOLD));
            line.push_span(Span::styled(
                format!("{number:>0$}", self.number_width().into()),
                theme.tint(ACCENT).patch(BOLD),
            ));
        }
        let style = if is_picked {
            PICKED
        } else if row.is_dim {
            DIM
        } else {
            Style::new()
        };
        line.push_span(Span::styled(piece.text.clone(), style));
        if piece.is_first && !row.aside.is_empty() {
            let aside = fitted(&row.aside, row.aside_width(columns).saturating_sub(2));
            let gap = usize::from(columns.saturating_sub(RIGHT_MARGIN + width(&aside)))
                .saturating_sub(line.width());
            line.push_span(" ".repeat(gap));
            line.push_span(Span::styled(aside, theme.tint(ACCENT)));
        }
        line
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame, theme: Theme) {
        let area = area.intersection(frame.buffer.area);
        let pieces = self.pieces(area.width);
        self.scroll_to_cursor(&pieces, area.height.into());
        self.places.clear();
        let mut lines = Vec::new();
        for (piece, place) in pieces[self.scroll..].iter().zip(area.rows()) {
            lines.push(self.line(piece, area.width, theme));
            if self.rows[piece.row].action.is_none() {
                continue;
            }
            self.places.push(Button {
                area: place,
                meaning: piece.row,
            });
            if piece.row == self.cursor && piece.is_first {
                frame.cursor = Some(Position::new(place.x + self.indent(), place.y));
            }
        }
        frame.render(ListWidget::new(lines), area);
        if self.scroll > 0
            && let Some(top) = area.rows().next()
        {
            frame.render(Span::styled("▲", BOLD), last_cell(top));
        }
        if self.scroll + usize::from(area.height) < pieces.len()
            && let Some(bottom) = area.rows().next_back()
        {
            frame.render(Span::styled("▼", BOLD), last_cell(bottom));
        }
    }
}

fn last_cell(row: Rect) -> Rect {
    Rect {
        x: row.right().saturating_sub(1),
        width: 1,
        ..row
    }
}

/// Whether `number` is written as `start` and at least one more digit.
pub fn begins_with(mut number: usize, start: usize) -> bool {
    while number > start {
        number /= 10;
        if number == start {
            return true;
        }
    }
    false
}
