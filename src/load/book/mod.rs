//! Gamebooks: one complete book a language, compiled to one game whose other languages are
//! translations.

mod agreement;
mod annotations;
mod front_matter;
mod languages;
mod markdown;
mod slices;

pub use languages::load;
