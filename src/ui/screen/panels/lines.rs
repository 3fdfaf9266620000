//! The latest lines of the log.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::line::{self, Voice};
use crate::ui::screen::text::{fitted, width, wrap};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM, NOTE, Theme, WARNING};
use crate::ui::screen::vowels::with_fillers;

/// Longer rows are hard to read.
const WIDEST_TEXT: u16 = 110;
/// At the right, for the mark of a line that waits.
const MARGIN: u16 = 2;
/// In fewer rows than this, the bookkeeping of earlier turns is left out.
const ROOMY: usize = 8;

/// A line across the area, with a title in it.
pub fn draw_rule(area: Rect, frame: &mut Frame, title: &str) {
    let mut block = Block::new().borders(Borders::TOP).border_style(DIM);
    if !title.is_empty() {
        let title = format!(" {} ", fitted(title, area.width.saturating_sub(6)));
        block = block.title(Line::from(vec![
            Span::raw("──"),
            Span::styled(title, BOLD.remove_modifier(DIM.add_modifier)),
        ]));
    }
    frame.render(block, area);
}

fn style_of(voice: &Voice, theme: Theme) -> Style {
    match voice {
        Voice::Note | Voice::Bookkeeping => theme.tint(NOTE),
        Voice::Warning => theme.tint(WARNING).patch(BOLD),
        Voice::Echo => theme.tint(ACCENT),
        _ => Style::new(),
    }
}

/// The rows of one line. One that is not fresh is dim.
pub fn rows_of(
    line: &line::Line,
    is_fresh: bool,
    columns: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    if line.voice == Voice::Room {
        let name = fitted(&line.text, columns.saturating_sub(6));
        let rest = "─".repeat(columns.saturating_sub(width(&name) + 4).into());
        return vec![Line::from(Span::styled(format!("── {name} {rest}"), DIM))];
    }
    let fade = if is_fresh { Style::new() } else { DIM };
    let style = style_of(&line.voice, theme).patch(fade);
    let mark = if line.voice == Voice::Echo {
        "› "
    } else {
        ""
    };
    let texts = wrap(
        &format!("{mark}{}", line.text),
        columns.min(WIDEST_TEXT).saturating_sub(MARGIN),
    );
    let mut rows: Vec<Line> = texts
        .iter()
        .map(|text| Span::styled(text.clone(), style).into())
        .collect();
    if let Voice::Speaker(speech) = &line.voice
        && let Some(first) = texts.first()
    {
        let name_length =
            with_fillers(line.text.get(..speech.name_length).unwrap_or_default()).len();
        let (name, words) = first.split_at_checked(name_length).unwrap_or((first, ""));
        let name_style = theme
            .tint(speech.color)
            .patch(if is_fresh { BOLD } else { DIM });
        rows[0] = Line::from(vec![
            Span::styled(name.to_owned(), name_style),
            Span::styled(words.to_owned(), style),
        ]);
    }
    rows
}

/// The last rows of the log that fit in a space.
pub struct Latest {
    rows: Vec<Line<'static>>,
    /// This turn's bookkeeping, if it has been left out to keep the turn's other lines in sight.
    pub set_aside: String,
}

impl Latest {
    pub fn new(shown: &Shown, columns: u16, most_rows: u16) -> Latest {
        let log = shown.log;
        let most_rows = usize::from(most_rows);
        let newest_first = log.lines().iter().rev();
        let fresh = newest_first.clone().take(log.fresh());
        let fresh_rows: usize = fresh
            .clone()
            .take(most_rows + 1)
            .map(|line| rows_of(line, true, columns, shown.theme).len())
            .sum();
        let is_crowded =
            fresh_rows > most_rows && fresh.clone().any(|line| line.voice != Voice::Bookkeeping);

        let mut set_aside = Vec::new();
        let mut rows = Vec::new();
        for (age, line) in newest_first.enumerate() {
            let is_fresh = age < log.fresh();
            if rows.len() >= most_rows {
                break;
            }
            match line.voice {
                Voice::Bookkeeping if is_fresh && is_crowded => set_aside.insert(0, &*line.text),
                Voice::Bookkeeping if !is_fresh && most_rows < ROOMY => {}
                _ => rows.extend(
                    rows_of(line, is_fresh, columns, shown.theme)
                        .into_iter()
                        .rev(),
                ),
            }
        }
        rows.truncate(most_rows);
        rows.reverse();
        if log.is_telling()
            && let Some(last) = rows.last_mut()
        {
            last.push_span(Span::styled(" ▼", shown.theme.tint(ACCENT)));
        }
        Latest {
            rows,
            set_aside: set_aside.join(" "),
        }
    }

    /// The rows that the line being told needs, to be read whole.
    pub fn rows_being_told(shown: &Shown, columns: u16) -> u16 {
        let told = shown.log.lines().iter().rev().take(shown.log.being_told());
        let spoken = told.filter(|line| line.voice != Voice::Bookkeeping);
        let rows: usize = spoken
            .map(|line| rows_of(line, true, columns, shown.theme).len())
            .sum();
        u16::try_from(rows).unwrap_or(u16::MAX)
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn draw(self, area: Rect, frame: &mut Frame) {
        for (line, row) in self.rows.into_iter().zip(area.rows()) {
            frame.write(line, row);
        }
    }
}

/// Bookkeeping that was set aside, at the right of the rule that tops `area`, clear of its title.
pub fn draw_news(area: Rect, frame: &mut Frame, shown: &Shown, title: &str, news: &str) {
    const ROUND_TITLE: u16 = 8;
    if news.is_empty() {
        return;
    }
    let text = format!(
        " {}",
        fitted(
            news,
            area.width
                .saturating_sub(width(title).saturating_add(ROUND_TITLE))
        )
    );
    let cells = Rect::new(
        area.right().saturating_sub(width(&text)),
        area.y,
        width(&text),
        1,
    );
    frame.clear(cells);
    frame.render(Span::styled(text, shown.theme.tint(NOTE)), cells);
}
