//! `advterm check`: prints what the loader and the validator find.

use std::io::IsTerminal;
use std::path::Path;

use super::output::print;
use crate::check;
use crate::host::cli::Format;
use crate::host::environment::Environment;
use crate::host::failure::{Failure, Status, count};
use crate::host::games::files_at;
use crate::load::{self, Diagnostic, Files, Purpose, Severity};
use crate::ui::screen::is_own_key;

/// What to show, and what to fail on.
pub struct Options {
    pub format: Format,
    /// Warnings fail too.
    pub strict: bool,
    /// Shows findings that are only worth a look.
    pub info: bool,
}

/// Why a game does not load, or else what the validator finds in it.
pub fn findings(files: &Files) -> Vec<Diagnostic> {
    match load::load(files, Purpose::Authoring) {
        Ok(loaded) => check::check(&loaded, is_own_key),
        Err(error) => error.diagnostics,
    }
}

/// Checks the game at `path`.
pub fn run(path: &Path, options: &Options) -> Result<Status, Failure> {
    let files = match files_at(path) {
        Ok(files) => files,
        Err(error) => {
            // A program that asked for JSON gets some, even when there is no game.
            if matches!(options.format, Format::Json) {
                print_json(&error.diagnostics)?;
            }
            return Err(error.into());
        }
    };
    let mut findings = findings(&files);
    if !options.info {
        findings.retain(|finding| finding.severity != Severity::Info);
    }
    let errors = count(&findings, Severity::Error);
    let warnings = count(&findings, Severity::Warning);
    match options.format {
        Format::Json => print_json(&findings)?,
        Format::Short => print_lines(&findings)?,
        Format::Full => {
            print_excerpts(&findings)?;
            let path = path.display();
            print(format!(
                "{path}: {errors} error(s), {warnings} warning(s)\n"
            ))?;
        }
    }
    if errors > 0 || (options.strict && warnings > 0) {
        Ok(Status::Fault)
    } else {
        Ok(Status::Fine)
    }
}

fn print_json(findings: &[Diagnostic]) -> Result<(), Failure> {
    print(format!("{:#}\n", serde_json::json!(findings)))
}

fn print_lines(findings: &[Diagnostic]) -> Result<(), Failure> {
    for finding in findings {
        print(finding.one_line() + "\n")?;
    }
    Ok(())
}

fn print_excerpts(findings: &[Diagnostic]) -> Result<(), Failure> {
    let coloured = std::io::stdout().is_terminal() && !Environment::of_process().refuses_color();
    for finding in findings {
        print(finding.with_excerpt(coloured) + "\n\n")?;
    }
    Ok(())
}
