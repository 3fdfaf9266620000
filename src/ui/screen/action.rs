//! What keys, clicks and the rows of menus come down to.

use super::keymap::Shortcut;
use crate::play::Input;
use crate::ui::keys::Key;

/// Something that a sentence can be about.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    Target(String),
    Item(String),
}

impl Focus {
    pub fn id(&self) -> &str {
        let (Focus::Target(id) | Focus::Item(id)) = self;
        id
    }

    pub fn target(&self) -> Option<&str> {
        match self {
            Focus::Target(id) => Some(id),
            Focus::Item(_) => None,
        }
    }
}

/// A menu or a page of text that opens over the rest.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuKind {
    Pause,
    Verbs(Focus),
    Look,
    Bag,
    ConfirmDrop(String),
    ConfirmRestart,
    Map,
    Objectives,
    Sheet,
    Players,
    Help,
    Settings,
    Save,
    Load,
    Delete,
    ConfirmDelete(String),
    Credits,
    Scrollback,
    Debugger,
}

/// What a row of the settings menu changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingRow {
    Language,
    /// By its place in the table of settings.
    Stored(usize),
    LineMode,
}

/// A row of the form that makes a character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Begin,
    Name,
    Stat(usize),
    Perk(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum UiAction {
    Play(Input),
    Open(MenuKind),
    Close,
    Shortcut(Shortcut),
    /// The same as pressing this key.
    Key(Key),
    Change(SettingRow),
    Save(String),
    Load(String),
    Delete(String),
    Field(Field),
    /// Tells the next step.
    Solution,
    /// A line for the debugger.
    Debug(String),
    /// For the scene, which builds sentences.
    Sentence(Term),
}

/// A part of a sentence, picked from outside the picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// Picks a verb, or lets go of it.
    Verb(String),
    /// Adds an item to the sentence, or takes it in hand.
    Item(String),
    /// Adds this to the sentence under way. With none, looks at it.
    Found(Focus),
    /// A verb and its first term, in place of any sentence under way.
    Begin { verb: String, first: Focus },
}
