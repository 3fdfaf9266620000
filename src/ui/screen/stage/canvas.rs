//! Drawing that may reach past its edges: signed positions, clipped, and safe for wide characters.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use super::area::{Area, Cell};
use crate::ui::screen::text::width;
use crate::ui::screen::theme::Border;
use crate::ui::screen::vowels::with_fillers;

/// The widest that one cluster of letters is taken to be.
const WIDEST_CLUSTER: i32 = 8;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Nothing is drawn outside this.
    pub clip: Area,
    /// What every cell drawn starts from.
    pub paper: Style,
    /// Until one has been drawn, there is none to write over.
    has_wide_cluster: bool,
}

/// Latin letters and box drawing, which are most of a frame, need no look-up in Unicode's tables.
fn is_one_cell(sign: char) -> bool {
    matches!(sign, ' '..='~' | '\u{A0}'..='\u{AC}' | '\u{AE}'..='\u{24F}' | '’' | '…' | '\u{2500}'..='\u{259F}')
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, clip: Area) -> Canvas<'a> {
        Canvas {
            clip: clip.within(buffer.area.into()),
            buffer,
            paper: Style::new(),
            has_wide_cluster: false,
        }
    }

    pub fn symbol(&self, at: Cell) -> &str {
        let position = (
            u16::try_from(at.x).unwrap_or(u16::MAX),
            u16::try_from(at.y).unwrap_or(u16::MAX),
        );
        self.buffer.cell(position).map_or(" ", |cell| cell.symbol())
    }

    /// Writing over part of a wide character blanks the rest, or it would push the row along.
    fn blank_what_covers(&mut self, at: Cell) {
        if !self.has_wide_cluster {
            return;
        }
        for back in 1..WIDEST_CLUSTER.min(at.x + 1) {
            let left = Cell {
                x: at.x - back,
                ..at
            };
            let symbol = self.symbol(left);
            if symbol == " " {
                continue;
            }
            if !symbol.chars().all(is_one_cell) && i32::from(width(symbol)) > back {
                self.buffer[(left.x as u16, left.y as u16)].set_symbol(" ");
            }
            return;
        }
    }

    fn set(&mut self, at: Cell, symbol: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((at.x as u16, at.y as u16)) {
            cell.reset();
            cell.set_symbol(symbol).set_style(self.paper.patch(style));
        }
    }

    pub fn sign(&mut self, at: Cell, sign: char, style: Style) {
        if self.clip.holds(at) {
            self.blank_what_covers(at);
            self.set(at, sign.encode_utf8(&mut [0; 4]), style);
        }
    }

    fn cluster(&mut self, at: Cell, cluster: &str, cells: i32, style: Style) {
        let area = Area::new(at.x, at.y, cells, 1);
        if cells > 0 && self.clip.encloses(area) && !cluster.contains(char::is_control) {
            self.fill(area, style);
            self.set(at, cluster, style);
            self.has_wide_cluster |= cells > 1;
        }
    }

    fn write(&mut self, mut at: Cell, text: &str, style: Style, is_art: bool) {
        if text.chars().all(is_one_cell) {
            for sign in text
                .chars()
                .take((self.clip.right() - at.x).max(0) as usize)
            {
                if !(is_art && sign == ' ') {
                    self.sign(at, sign, style);
                }
                at.x += 1;
            }
            return;
        }
        for cluster in with_fillers(text).graphemes(true) {
            if at.x >= self.clip.right() {
                return;
            }
            let cells = i32::from(width(cluster));
            if !(is_art && cluster == " ") {
                self.cluster(at, cluster, cells, style);
            }
            at.x += cells;
        }
    }

    pub fn text(&mut self, at: Cell, text: &str, style: Style) {
        self.write(at, text, style, false);
    }

    /// Spaces are transparent.
    pub fn art(&mut self, corner: Cell, rows: &[String], style: Style) {
        for (y, row) in (corner.y..self.clip.bottom()).zip(rows) {
            self.write(Cell { y, ..corner }, row, style, true);
        }
    }

    /// Only the spaces round the outline are transparent, so that no line runs through a body.
    pub fn figure(&mut self, corner: Cell, rows: &[String], style: Style) {
        for (y, row) in (corner.y..self.clip.bottom()).zip(rows) {
            let body = row.trim_start_matches(' ');
            let x = corner.x + (row.len() - body.len()) as i32;
            self.text(Cell { x, y }, body.trim_end_matches(' '), style);
        }
    }

    fn fill(&mut self, area: Area, style: Style) {
        let area = area.within(self.clip);
        for at in area.cells() {
            if at.x == area.x {
                self.blank_what_covers(at);
            }
            self.set(at, " ", style);
        }
    }

    pub fn clear(&mut self, area: Area) {
        self.fill(area, Style::new());
    }

    pub fn border(&mut self, area: Area, border: Border, style: Style) {
        let [
            top_left,
            top_right,
            bottom_left,
            bottom_right,
            across,
            left,
            right,
        ] = border;
        let seen = area.within(self.clip);
        let last = Cell {
            x: area.right() - 1,
            y: area.bottom() - 1,
        };
        for x in seen.x..seen.right() {
            self.sign(Cell { x, y: area.y }, across, style);
            self.sign(Cell { x, y: last.y }, across, style);
        }
        for y in seen.y..seen.bottom() {
            self.sign(Cell { x: area.x, y }, left, style);
            self.sign(Cell { x: last.x, y }, right, style);
        }
        self.sign(
            Cell {
                x: area.x,
                y: area.y,
            },
            top_left,
            style,
        );
        self.sign(
            Cell {
                x: last.x,
                y: area.y,
            },
            top_right,
            style,
        );
        self.sign(
            Cell {
                x: area.x,
                y: last.y,
            },
            bottom_left,
            style,
        );
        self.sign(last, bottom_right, style);
    }
}
