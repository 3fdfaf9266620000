//! The loop that joins a front end to a terminal, local or remote.

use std::sync::Arc;
use std::time::Instant;

use super::cli::PlayerOptions;
use super::environment::Environment;
use crate::game::{Game, Word};
use crate::play::{Colors, Seat};
use crate::ui::json::Protocol;
use crate::ui::plain::{self, Plain};
use crate::ui::screen::{self, Screen};
use crate::ui::{Flow, Front, Turn};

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
    Stop(Option<(Word, String)>),
}

pub trait Port {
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
pub struct Visit {
    pub options: PlayerOptions,
    pub environment: Environment,
    pub longest_line: usize,
    pub has_files: bool,
    /// Whether a terminal that is left alone echoes and edits lines by itself.
    pub can_cook: bool,
}

/// How play ended.
#[derive(Default)]
pub struct Parting {
    pub reason: Option<(Word, String)>,
    /// Some line of line mode was not understood, or was refused.
    pub has_failed: bool,
}

impl Visit {
    /// Applies the flags to the seat's settings, and picks the front end to begin with.
    pub fn prepare(&self, seat: &mut Seat, has_terminal: bool) -> Mode {
        if self.environment.refuses_color() {
            seat.settings.colors = Colors::None;
        }
        self.options.override_settings(&mut seat.settings);
        let is_plain = self.options.plain
            || ((seat.settings.line_mode || self.environment.wants_line_mode())
                && !self.options.screen);
        if has_terminal && !is_plain {
            Mode::Screen
        } else {
            Mode::Plain
        }
    }

    pub fn drive(&self, mut mode: Mode, seat: &mut Seat, port: &mut dyn Port) -> Parting {
        let (esc_patience, mut parting) = (self.options.esc_patience(), Parting::default());
        loop {
            let flow = match (mode, port.size()) {
                (Mode::Json { debug }, _) => {
                    run(&mut Protocol::new(debug), false, seat, port, &mut parting)
                }
                (Mode::Screen, Some(size)) => {
                    let options = screen::Options {
                        colors: self.environment.colors(),
                        esc_patience,
                        size,
                    };
                    run(
                        &mut Screen::new(options, seat, Instant::now()),
                        true,
                        seat,
                        port,
                        &mut parting,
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
                    let mut front = Plain::new(plain::Options {
                        edits,
                        echoes: self.options.echo,
                        longest_line,
                        esc_patience,
                        has_files,
                        has_screen,
                    });
                    let flow = run(&mut front, edits, seat, port, &mut parting);
                    parting.has_failed |= front.has_failed();
                    flow
                }
            };
            if flow != Flow::SwitchMode {
                return parting;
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
struct Tenancy<'a> {
    front: &'a mut dyn Front,
    port: &'a mut dyn Port,
}

impl Tenancy<'_> {
    fn leave(&mut self) {
        let mut out = Vec::new();
        self.front.close(&mut out);
        self.port.send(&out);
        self.port.set_raw(false);
    }
}

impl Drop for Tenancy<'_> {
    fn drop(&mut self) {
        self.leave();
    }
}

fn run(
    front: &mut dyn Front,
    is_raw: bool,
    seat: &mut Seat,
    port: &mut dyn Port,
    parting: &mut Parting,
) -> Flow {
    let (mut tenancy, mut incoming) = (Tenancy { front, port }, Incoming::Resumed);
    loop {
        let (Tenancy { front, port }, mut out, now) = (&mut tenancy, Vec::new(), Instant::now());
        let mut flow = Flow::Go;
        let turn = Turn {
            seat,
            now,
            out: &mut out,
        };
        match incoming {
            Incoming::Bytes(bytes) => flow = front.feed(&bytes, turn),
            Incoming::Wake => flow = front.wake(turn),
            Incoming::Suspend => flow = Flow::Suspend,
            Incoming::Resize => port
                .size()
                .into_iter()
                .for_each(|(columns, rows)| front.resize(columns, rows)),
            Incoming::Resumed => {
                port.set_raw(is_raw);
                port.size()
                    .into_iter()
                    .for_each(|(columns, rows)| front.resize(columns, rows));
                front.open(turn);
            }
            Incoming::Edited(game) => {
                let moved = game
                    .and_then(|game| turn.seat.play.move_to(game).map_err(|error| error.message));
                let notices = moved.map_or_else(
                    |error| vec![error],
                    |notices| {
                        [
                            vec![turn.seat.play.words().get(Word::Reloaded).into()],
                            notices,
                        ]
                        .concat()
                    },
                );
                turn.seat.notices.extend(notices);
                front.refresh(turn);
            }
            Incoming::EndOfInput => {
                front.end_of_input(turn);
                flow = Flow::Quit;
            }
            Incoming::Stop(reason) => (parting.reason, flow) = (reason, Flow::Quit),
        }
        if flow == Flow::Go && port.is_ready() {
            front.paint(Turn {
                seat,
                now,
                out: &mut out,
            });
        }
        port.send(&out);
        incoming = match flow {
            Flow::Go => port.receive(front.deadline(seat)),
            Flow::Suspend => {
                tenancy.leave();
                tenancy.port.suspend();
                Incoming::Resumed
            }
            _ => return flow,
        };
    }
}

/// What to tell a player who is leaving, once their game is safe.
pub fn farewell(seat: &mut Seat, reason: Option<(Word, String)>) -> Vec<String> {
    let is_saved = seat.finish();
    let words = seat.play.words();
    let reason = reason.map(|(word, blank)| words.with(word, &[&blank]));
    reason
        .into_iter()
        .chain(seat.notices.clone())
        .chain([words
            .get(if is_saved {
                Word::GoodbyeSaved
            } else {
                Word::Goodbye
            })
            .into()])
        .collect()
}
