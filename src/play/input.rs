//! What a front end can ask for, by the game's own ids.

use serde::Deserialize;

use super::{Play, PlayError, printable};
use crate::engine::{Build, Goal, Intent, Move, Refusal, World};
use crate::game::Symbol;
use crate::geometry::Point;

/// One request to a [`Play`]. With `paced`, the walk advances with [`Input::Tick`]; without, it is done at once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Input {
    /// A new game.
    Start,
    /// A sentence. With `b`, the verb is `use` or `give` and `a` is in the bag.
    Act {
        verb: String,
        a: String,
        b: Option<String>,
        paced: bool,
    },
    /// A double tap, or Enter: the target's default action.
    Activate { target: String, paced: bool },
    /// A tap with no verb, at a point if it is known.
    Click {
        target: String,
        at: Option<Point>,
        paced: bool,
    },
    /// Walks to a point, or as near as the floor allows.
    Walk { to: Point, paced: bool },
    /// Walks to a thing, and does nothing there.
    WalkTo { target: String, paced: bool },
    /// One push of an arrow key. Each is -1, 0 or 1.
    Nudge { cols: i8, rows: i8 },
    /// The cursor moves onto a thing, or off them all.
    Focus(Option<String>),
    /// The button goes down.
    Press(Option<String>),
    /// The button comes up.
    Release(Option<String>),
    /// An option of the menu, from 0.
    Choose(usize),
    /// Picks up a ringing phone.
    Continue,
    /// Finishes a minigame, or skips it.
    Minigame { won: bool },
    /// Answers character creation.
    Create(NewCharacter),
    /// Goes to a place on the map.
    Travel(String),
    /// Plays another character.
    Switch(String),
    /// Leaves a conversation, the map or a close-up.
    Back,
    /// Opens or closes the game's menu scene.
    Menu,
    /// Uses an item from the bag, by itself.
    Use(String),
    /// Drops an item from the bag.
    Drop(String),
    /// Asks for the room's next hint.
    Hint,
    /// Advances the world's clock by this many milliseconds.
    Tick(u32),
    /// Advances the clock until a world script does something.
    Wait,
    /// Runs one world script up to its next wait, whatever the clock says.
    Script(String),
    /// An outside signal.
    Signal { id: String, delivery: String },
    /// Takes back the player's last input.
    Undo,
}

/// An answer to character creation. What is left out takes its standard value, so the default just begins.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct NewCharacter {
    /// From 1 to 40 characters.
    pub name: Option<String>,
    /// Points to spend on strength. If any of the three stats is given, the others count as 0.
    pub strength: Option<u16>,
    /// Points to spend on dexterity.
    pub dexterity: Option<u16>,
    /// Points to spend on intelligence.
    pub intelligence: Option<u16>,
    /// Perk ids.
    pub perks: Option<Vec<String>>,
}

impl NewCharacter {
    pub(crate) fn spend(&mut self, points: [u16; 3]) {
        [self.strength, self.dexterity, self.intelligence] = points.map(Some);
    }
}

impl Play {
    fn id(&self, id: &str) -> Result<Symbol, PlayError> {
        self.game.names.get(id).ok_or_else(|| self.unknown(id))
    }

    fn optional_id(&self, id: &Option<String>) -> Result<Option<Symbol>, PlayError> {
        id.as_deref().map(|id| self.id(id)).transpose()
    }

    pub(super) fn move_for(&self, input: &Input) -> Result<Move, PlayError> {
        let game = &self.game;
        let bounded = |point: Point| {
            if point.x.is_finite() && point.y.is_finite() {
                Point::new(point.x.clamp(-1e6, 1e6), point.y.clamp(-1e6, 1e6))
            } else {
                Point::default()
            }
        };
        Ok(match *input {
            Input::Start | Input::Undo => return Err(self.refused(Refusal::NotNow)),
            Input::Act {
                ref verb,
                ref a,
                ref b,
                paced,
            } => {
                let verb = Some(game.verb_id(verb).ok_or_else(|| self.unknown(verb))?);
                Move::Act {
                    intent: Intent {
                        verb,
                        a: self.id(a)?,
                        b: self.optional_id(b)?,
                    },
                    paced,
                }
            }
            Input::Activate { ref target, paced } => {
                let (world, id) = (
                    World {
                        game,
                        state: &self.state,
                    },
                    self.id(target)?,
                );
                let target = world
                    .target(id)
                    .ok_or_else(|| self.refused(Refusal::NotHere(id)))?;
                Move::Act {
                    intent: world.default_intent(target),
                    paced,
                }
            }
            Input::Click {
                ref target,
                at,
                paced,
            } => Move::Click {
                target: self.id(target)?,
                at: at.map(bounded),
                paced,
            },
            Input::Walk { to, paced } => Move::Walk {
                to: Goal::Point(bounded(to)),
                paced,
            },
            Input::WalkTo { ref target, paced } => Move::Walk {
                to: Goal::Thing(self.id(target)?),
                paced,
            },
            Input::Nudge { cols, rows } => Move::Nudge { cols, rows },
            Input::Focus(ref over) => Move::Focus(self.optional_id(over)?),
            Input::Press(ref over) => Move::Press(self.optional_id(over)?),
            Input::Release(ref over) => Move::Release(self.optional_id(over)?),
            Input::Choose(index) => Move::Choose(index),
            Input::Continue => Move::Continue,
            Input::Minigame { won } => Move::Minigame { won },
            Input::Create(ref character) => Move::Create(Box::new(self.build(character)?)),
            Input::Travel(ref place) => {
                Move::Travel(game.place_id(place).ok_or_else(|| self.unknown(place))?)
            }
            Input::Switch(ref who) => Move::Switch(
                game.player_index(self.id(who)?)
                    .ok_or_else(|| self.unknown(who))?,
            ),
            Input::Back => Move::Back,
            Input::Menu => Move::Menu,
            Input::Use(ref item) => Move::Use(self.id(item)?),
            Input::Drop(ref item) => Move::Drop(self.id(item)?),
            Input::Hint => Move::Hint,
            Input::Tick(ms) => Move::Tick(ms),
            Input::Wait => Move::Wait,
            Input::Script(ref id) => Move::Script {
                id: game.script_id(id).ok_or_else(|| self.unknown(id))?,
                nested_too: true,
            },
            Input::Signal {
                ref id,
                ref delivery,
            } => {
                let signal = game
                    .signals
                    .iter()
                    .find(|signal| game.name(signal.id) == id)
                    .ok_or_else(|| self.unknown(id))?;
                Move::Signal(signal.id, delivery.as_str().into())
            }
        })
    }

    fn build(&self, character: &NewCharacter) -> Result<Build, PlayError> {
        let sheet = self
            .game
            .sheet
            .as_ref()
            .ok_or_else(|| self.refused(Refusal::NotNow))?;
        let mut build = Build::standard(sheet);
        build.name = character
            .name
            .as_deref()
            .map(|name| printable(name).replace('\n', " ").trim().into());
        let points = [
            character.strength,
            character.dexterity,
            character.intelligence,
        ];
        if points.iter().any(Option::is_some) {
            build.points = points.map(Option::unwrap_or_default);
        }
        if let Some(perks) = &character.perks {
            let index = |id: &String| {
                sheet
                    .perks
                    .iter()
                    .position(|perk| self.game.name(perk.id) == id)
                    .ok_or_else(|| self.unknown(id))
            };
            build.perks = perks.iter().map(index).collect::<Result<_, _>>()?;
        }
        Ok(build)
    }

    /// The input that stands for one of the solver's moves.
    pub(crate) fn input_for(&self, chosen: &Move) -> Option<Input> {
        let game = &self.game;
        let id = |name: Symbol| game.name(name).to_owned();
        Some(match *chosen {
            Move::Act {
                intent:
                    Intent {
                        verb: Some(verb),
                        a,
                        b,
                    },
                paced,
            } => Input::Act {
                verb: id(game.verbs[verb].id),
                a: id(a),
                b: b.map(id),
                paced,
            },
            Move::Act { intent, paced } => Input::Activate {
                target: id(intent.a),
                paced,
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
            Move::Minigame { won } => Input::Minigame { won },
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
