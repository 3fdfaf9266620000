//! A line editor that echoes a letter typed at the end of the line, and nothing else with it.
//!
//! The usual crates repaint the line at each key, which makes a screen reader say it all again.

use std::collections::VecDeque;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::echo::Echo;
use crate::ui::keys::Key;
use crate::ui::lines::TooLong;

/// What every line is typed after.
pub const PROMPT: &str = "> ";
const HISTORY: usize = 50;

/// What a key has come to.
pub enum Edit {
    Typing,
    /// The player asks for the rest of the name before the cursor.
    Complete,
    Line(Result<String, TooLong>),
    Quit,
    Suspend,
}

/// The line being typed, and those before it.
#[derive(Default)]
pub struct Editor {
    limit: usize,
    line: String,
    /// A byte offset into `line`.
    cursor: usize,
    is_too_long: bool,
    /// Some terminals send Alt with an arrow as Esc, then the arrow.
    is_after_esc: bool,
    killed: String,
    history: VecDeque<String>,
    /// How many lines back the one shown is.
    recalled: usize,
    echo: Echo,
}

impl Editor {
    /// `limit` is the longest line, in bytes.
    pub fn new(limit: usize) -> Editor {
        Editor {
            limit,
            ..Editor::default()
        }
    }

    /// `rows` is 1 for a terminal that cannot move its cursor up.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.echo.resize(columns, rows);
    }

    /// Writes the prompt at the start of a row, and whatever has been typed so far.
    pub fn prompt(&mut self, out: &mut Vec<u8>) {
        self.cursor = self.line.len();
        self.echo.begin(&self.prompted(), out);
    }

    /// Moves below the line, so that other text can be written. The line is kept.
    pub fn step_aside(&mut self, out: &mut Vec<u8>) {
        self.echo.finish(out);
    }

    /// What has been typed, up to the cursor.
    pub fn before_cursor(&self) -> &str {
        &self.line[..self.cursor]
    }

    /// Adds text at the cursor. At the end of the line, only that text is echoed.
    pub fn insert(&mut self, text: &str, out: &mut Vec<u8>) {
        self.replace(self.cursor..self.cursor, text, out);
    }

    /// Plays one key, and writes its echo.
    pub fn press(&mut self, key: Key, out: &mut Vec<u8>) -> Edit {
        let meant = match key {
            Key::Left if self.is_after_esc => Key::WordLeft,
            Key::Right if self.is_after_esc => Key::WordRight,
            _ => key,
        };
        self.is_after_esc = key == Key::Esc;
        let edit = match meant {
            Key::Tab => return Edit::Complete,
            Key::Enter | Key::Pasted('\n') => Edit::Line(self.take_line()),
            Key::Ctrl('c') => Edit::Quit,
            Key::Ctrl('d') if self.line.is_empty() => Edit::Quit,
            Key::Ctrl('z') => Edit::Suspend,
            _ => {
                self.edit(meant, out);
                return Edit::Typing;
            }
        };
        self.step_aside(out);
        edit
    }

    fn edit(&mut self, key: Key, out: &mut Vec<u8>) {
        let cursor = self.cursor;
        let end = self.line.len();
        match key {
            Key::Pasted('\t') => self.insert(" ", out),
            Key::Char(letter) | Key::Pasted(letter) => self.insert(&letter.to_string(), out),
            Key::Backspace => self.replace(self.left()..cursor, "", out),
            Key::Delete | Key::Ctrl('d') => self.replace(cursor..self.right(), "", out),
            Key::Left | Key::Ctrl('b') => self.go(self.left(), out),
            Key::Right | Key::Ctrl('f') => self.go(self.right(), out),
            Key::Home | Key::Ctrl('a') => self.go(0, out),
            Key::End | Key::Ctrl('e') => self.go(end, out),
            Key::WordLeft | Key::Alt('b') => self.go(self.word_left(), out),
            Key::WordRight | Key::Alt('f') => self.go(self.word_right(), out),
            Key::Ctrl('w') => self.kill(self.word_left()..cursor, out),
            Key::Alt('d') => self.kill(cursor..self.word_right(), out),
            Key::Ctrl('u') => self.kill(0..cursor, out),
            Key::Ctrl('k') => self.kill(cursor..end, out),
            Key::Ctrl('y') => self.insert(&self.killed.clone(), out),
            Key::Up | Key::Ctrl('p') => self.recall(self.recalled + 1, out),
            Key::Down | Key::Ctrl('n') => self.recall(self.recalled.saturating_sub(1), out),
            _ => {}
        }
    }

    fn prompted(&self) -> String {
        format!("{PROMPT}{}", self.line)
    }

    fn after_cursor(&self) -> &str {
        &self.line[self.cursor..]
    }

    fn left(&self) -> usize {
        let letter = self.before_cursor().graphemes(true).next_back();
        self.cursor - letter.map_or(0, str::len)
    }

    fn right(&self) -> usize {
        let letter = self.after_cursor().graphemes(true).next();
        self.cursor + letter.map_or(0, str::len)
    }

    fn word_left(&self) -> usize {
        let to_word_end = self.before_cursor().trim_end();
        to_word_end.trim_end_matches(is_in_word).len()
    }

    fn word_right(&self) -> usize {
        let from_word = self.after_cursor().trim_start();
        self.line.len() - from_word.trim_start_matches(is_in_word).len()
    }

    fn take_line(&mut self) -> Result<String, TooLong> {
        let line = std::mem::take(&mut self.line);
        self.cursor = 0;
        self.recalled = 0;
        if self.is_too_long {
            self.is_too_long = false;
            return Err(TooLong);
        }
        if !line.is_empty() && self.history.front() != Some(&line) {
            self.history.truncate(HISTORY - 1);
            self.history.push_front(line.clone());
        }
        Ok(line)
    }

    fn go(&mut self, to: usize, out: &mut Vec<u8>) {
        self.cursor = to;
        self.show(self.line.len(), out);
    }

    fn show(&mut self, unchanged: usize, out: &mut Vec<u8>) {
        let text = self.prompted();
        let margin = PROMPT.len();
        self.echo
            .show(&text, margin + unchanged, margin + self.cursor, out);
    }

    fn replace(&mut self, range: Range<usize>, text: &str, out: &mut Vec<u8>) {
        self.is_too_long = self.line.len() - range.len() + text.len() > self.limit;
        if self.is_too_long || (range.is_empty() && text.is_empty()) {
            return;
        }
        let start = range.start;
        let is_at_end = start == self.line.len();
        self.line.replace_range(range, text);
        self.cursor = start + text.len();
        if is_at_end && self.echo.can_append(text) {
            self.echo.append(text, out);
        } else {
            self.show(start, out);
        }
    }

    fn kill(&mut self, range: Range<usize>, out: &mut Vec<u8>) {
        self.killed = self.line[range.clone()].to_owned();
        self.replace(range, "", out);
    }

    fn recall(&mut self, back: usize, out: &mut Vec<u8>) {
        if back == self.recalled || back > self.history.len() {
            return;
        }
        self.recalled = back;
        let line = match back {
            0 => String::new(),
            _ => self.history[back - 1].clone(),
        };
        self.replace(0..self.line.len(), &line, out);
    }
}

fn is_in_word(letter: char) -> bool {
    !letter.is_whitespace()
}
