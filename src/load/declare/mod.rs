//! The means of declaring a file format once. A Rust type says how a value is read, what is
//! reported when it is wrong, and how the JSON Schema describes it.
//!
//! Reading reports and carries on: a wrong value reads as absent, or as a harmless stand-in.

// What the macros generate names four of these files.
mod collections;
pub(super) mod declared;
pub(super) mod keys;
pub(super) mod macros;
pub(super) mod scalars;
mod wrappers;

pub use collections::{Entry, Map, OneOrMore, Pair};
pub use declared::{Declared, Definitions, read};
pub use keys::{ANY_OTHER_KEY, Object, Partial, WithFirstKey};
pub(super) use macros::{either, forms, objects, words};
pub use scalars::Anything;
pub use wrappers::{Comparable, Quiet, Text, Written};
