//! Reads typed words against the grammar and the names in reach. It changes nothing.

mod calls;
mod clauses;
mod completion;
mod diagnosis;
mod fit;
mod glossary;
mod lexicon;
mod matching;
mod miss;
mod options;
mod order;
mod reading;
mod recollection;
mod scope;
mod sentence;
mod terms;
mod verbs;

pub use calls::{Call, bare_command, leading_command};
pub use clauses::first_clause;
pub use completion::completion;
pub use diagnosis::explain_name;
pub use lexicon::Lexicon;
pub use miss::{Cause, Miss};
pub use options::{Picked, pick, pick_by_words, pick_surely};
pub use order::{Certainty, Deed, Noun, NounKind, Order, Slot, Term};
pub use recollection::Recollection;
pub use scope::{Scope, way_through};
pub use sentence::{Parsed, excess, parse};
pub use terms::{Purpose, Reach, named, slot_named};
