//! A passage as a page: its text with colour and speech, what just happened, and the choices.

use ratatui::style::{Modifier, Style};

use super::Drawing;
use super::canvas::{Area, width, wrap};
use crate::i18n::Phrase;
use crate::play::Span;
use crate::ui::screen::list::{List, Row};
use crate::ui::screen::menus;
use crate::ui::screen::story::Voice;
use crate::ui::screen::theme::{BOLD, DIM};

const PAGE_WIDTH: i32 = 74;
const SHEET_WIDTH: i32 = 34;

type Pieces = Vec<(String, Style)>;

impl Drawing<'_> {
    /// One paragraph, wrapped. Speech is set in behind a bar.
    fn paragraph(&self, spans: &[Span], columns: i32) -> Vec<Pieces> {
        let style_of = |span: &Span| {
            self.theme.tint(span.rgb()).add_modifier(if span.speech {
                Modifier::ITALIC
            } else {
                Modifier::empty()
            })
        };
        let text: String = spans.iter().map(|span| span.text.as_str()).collect();
        let bar = spans.first().filter(|span| span.speech).map(|span| {
            (
                "  │ ".to_owned(),
                style_of(span).remove_modifier(Modifier::ITALIC),
            )
        });
        let mut from = 0;
        let row = |row: String| {
            let start = from + text[from..].find(row.as_str()).unwrap_or(0);
            from = start + row.len();
            let mut offset = 0;
            let pieces = spans.iter().map(|span| {
                offset += span.text.len();
                (
                    text.get(start.max(offset - span.text.len())..from.min(offset))
                        .unwrap_or("")
                        .to_owned(),
                    style_of(span),
                )
            });
            bar.clone().into_iter().chain(pieces).collect()
        };
        wrap(&text, columns - if bar.is_some() { 4 } else { 0 })
            .into_iter()
            .map(row)
            .collect()
    }

    fn page_lines(&self, columns: i32) -> Vec<Pieces> {
        let (story, spans) = (
            &self.screen.story,
            self.view.passage.clone().unwrap_or_default(),
        );
        let passage: String = spans.iter().map(|span| span.text.as_str()).collect();
        let news = story
            .log
            .iter()
            .skip(story.log.len().saturating_sub(story.fresh))
            .filter(|line| line.voice != Voice::Narrator || *line.text != passage);
        let news = news
            .flat_map(|line| {
                wrap(&line.text, columns)
                    .into_iter()
                    .map(|row| vec![(row, self.voice_style(line))])
            })
            .collect();
        let paragraphs = self
            .view
            .page
            .iter()
            .flat_map(|page| &page.paragraphs)
            .map(|paragraph| self.paragraph(&paragraph.spans, columns));
        [news]
            .into_iter()
            .chain(paragraphs)
            .filter(|rows: &Vec<Pieces>| !rows.is_empty())
            .collect::<Vec<_>>()
            .join(&Vec::new())
    }

    pub(super) fn page(&mut self, area: Area, choices: Option<&List>) {
        let has_sheet = area.w >= PAGE_WIDTH + SHEET_WIDTH + 6 && self.view.sheet.is_some();
        let mut area = area.split_top(1).1.grown(-1, 0).centred(
            PAGE_WIDTH + if has_sheet { SHEET_WIDTH + 4 } else { 0 },
            area.h,
        );
        if has_sheet {
            area.w = PAGE_WIDTH;
            self.side_sheet(Area {
                x: area.right() + 4,
                w: SHEET_WIDTH,
                ..area
            });
        }
        let lines = self.page_lines(area.w);
        let choice_rows = choices.map_or(0, |list| {
            self.rows_of(list, area.w)
                .min((area.h / 2).max(area.h - 2 - lines.len() as i32))
                + 1
        });
        let (text, rest) = area.split_top((area.h - choice_rows).min(lines.len() as i32 + 1));
        self.layout.page_overflow = lines.len().saturating_sub(text.h as usize);
        let scroll = self.screen.page_scroll.min(self.layout.page_overflow);
        for (y, pieces) in (text.y..text.bottom()).zip(&lines[scroll..]) {
            pieces.iter().fold(text.x, |x, (piece, style)| {
                self.canvas.text(x, y, piece, *style)
            });
        }
        let (rule, rest) = rest.split_top(1);
        self.rule(rule, choices.map_or("", |list| &list.title));
        if scroll < self.layout.page_overflow {
            let more = format!(" ▼ {} ", self.words.get(Phrase::MoreText));
            self.canvas
                .text(rule.right() - width(&more) - 2, rule.y, &more, BOLD);
        }
        choices.into_iter().for_each(|list| self.rows(rest, list));
    }

    fn side_sheet(&mut self, area: Area) {
        let mut sheet = menus::sheet(self.session);
        let carried = self
            .view
            .bag
            .iter()
            .cloned()
            .map(|item| Row::text(format!("- {}", item.name)));
        sheet
            .rows
            .splice(6.min(sheet.rows.len())..6.min(sheet.rows.len()), carried);
        (area.y..area.bottom() - 1).for_each(|y| self.canvas.sign(area.x - 2, y, '│', DIM));
        self.canvas.text(area.x, area.y, &sheet.title, BOLD);
        self.rows(area.split_top(2).1, &sheet);
    }
}
