//! Under the picture: the sentence line, the verbs and the bag.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::i18n::{Message, Phrase};
use crate::play::Item;
use crate::ui::phrases;
use crate::ui::screen::action::{Focus, Term, UiAction};
use crate::ui::screen::frame::{Button, Frame, Shown};
use crate::ui::screen::keymap::Shortcut;
use crate::ui::screen::sentence::Sentence;
use crate::ui::screen::text::{Place, fitted, flow, rows_taken, width};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM, NOTE, PICKED};
use crate::ui::screen::verb_keys::verb_keys;
use crate::ui::screen::vowels::with_fillers;

const MOST_VERB_ROWS: u16 = 3;
const STATUS_GAP: &str = "   ";
/// At the end of the bag's row, for the count of what does not fit.
const MORE_WIDTH: u16 = 4;

/// `order` is the one being carried out, and `news` what the log had no room for.
pub fn draw_sentence(
    area: Rect,
    frame: &mut Frame,
    shown: &Shown,
    sentence: &Sentence,
    order: Option<&str>,
    news: &str,
) {
    let is_busy = shown.log.has_more();
    let text = match order {
        Some(order) => order.to_owned(),
        None if is_busy => String::new(),
        None => sentence.reading(&shown.view, shown.messages()),
    };
    let text = fitted(&format!("> {text}"), area.width);
    let room = area.width.saturating_sub(width(&text) + width(STATUS_GAP));
    if is_busy {
        frame.cursor = None;
    } else if frame.cursor.is_none() {
        frame.cursor = Some(Position::new(area.x + width(&text), area.y));
    }
    let status = if !news.is_empty() && !sentence.is_begun() {
        Span::styled(fitted(news, room), shown.theme.tint(NOTE))
    } else if is_busy || order.is_some() {
        Span::default()
    } else {
        Span::styled(
            fitted(&status(shown, sentence).unwrap_or_default(), room),
            DIM,
        )
    };
    let text = Span::styled(text, if is_busy { DIM } else { BOLD });
    frame.write(Line::from(vec![text, STATUS_GAP.into(), status]), area);
}

/// What to do next, or a word on what has the focus.
fn status(shown: &Shown, sentence: &Sentence) -> Option<String> {
    if sentence.is_aiming(&shown.view) {
        return Some(shown.messages().format(Phrase::InHandTip));
    }
    if sentence.wants_item(&shown.view) {
        return Some(shown.messages().format(Phrase::ItemNumberTip));
    }
    let target = sentence
        .focus()
        .and_then(|focus| shown.view.target(focus.target()?));
    target
        .and_then(|target| target.description.clone())
        .or_else(|| phrases::guide_line(&shown.session.play))
}

/// The verbs, set in rows.
pub struct Verbs {
    labels: Vec<Line<'static>>,
    places: Vec<Place>,
}

/// With its key underlined, or after it if the label lacks that letter.
fn verb_label(label: &str, key: Option<char>) -> Line<'static> {
    let label = &*with_fillers(label);
    let Some(key) = key else {
        return Line::raw(label.to_owned());
    };
    let underlined = Style::new().add_modifier(Modifier::UNDERLINED);
    let found = label
        .char_indices()
        .find(|(_, letter)| letter.to_lowercase().eq([key]));
    Line::from(match found {
        Some((index, letter)) => vec![
            Span::raw(label[..index].to_owned()),
            Span::styled(letter.to_string(), underlined),
            Span::raw(label[index + letter.len_utf8()..].to_owned()),
        ],
        None => vec![
            Span::raw(format!("{label}(")),
            Span::styled(key.to_string(), underlined),
            Span::raw(")"),
        ],
    })
}

impl Verbs {
    pub fn new(shown: &Shown, columns: u16) -> Verbs {
        let verbs = &shown.view.verbs;
        let keys = verb_keys(verbs, shown.session);
        let labels: Vec<Line> = verbs
            .iter()
            .zip(keys)
            .map(|(verb, key)| verb_label(&verb.label, key))
            .collect();
        let widths = labels
            .iter()
            .map(|label| label.width().min(columns.into()) as u16);
        let mut places = flow(widths.clone(), columns, 2);
        if rows_taken(&places) > 1 {
            places = flow(widths, columns, 1);
        }
        Verbs { labels, places }
    }

    pub fn height(&self) -> u16 {
        rows_taken(&self.places).min(MOST_VERB_ROWS)
    }

    pub fn draw(self, area: Rect, frame: &mut Frame, shown: &Shown, sentence: &Sentence) {
        for ((verb, label), place) in shown.view.verbs.iter().zip(self.labels).zip(self.places) {
            if place.row >= area.height {
                return;
            }
            let mood = if sentence.verb() == Some(&verb.id) {
                PICKED
            } else if shown.log.is_telling() {
                DIM
            } else {
                Style::new()
            };
            let cells = Rect::new(
                area.x + place.column,
                area.y + place.row,
                label.width().min(area.width.into()) as u16,
                1,
            );
            let style = shown.theme.tint(verb.color).patch(mood);
            let spans = label.spans.into_iter().map(|span| span.patch_style(style));
            frame.write(Line::from_iter(spans), cells);
            frame.add_button(cells, UiAction::Sentence(Term::Verb(verb.id.clone())));
        }
    }
}

/// A cell for the mark of the focus, the item's number, and its name.
pub fn item_line(index: usize, item: &Item, shown: &Shown, sentence: &Sentence) -> Line<'static> {
    let is_focused = matches!(sentence.focus(), Some(Focus::Item(id)) if *id == item.id);
    let style = if is_focused || sentence.item() == Some(&item.id) {
        PICKED
    } else if item.used {
        DIM
    } else {
        Style::new()
    };
    Line::from(vec![
        Span::styled(if is_focused { ">" } else { " " }, BOLD),
        Span::styled(
            format!("{} ", index + 1),
            shown.theme.tint(ACCENT).patch(BOLD),
        ),
        Span::styled(with_fillers(&item.name).into_owned(), style),
    ])
}

/// A bag too long for its row shows the part that has the focus. Gives where its items went.
pub fn draw_bag(
    area: Rect,
    frame: &mut Frame,
    shown: &Shown,
    sentence: &Sentence,
) -> Vec<Button<Focus>> {
    let messages = shown.messages();
    let items = &shown.view.bag;
    let heading = messages.format(Message::Labelled {
        label: messages.get(Phrase::Bag),
        text: "",
    });
    let heading_area = Rect {
        width: width(heading.trim_end()).min(area.width),
        ..area
    };
    frame.write(Span::styled(heading, DIM), heading_area);
    frame.add_button(heading_area, UiAction::Shortcut(Shortcut::Bag));

    let columns = area.width.saturating_sub(heading_area.width + MORE_WIDTH);
    let lines: Vec<Line> = items
        .iter()
        .enumerate()
        .map(|(index, item)| item_line(index, item, shown, sentence))
        .collect();
    let places = flow(
        lines
            .iter()
            .map(|line| line.width().min(columns.into()) as u16),
        columns,
        1,
    );
    let focused = items
        .iter()
        .position(|item| matches!(sentence.focus(), Some(Focus::Item(id)) if *id == item.id));
    let page = focused.map_or(0, |index| places[index].row);
    let mut buttons = Vec::new();
    for (index, (line, place)) in lines.into_iter().zip(places).enumerate() {
        if place.row != page {
            continue;
        }
        let cells = Rect {
            x: heading_area.right() + place.column,
            width: line.width().min(columns.into()) as u16,
            ..area
        };
        frame.write(line, cells);
        buttons.push(Button {
            area: cells,
            meaning: Focus::Item(items[index].id.clone()),
        });
        if focused == Some(index) {
            frame.cursor = Some(Position::new(cells.x + 1, cells.y));
            frame.anchor = Some(cells);
        }
    }
    if buttons.len() < items.len() {
        let more = Rect {
            x: area.right().saturating_sub(MORE_WIDTH),
            width: MORE_WIDTH,
            ..area
        };
        frame.write(
            Line::styled(format!("+{}", items.len() - buttons.len()), BOLD).right_aligned(),
            more,
        );
        frame.add_button(more, UiAction::Shortcut(Shortcut::Bag));
    }
    buttons
}
