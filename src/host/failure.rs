//! How the program ends: its exit status, and what it says on standard error.

use std::fmt::Display;
use std::io::Write;

use crate::load::{Diagnostic, LoadError, Severity};

/// Why the program stops, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Fine = 0,
    Fault = 1,
    Usage = 2,
    Undecided = 3,
}

/// A status, and what to say about it.
#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    pub message: String,
}

impl Failure {
    /// The command line asks for what cannot be done.
    pub fn usage(message: impl Display) -> Failure {
        Failure {
            status: Status::Usage,
            message: format!("advterm: {message}"),
        }
    }

    /// Something is wrong with the game, a save or the machine.
    pub fn fault(message: impl Display) -> Failure {
        Failure {
            status: Status::Fault,
            message: format!("advterm: {message}"),
        }
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Failure {
        if let [only] = &error.diagnostics[..]
            && only.code == "no-game"
        {
            return Failure::usage(format!(
                "{}: {}\n  fix: {}",
                only.file, only.message, only.fix
            ));
        }
        let errors = count(&error.diagnostics, Severity::Error);
        Failure {
            status: Status::Fault,
            message: format!("{error}\nadvterm: the game did not load: {errors} error(s)"),
        }
    }
}

/// How many findings have this severity. One diagnostic may stand for many.
pub fn count(findings: &[Diagnostic], severity: Severity) -> usize {
    let of_severity = findings.iter().filter(|found| found.severity == severity);
    of_severity.map(|found| found.count).sum()
}

/// Unlike `eprintln!`, this does not panic once the terminal has gone.
pub fn warn(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}
