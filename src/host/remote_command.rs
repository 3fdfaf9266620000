//! The command that an SSH client sends, to `advterm serve` or through sshd's `ForceCommand`.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::cli::PlayerOptions;
use crate::load::printable;

/// The command that an SSH client sends.
#[derive(Parser, Debug, Default)]
#[command(
    name = "advterm",
    no_binary_name = true,
    about = "Options go after the host's name: ssh -t HOST -- --lang fr"
)]
pub struct RemoteCommand {
    /// The id of one of the server's games
    pub game: Option<String>,
    #[command(flatten)]
    pub player: PlayerOptions,
}

impl RemoteCommand {
    /// Words are only ever split at spaces: no shell sees them. An error is a text for the player.
    pub fn read(line: &str) -> Result<RemoteCommand, String> {
        let words = line
            .split_whitespace()
            .filter(|&word| word != "--")
            .map(|word| if word == "plain" { "--plain" } else { word });
        RemoteCommand::try_parse_from(words)
            .map_err(|error| printable(&explain(&error)).into_owned())
    }
}

fn explain(error: &clap::Error) -> String {
    let text = error.render().to_string();
    if error.kind() != ErrorKind::UnknownArgument {
        return text;
    }
    // Its tips are for a shell, and `--` means nothing here.
    let cause = text.lines().next().unwrap_or("");
    let flags: Vec<String> = RemoteCommand::command()
        .get_arguments()
        .filter_map(clap::Arg::get_long)
        .map(|flag| format!("--{flag}"))
        .collect();
    format!("{cause}\nThe flags allowed here: {}", flags.join(" "))
}
