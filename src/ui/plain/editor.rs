//! A line editor that writes only letters, spaces and backspaces.
//!
//! The usual crates repaint the line with escape sequences at each key, which makes a screen reader say it all again.

use std::collections::VecDeque;

use unicode_width::UnicodeWidthStr;

use crate::ui::keys::Key;
use crate::ui::lines::TooLong;

const HISTORY: usize = 50;

pub enum Edit {
    Typing,
    Line(Result<String, TooLong>),
    Quit,
    Suspend,
}

pub struct Editor {
    limit: usize,
    line: String,
    /// A byte offset into `line`.
    cursor: usize,
    is_too_long: bool,
    killed: String,
    history: VecDeque<String>,
    /// How many lines back the one shown is.
    recalled: usize,
}

fn step_back(out: &mut Vec<u8>, over: &str) {
    out.extend(std::iter::repeat_n(0x08, over.width()));
}

impl Editor {
    pub fn new(limit: usize) -> Editor {
        Editor {
            limit,
            line: String::new(),
            cursor: 0,
            is_too_long: false,
            killed: String::new(),
            history: VecDeque::new(),
            recalled: 0,
        }
    }

    /// What has been typed so far, to write again after a new prompt.
    pub fn line(&mut self) -> &str {
        self.cursor = self.line.len();
        &self.line
    }

    pub fn press(&mut self, key: Key, out: &mut Vec<u8>) -> Edit {
        let (before, after) = self.line.split_at(self.cursor);
        let cursor = self.cursor;
        let end = self.line.len();
        let left = cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let right = cursor + after.chars().next().map_or(0, char::len_utf8);
        let word_left = before
            .trim_end_matches(' ')
            .trim_end_matches(|letter| letter != ' ')
            .len();
        let word_right = end
            - after
                .trim_start_matches(' ')
                .trim_start_matches(|letter| letter != ' ')
                .len();
        match key {
            Key::Enter | Key::Pasted('\n') => return self.enter(out),
            Key::Ctrl('d') if end > 0 => self.replace(cursor..right, "", out),
            Key::Ctrl('c' | 'd' | 'z') => {
                out.extend(b"\r\n");
                return if key == Key::Ctrl('z') {
                    Edit::Suspend
                } else {
                    Edit::Quit
                };
            }
            Key::Tab | Key::Pasted('\t') => self.replace(cursor..cursor, " ", out),
            Key::Char(letter) | Key::Pasted(letter) => {
                self.replace(cursor..cursor, letter.encode_utf8(&mut [0; 4]), out);
            }
            Key::Backspace => self.replace(left..cursor, "", out),
            Key::Delete => self.replace(cursor..right, "", out),
            Key::Left | Key::Ctrl('b') => self.go(left, out),
            Key::Right | Key::Ctrl('f') => self.go(right, out),
            Key::Home | Key::Ctrl('a') => self.go(0, out),
            Key::End | Key::Ctrl('e') => self.go(end, out),
            Key::Alt('b') => self.go(word_left, out),
            Key::Alt('f') => self.go(word_right, out),
            Key::Ctrl('w') => self.kill(word_left..cursor, out),
            Key::Alt('d') => self.kill(cursor..word_right, out),
            Key::Ctrl('u') => self.kill(0..cursor, out),
            Key::Ctrl('k') => self.kill(cursor..end, out),
            Key::Ctrl('y') => self.replace(cursor..cursor, &self.killed.clone(), out),
            Key::Up | Key::Ctrl('p') => {
                self.recall((self.recalled + 1).min(self.history.len()), out)
            }
            Key::Down | Key::Ctrl('n') => self.recall(self.recalled.saturating_sub(1), out),
            _ => {}
        }
        Edit::Typing
    }

    fn enter(&mut self, out: &mut Vec<u8>) -> Edit {
        out.extend(b"\r\n");
        let line = std::mem::take(&mut self.line);
        self.cursor = 0;
        self.recalled = 0;
        if std::mem::take(&mut self.is_too_long) {
            return Edit::Line(Err(TooLong));
        }
        if !line.is_empty() && self.history.front() != Some(&line) {
            self.history.truncate(HISTORY - 1);
            self.history.push_front(line.clone());
        }
        Edit::Line(Ok(line))
    }

    fn go(&mut self, to: usize, out: &mut Vec<u8>) {
        if to < self.cursor {
            step_back(out, &self.line[to..self.cursor])
        } else {
            out.extend(&self.line.as_bytes()[self.cursor..to])
        }
        self.cursor = to;
    }

    fn replace(&mut self, range: std::ops::Range<usize>, text: &str, out: &mut Vec<u8>) {
        self.is_too_long = self.line.len() - range.len() + text.len() > self.limit;
        if self.is_too_long {
            return;
        }
        self.go(range.start, out);
        let blanks = " ".repeat(
            self.line[range.clone()]
                .width()
                .saturating_sub(text.width()),
        );
        self.line.replace_range(range, text);
        out.extend([&self.line[self.cursor..], &blanks].concat().as_bytes());
        self.cursor += text.len();
        step_back(out, &[&self.line[self.cursor..], &blanks].concat());
    }

    fn kill(&mut self, range: std::ops::Range<usize>, out: &mut Vec<u8>) {
        self.killed = self.line[range.clone()].to_owned();
        self.replace(range, "", out);
    }

    fn recall(&mut self, back: usize, out: &mut Vec<u8>) {
        if std::mem::replace(&mut self.recalled, back) != back {
            let line = back
                .checked_sub(1)
                .and_then(|index| self.history.get(index))
                .cloned()
                .unwrap_or_default();
            self.replace(0..self.line.len(), &line, out);
        }
    }
}
