//! The parts of the screen that surround a picture or a page.

pub mod controls;
pub mod footer;
pub mod header;
pub mod lines;
pub mod popup;
pub mod side;
