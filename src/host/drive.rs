//! The loop that joins one front end to a terminal, local or remote.

use std::sync::Arc;
use std::time::Instant;

use super::transport::{Incoming, Transport, receive};
use crate::game::Game;
use crate::i18n::{Message, Phrase};
use crate::session::Session;
use crate::ui::{Flow, Frontend, Io};

/// Why a front end's loop is over.
pub enum Ending {
    /// From the full screen to line mode, or back.
    SwitchMode,
    /// Perhaps with a reason that the player did not choose.
    Quit(Option<Message<'static>>),
}

/// Runs a front end until the player leaves it.
pub async fn drive(
    frontend: &mut (dyn Frontend + Send),
    is_raw: bool,
    session: &mut Session,
    transport: &mut dyn Transport,
) -> Ending {
    let mut guard = TerminalGuard {
        frontend,
        transport,
        is_raw,
    };
    let mut incoming = Incoming::Resumed;
    loop {
        let stop_reason = match incoming {
            Incoming::Stop(reason) => reason,
            _ => None,
        };
        incoming = match guard.answer(incoming, session) {
            Flow::Go => receive(guard.transport, guard.frontend.deadline(session)).await,
            Flow::Suspend => {
                guard.leave();
                guard.transport.suspend();
                Incoming::Resumed
            }
            Flow::SwitchMode => return Ending::SwitchMode,
            Flow::Quit => return Ending::Quit(stop_reason),
        };
    }
}

/// Gives the terminal back however the loop ends, a panic included.
struct TerminalGuard<'a> {
    frontend: &'a mut (dyn Frontend + Send),
    transport: &'a mut dyn Transport,
    is_raw: bool,
}

impl TerminalGuard<'_> {
    /// Hands something to the front end, and sends what that writes.
    fn answer(&mut self, incoming: Incoming, session: &mut Session) -> Flow {
        let now = Instant::now();
        let mut out = Vec::new();
        let flow = self.deliver(
            incoming,
            Io {
                session,
                now,
                out: &mut out,
            },
        );
        if flow == Flow::Go && self.transport.is_ready() {
            self.frontend.paint(Io {
                session,
                now,
                out: &mut out,
            });
        }
        self.transport.send(&out);
        flow
    }

    fn deliver(&mut self, incoming: Incoming, io: Io) -> Flow {
        match incoming {
            Incoming::Bytes(bytes) => self.frontend.feed(&bytes, io),
            Incoming::Wake => self.frontend.wake(io),
            Incoming::Resize => {
                self.resize();
                Flow::Go
            }
            Incoming::Suspend => Flow::Suspend,
            Incoming::Resumed => {
                self.transport.set_raw(self.is_raw);
                self.resize();
                self.frontend.open(io);
                Flow::Go
            }
            Incoming::Edited(edit) => {
                if let Some(game) = edit.game {
                    move_to(game, io.session);
                }
                io.session.notices.extend(edit.findings);
                self.frontend.refresh(io);
                Flow::Go
            }
            Incoming::EndOfInput => {
                self.frontend.end_of_input(io);
                Flow::Quit
            }
            Incoming::Stop(_) => Flow::Quit,
        }
    }

    fn resize(&mut self) {
        if let Some(size) = self.transport.size() {
            self.frontend.resize(size.columns, size.rows);
        }
    }

    fn leave(&mut self) {
        let mut out = Vec::new();
        self.frontend.close(&mut out);
        self.transport.send(&out);
        self.transport.set_raw(false);
    }
}

impl Drop for TerminalGuard<'_> {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Carries the play-through over to an edited game, and tells the player how that went.
fn move_to(game: Arc<Game>, session: &mut Session) {
    match session.play.move_to(game) {
        Ok(notices) => {
            let reloaded = session.play.messages().get(Phrase::Reloaded);
            session.notices.push(reloaded.to_owned());
            session.notices.extend(notices);
        }
        Err(error) => session.notices.push(error.message),
    }
}
