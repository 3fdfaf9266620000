//! advterm's own keys. One table drives input, the help page and the hint line.
//!
//! None is a letter, so none can clash with a verb's key in any language.

use crate::i18n::{Messages, Phrase};
use crate::ui::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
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
    Redraw,
    Suspend,
    Quit,
}

use Action::{
    Advance, Bag, Cancel, Confirm, Help, Hint, Load, LookMenu, Map, MenuScene, NextTarget,
    Objectives, PreviousTarget, QuickLoad, QuickSave, Quit, Redraw, Save, Scrollback, Sheet,
    Suspend, Switch, Undo, VerbMenu,
};

pub const KEYMAP: [(Action, &[Key], Phrase); 24] = [
    (NextTarget, &[Key::Tab], Phrase::KeyNext),
    (PreviousTarget, &[Key::BackTab], Phrase::KeyPrevious),
    (Confirm, &[Key::Enter], Phrase::KeyConfirm),
    (Advance, &[Key::Char(' ')], Phrase::KeyAdvance),
    (Cancel, &[Key::Esc, Key::Backspace], Phrase::KeyCancel),
    (VerbMenu, &[Key::Char('.')], Phrase::KeyVerbMenu),
    (LookMenu, &[Key::Char('/')], Phrase::KeyLookMenu),
    (Bag, &[Key::Char(',')], Phrase::Bag),
    (Help, &[Key::Char('?'), Key::Function(1)], Phrase::Help),
    (Map, &[Key::Function(2)], Phrase::Map),
    (Objectives, &[Key::Function(3)], Phrase::Objectives),
    (Hint, &[Key::Function(4), Key::Char('!')], Phrase::Hint),
    (QuickSave, &[Key::Function(5)], Phrase::QuickSave),
    (Switch, &[Key::Function(6)], Phrase::SwitchPlayer),
    (Sheet, &[Key::Function(7)], Phrase::Sheet),
    (MenuScene, &[Key::Function(8)], Phrase::MenuScene),
    (QuickLoad, &[Key::Function(9)], Phrase::QuickLoad),
    (Scrollback, &[Key::PageUp], Phrase::Scrollback),
    (Undo, &[Key::Ctrl('u')], Phrase::Undo),
    (Save, &[Key::Ctrl('s')], Phrase::Save),
    (Load, &[Key::Ctrl('o')], Phrase::Load),
    (Redraw, &[Key::Ctrl('l')], Phrase::KeyRedraw),
    (Suspend, &[Key::Ctrl('z')], Phrase::KeySuspend),
    (Quit, &[Key::Ctrl('c'), Key::Ctrl('q')], Phrase::Quit),
];

pub fn action_of(key: Key) -> Option<Action> {
    KEYMAP
        .iter()
        .find(|entry| entry.1.contains(&key))
        .map(|entry| entry.0)
}

/// Whether a verb with this key would take it from advterm.
pub fn is_own_key(letter: char) -> bool {
    letter.is_ascii_digit() || action_of(Key::Char(letter)).is_some()
}

pub fn key_name(key: Key, words: &Messages) -> String {
    let word = match key {
        Key::Char(' ') => Phrase::SpaceKey,
        Key::Char(letter) => return letter.into(),
        Key::Ctrl(letter) => return format!("Ctrl-{}", letter.to_ascii_uppercase()),
        Key::Function(number) => return format!("F{number}"),
        Key::Enter => Phrase::EnterKey,
        Key::Esc => Phrase::EscKey,
        Key::BackTab => Phrase::BackTabKey,
        Key::Backspace => Phrase::BackspaceKey,
        Key::PageUp => Phrase::PageUpKey,
        _ => return "Tab".into(),
    };
    words.get(word).into()
}

impl Action {
    pub fn key_name(self, words: &Messages) -> String {
        KEYMAP
            .iter()
            .find(|entry| entry.0 == self)
            .map(|entry| key_name(entry.1[0], words))
            .unwrap_or_default()
    }

    pub fn label(self, words: &Messages) -> &str {
        KEYMAP
            .iter()
            .find(|entry| entry.0 == self)
            .map_or("", |entry| words.get(entry.2))
    }
}
