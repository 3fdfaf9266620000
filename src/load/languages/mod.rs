//! What a game has for its languages besides its inline texts: the translations in `locales/`, and
//! the folders of `lang/` that give advterm's own words.

mod data;
mod entries;
mod folder;
mod inspection;
mod locale;
mod messages;
mod typed;

pub use data::{Content, DataEntry, is_blank};
pub use entries::{Entries, MessageEntry};
pub use folder::{DEFAULTS_FILE, LanguageFolder, Languages, MESSAGES_FILE, VOCABULARY_FILE};
pub use locale::Locale;
