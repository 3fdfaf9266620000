//! What each menu lists.

mod contents;
mod game;
mod system;
mod things;

pub use contents::{contents, question, title_menu};
pub use game::sheet;
