//! Line mode, for screen readers, braille displays and pipes.
//!
//! Promise: it only appends, a whole reply at a time, and only in answer to a line. No escape byte, box or emoji.

mod commands;
mod creation;
mod dialogue;
mod editor;
mod names;
mod narration;
mod page;
mod parser;
mod phrasing;
mod preferences;
mod question;
mod vocabulary;

use std::time::Duration;

pub use dialogue::Dialogue;
pub use editor::{Edit, Editor};
pub(super) use page::Page;
pub use page::speakable;
pub use phrasing::{lines_for, preamble};

use super::keys::Keys;
use super::lines::{Lines, TooLong};
use crate::i18n::Message;
use crate::session::Session;
use crate::ui::frontend::{Flow, Frontend, Io};

pub(super) const PROMPT: &str = "> ";

#[derive(Clone, Debug)]
pub struct Options {
    /// The terminal is raw, so line mode echoes and edits the line itself.
    pub edits: bool,
    /// Repeats each line of input, for scripts.
    pub echoes: bool,
    pub longest_line: usize,
    pub esc_patience: Duration,
    /// The player may name files.
    pub has_files: bool,
    /// There is a terminal that could show the full screen.
    pub has_screen: bool,
}

pub struct Plain {
    dialogue: Dialogue,
    options: Options,
    lines: Lines,
    keys: Keys,
    editor: Editor,
    columns: Option<u16>,
    is_open: bool,
}

impl Plain {
    pub fn new(options: Options) -> Plain {
        Plain {
            dialogue: Dialogue::new(options.has_files, options.has_screen),
            lines: Lines::new(options.longest_line),
            keys: Keys::new(options.esc_patience),
            editor: Editor::new(options.longest_line),
            options,
            columns: None,
            is_open: false,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.dialogue.has_failed
    }

    fn line_end(&self) -> &'static str {
        if self.options.edits { "\r\n" } else { "\n" }
    }

    fn write(&mut self, session: &mut Session, out: &mut Vec<u8>, flow: Flow) -> Flow {
        let paragraphs = self.dialogue.take_reply(session);
        Page::new(&session.settings, self.columns, self.line_end()).write(&paragraphs, out);
        if flow == Flow::Go {
            out.extend(PROMPT.as_bytes());
            out.extend(self.editor.line().as_bytes());
        }
        flow
    }

    fn answer(
        &mut self,
        line: Result<String, TooLong>,
        session: &mut Session,
        out: &mut Vec<u8>,
    ) -> Flow {
        let Ok(line) = line else {
            self.dialogue.tell(
                session,
                Message::LineTooLong {
                    most: self.options.longest_line,
                },
            );
            return self.write(session, out, Flow::Go);
        };
        if self.options.echoes && !self.options.edits {
            out.extend([&speakable(&line), "\n"].concat().as_bytes());
        }
        let flow = self.dialogue.answer(&line, session);
        self.write(session, out, flow)
    }
}

impl Frontend for Plain {
    fn open(&mut self, Io { session, out, .. }: Io) {
        if !std::mem::replace(&mut self.is_open, true) {
            self.dialogue.greet(session);
        }
        self.write(session, out, Flow::Go);
    }

    fn feed(&mut self, bytes: &[u8], Io { session, now, out }: Io) -> Flow {
        let interrupts = |flow: &Flow| *flow != Flow::Go;
        if !self.options.edits {
            return self
                .lines
                .feed(bytes)
                .into_iter()
                .map(|line| self.answer(line, session, out))
                .find(interrupts)
                .unwrap_or(Flow::Go);
        }
        self.keys.expire(now);
        let keys = self.keys.feed(bytes, now).into_iter();
        let mut flows = keys.map(|key| match self.editor.press(key, out) {
            Edit::Typing => Flow::Go,
            Edit::Line(line) => self.answer(line, session, out),
            Edit::Quit => Flow::Quit,
            Edit::Suspend => Flow::Suspend,
        });
        flows.find(interrupts).unwrap_or(Flow::Go)
    }

    fn end_of_input(&mut self, Io { session, out, .. }: Io) {
        if self
            .lines
            .rest()
            .is_none_or(|line| self.answer(line, session, out) == Flow::Go)
        {
            out.extend(self.line_end().as_bytes());
        }
    }

    fn resize(&mut self, columns: u16, _rows: u16) {
        self.columns = Some(columns.saturating_sub(1));
    }

    fn refresh(&mut self, Io { session, out, .. }: Io) {
        out.extend(self.line_end().as_bytes());
        self.write(session, out, Flow::Go);
    }
}
