//! Keeps a terminal's picture of the line being typed, with as few bytes as will do.
//!
//! Within a row it writes only letters, spaces and backspaces. No backspace climbs to the row
//! above, so that takes line mode's only escape sequences.

use crossterm::cursor::{MoveRight, MoveUp};
use crossterm::terminal::{Clear, ClearType};

use crate::ui::ansi::push_ansi;
use crate::ui::rows::cells_of;

const BACKSPACE: u8 = 0x08;
const NEW_ROW: &[u8] = b"\r\n";
/// The widest letter must fit in a row.
const FEWEST_COLUMNS: u16 = 2;

/// The part of a terminal that the cursor can reach.
#[derive(Clone, Copy, PartialEq)]
struct Reach {
    columns: usize,
    rows: usize,
}

/// A text on a terminal, from the start of a row. Its cells are numbered on through the rows.
pub struct Echo {
    reach: Reach,
    /// It lacks the end of a text that is taller than the window.
    shown: String,
    /// A byte offset into `shown`.
    cursor: usize,
    /// The cursor's cell.
    cell: usize,
    /// The last column has just been filled. A terminal then keeps its cursor there until the next
    /// letter comes.
    is_at_edge: bool,
    /// The furthest that the cursor has been, which tells what may have scrolled away.
    lowest_row: usize,
    /// The window has changed, and terminals differ in what that does to a wrapped line.
    is_stale: bool,
}

impl Default for Echo {
    fn default() -> Echo {
        Echo::within(Reach {
            columns: u16::MAX.into(),
            rows: 1,
        })
    }
}

/// Whether it joins the letter before it, and has no cell of its own.
fn is_mark(letter: char) -> bool {
    cells_of(letter) == 0
}

impl Echo {
    fn within(reach: Reach) -> Echo {
        Echo {
            reach,
            shown: String::new(),
            cursor: 0,
            cell: 0,
            is_at_edge: false,
            lowest_row: 0,
            is_stale: false,
        }
    }

    /// With one row, it never writes an escape sequence.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        let reach = Reach {
            columns: columns.max(FEWEST_COLUMNS).into(),
            rows: rows.max(1).into(),
        };
        let is_wrapped = self.lowest_row > 0 || self.cell_after(&self.shown) >= reach.columns;
        self.is_stale |= is_wrapped && reach != self.reach;
        self.reach = reach;
    }

    /// Writes a text where the cursor is, which must be the start of a row.
    pub fn begin(&mut self, text: &str, out: &mut Vec<u8>) {
        *self = Echo::within(self.reach);
        self.append(text, out);
    }

    /// Whether this can be added to the end by writing it alone. A mark cannot join a letter on
    /// the row above.
    pub fn can_append(&self, text: &str) -> bool {
        let begins_row = self.cell.is_multiple_of(self.reach.columns) && !self.is_at_edge;
        let is_stray_mark = begins_row && text.starts_with(is_mark);
        !self.shown.is_empty() && !is_stray_mark
    }

    /// Adds to the end, where the cursor is.
    pub fn append(&mut self, text: &str, out: &mut Vec<u8>) {
        self.write(text, out);
        self.shown.push_str(text);
        self.cursor = self.shown.len();
    }

    /// Shows `text`, whose first `unchanged` bytes are as they were, with the cursor at a byte.
    pub fn show(&mut self, text: &str, unchanged: usize, cursor: usize, out: &mut Vec<u8>) {
        let cursor_row = self.row_after(&text[..cursor]);
        let text = self.within_reach(text, cursor_row);
        let mut from = self.rewrite_from(text, unchanged);
        let first_row = cursor_row.min(self.row_after(&text[..from]));
        if self.is_stale || first_row < self.highest_row() {
            self.start_again(out);
            from = 0;
        }
        if from < text.len().max(self.shown.len()) {
            self.rewrite(text, from, out);
        }
        self.go(cursor, out);
        if cursor < text.len() {
            self.leave_edge(out);
        }
    }

    /// Goes to the start of the row below the whole text.
    pub fn finish(&mut self, out: &mut Vec<u8>) {
        let columns = self.reach.columns;
        let last_row = self.cell_after(&self.shown).saturating_sub(1) / columns;
        let row = (self.cell - usize::from(self.is_at_edge)) / columns;
        out.extend(NEW_ROW.repeat(1 + last_row.saturating_sub(row)));
        *self = Echo::within(self.reach);
    }

    /// The cell that a wide letter skips, if it does not fit in the rest of a row.
    fn gap_before(&self, letter: char, cell: usize) -> usize {
        let room = self.reach.columns - cell % self.reach.columns;
        if cells_of(letter) > room { room } else { 0 }
    }

    fn cell_after(&self, text: &str) -> usize {
        let mut cell = 0;
        for letter in text.chars() {
            cell += self.gap_before(letter, cell) + cells_of(letter);
        }
        cell
    }

    fn row_after(&self, text: &str) -> usize {
        self.cell_after(text) / self.reach.columns
    }

    fn highest_row(&self) -> usize {
        (self.lowest_row + 1).saturating_sub(self.reach.rows)
    }

    /// As much of the text as can be written without scrolling this row away.
    fn within_reach<'a>(&self, text: &'a str, row: usize) -> &'a str {
        let limit = (row + self.reach.rows) * self.reach.columns;
        let mut cell = 0;
        for (offset, letter) in text.char_indices() {
            cell += self.gap_before(letter, cell) + cells_of(letter);
            if cell >= limit {
                return &text[..offset];
            }
        }
        text
    }

    /// A mark shares its letter's cell, so to add or remove one is to write that letter again.
    fn rewrite_from(&self, text: &str, unchanged: usize) -> usize {
        let from = unchanged.min(self.shown.len()).min(text.len());
        if text[from..].starts_with(is_mark) || self.shown[from..].starts_with(is_mark) {
            return text[..from].rfind(|letter| !is_mark(letter)).unwrap_or(0);
        }
        from
    }

    fn rewrite(&mut self, text: &str, from: usize, out: &mut Vec<u8>) {
        let old_end = self.cell_after(&self.shown);
        self.go(from, out);
        self.shown.truncate(from);
        self.append(&text[from..], out);
        self.write(&" ".repeat(old_end.saturating_sub(self.cell)), out);
    }

    /// Gives up what is out of reach, for a blank row.
    fn start_again(&mut self, out: &mut Vec<u8>) {
        if self.is_stale || self.reach.rows == 1 {
            out.extend(NEW_ROW);
        } else {
            self.step_back(self.highest_row() * self.reach.columns, out);
        }
        if self.reach.rows > 1 {
            push_ansi!(out, Clear(ClearType::FromCursorDown));
        }
        *self = Echo::within(self.reach);
    }

    /// Goes forward by writing the text again, which a reader then speaks.
    fn go(&mut self, offset: usize, out: &mut Vec<u8>) {
        let cell = self.cell_after(&self.shown[..offset]);
        if cell < self.cell {
            self.step_back(cell, out);
        } else if cell > self.cell {
            let passed = self.shown[self.cursor..offset].to_owned();
            self.write(passed.trim_start_matches(is_mark), out);
        }
        self.cursor = offset;
    }

    fn step_back(&mut self, cell: usize, out: &mut Vec<u8>) {
        self.leave_edge(out);
        let columns = self.reach.columns;
        let climb = self.cell / columns - cell / columns;
        if climb == 0 {
            out.extend(std::iter::repeat_n(BACKSPACE, self.cell - cell));
        } else {
            out.push(b'\r');
            push_ansi!(out, MoveUp(climb as u16));
            // A terminal takes a move of 0 for a move of 1.
            if let column @ 1.. = cell % columns {
                push_ansi!(out, MoveRight(column as u16));
            }
        }
        self.cell = cell;
    }

    /// Terminals disagree on where a backspace goes from the edge.
    fn leave_edge(&mut self, out: &mut Vec<u8>) {
        if self.is_at_edge {
            out.extend(NEW_ROW);
            self.is_at_edge = false;
        }
    }

    fn write(&mut self, text: &str, out: &mut Vec<u8>) {
        for letter in text.chars() {
            let gap = self.gap_before(letter, self.cell);
            out.extend(std::iter::repeat_n(b' ', gap));
            out.extend(letter.encode_utf8(&mut [0; 4]).as_bytes());
            if !is_mark(letter) {
                self.cell += gap + cells_of(letter);
                self.is_at_edge = self.cell.is_multiple_of(self.reach.columns);
            }
        }
        self.lowest_row = self.lowest_row.max(self.cell / self.reach.columns);
    }
}
