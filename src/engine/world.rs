//! A game and one of its states, taken together.

use super::state::State;
use crate::game::{Game, Room, RoomId, Symbol};

/// A game and one of its states, to ask questions of.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub game: &'a Game,
    pub state: &'a State,
}

impl<'a> World<'a> {
    /// Where the character being played is.
    pub fn room_id(self) -> RoomId {
        self.state.player().room
    }

    /// The room of `room_id`.
    pub fn room(self) -> &'a Room {
        &self.game.rooms[self.room_id()]
    }

    /// The character being played.
    pub fn active(self) -> Symbol {
        self.game.players[self.state.active].id
    }

    /// In a command, the game's hero stands for whoever is played.
    pub(super) fn character(self, who: Symbol) -> Symbol {
        if who == self.game.hero {
            self.active()
        } else {
            who
        }
    }
}
