//! Gamebooks: one complete book a language, compiled to one game whose other languages are
//! translations.

mod agreement;
mod languages;
mod markdown;

pub use languages::{load, load_markdown};
