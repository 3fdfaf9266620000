//! The front ends: input and time in, bytes out. None of them waits for anything but a solution,
//! touches a file or a terminal, or knows a rule.

mod ansi;
pub mod ascii;
pub mod chooser;
mod frontend;
pub mod json;
pub mod keys;
pub mod lines;
mod orders;
mod phrases;
pub mod plain;
mod rows;
pub mod screen;
mod solution;
mod wrapping;

pub use frontend::{Flow, Frontend, Io};
