//! Drawing that may reach past its edges: signed positions, clipped, and safe for wide characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::ui::screen::theme::Border;

pub const FLOOR_DOT: &str = "·";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn row(x: i32, y: i32, w: i32) -> Area {
        Area { x, y, w, h: 1 }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn within(self, other: Area) -> Area {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Area {
            x,
            y,
            w: (self.right().min(other.right()) - x).max(0),
            h: (self.bottom().min(other.bottom()) - y).max(0),
        }
    }

    pub fn overlaps(self, other: Area) -> bool {
        let shared = self.within(other);
        shared.w > 0 && shared.h > 0
    }

    /// Negative amounts shrink it.
    pub fn grown(self, columns: i32, rows: i32) -> Area {
        Area {
            x: self.x - columns,
            y: self.y - rows,
            w: (self.w + 2 * columns).max(0),
            h: (self.h + 2 * rows).max(0),
        }
    }

    pub fn centred(self, w: i32, h: i32) -> Area {
        let (w, h) = (w.min(self.w), h.min(self.h));
        Area {
            x: self.x + (self.w - w) / 2,
            y: self.y + (self.h - h) / 2,
            w,
            h,
        }
    }

    pub fn split_top(self, rows: i32) -> (Area, Area) {
        let h = rows.min(self.h).max(0);
        (
            Area { h, ..self },
            Area {
                y: self.y + h,
                h: self.h - h,
                ..self
            },
        )
    }

    pub fn split_bottom(self, rows: i32) -> (Area, Area) {
        self.split_top(self.h - rows)
    }

    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

pub fn width(text: &str) -> i32 {
    text.width().min(1 << 20) as i32
}

/// Latin letters and box drawing, which are most of a frame, need no look-up in Unicode's tables.
fn is_one_cell(sign: char) -> bool {
    matches!(sign, ' '..='~' | '\u{A0}'..='\u{AC}' | '\u{AE}'..='\u{24F}' | '’' | '…' | '\u{2500}'..='\u{259F}')
}

pub fn is_wide(symbol: &str) -> bool {
    symbol.len() > 2 && !symbol.chars().all(is_one_cell) && symbol.width() > 1
}

pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    textwrap::wrap(text, columns.max(1) as usize)
        .into_iter()
        .map(Into::into)
        .collect()
}

/// Cut with an ellipsis if it is too wide.
pub fn fitted(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += width(grapheme);
        used < columns
    });
    kept.chain((columns > 0).then_some("…")).collect()
}

pub struct Canvas {
    pub buffer: Buffer,
    /// Nothing is drawn outside this.
    pub clip: Area,
    /// What every cell drawn starts from.
    pub paper: Style,
}

impl Canvas {
    pub fn new((columns, rows): (u16, u16)) -> Canvas {
        Canvas {
            buffer: Buffer::empty(Rect::new(0, 0, columns, rows)),
            clip: Area {
                x: 0,
                y: 0,
                w: columns.into(),
                h: rows.into(),
            },
            paper: Style::new(),
        }
    }

    fn set(&mut self, x: i32, y: i32, symbol: &str, style: Style) {
        // Writing over half of a wide character blanks the other half, or it would push the rest of the row along.
        if let Some(left) = self
            .buffer
            .cell_mut(((x - 1) as u16, y as u16))
            .filter(|left| is_wide(left.symbol()))
        {
            left.set_symbol(" ");
        }
        if let Some(cell) = self.buffer.cell_mut((x as u16, y as u16)) {
            let style = self.paper.patch(style);
            cell.set_symbol(symbol);
            (cell.fg, cell.bg, cell.modifier) = (
                style.fg.unwrap_or_default(),
                style.bg.unwrap_or_default(),
                style.add_modifier,
            );
        }
    }

    pub fn sign(&mut self, x: i32, y: i32, sign: char, style: Style) {
        if self.clip.contains(x, y) {
            self.set(x, y, sign.encode_utf8(&mut [0; 4]), style);
        }
    }

    fn write(&mut self, mut x: i32, y: i32, text: &str, style: Style, is_art: bool) -> i32 {
        if text.chars().all(is_one_cell) {
            for sign in text.chars().take((self.clip.right() - x).max(1) as usize) {
                if !(is_art && sign == ' ') {
                    self.sign(x, y, sign, style);
                }
                x += 1;
            }
            return x;
        }
        for grapheme in text.graphemes(true) {
            let (grapheme, cells) = match width(grapheme) {
                _ if grapheme.contains(char::is_control) => (" ", 1),
                cells @ 0..=2 => (grapheme, cells),
                _ => ("?", 1),
            };
            if cells > 0
                && self.clip.contains(x, y)
                && self.clip.contains(x + cells - 1, y)
                && !(is_art && grapheme == " ")
            {
                (1..cells).for_each(|extra| self.set(x + extra, y, " ", style));
                self.set(x, y, grapheme, style);
            }
            x += cells;
            if x >= self.clip.right() {
                break;
            }
        }
        x
    }

    /// Gives the column after the text.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        self.write(x, y, text, style, false)
    }

    pub fn centred_text(&mut self, area: Area, y: i32, text: &str, style: Style) {
        self.text(area.x + (area.w - width(text)).max(0) / 2, y, text, style);
    }

    /// Spaces are transparent.
    pub fn art(&mut self, x: i32, y: i32, rows: &[impl AsRef<str>], style: Style) {
        (y..self.clip.bottom())
            .zip(rows)
            .for_each(|(y, row)| _ = self.write(x, y, row.as_ref(), style, true));
    }

    pub fn clear(&mut self, area: Area) {
        area.within(self.clip)
            .cells()
            .for_each(|(x, y)| self.set(x, y, " ", Style::new()));
    }

    /// Takes the floor's dots out from behind a figure.
    pub fn sweep(&mut self, area: Area) {
        for (x, y) in area.within(self.clip).cells() {
            if self
                .buffer
                .cell((x as u16, y as u16))
                .is_some_and(|cell| cell.symbol() == FLOOR_DOT && cell.modifier == Modifier::DIM)
            {
                self.set(x, y, " ", Style::new());
            }
        }
    }

    pub fn border(
        &mut self,
        area: Area,
        [
            top_left,
            top_right,
            bottom_left,
            bottom_right,
            across,
            left,
            right,
        ]: Border,
        style: Style,
    ) {
        let (seen, last_x, last_y) = (area.within(self.clip), area.right() - 1, area.bottom() - 1);
        for x in seen.x..seen.right() {
            [area.y, last_y]
                .into_iter()
                .for_each(|y| self.sign(x, y, across, style));
        }
        for y in seen.y..seen.bottom() {
            [(area.x, left), (last_x, right)]
                .into_iter()
                .for_each(|(x, side)| self.sign(x, y, side, style));
        }
        for (x, y, corner) in [
            (area.x, area.y, top_left),
            (last_x, area.y, top_right),
            (area.x, last_y, bottom_left),
            (last_x, last_y, bottom_right),
        ] {
            self.sign(x, y, corner, style);
        }
    }
}
