//! One player's settings, autosave, named saves and transcript on disk. Knows nothing of terminals.

mod autosave;
mod autosaver;
mod endings;
mod files;
mod left_off;
mod player;
mod saves;
#[doc(hidden)]
mod setting;
mod settings;
mod store;
mod thinking;

pub use autosaver::Autosaver;
pub use player::{Session, SessionOptions, StartAt};
pub use saves::{LONGEST_SAVE_NAME, SaveInfo};
#[doc(hidden)]
pub use setting::{Flag, Kind, Setting, Value};
#[doc(hidden)]
pub use settings::SETTINGS;
pub use settings::{Colors, Settings, TextSpeed};
pub use store::Store;
