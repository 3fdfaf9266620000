//! Puts the game into sentences. It changes nothing but the record of what has been told.

mod orders;
mod prompts;
mod refusals;
mod reports;
mod rooms;
mod story;
mod told;
mod voice;
mod wording;

pub use told::Told;
pub use voice::Narrator;
pub use wording::{numbered, series};
