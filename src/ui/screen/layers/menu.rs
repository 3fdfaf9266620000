//! A menu or a page of text, in a box over everything else.

use ratatui::layout::{Position, Rect};

use crate::i18n::Phrase;
use crate::session::LONGEST_SAVE_NAME;
use crate::ui::keys::{Key, Mouse};
use crate::ui::screen::action::{MenuKind, SettingRow, UiAction};
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::{Shortcut, shortcut_of};
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::list::List;
use crate::ui::screen::menus::contents;
use crate::ui::screen::panels::popup;

const LONGEST_COMMAND: usize = 200;

pub struct Menu {
    kind: MenuKind,
    list: List,
    /// The name of a save, or what to find.
    typed: String,
    /// Where the last frame put it.
    area: Rect,
}

impl Menu {
    pub fn new(kind: MenuKind, context: &Context) -> Menu {
        Menu {
            list: contents(&kind, "", context),
            kind,
            typed: String::new(),
            area: Rect::default(),
        }
    }

    pub fn kind(&self) -> &MenuKind {
        &self.kind
    }

    /// Lists its rows again, after a change of language or of a setting.
    pub fn relist(&mut self, context: &Context) {
        self.list.update(contents(&self.kind, &self.typed, context));
    }

    /// Until a name is begun, digits pick by number and signs are shortcuts.
    fn takes(&self, letter: char) -> bool {
        match self.kind {
            MenuKind::Save | MenuKind::Debugger => true,
            MenuKind::Look => letter.is_alphabetic() || !self.typed.is_empty(),
            _ => false,
        }
    }

    fn longest_text(&self) -> usize {
        match self.kind {
            MenuKind::Debugger => LONGEST_COMMAND,
            _ => LONGEST_SAVE_NAME,
        }
    }

    /// False if the key is not text for this menu.
    fn edit(&mut self, key: Key, context: &Context) -> bool {
        match key {
            Key::Char(letter) | Key::Pasted(letter) if self.takes(letter) => {
                if !letter.is_control() && self.typed.chars().count() < self.longest_text() {
                    self.typed.push(letter);
                }
            }
            Key::Backspace if self.kind == MenuKind::Save || !self.typed.is_empty() => {
                self.typed.pop();
            }
            _ => return false,
        }
        self.list = contents(&self.kind, &self.typed, context);
        true
    }
}

impl Layer for Menu {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        if self.edit(key, context) {
            return Response::Done;
        }
        match (key, shortcut_of(key)) {
            (Key::Char('q'), _) | (_, Some(Shortcut::Cancel)) => Response::Do(UiAction::Close),
            (_, Some(Shortcut::Confirm | Shortcut::Advance)) if self.list.is_text() => {
                Response::Do(UiAction::Close)
            }
            (_, Some(Shortcut::Advance)) => self.list.pick(),
            (Key::Left | Key::Right, _) => match self.list.pick() {
                change @ Response::Do(UiAction::Change(
                    SettingRow::Language | SettingRow::Stored(_),
                )) => change,
                _ => Response::Unused,
            },
            _ => self.list.press(key, context),
        }
    }

    fn point(&mut self, mouse: Mouse, at: Position, _: &mut Context) -> Response {
        match self.list.point(mouse, at) {
            Response::Pass
                if matches!(mouse, Mouse::Up | Mouse::RightDown) && !self.area.contains(at) =>
            {
                Response::Do(UiAction::Close)
            }
            Response::Pass => Response::Done,
            response => response,
        }
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let anchor = if matches!(self.kind, MenuKind::Verbs(_)) {
            frame.anchor
        } else {
            None
        };
        let under_header = Rect {
            y: area.y + 1,
            height: area.height.saturating_sub(1),
            ..area
        };
        frame.buttons.clear();
        self.area = popup::draw(&mut self.list, under_header, anchor, frame, shown.theme);
    }

    fn hints(&self, _: &Shown) -> Option<Vec<Hint>> {
        let mut hints = vec![Hint::Arrows];
        if !self.list.is_text() {
            hints.push(Hint::Key(Shortcut::Confirm, Phrase::ToChoose));
        }
        hints.push(Hint::Key(Shortcut::Cancel, Phrase::ToClose));
        if self.kind == MenuKind::Look {
            hints.push(Hint::Tip(Phrase::TypeToFind));
        }
        Some(hints)
    }
}
