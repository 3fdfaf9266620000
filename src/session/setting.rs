//! What the menu, line mode and the flags each need to know of a setting.

use crate::i18n::{Message, Messages, Phrase};

/// A setting's value, whatever the type of its field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    /// An index into the setting's alternatives.
    Choice(usize),
    /// A number of columns, or 0 for off.
    Width(u16),
    /// As wide as the window, whatever its size. A pipe has none, and is not wrapped.
    WindowWidth,
}

/// The values that a setting can have.
#[derive(Clone, Copy)]
pub enum Kind {
    Switch,
    Choice(&'static [Alternative]),
    Width,
}

/// One value of a [`Kind::Choice`].
pub struct Alternative {
    /// As a flag and the settings file spell it.
    pub id: &'static str,
    pub label: Phrase,
    /// Its doc comment, for `--help`.
    pub help: &'static str,
}

/// The type of a setting's field.
pub trait Field: Sized {
    const KIND: Kind;

    fn to_value(&self) -> Value;

    /// Absent for a value of another kind.
    fn from_value(value: Value) -> Option<Self>;
}

impl Field for bool {
    const KIND: Kind = Kind::Switch;

    fn to_value(&self) -> Value {
        Value::Switch(*self)
    }

    fn from_value(value: Value) -> Option<bool> {
        match value {
            Value::Switch(is_on) => Some(is_on),
            _ => None,
        }
    }
}

impl Field for u16 {
    const KIND: Kind = Kind::Width;

    fn to_value(&self) -> Value {
        Value::Width(*self)
    }

    fn from_value(value: Value) -> Option<u16> {
        match value {
            Value::Width(columns) => Some(columns),
            _ => None,
        }
    }
}

/// A flag that changes a setting for one run. For a switch, it gives the opposite of the default.
pub struct Flag {
    pub long: &'static str,
    /// What the help calls its value. Absent for a switch.
    pub value_name: Option<&'static str>,
    pub help: &'static str,
}

/// One row of the table of settings `S`.
pub struct Setting<S> {
    /// The name of its field, and its key under `settings` in `vocabulary.json`.
    pub id: &'static str,
    pub kind: Kind,
    pub get: fn(&S) -> Value,
    pub set: fn(&mut S, Value),
    /// Its label in the full screen's menu, if it is there.
    pub menu: Option<Phrase>,
    /// How line mode tells its value, if line mode has it.
    pub report: Option<fn(&str) -> Message>,
    pub flag: Option<Flag>,
}

impl<S> Setting<S> {
    /// Its value, in words.
    pub fn value_text(&self, settings: &S, messages: &Messages) -> String {
        match ((self.get)(settings), self.kind) {
            (Value::Choice(index), Kind::Choice(alternatives)) => {
                messages.format(alternatives[index].label)
            }
            (Value::Width(columns @ 1..), _) => columns.to_string(),
            (Value::WindowWidth, _) => messages.format(Phrase::WindowWidth),
            (Value::Switch(true), _) => messages.format(Phrase::On),
            _ => messages.format(Phrase::Off),
        }
    }

    /// The value after its present one, for a menu that steps through them.
    pub fn next_value(&self, settings: &S) -> Value {
        match ((self.get)(settings), self.kind) {
            (Value::Switch(is_on), _) => Value::Switch(!is_on),
            (Value::Choice(index), Kind::Choice(all)) => Value::Choice((index + 1) % all.len()),
            (value, _) => value,
        }
    }
}
