//! One player's settings, autosave, named saves and transcript on disk. Knows nothing of terminals.

mod autosave;
mod autosave_file;
mod autosaver;
mod disk_errors;
mod endings;
#[cfg(test)]
mod faults;
mod files;
mod finding;
mod folder;
mod left_off;
mod names;
mod options;
mod owner;
mod player;
mod resuming;
mod saves;
#[doc(hidden)]
mod setting;
mod settings;
mod store;
mod stored;
#[cfg(test)]
mod tests;
mod thinking;
mod transcript;

pub use autosaver::Autosaver;
#[cfg(feature = "terminal")]
pub(crate) use options::random_seed;
pub use options::{SessionOptions, StartAt};
pub use player::Session;
pub use saves::{LONGEST_SAVE_NAME, SaveInfo};
#[doc(hidden)]
pub use setting::{Flag, Kind, Setting, Value};
#[doc(hidden)]
pub use settings::SETTINGS;
pub use settings::{Colors, Settings, TextSpeed};
pub use store::Store;
