//! The list of games on the full screen.

use std::time::Instant;

use crossterm::event::EnableMouseCapture;
use crossterm::terminal::{DisableLineWrap, EnterAlternateScreen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::entry::{Entry, named};
use super::frontend::{Chooser, Outcome};
use super::list::GameList;
use crate::i18n::{Messages, Phrase};
use crate::session::Settings;
use crate::ui::ansi::push_ansi;
use crate::ui::keys::{Key, Keys, Mouse};
use crate::ui::screen::theme::{BOLD, DIM, Theme, WARNING};
use crate::ui::screen::{Offer, Options, Painter, Shortcut, plain_key, restore, wipe};

/// In bytes.
const LONGEST_ANSWER: usize = 256;
/// In a lower window, the offer of line mode would leave no room for a game.
const FEWEST_ROWS_FOR_OFFER: u16 = 10;

/// A game is selected with the arrows, the mouse, or by typing its number, id or title. Only Enter
/// or a click plays it, so an answer typed as in line mode works too.
pub struct ScreenChooser<'a> {
    entries: &'a [Entry],
    messages: &'a Messages,
    list: GameList<'a>,
    keys: Keys,
    painter: Painter,
    theme: Theme,
    has_mouse: bool,
    window: Rect,
    typed: String,
    /// Why the last key played nothing.
    complaint: Option<Phrase>,
}

impl<'a> ScreenChooser<'a> {
    pub fn new(
        entries: &'a [Entry],
        messages: &'a Messages,
        options: &Options,
        settings: &Settings,
    ) -> ScreenChooser<'a> {
        let theme = Theme::new(settings, options.colors);
        let (columns, rows) = options.size;
        ScreenChooser {
            entries,
            messages,
            list: GameList::new(entries, messages, theme),
            keys: Keys::new(options.esc_patience),
            painter: Painter::default(),
            theme,
            has_mouse: settings.mouse,
            window: Rect::new(0, 0, columns, rows),
            typed: String::new(),
            complaint: None,
        }
    }

    fn press(&mut self, key: Key) -> Option<Outcome> {
        if key == Key::Ctrl('l') {
            self.painter = Painter::default();
            return None;
        }
        if key == Shortcut::LineMode.key() {
            return Some(Outcome::LineMode);
        }
        self.complaint = None;
        let selected = self.list.selected();
        let page = self.list.page_length();
        match key {
            Key::Enter => return self.confirm(),
            Key::Esc if !self.typed.is_empty() => self.typed.clear(),
            Key::Esc | Key::Ctrl('c' | 'd') => return Some(Outcome::Quit),
            Key::Ctrl('z') => return Some(Outcome::Suspend),
            Key::Up | Key::BackTab | Key::Mouse(Mouse::WheelUp, ..) => {
                self.go_to(selected.saturating_sub(1));
            }
            Key::Down | Key::Tab | Key::Mouse(Mouse::WheelDown, ..) => self.go_to(selected + 1),
            Key::PageUp => self.go_to(selected.saturating_sub(page)),
            Key::PageDown => self.go_to(selected + page),
            Key::Home => self.go_to(0),
            Key::End => self.go_to(self.entries.len()),
            Key::Mouse(action, column, row) => {
                self.go_to(self.list.entry_at(Position::new(column, row))?);
                // On release, so that the game does not get half of the click.
                if action == Mouse::Up {
                    return self.confirm();
                }
            }
            Key::Char(letter) | Key::Pasted(letter) => self.type_in(letter),
            Key::Backspace => {
                self.typed.pop();
                self.follow_typed();
            }
            _ => {}
        }
        None
    }

    fn go_to(&mut self, index: usize) {
        self.typed.clear();
        self.list.select(index);
    }

    fn type_in(&mut self, letter: char) {
        let is_in_number = self.typed.bytes().all(|byte| byte.is_ascii_digit());
        let digit = if is_in_number { digit_of(letter) } else { None };
        if self.typed.len() < LONGEST_ANSWER {
            self.typed.push(digit.unwrap_or(letter));
        }
        // A digit that makes no number with those before it begins another.
        if let Some(digit) = digit
            && self.typed_entry().is_none()
        {
            self.typed = digit.into();
        }
        self.follow_typed();
    }

    fn follow_typed(&mut self) {
        if let Some(index) = self.typed_entry() {
            self.list.select(index);
        }
    }

    /// The entry that the typed text names, or else the first whose id or title holds it.
    fn typed_entry(&self) -> Option<usize> {
        let typed = self.typed.trim();
        if typed.is_empty() {
            return Some(self.list.selected());
        }
        if let Some(index) = named(self.entries, typed) {
            return Some(index);
        }
        let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
        let lowercase = typed.to_lowercase();
        self.entries.iter().position(|entry| {
            let begins_id = entry.id.as_ref().is_some_and(|id| id.starts_with(typed));
            begins_id || (!is_number && entry.title.to_lowercase().contains(&lowercase))
        })
    }

    fn confirm(&mut self) -> Option<Outcome> {
        let complaint = match self.typed_entry() {
            Some(index) if self.entries.get(index)?.loads() => return Some(Outcome::Picked(index)),
            Some(_) => Phrase::DoesNotLoad,
            None => Phrase::NoSuchGame,
        };
        self.complaint = Some(complaint);
        self.typed.clear();
        None
    }

    fn footer(&self) -> Span<'a> {
        let warning = self.theme.tint(WARNING).patch(BOLD);
        if let Some(complaint) = self.complaint {
            return Span::styled(self.messages.get(complaint), warning);
        }
        if self.typed.is_empty() {
            return Span::styled(self.messages.get(Phrase::ChooserTip), DIM);
        }
        let style = match self.typed_entry() {
            Some(_) => BOLD,
            None => warning,
        };
        Span::styled(format!("> {}_", self.typed), style)
    }
}

/// The digit on this key, whatever the keyboard.
fn digit_of(letter: char) -> Option<char> {
    let meant = match plain_key(Key::Char(letter)) {
        Some(Key::Char(meant)) => meant,
        _ => letter,
    };
    meant.is_ascii_digit().then_some(meant)
}

impl Chooser for ScreenChooser<'_> {
    fn open(&mut self, out: &mut Vec<u8>) {
        push_ansi!(out, EnterAlternateScreen, DisableLineWrap);
        if self.has_mouse {
            push_ansi!(out, EnableMouseCapture);
        }
        self.painter = Painter::default();
    }

    fn feed(&mut self, byte: u8, now: Instant, out: &mut Vec<u8>) -> Option<Outcome> {
        let key = self.keys.feed(&[byte], now).pop()?;
        let outcome = self.press(key);
        if outcome == Some(Outcome::LineMode) {
            wipe(out);
        }
        outcome
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.window = Rect::new(0, 0, columns, rows);
        self.painter = Painter::default();
    }

    fn deadline(&self) -> Option<Instant> {
        self.keys.deadline()
    }

    fn wake(&mut self, now: Instant) -> Option<Outcome> {
        let key = self.keys.expire(now)?;
        self.press(key)
    }

    fn paint(&mut self, out: &mut Vec<u8>) {
        let mut buffer = Buffer::empty(self.window);
        let mut area = self.window;
        if area.height >= FEWEST_ROWS_FOR_OFFER {
            let offer = Offer::new(area, self.messages);
            area = offer.rest;
            offer.draw(&mut buffer);
        }
        self.list.draw(area, self.footer(), &mut buffer);
        self.painter.paint(&buffer, None, self.theme.ascii, out);
    }

    fn close(&mut self, out: &mut Vec<u8>) {
        restore(out);
    }
}
