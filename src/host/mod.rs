//! The real world: the command line, the terminal, signals and the SSH server. Knows no rule of any game.

pub(crate) mod author;
pub(crate) mod cli;
mod drive;
mod environment;
mod local;
mod setting_flags;
#[cfg(feature = "ssh")]
mod ssh;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::game::Game;
use crate::load::{Files, LoadError, Severity};
use cli::{Cli, Command};

/// Why the program stops, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Fine = 0,
    Fault = 1,
    Usage = 2,
    Undecided = 3,
}

/// A status, and what to say about it.
#[derive(Debug)]
pub(crate) struct Failure(pub Status, pub String);

impl Failure {
    fn usage(message: impl std::fmt::Display) -> Failure {
        Failure(Status::Usage, format!("advterm: {message}"))
    }

    fn fault(message: impl std::fmt::Display) -> Failure {
        Failure(Status::Fault, format!("advterm: {message}"))
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Failure {
        let is_absent = error
            .diagnostics
            .iter()
            .all(|diagnostic| diagnostic.code == "no-game");
        let errors = error
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity == Severity::Error)
            .count();
        match &error.diagnostics[..] {
            [only] if is_absent => Failure::usage(format!(
                "{}: {}\n  fix: {}",
                only.file, only.message, only.fix
            )),
            _ => Failure(
                Status::Fault,
                format!("{error}\nadvterm: the game did not load: {errors} error(s)"),
            ),
        }
    }
}

/// Unlike `eprintln!`, this does not panic once the terminal has gone.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// With no path, the demo.
fn files_of(path: Option<&Path>) -> Result<Files, LoadError> {
    path.map_or(Ok(Files::Demo), Files::at)
}

fn load(files: &Files) -> Result<Game, Failure> {
    let (game, warnings) = Game::from_files(files)?;
    warnings.iter().for_each(warn);
    Ok(game)
}

/// The `advterm` program. Not part of the library's promised interface.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => local::play(cli.play),
        #[cfg(feature = "ssh")]
        Some(Command::Serve(options)) => ssh::serve(options),
        Some(Command::Author(command)) => author::run(command),
    };
    let status = outcome.unwrap_or_else(|Failure(status, message)| {
        warn(message);
        status
    });
    ExitCode::from(status as u8)
}
