//! The choice between games, on the full screen or in lines. It comes before any session.

mod entry;
mod frontend;
mod in_lines;
mod list;
mod on_screen;

pub use entry::Entry;
pub use frontend::{Chooser, Outcome};
pub use in_lines::LineChooser;
pub use on_screen::ScreenChooser;
