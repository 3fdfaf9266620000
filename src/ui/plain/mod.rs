//! Line mode, for screen readers, braille displays and pipes.
//!
//! Promise: it only appends, a whole reply at a time, and only in answer to a line. No reply holds
//! an escape byte, a box or an emoji.

mod commands;
mod console;

mod dialogue;
mod echo;
mod editor;
mod interpreter;
mod narrator;
mod page;
mod parser;
mod phrasing;
mod planner;
mod step;
mod trail;
mod turn;

pub(super) use console::Console;
pub use console::{Options, Typing};

pub use dialogue::FailedLine;
pub use editor::{Edit, Editor};
pub use page::{Page, speakable};
pub use phrasing::{CHARACTER_NAME, lines_for, preamble};

use commands::Abilities;
use dialogue::Dialogue;

use super::lines::TooLong;
use crate::session::Session;
use crate::ui::frontend::{Flow, Frontend, Io};

/// Line mode as a front end.
pub struct Plain {
    dialogue: Dialogue,
    console: Console,
    is_open: bool,
}

impl Plain {
    /// It greets the player when it is first opened.
    pub fn new(options: Options) -> Plain {
        Plain {
            dialogue: Dialogue::new(Abilities {
                has_files: options.has_files,
                has_screen: options.has_screen,
            }),
            console: Console::new(options),
            is_open: false,
        }
    }

    /// The first lines that were not understood, were refused, or expected in vain.
    pub fn failures(&self) -> &[FailedLine] {
        self.dialogue.failures()
    }

    fn write_reply(&mut self, session: &mut Session, out: &mut Vec<u8>) {
        let paragraphs = self.dialogue.take_reply(session);
        self.console.write(&paragraphs, &session.settings, out);
    }

    fn answer(
        &mut self,
        line: Result<String, TooLong>,
        session: &mut Session,
        out: &mut Vec<u8>,
    ) -> Flow {
        let flow = match line {
            Ok(line) => self.dialogue.answer(&line, session),
            Err(TooLong) => {
                let most = self.console.longest_line();
                self.dialogue.refuse_long_line(most, session);
                Flow::Go
            }
        };
        self.write_reply(session, out);
        if flow == Flow::Go {
            self.console.prompt(out);
        }
        flow
    }
}

impl Frontend for Plain {
    fn open(&mut self, Io { session, out, .. }: Io) {
        if !self.is_open {
            self.is_open = true;
            self.dialogue.greet(session);
        }
        self.write_reply(session, out);
        self.console.prompt(out);
    }

    fn feed(&mut self, bytes: &[u8], Io { session, now, out }: Io) -> Flow {
        for &byte in bytes {
            let flow = match self.console.read(byte, now, out) {
                Edit::Typing => Flow::Go,
                Edit::Complete => {
                    let letters = self
                        .dialogue
                        .complete(self.console.before_cursor(), session);
                    self.console.complete(letters.as_deref(), out);
                    Flow::Go
                }
                Edit::Line(line) => self.answer(line, session, out),
                Edit::Quit => Flow::Quit,
                Edit::Suspend => Flow::Suspend,
            };
            if flow != Flow::Go {
                return flow;
            }
        }
        Flow::Go
    }

    fn end_of_input(&mut self, Io { session, out, .. }: Io) {
        let flow = match self.console.rest(out) {
            Some(line) => self.answer(line, session, out),
            None => Flow::Go,
        };
        if flow == Flow::Go {
            self.console.step_aside(out);
        }
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.console.resize(columns, rows);
    }

    fn refresh(&mut self, Io { session, out, .. }: Io) {
        self.dialogue.lose_track();
        self.console.step_aside(out);
        self.write_reply(session, out);
        self.console.prompt(out);
    }
}
