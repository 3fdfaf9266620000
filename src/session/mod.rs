//! One player's settings, autosave and named saves on disk. Knows nothing of terminals.

mod player;
mod settings;
mod store;

pub use player::{LONGEST_SAVE_NAME, Session, SessionOptions, StartAt};
pub use settings::{Colors, Settings, TextSpeed};
pub use store::{Autosaver, Store};
