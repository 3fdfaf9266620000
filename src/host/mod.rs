//! The real world: the command line, the terminal, signals and the SSH server. Knows no rule of any
//! game.

mod arguments;
pub(crate) mod author;
mod choosing;
pub(crate) mod cli;
mod client;
mod drive;
mod environment;
pub(crate) mod failure;
#[cfg(fuzzing)]
pub mod fuzzing;
mod games;
mod local;
mod platform;
mod remote_command;
mod setting_flags;
#[cfg(feature = "ssh")]
mod ssh;
mod transport;

use std::process::ExitCode;

use cli::Command;
use failure::warn;

/// The `advterm` program. Not part of the library's promised interface.
pub fn main() -> ExitCode {
    let cli = arguments::read();
    let outcome = match cli.command {
        None => local::play(cli.play),
        #[cfg(feature = "ssh")]
        Some(Command::Serve(options)) => ssh::serve(options),
        Some(Command::Author(command)) => author::run(command),
    };
    let status = match outcome {
        Ok(status) => status,
        Err(failure) => {
            warn(failure.message);
            failure.status
        }
    };
    ExitCode::from(status as u8)
}
