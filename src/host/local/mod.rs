//! Playing on this machine.

mod terminal;
mod watch;

use std::path::Path;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::choosing::Shelf;
use super::cli::{PlayOptions, PlayerOptions};
use super::client::{Client, EchoMode, Progress, farewell};
use super::drive::drive;
use super::environment::{Environment, data_folder};
use super::failure::{Failure, Status, warn};
use super::games::{Listed, files_of, folder_name, games_in, load, load_with_lines};
use super::platform::give_way;
use super::remote_command::RemoteCommand;
use super::transport::Transport;
use crate::game::Game;
use crate::load::Files;
use crate::play::Prompt;
use crate::session::{Session, SessionOptions, StartAt, Store};
use crate::ui::json::Protocol;
use crate::ui::plain::FailedLine;
use terminal::Terminal;
use watch::Watcher;

const LONGEST_LINE: usize = 4_096;
/// Under `--restricted`, a player must not be able to fill the host's disk.
const MOST_RESTRICTED_SAVES: usize = 20;

/// `advterm GAME`: plays until the player leaves or the input ends.
pub fn play(options: PlayOptions) -> Result<Status, Failure> {
    let mut visit = pin!(visit(options));
    // The terminal does its own waiting, so the first poll is the last.
    let mut context = Context::from_waker(Waker::noop());
    loop {
        if let Poll::Ready(outcome) = visit.as_mut().poll(&mut context) {
            return outcome;
        }
    }
}

async fn visit(mut options: PlayOptions) -> Result<Status, Failure> {
    if options.restricted
        && let Ok(command) = std::env::var("SSH_ORIGINAL_COMMAND")
    {
        options.player = with_remote_flags(options.player, &command)?;
    }
    if options.debug && options.restricted && !options.json {
        return Err(Failure::usage("--debug cannot be used with --restricted"));
    }
    let mut client = Client {
        options: options.player.clone(),
        environment: Environment::of_process(),
        longest_line: LONGEST_LINE,
        has_files: !options.restricted,
        echo: EchoMode::Local,
        progress: Progress::default(),
    };
    let mut terminal = Terminal::new(!options.restricted).map_err(Failure::fault)?;
    if client.environment.is_ascii_only() && !options.json {
        terminal.keep_to_ascii();
    }
    let store = store_of(&options);
    let Some(files) = choose_files(&options, store.as_ref(), &mut client, &mut terminal).await?
    else {
        if options.expect_end {
            return Err(Failure::fault("no game was chosen"));
        }
        return Ok(Status::Fine);
    };
    let is_debugging = options.debug && !options.json;
    let game = if is_debugging {
        load_with_lines(&files)?
    } else {
        load(&files)?
    };
    let mut session = open_session(game, store, &options, &client)?;
    if options.restricted {
        session.give_way = Some(give_way);
    }
    if options.watch {
        terminal.watch(Watcher::new(files, is_debugging));
    }
    if options.json {
        let mut protocol = Protocol::new(options.debug);
        drive(&mut protocol, false, &mut session, &mut terminal).await;
        terminal.check_output()?;
        return final_status(&session, &options);
    }

    let exit = client.play(&mut session, &mut terminal).await;
    farewell(&mut session, exit.reason, &mut terminal);
    terminal.check_output()?;
    if options.expect_end && !exit.failures.is_empty() {
        for FailedLine {
            number,
            line,
            cause,
        } in &exit.failures
        {
            warn(format!("line {number}: `{line}`: {cause}"));
        }
        return Err(Failure::fault(
            "a line was not understood, was refused, or expected another reply",
        ));
    }
    final_status(&session, &options)
}

fn final_status(session: &Session, options: &PlayOptions) -> Result<Status, Failure> {
    if options.expect_end && session.play.prompt() != Prompt::End {
        return Err(Failure::fault("the input ran out before the game's end"));
    }
    Ok(Status::Fine)
}

/// The host's flags, and those that a player sent through sshd.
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
    Ok(own.overlaid(remote.player))
}

/// The game that the command line names, or the one that the player picks from its folder. Absent
/// if they leave instead.
async fn choose_files(
    options: &PlayOptions,
    store: Option<&Store>,
    client: &mut Client,
    terminal: &mut Terminal,
) -> Result<Option<Files>, Failure> {
    let paths = options.game.as_deref().map(games_in).unwrap_or_default();
    if paths.is_empty() || options.json {
        return Ok(Some(files_of(options.game.as_deref())?));
    }
    let games: Vec<Listed> = paths.iter().map(|path| load_quietly(path)).collect();
    let shelf = Shelf {
        games: &games,
        store,
        resumes: !options.no_save,
    };
    match shelf.choose(client, terminal).await {
        Ok(index) => Ok(Some(Files::at(&paths[index])?)),
        Err(why) => {
            terminal.say(&client.messages(&games).format(why));
            Ok(None)
        }
    }
}

/// Only the game that is picked has its warnings printed.
fn load_quietly(path: &Path) -> Listed {
    match Files::at(path).and_then(|files| Game::from_files(&files)) {
        Ok((game, _warnings)) => Listed::Loaded(Arc::new(game)),
        Err(_) => Listed::Broken(folder_name(path)),
    }
}

fn store_of(options: &PlayOptions) -> Option<Store> {
    let mut store = Store::new(data_folder(options.data.as_deref())?);
    if options.restricted {
        store.most_saves = MOST_RESTRICTED_SAVES;
    }
    Some(store)
}

fn open_session(
    game: Arc<Game>,
    store: Option<Store>,
    options: &PlayOptions,
    client: &Client,
) -> Result<Session, Failure> {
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
        reseeds: options.player.seed.is_none(),
        language: client.options.lang.clone(),
        usual_language: client.environment.languages(),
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
