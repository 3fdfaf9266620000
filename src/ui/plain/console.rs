//! Line mode's side of a terminal or a pipe: bytes to lines, and paragraphs to bytes.

use std::time::{Duration, Instant};

use super::editor::{Edit, Editor, PROMPT};
use super::page::{Page, speakable};
use crate::session::Settings;
use crate::ui::keys::Keys;
use crate::ui::lines::{Lines, TooLong};

const BELL: u8 = 0x07;

/// How a player's typing arrives, and who shows it to them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    /// As whole lines: from a pipe, or a terminal that echoes and edits by itself.
    Lines,
    /// As keys, which line mode echoes.
    Echoed,
    /// As keys that the player's own side has shown, or wants hidden.
    Unechoed,
}

/// How line mode suits one player.
#[derive(Clone, Debug)]
pub struct Options {
    pub typing: Typing,
    /// Repeats each line of input, for scripts.
    pub echoes: bool,
    pub longest_line: usize,
    pub esc_patience: Duration,
    /// The player may name files.
    pub has_files: bool,
    /// There is a terminal that can move its cursor, and so could show the full screen.
    pub has_screen: bool,
}

/// Reads lines and writes replies, for a game or for the list of games.
pub struct Console {
    options: Options,
    lines: Lines,
    keys: Keys,
    editor: Editor,
    /// Absent for a pipe.
    columns: Option<u16>,
}

impl Console {
    /// Until it is resized, it takes itself for a pipe of no width.
    pub fn new(options: Options) -> Console {
        Console {
            lines: Lines::with_any_ending(options.longest_line),
            keys: Keys::new(options.esc_patience),
            editor: Editor::new(options.longest_line),
            columns: None,
            options,
        }
    }

    /// In bytes.
    pub fn longest_line(&self) -> usize {
        self.options.longest_line
    }

    /// Notes the size of the window.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        // Where nothing echoes Enter, a reply begins beside the prompt.
        let margin = if self.is_echoed() { 0 } else { PROMPT.len() };
        self.columns = Some(columns.saturating_sub(margin as u16));
        if columns > 0 {
            let reachable_rows = if self.options.has_screen { rows } else { 1 };
            self.editor.resize(columns, reachable_rows);
        }
    }

    /// Takes one byte of input.
    pub fn read(&mut self, byte: u8, now: Instant, out: &mut Vec<u8>) -> Edit {
        let edit = match self.options.typing {
            Typing::Lines => self.read_line(byte),
            Typing::Echoed => self.read_key(byte, now, out),
            Typing::Unechoed => self.read_unechoed(byte, now),
        };
        if let Edit::Line(Ok(line)) = &edit {
            self.repeat(line, out);
        }
        edit
    }

    /// At the end of the input, a last line that has no line end.
    pub fn rest(&mut self, out: &mut Vec<u8>) -> Option<Result<String, TooLong>> {
        let rest = match self.options.typing {
            Typing::Lines => self.lines.rest()?,
            Typing::Echoed | Typing::Unechoed => return None,
        };
        if let Ok(line) = &rest {
            self.repeat(line, out);
        }
        Some(rest)
    }

    /// What has been typed, up to the cursor.
    pub fn before_cursor(&self) -> &str {
        self.editor.before_cursor()
    }

    /// Answers an [`Edit::Complete`] with the letters to add, or else with the bell.
    pub fn complete(&mut self, letters: Option<&str>, out: &mut Vec<u8>) {
        match letters {
            Some(letters) => {
                let text = letters.replace(char::is_control, " ");
                self.editor.insert(&text, out);
            }
            None => out.push(BELL),
        }
    }

    /// Writes a reply, from the start of a row.
    pub fn write(&self, paragraphs: &[String], settings: &Settings, out: &mut Vec<u8>) {
        Page::new(settings, self.columns, self.line_end()).write(paragraphs, out);
    }

    /// Asks for a line.
    pub fn prompt(&mut self, out: &mut Vec<u8>) {
        if self.is_echoed() {
            self.editor.prompt(out);
        } else {
            out.extend(PROMPT.as_bytes());
        }
    }

    /// Leaves the prompt, when the player has not ended the line.
    pub fn step_aside(&mut self, out: &mut Vec<u8>) {
        if self.is_echoed() {
            self.editor.step_aside(out);
        } else {
            out.extend(self.line_end().as_bytes());
        }
    }

    fn is_echoed(&self) -> bool {
        self.options.typing == Typing::Echoed
    }

    fn line_end(&self) -> &'static str {
        match self.options.typing {
            Typing::Lines => "\n",
            Typing::Echoed | Typing::Unechoed => "\r\n",
        }
    }

    fn read_line(&mut self, byte: u8) -> Edit {
        match self.lines.push(byte) {
            Some(line) => Edit::Line(line),
            None => Edit::Typing,
        }
    }

    fn read_key(&mut self, byte: u8, now: Instant, out: &mut Vec<u8>) -> Edit {
        self.keys.expire(now);
        match self.keys.feed(&[byte], now).pop() {
            Some(key) => self.editor.press(key, out),
            None => Edit::Typing,
        }
    }

    /// Backspace and Ctrl-C still work. A completion would not be seen, so Tab is a space.
    fn read_unechoed(&mut self, byte: u8, now: Instant) -> Edit {
        let typed = if byte == b'\t' { b' ' } else { byte };
        self.read_key(typed, now, &mut Vec::new())
    }

    fn repeat(&self, line: &str, out: &mut Vec<u8>) {
        if self.options.echoes && !self.is_echoed() {
            out.extend(speakable(line).as_bytes());
            out.extend(self.line_end().as_bytes());
        }
    }
}
