//! Saves: versioned JSON that names everything by the author's ids, so it outlives edits, languages
//! and front ends.

mod capture;
mod checkpoint;
mod finder;
mod format;
mod journal;
mod migrate;
mod namer;
mod restore;
mod room_keys;
#[cfg(feature = "session")]
mod substance;
mod twins;

pub use capture::{flags, state as capture};
pub use checkpoint::checkpoint;
pub use format::{FORMAT, Header, SaveFile};
pub use migrate::to_current;
pub use restore::{Restored, state as restore};
