//! Types that are written just as the type inside them is.

use std::fmt;
use std::ops::Deref;

use serde_json::{Value, json};

use super::declared::{Declared, Definitions};
use crate::game::Origin;
use crate::load::json::{Json, Kind};
use crate::load::problem::Problem;

/// A value, and where it was written.
#[derive(Clone, Debug, Default)]
pub struct Written<T> {
    pub value: T,
    pub origin: Origin,
}

/// A string, and where it was written.
pub type Text = Written<Box<str>>;

impl<T> Deref for Written<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Two values are the same wherever they were written.
impl<T: PartialEq> PartialEq for Written<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Text {
    /// A copy of a string that was written at `origin`.
    pub fn new(text: &str, origin: Origin) -> Text {
        Written {
            value: text.into(),
            origin,
        }
    }

    /// The string.
    pub fn as_str(&self) -> &str {
        &self.value
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.value)
    }
}

macro_rules! wrapper {
    ($type:ident, $wrap:expr) => {
        impl<T: Declared> Declared for $type<T> {
            fn admits(kind: Kind) -> bool {
                T::admits(kind)
            }

            fn expected() -> String {
                T::expected()
            }

            fn schema(definitions: &mut Definitions) -> Value {
                T::schema(definitions)
            }

            fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
                Some($wrap(T::convert(json, problems)?, json))
            }

            fn stand_in(json: Json) -> Option<Self> {
                Some($wrap(T::stand_in(json)?, json))
            }
        }
    };
}

wrapper!(Written, |value, json: Json| Written {
    value,
    origin: json.origin()
});
wrapper!(Option, |value, _| Some(value));
wrapper!(Box, |value, _| Box::new(value));
wrapper!(Comparable, |value, json: Json| Comparable {
    value,
    written: json.to_serde()
});

/// A value that can be compared with another by how it was written. Deriving `PartialEq` on its
/// type would hide its unread keys.
pub struct Comparable<T> {
    pub value: T,
    written: Value,
}

impl<T> PartialEq for Comparable<T> {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

/// A value that belongs to a graphical player, from which advterm takes what it can use. Nothing
/// in it is ever reported, and it is empty if it has another form.
pub struct Quiet<T>(pub Option<T>);

impl<T> Default for Quiet<T> {
    fn default() -> Self {
        Quiet(None)
    }
}

impl<T> Deref for Quiet<T> {
    type Target = Option<T>;

    fn deref(&self) -> &Option<T> {
        &self.0
    }
}

impl<T: Declared> Declared for Quiet<T> {
    fn admits(_: Kind) -> bool {
        true
    }

    fn expected() -> String {
        "any value".into()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        json!({ "anyOf": [T::schema(definitions), true] })
    }

    fn convert(json: Json, _: &mut Vec<Problem>) -> Option<Self> {
        if !T::admits(json.kind()) {
            return Some(Quiet(None));
        }
        Some(Quiet(T::convert(json, &mut Vec::new())))
    }
}
