//! Tools for authors: the validator's passes, the wording of what the solver never reached, and
//! translation files. Knows nothing of terminals.

mod checker;
mod conditions;
mod findings;
mod implications;
mod passes;
pub mod translation;
mod unreached;
mod usage;
mod walks;
mod writes;

pub use findings::check;
pub use unreached::unreached;
