//! A list in a box, over whatever is there.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};

use crate::ui::screen::frame::Frame;
use crate::ui::screen::half_blocks;
use crate::ui::screen::list::List;
use crate::ui::screen::text::{fitted, width, wrap};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM, Theme};

const NARROWEST: u16 = 16;
const NARROWEST_WITH_DETAILS: u16 = 52;
const WIDEST: u16 = 72;
/// The border and the padding, on both sides.
const SIDES: u16 = 4;
const MOST_PICTURE_ROWS: u16 = 8;

/// To the right of `anchor`, or else to its left, or else over it.
fn beside(anchor: Rect, size: Rect, room: Rect) -> Rect {
    let x = if anchor.right() + size.width < room.right() {
        anchor.right() + 1
    } else if anchor.x > room.x + size.width {
        anchor.x - size.width - 1
    } else {
        anchor.x
    };
    Rect {
        x,
        y: anchor.y,
        ..size
    }
    .clamp(room)
}

/// In the middle of `room`, or beside `anchor`. Gives the cells that it took.
pub fn draw(
    list: &mut List,
    room: Rect,
    anchor: Option<Rect>,
    frame: &mut Frame,
    theme: Theme,
) -> Rect {
    let details: Vec<&String> = list
        .rows()
        .iter()
        .filter_map(|row| row.detail.as_ref())
        .collect();
    let narrowest = if details.is_empty() {
        NARROWEST
    } else {
        NARROWEST_WITH_DETAILS
    };
    let wanted = list
        .natural_width()
        .max(width(list.title()).saturating_add(2));
    let columns = wanted
        .clamp(narrowest, WIDEST)
        .min(room.width.saturating_sub(SIDES));
    let longest_detail = details
        .iter()
        .map(|detail| wrap(detail, columns).len() + 1)
        .max();
    let detail_rows = longest_detail
        .unwrap_or(0)
        .min(usize::from(room.height / 3)) as u16;

    let text_rows = list.height(columns).saturating_add(detail_rows + 2);
    let picture_rows = picture_rows(list, room.height.saturating_sub(text_rows), theme);
    let height = text_rows + picture_rows;
    let centred = room.centered(
        Constraint::Length(columns + SIDES),
        Constraint::Length(height),
    );
    let area = anchor.map_or(centred, |anchor| beside(anchor, centred, room));
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.tint(ACCENT))
        .padding(Padding::horizontal(1));
    if !list.title().is_empty() {
        let title = format!(" {} ", fitted(list.title(), columns.saturating_sub(2)));
        block = block.title(Line::from(vec![Span::raw("─"), Span::styled(title, BOLD)]));
    }
    let [rows, under, picture] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(detail_rows),
        Constraint::Length(picture_rows),
    ])
    .areas(block.inner(area));
    frame.clear(area.outer(Margin::new(1, 0)));
    frame.render(block, area);
    frame.cursor = Some(Position::new(rows.x, rows.y));
    list.draw(rows, frame, theme);

    if let Some(detail) = list.current().and_then(|row| row.detail.as_ref()) {
        let mut lines = vec![Line::default()];
        lines.extend(
            wrap(detail, columns)
                .into_iter()
                .map(|text| Line::from(Span::styled(text, DIM))),
        );
        frame.render(Paragraph::new(lines), under);
    }
    if let Some(bitmap) = theme.drawn(list.current().and_then(|row| row.bitmap.as_ref()))
        && let Some(size) = half_blocks::fitted_size(bitmap, picture.as_size())
    {
        half_blocks::draw(bitmap, size, picture, frame, theme);
    }
    area
}

/// The same for every row, so that the box keeps its size as the cursor moves.
fn picture_rows(list: &List, spare_rows: u16, theme: Theme) -> u16 {
    let has_picture = list.rows().iter().any(|row| row.bitmap.is_some());
    if has_picture && theme.draws_pictures() && spare_rows >= half_blocks::FEWEST_ROWS {
        return spare_rows.min(MOST_PICTURE_ROWS);
    }
    0
}
