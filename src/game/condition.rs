//! The values of flags, and the conditions that test a state.

use super::ids::{FlagId, PlaceId, RoomId, Slot, Symbol, Symbols};
use super::sheet::Stat;

/// What a flag holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Unset,
    Bool(bool),
    Number(f64),
    Text(Symbol),
}

/// The name of the empty string, interned first so that a value's truth needs no look-up.
pub const EMPTY: Symbol = Symbol(0);

impl Value {
    /// Whether a bare flag holds as a condition.
    pub fn is_true(self) -> bool {
        !matches!(
            self,
            Value::Unset | Value::Bool(false) | Value::Number(0.0) | Value::Text(EMPTY)
        )
    }

    /// As a text switch compares it.
    pub fn printed(self, names: &Symbols) -> Option<String> {
        match self {
            Value::Unset => None,
            Value::Bool(value) => Some(value.to_string()),
            Value::Number(value) => Some(value.to_string()),
            Value::Text(name) => Some(names.text(name).to_owned()),
        }
    }
}

/// Whether a flag is one that a remix of the game sets, from outside its files.
pub fn is_remix_flag(name: &str) -> bool {
    name.starts_with("remix.")
}

/// A test of a state.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cond {
    #[default]
    Always,
    Flag(FlagId),
    Equals(FlagId, Value),
    /// False unless the flag is a number.
    AtLeast(FlagId, f64),
    Has(Symbol),
    Room(RoomId),
    /// Seen, visited, or a perk.
    Marked(Slot),
    /// Where a character is, or the state of a prop named with its room.
    Is(Slot, u32),
    /// A prop of the context room, and a state.
    Prop(Symbol, Symbol),
    Unlocked(PlaceId),
    Player(Symbol),
    StatAtLeast(Stat, f64),
    /// `who` is the game's hero for "whoever is played". With no room, it is the context room.
    StandsIn {
        who: Symbol,
        room: Option<RoomId>,
        region: Symbol,
    },
    /// A thing of the player's room.
    CanReach(Symbol),
    Not(Box<Cond>),
    All(Vec<Cond>),
    Any(Vec<Cond>),
}

impl Cond {
    /// Its opposite.
    pub fn negated(self) -> Cond {
        Cond::Not(Box::new(self))
    }
}
