//! Playing on this machine.

mod terminal;
mod watch;

use std::sync::Arc;

use super::cli::{PlayOptions, PlayerOptions};
use super::client::{Client, farewell};
use super::drive::drive;
use super::environment::{Environment, data_folder};
use super::failure::{Failure, Status};
use super::games::{files_of, load};
use super::remote_command::RemoteCommand;
use super::transport::Transport;
use crate::game::Game;
use crate::play::Prompt;
use crate::session::{Session, SessionOptions, StartAt, Store};
use crate::ui::json::Protocol;
use terminal::Terminal;
use watch::Watcher;

const LONGEST_LINE: usize = 4_096;
/// Under `--restricted`, a player must not be able to fill the host's disk.
const MOST_RESTRICTED_SAVES: usize = 20;

/// `advterm GAME`: plays until the player leaves or the input ends.
pub fn play(mut options: PlayOptions) -> Result<Status, Failure> {
    if options.restricted
        && let Ok(command) = std::env::var("SSH_ORIGINAL_COMMAND")
    {
        options.player = with_remote_flags(options.player, &command)?;
    }
    let files = files_of(options.game.as_deref())?;
    let environment = Environment::of_process();
    let mut session = open_session(load(&files)?, &options, &environment)?;
    let watcher = options.watch.then(|| Watcher::new(files));
    let mut terminal = Terminal::new(watcher, !options.restricted).map_err(Failure::fault)?;
    if options.json {
        let mut protocol = Protocol::new(options.debug);
        drive(&mut protocol, false, &mut session, &mut terminal);
        return Ok(Status::Fine);
    }

    if environment.is_ascii_only() {
        terminal.keep_to_ascii();
    }
    let client = Client {
        options: options.player,
        environment,
        longest_line: LONGEST_LINE,
        has_files: !options.restricted,
        can_cook: true,
    };
    let exit = client.play(&mut session, &mut terminal);
    let last_words = farewell(&mut session, exit.reason) + "\n";
    terminal.send(last_words.as_bytes());
    if options.expect_end && exit.has_failed {
        return Err(Failure::fault("a line was not understood, or was refused"));
    }
    if options.expect_end && session.play.prompt() != Prompt::End {
        return Err(Failure::fault("the input ran out before the game's end"));
    }
    Ok(Status::Fine)
}

/// The flags that a player sent through sshd. Of the host's own, the language and line mode stay.
fn with_remote_flags(own: PlayerOptions, command: &str) -> Result<PlayerOptions, Failure> {
    let remote = RemoteCommand::read(command).map_err(|message| Failure {
        status: Status::Usage,
        message,
    })?;
    if remote.game.is_some() {
        return Err(Failure::usage(
            "this host chooses the game, and runs no other command",
        ));
    }
    let mut options = remote.player;
    options.lang = options.lang.or(own.lang);
    options.plain |= own.plain;
    Ok(options)
}

fn open_session(
    game: Arc<Game>,
    options: &PlayOptions,
    environment: &Environment,
) -> Result<Session, Failure> {
    let mut store = data_folder(options.data.as_deref()).map(Store::new);
    if options.restricted
        && let Some(store) = &mut store
    {
        store.most_saves = MOST_RESTRICTED_SAVES;
    }
    let start_at = match &options.checkpoint {
        Some(id) => StartAt::Checkpoint(id.clone()),
        None => options.player.start_at(),
    };
    let session_options = SessionOptions {
        store,
        keeps_saves: !options.no_save,
        autosaves: !options.json && !options.no_save,
        start_at,
        seed: options.player.seed(),
        language: options.player.lang.clone(),
        usual_language: environment.language(),
    };
    Session::open(game, session_options).map_err(|error| {
        // A save that exists and cannot be used is no mistake of the command line.
        if error.code.starts_with("save_") {
            Failure::fault(error)
        } else {
            Failure::usage(error)
        }
    })
}
