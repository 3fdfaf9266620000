//! The full screen as a front end: bytes to keys, time to ticks, and frames to bytes.

use std::time::{Duration, Instant};

use crossterm::cursor;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::clock::Clock;
use super::context::Context;
use super::frame::{Frame, Shown};
use super::keymap::{Shortcut, shortcut_of};
use super::line::Voice;
use super::log::MessageLog;
use super::offer::{Offer, wipe};
use super::painter::Painter;
use super::stack::Stack;
use super::text::wrap;
use super::theme::Theme;
use crate::i18n::Message;
use crate::ui::ansi::push_ansi;

use crate::session::{Colors, Session};
use crate::ui::frontend::{Flow, Frontend, Io};
use crate::ui::keys::{Key, Keys, Mouse};

const FEWEST_COLUMNS: u16 = 40;
const FEWEST_ROWS: u16 = 14;
/// Wider than this, the interface is a column in the middle.
const MOST_COLUMNS: u16 = 240;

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
    stack: Stack,
    log: MessageLog,
    clock: Clock,
    opened: Instant,
    /// When something in the last frame next moves by itself.
    next_change: Option<Instant>,
    has_mouse: bool,
    offers_line_mode: bool,
    is_dirty: bool,
    /// That of the last frame.
    drawn: Option<Staging>,
}

/// Puts a terminal back as it was, whatever state the full screen left it in.
pub fn restore(out: &mut Vec<u8>) {
    push_ansi!(
        out,
        DisableMouseCapture,
        DisableBracketedPaste,
        ResetColor,
        EnableLineWrap,
        cursor::Show,
        LeaveAlternateScreen
    );
}

/// What the order of the targets on the screen depends on.
#[derive(PartialEq)]
struct Staging {
    turn: u64,
    room: Option<String>,
}

/// Whether a key is over. Nothing may move between the press of a button and its release.
fn is_complete(key: Key) -> bool {
    !matches!(key, Key::Mouse(Mouse::Move | Mouse::Down, ..))
}

impl Screen {
    pub fn new(options: Options, session: &mut Session, now: Instant) -> Screen {
        let mut screen = Screen {
            keys: Keys::new(options.esc_patience),
            options,
            painter: Painter::default(),
            stack: Stack::default(),
            log: MessageLog::default(),
            clock: Clock::new(now),
            opened: now,
            next_change: None,
            has_mouse: false,
            offers_line_mode: false,
            is_dirty: true,
            drawn: None,
        };
        session.play.keep_moments(true);
        if session.play.is_started() {
            screen.log.recap(session.welcome_back(), session);
        }
        screen.settle(session, now);
        screen
    }

    /// Names line mode in the top row, until the player has acted in a game.
    pub fn offer_line_mode(&mut self) {
        self.offers_line_mode = true;
    }

    fn is_too_small(&self) -> bool {
        let (columns, rows) = self.options.size;
        columns < FEWEST_COLUMNS || rows < FEWEST_ROWS
    }

    /// Whether the world's clock runs. It stops for menus and while lines are being told.
    fn is_running(&self) -> bool {
        !self.stack.is_paused() && !self.log.is_telling()
    }

    fn catch_up(&mut self, session: &mut Session, now: Instant) {
        if !self.is_running() || session.play.next_tick().is_none() {
            return self.clock.skip_to(now);
        }
        let ms = self.clock.take_time(session, now);
        Context::new(session, &mut self.log, now).pass_time(ms);
        self.settle(session, now);
    }

    fn press(&mut self, key: Key, session: &mut Session, now: Instant) -> Flow {
        if key == Key::Enter && self.is_too_small() {
            return Flow::SwitchMode;
        }
        if shortcut_of(key) == Some(Shortcut::Redraw) {
            self.painter = Painter::default();
            return Flow::Go;
        }
        let key = match key {
            Key::WordLeft => Key::Left,
            Key::WordRight => Key::Right,
            _ => key,
        };
        let turn = self.log.turn();
        let flow = self
            .stack
            .press(key, &mut Context::new(session, &mut self.log, now));
        if self.log.turn() != turn {
            self.clock.pace_walk(session);
        }
        flow
    }

    fn staging(&self, session: &Session) -> Staging {
        let scene = session.play.current_view().scene.as_ref();
        Staging {
            turn: self.log.turn(),
            room: scene.map(|scene| scene.id.clone()),
        }
    }

    /// Whether what a key does depends on a frame that has not been drawn yet.
    fn needs_new_layout(&self, key: Key, session: &Session) -> bool {
        match key {
            Key::Mouse(Mouse::Down | Mouse::RightDown, ..) => true,
            Key::Tab | Key::BackTab | Key::Enter => self.drawn != Some(self.staging(session)),
            _ => false,
        }
    }

    fn press_all(
        &mut self,
        keys: impl IntoIterator<Item = Key>,
        session: &mut Session,
        now: Instant,
    ) -> Flow {
        for key in keys {
            // Keys can come faster than frames are sent.
            if self.is_dirty && self.needs_new_layout(key, session) {
                self.draw(session, now);
            }
            self.catch_up(session, now);
            self.clock.note_key(now);
            self.is_dirty = true;
            let flow = self.press(key, session, now);
            if session.play.is_started() && is_complete(key) {
                self.offers_line_mode = false;
            }
            if flow == Flow::SwitchMode {
                // What is left to tell is for line mode to tell.
                return flow;
            }
            self.settle(session, now);
            if flow != Flow::Go {
                return flow;
            }
        }
        Flow::Go
    }

    fn settle(&mut self, session: &mut Session, now: Instant) {
        for notice in session.notices.drain(..) {
            self.log.add(notice, Voice::Warning);
        }
        self.stack
            .sync(&mut Context::new(session, &mut self.log, now));
    }

    fn draw(&mut self, session: &Session, now: Instant) -> Frame {
        let theme = Theme::new(&session.settings, self.options.colors);
        let shown = Shown::new(session, &self.log, theme, self.opened, now);
        let (columns, rows) = self.options.size;
        let whole = Rect::new(0, 0, columns, rows);
        let mut frame = Frame::new(whole);
        if self.is_too_small() {
            let text = shown.messages().format(Message::TooSmall {
                columns: FEWEST_COLUMNS.into(),
                rows: FEWEST_ROWS.into(),
            });
            let lines: Vec<Line> = wrap(&text, columns).into_iter().map(Line::from).collect();
            frame.render(Paragraph::new(lines), whole);
        } else {
            let width = columns.min(MOST_COLUMNS);
            let area = Rect::new((columns - width) / 2, 0, width, rows);
            if self.offers_line_mode {
                let offer = Offer::new(area, shown.messages());
                // In the lowest windows it covers the top, since the layers cannot shrink.
                let has_room = offer.rest.height >= FEWEST_ROWS;
                let body = if has_room { offer.rest } else { area };
                self.stack.draw(body, &mut frame, &shown);
                offer.draw(&mut frame.buffer);
            } else {
                self.stack.draw(area, &mut frame, &shown);
            }
        }
        self.next_change = shown.next_change();
        self.drawn = Some(self.staging(session));
        frame
    }
}

impl Frontend for Screen {
    fn open(&mut self, Io { out, now, .. }: Io) {
        push_ansi!(
            out,
            EnterAlternateScreen,
            DisableLineWrap,
            EnableBracketedPaste
        );
        self.painter = Painter::default();
        self.has_mouse = false;
        self.is_dirty = true;
        self.clock.skip_to(now);
    }

    fn feed(&mut self, bytes: &[u8], Io { session, now, out }: Io) -> Flow {
        let keys = self.keys.feed(bytes, now);
        let flow = self.press_all(keys, session, now);
        if flow == Flow::SwitchMode {
            wipe(out);
            self.painter = Painter::default();
        }
        flow
    }

    fn refresh(&mut self, Io { session, now, .. }: Io) {
        self.log.skip();
        self.settle(session, now);
        self.is_dirty = true;
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.options.size = (columns, rows);
        self.painter = Painter::default();
        self.is_dirty = true;
    }

    fn deadline(&self, session: &Session) -> Option<Instant> {
        let tick = if self.is_running() {
            self.clock.next_tick(session)
        } else {
            None
        };
        let line = if self.stack.is_paused() {
            None
        } else {
            self.log.deadline()
        };
        let moving = [tick, self.next_change]
            .into_iter()
            .flatten()
            .filter(|&due| self.clock.is_watched_at(due));
        moving.chain(self.keys.deadline()).chain(line).min()
    }

    fn wake(&mut self, Io { session, now, .. }: Io) -> Flow {
        self.is_dirty = true;
        self.catch_up(session, now);
        if !self.stack.is_paused() {
            self.log.pass_time(&session.settings, now);
        }
        self.settle(session, now);
        let escape = self.keys.expire(now);
        self.press_all(escape, session, now)
    }

    fn paint(&mut self, Io { session, now, out }: Io) {
        if !self.is_dirty {
            return;
        }
        self.is_dirty = false;
        if self.has_mouse != session.settings.mouse {
            self.has_mouse = session.settings.mouse;
            if self.has_mouse {
                push_ansi!(out, EnableMouseCapture)
            } else {
                push_ansi!(out, DisableMouseCapture)
            };
        }
        let frame = self.draw(session, now);
        let cursor = frame.cursor.filter(|&at| frame.buffer.area.contains(at));
        self.painter.paint(
            &frame.buffer,
            cursor.map(Into::into),
            session.settings.ascii,
            out,
        );
    }

    fn close(&mut self, out: &mut Vec<u8>) {
        restore(out);
    }
}
