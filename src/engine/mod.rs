//! The rules of play, as a step function: a move in, events and the next prompt out.
//!
//! No I/O and no clock. [`World`] answers questions about a state, and [`step`] is the only way to change one.

mod bag;
mod commands;
mod conditions;
mod event;
mod localizer;
mod luck;
mod machine;
mod moves;
mod pointer;
mod prompts;
mod resolver;
mod rooms;
mod scripts;
mod sheet;
mod space;
mod staging;
mod state;
mod targets;
mod walking;

pub use event::{Event, Loss, Source};
pub use localizer::Localizer;
pub use luck::{Forks, Luck};
pub use machine::{Context, step};
pub use moves::{Goal, Move, Refusal};
pub use prompts::{Pick, Waiting};
pub use sheet::Build;
pub use space::Placed;
pub use state::{Dropped, Entry, Frame, Intent, Player, Pointer, Pose, State, Walk};
pub use targets::{Target, TargetKind};

use crate::game::{Game, Room, RoomId, Symbol};

/// A game and one of its states, to ask questions of.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub game: &'a Game,
    pub state: &'a State,
}

impl<'a> World<'a> {
    pub fn room_id(self) -> RoomId {
        self.state.player().room
    }

    pub fn room(self) -> &'a Room {
        &self.game.rooms[self.room_id()]
    }

    /// The character being played.
    pub fn active(self) -> Symbol {
        self.game.players[self.state.active].id
    }

    /// In a command, the game's hero stands for whoever is played.
    fn character(self, who: Symbol) -> Symbol {
        if who == self.game.hero {
            self.active()
        } else {
            who
        }
    }
}
