//! A passage as a page: what just happened, its text with colour and speech, and the choices.

use ratatui::layout::{Constraint, Flex, Layout, Position, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Paragraph as ParagraphWidget};

use super::question::Question;
use crate::i18n::Phrase;
use crate::play::{self, Paragraph};
use crate::ui::keys::{Key, Mouse};
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::half_blocks;
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::line::Voice;
use crate::ui::screen::menus;
use crate::ui::screen::panels::header;
use crate::ui::screen::panels::lines::rows_of;
use crate::ui::screen::text::{width, wrap};
use crate::ui::screen::theme::{BOLD, DIM, Theme};
use crate::ui::screen::vowels::with_fillers;

const PAGE_WIDTH: u16 = 74;
const SHEET_WIDTH: u16 = 36;
const GUTTER: u16 = 2;
/// What speech is set in behind.
const BAR: &str = "  │ ";
const MOST_PICTURE_ROWS: u16 = 18;
const ROWS_A_KEY: isize = 6;

#[derive(Default)]
pub struct Page {
    choices: Question,
    scroll: usize,
    /// The lines of the text that did not fit in the last frame.
    overflow: usize,
    /// The turn of the log that `scroll` is for.
    turn: u64,
}

/// Emphasis inside speech is upright.
fn style_of(span: &play::Span, theme: Theme) -> Style {
    let mut modifier = Modifier::empty();
    modifier.set(Modifier::ITALIC, span.speech != span.emphasis);
    modifier.set(Modifier::BOLD, span.strong);
    theme.tint(span.rgb()).add_modifier(modifier)
}

fn paragraph_lines(paragraph: &Paragraph, columns: u16, theme: Theme) -> Vec<Line<'static>> {
    let text = with_fillers(&paragraph.text()).into_owned();
    let bar = if paragraph.speech { BAR } else { "" };
    let bar_style = theme.tint(paragraph.spans.first().and_then(|span| span.rgb()));
    let mut lines = Vec::new();
    let mut end = 0;
    let lengths: Vec<usize> = paragraph
        .spans
        .iter()
        .map(|span| with_fillers(&span.text).len())
        .collect();
    // The first span that reaches this row, and where it begins.
    let mut index = 0;
    let mut offset = 0;
    for row in wrap(&text, columns.saturating_sub(width(bar))) {
        let start = end + text[end..].find(&row).unwrap_or(0);
        end = start + row.len();
        let mut line = Line::from(Span::styled(bar, bar_style));
        while let Some(span) = paragraph.spans.get(index) {
            let span_end = offset + lengths[index];
            if let Some(piece) = text.get(start.max(offset)..end.min(span_end)) {
                line.push_span(Span::styled(piece.to_owned(), style_of(span, theme)));
            }
            if span_end > end {
                break;
            }
            index += 1;
            offset = span_end;
        }
        lines.push(line);
    }
    lines
}

/// This turn's other lines, then the passage, with a blank line between paragraphs.
fn page_lines(shown: &Shown, columns: u16) -> Vec<Line<'static>> {
    let all = shown.log.lines();
    let fresh = all.iter().skip(all.len().saturating_sub(shown.log.fresh()));
    let mut lines = Vec::new();
    for line in fresh.filter(|line| line.voice != Voice::Passage) {
        lines.extend(rows_of(line, true, columns, shown.theme));
    }
    for paragraph in shown.view.page.iter().flat_map(|page| &page.paragraphs) {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend(paragraph_lines(paragraph, columns, shown.theme));
    }
    lines
}

fn draw_sheet(area: Rect, frame: &mut Frame, shown: &Shown) {
    let mut sheet = menus::sheet(&shown.view, shown.messages());
    let block = Block::new()
        .borders(Borders::LEFT)
        .border_style(DIM)
        .padding(Padding::left(1));
    let [name, rows] =
        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(block.inner(area));
    frame.render(block, area);
    frame.render(
        Span::styled(with_fillers(sheet.title()).into_owned(), BOLD),
        name,
    );
    sheet.draw(rows, frame, shown.theme);
}

/// Draws the passage's picture at the top of `area`, in the rows that the text and the choices can
/// spare. Gives what is left.
fn draw_picture(area: Rect, spare_rows: u16, frame: &mut Frame, shown: &Shown) -> Rect {
    // One is for the gap under it.
    let most_rows = spare_rows.saturating_sub(1).min(MOST_PICTURE_ROWS);
    let page = shown.view.page.as_ref();
    if let Some(bitmap) = shown
        .theme
        .drawn(page.and_then(|page| page.bitmap.as_ref()))
        && let Some(size) = half_blocks::fitted_size(bitmap, Size::new(area.width, most_rows))
    {
        let rows = [Constraint::Length(size.height), Constraint::Fill(1)];
        let [picture, rest] = Layout::vertical(rows).spacing(1).areas(area);
        half_blocks::draw(bitmap, size, picture, frame, shown.theme);
        return rest;
    }
    area
}

impl Page {
    fn scroll_by(&mut self, rows: isize) -> Response {
        self.scroll = self.scroll.saturating_add_signed(rows).min(self.overflow);
        Response::Done
    }

    fn draw_text(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let lines = page_lines(shown, area.width);
        // One more, for a blank line above the rule.
        let wanted = u16::try_from(lines.len() + 1).unwrap_or(u16::MAX);
        let most_for_choices = (area.height / 2).max(area.height.saturating_sub(wanted));
        let choice_rows = self
            .choices
            .height(area.width)
            .clamp(1, most_for_choices.max(1));
        let spare_rows = area
            .height
            .saturating_sub(wanted)
            .saturating_sub(choice_rows);
        let area = draw_picture(area, spare_rows, frame, shown);
        let text_rows = wanted.min(area.height.saturating_sub(choice_rows));
        let [text, choices] =
            Layout::vertical([Constraint::Length(text_rows), Constraint::Fill(1)]).areas(area);

        self.overflow = lines.len().saturating_sub(text.height.into());
        self.scroll = self.scroll.min(self.overflow);
        let in_view: Vec<Line> = lines
            .into_iter()
            .skip(self.scroll)
            .take(text.height.into())
            .collect();
        frame.render(ParagraphWidget::new(in_view), text);
        self.choices.draw_options(choices, frame, shown);
        if self.scroll < self.overflow {
            let more = format!(" ▼ {} ", shown.messages().get(Phrase::MoreText));
            let cells = Rect::new(
                choices.right().saturating_sub(width(&more) + 2),
                choices.y,
                width(&more),
                1,
            );
            frame.render(Span::styled(more, Style::reset().patch(BOLD)), cells);
        }
    }
}

impl Layer for Page {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        match key {
            Key::PageDown | Key::Char(' ') if self.overflow > 0 => self.scroll_by(ROWS_A_KEY),
            Key::PageUp if self.scroll > 0 => self.scroll_by(-ROWS_A_KEY),
            key => self.choices.press(key, context),
        }
    }

    fn point(&mut self, mouse: Mouse, at: Position, context: &mut Context) -> Response {
        match mouse {
            Mouse::WheelUp if self.overflow > 0 => self.scroll_by(-1),
            Mouse::WheelDown if self.overflow > 0 => self.scroll_by(1),
            mouse => self.choices.point(mouse, at, context),
        }
    }

    fn sync(&mut self, context: &Context) {
        self.choices.sync(context);
        if self.turn != context.log().turn() {
            self.turn = context.log().turn();
            self.scroll = 0;
        }
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let has_sheet =
            area.width >= PAGE_WIDTH + SHEET_WIDTH + 2 * GUTTER && shown.view.sheet.is_some();
        let [top, _, body] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
        ])
        .horizontal_margin(1)
        .areas(area);
        header::draw(top, frame, shown);
        if has_sheet {
            let [text, sheet] = Layout::horizontal([PAGE_WIDTH, SHEET_WIDTH])
                .spacing(GUTTER)
                .flex(Flex::Center)
                .areas(body);
            draw_sheet(sheet, frame, shown);
            self.draw_text(text, frame, shown);
        } else {
            self.draw_text(
                body.centered_horizontally(Constraint::Length(PAGE_WIDTH)),
                frame,
                shown,
            );
        }
    }

    fn hints(&self, shown: &Shown) -> Option<Vec<Hint>> {
        self.choices.hints(shown)
    }
}
