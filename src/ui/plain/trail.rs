//! The turns taken in line mode, for `again`, `back` and `undo`.

use std::collections::{HashMap, VecDeque};

use super::step::Action;
use crate::play::{Input, View};

/// As many as the game can take back.
const MOST_TURNS: usize = 100;

/// A room that the player left, and the place on the map that it is part of. Both are ids.
#[derive(Clone)]
pub struct Departure {
    pub room: String,
    pub place: Option<String>,
}

struct Turn {
    order: String,
    departure: Option<Departure>,
}

#[derive(Default)]
pub struct Trail {
    turns: VecDeque<Turn>,
    departure: Option<Departure>,
    /// For each room, the one that it was first entered from.
    outer_rooms: HashMap<String, Option<String>>,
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
    pub fn last_departure(&self) -> Option<&Departure> {
        self.departure.as_ref()
    }

    /// The room that "out" leads to: the last room may as well be a cellar.
    pub fn room_outside(&self, room: &str) -> Option<&str> {
        self.outer_rooms.get(room)?.as_deref()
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
            let departure = self.departure.clone();
            self.turns.push_back(Turn { order, departure });
        }
        if let Some(left) = room_of(before)
            && let Some(entered) = room_of(after)
            && entered != left
        {
            let place = before.places.iter().find(|place| place.here);
            self.departure = Some(Departure {
                room: left.to_owned(),
                place: place.map(|place| place.id.clone()),
            });
            self.outer_rooms.entry(left.to_owned()).or_default();
            let outer_room = self.outer_rooms.entry(entered.to_owned());
            outer_room.or_insert(Some(left.to_owned()));
        }
    }

    /// The words of the turn that was undone. Absent if it was taken outside line mode.
    pub fn take_back(&mut self) -> Option<String> {
        let turn = self.turns.pop_back()?;
        self.departure = turn.departure;
        Some(turn.order)
    }
}
