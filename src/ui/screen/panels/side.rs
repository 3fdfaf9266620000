//! Beside the picture, in a wide window: the bag, the exits and what is left to do.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, List, Padding};

use super::controls::item_line;
use crate::i18n::Phrase;
use crate::ui::phrases;
use crate::ui::screen::action::Focus;
use crate::ui::screen::frame::{Button, Frame, Shown};
use crate::ui::screen::sentence::Sentence;
use crate::ui::screen::text::{fitted, wrap};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM};

/// The narrowest window that has the panel.
const NARROWEST_WINDOW: u16 = 110;
const NARROWEST: u16 = 28;
const WIDEST: u16 = 36;
const DEEPEST_INDENT: usize = 3;

/// 0 if the window has no room for it.
pub fn width_in(window: u16) -> u16 {
    if window < NARROWEST_WINDOW {
        0
    } else {
        (window / 4).clamp(NARROWEST, WIDEST)
    }
}

struct Row {
    line: Line<'static>,
    focus: Option<Focus>,
}

impl Row {
    fn text(line: impl Into<Line<'static>>) -> Row {
        Row {
            line: line.into(),
            focus: None,
        }
    }
}

fn bag(shown: &Shown, sentence: &Sentence) -> Vec<Row> {
    let items = shown.view.bag.iter().enumerate();
    let rows = items.map(|(index, item)| Row {
        line: item_line(index, item, shown, sentence),
        focus: Some(Focus::Item(item.id.clone())),
    });
    rows.collect()
}

fn exits(shown: &Shown, columns: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for exit in shown
        .view
        .targets
        .iter()
        .filter(|target| target.leads_to.is_some())
    {
        let number = Span::styled(
            format!(" {} ", exit.number),
            shown.theme.tint(exit.color).patch(BOLD),
        );
        let name = fitted(&exit.name, columns.saturating_sub(number.width() as u16));
        rows.push(Row {
            line: Line::from(vec![number, name.into()]),
            focus: Some(Focus::Target(exit.id.clone())),
        });
    }
    rows
}

fn objectives(shown: &Shown, columns: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for objective in shown
        .view
        .objectives
        .iter()
        .filter(|objective| !objective.done)
    {
        let indent = " ".repeat(1 + objective.depth.min(DEEPEST_INDENT));
        let title = phrases::objective(shown.messages(), objective);
        for (index, text) in wrap(&title, columns.saturating_sub(indent.len() as u16 + 2))
            .into_iter()
            .enumerate()
        {
            let bullet = if index == 0 { '-' } else { ' ' };
            rows.push(Row::text(format!("{indent}{bullet} {text}")));
        }
    }
    rows
}

/// Adds a heading and its rows, cut to `most` of them, unless there are none.
fn add_section(
    all: &mut Vec<Row>,
    heading: Phrase,
    mut rows: Vec<Row>,
    most: usize,
    shown: &Shown,
) {
    if rows.is_empty() {
        return;
    }
    if rows.len() > most {
        let hidden = rows.split_off(most.saturating_sub(1)).len();
        rows.push(Row::text(Span::styled(format!(" +{hidden}"), DIM)));
    }
    all.push(Row::text(Span::styled(
        shown.messages().format(heading),
        shown.theme.tint(ACCENT).patch(BOLD),
    )));
    all.extend(rows);
    all.push(Row::text(""));
}

/// Gives where its items and exits went.
pub fn draw(
    area: Rect,
    frame: &mut Frame,
    shown: &Shown,
    sentence: &Sentence,
) -> Vec<Button<Focus>> {
    let block = Block::new()
        .borders(Borders::LEFT)
        .border_style(DIM)
        .padding(Padding::left(1));
    let inside = block.inner(area);
    frame.render(block, area);

    let height = usize::from(inside.height);
    let mut carried = bag(shown, sentence);
    if carried.is_empty() {
        carried.push(Row::text(Span::styled(
            format!(" {}", shown.messages().get(Phrase::BagEmpty)),
            DIM,
        )));
    }
    let mut rows = Vec::new();
    add_section(&mut rows, Phrase::Bag, carried, height / 2, shown);
    add_section(
        &mut rows,
        Phrase::Exits,
        exits(shown, inside.width),
        height / 4,
        shown,
    );
    let left = height.saturating_sub(rows.len() + 1);
    add_section(
        &mut rows,
        Phrase::Objectives,
        objectives(shown, inside.width),
        left,
        shown,
    );

    let mut buttons = Vec::new();
    for (row, place) in rows.iter().zip(inside.rows()) {
        let Some(focus) = &row.focus else {
            continue;
        };
        buttons.push(Button {
            area: place,
            meaning: focus.clone(),
        });
        if focus.target().is_none() && sentence.focus() == Some(focus) {
            frame.cursor = Some(Position::new(place.x + 1, place.y));
            frame.anchor = Some(place);
        }
    }
    frame.render(List::new(rows.into_iter().map(|row| row.line)), inside);
    buttons
}
