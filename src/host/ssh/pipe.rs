//! The bounded queues between one connection and its game.
//!
//! The connection's end is here. The player's is `remote.rs`.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::Waker;
use std::time::Duration;

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::Notify;

use crate::host::failure::Status;
use crate::host::transport::WindowSize;
use crate::i18n::Message;

/// Joins one connection to its game.
#[derive(Default)]
pub struct Pipe {
    queues: Mutex<Queues>,
    for_client: Notify,
    finished: Notify,
}

/// What is on its way, in either direction.
#[derive(Default)]
pub struct Queues {
    pub input: VecDeque<u8>,
    pub is_resized: bool,
    /// There will be no more input.
    pub has_ended: bool,
    /// The game must save and end.
    pub is_stopped: bool,
    pub stop_reason: Option<Message<'static>>,
    /// Bytes written by the game that the connection has not yet taken.
    pub backlog: usize,
    /// A frame was skipped, and is owed once the backlog clears.
    pub owes_frame: bool,
    /// Present while the game waits for the connection.
    pub game: Option<Waker>,
    channel: Option<ChannelId>,
    size: Option<WindowSize>,
    output: Vec<u8>,
    exit_status: Option<Status>,
}

/// What is ready to be sent to the client.
struct Delivery {
    channel: ChannelId,
    bytes: Vec<u8>,
    /// Present if these are the game's last bytes.
    exit_status: Option<Status>,
}

fn wake_game(mut queues: MutexGuard<Queues>) {
    let game = queues.game.take();
    drop(queues);
    if let Some(game) = game {
        game.wake();
    }
}

impl Pipe {
    /// Locks the queues.
    pub fn queues(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell_player(&self, change: impl FnOnce(&mut Queues)) {
        let mut queues = self.queues();
        change(&mut queues);
        wake_game(queues);
    }

    fn tell_client(&self, change: impl FnOnce(&mut Queues)) {
        change(&mut self.queues());
        self.for_client.notify_one();
    }

    /// Notes the channel of the connection's one game.
    pub fn begin(&self, channel: ChannelId) {
        self.queues().channel = Some(channel);
    }

    /// Whether a game has been asked for.
    pub fn has_begun(&self) -> bool {
        self.queues().channel.is_some()
    }

    /// Queues input, or stops the game if more than `most` bytes would then wait.
    pub fn type_in(&self, bytes: &[u8], most: usize) {
        let waiting = self.queues().input.len();
        if waiting + bytes.len() > most {
            self.stop(Some(Message::TooMuchInput { most }));
        } else {
            self.tell_player(|queues| queues.input.extend(bytes));
        }
    }

    /// Notes the size of the client's window.
    pub fn resize(&self, size: WindowSize) {
        self.tell_player(|queues| {
            queues.size = Some(size);
            queues.is_resized = true;
        });
    }

    /// Absent if the client has asked for no terminal.
    pub fn size(&self) -> Option<WindowSize> {
        self.queues().size
    }

    /// The client will send no more.
    pub fn end_input(&self) {
        self.tell_player(|queues| queues.has_ended = true);
    }

    /// Tells the game to save and end. The first reason stands.
    pub fn stop(&self, reason: Option<Message<'static>>) {
        self.tell_player(|queues| {
            if !queues.is_stopped {
                queues.is_stopped = true;
                queues.stop_reason = reason;
            }
        });
    }

    /// Queues the game's output.
    pub fn write(&self, bytes: &[u8]) {
        self.tell_client(|queues| {
            queues.output.extend(bytes);
            queues.backlog += bytes.len();
        });
    }

    /// The game is over, and will write no more.
    pub fn finish(&self, status: Status) {
        self.tell_client(|queues| queues.exit_status = Some(status));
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
            let Some(Delivery {
                channel,
                bytes,
                exit_status,
            }) = self.take_delivery()
            else {
                continue;
            };
            let count = bytes.len();
            if count > 0 && handle.data(channel, bytes).await.is_err() {
                return;
            }
            if let Some(status) = exit_status {
                // These fail only if the client has gone already.
                let _ = handle.exit_status_request(channel, status as u32).await;
                let _ = handle.eof(channel).await;
                let _ = handle.close(channel).await;
                return;
            }
            self.note_delivered(count);
        }
    }

    fn take_delivery(&self) -> Option<Delivery> {
        let mut queues = self.queues();
        Some(Delivery {
            channel: queues.channel?,
            bytes: std::mem::take(&mut queues.output),
            exit_status: queues.exit_status,
        })
    }

    /// Wakes the game only if it was held back, since this happens for every frame.
    fn note_delivered(&self, count: usize) {
        let mut queues = self.queues();
        queues.backlog -= count;
        if queues.owes_frame || !queues.input.is_empty() || queues.has_ended {
            wake_game(queues);
        }
    }
}
