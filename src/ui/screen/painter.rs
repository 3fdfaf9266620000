//! Sends a terminal only the cells that differ from the last frame.
//!
//! It remembers a hash of each cell rather than the cell, which matters to a server with a thousand screens.

use std::hash::BuildHasher;
use std::io::Write;

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use rustc_hash::FxBuildHasher;

use super::text::width;
use super::theme::plainly;

type Pen = (Color, Color, Modifier);
const PLAIN: Pen = (Color::Reset, Color::Reset, Modifier::empty());

const BLANK: u64 = 1;

#[derive(Default)]
pub struct Painter {
    shown: Vec<u64>,
    was_ascii: bool,
    cursor: Option<(u16, u16)>,
}

fn pen_of(cell: &Cell) -> Pen {
    (cell.fg, cell.bg, cell.modifier)
}

/// Most cells are blank, and are not worth hashing.
fn fingerprint(symbol: &str, pen: Pen) -> u64 {
    if symbol == " " && pen == PLAIN {
        BLANK
    } else {
        FxBuildHasher.hash_one((symbol, pen))
    }
}

/// Written here because crossterm sends even the basic colours in a form that only 256-colour terminals read.
fn set_pen((ink, paper, modifier): Pen, out: &mut Vec<u8>) {
    out.extend(b"\x1B[0");
    let attributes = [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::ITALIC, ";3"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ];
    attributes
        .iter()
        .filter(|attribute| modifier.contains(attribute.0))
        .for_each(|attribute| out.extend(attribute.1.as_bytes()));
    for (color, layer) in [(ink, 3), (paper, 4)] {
        let _ = match color {
            Color::Indexed(index @ 0..8) => write!(out, ";{layer}{index}"),
            Color::Indexed(index) => write!(out, ";{layer}8;5;{index}"),
            Color::Rgb(red, green, blue) => write!(out, ";{layer}8;2;{red};{green};{blue}"),
            _ => Ok(()),
        };
    }
    out.push(b'm');
}

impl Painter {
    pub fn paint(
        &mut self,
        buffer: &Buffer,
        cursor: Option<(u16, u16)>,
        ascii: bool,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        if self.shown.len() != buffer.content.len()
            || std::mem::replace(&mut self.was_ascii, ascii) != ascii
        {
            self.shown = vec![BLANK; buffer.content.len()];
            (self.was_ascii, self.cursor) = (ascii, None);
            let _ = queue!(out, cursor::Hide, Clear(ClearType::All));
        }
        let (mut pen, mut next, mut is_covered) = (PLAIN, None, false);
        for (index, (cell, shown)) in buffer.content.iter().zip(&mut self.shown).enumerate() {
            // The second half of a wide character is never written, but must differ from any cell that is.
            if std::mem::take(&mut is_covered) {
                *shown = 0;
                continue;
            }
            let symbol = cell.symbol();
            is_covered = symbol.len() > 2 && width(symbol) > 1;
            let now = fingerprint(symbol, pen_of(cell));
            if std::mem::replace(shown, now) == now {
                continue;
            }
            let (column, row) = buffer.pos_of(index);
            if next != Some((column, row)) {
                let _ = queue!(out, cursor::MoveTo(column, row));
            }
            if std::mem::replace(&mut pen, pen_of(cell)) != pen {
                set_pen(pen, out);
            }
            match symbol
                .chars()
                .next()
                .filter(|&sign| ascii && plainly(sign) != sign)
            {
                Some(sign) => out.extend(
                    [plainly(sign) as u8]
                        .into_iter()
                        .chain(is_covered.then_some(b' ')),
                ),
                None => out.extend(symbol.as_bytes()),
            }
            // Terminals disagree on the width of emoji and clusters, so the next cell is placed afresh.
            next = (!is_covered && symbol.len() <= 3).then_some((column + 1, row));
        }
        if pen != PLAIN {
            set_pen(PLAIN, out);
        }
        let _ = match (std::mem::replace(&mut self.cursor, cursor), cursor) {
            (None, Some((column, row))) => queue!(out, cursor::MoveTo(column, row), cursor::Show),
            (before, Some((column, row))) if before != cursor || out.len() > start => {
                queue!(out, cursor::MoveTo(column, row))
            }
            (Some(_), None) => queue!(out, cursor::Hide),
            _ => Ok(()),
        };
    }
}
