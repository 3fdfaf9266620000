//! Draws on a console that shows escape sequences as text, as Wine's and Windows' legacy one do. It
//! gets no colours.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use crossterm::cursor::{self, MoveTo};
use crossterm::style::{Color, Colors, ResetColor, SetColors};
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::{Command, ansi_support};
use vte::{Params, Parser, Perform};

const LINE_WRAP: u16 = 7;
const CURSOR: u16 = 25;
const ALTERNATE_SCREEN: u16 = 1049;
const BOLD: u16 = 1;
const REVERSED: u16 = 7;
/// From here on, the numbers of a style are colours.
const FIRST_COLOR: u16 = 30;

/// Whether standard output is such a console.
pub static IS_OLD_CONSOLE: LazyLock<bool> =
    LazyLock::new(|| io::stdout().is_terminal() && shows_sequences().unwrap_or(false));

/// It has to be tried, since Wine accepts the mode and then ignores it.
fn shows_sequences() -> io::Result<bool> {
    // Asking is what turns the mode on.
    ansi_support::supports_ansi();
    let (column, row) = cursor::position()?;
    let mut out = io::stdout().lock();
    out.write_all(b"\x1B[0m")?;
    out.flush()?;
    if cursor::position()? == (column, row) {
        return Ok(false);
    }
    MoveTo(column, row).execute_winapi()?;
    Clear(ClearType::UntilNewLine).execute_winapi()?;
    Ok(true)
}

/// Writes the text, and does by calls what its sequences ask.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    let mut interpreter = Interpreter::default();
    Parser::new().advance(&mut interpreter, bytes);
    interpreter.flush()
}

#[derive(Default)]
struct Interpreter {
    /// Not yet written.
    text: String,
}

impl Interpreter {
    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(std::mem::take(&mut self.text).as_bytes())?;
        out.flush()
    }
}

impl Perform for Interpreter {
    fn print(&mut self, letter: char) {
        self.text.push(letter);
    }

    fn execute(&mut self, control: u8) {
        self.text.push(control.into());
    }

    fn csi_dispatch(&mut self, parameters: &Params, _: &[u8], _: bool, action: char) {
        let numbers: Vec<u16> = parameters.iter().flatten().copied().collect();
        // A console that has gone shows in the last flush.
        let _ = self.flush();
        let _ = obey(action, &numbers);
    }
}

/// Only what advterm's front ends send.
fn obey(action: char, numbers: &[u16]) -> io::Result<()> {
    match (action, numbers) {
        ('H', &[row, column]) => {
            MoveTo(column.saturating_sub(1), row.saturating_sub(1)).execute_winapi()
        }
        ('A', &[rows]) => {
            let (column, row) = cursor::position()?;
            MoveTo(column, row.saturating_sub(rows)).execute_winapi()
        }
        ('C', &[columns]) => cursor::MoveRight(columns).execute_winapi(),
        ('J', [2]) | ('h' | 'l', [ALTERNATE_SCREEN]) => Clear(ClearType::All).execute_winapi(),
        ('J', _) => Clear(ClearType::FromCursorDown).execute_winapi(),
        ('K', _) => Clear(ClearType::UntilNewLine).execute_winapi(),
        ('h', [CURSOR]) => cursor::Show.execute_winapi(),
        ('l', [CURSOR]) => cursor::Hide.execute_winapi(),
        ('h', [LINE_WRAP]) => EnableLineWrap.execute_winapi(),
        ('l', [LINE_WRAP]) => DisableLineWrap.execute_winapi(),
        ('m', _) => set_style(numbers),
        _ => Ok(()),
    }
}

fn set_style(numbers: &[u16]) -> io::Result<()> {
    let attributes = numbers.iter().take_while(|&&number| number < FIRST_COLOR);
    let has = |attribute: u16| attributes.clone().any(|&number| number == attribute);
    if has(REVERSED) {
        SetColors(Colors::new(Color::Black, Color::Grey)).execute_winapi()
    } else if has(BOLD) {
        SetColors(Colors::new(Color::White, Color::Black)).execute_winapi()
    } else {
        ResetColor.execute_winapi()
    }
}
