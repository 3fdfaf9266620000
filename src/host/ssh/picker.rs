//! The choice between a server's games. It is in plain lines, since nobody knows yet whether the
//! player can see.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::remote::Remote;
use super::server::Server;
use crate::game::Game;
use crate::host::transport::{Incoming, Transport};
use crate::i18n::{Message, Messages, Phrase};
use crate::play::Play;
use crate::ui::keys::Keys;
use crate::ui::plain::{Edit, Editor, speakable};

/// Asks until a game is named, by its number or its id. Fails with what to tell a player who
/// leaves instead.
pub fn pick_game(
    server: &Server,
    remote: &mut Remote,
    messages: &Messages,
    language: Option<&str>,
) -> Result<Arc<Game>, Message<'static>> {
    if let [only] = &server.games[..] {
        return Ok(only.clone());
    }
    let mut menu = messages.get(Phrase::PickAGame).to_owned();
    for (number, game) in (1..).zip(&server.games) {
        menu += &format!("\n{number}. {}", speakable(&title(game, language)));
    }
    loop {
        remote.say(&menu);
        remote.send(b"> ");
        let line = read_line(remote, server.options.limits.max_line)?;
        let answer = line.trim();
        for (number, game) in (1..).zip(&server.games) {
            if answer == number.to_string() || answer == game.id() {
                return Ok(game.clone());
            }
        }
    }
}

fn title(game: &Arc<Game>, language: Option<&str>) -> String {
    let mut play = Play::new(game.clone(), 0);
    if let Some(code) = language {
        // A game that lacks the language stays in its own.
        let _ = play.set_language(code);
    }
    play.about().title
}

/// A byte at a time, so that what follows the line is left for the game.
fn read_line(remote: &mut Remote, longest: usize) -> Result<String, Message<'static>> {
    let mut keys = Keys::new(Duration::ZERO);
    let mut editor = Editor::new(longest);
    loop {
        let bytes = match remote.receive_up_to(1, None) {
            Incoming::Bytes(bytes) => bytes,
            Incoming::Stop(Some(reason)) => return Err(reason),
            Incoming::Stop(None) | Incoming::EndOfInput => return Err(Phrase::Goodbye.into()),
            _ => continue,
        };
        for key in keys.feed(&bytes, Instant::now()) {
            let mut echo = Vec::new();
            let edit = editor.press(key, &mut echo);
            if remote.size().is_some() {
                remote.send(&echo);
            }
            match edit {
                Edit::Line(line) => return Ok(line.unwrap_or_default()),
                Edit::Quit => return Err(Phrase::Goodbye.into()),
                Edit::Typing | Edit::Suspend => {}
            }
        }
    }
}
