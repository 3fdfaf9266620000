//! Menus and pages of text: bare, in a box, or under the game's title.

use ratatui::style::Style;

use super::canvas::{Area, fitted, width, wrap};
use super::{Drawing, Hit};
use crate::play::TargetKind;
use crate::ui::screen::list::{List, Row};
use crate::ui::screen::story::Voice;
use crate::ui::screen::theme::{ACCENT, BOLD, DIM, PICKED};

/// The columns before the labels: the cursor's mark and the numbers.
fn margin(list: &List) -> i32 {
    let digits = list
        .rows
        .iter()
        .map(|row| row.number.checked_ilog10().map_or(0, |log| log as i32 + 2))
        .max()
        .unwrap_or(0);
    if list.is_text() { 0 } else { 2 + digits }
}

fn aside_width(row: &Row, columns: i32) -> i32 {
    if row.aside.is_empty() {
        0
    } else {
        (width(&row.aside) + 2).min(columns * 2 / 3)
    }
}

/// Each screen line, with the row that it is part of and whether it is that row's first.
fn lines(list: &List, columns: i32) -> Vec<(usize, bool, String)> {
    let margin = margin(list);
    let lines_of = |(index, row): (usize, &Row)| {
        let room =
            columns - 2 - aside_width(row, columns) - if row.deed.is_some() { margin } else { 0 };
        wrap(&row.label, room)
            .into_iter()
            .enumerate()
            .map(move |(part, text)| (index, part == 0, text))
    };
    list.rows.iter().enumerate().flat_map(lines_of).collect()
}

impl Drawing<'_> {
    pub(super) fn rows_of(&self, list: &List, columns: i32) -> i32 {
        lines(list, columns).len() as i32
    }

    pub(super) fn rows(&mut self, area: Area, list: &List) {
        let (lines, shown, margin) = (lines(list, area.w), area.h.max(0) as usize, margin(list));
        let mut scroll = list.scroll.get().min(lines.len().saturating_sub(shown));
        if let (Some(first), Some(last), false) = (
            lines.iter().position(|line| line.0 == list.cursor),
            lines.iter().rposition(|line| line.0 == list.cursor),
            list.is_text(),
        ) {
            let is_first_choice = list.rows[..list.cursor]
                .iter()
                .all(|row| row.deed.is_none());
            scroll = if is_first_choice { 0 } else { scroll }
                .max((last + 1).saturating_sub(shown))
                .min(first);
        }
        list.scroll.set(scroll);
        for (y, (index, begins, text)) in (area.y..area.bottom()).zip(&lines[scroll..]) {
            let row = &list.rows[*index];
            let is_picked = *index == list.cursor && row.deed.is_some();
            let style = if is_picked {
                PICKED
            } else if row.is_dim {
                DIM
            } else {
                Style::new()
            };
            self.canvas.text(
                area.x + if row.deed.is_some() { margin } else { 0 },
                y,
                text,
                style,
            );
            if row.deed.is_some() {
                self.mark(Area::row(area.x, y, area.w), Hit::Row(*index));
            }
            if !begins {
                continue;
            }
            let aside = fitted(&row.aside, aside_width(row, area.w) - 2);
            self.canvas.text(
                area.right() - 2 - width(&aside),
                y,
                &aside,
                self.theme.tint(ACCENT),
            );
            if row.number > 0 {
                self.canvas.text(
                    area.x + 2,
                    y,
                    &format!("{:>1$}", row.number, margin as usize - 3),
                    self.theme.tint(ACCENT).patch(BOLD),
                );
            }
            if is_picked {
                self.canvas.sign(area.x, y, '>', BOLD);
                self.cursor = Some((area.x + margin, y));
            }
        }
        for (is_cut, y, sign) in [
            (scroll > 0, area.y, '▲'),
            (scroll + shown < lines.len(), area.bottom() - 1, '▼'),
        ] {
            if is_cut && shown > 0 {
                self.canvas.sign(area.right() - 1, y, sign, BOLD);
            }
        }
    }

    pub(super) fn popup(&mut self, room: Area, list: &List) {
        const WIDEST: i32 = 76;
        let has_details = list.rows.iter().any(|row| row.detail.is_some());
        let natural = list
            .rows
            .iter()
            .map(|row| {
                (margin(list) + width(&row.label) + aside_width(row, WIDEST) + 2)
                    .max(aside_width(row, WIDEST) * 3 / 2 + 1)
            })
            .max()
            .unwrap_or(0);
        let columns = natural
            .max(width(&list.title) + 4)
            .clamp(if has_details { 52 } else { 24 }, WIDEST - 4)
            .min(room.w - 4);
        let details = list
            .rows
            .iter()
            .filter_map(|row| row.detail.as_ref())
            .map(|detail| wrap(detail, columns).len() as i32 + 1)
            .max()
            .unwrap_or(0)
            .min(room.h / 3);
        let area = room.centred(columns + 4, self.rows_of(list, columns) + details + 2);
        self.canvas.clear(area.grown(1, 0));
        self.canvas.border(
            area,
            self.theme.border(if self.theme.ascii {
                TargetKind::Thing
            } else {
                TargetKind::Person
            }),
            self.theme.tint(ACCENT),
        );
        if !list.title.is_empty() {
            self.canvas.text(
                area.x + 2,
                area.y,
                &format!(" {} ", fitted(&list.title, area.w - 6)),
                BOLD,
            );
        }
        self.mark(area, Hit::Nothing);
        self.cursor = Some((area.x + 2, area.y + 1));
        let (rows, under) = area.grown(-2, -1).split_bottom(details);
        self.rows(rows, list);
        let detail = list
            .rows
            .get(list.cursor)
            .and_then(|row| row.detail.as_deref())
            .unwrap_or("");
        (under.y + 1..under.bottom())
            .zip(wrap(detail, under.w))
            .for_each(|(y, line)| _ = self.canvas.text(under.x, y, &line, DIM));
    }

    pub(super) fn title(&mut self, area: Area, list: &List) {
        let mut text: Vec<(String, Style)> = wrap(&self.session.play.about().title, area.w - 4)
            .into_iter()
            .map(|line| (line, self.theme.tint(ACCENT).patch(BOLD)))
            .collect();
        text.extend(
            self.session
                .play
                .about()
                .tagline
                .iter()
                .flat_map(|tagline| wrap(tagline, area.w - 4))
                .map(|line| (line, DIM)),
        );
        for line in self
            .screen
            .story
            .log
            .iter()
            .filter(|line| line.voice == Voice::Warning)
        {
            text.extend(
                wrap(&line.text, area.w - 4)
                    .into_iter()
                    .map(|row| (row, self.voice_style(line))),
            );
        }
        let needed = (text.len() + 1 + list.rows.len()) as i32;
        let about = self.session.play.about();
        let art = about
            .art
            .as_ref()
            .map(|art| self.frame_of(art))
            .filter(|art| needed + (art.len() as i32) < area.h)
            .unwrap_or_default();
        let (picture, rest) = area
            .centred(area.w, needed + art.len() as i32 + 1)
            .split_top(art.len() as i32 + i32::from(!art.is_empty()));
        let art_width = art.iter().map(|row| width(row)).max().unwrap_or(0);
        self.canvas.art(
            picture.centred(art_width, picture.h).x,
            picture.y,
            art,
            self.theme.tint([230, 170, 50]),
        );
        let (heading, menu) = rest.split_top((text.len() as i32 + 1).min(rest.h - 3));
        (heading.y..heading.bottom())
            .zip(&text)
            .for_each(|(y, (line, style))| self.canvas.centred_text(heading, y, line, *style));
        let columns = list
            .rows
            .iter()
            .map(|row| width(&row.label))
            .max()
            .unwrap_or(0)
            + 4;
        self.rows(menu.centred(columns, menu.h), list);
    }
}
