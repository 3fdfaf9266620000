//! One player's thread: the greeting, the choice of game, the game itself, and the goodbye.

use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, PoisonError};
use std::time::Instant;

use russh::keys::ssh_key::Fingerprint;

use super::line::{Line, Remote};
use super::server::{Server, log};
use crate::game::{Game, Word, Words};
use crate::host::Status;
use crate::host::cli::RemoteCommand;
use crate::host::drive::{Incoming, Port, Visit, farewell};
use crate::host::environment::Environment;
use crate::play::{Play, Seat, Seating};
use crate::ui::keys::Keys;
use crate::ui::plain::{Edit, Editor, speakable};

/// What a client has said of itself before its game begins.
#[derive(Clone)]
pub struct Arrival {
    pub peer: SocketAddr,
    pub refusal: Option<(Word, String)>,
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
    arrival: Arrival,
    port: Remote,
    words: Words,
}

pub fn spawn(server: Arc<Server>, line: Arc<Line>, arrival: Arrival) {
    let words = Words::for_language(&arrival.environment.language().unwrap_or_default());
    let (peer, port) = (arrival.peer, Remote::new(line.clone(), server.clone()));
    let mut player = Player {
        server,
        arrival,
        port,
        words,
    };
    let run = move || {
        let fault = (
            Status::Fault,
            player.words.get(Word::InternalFault).to_owned(),
        );
        let (status, last_words) = catch_unwind(AssertUnwindSafe(|| player.visit()))
            .unwrap_or(Err(fault))
            .unwrap_or_else(|turned_away| {
                log(peer, "turned away", &turned_away.1);
                turned_away
            });
        player.say(&last_words);
        player.server.rise(&player.port.line);
        player.port.line.finish(status as u32);
    };
    if let Err(error) = std::thread::Builder::new().name("player".into()).spawn(run) {
        log(peer, "no thread", &error.to_string());
        line.finish(Status::Fault as u32);
    }
}

impl Player {
    fn say(&mut self, text: &str) {
        let line_end = if self.port.size().is_some() {
            "\r\n"
        } else {
            "\n"
        };
        self.port.send(
            text.lines()
                .flat_map(|line| [line, line_end])
                .collect::<String>()
                .as_bytes(),
        );
    }

    fn visit(&mut self) -> Result<(Status, String), TurnedAway> {
        if let Some((limit, most)) = &self.arrival.refusal {
            return Err((Status::Fault, self.words.with(*limit, &[most])));
        }
        let (server, peer, key) = (self.server.clone(), self.arrival.peer, self.arrival.key);
        let no_command = self.words.with(
            Word::OnlyGames,
            &[&server
                .games
                .iter()
                .map(|game| game.id())
                .collect::<Vec<_>>()
                .join(", ")],
        );
        let RemoteCommand {
            game,
            player: mut options,
        } = RemoteCommand::read(&self.arrival.command)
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
        options.plain |= self.arrival.user == "plain";
        let language = options.lang.clone().or(self.arrival.environment.language());
        self.words = Words::for_language(language.as_deref().unwrap_or(""));

        let store = key.map(|key| server.store_of(key));
        if store.as_ref().is_none_or(|store| !store.root.exists()) {
            self.say(&self.words.with(Word::LineModeOffer, &[]));
        }
        let files = server.sit(&self.port.line, key);
        let game = named.map_or_else(|| self.pick_game(language.as_deref()), Ok)?;
        let _files = files.lock().unwrap_or_else(PoisonError::into_inner);
        log(peer, "plays", game.id());
        let usual_language = self.arrival.environment.language();
        let seating = Seating {
            store,
            keeps_saves: true,
            autosaves: true,
            opening: options.opening(),
            seed: options.seed(),
            language: options.lang.clone(),
            usual_language,
        };
        let mut seat = Seat::open(game, seating).map_err(|error| (Status::Usage, error.message))?;
        options
            .lang
            .iter()
            .for_each(|code| _ = seat.set_language(code));
        let words = seat.play.words();
        let clamped = self
            .port
            .size()
            .filter(|&size| Some(size) != self.port.line.size());
        let clamped = clamped.map(|_| {
            words.with(
                Word::WindowClamped,
                &[
                    &server.options.max_columns.to_string(),
                    &server.options.max_rows.to_string(),
                ],
            )
        });
        seat.notices.extend(
            key.is_none()
                .then(|| words.get(Word::Guest).to_owned())
                .into_iter()
                .chain(clamped)
                .collect::<Vec<_>>(),
        );

        let visit = Visit {
            options,
            environment: self.arrival.environment.clone(),
            longest_line: server.options.max_line,
            has_files: false,
            can_cook: false,
        };
        let mode = visit.prepare(&mut seat, self.port.size().is_some());
        let reason = visit.drive(mode, &mut seat, &mut self.port).reason;
        log(
            peer,
            "leaves",
            &reason
                .as_ref()
                .map(|(word, _)| format!("{word:?}"))
                .unwrap_or_default(),
        );
        Ok((Status::Fine, farewell(&mut seat, reason).join("\n")))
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
            format!("{number}. {}", speakable(&play.sight().title()))
        };
        let menu = [self.words.get(Word::PickAGame).to_owned()]
            .into_iter()
            .chain((1..).zip(&games).map(title))
            .collect::<Vec<_>>()
            .join("\n");
        loop {
            self.say(&menu);
            self.port.send(b"> ");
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
        let leave = |words: &Words, (word, blank): (Word, String)| {
            Err((Status::Fine, words.with(word, &[&blank])))
        };
        let goodbye = || (Word::Goodbye, String::new());
        loop {
            let bytes = match self.port.receive_up_to(1, None) {
                Incoming::Bytes(bytes) => bytes,
                Incoming::Stop(reason) => {
                    return leave(&self.words, reason.unwrap_or_else(goodbye));
                }
                Incoming::EndOfInput => return leave(&self.words, goodbye()),
                _ => continue,
            };
            for key in keys.feed(&bytes, Instant::now()) {
                let mut echo = Vec::new();
                let edit = editor.press(key, &mut echo);
                self.port.send(if self.port.size().is_some() {
                    &echo
                } else {
                    &[]
                });
                match edit {
                    Edit::Line(line) => return Ok(line.unwrap_or_default()),
                    Edit::Quit => return leave(&self.words, goodbye()),
                    Edit::Typing | Edit::Suspend => {}
                }
            }
        }
    }
}
