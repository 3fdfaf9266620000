//! The turns taken in line mode, for `again`, `back` and `undo`.

use std::collections::VecDeque;

use super::step::Action;
use crate::play::{Input, View};

/// As many as the game can take back.
const MOST_TURNS: usize = 100;

struct Turn {
    order: String,
    previous_room: Option<String>,
}

#[derive(Default)]
pub struct Trail {
    turns: VecDeque<Turn>,
    previous_room: Option<String>,
    last_action: Option<Action>,
}

/// The id of the room that the player stands in. A close-up is none.
pub fn room_of(view: &View) -> Option<&str> {
    let scene = view.scene.as_ref().filter(|scene| !scene.close_up)?;
    Some(&scene.id)
}

/// Whether it answers the game's question, and so means nothing at another time.
fn is_answer(input: &Input) -> bool {
    matches!(
        input,
        Input::Create(_)
            | Input::Choose(_)
            | Input::Continue
            | Input::Minigame { .. }
            | Input::LoseMinigame
    )
}

impl Trail {
    /// By id.
    pub fn previous_room(&self) -> Option<&str> {
        self.previous_room.as_deref()
    }

    pub fn last_action(&self) -> Option<&Action> {
        self.last_action.as_ref()
    }

    /// Notes an action that was played, under the words that `undo` will say.
    pub fn add(&mut self, action: &Action, order: String, before: &View, after: &View) {
        if action.input == Input::Start {
            *self = Trail::default();
            return;
        }
        if !is_answer(&action.input) {
            self.last_action = Some(action.clone());
        }
        // Undo takes a script back with the turn before it.
        if !matches!(action.input, Input::Script(_)) {
            if self.turns.len() == MOST_TURNS {
                self.turns.pop_front();
            }
            let previous_room = self.previous_room.clone();
            self.turns.push_back(Turn {
                order,
                previous_room,
            });
        }
        if let Some(left) = room_of(before)
            && room_of(after).is_some_and(|entered| entered != left)
        {
            self.previous_room = Some(left.to_owned());
        }
    }

    /// The words of the turn that was undone. Absent if it was taken outside line mode.
    pub fn take_back(&mut self) -> Option<String> {
        let turn = self.turns.pop_back()?;
        self.previous_room = turn.previous_room;
        Some(turn.order)
    }
}
