//! The full screen: a scene, a sentence line, verbs, a bag and the story so far, with menus on top.
//!
//! Keys travel down from the top menu until something takes them. Drawing is a pure function of this state.

mod actions;
mod draw;
mod form;
mod keyboard;
mod keymap;
mod list;
mod menus;
mod mouse;
mod painter;
mod sentence;
mod settings;
mod story;
mod theme;

use std::time::{Duration, Instant};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableMouseCapture};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};
pub use keymap::is_own_key;

use super::keys::{Key, Keys};
use crate::play::{Input, Prompt};
use crate::session::{Colors, Session};
use crate::ui::frontend::{Flow, Frontend, Io};
use draw::Layout;
use form::Form;
use list::List;
use menus::Overlay;
use painter::Painter;
use sentence::Sentence;
use story::MessageLog;

/// The shortest time between two frames of a walk.
const FRAME: Duration = Duration::from_millis(40);
/// With no key for this long the world stands still, so a forgotten game costs nothing and misses nothing.
const DOZE_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub struct Options {
    /// What the terminal can show, for when the setting leaves it open.
    pub colors: Colors,
    pub esc_patience: Duration,
    pub size: (u16, u16),
}

pub struct Screen {
    options: Options,
    keys: Keys,
    painter: Painter,
    /// What the last frame put where.
    layout: Layout,
    story: MessageLog,
    sentence: Sentence,
    /// The menus over the scene, the top one last.
    overlays: Vec<(Overlay, List)>,
    /// What the game itself is asking, if it is.
    question: Option<List>,
    form: Form,
    /// How far the page of a passage is scrolled.
    page_scroll: usize,
    last_tap: Option<(Instant, String)>,
    opened: Instant,
    last_key: Instant,
    /// The time up to which the world has been advanced.
    clock: Instant,
    has_mouse: bool,
    is_dirty: bool,
}

/// Puts a terminal back as it was, whatever state the full screen left it in.
pub fn restore(out: &mut Vec<u8>) {
    let _ = queue!(
        out,
        DisableMouseCapture,
        DisableBracketedPaste,
        ResetColor,
        EnableLineWrap,
        cursor::Show,
        LeaveAlternateScreen
    );
}

impl Screen {
    pub fn new(options: Options, session: &mut Session, now: Instant) -> Screen {
        let mut screen = Screen {
            keys: Keys::new(options.esc_patience),
            options,
            painter: Painter::default(),
            layout: Layout::default(),
            story: MessageLog::default(),
            sentence: Sentence::default(),
            overlays: Vec::new(),
            question: None,
            form: Form::default(),
            page_scroll: 0,
            last_tap: None,
            opened: now,
            last_key: now,
            clock: now,
            has_mouse: false,
            is_dirty: true,
        };
        session.play.keep_moments(true);
        if session.play.is_started() {
            screen.recap(session.welcome_back(), session);
        } else {
            screen.show(Overlay::Title, session);
        }
        screen.settle(session);
        screen
    }

    /// Whether the world's clock runs. It stops for menus and while lines are being told.
    fn is_running(&self) -> bool {
        self.overlays.is_empty() && !self.story.is_telling()
    }

    fn catch_up(&mut self, session: &mut Session, now: Instant) {
        let until = now.min(self.last_key + DOZE_AFTER).max(self.clock);
        let elapsed = (until - self.clock).as_millis() as u32;
        let was_running = self.is_running() && session.play.next_tick().is_some();
        self.clock = if was_running && until == now {
            self.clock + Duration::from_millis(elapsed.into())
        } else {
            now
        };
        if was_running {
            self.send(Input::Tick(elapsed), session, now);
        }
    }

    fn press_all(
        &mut self,
        keys: impl IntoIterator<Item = Key>,
        session: &mut Session,
        now: Instant,
    ) -> Flow {
        for key in keys {
            self.catch_up(session, now);
            (self.last_key, self.is_dirty) = (now, true);
            let flow = self.press(key, session, now);
            self.settle(session);
            if flow != Flow::Go {
                return flow;
            }
        }
        Flow::Go
    }

    /// Brings the interface into line with the game, after anything has happened.
    fn settle(&mut self, session: &mut Session) {
        session
            .notices
            .drain(..)
            .for_each(|notice| self.story.warn(notice));
        let prompt = session.play.prompt();
        let question = if !session.play.is_started() {
            None
        } else if matches!(prompt, Prompt::Create { .. }) {
            self.form.list(&prompt, session)
        } else {
            menus::question(&prompt, session)
        };
        self.question = question.map(|list| list.following(self.question.as_ref()));
        if self.question.is_some() {
            self.story.release_last_line();
        }
        self.sentence
            .forget_what_is_gone(session.play.current_view());
    }
}

impl Frontend for Screen {
    fn open(&mut self, Io { out, now, .. }: Io) {
        let _ = queue!(out, EnterAlternateScreen, DisableLineWrap);
        (self.painter, self.has_mouse, self.is_dirty, self.clock) =
            (Painter::default(), false, true, now);
    }

    fn feed(&mut self, bytes: &[u8], Io { session, now, .. }: Io) -> Flow {
        let keys = self.keys.feed(bytes, now);
        self.press_all(keys, session, now)
    }

    fn refresh(&mut self, Io { session, .. }: Io) {
        self.story.skip();
        self.settle(session);
        self.is_dirty = true;
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        (self.options.size, self.painter, self.is_dirty) =
            ((columns, rows), Painter::default(), true);
    }

    fn deadline(&self, session: &Session) -> Option<Instant> {
        let tick = session
            .play
            .next_tick()
            .filter(|_| self.is_running())
            .map(|ms| self.clock + FRAME.max(Duration::from_millis(ms.into())));
        let moving = tick
            .into_iter()
            .chain(self.layout.next_frame)
            .filter(|&due| due <= self.last_key + DOZE_AFTER);
        moving
            .chain(self.keys.deadline())
            .chain(self.story.deadline().filter(|_| self.overlays.is_empty()))
            .min()
    }

    fn wake(&mut self, Io { session, now, .. }: Io) -> Flow {
        self.is_dirty = true;
        self.catch_up(session, now);
        if self.overlays.is_empty() {
            self.story.pass_time(&session.settings, now);
        }
        self.settle(session);
        let escape = self.keys.expire(now);
        self.press_all(escape, session, now)
    }

    fn paint(&mut self, Io { session, now, out }: Io) {
        if !std::mem::take(&mut self.is_dirty) {
            return;
        }
        if std::mem::replace(&mut self.has_mouse, session.settings.mouse) != self.has_mouse {
            let _ = if self.has_mouse {
                queue!(out, EnableMouseCapture)
            } else {
                queue!(out, DisableMouseCapture)
            };
        }
        let frame = draw::frame(self, session, now);
        self.painter
            .paint(&frame.buffer, frame.cursor, session.settings.ascii, out);
        self.layout = frame.layout;
    }

    fn close(&mut self, out: &mut Vec<u8>) {
        restore(out);
    }
}
