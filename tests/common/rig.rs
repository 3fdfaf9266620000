//! A front end with no terminal and a clock that the test moves.
#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use advterm::Game;
use advterm::session::{Colors, Session, SessionOptions};
use advterm::ui::json::Protocol;
use advterm::ui::plain::{self, Plain, Typing};
use advterm::ui::screen::{self, Screen};
use advterm::ui::{Flow, Frontend, Io};

const ESC_PATIENCE: Duration = Duration::from_millis(50);
const USUAL_SIZE: (u16, u16) = (80, 24);

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn game_of(json: &str) -> Arc<Game> {
    match Game::from_memory([("game.json", json)]) {
        Ok((game, _)) => Arc::new(game),
        Err(error) => panic!("{error}\n{json}"),
    }
}

pub fn shipped(path: &str) -> Arc<Game> {
    let (game, warnings) = Game::load(in_project(path)).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
    Arc::new(game)
}

#[allow(
    clippy::field_reassign_with_default,
    reason = "outside the library, the options have no literal"
)]
pub fn session(game: &Arc<Game>, language: Option<&str>) -> Session {
    let mut options = SessionOptions::default();
    options.language = language.map(String::from);
    Session::open(game.clone(), options).unwrap()
}

/// The emulator has limits of its own on tiny screens.
fn emulator((columns, rows): (u16, u16)) -> vt100::Parser {
    vt100::Parser::new(
        rows.max(2).try_into().unwrap(),
        columns.max(4).try_into().unwrap(),
        0,
    )
}

fn bytes_of_key(name: &str) -> String {
    if let Some(letter) = name.strip_prefix("Ctrl-") {
        return char::from(letter.as_bytes()[0] & 0x1F).into();
    }
    if let Some(letter) = name.strip_prefix("Alt-") {
        return format!("\x1B{letter}");
    }
    let bytes = match name {
        "Enter" => "\r",
        "Space" => " ",
        "Tab" => "\t",
        "BackTab" => "\x1B[Z",
        "Backspace" => "\x7F",
        "Delete" => "\x1B[3~",
        "Esc" => "\x1B",
        "Up" => "\x1B[A",
        "Down" => "\x1B[B",
        "Right" => "\x1B[C",
        "Left" => "\x1B[D",
        "Home" => "\x1B[H",
        "End" => "\x1B[F",
        "PageUp" => "\x1B[5~",
        "PageDown" => "\x1B[6~",
        "F1" => "\x1BOP",
        "F2" => "\x1BOQ",
        "F3" => "\x1BOR",
        "F4" => "\x1BOS",
        "F5" => "\x1B[15~",
        "F6" => "\x1B[17~",
        "F7" => "\x1B[18~",
        "F8" => "\x1B[19~",
        "F9" => "\x1B[20~",
        typed => typed,
    };
    bytes.into()
}

/// The SGR reports for a word such as `click:12,5`.
fn mouse_reports(word: &str) -> Option<Vec<String>> {
    let (action, place) = word.split_once(':')?;
    let (column, row) = place.split_once(',')?;
    let [column, row] = [column, row].map(|number| number.parse::<u16>().unwrap() + 1);
    let buttons: &[(u8, char)] = match action {
        "hover" => &[(35, 'M')],
        "down" => &[(0, 'M')],
        "up" => &[(0, 'm')],
        "drag" => &[(32, 'M')],
        "click" => &[(0, 'M'), (0, 'm')],
        "right" => &[(2, 'M'), (2, 'm')],
        "wheelup" => &[(64, 'M')],
        "wheeldown" => &[(65, 'M')],
        _ => return None,
    };
    let reports = buttons
        .iter()
        .map(|(code, end)| format!("\x1B[<{code};{column};{row}{end}"));
    Some(reports.collect())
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
    fn new(frontend: Box<dyn Frontend>, session: Session, now: Instant, size: (u16, u16)) -> Rig {
        let mut rig = Rig {
            frontend,
            session,
            now,
            flow: Flow::Go,
            out: Vec::new(),
            terminal: emulator(size),
        };
        rig.call(|frontend, io| frontend.open(io));
        rig
    }

    pub fn protocol(session: Session) -> Rig {
        Rig::new(
            Box::new(Protocol::new(true)),
            session,
            Instant::now(),
            USUAL_SIZE,
        )
    }

    pub fn plain(session: Session, edits: bool) -> Rig {
        let options = plain::Options {
            typing: if edits { Typing::Echoed } else { Typing::Lines },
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
            USUAL_SIZE,
        )
    }

    pub fn screen(mut session: Session, size: (u16, u16)) -> Rig {
        let now = Instant::now();
        let options = screen::Options {
            colors: Colors::Full,
            esc_patience: ESC_PATIENCE,
            size,
        };
        let screen = Screen::new(options, &mut session, now);
        Rig::new(Box::new(screen), session, now, size)
    }

    /// Calls the front end, then lets it paint, as a host does.
    fn call<T>(&mut self, act: impl FnOnce(&mut dyn Frontend, Io) -> T) -> T {
        let mut out = Vec::new();
        let result = act(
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
        result
    }

    pub fn feed(&mut self, bytes: impl AsRef<[u8]>) {
        self.flow = self.call(|frontend, io| frontend.feed(bytes.as_ref(), io));
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.terminal = emulator((columns, rows));
        self.call(|frontend, _| frontend.resize(columns, rows));
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.frontend.deadline(&self.session)
    }

    pub fn pass(&mut self, ms: u64) {
        let until = self.now + Duration::from_millis(ms);
        while let Some(due) = self.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            self.call(|frontend, io| frontend.wake(io));
        }
        self.now = until;
    }

    /// Words such as `Tab`, `Ctrl-u`, `click:12,5` or `wait:500`. Any other is typed as it is.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            if let Some(reports) = mouse_reports(key) {
                for report in reports {
                    self.feed(report);
                }
            } else if let Some(ms) = key.strip_prefix("wait:") {
                self.pass(ms.parse().unwrap());
            } else {
                self.feed(bytes_of_key(key));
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
