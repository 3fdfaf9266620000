//! Reads the command line. After any other flag, a subcommand's name is taken for a game's, but
//! `--data` may come before a subcommand.

use std::ffi::OsString;

use clap::{CommandFactory, Parser};

use super::cli::Cli;

const DATA: &str = "--data";

/// Exits with clap's message if they are wrong.
pub fn read() -> Cli {
    Cli::parse_from(with_subcommand_first(std::env::args_os().collect()))
}

/// `advterm --data D serve` becomes `advterm serve --data D`.
fn with_subcommand_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let first = words.get(1).map(|word| word.to_string_lossy());
    let position = match first.as_deref().and_then(|word| word.strip_prefix(DATA)) {
        Some("") => 3,
        Some(rest) if rest.starts_with('=') => 2,
        _ => return words,
    };
    let program = Cli::command();
    let Some(subcommand) = words
        .get(position)
        .and_then(|name| program.find_subcommand(name))
    else {
        return words;
    };
    let takes_data = subcommand
        .get_arguments()
        .any(|flag| flag.get_id() == "data");
    if takes_data {
        words[1..=position].rotate_right(1);
    } else {
        words.drain(1..position);
    }
    words
}
