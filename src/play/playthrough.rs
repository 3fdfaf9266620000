//! [`Play`]: a state, the inputs that move it on, and the way back.

use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Mutex};

use super::about::About;
use super::change::Change;
use super::debug_state;
use super::ending::Ending;
use super::error::{ErrorKind, PlayError};
use super::history::History;
use super::input::Input;
use super::moves::MoveFinder;
use super::prompt::Prompt;
use super::prompt_builder::prompt;
use super::view::View;
use super::view_builder::ViewBuilder;
use super::view_cache::ViewCache;
use crate::engine::{
    self, Context, Event, Inquest, Localizer, Move, Refusal, Source, State, Waiting, World,
};
use crate::game::{Game, LangId};
use crate::geometry::Point;
use crate::i18n::{Message, Messages, Phrase};

/// Lines kept in a save, to remind the player where they were.
const RECAP_LINES: usize = 8;

/// One play-through of a game.
#[derive(Debug)]
pub struct Play {
    pub(super) game: Arc<Game>,
    pub(super) lang: LangId,
    pub(super) seed: u64,
    pub(super) history: History,
    /// A book's id is its folder's name, so saves from before a move bear another.
    pub(crate) former_ids: Vec<String>,
    /// The latest state with no list paused. A save falls back on it if an edit of the game
    /// changes that list.
    pub(super) last_idle: Option<Arc<State>>,
    pub(super) recent: VecDeque<Arc<str>>,
    /// Whatever changes it must call `note`, as `state_mut` does.
    state: State,
    view: ViewCache,
    /// Grows whenever the story may have moved on.
    story_changes: u64,
    started: bool,
    /// Outside the state, so that undo and a new game keep them.
    found_endings: BTreeSet<String>,
    /// The moves that [`Play::solution`] last found.
    pub(super) known_win: Mutex<Vec<Move>>,
    /// What the last action was tried against. Kept only for a game that was loaded with its lines.
    pub(super) inquest: Option<Inquest>,
    context: Context,
}

/// What came of an input.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reply {
    /// In order.
    pub events: Vec<Event>,
    /// What answered, if the input was an action.
    pub source: Option<Source>,
    /// After [`Play::keep_moments`], the world at the time of each event. A very long reply has
    /// them for its first events only.
    pub moments: Vec<Moment>,
}

/// The world as it was partway through a reply. [`Play::view_at`] shows it.
#[derive(Clone, Debug)]
pub struct Moment {
    game: Arc<Game>,
    state: State,
}

impl Play {
    /// A play-through in the game's own language, waiting for [`Input::Start`]. The same seed
    /// gives the same luck.
    pub fn new(game: Arc<Game>, seed: u64) -> Play {
        Play {
            state: State::new(&game, seed),
            view: ViewCache::default(),
            story_changes: 0,
            game,
            lang: LangId(0),
            seed,
            started: false,
            former_ids: Vec::new(),
            found_endings: BTreeSet::new(),
            history: History::default(),
            last_idle: None,
            recent: VecDeque::new(),
            known_win: Mutex::default(),
            inquest: None,
            context: Context::default(),
        }
    }

    /// A play-through of `game` that has not started, with this one's seed, options and found
    /// endings, and its language if the game has it.
    pub(crate) fn afresh(&self, game: Arc<Game>) -> Play {
        let mut play = Play::new(game, self.seed);
        play.keep_moments(self.context.moments.is_some());
        play.found_endings.clone_from(&self.found_endings);
        play.former_ids.clone_from(&self.former_ids);
        play.story_changes = self.story_changes + 1;
        play.lang = play.game.language(self.language()).unwrap_or_default();
        play
    }

    /// The game being played.
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// Its title, credits and other front matter.
    pub fn about(&self) -> About {
        About::new(self.localizer())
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
        let Some(lang) = self.game.language(code) else {
            let known = &self.game.languages().collect::<Vec<_>>().join(", ");
            return Err(self.error(
                ErrorKind::UnknownLanguage,
                Message::UnknownLanguage { code, known },
            ));
        };
        self.change_language(lang);
        Ok(())
    }

    /// Changes to the first language of a list that the game has, if it has any.
    pub(crate) fn prefer_languages(&mut self, list: &str) {
        if let Some(lang) = self.game.first_language(list) {
            self.change_language(lang);
        }
    }

    fn change_language(&mut self, lang: LangId) {
        if lang != self.lang {
            self.lang = lang;
            self.recent.clear();
            self.view = ViewCache::default();
        }
    }

    /// advterm's own words in that language, with those that the game replaces.
    pub fn messages(&self) -> &Messages {
        &self.game.languages[self.lang].messages
    }

    /// Plays one input, up to the next prompt.
    ///
    /// # Errors
    /// If the input makes no sense now. Nothing has changed, and play goes on.
    pub fn apply(&mut self, input: Input) -> Result<Reply, PlayError> {
        match input {
            Input::Start => self.start(),
            _ if !self.started => Err(self.error(ErrorKind::NotStarted, Phrase::NotStarted)),
            Input::Undo => self.undo(),
            input => {
                let chosen = MoveFinder(self.localizer()).move_for(&input)?;
                self.run(&chosen)
            }
        }
    }

    /// What [`Play::apply`] would reply, with no moments. Nothing changes.
    ///
    /// # Errors
    /// If the input makes no sense now, or is `Start` or `Undo`.
    pub fn preview(&self, input: &Input) -> Result<Reply, PlayError> {
        if !self.started {
            return Err(self.error(ErrorKind::NotStarted, Phrase::NotStarted));
        }
        let chosen = MoveFinder(self.localizer()).move_for(input)?;
        let mut state = self.state.clone();
        let mut context = Context {
            lang: Some(self.lang),
            ..Context::default()
        };
        match engine::step(&self.game, &mut state, &chosen, &mut context) {
            Ok(source) => Ok(Reply {
                events: context.events,
                source,
                moments: Vec::new(),
            }),
            Err(refusal) => Err(PlayError::of_refusal(refusal, self.localizer())),
        }
    }

    /// Whether a game has been started or loaded.
    pub fn is_started(&self) -> bool {
        self.started
    }

    /// What the game is waiting for.
    pub fn prompt(&self) -> Prompt {
        prompt(self.localizer())
    }

    /// How the play-through went, while the prompt is [`Prompt::End`].
    pub fn ending(&self) -> Option<Ending> {
        let is_over = matches!(self.world().waiting(), Waiting::End);
        is_over.then(|| Ending::new(self.world(), &self.found_endings))
    }

    /// The ids of the passages at which a book has ended so far. No save holds them.
    pub fn found_endings(&self) -> impl Iterator<Item = &str> {
        self.found_endings.iter().map(String::as_str)
    }

    /// Adds those that [`Play::found_endings`] gave in an earlier run.
    pub fn add_found_endings(&mut self, ids: impl IntoIterator<Item = String>) {
        self.found_endings.extend(ids);
    }

    /// Everything needed to draw this moment.
    pub fn view(&self) -> View {
        View::clone(self.current_view())
    }

    /// The same without a copy. It is built once, and kept until something changes.
    pub fn current_view(&self) -> &Arc<View> {
        self.view.get(ViewBuilder(self.localizer()))
    }

    /// Asks for a [`Moment`] with each event, to show the scene changing as a reply is told.
    pub fn keep_moments(&mut self, keep: bool) {
        self.context.moments = keep.then(Vec::new);
    }

    /// Everything needed to draw an earlier moment, in the language now being played.
    pub fn view_at(&self, moment: &Moment) -> View {
        let world = World {
            game: &moment.game,
            state: &moment.state,
        };
        let lang = moment.game.language(self.language()).unwrap_or_default();
        ViewBuilder(world.localizer(lang)).view()
    }

    /// The id of the target or spot that a click at this point would land on.
    pub fn hit(&self, at: Point) -> Option<&str> {
        self.world().hit(at.bounded()).map(|id| self.game.name(id))
    }

    /// The last few lines said, oldest first. Saves keep them, to remind a player where they were.
    pub fn recent_lines(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.recent.iter().map(|line| &**line)
    }

    /// The ids of the game's world scripts, for [`Input::Script`].
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.game
            .scripts
            .values()
            .map(|script| self.game.name(script.id))
    }

    /// Sets the seed of the next [`Input::Start`].
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// For tests: the next random draws, each from 0 up to 1, and the next roll of the dice.
    pub fn fix_luck(&mut self, draws: Vec<f64>, dice: Option<[u8; 2]>) {
        self.context.luck.draws = draws.into();
        self.context.luck.dice = dice.map(|faces| faces.map(|face| face.clamp(1, 6)));
    }

    /// For tests: the flags and the rest of the state, as the protocol's `--debug` gives them.
    pub fn debug_state(&self) -> serde_json::Value {
        debug_state::state(self.world())
    }

    pub(crate) fn error<'a>(&self, kind: ErrorKind, message: impl Into<Message<'a>>) -> PlayError {
        PlayError::worded(kind, self.messages(), message)
    }

    pub(crate) fn world(&self) -> World<'_> {
        World {
            game: &self.game,
            state: &self.state,
        }
    }

    pub(crate) fn localizer(&self) -> Localizer<'_> {
        self.world().localizer(self.lang)
    }

    /// While it stays the same, a save would show no progress.
    #[cfg(feature = "session")]
    pub(crate) fn story_changes(&self) -> u64 {
        self.story_changes
    }

    fn state_mut(&mut self) -> &mut State {
        self.note(Change::Story);
        &mut self.state
    }

    fn note(&mut self, change: Change) {
        self.view.note(change);
        if change == Change::Story {
            self.story_changes += 1;
        } else {
            debug_assert_eq!(**self.current_view(), ViewBuilder(self.localizer()).view());
        }
    }

    /// Begins again from `state`, with nothing to undo. A failure leaves everything as it was.
    pub(super) fn begin(&mut self, state: State, first: &Move) -> Result<Reply, PlayError> {
        let state_before = std::mem::replace(self.state_mut(), state);
        let recent_before = std::mem::take(&mut self.recent);
        let reply = self.run(first);
        if reply.is_ok() {
            self.started = true;
            self.history = History::default();
            self.last_idle = None;
        } else {
            *self.state_mut() = state_before;
            self.recent = recent_before;
        }
        reply
    }

    pub(super) fn start(&mut self) -> Result<Reply, PlayError> {
        self.begin(State::new(&self.game, self.seed), &Move::Start)
    }

    fn undo(&mut self) -> Result<Reply, PlayError> {
        let Some(state) = self.history.pop() else {
            return Err(self.error(ErrorKind::NothingToUndo, Phrase::NothingToUndo));
        };
        *self.state_mut() = state.standing_still();
        self.last_idle = self.history.last_idle().map(Arc::new);
        self.recent.clear();
        Ok(Reply::default())
    }

    pub(super) fn run(&mut self, chosen: &Move) -> Result<Reply, PlayError> {
        let before = self.state.clone();
        self.context.lang = Some(self.lang);
        self.context.holds_inquests = self.game.lines.is_some();
        let outcome = engine::step(&self.game, &mut self.state, chosen, &mut self.context);
        self.note(Change::since(&before, self.world()));
        let events = std::mem::take(&mut self.context.events);
        self.inquest = self.context.inquest.take().or(self.inquest.take());
        let moments = self.take_moments();
        let source = match outcome {
            Ok(source) => source,
            Err(refusal) => return Err(self.roll_back(before, refusal)),
        };
        if before.stack.is_empty() && !self.state.stack.is_empty() {
            self.last_idle = Some(Arc::new(before.clone().standing_still()));
        }
        self.history.record(before, chosen);
        self.remember(&events);
        self.note_ending();
        Ok(Reply {
            events,
            source,
            moments,
        })
    }

    fn note_ending(&mut self) {
        if self.game.is_gamebook
            && self.state.done
            && let Some(node) = self.state.node
        {
            let id = self.game.name(self.game.nodes[node].id);
            self.found_endings.insert(id.to_owned());
        }
    }

    fn take_moments(&mut self) -> Vec<Moment> {
        let Some(states) = &mut self.context.moments else {
            return Vec::new();
        };
        states
            .drain(..)
            .map(|state| Moment {
                game: self.game.clone(),
                state,
            })
            .collect()
    }

    fn roll_back(&mut self, before: State, refusal: Refusal) -> PlayError {
        *self.state_mut() = before;
        // Left on, a script that ran away would do so again at every tick.
        if let Refusal::Runaway(Some(script)) = refusal {
            let stop = Move::StopScript(script);
            let _ = engine::step(&self.game, &mut self.state, &stop, &mut Context::default());
        }
        PlayError::of_refusal(refusal, self.localizer())
    }

    fn remember(&mut self, events: &[Event]) {
        for event in events {
            let line = match event {
                Event::Say { name, text, .. } => self.messages().format(Message::Says {
                    speaker: name,
                    text,
                }),
                Event::Narration { text } | Event::Toast { text } => text.clone(),
                _ => continue,
            };
            if self.recent.len() >= RECAP_LINES {
                self.recent.pop_front();
            }
            self.recent.push_back(line.into());
        }
    }
}
