//! A terminal's bytes as keys, the same locally and over SSH.

use std::time::{Duration, Instant};

use termina::event::{KeyCode, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};

const ESC: u8 = 0x1B;
/// No key or mouse report is longer; an unfinished sequence past this is thrown away.
const LONGEST_SEQUENCE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// One character of a paste, which is text and never a command.
    Pasted(char),
    Ctrl(char),
    Alt(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// With its column and row, from 0.
    Mouse(Mouse, u16, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Move,
    Down,
    Up,
    RightDown,
    WheelUp,
    WheelDown,
}

pub struct Keys {
    parser: Parser,
    /// The bytes of a sequence that has begun.
    pending: Vec<u8>,
    /// How long a lone ESC waits to learn whether it starts a sequence.
    patience: Duration,
    deadline: Option<Instant>,
    last_byte: u8,
}

impl Keys {
    pub fn new(patience: Duration) -> Keys {
        Keys {
            parser: Parser::default(),
            pending: Vec::new(),
            patience,
            deadline: None,
            last_byte: 0,
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Key> {
        let mut keys = Vec::new();
        for &byte in bytes {
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                // Some clients end a line with CR LF, or CR NUL.
                (b'\r', b'\n' | 0) => {}
                (_, b'\r' | b'\n') if self.pending.is_empty() => keys.push(Key::Enter),
                _ => self.take(byte, &mut keys),
            }
        }
        self.deadline = (self.pending == [ESC]).then(|| now + self.patience);
        keys
    }

    /// A lone ESC that nothing has followed in time is the Esc key.
    pub fn expire(&mut self, now: Instant) -> Option<Key> {
        self.deadline.take_if(|deadline| *deadline <= now)?;
        self.pending.clear();
        Some(Key::Esc)
    }

    /// The parser gets whole sequences only, so that no piece of a split or unknown one can come out as a letter.
    fn take(&mut self, byte: u8, keys: &mut Vec<Key>) {
        if byte == ESC {
            keys.extend((self.pending == [ESC]).then_some(Key::Esc));
            self.pending.clear();
        } else if byte < 0x80 && self.pending.first().is_some_and(|&first| first != ESC) {
            self.pending.clear();
        }
        if self.pending.len() < LONGEST_SEQUENCE {
            self.pending.push(byte);
        }
        let is_whole = match self.pending[..] {
            [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
            [ESC, b'[', b'M', ..] => self.pending.len() == 6,
            [ESC, b'[', ..] => !(0x20..0x40).contains(&byte),
            [ESC, ref text @ ..] | ref text => {
                !str::from_utf8(text).is_err_and(|error| error.error_len().is_none())
            }
        };
        if !is_whole {
            return;
        }
        if !has_zero_coordinate(&self.pending) {
            self.parser.parse(&self.pending, false);
        }
        keys.extend(std::iter::from_fn(|| self.parser.pop()).filter_map(key_of));
        if self.pending[0] == ESC || self.pending[0] >= 0x80 {
            self.parser = Parser::default();
        }
        self.pending.clear();
    }
}

/// Reports count from 1, and the parser subtracts without looking.
fn has_zero_coordinate(sequence: &[u8]) -> bool {
    match sequence {
        [ESC, b'[', b'M', _, position @ ..] => position.iter().any(|&byte| byte <= 32),
        [ESC, b'[', numbers @ .., b'M' | b'm' | b'R'] => {
            let is_zero = |number: &[u8]| !number.iter().any(|digit| (b'1'..=b'9').contains(digit));
            numbers
                .split(|&byte| byte == b';')
                .skip(usize::from(sequence.last() != Some(&b'R')))
                .any(is_zero)
        }
        _ => false,
    }
}

fn key_of(event: Event) -> Option<Key> {
    let key = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key,
        Event::Mouse(mouse) => {
            let action = match mouse.kind {
                MouseEventKind::Moved | MouseEventKind::Drag(_) => Mouse::Move,
                MouseEventKind::Down(MouseButton::Left) => Mouse::Down,
                MouseEventKind::Down(MouseButton::Right) => Mouse::RightDown,
                MouseEventKind::Up(MouseButton::Left) => Mouse::Up,
                MouseEventKind::ScrollUp => Mouse::WheelUp,
                MouseEventKind::ScrollDown => Mouse::WheelDown,
                _ => return None,
            };
            return Some(Key::Mouse(action, mouse.column, mouse.row));
        }
        _ => return None,
    };
    let is_alt = key
        .modifiers
        .intersects(Modifiers::ALT | Modifiers::META | Modifiers::SUPER);
    Some(match key.code {
        KeyCode::Char('h') if key.modifiers.contains(Modifiers::CONTROL) => Key::Backspace,
        KeyCode::Char(letter) if key.modifiers.contains(Modifiers::CONTROL) => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Char(letter) if is_alt => Key::Alt(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Function(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace if is_alt => Key::Ctrl('w'),
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
