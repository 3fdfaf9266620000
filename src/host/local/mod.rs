//! Playing on this machine.

mod terminal;
mod watch;

use super::cli::{PlayOptions, RemoteCommand};
use super::drive::{Client, Mode, Transport, farewell};
use super::environment::{Environment, data_folder};
use super::failure::{Failure, Status};
use super::games::{files_of, load};
use crate::play::Prompt;
use crate::session::{Session, SessionOptions, StartAt, Store};
use terminal::Terminal;
use watch::Watcher;

const LONGEST_LINE: usize = 4_096;
/// Under `--restricted`, a player must not be able to fill the host's disk.
const MOST_RESTRICTED_SAVES: usize = 20;

pub fn play(mut options: PlayOptions) -> Result<Status, Failure> {
    if let Some(line) = std::env::var("SSH_ORIGINAL_COMMAND")
        .ok()
        .filter(|_| options.restricted)
    {
        let RemoteCommand { game, player } =
            RemoteCommand::read(&line).map_err(|message| Failure {
                status: Status::Usage,
                message,
            })?;
        if game.is_some() {
            return Err(Failure::usage(
                "this host chooses the game, and runs no other command",
            ));
        }
        options.player = super::cli::PlayerOptions {
            lang: player.lang.clone().or(options.player.lang),
            plain: player.plain || options.player.plain,
            ..player
        };
    }
    let files = files_of(options.game.as_deref())?;
    let game = load(&files)?;
    let visit = Client {
        options: options.player,
        environment: Environment::of_process(),
        longest_line: LONGEST_LINE,
        has_files: !options.restricted,
        can_cook: true,
    };
    let most_saves = if options.restricted {
        MOST_RESTRICTED_SAVES
    } else {
        usize::MAX
    };
    let store = |root| Store {
        most_saves,
        ..Store::new(root)
    };
    let session_options = SessionOptions {
        store: data_folder(options.data.as_deref()).map(store),
        keeps_saves: !options.no_save,
        autosaves: !options.json && !options.no_save,
        start_at: options
            .checkpoint
            .map_or(visit.options.start_at(), StartAt::Checkpoint),
        seed: visit.options.seed(),
        language: visit.options.lang.clone(),
        usual_language: visit.environment.language(),
    };
    let mut session = Session::open(game, session_options).map_err(|error| {
        if error.code.starts_with("save_") {
            Failure::fault(error)
        } else {
            Failure::usage(error)
        }
    })?;
    let mut terminal = Terminal::new(
        options.watch.then(|| Watcher::new(files)),
        !options.restricted,
    )
    .map_err(Failure::fault)?;
    if options.json {
        visit.drive(
            Mode::Json {
                debug: options.debug,
            },
            &mut session,
            &mut terminal,
        );
        return Ok(Status::Fine);
    }
    let mode = visit.prepare(&mut session, terminal.size().is_some());
    let exit = visit.drive(mode, &mut session, &mut terminal);
    let farewell = farewell(&mut session, exit.reason).join("\n") + "\n";
    terminal.send(farewell.as_bytes());
    match options.expect_end {
        true if exit.has_failed => Err(Failure::fault("a line was not understood, or was refused")),
        true if session.play.prompt() != Prompt::End => {
            Err(Failure::fault("the input ran out before the game's end"))
        }
        _ => Ok(Status::Fine),
    }
}
