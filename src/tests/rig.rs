//! A front end with no terminal and a clock that the test moves.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::game::Game;
use crate::load::Files;
use crate::session::{Colors, Session, SessionOptions};
use crate::ui::json::Protocol;
use crate::ui::plain::{self, Plain};
use crate::ui::screen::{self, Screen};
use crate::ui::{Flow, Frontend, Io};

const ESC_PATIENCE: Duration = Duration::from_millis(50);

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn game_of(json: &str) -> Arc<Game> {
    let files = Files::Memory(vec![("game.json".into(), json.into())]);
    Arc::new(
        Game::from_files(&files)
            .unwrap_or_else(|error| panic!("{error}\n{json}"))
            .0,
    )
}

pub fn shipped(path: &str) -> Arc<Game> {
    let (game, warnings) = Game::load(in_project(path)).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
    Arc::new(game)
}

pub fn session(game: &Arc<Game>, language: Option<&str>) -> Session {
    Session::open(
        game.clone(),
        SessionOptions {
            language: language.map(Into::into),
            ..SessionOptions::default()
        },
    )
    .unwrap()
}

/// The emulator has limits of its own on tiny screens.
fn emulator((columns, rows): (u16, u16)) -> vt100::Parser {
    vt100::Parser::new(
        rows.max(2).try_into().unwrap(),
        columns.max(4).try_into().unwrap(),
        0,
    )
}

pub struct Rig {
    frontend: Box<dyn Frontend>,
    pub session: Session,
    pub now: Instant,
    pub flow: Flow,
    /// What has been written since it was last taken.
    pub out: Vec<u8>,
    pub terminal: vt100::Parser,
}

impl Rig {
    fn new(
        frontend: Box<dyn Frontend>,
        session: Session,
        now: Instant,
        (columns, rows): (u16, u16),
    ) -> Rig {
        let mut rig = Rig {
            frontend,
            session,
            now,
            flow: Flow::Go,
            out: Vec::new(),
            terminal: emulator((columns, rows)),
        };
        rig.io(|frontend, io| frontend.open(io));
        rig
    }

    pub fn protocol(session: Session) -> Rig {
        Rig::new(
            Box::new(Protocol::new(true)),
            session,
            Instant::now(),
            (80, 24),
        )
    }

    pub fn plain(session: Session, edits: bool) -> Rig {
        let options = plain::Options {
            edits,
            echoes: false,
            longest_line: 4_096,
            esc_patience: ESC_PATIENCE,
            has_files: false,
            has_screen: edits,
        };
        Rig::new(
            Box::new(Plain::new(options)),
            session,
            Instant::now(),
            (80, 24),
        )
    }

    pub fn screen(mut session: Session, size: (u16, u16)) -> Rig {
        let now = Instant::now();
        Rig::new(
            Box::new(Screen::new(
                screen::Options {
                    colors: Colors::Full,
                    esc_patience: ESC_PATIENCE,
                    size,
                },
                &mut session,
                now,
            )),
            session,
            now,
            size,
        )
    }

    fn io(&mut self, act: impl FnOnce(&mut dyn Frontend, Io)) {
        let mut out = Vec::new();
        act(
            &mut *self.frontend,
            Io {
                session: &mut self.session,
                now: self.now,
                out: &mut out,
            },
        );
        self.frontend.paint(Io {
            session: &mut self.session,
            now: self.now,
            out: &mut out,
        });
        self.terminal.process(&out);
        self.out.extend(out);
    }

    pub fn feed(&mut self, bytes: impl AsRef<[u8]>) {
        let mut flow = Flow::Go;
        self.io(|frontend, io| flow = frontend.feed(bytes.as_ref(), io));
        self.flow = flow;
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.terminal = emulator((columns, rows));
        self.io(|frontend, _| frontend.resize(columns, rows));
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.frontend.deadline(&self.session)
    }

    pub fn pass(&mut self, ms: u64) {
        let until = self.now + Duration::from_millis(ms);
        while let Some(due) = self.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            self.io(|frontend, io| _ = frontend.wake(io));
        }
        self.now = until;
    }

    /// Words such as `Tab`, `Ctrl-u`, `click:12,5` or `wait:500`. Anything else is typed as it is.
    pub fn keys(&mut self, keys: &str) {
        let named = [
            ("Enter", "\r"),
            ("Space", " "),
            ("Tab", "\t"),
            ("BackTab", "\x1B[Z"),
            ("Backspace", "\x7F"),
            ("Delete", "\x1B[3~"),
            ("Esc", "\x1B"),
            ("Up", "\x1B[A"),
            ("Down", "\x1B[B"),
            ("Right", "\x1B[C"),
            ("Left", "\x1B[D"),
            ("Home", "\x1B[H"),
            ("End", "\x1B[F"),
            ("PageUp", "\x1B[5~"),
            ("PageDown", "\x1B[6~"),
            ("F1", "\x1BOP"),
            ("F2", "\x1BOQ"),
            ("F3", "\x1BOR"),
            ("F4", "\x1BOS"),
            ("F5", "\x1B[15~"),
            ("F6", "\x1B[17~"),
            ("F7", "\x1B[18~"),
            ("F8", "\x1B[19~"),
            ("F9", "\x1B[20~"),
        ];
        let buttons = [
            ("hover", "35M"),
            ("down", "0M"),
            ("up", "0m"),
            ("drag", "32M"),
            ("click", "0M 0m"),
            ("right", "2M 2m"),
            ("wheelup", "64M"),
            ("wheeldown", "65M"),
        ];
        for key in keys.split_whitespace() {
            let (name, value) = key.split_once(':').unwrap_or((key, ""));
            if let (Some((_, reports)), Some((column, row))) = (
                buttons.iter().find(|button| button.0 == name),
                value.split_once(','),
            ) {
                let [column, row] = [column, row].map(|place| place.parse::<u16>().unwrap() + 1);
                reports
                    .split(' ')
                    .map(|report| report.split_at(report.len() - 1))
                    .for_each(|(code, end)| self.feed(format!("\x1B[<{code};{column};{row}{end}")));
            } else if name == "wait" {
                self.pass(value.parse().unwrap());
            } else if let Some(letter) = key.strip_prefix("Ctrl-") {
                self.feed([letter.as_bytes()[0] & 0x1F]);
            } else if let Some(letter) = key.strip_prefix("Alt-") {
                self.feed(format!("\x1B{letter}"));
            } else {
                self.feed(
                    named
                        .iter()
                        .find(|entry| entry.0 == key)
                        .map_or(key, |entry| entry.1),
                );
                self.pass(if key == "Esc" {
                    ESC_PATIENCE.as_millis() as u64
                } else {
                    0
                });
            }
        }
    }

    pub fn take_text(&mut self) -> String {
        String::from_utf8(std::mem::take(&mut self.out)).unwrap()
    }

    /// One line in, and the text that answers it.
    pub fn line(&mut self, line: &str) -> String {
        self.out.clear();
        self.feed(format!("{line}\n"));
        self.take_text()
    }

    pub fn request(&mut self, request: &str) -> serde_json::Value {
        serde_json::from_str(&self.line(request)).unwrap()
    }

    pub fn rows(&self) -> Vec<String> {
        let screen = self.terminal.screen();
        screen
            .rows(0, screen.size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect()
    }
}
