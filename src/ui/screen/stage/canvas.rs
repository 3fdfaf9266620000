//! Drawing that may reach past its edges: signed positions, clipped, and safe for wide characters.

use ratatui::buffer::{Buffer, Cell as BufferCell};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use super::area::{Area, Cell};
use crate::ui::screen::text::{is_one_cell, width};
use crate::ui::screen::theme::Border;
use crate::ui::screen::vowels::with_fillers;

/// The widest that one cluster of letters is taken to be.
const WIDEST_CLUSTER: i32 = 8;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Nothing is drawn outside this.
    pub clip: Area,
    /// The colours that every cell drawn starts from.
    pub paper: Style,
    /// Until one has been drawn, there is none to write over.
    has_wide_cluster: bool,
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

    /// A cell as it would be drawn. Copying one is quicker than drawing it again.
    fn stamp(&self, symbol: &str, style: Style) -> BufferCell {
        let mut cell = BufferCell::EMPTY;
        cell.set_symbol(symbol);
        cell.fg = style.fg.or(self.paper.fg).unwrap_or_default();
        cell.bg = style.bg.or(self.paper.bg).unwrap_or_default();
        cell.modifier = style.add_modifier;
        cell
    }

    /// The cells of one row of `area`, which is within the clip.
    fn row(&mut self, area: Area, y: i32) -> &mut [BufferCell] {
        let start = self.buffer.index_of(area.x as u16, y as u16);
        &mut self.buffer.content[start..start + area.w as usize]
    }

    fn set(&mut self, at: Cell, symbol: &str, style: Style) {
        let stamp = self.stamp(symbol, style);
        if let Some(cell) = self.buffer.cell_mut((at.x as u16, at.y as u16)) {
            *cell = stamp;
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
            self.fill(area, ' ', style);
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

    fn fill(&mut self, area: Area, sign: char, style: Style) {
        let area = area.within(self.clip).within(self.buffer.area.into());
        if area.w <= 0 {
            return;
        }
        let stamp = self.stamp(sign.encode_utf8(&mut [0; 4]), style);
        for y in area.y..area.bottom() {
            self.blank_what_covers(Cell { x: area.x, y });
            self.row(area, y).fill(stamp.clone());
        }
    }

    pub fn clear(&mut self, area: Area) {
        self.fill(area, ' ', Style::new());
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

        let last = Cell {
            x: area.right() - 1,
            y: area.bottom() - 1,
        };
        for y in [area.y, last.y] {
            self.fill(Area { y, h: 1, ..area }, across, style);
        }
        for (x, sign) in [(area.x, left), (last.x, right)] {
            self.fill(Area { x, w: 1, ..area }, sign, style);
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
