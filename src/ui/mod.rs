//! The front ends: input and time in, bytes out. None of them blocks, touches a file or a
//! terminal, or knows a rule.

pub mod ascii;
pub mod chooser;
mod frontend;
pub mod json;
pub mod keys;
pub mod lines;
mod phrases;
pub mod plain;
mod rows;
pub mod screen;
mod wrapping;

pub use frontend::{Flow, Frontend, Io};
