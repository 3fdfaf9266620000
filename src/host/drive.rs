//! The loop that joins a front end to a terminal, local or remote.

use std::sync::Arc;
use std::time::Instant;

use super::cli::PlayerOptions;
use super::environment::Environment;
use crate::game::Game;
use crate::i18n::{Message, Phrase};
use crate::session::{Colors, Session};
use crate::ui::json::Protocol;
use crate::ui::plain::{self, Plain};
use crate::ui::screen::{self, Screen};
use crate::ui::{Flow, Frontend, Io};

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

pub trait Transport {
    fn receive(&mut self, deadline: Option<Instant>) -> Incoming;

    fn send(&mut self, bytes: &[u8]);

    /// Columns and rows. Absent without a terminal.
    fn size(&self) -> Option<(u16, u16)>;

    /// False while the client is behind, so that frames are skipped rather than queued.
    fn is_ready(&self) -> bool {
        true
    }

    fn set_raw(&mut self, _is_raw: bool) {}

    fn suspend(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Screen,
    Plain,
    Json { debug: bool },
}

/// Who is playing, and what they may do.
pub struct Client {
    pub options: PlayerOptions,
    pub environment: Environment,
    pub longest_line: usize,
    pub has_files: bool,
    /// Whether a terminal that is left alone echoes and edits lines by itself.
    pub can_cook: bool,
}

/// How play ended.
#[derive(Default)]
pub struct Exit {
    pub reason: Option<Message<'static>>,
    /// Some line of line mode was not understood, or was refused.
    pub has_failed: bool,
}

impl Client {
    /// Applies the flags to the seat's settings, and picks the front end to begin with.
    pub fn prepare(&self, session: &mut Session, has_terminal: bool) -> Mode {
        if self.environment.refuses_color() {
            session.settings.colors = Colors::None;
        }
        self.options.settings.apply_to(&mut session.settings);
        let is_plain = self.options.plain
            || ((session.settings.line_mode || self.environment.wants_line_mode())
                && !self.options.screen);
        if has_terminal && !is_plain {
            Mode::Screen
        } else {
            Mode::Plain
        }
    }

    pub fn drive(
        &self,
        mut mode: Mode,
        session: &mut Session,
        transport: &mut dyn Transport,
    ) -> Exit {
        let (esc_patience, mut exit) = (self.options.esc_patience(), Exit::default());
        loop {
            let flow = match (mode, transport.size()) {
                (Mode::Json { debug }, _) => run(
                    &mut Protocol::new(debug),
                    false,
                    session,
                    transport,
                    &mut exit,
                ),
                (Mode::Screen, Some(size)) => {
                    let options = screen::Options {
                        colors: self.environment.colors(),
                        esc_patience,
                        size,
                    };
                    run(
                        &mut Screen::new(options, session, Instant::now()),
                        true,
                        session,
                        transport,
                        &mut exit,
                    )
                }
                (_, size) => {
                    let is_dumb = self.environment.is_dumb();
                    let edits =
                        size.is_some() && !(self.can_cook && (self.options.cooked || is_dumb));
                    let (longest_line, has_files, has_screen) = (
                        self.longest_line,
                        self.has_files,
                        size.is_some() && !is_dumb,
                    );
                    let mut frontend = Plain::new(plain::Options {
                        edits,
                        echoes: self.options.echo,
                        longest_line,
                        esc_patience,
                        has_files,
                        has_screen,
                    });
                    let flow = run(&mut frontend, edits, session, transport, &mut exit);
                    exit.has_failed |= frontend.has_failed();
                    flow
                }
            };
            if flow != Flow::SwitchMode {
                return exit;
            }
            mode = if mode == Mode::Screen {
                Mode::Plain
            } else {
                Mode::Screen
            };
        }
    }
}

/// Gives the terminal back however the loop ends, a panic included.
struct TerminalGuard<'a> {
    frontend: &'a mut dyn Frontend,
    transport: &'a mut dyn Transport,
}

impl TerminalGuard<'_> {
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

fn run(
    frontend: &mut dyn Frontend,
    is_raw: bool,
    session: &mut Session,
    transport: &mut dyn Transport,
    exit: &mut Exit,
) -> Flow {
    let (mut guard, mut incoming) = (
        TerminalGuard {
            frontend,
            transport,
        },
        Incoming::Resumed,
    );
    loop {
        let (
            TerminalGuard {
                frontend,
                transport,
            },
            mut out,
            now,
        ) = (&mut guard, Vec::new(), Instant::now());
        let mut flow = Flow::Go;
        let io = Io {
            session,
            now,
            out: &mut out,
        };
        match incoming {
            Incoming::Bytes(bytes) => flow = frontend.feed(&bytes, io),
            Incoming::Wake => flow = frontend.wake(io),
            Incoming::Suspend => flow = Flow::Suspend,
            Incoming::Resize => transport
                .size()
                .into_iter()
                .for_each(|(columns, rows)| frontend.resize(columns, rows)),
            Incoming::Resumed => {
                transport.set_raw(is_raw);
                transport
                    .size()
                    .into_iter()
                    .for_each(|(columns, rows)| frontend.resize(columns, rows));
                frontend.open(io);
            }
            Incoming::Edited(game) => {
                let moved = game
                    .and_then(|game| io.session.play.move_to(game).map_err(|error| error.message));
                let notices = moved.map_or_else(
                    |error| vec![error],
                    |notices| {
                        [
                            vec![io.session.play.messages().get(Phrase::Reloaded).into()],
                            notices,
                        ]
                        .concat()
                    },
                );
                io.session.notices.extend(notices);
                frontend.refresh(io);
            }
            Incoming::EndOfInput => {
                frontend.end_of_input(io);
                flow = Flow::Quit;
            }
            Incoming::Stop(reason) => (exit.reason, flow) = (reason, Flow::Quit),
        }
        if flow == Flow::Go && transport.is_ready() {
            frontend.paint(Io {
                session,
                now,
                out: &mut out,
            });
        }
        transport.send(&out);
        incoming = match flow {
            Flow::Go => transport.receive(frontend.deadline(session)),
            Flow::Suspend => {
                guard.leave();
                guard.transport.suspend();
                Incoming::Resumed
            }
            _ => return flow,
        };
    }
}

/// What to tell a player who is leaving, once their game is safe.
pub fn farewell(session: &mut Session, reason: Option<Message<'static>>) -> Vec<String> {
    let is_saved = session.finish();
    let words = session.play.messages();
    let reason = reason.map(|reason| words.format(reason));
    reason
        .into_iter()
        .chain(session.notices.clone())
        .chain([words
            .get(if is_saved {
                Phrase::GoodbyeSaved
            } else {
                Phrase::Goodbye
            })
            .into()])
        .collect()
}
