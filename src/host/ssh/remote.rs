//! The player's end of a pipe, where the limits on idleness and slowness are kept.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use tokio::time::{Sleep, sleep};

use super::pipe::{Pipe, Queues};
use super::server::Server;
use crate::host::transport::{Incoming, Leftover, Transport, WindowSize};
use crate::i18n::Message;
use crate::ui::ascii::seven_bit;

/// Input is played in pieces of this many bytes, so that the output limit is looked at between
/// them.
const PIECE: usize = 64;
const ESC: u8 = 0x1B;

/// An SSH player's transport.
pub struct Remote {
    pub pipe: Arc<Pipe>,
    server: Arc<Server>,
    leftover: Leftover,
    alarm: Pin<Box<Sleep>>,
    last_input: Instant,
    /// When the backlog went over its limit, if it is over.
    behind_since: Option<Instant>,
    /// When the front end was last given something to answer.
    last_turn: Instant,
    /// The input ended in what may be the Esc key, whose answer must not be put off.
    awaits_esc: bool,
    is_ascii_only: bool,
}

impl Remote {
    /// The time without input counts from now. A client with no terminal always gets UTF-8. It must be
    /// called inside the runtime.
    pub fn new(pipe: Arc<Pipe>, server: Arc<Server>, is_ascii_only: bool) -> Remote {
        server.workers.pacer.join();
        Remote {
            is_ascii_only: is_ascii_only && pipe.size().is_some(),
            pipe,
            server,
            leftover: Leftover::default(),
            alarm: Box::pin(sleep(Duration::ZERO)),
            last_input: Instant::now(),
            behind_since: None,
            last_turn: Instant::now(),
            awaits_esc: false,
        }
    }

    /// Whether the client's window is larger than the server draws.
    pub fn is_clamped(&self) -> bool {
        let size = self.pipe.size();
        size.is_some_and(|size| size != size.at_most(self.largest()))
    }

    fn largest(&self) -> WindowSize {
        WindowSize {
            columns: self.server.options.limits.max_columns,
            rows: self.server.options.limits.max_rows,
        }
    }

    /// On a busy server, a frame that no key asked for is put off.
    fn paced(&self, due: Instant) -> Instant {
        if self.awaits_esc {
            return due;
        }
        due.max(self.last_turn + self.server.workers.pacer.rest())
    }

    fn idle_at(&self) -> Instant {
        self.last_input + Duration::from_secs(self.server.options.limits.idle_timeout.into())
    }

    fn stalled_at(&self) -> Option<Instant> {
        let patience = Duration::from_secs(self.server.options.limits.stall_timeout.into());
        Some(self.behind_since? + patience)
    }

    /// The most urgent thing that has happened, if anything has.
    fn take_next(
        &mut self,
        queues: &mut Queues,
        wake_at: Option<Instant>,
        now: Instant,
    ) -> Option<Incoming> {
        if queues.is_stopped {
            return Some(Incoming::Stop(queues.stop_reason));
        }
        if self.stalled_at().is_some_and(|stalled| stalled <= now) {
            let most = self.server.options.limits.max_output;
            return Some(Incoming::Stop(Some(Message::TooSlow { most })));
        }
        if queues.is_resized {
            queues.is_resized = false;
            return Some(Incoming::Resize);
        }
        if let Some(incoming) = self.leftover.take() {
            return Some(incoming);
        }
        if self.behind_since.is_none() && !queues.input.is_empty() {
            let count = queues.input.len().min(PIECE);
            let bytes: Vec<u8> = queues.input.drain(..count).collect();
            self.last_input = now;
            self.awaits_esc = bytes.last() == Some(&ESC);
            return Some(self.leftover.admit(bytes));
        }
        if queues.has_ended && queues.input.is_empty() {
            return Some(Incoming::EndOfInput);
        }
        if self.idle_at() <= now {
            let seconds = self.server.options.limits.idle_timeout as usize;
            return Some(Incoming::Stop(Some(Message::IdleTooLong { seconds })));
        }
        if wake_at.is_some_and(|wake_at| wake_at <= now) {
            self.awaits_esc = false;
            return Some(Incoming::Wake);
        }
        if queues.owes_frame && queues.backlog == 0 {
            queues.owes_frame = false;
            return Some(Incoming::Wake);
        }
        None
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.server.workers.pacer.leave();
    }
}

impl Transport for Remote {
    fn poll_receive(&mut self, deadline: Option<Instant>, context: &mut Context) -> Poll<Incoming> {
        let pipe = self.pipe.clone();
        let wake_at = deadline.map(|due| self.paced(due));
        loop {
            let mut queues = pipe.queues();
            let now = Instant::now();
            if queues.backlog <= self.server.options.limits.max_output {
                self.behind_since = None;
            } else if self.behind_since.is_none() {
                self.behind_since = Some(now);
            }

            if let Some(incoming) = self.take_next(&mut queues, wake_at, now) {
                self.last_turn = now;
                return Poll::Ready(incoming);
            }
            queues.game = Some(context.waker().clone());
            drop(queues);
            let others = [wake_at, self.stalled_at()].into_iter().flatten();
            let due = others.fold(self.idle_at(), Instant::min);
            self.alarm.as_mut().reset(due.into());
            ready!(self.alarm.as_mut().poll(context));
        }
    }

    fn unread(&mut self, leftover: Leftover) {
        self.leftover = leftover;
    }

    fn send(&mut self, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        if self.is_ascii_only {
            self.pipe.write(&seven_bit(bytes));
        } else {
            self.pipe.write(bytes);
        }
    }

    fn say(&mut self, text: &str) {
        let line_end = if self.size().is_some() { "\r\n" } else { "\n" };
        let lines: String = text.lines().flat_map(|line| [line, line_end]).collect();
        self.send(lines.as_bytes());
    }

    fn size(&self) -> Option<WindowSize> {
        Some(self.pipe.size()?.at_most(self.largest()))
    }

    fn is_ready(&self) -> bool {
        let mut queues = self.pipe.queues();
        queues.owes_frame = queues.backlog > 0;
        !queues.owes_frame
    }
}
