//! The commands for authors.

mod checking;
mod commands;
mod locale;
mod output;
mod report;
mod scaffold;
pub mod solving;
mod walkthrough;

#[cfg(test)]
pub use checking::findings;
pub use commands::run;
