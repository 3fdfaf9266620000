//! What a front end is joined to: a local terminal, or an SSH connection.

use std::sync::Arc;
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
    /// The game's files have changed: the new game, or what is wrong with it.
    Edited(Result<Arc<Game>, String>),
    EndOfInput,
    /// Save and leave, perhaps with a reason to give.
    Stop(Option<Message<'static>>),
}

/// Carries bytes to and from a player.
pub trait Transport {
    /// Waits for something to happen, or until the deadline.
    fn receive(&mut self, deadline: Option<Instant>) -> Incoming;

    /// Puts back input that was received and not used, to come before any other.
    fn unread(&mut self, bytes: &[u8]);

    /// If the player has gone, a later `receive` says so.
    fn send(&mut self, bytes: &[u8]);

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
