//! Sends a terminal only the cells that differ from the last frame.
//!
//! It remembers a hash of each cell rather than the cell, which matters to a server with a thousand
//! screens.

use std::hash::Hasher;

use crossterm::cursor;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use rustc_hash::FxHasher;
use unicode_width::UnicodeWidthStr;

use super::text::is_one_cell;
use super::vowels::without_fillers;
use crate::ui::ansi::push_ansi;
use crate::ui::ascii::plainly;

/// Stands for a cell under a wide symbol, and differs from any cell that is written.
const COVERED: u32 = 0;
const BLANK: u32 = 1;
const USUAL_BYTES_A_CELL: usize = 3;
/// The first digit of a colour's code.
const INK: u8 = b'3';
const PAPER: u8 = b'4';
/// The number that names a kind of colour in its code.
const INDEXED: u8 = 5;
const RGB: u8 = 2;
const ATTRIBUTES: [(Modifier, &str); 5] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::ITALIC, ";3"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
];

/// A colour as one number: its kind in the top byte, and its index or its channels below.
fn packed(color: Color) -> u32 {
    u32::from_be_bytes(match color {
        Color::Indexed(index) => [INDEXED, 0, 0, index],
        Color::Rgb(red, green, blue) => [RGB, red, green, blue],
        _ => [0; 4],
    })
}

/// Every cell's is compared and hashed, which is quickest with plain numbers.
#[derive(Clone, Copy, PartialEq)]
struct Pen {
    ink: u32,
    paper: u32,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Pen {
        Pen {
            ink: packed(cell.fg),
            paper: packed(cell.bg),
            modifier: cell.modifier,
        }
    }
}

const PLAIN: Pen = Pen {
    ink: 0,
    paper: 0,
    modifier: Modifier::empty(),
};

/// A symbol, and the cells that it takes.
struct Glyph<'a> {
    symbol: &'a str,
    width: usize,
    /// Terminals disagree on the width of emoji, and of clusters of several characters.
    has_sure_width: bool,
    pen: Pen,
}

fn fingerprint_of(symbol: &str, pen: Pen) -> u32 {
    if symbol == " " && pen == PLAIN {
        return BLANK;
    }
    let mut hasher = FxHasher::default();
    hasher.write_u64(u64::from(pen.ink) << u32::BITS | u64::from(pen.paper));
    hasher.write_u16(pen.modifier.bits());
    for byte in symbol.bytes() {
        hasher.write_u8(byte);
    }
    hasher.finish() as u32
}

/// Most cells are, and need no closer look.
fn is_blank(cell: &Cell) -> bool {
    let has_no_color = matches!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
    cell.modifier.is_empty() && has_no_color && cell.symbol() == " "
}

impl<'a> Glyph<'a> {
    /// A wide symbol that something else has been drawn over, or that the edge cuts, is a blank.
    fn new(symbol: &'a str, pen: Pen, rest_of_row: &[Cell]) -> Glyph<'a> {
        let mut glyph = Glyph {
            symbol,
            width: 1,
            has_sure_width: true,
            pen,
        };
        let only_sign = symbol.parse::<char>().ok();
        if only_sign.is_some_and(is_one_cell) {
            return glyph;
        }
        let width = symbol.width().max(1);
        match rest_of_row.get(..width - 1) {
            Some(covered) if covered.iter().all(|cell| cell.symbol() == " ") => {
                let is_basic = only_sign.is_some_and(|sign| sign <= '\u{FFFF}');
                glyph.width = width;
                glyph.has_sure_width = width == 1 && is_basic;
            }
            _ => glyph.symbol = " ",
        }
        glyph
    }
}

/// Writes one frame's glyphs, with no more moves and changes of pen than they need.
struct Brush<'a> {
    out: &'a mut Vec<u8>,
    ascii: bool,
    pen: Pen,
    /// Where the terminal's cursor is, if that is known.
    at: Option<Position>,
}

impl Brush<'_> {
    fn draw(&mut self, glyph: &Glyph, at: Position) {
        if self.at != Some(at) {
            self.move_to(at);
        }
        if self.pen != glyph.pen {
            self.take_pen(glyph.pen);
        }
        if glyph.width > 1 {
            // The terminal may draw it narrower, which would leave what was there before.
            self.out.extend(std::iter::repeat_n(b' ', glyph.width));
            self.move_to(at);
        }
        self.symbol(glyph);
        let next = Position::new(at.x + 1, at.y);
        self.at = glyph.has_sure_width.then_some(next);
    }

    fn symbol(&mut self, glyph: &Glyph) {
        if self.ascii
            && let Some(sign) = glyph.symbol.chars().next()
            && plainly(sign) != sign
        {
            return self.out.push(plainly(sign) as u8);
        }
        // Copies of a fixed length are far quicker.
        match *glyph.symbol.as_bytes() {
            [ascii] => self.out.push(ascii),
            [first, second, third] => self.out.extend([first, second, third]),
            _ => self.out.extend(without_fillers(glyph.symbol).as_bytes()),
        }
    }

    fn move_to(&mut self, at: Position) {
        self.out.extend_from_slice(b"\x1B[");
        self.number(at.y + 1);
        self.out.push(b';');
        self.number(at.x + 1);
        self.out.push(b'H');
    }

    /// A frame has hundreds of these, and `write!` would take a third of its time.
    fn number(&mut self, number: u16) {
        self.out
            .extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    fn parameters(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.out.push(b';');
            self.number(number.into());
        }
    }

    fn color(&mut self, layer: u8, color: u32) {
        match color.to_be_bytes() {
            [INDEXED, _, _, index @ 0..8] => self.out.extend([b';', layer, b'0' + index]),
            [INDEXED, _, _, index] => {
                self.out.extend([b';', layer, b'8']);
                self.parameters(&[INDEXED, index]);
            }
            code @ [RGB, ..] => {
                self.out.extend([b';', layer, b'8']);
                self.parameters(&code);
            }
            _ => {}
        }
    }

    /// Written here because crossterm sends even the basic colours in a form that only 256-colour
    /// terminals read.
    fn take_pen(&mut self, pen: Pen) {
        self.pen = pen;
        self.out.extend(b"\x1B[0");
        for (modifier, code) in ATTRIBUTES {
            if pen.modifier.contains(modifier) {
                self.out.extend(code.as_bytes());
            }
        }
        self.color(INK, pen.ink);
        self.color(PAPER, pen.paper);
        self.out.push(b'm');
    }

    fn draw_changes(&mut self, cells: &[Cell], shown: &mut [u32], row: u16) {
        let mut column = 0;
        // The terminal may have drawn the last glyph wider, over this one.
        let mut is_overrun = false;
        while let Some(cell) = cells.get(column) {
            if shown[column] == BLANK && is_blank(cell) && !is_overrun {
                column += 1;
                continue;
            }
            let symbol = cell.symbol();
            let pen = Pen::of(cell);
            let mut fingerprint = fingerprint_of(symbol, pen);
            let was_narrow = shown.get(column + 1) != Some(&COVERED);
            if shown[column] == fingerprint && was_narrow && !is_overrun {
                column += 1;
                continue;
            }
            let glyph = Glyph::new(symbol, pen, &cells[column + 1..]);
            let is_blanked = glyph.symbol.len() != symbol.len();
            if is_blanked {
                fingerprint = fingerprint_of(glyph.symbol, glyph.pen);
            }
            if is_overrun || shown[column] != fingerprint {
                self.draw(&glyph, Position::new(column as u16, row));
                if glyph.width > 1 {
                    shown[column..column + glyph.width].fill(COVERED);
                }
                shown[column] = fingerprint;
                is_overrun = !glyph.has_sure_width;
            }
            column += glyph.width;
        }
    }
}

/// What one terminal shows. A new one starts by clearing it.
#[derive(Default)]
pub struct Painter {
    shown: Vec<u32>,
    was_ascii: bool,
    cursor: Option<(u16, u16)>,
}

impl Painter {
    /// Writes what turns the last frame into this one. The cursor is a column and a row.
    pub fn paint(
        &mut self,
        buffer: &Buffer,
        cursor: Option<(u16, u16)>,
        ascii: bool,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        if self.shown.len() != buffer.content.len() || self.was_ascii != ascii {
            self.shown = vec![BLANK; buffer.content.len()];
            self.was_ascii = ascii;
            self.cursor = None;
            out.reserve(buffer.content.len() * USUAL_BYTES_A_CELL);
            push_ansi!(out, cursor::Hide, Clear(ClearType::All));
        }
        let mut brush = Brush {
            out,
            ascii,
            pen: PLAIN,
            at: None,
        };
        let columns = usize::from(buffer.area.width.max(1));
        let rows = buffer.content.chunks(columns);
        for (row, (cells, shown)) in rows.zip(self.shown.chunks_mut(columns)).enumerate() {
            brush.draw_changes(cells, shown, row as u16);
        }
        if brush.pen != PLAIN {
            brush.take_pen(PLAIN);
        }
        let has_moved = out.len() > start || self.cursor != cursor;
        match (self.cursor, cursor) {
            (None, Some((column, row))) => {
                push_ansi!(out, cursor::MoveTo(column, row), cursor::Show)
            }
            (_, Some((column, row))) if has_moved => push_ansi!(out, cursor::MoveTo(column, row)),
            (Some(_), None) => push_ansi!(out, cursor::Hide),
            _ => {}
        }
        self.cursor = cursor;
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::Style;
    use unicode_width::UnicodeWidthStr;

    use super::Painter;

    const CLUSTER: &str = "स्त्री";

    fn row(text: &str) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 10, 1));
        buffer.set_string(0, 0, text, Style::new());
        buffer
    }

    /// What a terminal shows after these frames, if it draws the cluster as `drawn_as`.
    fn shown(frames: &[Buffer], drawn_as: &str) -> String {
        let mut painter = Painter::default();
        let mut out = Vec::new();
        for frame in frames {
            painter.paint(frame, None, false, &mut out);
        }
        let sent = String::from_utf8(out).unwrap().replace(CLUSTER, drawn_as);
        let mut terminal = vt100::Parser::new(1.try_into().unwrap(), 10.try_into().unwrap(), 0);
        terminal.process(sent.as_bytes());
        terminal.screen().contents().trim_end().to_owned()
    }

    #[test]
    fn a_cluster_leaves_no_stale_cell_however_wide_the_terminal_draws_it() {
        assert_eq!(CLUSTER.width(), 4);
        let frames = [
            row("abcdefg"),
            row(&format!("a{CLUSTER}fg")),
            row("abcdefg"),
        ];
        for (drawn_as, wanted) in [("#", "a#   fg"), ("####", "a####fg"), ("#####", "a####fg")] {
            assert_eq!(shown(&frames[..2], drawn_as), wanted);
            assert_eq!(shown(&frames, drawn_as), "abcdefg");
        }
    }

    #[test]
    fn a_border_drawn_across_a_cluster_is_whole() {
        let mut crossed = row(CLUSTER);
        crossed.set_string(2, 0, "|", Style::new());
        assert_eq!(shown(&[row(CLUSTER), crossed], "####"), "  |");
    }
}
