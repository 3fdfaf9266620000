//! Files to a `Game` and a source map, or to diagnostics with file, line and column. Knows nothing
//! of play.
//!
//! A file is parsed (`json`), read into the types that `format` declares, then compiled. Every step
//! reports and carries on, so that an author sees all the mistakes in one run.

mod adventure;
mod book;
mod compile;
mod declare;
mod decode;
mod diagnostic;
mod files;
mod folding;
pub mod format;
mod json;
mod languages;
mod loading;
mod main_file;
mod pictures;
mod printable;
mod problem;
mod reader;
mod source;

pub use compile::{Notes, Purpose, TextNote};
pub use decode::decode_text;
pub use diagnostic::{Diagnostic, LoadError};
pub use files::Files;
pub use format::schema;
pub use json::is_note;
pub use languages::{
    Content, DEFAULTS_FILE, DataEntry, Entries, LanguageFolder, Locale, MESSAGES_FILE,
    MessageEntry, VOCABULARY_FILE, is_blank,
};
pub use loading::{Loaded, load};
pub use printable::printable;
pub use problem::{Problem, Severity, closest};
pub use reader::read_json;
pub use source::Sources;
