//! One player's visit: the greeting, the choice of game, the game itself, and the goodbye.

use std::net::SocketAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use futures_util::FutureExt;
use russh::keys::ssh_key::Fingerprint;

use super::log::{log, reason_name};
use super::pipe::Pipe;
use super::remote::Remote;
use super::server::Server;
use crate::game::Game;
use crate::host::choosing::{Shelf, preview};
use crate::host::cli::PlayerOptions;
use crate::host::client::{Client, EchoMode, Progress, farewell};
use crate::host::environment::Environment;
use crate::host::failure::Status;
use crate::host::games::{Listed, messages_for};
use crate::host::platform::give_way;
use crate::host::remote_command::RemoteCommand;
use crate::host::transport::Transport;
use crate::i18n::{Message, Messages, Phrase};
use crate::play::PlayError;
use crate::session::{Session, SessionOptions, Settings, Store};

/// With this user name, a player starts in line mode.
const PLAIN_USER: &str = "plain";

/// What a client has said of itself before its game begins.
#[derive(Clone)]
pub struct ClientInfo {
    pub peer: SocketAddr,
    /// The limit on connections that it is over, if it is.
    pub refusal: Option<Message<'static>>,
    pub user: String,
    /// Verified.
    pub key: Option<Fingerprint>,
    pub has_offered_key: bool,
    pub command: String,
    pub environment: Environment,
    pub echo: EchoMode,
}

/// Leaving without a game.
struct TurnedAway {
    status: Status,
    last_words: String,
}

impl TurnedAway {
    fn by(error: PlayError) -> TurnedAway {
        TurnedAway {
            status: Status::Usage,
            last_words: error.message,
        }
    }
}

/// A script must be able to tell that its session was cut off at a limit.
fn status_after(reason: Option<Message>) -> Status {
    match reason {
        Some(
            Message::IdleTooLong { .. } | Message::TooSlow { .. } | Message::TooMuchInput { .. },
        ) => Status::Fault,
        _ => Status::Fine,
    }
}

/// What a client's command asks for.
struct Wishes {
    /// Absent if it names none, and the server has several.
    game: Option<Arc<Game>>,
    options: PlayerOptions,
}

struct Player {
    server: Arc<Server>,
    client_info: ClientInfo,
    remote: Remote,
    /// In the language of the game once there is one, and until then in the client's.
    messages: Messages,
}

/// Hands this client's game to the server's workers.
pub fn spawn(server: Arc<Server>, pipe: Arc<Pipe>, client_info: ClientInfo) {
    let workers = server.workers.clone();
    let is_ascii_only = client_info.environment.is_ascii_only();
    let languages = client_info.environment.languages().unwrap_or_default();
    let player = Player {
        messages: messages_for(&languages, &server.games),
        remote: Remote::new(pipe, server.clone(), is_ascii_only),
        server,
        client_info,
    };
    workers.spawn(player.run());
}

impl Player {
    async fn run(mut self) {
        let outcome = match AssertUnwindSafe(self.visit()).catch_unwind().await {
            Ok(outcome) => outcome,
            Err(_panic) => Err(self.turn_away(Status::Fault, Phrase::InternalFault.into())),
        };
        let status = match outcome {
            Ok(status) => status,
            Err(TurnedAway { status, last_words }) => {
                log(self.client_info.peer, "turned away", &last_words);
                self.remote.say(&last_words);
                status
            }
        };
        self.server.registry.unregister(&self.remote.pipe);
        self.remote.pipe.finish(status);
    }

    fn turn_away(&self, status: Status, why: Message) -> TurnedAway {
        TurnedAway {
            status,
            last_words: self.messages.format(why),
        }
    }

    /// Returns once the game is over and saved.
    async fn visit(&mut self) -> Result<Status, TurnedAway> {
        if let Some(limit) = self.client_info.refusal {
            return Err(self.turn_away(Status::Fault, limit));
        }
        let Wishes { game, options } = self.read_command()?;
        let mut client = Client {
            options,
            environment: self.client_info.environment.clone(),
            longest_line: self.server.options.limits.max_line,
            has_files: false,
            echo: self.client_info.echo,
            progress: Progress::default(),
        };
        self.messages = match &game {
            Some(game) => preview(game, &client, &Settings::default())
                .messages()
                .clone(),
            None => client.messages(&self.server.games),
        };
        let key = self.client_info.key;
        let store = key.map(|key| self.server.store_of(key));
        let has_played_before = store.as_ref().is_some_and(|store| store.root.exists());
        if !has_played_before && self.remote.size().is_none() {
            self.remote.say(self.messages.get(Phrase::LineModeOffer));
        }
        self.server.registry.register(&self.remote.pipe, key);
        let game = match game {
            Some(game) => game,
            None => self.choose(&mut client, store.as_ref()).await?,
        };
        self.check_wishes(&game, store.as_ref(), &client.options)?;
        let has_room = key.is_some_and(|key| self.server.roster.enrol(key));
        let store = store.filter(|_| has_room);
        let registry = &self.server.registry;
        let files = registry.take_over(&self.remote.pipe, key, game.id());
        let _files = files.lock().await;
        self.play(game, store, &mut client).await
    }

    /// The game that the player picks.
    async fn choose(
        &mut self,
        client: &mut Client,
        store: Option<&Store>,
    ) -> Result<Arc<Game>, TurnedAway> {
        let games = &self.server.games[..];
        let shelf = Shelf {
            games,
            store,
            resumes: true,
        };
        match shelf.choose(client, &mut self.remote).await {
            Ok(index) => games[index]
                .game()
                .cloned()
                .ok_or_else(|| self.only_games()),
            Err(why) => Err(TurnedAway {
                status: status_after(Some(why)),
                last_words: self.messages.format(why),
            }),
        }
    }

    fn read_command(&self) -> Result<Wishes, TurnedAway> {
        let command = RemoteCommand::read(&self.client_info.command).map_err(|help| {
            let mut refusal = self.only_games();
            refusal.last_words += &format!("\n{help}");
            refusal
        })?;
        let mut wishes = Wishes {
            game: None,
            options: command.player,
        };
        if let Some(id) = command.game {
            let named = self.server.loaded_games().find(|game| game.id() == id);
            wishes.game = Some(named.ok_or_else(|| self.only_games())?.clone());
        } else if let [Listed::Loaded(only)] = &self.server.games[..] {
            wishes.game = Some(only.clone());
        }
        wishes.options.plain |= self.client_info.user == PLAIN_USER;
        Ok(wishes)
    }

    /// The answer to a command that is not one of the server's.
    fn only_games(&self) -> TurnedAway {
        let ids: Vec<&str> = self.server.loaded_games().map(|game| game.id()).collect();
        let games = &ids.join(", ");
        self.turn_away(Status::Usage, Message::OnlyGames { games })
    }

    async fn play(
        &mut self,
        game: Arc<Game>,
        store: Option<Store>,
        client: &mut Client,
    ) -> Result<Status, TurnedAway> {
        let peer = self.client_info.peer;
        log(peer, "plays", game.id());
        let mut session = self.open_session(game, store, &client.options)?;
        self.messages = session.play.messages().clone();
        self.add_notices(&mut session);
        if self.client_info.key.is_some() && !session.keeps_saves() {
            log(peer, "limit", "players");
        }
        let reason = client.play(&mut session, &mut self.remote).await.reason;
        log(peer, "leaves", &reason.map(reason_name).unwrap_or_default());
        farewell(&mut session, reason, &mut self.remote);
        if session.is_unsaved() {
            log(peer, "not saved", session.play.game().id());
            self.server.unsaved_games.fetch_add(1, Ordering::Relaxed);
            return Ok(Status::Fault);
        }
        Ok(status_after(reason))
    }

    /// Refuses an unknown save or language, before the key's running game is closed for this one.
    fn check_wishes(
        &self,
        game: &Arc<Game>,
        store: Option<&Store>,
        options: &PlayerOptions,
    ) -> Result<(), TurnedAway> {
        if options.load.is_some() || options.lang.is_some() {
            let trial = SessionOptions {
                autosaves: false,
                ..self.session_options(store.cloned(), options)
            };
            Session::open(game.clone(), trial).map_err(TurnedAway::by)?;
        }
        Ok(())
    }

    fn session_options(&self, store: Option<Store>, options: &PlayerOptions) -> SessionOptions {
        SessionOptions {
            store,
            keeps_saves: true,
            autosaves: true,
            start_at: options.start_at(),
            seed: options.seed(),
            reseeds: options.seed.is_none(),
            language: options.lang.clone(),
            usual_language: self.client_info.environment.languages(),
        }
    }

    fn open_session(
        &self,
        game: Arc<Game>,
        store: Option<Store>,
        options: &PlayerOptions,
    ) -> Result<Session, TurnedAway> {
        let session_options = self.session_options(store, options);
        let mut session = Session::open(game, session_options).map_err(TurnedAway::by)?;
        session.give_way = Some(give_way);
        if let Some(code) = &options.lang {
            // This keeps it for the next visit. A language that the game lacks was refused above.
            let _ = session.set_language(code);
        }
        Ok(session)
    }

    /// What the player should know before the game begins.
    fn add_notices(&self, session: &mut Session) {
        let messages = session.play.messages();
        if !session.keeps_saves() {
            let why = match self.client_info.key {
                Some(_) => Phrase::NoRoomForPlayer,
                None if self.client_info.has_offered_key => Phrase::KeyUnusable,
                None => Phrase::Guest,
            };
            session.notices.push(messages.format(why));
        }
        if self.remote.is_clamped() {
            let limits = &self.server.options.limits;
            session
                .notices
                .push(messages.format(Message::WindowClamped {
                    columns: limits.max_columns.into(),
                    rows: limits.max_rows.into(),
                }));
        }
    }
}
