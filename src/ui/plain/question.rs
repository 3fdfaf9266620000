//! What line mode may be in the middle of asking.

use super::parser::Term;
use crate::play::{Input, NewCharacter};

/// What the player wants done with the things they name.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Request {
    Verb(String),
    Default,
    Go,
    Approach,
    Drop,
    Where,
}

/// A question that line mode itself has asked. None of them costs a turn, and any other command drops it.
#[derive(Clone, Debug)]
pub(super) enum Question {
    What(Request),
    Which(Request, Vec<Term>),
    Pick(Vec<(String, Answer)>),
    Restart,
    Character(CharacterDraft),
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Input(Input),
    Line(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct CharacterDraft {
    pub character: NewCharacter,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Step {
    #[default]
    Name,
    Points,
    Perks,
    Done,
}
