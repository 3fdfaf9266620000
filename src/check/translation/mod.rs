//! Writes or updates a translator's files without losing work.
//!
//! Each translation stands beside a copy of its original. When the two originals differ, the old
//! one is kept as a mark, until the translator has looked and deleted it.

mod built_in;
mod data;
mod locale;
mod messages;
mod update;

pub use built_in::update_folder;
pub use locale::{former_original, update_locale};
pub use update::{Spot, Update};
