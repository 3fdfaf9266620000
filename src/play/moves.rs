//! Between inputs, which use the author's ids, and the engine's moves, which use indexes.

use super::error::{ErrorKind, PlayError};
use super::input::{Input, NewCharacter};
use crate::engine::{Build, Goal, Intent, Localizer, MinigameAnswer, Move, Refusal};
use crate::game::{Game, ScriptId, Symbol};
use crate::geometry::Point;
use crate::i18n::Message;
use crate::load::printable;

/// Looks ids up in a game, and words the refusal of those that it lacks.
#[derive(Clone, Copy)]
pub(super) struct MoveFinder<'a>(pub Localizer<'a>);

impl<'a> MoveFinder<'a> {
    fn game(self) -> &'a Game {
        self.0.world.game
    }

    fn refused(self, refusal: Refusal) -> PlayError {
        PlayError::of_refusal(refusal, self.0)
    }

    fn known<T>(self, id: &str, found: Option<T>) -> Result<T, PlayError> {
        let messages = &self.0.language.messages;
        found.ok_or_else(|| {
            PlayError::worded(ErrorKind::UnknownId, messages, Message::UnknownId { id })
        })
    }

    fn symbol(self, id: &str) -> Result<Symbol, PlayError> {
        self.known(id, self.game().names.get(id))
    }

    fn optional_symbol(self, id: &Option<String>) -> Result<Option<Symbol>, PlayError> {
        id.as_deref().map(|id| self.symbol(id)).transpose()
    }

    fn script(self, id: &str) -> Result<ScriptId, PlayError> {
        self.known(id, self.game().script_id(id))
    }

    /// `Start` and `Undo` are not moves from a state, so they are refused.
    pub fn move_for(self, input: &Input) -> Result<Move, PlayError> {
        let game = self.game();
        Ok(match *input {
            Input::Start | Input::Undo => return Err(self.refused(Refusal::NotNow)),
            Input::Act {
                ref verb,
                ref a,
                ref b,
                paced,
            } => {
                let intent = Intent {
                    verb: Some(self.known(verb, game.verb_id(verb))?),
                    a: self.symbol(a)?,
                    b: self.optional_symbol(b)?,
                };
                Move::Act { intent, paced }
            }
            Input::Activate { ref target, paced } => Move::Act {
                intent: self.default_intent(target)?,
                paced,
            },
            Input::Click {
                ref target,
                at,
                paced,
            } => Move::Click {
                target: self.symbol(target)?,
                at: at.map(Point::bounded),
                paced,
            },
            Input::ClickAt { at, paced } => self.click_at(at.bounded(), paced),
            Input::Walk { to, paced } => Move::Walk {
                to: Goal::Point(to.bounded()),
                paced,
            },
            Input::WalkTo { ref target, paced } => Move::Walk {
                to: Goal::Thing(self.symbol(target)?),
                paced,
            },
            Input::Nudge { cols, rows } => Move::Nudge { cols, rows },
            Input::Focus(ref over) => Move::Focus(self.optional_symbol(over)?),
            Input::Press(ref over) => Move::Press(self.optional_symbol(over)?),
            Input::Release(ref over) => Move::Release(self.optional_symbol(over)?),
            Input::Choose(index) => Move::Choose(index),
            Input::Continue => Move::Continue,
            Input::Minigame { won: true } => Move::Minigame(MinigameAnswer::Win),
            Input::Minigame { won: false } => Move::Minigame(MinigameAnswer::Skip),
            Input::LoseMinigame => Move::Minigame(MinigameAnswer::Lose),
            Input::Create(ref character) => Move::Create(Box::new(self.build(character)?)),
            Input::Travel(ref place) => Move::Travel(self.known(place, game.place_id(place))?),
            Input::Switch(ref who) => {
                Move::Switch(self.known(who, game.player_index(self.symbol(who)?))?)
            }
            Input::Back => Move::Back,
            Input::Menu => Move::Menu,
            Input::Use(ref item) => Move::Use(self.symbol(item)?),
            Input::Drop(ref item) => Move::Drop(self.symbol(item)?),
            Input::Hint => Move::Hint,
            Input::Tick(ms) => Move::Tick(ms),
            Input::Wait => Move::Wait,
            Input::Script(ref id) => Move::Script {
                id: self.script(id)?,
                nested_too: true,
            },
            Input::StepScript(ref id) => Move::Script {
                id: self.script(id)?,
                nested_too: false,
            },
            Input::Signal {
                ref id,
                ref delivery,
            } => {
                let signal = game
                    .signals
                    .iter()
                    .find(|signal| game.name(signal.id) == id);
                Move::Signal(self.known(id, signal)?.id, delivery.as_str().into())
            }
        })
    }

    fn default_intent(self, id: &str) -> Result<Intent, PlayError> {
        let world = self.0.world;
        let id = self.symbol(id)?;
        match world.target(id) {
            Some(target) => Ok(world.default_intent(target)),
            None => Err(self.refused(Refusal::NotHere(id))),
        }
    }

    fn click_at(self, at: Point, paced: bool) -> Move {
        match self.0.world.hit(at) {
            Some(target) => Move::Click {
                target,
                at: Some(at),
                paced,
            },
            None => Move::Walk {
                to: Goal::Point(at),
                paced,
            },
        }
    }

    fn build(self, character: &NewCharacter) -> Result<Build, PlayError> {
        let Some(sheet) = &self.game().sheet else {
            return Err(self.refused(Refusal::NotNow));
        };
        let mut build = Build::standard(sheet);
        if let Some(name) = &character.name {
            build.name = Some(printable(name).replace('\n', " ").trim().into());
        }
        let points = character.points();
        if points.iter().any(Option::is_some) {
            build.points = points.map(Option::unwrap_or_default);
        }
        if let Some(perks) = &character.perks {
            build.perks.clear();
            for id in perks {
                let index = sheet
                    .perks
                    .iter()
                    .position(|perk| self.game().name(perk.id) == id);
                build.perks.push(self.known(id, index)?);
            }
        }
        Ok(build)
    }
}

impl Input {
    /// The input that stands for one of the solver's moves. Absent for those that it never makes.
    pub(crate) fn for_move(game: &Game, chosen: &Move) -> Option<Input> {
        let id = |symbol: Symbol| game.name(symbol).to_owned();
        Some(match *chosen {
            Move::Act { intent, paced } => match intent.verb {
                Some(verb) => Input::Act {
                    verb: id(game.verbs[verb].id),
                    a: id(intent.a),
                    b: intent.b.map(id),
                    paced,
                },
                None => Input::Activate {
                    target: id(intent.a),
                    paced,
                },
            },
            Move::Click { target, at, paced } => Input::Click {
                target: id(target),
                at,
                paced,
            },
            Move::Walk {
                to: Goal::Thing(target),
                paced,
            } => Input::WalkTo {
                target: id(target),
                paced,
            },
            Move::Choose(index) => Input::Choose(index),
            Move::Continue => Input::Continue,
            Move::Minigame(MinigameAnswer::Win) => Input::Minigame { won: true },
            Move::Minigame(MinigameAnswer::Skip) => Input::Minigame { won: false },
            Move::Minigame(MinigameAnswer::Lose) => Input::LoseMinigame,
            Move::Create(ref build) => {
                let perks = &game.sheet.as_ref()?.perks;
                let mut character = NewCharacter {
                    perks: Some(build.perks.iter().map(|&perk| id(perks[perk].id)).collect()),
                    ..NewCharacter::default()
                };
                character.spend(build.points);
                Input::Create(character)
            }
            Move::Travel(place) => Input::Travel(id(game.places[place].id)),
            Move::Switch(player) => Input::Switch(id(game.players[player].id)),
            Move::Back => Input::Back,
            Move::Menu => Input::Menu,
            Move::Use(item) => Input::Use(id(item)),
            Move::Drop(item) => Input::Drop(id(item)),
            Move::Script { id: script, .. } => Input::Script(id(game.scripts[script].id)),
            _ => return None,
        })
    }
}
