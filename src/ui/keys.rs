//! A terminal's bytes as keys, the same locally and over SSH.

use std::time::{Duration, Instant};

use termina::event::{KeyCode, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};

const ESC: u8 = 0x1B;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1B[200~";
const PASTE_END: &[u8] = b"\x1B[201~";
const MOUSE_REPORT: &[u8] = b"\x1B[<";
/// `ESC [ M`, then a byte each for the button, the column and the row.
const OLD_MOUSE_REPORT_LENGTH: usize = 6;
/// No key or mouse report is longer; an unfinished sequence past this is thrown away.
const LONGEST_SEQUENCE: usize = 64;
/// Longer than most gaps of a slow link, and shorter than a player takes to find the next key.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(300);
/// For a paste or a mouse report, which no slip of the hand begins, and whose rest would be taken
/// for commands.
const LONG_PATIENCE: Duration = Duration::from_secs(1);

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
    /// Left with Ctrl, Alt or Option.
    WordLeft,
    /// Right with Ctrl, Alt or Option.
    WordRight,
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

/// Reads keys from bytes that come in pieces of any size.
pub struct Keys {
    parser: Parser,
    /// The bytes of a sequence that has begun.
    pending: Vec<u8>,
    /// How long a lone ESC waits to learn whether it starts a sequence.
    patience: Duration,
    /// When `pending` is given up.
    deadline: Option<Instant>,
    /// During a paste, when it is taken to be over if no more text has come.
    paste_deadline: Option<Instant>,
    last_byte: u8,
}

impl Keys {
    /// `patience` is how long Esc waits in case it starts another key.
    pub fn new(patience: Duration) -> Keys {
        Keys {
            parser: Parser::default(),
            pending: Vec::new(),
            patience,
            deadline: None,
            paste_deadline: None,
            last_byte: 0,
        }
    }

    /// When to call `expire`, if no more bytes have come by then.
    pub fn deadline(&self) -> Option<Instant> {
        self.paste_deadline.or(self.deadline)
    }

    /// The keys that these bytes complete. A paste gives `'\n'` for each line end, and no other
    /// control character but `'\t'`.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Key> {
        let mut keys = Vec::new();
        for &byte in bytes {
            // Some clients end a line with CR LF, or CR NUL.
            let is_padding = self.last_byte == b'\r' && matches!(byte, b'\n' | 0);
            self.last_byte = byte;
            if !is_padding && let Some(key) = self.take(byte, now) {
                keys.push(key);
            }
        }
        self.deadline = self.patience_left().map(|patience| now + patience);
        keys
    }

    /// Gives up a sequence or a paste that has not gone on in time. A lone ESC is then the Esc key.
    pub fn expire(&mut self, now: Instant) -> Option<Key> {
        if now < self.deadline()? {
            return None;
        }
        let key = self.abandon();
        self.deadline = None;
        self.paste_deadline = None;
        key
    }

    fn patience_left(&self) -> Option<Duration> {
        match &self.pending[..] {
            [ESC] => Some(self.patience),
            report if report.starts_with(MOUSE_REPORT) => Some(self.patience.max(LONG_PATIENCE)),
            [ESC, ..] => Some(self.patience.max(SEQUENCE_PATIENCE)),
            _ => None,
        }
    }

    fn abandon(&mut self) -> Option<Key> {
        let is_esc = self.pending == [ESC] && self.paste_deadline.is_none();
        self.pending.clear();
        is_esc.then_some(Key::Esc)
    }

    /// Only whole sequences are read, so that no piece of a split or unknown one can come out as a
    /// letter.
    fn take(&mut self, byte: u8, now: Instant) -> Option<Key> {
        if byte == ESC {
            let key = self.abandon();
            self.pending.push(ESC);
            return key;
        }
        if !can_follow(&self.pending, byte) {
            self.pending.clear();
        }
        if self.pending.len() < LONGEST_SEQUENCE {
            self.pending.push(byte);
        }
        if !is_whole(&self.pending, byte) {
            return None;
        }
        let key = self.read_pending(now);
        self.pending.clear();
        key
    }

    fn read_pending(&mut self, now: Instant) -> Option<Key> {
        match &self.pending[..] {
            PASTE_START => self.paste_deadline = Some(now + LONG_PATIENCE),
            PASTE_END => self.paste_deadline = None,
            // The way out must work even if the end of a paste was lost.
            [CTRL_C] => {
                self.paste_deadline = None;
                return Some(Key::Ctrl('c'));
            }
            text if self.paste_deadline.is_some() => {
                let letter = pasted(text)?;
                self.paste_deadline = Some(now + LONG_PATIENCE);
                return Some(Key::Pasted(letter));
            }
            sequence => return unparsed_key(sequence).or_else(|| self.parse_pending()),
        }
        None
    }

    fn parse_pending(&mut self) -> Option<Key> {
        if has_zero_coordinate(&self.pending) {
            return None;
        }
        self.parser.parse(&self.pending, false);
        let event = self.parser.pop();
        // The parser may have kept a part of what it did not know.
        if self.pending.len() > 1 {
            self.parser = Parser::default();
        }
        key_of(event?)
    }
}

/// Whether a byte can be the next of this sequence. One that cannot is a key of its own.
fn can_follow(begun: &[u8], byte: u8) -> bool {
    match begun {
        [] | [ESC] => true,
        [ESC, b'[', b'M', ..] => byte >= b' ',
        [ESC, b'[', b'<', ..] => matches!(byte, b'0'..=b'9' | b';' | b'-' | b'M' | b'm'),
        [ESC, b'[' | b'O', ..] => matches!(byte, b' '..=b'~'),
        // The rest of a character in UTF-8.
        _ => matches!(byte, 0x80..=0xBF),
    }
}

/// `last` is given apart, since an overlong sequence does not keep it.
fn is_whole(sequence: &[u8], last: u8) -> bool {
    match sequence {
        [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b'[', b'M', ..] => sequence.len() == OLD_MOUSE_REPORT_LENGTH,
        [ESC, b'[', ..] => last >= b'@',
        [ESC, b'O', ..] => !matches!(last, b'0'..=b'9' | b';'),
        [ESC, text @ ..] | text => {
            !str::from_utf8(text).is_err_and(|error| error.error_len().is_none())
        }
    }
}

fn pasted(text: &[u8]) -> Option<char> {
    match str::from_utf8(text).ok()?.chars().next()? {
        '\r' | '\n' => Some('\n'),
        '\t' => Some('\t'),
        letter if letter.is_control() => None,
        letter => Some(letter),
    }
}

/// The keys that the parser does not know, or takes for others.
fn unparsed_key(sequence: &[u8]) -> Option<Key> {
    /// In application mode, the keypad sends each of its signs moved up by this much.
    const KEYPAD_SHIFT: u8 = b'p' - b'0';
    match *sequence {
        [b'\n'] | [ESC, b'O', .., b'M'] => Some(Key::Enter),
        // The Linux console's Shift-Tab.
        [ESC, b'\t'] => Some(Key::BackTab),
        [ESC, b'O', .., code @ b'j'..=b'y'] => Some(Key::Char((code - KEYPAD_SHIFT).into())),
        [ESC, b'O', .., b'X'] => Some(Key::Char('=')),
        // rxvt's arrows with Ctrl, then those of older terminals with Ctrl or Alt.
        [ESC, b'O', b'd'] => Some(Key::WordLeft),
        [ESC, b'O', b'c'] => Some(Key::WordRight),
        [ESC, b'O', .., b'3' | b'5', b'D'] | [ESC, b'[', b'3' | b'5', b'D'] => Some(Key::WordLeft),
        [ESC, b'O', .., b'3' | b'5', b'C'] | [ESC, b'[', b'3' | b'5', b'C'] => Some(Key::WordRight),
        _ => None,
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
    let is_ctrl = key.modifiers.contains(Modifiers::CONTROL);
    Some(match key.code {
        KeyCode::Char('h') if is_ctrl => Key::Backspace,
        KeyCode::Char(letter) if is_ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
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
        KeyCode::Left if is_ctrl || is_alt => Key::WordLeft,
        KeyCode::Right if is_ctrl || is_alt => Key::WordRight,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
