//! Decides what a line means, given what the game and line mode are waiting for. It changes nothing.

mod answers;
mod creation;
mod freely;
mod interpretation;
mod line;
mod menus;
mod options;
mod prompts;

pub use interpretation::interpret;
pub use line::Line;
pub use options::topic;
