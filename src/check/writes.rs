//! What the commands that set one flag can leave in it.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::game::{ListId, Origin, Symbol, Symbols, Value};

/// One place that sets a flag.
pub struct Write {
    /// Absent for `inc`, which may give any number.
    pub value: Option<Value>,
    /// Absent for a starting value.
    pub list: Option<ListId>,
    pub origin: Origin,
}

/// The writes of a flag, summed up so that no test of it need go through them.
#[derive(Default)]
pub struct Writes {
    pub all: Vec<Write>,
    /// Some command adds to it.
    pub is_counter: bool,
    pub is_cleared_in_play: bool,
    /// Its values as a text switch compares them, in written order.
    pub printed: IndexSet<String>,
    is_raised: bool,
    largest: Option<f64>,
    values: FxHashSet<ValueKey>,
}

#[derive(PartialEq, Eq, Hash)]
enum ValueKey {
    Unset,
    Bool(bool),
    Number(u64),
    Text(Symbol),
}

impl ValueKey {
    fn of(value: Value) -> ValueKey {
        match value {
            Value::Unset => ValueKey::Unset,
            Value::Bool(value) => ValueKey::Bool(value),
            // Adding zero turns -0 into 0, which it equals.
            Value::Number(number) => ValueKey::Number((number + 0.0).to_bits()),
            Value::Text(text) => ValueKey::Text(text),
        }
    }
}

impl Writes {
    pub fn add(&mut self, write: Write, names: &Symbols) {
        match write.value {
            Some(value) => {
                self.is_raised |= value.is_true();
                self.is_cleared_in_play |= !value.is_true() && write.list.is_some();
                self.printed.extend(value.printed(names));
                self.values.insert(ValueKey::of(value));
            }
            None => self.is_counter = true,
        }
        if let Some(Value::Number(number)) = write.value
            && self.largest.is_none_or(|largest| number > largest)
        {
            self.largest = Some(number);
        }
        self.all.push(write);
    }

    pub fn may_be_true(&self) -> bool {
        self.is_counter || self.is_raised
    }

    pub fn may_equal(&self, value: Value) -> bool {
        self.is_counter || self.values.contains(&ValueKey::of(value))
    }

    pub fn may_reach(&self, least: f64) -> bool {
        self.is_counter || self.largest.is_some_and(|largest| largest >= least)
    }
}
