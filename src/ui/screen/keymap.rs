//! advterm's own keys. One table drives input, the help page and the hint line.
//!
//! None is a letter, so none can clash with a verb's key in any language.

use crate::i18n::{Word, Words};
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

pub const KEYMAP: [(Action, &[Key], Word); 24] = [
    (NextTarget, &[Key::Tab], Word::KeyNext),
    (PreviousTarget, &[Key::BackTab], Word::KeyPrevious),
    (Confirm, &[Key::Enter], Word::KeyConfirm),
    (Advance, &[Key::Char(' ')], Word::KeyAdvance),
    (Cancel, &[Key::Esc, Key::Backspace], Word::KeyCancel),
    (VerbMenu, &[Key::Char('.')], Word::KeyVerbMenu),
    (LookMenu, &[Key::Char('/')], Word::KeyLookMenu),
    (Bag, &[Key::Char(',')], Word::Bag),
    (Help, &[Key::Char('?'), Key::Function(1)], Word::Help),
    (Map, &[Key::Function(2)], Word::Map),
    (Objectives, &[Key::Function(3)], Word::Objectives),
    (Hint, &[Key::Function(4), Key::Char('!')], Word::Hint),
    (QuickSave, &[Key::Function(5)], Word::QuickSave),
    (Switch, &[Key::Function(6)], Word::SwitchPlayer),
    (Sheet, &[Key::Function(7)], Word::Sheet),
    (MenuScene, &[Key::Function(8)], Word::MenuScene),
    (QuickLoad, &[Key::Function(9)], Word::QuickLoad),
    (Scrollback, &[Key::PageUp], Word::Scrollback),
    (Undo, &[Key::Ctrl('u')], Word::Undo),
    (Save, &[Key::Ctrl('s')], Word::Save),
    (Load, &[Key::Ctrl('o')], Word::Load),
    (Redraw, &[Key::Ctrl('l')], Word::KeyRedraw),
    (Suspend, &[Key::Ctrl('z')], Word::KeySuspend),
    (Quit, &[Key::Ctrl('c'), Key::Ctrl('q')], Word::Quit),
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

pub fn key_name(key: Key, words: &Words) -> String {
    let word = match key {
        Key::Char(' ') => Word::SpaceKey,
        Key::Char(letter) => return letter.into(),
        Key::Ctrl(letter) => return format!("Ctrl-{}", letter.to_ascii_uppercase()),
        Key::Function(number) => return format!("F{number}"),
        Key::Enter => Word::EnterKey,
        Key::Esc => Word::EscKey,
        Key::BackTab => Word::BackTabKey,
        Key::Backspace => Word::BackspaceKey,
        Key::PageUp => Word::PageUpKey,
        _ => return "Tab".into(),
    };
    words.get(word).into()
}

impl Action {
    pub fn key_name(self, words: &Words) -> String {
        KEYMAP
            .iter()
            .find(|entry| entry.0 == self)
            .map(|entry| key_name(entry.1[0], words))
            .unwrap_or_default()
    }

    pub fn label(self, words: &Words) -> &str {
        KEYMAP
            .iter()
            .find(|entry| entry.0 == self)
            .map_or("", |entry| words.get(entry.2))
    }
}
