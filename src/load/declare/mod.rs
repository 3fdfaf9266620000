//! The means of declaring a file format once. A Rust type says how a value is read, what is
//! reported when it is wrong, and how the JSON Schema describes it.
//!
//! Reading reports and carries on: a wrong value reads as absent, or as a harmless stand-in.

mod collections;
mod declared;
mod keys;
mod macros;
mod scalars;
mod wrappers;

pub use collections::{Entry, Map, OneOrMore, Pair};
pub use declared::{Declared, Definitions, read, read_field};
pub use keys::{
    ANY_OTHER_KEY, Key, Keys, Object, Partial, WithFirstKey, find_form, forms_schema, read_members,
};
pub(super) use macros::{either, forms, ignored, key, objects, words};
pub use scalars::{Anything, describe_words, find_word};
pub use wrappers::{Comparable, Quiet, Text, Written};
