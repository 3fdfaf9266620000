//! This machine's terminal, or the pipes that stand in for it.

use std::io::{self, IsTerminal};
use std::task::{Context, Poll};
use std::time::Instant;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};

use super::watch::Watcher;
use crate::host::failure::Failure;
use crate::host::platform::{Console, Reading, Signal, write_out};
use crate::host::transport::{Incoming, Leftover, Transport, WindowSize};
use crate::ui::ascii::seven_bit;
use crate::ui::screen;

/// No terminal is larger, and each cell costs memory.
const LARGEST: WindowSize = WindowSize {
    columns: 1_000,
    rows: 500,
};

/// The local player's transport.
pub struct Terminal {
    console: Console,
    watcher: Option<Watcher>,
    leftover: Leftover,
    is_terminal: bool,
    is_raw: bool,
    is_ascii_only: bool,
    can_suspend: bool,
    /// Why output could not be written, which ends play.
    write_error: Option<io::Error>,
}

impl Terminal {
    /// Takes over the process's signals, and the report of a panic.
    pub fn new(can_suspend: bool) -> io::Result<Terminal> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let console = Console::open(is_terminal)?;
        restore_terminal_on_panic();
        Ok(Terminal {
            console,
            watcher: None,
            leftover: Leftover::default(),
            is_terminal,
            is_raw: false,
            is_ascii_only: false,
            can_suspend,
            write_error: None,
        })
    }

    /// From now on, an edit of the game comes as news.
    pub fn watch(&mut self, watcher: Watcher) {
        self.watcher = Some(watcher);
    }

    /// From now on, a terminal is sent no byte above 127. A pipe still gets UTF-8.
    pub fn keep_to_ascii(&mut self) {
        self.is_ascii_only = self.is_terminal;
    }

    /// A closed terminal, or a reader who has had enough, is no failure. A full disk is.
    pub fn check_output(&self) -> Result<(), Failure> {
        match &self.write_error {
            Some(error) if !self.is_terminal && error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::fault(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }

    fn wait(&mut self, deadline: Option<Instant>) -> Incoming {
        loop {
            if let Some(incoming) = self.news() {
                return incoming;
            }
            if let Some(incoming) = self.leftover.take() {
                return incoming;
            }
            let next_look = self.watcher.as_ref().map(Watcher::due);
            let due = [deadline, next_look].into_iter().flatten().min();
            let patience = due.map(|due| due.saturating_duration_since(Instant::now()));
            match self.console.read(patience) {
                Reading::Bytes(bytes) => return self.leftover.admit(bytes),
                Reading::EndOfInput => return Incoming::EndOfInput,
                Reading::Failed => return Incoming::Stop(None),
                Reading::Interrupted => {}
                Reading::TimedOut => {
                    if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                        return Incoming::Wake;
                    }
                }
            }
        }
    }

    /// Whatever has happened, apart from input.
    fn news(&mut self) -> Option<Incoming> {
        if self.write_error.is_some() {
            return Some(Incoming::Stop(None));
        }
        match self.console.take_signal() {
            Some(Signal::Stop) => Some(Incoming::Stop(None)),
            Some(Signal::Suspend) => Some(Incoming::Suspend),
            Some(Signal::Resume) => Some(Incoming::Resumed),
            Some(Signal::Resize) => Some(Incoming::Resize),
            None => self.watcher.as_mut()?.poll().map(Incoming::Edited),
        }
    }
}

/// The report of a panic would be lost with the alternate screen, so it waits until the terminal
/// is back.
fn restore_terminal_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if is_raw_mode_enabled().unwrap_or(false) {
            let mut out = Vec::new();
            screen::restore(&mut out);
            let _ = write_out(&out);
            let _ = disable_raw_mode();
        }
        report(panic);
    }));
}

impl Transport for Terminal {
    fn poll_receive(&mut self, deadline: Option<Instant>, _: &mut Context) -> Poll<Incoming> {
        Poll::Ready(self.wait(deadline))
    }

    fn unread(&mut self, leftover: Leftover) {
        self.leftover = leftover;
    }

    fn send(&mut self, bytes: &[u8]) {
        let written = if self.is_ascii_only {
            write_out(&seven_bit(bytes))
        } else {
            write_out(bytes)
        };
        if let Err(error) = written {
            self.write_error.get_or_insert(error);
        }
    }

    fn size(&self) -> Option<WindowSize> {
        if !self.is_terminal {
            return None;
        }
        let size = self.console.size().unwrap_or(WindowSize::USUAL);
        Some(size.at_most(LARGEST))
    }

    fn set_raw(&mut self, is_raw: bool) {
        if self.is_raw && !is_raw {
            // Mouse reports already on their way would otherwise be typed into the shell.
            self.console.discard_input();
        }
        self.is_raw = is_raw;
        // Also before setting it again, since a shell may have reset the terminal while the game
        // was stopped.
        let _ = disable_raw_mode();
        if is_raw {
            let _ = enable_raw_mode();
        }
    }

    fn suspend(&mut self) {
        if self.can_suspend {
            self.console.suspend();
        }
    }
}
