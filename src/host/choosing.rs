//! The loop that joins a list of games to a terminal, local or remote.

use std::sync::Arc;
use std::time::Instant;

use super::client::Client;
use super::games::Listed;
use super::transport::{Incoming, Leftover, Transport, receive};
use crate::game::Game;
use crate::i18n::{Message, Phrase};
use crate::play::Play;
use crate::session::{Settings, Store};
use crate::ui::chooser::{Chooser, Entry, LineChooser, Outcome, ScreenChooser};
use crate::ui::plain::Typing;

/// The games that a player may choose from, and what is known of that player.
pub struct Shelf<'a> {
    pub games: &'a [Listed],
    pub store: Option<&'a Store>,
    /// Whether a game would go on from its autosave.
    pub resumes: bool,
}

impl Shelf<'_> {
    /// Asks until a game that loads is picked, and gives its index. Fails with what to tell a
    /// player who leaves instead.
    pub async fn choose(
        &self,
        client: &mut Client,
        transport: &mut dyn Transport,
    ) -> Result<usize, Message<'static>> {
        let index = self.ask(client, transport).await?;
        // The list showed this game in a language that it has, so it is not refused now.
        if let Some(game) = self.games[index].game()
            && let Some(code) = &client.options.lang
            && game.language(code).is_none()
        {
            client.options.lang = None;
        }
        Ok(index)
    }

    async fn ask(
        &self,
        client: &mut Client,
        transport: &mut dyn Transport,
    ) -> Result<usize, Message<'static>> {
        let mut settings = self.store.map(Store::saved_settings).unwrap_or_default();
        client.adjust(&mut settings);
        let messages = client.messages(self.games);
        let saves = if self.resumes { self.store } else { None };
        let mut entries = Vec::new();
        for listed in self.games {
            entries.push(match listed {
                Listed::Loaded(game) => {
                    Entry::new(preview(game, client, &settings), saves, &messages)
                }
                Listed::Broken(name) => Entry::broken(name, &messages),
            });
        }
        loop {
            let outcome = match transport.size() {
                Some(size) if client.prefers_screen(&settings) => {
                    client.offer_line_mode(&messages, &settings, transport);
                    let options = client.screen_options(size);
                    let mut chooser = ScreenChooser::new(&entries, &messages, &options, &settings);
                    run(&mut chooser, true, transport).await?
                }
                size => {
                    let options = client.plain_options(size.is_some());
                    let is_raw = options.typing != Typing::Lines;
                    let mut chooser = LineChooser::new(&entries, &messages, options, &settings);
                    run(&mut chooser, is_raw, transport).await?
                }
            };
            match outcome {
                Some(index) => return Ok(index),
                None => client.progress.has_chosen_line_mode = true,
            }
        }
    }
}

/// The game before its start, in the language that a session would give it.
pub fn preview(game: &Arc<Game>, client: &Client, settings: &Settings) -> Play {
    let mut play = Play::new(game.clone(), 0);
    let usual = client.environment.languages();
    let chosen = settings.languages.get(game.id());
    let weakest_first = [usual.as_ref(), chosen, client.options.lang.as_ref()];
    for code in weakest_first.into_iter().flatten() {
        play.prefer_languages(code);
    }
    play
}

/// Gives the index that is picked, or none if the player asks for line mode.
async fn run(
    chooser: &mut (dyn Chooser + Send),
    is_raw: bool,
    transport: &mut dyn Transport,
) -> Result<Option<usize>, Message<'static>> {
    let mut guard = ChooserGuard {
        chooser,
        transport,
        is_raw,
    };
    let mut incoming = Incoming::Resumed;
    loop {
        if let Incoming::Stop(Some(reason)) = incoming {
            return Err(reason);
        }
        incoming = match guard.answer(incoming) {
            None => receive(guard.transport, guard.chooser.deadline()).await,
            Some(Outcome::Suspend) => {
                guard.leave();
                guard.transport.suspend();
                Incoming::Resumed
            }
            Some(Outcome::Picked(index)) => return Ok(Some(index)),
            Some(Outcome::LineMode) => return Ok(None),
            Some(Outcome::Quit) => return Err(Phrase::Goodbye.into()),
        };
    }
}

/// Gives the terminal back however the loop ends, a panic included.
struct ChooserGuard<'a> {
    chooser: &'a mut (dyn Chooser + Send),
    transport: &'a mut dyn Transport,
    is_raw: bool,
}

impl ChooserGuard<'_> {
    fn answer(&mut self, incoming: Incoming) -> Option<Outcome> {
        let mut out = Vec::new();
        let outcome = self.deliver(incoming, &mut out);
        if outcome.is_none() && self.transport.is_ready() {
            self.chooser.paint(&mut out);
        }
        self.transport.send(&out);
        outcome
    }

    fn deliver(&mut self, incoming: Incoming, out: &mut Vec<u8>) -> Option<Outcome> {
        match incoming {
            Incoming::Bytes(bytes) => return self.feed(&bytes, out),
            Incoming::Wake => return self.chooser.wake(Instant::now()),
            Incoming::Suspend => return Some(Outcome::Suspend),
            Incoming::EndOfInput | Incoming::Stop(_) => return Some(Outcome::Quit),
            Incoming::Resize => self.resize(),
            Incoming::Resumed => {
                self.transport.set_raw(self.is_raw);
                self.resize();
                self.chooser.open(out);
            }
            Incoming::Edited(_) => {}
        }
        None
    }

    /// What follows the answer is left for the game.
    fn feed(&mut self, bytes: &[u8], out: &mut Vec<u8>) -> Option<Outcome> {
        let now = Instant::now();
        for (index, &byte) in bytes.iter().enumerate() {
            if let Some(outcome) = self.chooser.feed(byte, now, out) {
                self.transport
                    .unread(Leftover::after(byte, &bytes[index + 1..]));
                return Some(outcome);
            }
        }
        None
    }

    fn resize(&mut self) {
        if let Some(size) = self.transport.size() {
            self.chooser.resize(size.columns, size.rows);
        }
    }

    fn leave(&mut self) {
        let mut out = Vec::new();
        self.chooser.close(&mut out);
        self.transport.send(&out);
        self.transport.set_raw(false);
    }
}

impl Drop for ChooserGuard<'_> {
    fn drop(&mut self) {
        self.leave();
    }
}
