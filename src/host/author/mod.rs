//! The commands for authors.

mod charting;
mod checking;
mod commands;
mod explaining;
mod locale;
mod output;
mod outset;
mod report;
mod scaffold;
pub mod solving;
mod walkthrough;

#[cfg(feature = "ssh")]
pub use output::print;

#[cfg(any(test, fuzzing))]
pub use checking::findings;
pub use commands::run;
