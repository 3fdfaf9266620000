//! What line mode has decided to do about a line. Deciding changes nothing: the dialogue does.

use std::sync::Arc;

use super::parser::{Call, Miss, Noun, Order, Slot};
use crate::i18n::{Command, Word};
use crate::play::{Input, NewCharacter};
use crate::ui::frontend::Flow;

#[derive(Clone, Debug)]
pub enum Step {
    /// An answer that takes no turn.
    Tell(Vec<String>),
    /// The same, when what was asked for is not done.
    Refuse(Vec<String>),
    /// Says why a sentence was not understood.
    Explain(Miss),
    /// Says that the game's own question comes first.
    Insist,
    Ask(Question),
    Play(Action),
    Call(Call),
    /// An order that has yet to be planned.
    Order(Order),
    /// The same, as one answer to "which?".
    Narrowed(Narrowing),
    /// The orders of a list. Each is planned when its turn comes.
    Each(Vec<Order>),
    /// Words to read once the steps before them are done.
    Read(Vec<Word>),
    /// It stops at the first that fails or asks.
    InTurn(Vec<Step>),
    Look,
    /// Tells where a loaded game stands.
    Recap,
    Repeat,
    Undo {
        turns: usize,
    },
    /// Deletes the save of this name.
    Delete(String),
    Leave(Flow),
}

impl Step {
    pub fn tell(line: impl Into<String>) -> Step {
        Step::Tell(vec![line.into()])
    }

    pub fn refuse(line: impl Into<String>) -> Step {
        Step::Refuse(vec![line.into()])
    }

    /// Plays an input that the player asked for in so many words.
    pub fn play(input: Input) -> Step {
        Step::Play(Action::of(input))
    }

    pub fn into_action(self) -> Option<Action> {
        match self {
            Step::Play(action) => Some(action),
            _ => None,
        }
    }

    pub fn confirm(text: impl Into<String>, step: Step) -> Step {
        Step::Ask(Question {
            text: text.into(),
            expected: Expected::YesOrNo(Box::new(step)),
        })
    }

    /// Asks for one of these, and numbers them from 1.
    pub fn offer(text: impl Into<String>, mut offers: Vec<Offer>) -> Step {
        for (index, offer) in offers.iter_mut().enumerate() {
            offer.number = index + 1;
        }
        Step::Ask(Question {
            text: text.into(),
            expected: Expected::OneOf(offers),
        })
    }
}

/// One turn of the game.
#[derive(Clone, Debug)]
pub struct Action {
    pub input: Input,
    /// It is not literally what was typed, so it is said before its answer.
    pub is_announced: bool,
    /// What to ask about, if it opens a conversation.
    pub topic: Vec<Word>,
}

impl Action {
    pub fn of(input: Input) -> Action {
        Action {
            input,
            is_announced: false,
            topic: Vec::new(),
        }
    }
}

/// Which of an order's slots a name is in.
#[derive(Clone, Copy, Debug)]
pub enum Position {
    /// With its index in the list.
    First(usize),
    Second,
}

/// One of the things that a name in an order may mean.
#[derive(Clone, Debug)]
pub struct Narrowing {
    /// Shared by all the answers, since it holds every one of their nouns.
    pub order: Arc<Order>,
    pub position: Position,
    pub noun: Noun,
}

impl Narrowing {
    /// The order, with only this thing for that name.
    pub fn resolved(&self) -> Order {
        let mut order = Order::clone(&self.order);
        match (self.position, &mut order.first) {
            (Position::First(index), Slot::Named(terms)) => terms[index] = vec![self.noun.clone()],
            _ => order.second = Slot::of(&self.noun),
        }
        order
    }
}

/// A character whose making is under way.
#[derive(Clone, Debug, Default)]
pub struct CharacterDraft {
    pub character: NewCharacter,
    /// What is asked next.
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Name,
    Points,
    Perks,
    Done,
}

impl Stage {
    pub fn next(self) -> Stage {
        match self {
            Stage::Name => Stage::Points,
            Stage::Points => Stage::Perks,
            Stage::Perks | Stage::Done => Stage::Done,
        }
    }
}

/// A question of line mode's own. It costs no turn, and any other order drops it.
#[derive(Clone, Debug)]
pub struct Question {
    pub text: String,
    pub expected: Expected,
}

#[derive(Clone, Debug)]
pub enum Expected {
    /// Yes takes this step.
    YesOrNo(Box<Step>),
    OneOf(Vec<Offer>),
    /// A name for the first slot that this order lacks.
    Thing(Order),
    Character(CharacterDraft),
}

/// One answer to a question.
#[derive(Clone, Debug)]
pub struct Offer {
    pub number: usize,
    pub label: String,
    pub step: Step,
}

impl Offer {
    pub fn new(label: impl Into<String>, step: Step) -> Offer {
        Offer {
            number: 0,
            label: label.into(),
            step,
        }
    }
}

impl Question {
    /// Whether it still stands after a step that did not answer it.
    pub fn outlasts(&self, step: &Step) -> bool {
        // A yes that comes late must not set off what the player has forgotten about.
        let can_wait = !matches!(self.expected, Expected::YesOrNo(_));
        match step {
            Step::Call(call) => matches!(
                call.command,
                Command::Repeat | Command::Help | Command::Oops
            ),
            Step::Explain(miss) => can_wait && miss.deed.is_none(),
            Step::Refuse(_) => can_wait,
            _ => false,
        }
    }

    /// Its text, followed at once by its options.
    pub fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.text.lines().map(String::from).collect();
        if let Expected::OneOf(offers) = &self.expected {
            for offer in offers {
                lines.push(format!("{}. {}", offer.number, offer.label));
            }
        }
        lines
    }
}
