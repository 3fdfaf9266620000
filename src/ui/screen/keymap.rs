//! advterm's own keys. One table drives input, the help page and the hint line.
//!
//! None is a letter, so none can clash with a verb's key in any language.

use crate::i18n::{Message, Messages, Phrase};
use crate::session::Session;
use crate::ui::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    NextTarget,
    PreviousTarget,
    Confirm,
    Advance,
    Cancel,
    VerbMenu,
    LookMenu,
    Bag,
    Help,
    Map,
    Objectives,
    Hint,
    QuickSave,
    Switch,
    Sheet,
    MenuScene,
    QuickLoad,
    Scrollback,
    Undo,
    Save,
    Load,
    LineMode,
    Redraw,
    Suspend,
    Quit,
}

pub struct Binding {
    pub shortcut: Shortcut,
    /// The first is the one that hints show.
    pub keys: &'static [Key],
    pub label: Phrase,
}

const fn bind(shortcut: Shortcut, keys: &'static [Key], label: Phrase) -> Binding {
    Binding {
        shortcut,
        keys,
        label,
    }
}

#[rustfmt::skip]
pub static KEYMAP: [Binding; 25] = [
    bind(Shortcut::NextTarget, &[Key::Tab], Phrase::KeyNext),
    bind(Shortcut::PreviousTarget, &[Key::BackTab], Phrase::KeyPrevious),
    bind(Shortcut::Confirm, &[Key::Enter], Phrase::KeyConfirm),
    bind(Shortcut::Advance, &[Key::Char(' ')], Phrase::KeyAdvance),
    bind(Shortcut::Cancel, &[Key::Esc, Key::Backspace], Phrase::KeyCancel),
    bind(Shortcut::VerbMenu, &[Key::Char('.')], Phrase::KeyVerbMenu),
    bind(Shortcut::LookMenu, &[Key::Char('/')], Phrase::KeyLookMenu),
    bind(Shortcut::Bag, &[Key::Char(',')], Phrase::Bag),
    bind(Shortcut::Help, &[Key::Char('?'), Key::Function(1)], Phrase::Help),
    bind(Shortcut::Map, &[Key::Function(2)], Phrase::Map),
    bind(Shortcut::Objectives, &[Key::Function(3)], Phrase::Objectives),
    bind(Shortcut::Hint, &[Key::Function(4), Key::Char('!')], Phrase::Hint),
    bind(Shortcut::QuickSave, &[Key::Function(5)], Phrase::QuickSave),
    bind(Shortcut::Switch, &[Key::Function(6)], Phrase::SwitchPlayer),
    bind(Shortcut::Sheet, &[Key::Function(7)], Phrase::Sheet),
    bind(Shortcut::MenuScene, &[Key::Function(8)], Phrase::MenuScene),
    bind(Shortcut::QuickLoad, &[Key::Function(9)], Phrase::QuickLoad),
    bind(Shortcut::Scrollback, &[Key::PageUp], Phrase::Scrollback),
    bind(Shortcut::Undo, &[Key::Ctrl('u')], Phrase::Undo),
    bind(Shortcut::Save, &[Key::Ctrl('s')], Phrase::Save),
    bind(Shortcut::Load, &[Key::Ctrl('o')], Phrase::Load),
    bind(Shortcut::LineMode, &[Key::Ctrl('t')], Phrase::LineMode),
    bind(Shortcut::Redraw, &[Key::Ctrl('l')], Phrase::KeyRedraw),
    bind(Shortcut::Suspend, &[Key::Ctrl('z')], Phrase::KeySuspend),
    bind(Shortcut::Quit, &[Key::Ctrl('c'), Key::Ctrl('q')], Phrase::Quit),
];

/// Only with `--debug`, so it is in no help and no verb need avoid it.
pub const DEBUGGER_KEY: Key = Key::Char(':');

pub fn shortcut_of(key: Key) -> Option<Shortcut> {
    let binding = KEYMAP.iter().find(|binding| binding.keys.contains(&key))?;
    Some(binding.shortcut)
}

/// Whether a verb with this key would take it from advterm.
pub fn is_own_key(letter: char) -> bool {
    letter.is_ascii_digit() || shortcut_of(Key::Char(letter)).is_some()
}

/// What each key of another layout types, beside what the same key types on a US one.
const LAYOUTS: [[&str; 2]; 3] = [
    // French and Belgian AZERTY, whose digits need Shift.
    ["&é\"'(-è_çà§", "12345678906"],
    // Russian and Ukrainian.
    [
        "йцукенгшщзфывапролдячсмитьбюі",
        "qwertyuiopasdfghjklzxcvbnm,.s",
    ],
    // The full stop and the comma of an input method for Chinese or Japanese.
    ["。、・\u{3000}", ".,/ "],
];

/// The key that the player most likely meant, for one that does nothing as it is.
pub fn plain_key(key: Key) -> Option<Key> {
    /// From a full-width sign to the ASCII one.
    const FULL_WIDTH: u32 = 0xFEE0;
    let Key::Char(letter) = key else {
        return None;
    };
    if ('！'..='～').contains(&letter) {
        return char::from_u32(u32::from(letter) - FULL_WIDTH).map(Key::Char);
    }
    let lower = letter.to_lowercase().next()?;
    LAYOUTS.iter().find_map(|[typed, meant]| {
        let place = typed.chars().position(|sign| sign == lower)?;
        meant.chars().nth(place).map(Key::Char)
    })
}

pub fn key_name(key: Key, words: &Messages) -> String {
    let word = match key {
        Key::Char(' ') => Phrase::SpaceKey,
        Key::Char(letter) => return letter.into(),
        Key::Ctrl(letter) => {
            let letter = &letter.to_ascii_uppercase().to_string();
            return words.format(Message::CtrlKey { letter });
        }
        Key::Function(number) => return format!("F{number}"),
        Key::Enter => Phrase::EnterKey,
        Key::Esc => Phrase::EscKey,
        Key::BackTab => Phrase::BackTabKey,
        Key::Backspace => Phrase::BackspaceKey,
        Key::PageUp => Phrase::PageUpKey,
        _ => Phrase::TabKey,
    };
    words.get(word).into()
}

impl Shortcut {
    fn binding(self) -> &'static Binding {
        // Every shortcut has a row, in the order of declaration.
        &KEYMAP[self as usize]
    }

    pub fn key(self) -> Key {
        self.binding().keys[0]
    }

    pub fn label(self) -> Phrase {
        self.binding().label
    }

    /// Whether it has no use in a gamebook.
    pub fn needs_scene(self) -> bool {
        matches!(
            self,
            Shortcut::NextTarget
                | Shortcut::PreviousTarget
                | Shortcut::VerbMenu
                | Shortcut::LookMenu
                | Shortcut::Hint
                | Shortcut::Map
                | Shortcut::Switch
                | Shortcut::MenuScene
        )
    }

    /// Whether it has anything to do in this game, now.
    pub fn is_available(self, session: &Session) -> bool {
        let view = session.play.current_view();
        match self {
            Shortcut::Help | Shortcut::Quit | Shortcut::Redraw | Shortcut::Suspend => true,
            Shortcut::LineMode => true,
            Shortcut::Load | Shortcut::QuickLoad => session.keeps_saves(),
            _ if !session.play.is_started() => false,
            _ if self.needs_scene() && !(view.idle && view.scene.is_some()) => false,
            Shortcut::Save | Shortcut::QuickSave => session.keeps_saves(),
            Shortcut::Bag => view.bag_open,
            Shortcut::Map => !view.places.is_empty(),
            Shortcut::Switch => view.players.len() > 1,
            Shortcut::MenuScene => view.menu_scene,
            Shortcut::Objectives => !view.objectives.is_empty(),
            Shortcut::Sheet => view.sheet.is_some(),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{KEYMAP, LAYOUTS};

    #[test]
    fn each_shortcut_finds_its_own_row() {
        for binding in &KEYMAP {
            assert_eq!(binding.shortcut.binding().shortcut, binding.shortcut);
        }
    }

    #[test]
    fn each_key_of_a_layout_has_its_twin() {
        for [typed, meant] in LAYOUTS {
            assert_eq!(typed.chars().count(), meant.chars().count(), "{typed}");
        }
    }
}
