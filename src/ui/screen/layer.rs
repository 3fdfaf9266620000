//! One layer of the screen: it takes a key or passes it down, and draws itself.

use ratatui::layout::{Position, Rect};

use super::action::{Term, UiAction};
use super::context::Context;
use super::frame::{Frame, Shown};
use super::keymap::Shortcut;
use crate::i18n::Phrase;
use crate::ui::keys::{Key, Mouse};

/// What a layer makes of a key.
#[derive(Debug, PartialEq)]
pub enum Response {
    /// The layer below may have it.
    Pass,
    /// It is of no use here, and no layer below may have it. It may still be a shortcut.
    Unused,
    Done,
    Do(UiAction),
    /// It does nothing, for this reason.
    Refused(String),
}

/// A key that the footer reminds the player of.
#[derive(Clone, Copy)]
pub enum Hint {
    Arrows,
    Key(Shortcut, Phrase),
    Tip(Phrase),
}

pub trait Layer: Send {
    fn press(&mut self, key: Key, context: &mut Context) -> Response;

    fn point(&mut self, mouse: Mouse, at: Position, context: &mut Context) -> Response;

    /// A part of a sentence, picked in a menu or a panel.
    fn receive(&mut self, _term: &Term, _context: &mut Context) -> Response {
        Response::Pass
    }

    /// Catches up with the game, after anything has happened.
    fn sync(&mut self, _context: &Context) {}

    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown);

    /// The keys that matter just now, most useful first. Absent to leave that to the layer below.
    fn hints(&self, shown: &Shown) -> Option<Vec<Hint>>;
}
