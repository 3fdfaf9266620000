//! One player's thread: the greeting, the choice of game, the game itself, and the goodbye.

use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, PoisonError};
use std::time::Instant;

use russh::keys::ssh_key::Fingerprint;

use super::pipe::{Pipe, Remote};
use super::server::{Server, log};
use crate::game::Game;
use crate::host::cli::RemoteCommand;
use crate::host::drive::{Client, Incoming, Transport, farewell};
use crate::host::environment::Environment;
use crate::host::failure::Status;
use crate::i18n::{Message, Messages, Phrase};
use crate::play::Play;
use crate::session::{Session, SessionOptions};
use crate::ui::keys::Keys;
use crate::ui::plain::{Edit, Editor, speakable};

/// What a client has said of itself before its game begins.
#[derive(Clone)]
pub struct ClientInfo {
    pub peer: SocketAddr,
    pub refusal: Option<Message<'static>>,
    pub user: String,
    /// Verified.
    pub key: Option<Fingerprint>,
    pub command: String,
    pub environment: Environment,
}

/// Leaving without a game: the exit status, and the last words.
type TurnedAway = (Status, String);

struct Player {
    server: Arc<Server>,
    info: ClientInfo,
    transport: Remote,
    messages: Messages,
}

pub fn spawn(server: Arc<Server>, line: Arc<Pipe>, info: ClientInfo) {
    let messages = Messages::for_language(&info.environment.language().unwrap_or_default());
    let (peer, transport) = (info.peer, Remote::new(line.clone(), server.clone()));
    let mut player = Player {
        server,
        info,
        transport,
        messages,
    };
    let run = move || {
        let fault = (
            Status::Fault,
            player.messages.get(Phrase::InternalFault).to_owned(),
        );
        let (status, last_words) = catch_unwind(AssertUnwindSafe(|| player.visit()))
            .unwrap_or(Err(fault))
            .unwrap_or_else(|turned_away| {
                log(peer, "turned away", &turned_away.1);
                turned_away
            });
        player.say(&last_words);
        player.server.unregister(&player.transport.line);
        player.transport.line.finish(status as u32);
    };
    if let Err(error) = std::thread::Builder::new().name("player".into()).spawn(run) {
        log(peer, "no thread", &error.to_string());
        line.finish(Status::Fault as u32);
    }
}

impl Player {
    fn say(&mut self, text: &str) {
        let line_end = if self.transport.size().is_some() {
            "\r\n"
        } else {
            "\n"
        };
        self.transport.send(
            text.lines()
                .flat_map(|line| [line, line_end])
                .collect::<String>()
                .as_bytes(),
        );
    }

    fn visit(&mut self) -> Result<(Status, String), TurnedAway> {
        if let Some(limit) = self.info.refusal {
            return Err((Status::Fault, self.messages.format(limit)));
        }
        let (server, peer, key) = (self.server.clone(), self.info.peer, self.info.key);
        let no_command = self.messages.format(Message::OnlyGames {
            games: &server
                .games
                .iter()
                .map(|game| game.id())
                .collect::<Vec<_>>()
                .join(", "),
        });
        let RemoteCommand {
            game,
            player: mut options,
        } = RemoteCommand::read(&self.info.command)
            .map_err(|help| (Status::Usage, format!("{no_command}\n{help}")))?;
        let named = game
            .map(|id| {
                server
                    .games
                    .iter()
                    .find(|game| game.id() == id)
                    .cloned()
                    .ok_or((Status::Usage, no_command))
            })
            .transpose()?;
        options.plain |= self.info.user == "plain";
        let language = options.lang.clone().or(self.info.environment.language());
        self.messages = Messages::for_language(language.as_deref().unwrap_or(""));

        let store = key.map(|key| server.store_of(key));
        if store.as_ref().is_none_or(|store| !store.root.exists()) {
            self.say(&self.messages.format(Phrase::LineModeOffer));
        }
        let files = server.register(&self.transport.line, key);
        let game = named.map_or_else(|| self.pick_game(language.as_deref()), Ok)?;
        let _files = files.lock().unwrap_or_else(PoisonError::into_inner);
        log(peer, "plays", game.id());
        let usual_language = self.info.environment.language();
        let session_options = SessionOptions {
            store,
            keeps_saves: true,
            autosaves: true,
            start_at: options.start_at(),
            seed: options.seed(),
            language: options.lang.clone(),
            usual_language,
        };
        let mut session =
            Session::open(game, session_options).map_err(|error| (Status::Usage, error.message))?;
        options
            .lang
            .iter()
            .for_each(|code| _ = session.set_language(code));
        let words = session.play.messages();
        let clamped = self
            .transport
            .size()
            .filter(|&size| Some(size) != self.transport.line.size());
        let clamped = clamped.map(|_| {
            words.format(Message::WindowClamped {
                columns: server.options.max_columns.into(),
                rows: server.options.max_rows.into(),
            })
        });
        session.notices.extend(
            key.is_none()
                .then(|| words.get(Phrase::Guest).to_owned())
                .into_iter()
                .chain(clamped)
                .collect::<Vec<_>>(),
        );

        let visit = Client {
            options,
            environment: self.info.environment.clone(),
            longest_line: server.options.max_line,
            has_files: false,
            can_cook: false,
        };
        let mode = visit.prepare(&mut session, self.transport.size().is_some());
        let reason = visit.drive(mode, &mut session, &mut self.transport).reason;
        log(
            peer,
            "leaves",
            &reason
                .as_ref()
                .map(|reason| reason.id())
                .unwrap_or_default(),
        );
        Ok((Status::Fine, farewell(&mut session, reason).join("\n")))
    }

    /// In plain lines, since nobody knows yet whether the player can see.
    fn pick_game(&mut self, language: Option<&str>) -> Result<Arc<Game>, TurnedAway> {
        let games = self.server.games.clone();
        if let [only] = &games[..] {
            return Ok(only.clone());
        }
        let title = |(number, game): (usize, &Arc<Game>)| {
            let mut play = Play::new(game.clone(), 0);
            language
                .into_iter()
                .for_each(|code| _ = play.set_language(code));
            format!("{number}. {}", speakable(&play.about().title))
        };
        let menu = [self.messages.get(Phrase::PickAGame).to_owned()]
            .into_iter()
            .chain((1..).zip(&games).map(title))
            .collect::<Vec<_>>()
            .join("\n");
        loop {
            self.say(&menu);
            self.transport.send(b"> ");
            let answer = self.read_line()?;
            let is_named = |(number, game): &(usize, &Arc<Game>)| {
                answer.trim() == number.to_string() || answer.trim() == game.id()
            };
            if let Some((_, game)) = (1..).zip(&games).find(is_named) {
                return Ok(game.clone());
            }
        }
    }

    /// A byte at a time, so that what follows the line is left for the game.
    fn read_line(&mut self) -> Result<String, TurnedAway> {
        let (mut keys, mut editor) = (
            Keys::new(Default::default()),
            Editor::new(self.server.options.max_line),
        );
        let leave = |words: &Messages, reason: Message| Err((Status::Fine, words.format(reason)));
        let goodbye = || Phrase::Goodbye.into();
        loop {
            let bytes = match self.transport.receive_up_to(1, None) {
                Incoming::Bytes(bytes) => bytes,
                Incoming::Stop(reason) => {
                    return leave(&self.messages, reason.unwrap_or_else(goodbye));
                }
                Incoming::EndOfInput => return leave(&self.messages, goodbye()),
                _ => continue,
            };
            for key in keys.feed(&bytes, Instant::now()) {
                let mut echo = Vec::new();
                let edit = editor.press(key, &mut echo);
                self.transport.send(if self.transport.size().is_some() {
                    &echo
                } else {
                    &[]
                });
                match edit {
                    Edit::Line(line) => return Ok(line.unwrap_or_default()),
                    Edit::Quit => return leave(&self.messages, goodbye()),
                    Edit::Typing | Edit::Suspend => {}
                }
            }
        }
    }
}
