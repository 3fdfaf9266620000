//! A game's picture files: finding them, measuring them and decoding them.

mod file;
mod gallery;

pub use file::UNMEASURED_SIDE;
pub use gallery::Gallery;
