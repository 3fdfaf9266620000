//! What a front end is joined to: a local terminal, or an SSH connection.

use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use crate::game::Game;
use crate::i18n::Message;

/// The size of a terminal, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowSize {
    pub columns: u16,
    pub rows: u16,
}

impl WindowSize {
    /// For a terminal that does not know its size.
    pub const USUAL: WindowSize = WindowSize {
        columns: 80,
        rows: 24,
    };

    /// This size, cut down on each side to `largest`.
    pub fn at_most(self, largest: WindowSize) -> WindowSize {
        WindowSize {
            columns: self.columns.min(largest.columns),
            rows: self.rows.min(largest.rows),
        }
    }
}

/// Something that a front end must answer.
pub enum Incoming {
    Bytes(Vec<u8>),
    Resize,
    /// The deadline has come, or the client can take a frame again.
    Wake,
    Suspend,
    /// The process is back from a suspension.
    Resumed,
    /// The game's files have changed.
    Edited(Edit),
    EndOfInput,
    /// Save and leave, perhaps with a reason to give.
    Stop(Option<Message<'static>>),
}

/// Input that one front end has received, and leaves for the next.
#[derive(Default)]
pub struct Leftover {
    bytes: Vec<u8>,
    /// The LF or NUL of a line end may be still to come, and would be taken for an empty line.
    is_after_return: bool,
}

impl Leftover {
    /// What came after `last`, the last byte that was used.
    pub fn after(last: u8, rest: &[u8]) -> Leftover {
        Leftover {
            bytes: rest.to_vec(),
            is_after_return: last == b'\r',
        }
    }

    /// Gives what is left, if anything is.
    pub fn take(&mut self) -> Option<Incoming> {
        let bytes = std::mem::take(&mut self.bytes);
        (!bytes.is_empty()).then(|| self.admit(bytes))
    }

    /// Passes input on, without the rest of a line end that has been answered.
    pub fn admit(&mut self, mut bytes: Vec<u8>) -> Incoming {
        if self.is_after_return && matches!(bytes.first(), Some(b'\n' | 0)) {
            bytes.remove(0);
        }
        self.is_after_return = false;
        Incoming::Bytes(bytes)
    }
}

/// Carries bytes to and from a player.
pub trait Transport: Send {
    /// Gives the next thing that happens, or `Wake` at the deadline. One that has its thread to itself
    /// may wait for that here.
    fn poll_receive(&mut self, deadline: Option<Instant>, context: &mut Context) -> Poll<Incoming>;

    /// Puts back input that was received and not used, to come before any other.
    fn unread(&mut self, leftover: Leftover);

    /// If the player has gone, a later `receive` says so.
    fn send(&mut self, bytes: &[u8]);

    /// Sends whole lines, while no front end has the terminal.
    fn say(&mut self, text: &str) {
        self.send(format!("{text}\n").as_bytes());
    }

    /// Absent without a terminal.
    fn size(&self) -> Option<WindowSize>;

    /// False while the client is behind, so that frames are skipped rather than queued.
    fn is_ready(&self) -> bool {
        true
    }

    /// A raw terminal passes on each key at once, and echoes none.
    fn set_raw(&mut self, _is_raw: bool) {}

    /// Stops the process until its shell resumes it.
    fn suspend(&mut self) {}
}

/// Waits for something to happen, or until the deadline.
pub async fn receive(transport: &mut dyn Transport, deadline: Option<Instant>) -> Incoming {
    std::future::poll_fn(|context| transport.poll_receive(deadline, context)).await
}

/// What came of an edit to the game's files.
pub struct Edit {
    /// Absent if it no longer loads.
    pub game: Option<Arc<Game>>,
    /// Why it does not load, or else what is newly wrong with it. A line each.
    pub findings: Vec<String>,
}
