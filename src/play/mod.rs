//! One player's play-through: the engine, undo, saves, settings and the view. All that a front end sees.

mod error;
mod history;
mod input;
mod prompt;
mod questions;
pub(crate) mod save;
pub mod view;
mod view_builder;

use std::collections::VecDeque;
use std::sync::Arc;

pub use error::PlayError;
pub use input::{Input, NewCharacter};
pub use prompt::{Choice, Guide, Menu, Prompt};
pub use view_builder::ViewBuilder;

use crate::engine::{self, Context, Move, Refusal, State, World};
pub use crate::engine::{Event, Loss, Source, TargetKind};
use crate::game::{Game, LangId};
use crate::i18n::{Message, Messages, Phrase};
pub use crate::load::printable;
use history::History;
use view::View;

/// Lines kept in a save, to remind the player where they were.
const RECAP_LINES: usize = 8;

/// One play-through of a game.
#[derive(Debug)]
pub struct Play {
    pub(crate) game: Arc<Game>,
    state: State,
    pub(crate) lang: LangId,
    pub(crate) seed: u64,
    pub(crate) started: bool,
    history: History,
    /// The latest state with no list paused. A save falls back on it if an edit of the game changes that list.
    last_idle: Option<Arc<State>>,
    recent: VecDeque<Arc<str>>,
    pub(crate) context: Context,
}

/// What came of an input.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reply {
    /// In order.
    pub events: Vec<Event>,
    /// What answered, if the input was an action.
    pub source: Option<Source>,
    /// The world at the time of each event, if the front end asked to keep them.
    pub(crate) moments: Vec<Moment>,
}

#[derive(Clone, Debug)]
pub struct Moment(State);

impl Play {
    /// A play-through in the game's own language, waiting for [`Input::Start`]. The same seed gives the same luck.
    pub fn new(game: Arc<Game>, seed: u64) -> Play {
        Play {
            state: State::new(&game, seed),
            game,
            lang: LangId(0),
            seed,
            started: false,
            history: History::default(),
            last_idle: None,
            recent: VecDeque::new(),
            context: Context::default(),
        }
    }

    /// The game being played.
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// The code of the language being played in.
    pub fn language(&self) -> &str {
        &self.game.languages[self.lang].code
    }

    /// Changes language, at any moment. `FR`, `fr-CA` and `fr_FR.UTF-8` all mean `fr`.
    ///
    /// # Errors
    /// If the game does not have that language. The message lists those it has.
    pub fn set_language(&mut self, code: &str) -> Result<(), PlayError> {
        let known = || self.game.languages().collect::<Vec<_>>().join(", ");
        let lang = self.game.language(code).ok_or_else(|| {
            self.error(
                "unknown_language",
                Message::UnknownLanguage {
                    code,
                    known: &known(),
                },
            )
        })?;
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.recent.clear();
        }
        Ok(())
    }

    /// Plays one input, up to the next prompt.
    ///
    /// # Errors
    /// If the input makes no sense now. Nothing has changed, and play goes on.
    pub fn apply(&mut self, input: Input) -> Result<Reply, PlayError> {
        match input {
            Input::Start => self.start(),
            _ if !self.started => Err(self.error("not_started", Phrase::NotStarted)),
            Input::Undo => self.undo(),
            input => self.run(&self.move_for(&input)?),
        }
    }

    /// What the game is waiting for.
    pub fn prompt(&self) -> Prompt {
        self.sight().prompt()
    }

    /// Everything needed to draw this moment.
    pub fn view(&self) -> View {
        self.sight().view()
    }

    /// In how many milliseconds an [`Input::Tick`] would next change something. Absent when the world is still.
    pub fn next_tick(&self) -> Option<u32> {
        let world = World {
            game: &self.game,
            state: &self.state,
        };
        let stride = world.next_stride_ms().map(|ms| ms.ceil() as u32);
        stride
            .into_iter()
            .chain(world.next_script_ms())
            .min()
            .filter(|_| self.started)
    }

    pub(crate) fn sight(&self) -> ViewBuilder<'_> {
        ViewBuilder::new(&self.game, &self.state, self.lang)
    }

    pub(crate) fn sight_at<'a>(&'a self, moment: &'a Moment) -> ViewBuilder<'a> {
        ViewBuilder::new(&self.game, &moment.0, self.lang)
    }

    pub(crate) fn messages(&self) -> &Messages {
        &self.game.languages[self.lang].messages
    }

    /// The same game, language and seed, before its start.
    pub(crate) fn unstarted(&self) -> Play {
        Play {
            lang: self.lang,
            ..Play::new(self.game.clone(), self.seed)
        }
    }

    pub(crate) fn is_started(&self) -> bool {
        self.started
    }

    pub(crate) fn recent_lines(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.recent.iter().map(|line| &**line)
    }

    /// Asks for a [`Moment`] with each event.
    pub(crate) fn keep_moments(&mut self, keep: bool) {
        self.context.moments = keep.then(Vec::new);
    }

    /// Sets the outcome of the next input's draws and dice.
    pub(crate) fn inject(&mut self, draws: Vec<f64>, dice: Option<[u8; 2]>) {
        (self.context.luck.draws, self.context.luck.dice) = (draws.into(), dice);
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    pub(crate) fn step_script(&mut self, id: &str) -> Result<Reply, PlayError> {
        let id = self.game.script_id(id).ok_or_else(|| self.unknown(id))?;
        if self.started {
            self.run(&Move::Script {
                id,
                nested_too: false,
            })
        } else {
            Err(self.error("not_started", Phrase::NotStarted))
        }
    }

    fn start(&mut self) -> Result<Reply, PlayError> {
        let before = std::mem::replace(&mut self.state, State::new(&self.game, self.seed));
        let recent = std::mem::take(&mut self.recent);
        let reply = self.run(&Move::Start);
        match reply {
            Ok(_) => {
                (self.started, self.history, self.last_idle) = (true, History::default(), None)
            }
            Err(_) => (self.state, self.recent) = (before, recent),
        }
        reply
    }

    fn undo(&mut self) -> Result<Reply, PlayError> {
        let state = self
            .history
            .pop()
            .ok_or_else(|| self.error("nothing_to_undo", Phrase::NothingToUndo))?;
        self.state = State {
            walk: None,
            ..state
        };
        self.last_idle = self.history.last_idle().map(Arc::new);
        self.recent.clear();
        Ok(Reply::default())
    }

    pub(crate) fn run(&mut self, chosen: &Move) -> Result<Reply, PlayError> {
        let before = self.state.clone();
        self.context.lang = Some(self.lang);
        let outcome = engine::step(&self.game, &mut self.state, chosen, &mut self.context);
        let events = std::mem::take(&mut self.context.events);
        let moments = self
            .context
            .moments
            .as_mut()
            .map(std::mem::take)
            .unwrap_or_default()
            .into_iter()
            .map(Moment)
            .collect();
        let source = match outcome {
            Ok(source) => source,
            Err(refusal) => {
                self.state = before;
                // Left on, a script that ran away would do so again at every tick.
                if let Refusal::Runaway(Some(script)) = refusal {
                    let _ = engine::step(
                        &self.game,
                        &mut self.state,
                        &Move::StopScript(script),
                        &mut Context::default(),
                    );
                }
                return Err(self.refused(refusal));
            }
        };
        if before.stack.is_empty() && !self.state.stack.is_empty() && *chosen != Move::Start {
            self.last_idle = Some(Arc::new(State {
                walk: None,
                ..before.clone()
            }));
        }
        self.history.record(before, chosen);
        self.remember(&events);
        Ok(Reply {
            events,
            source,
            moments,
        })
    }

    fn remember(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Say { name, text, .. } => self.recent.push_back(
                    self.messages()
                        .format(Message::Says {
                            speaker: name,
                            text,
                        })
                        .into(),
                ),
                Event::Narration { text } | Event::Toast { text } => {
                    self.recent.push_back(text.as_str().into())
                }
                _ => {}
            }
        }
        self.recent
            .drain(..self.recent.len().saturating_sub(RECAP_LINES));
    }
}
