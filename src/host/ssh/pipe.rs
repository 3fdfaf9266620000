//! The bounded queues between one connection and its player's thread.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::Notify;

use super::server::Server;
use crate::host::drive::{Incoming, Transport};
use crate::i18n::Message;

/// Input is played in small pieces, so that the output limit is looked at between them.
const PIECE: usize = 64;

#[derive(Default)]
pub struct Pipe {
    queues: Mutex<Queues>,
    for_player: Condvar,
    for_client: Notify,
    finished: Notify,
}

#[derive(Default)]
struct Queues {
    channel: Option<ChannelId>,
    input: VecDeque<u8>,
    size: Option<(u16, u16)>,
    is_resized: bool,
    has_ended: bool,
    stop: Option<Option<Message<'static>>>,
    output: Vec<u8>,
    /// Bytes written by the game that the connection has not yet taken.
    backlog: usize,
    /// A frame was skipped, and is owed once the backlog clears.
    owes_frame: bool,
    exit_status: Option<u32>,
}

impl Pipe {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell_player(&self, change: impl FnOnce(&mut Queues)) {
        change(&mut self.queues());
        self.for_player.notify_one();
    }

    /// False if a game has already begun on this connection.
    pub fn begin(&self, channel: ChannelId) -> bool {
        self.queues().channel.replace(channel).is_none()
    }

    pub fn has_begun(&self) -> bool {
        self.queues().channel.is_some()
    }

    pub fn type_in(&self, bytes: &[u8], most: usize) {
        if self.queues().input.len() + bytes.len() > most {
            return self.stop(Some(Message::TooMuchInput { most }));
        }
        self.tell_player(|queues| queues.input.extend(bytes));
    }

    pub fn resize(&self, size: (u16, u16)) {
        self.tell_player(|queues| (queues.size, queues.is_resized) = (Some(size), true));
    }

    pub fn size(&self) -> Option<(u16, u16)> {
        self.queues().size
    }

    pub fn end_input(&self) {
        self.tell_player(|queues| queues.has_ended = true);
    }

    /// The first reason stands.
    pub fn stop(&self, reason: Option<Message<'static>>) {
        self.tell_player(|queues| _ = queues.stop.get_or_insert(reason));
    }

    pub fn finish(&self, exit_status: u32) {
        self.queues().exit_status = Some(exit_status);
        self.for_client.notify_one();
        self.finished.notify_one();
    }

    /// Resolves once the game is over and its client has had time enough to take the rest.
    pub async fn abandoned(&self, patience: Duration) {
        self.finished.notified().await;
        tokio::time::sleep(patience).await;
    }

    /// Carries output to the client until the game is over.
    pub async fn pump(&self, handle: &Handle) {
        loop {
            self.for_client.notified().await;
            let (bytes, channel, exit_status) = {
                let mut queues = self.queues();
                (
                    std::mem::take(&mut queues.output),
                    queues.channel,
                    queues.exit_status,
                )
            };
            let (Some(channel), count) = (channel, bytes.len()) else {
                continue;
            };
            if count > 0 && handle.data(channel, bytes).await.is_err() {
                return;
            }
            if let Some(status) = exit_status {
                let _ = (
                    handle.exit_status_request(channel, status).await,
                    handle.eof(channel).await,
                    handle.close(channel).await,
                );
                return;
            }
            let mut queues = self.queues();
            queues.backlog -= count;
            if queues.owes_frame || !queues.input.is_empty() || queues.has_ended {
                self.for_player.notify_one();
            }
        }
    }
}

/// The player's end of a line.
pub struct Remote {
    pub line: Arc<Pipe>,
    server: Arc<Server>,
    last_input: Instant,
    behind_since: Option<Instant>,
    /// The turn that the pacer has given to this player's next frame.
    turn: Option<Instant>,
    /// The input ended in what may be the Esc key, whose answer must not wait for a turn.
    awaits_esc: bool,
}

impl Remote {
    pub fn new(line: Arc<Pipe>, server: Arc<Server>) -> Remote {
        Remote {
            line,
            server,
            last_input: Instant::now(),
            behind_since: None,
            turn: None,
            awaits_esc: false,
        }
    }

    pub fn receive_up_to(&mut self, most: usize, deadline: Option<Instant>) -> Incoming {
        let (options, mut queues) = (&self.server.options, self.line.queues());
        let after = |since: Instant, seconds: u32| since + Duration::from_secs(seconds.into());
        loop {
            let (now, is_behind) = (Instant::now(), queues.backlog > options.max_output);
            self.behind_since = self.behind_since.or(Some(now)).filter(|_| is_behind);
            let (idle, stalled) = (
                after(self.last_input, options.idle_timeout),
                self.behind_since
                    .map(|since| after(since, options.stall_timeout)),
            );
            let deadline = deadline.map(|due| match due <= now && !self.awaits_esc {
                true => *self.turn.get_or_insert_with(|| self.server.pacer.book(now)),
                false => due,
            });
            return if let Some(reason) = &queues.stop {
                Incoming::Stop(*reason)
            } else if stalled.is_some_and(|stalled| stalled <= now) {
                Incoming::Stop(Some(Message::TooSlow {
                    most: options.max_output,
                }))
            } else if std::mem::take(&mut queues.is_resized) {
                Incoming::Resize
            } else if !is_behind && !queues.input.is_empty() {
                self.last_input = now;
                let count = queues.input.len().min(most);
                self.awaits_esc = queues.input[count - 1] == 0x1B;
                Incoming::Bytes(queues.input.drain(..count).collect())
            } else if queues.has_ended && queues.input.is_empty() {
                Incoming::EndOfInput
            } else if idle <= now {
                Incoming::Stop(Some(Message::IdleTooLong {
                    seconds: options.idle_timeout as usize,
                }))
            } else if deadline.is_some_and(|deadline| deadline <= now) {
                (self.turn, self.awaits_esc) = (None, false);
                Incoming::Wake
            } else if queues.backlog == 0 && std::mem::take(&mut queues.owes_frame) {
                Incoming::Wake
            } else {
                let due = deadline.into_iter().chain(stalled).fold(idle, Instant::min);
                queues = self
                    .line
                    .for_player
                    .wait_timeout(queues, due - now)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0;
                continue;
            };
        }
    }
}

impl Transport for Remote {
    fn receive(&mut self, deadline: Option<Instant>) -> Incoming {
        self.receive_up_to(PIECE, deadline)
    }

    fn send(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() {
            let mut queues = self.line.queues();
            queues.output.extend(bytes);
            queues.backlog += bytes.len();
            drop(queues);
            self.line.for_client.notify_one();
        }
    }

    fn size(&self) -> Option<(u16, u16)> {
        self.line.size().map(|(columns, rows)| {
            (
                columns.min(self.server.options.max_columns),
                rows.min(self.server.options.max_rows),
            )
        })
    }

    fn is_ready(&self) -> bool {
        let mut queues = self.line.queues();
        queues.owes_frame = queues.backlog > 0;
        !queues.owes_frame
    }
}
