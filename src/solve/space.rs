//! The states and moves of one search, before any is visited.

use super::liveness::Liveness;
use super::merging::Places;
use super::moves::{MoveGenerator, Scope};
use super::packing::Packer;
use super::quest::Quest;
use super::stepper::Stepper;
use crate::engine::{Context, State, World};
use crate::game::{Game, ListId, Table};

/// A game, with how much of its state is kept and which moves are tried.
pub struct Space<'a> {
    pub game: &'a Game,
    pub live: Liveness<'a>,
    pub packer: Packer,
    pub scope: Scope,
    pub quest: Quest<'a>,
    /// Present if states that differ only within these are merged.
    pub places: Option<Places<'a>>,
}

impl<'a> Space<'a> {
    /// Keeps what is `live`, and tries what is in `scope`.
    pub fn new(live: Liveness<'a>, scope: Scope, quest: Quest<'a>) -> Space<'a> {
        Space {
            game: live.game,
            packer: Packer::new(&live),
            live,
            scope,
            quest,
            places: None,
        }
    }

    /// A state to unpack keys into.
    pub fn new_state(&self) -> State {
        self.packer.base.clone()
    }

    /// A state, to ask questions of.
    pub fn world<'s>(&'s self, state: &'s State) -> World<'s> {
        let game = self.game;
        World { game, state }
    }

    /// Makes no text, simulates only the walks that matter, and records the lists that run.
    pub fn context(&self) -> Context {
        Context {
            walks_in: Some(self.live.hooked.clone()),
            lists_run: Some(self.game.lists.filled(false)),
            ..Context::default()
        }
    }

    /// Plays moves in the usual `context`.
    pub fn stepper(&self) -> Stepper<'_> {
        let mut stepper = Stepper::new(self.game, &self.packer, self.quest, self.context());
        stepper.places = self.places.as_ref();
        stepper
    }

    /// Lists the moves that can run one of the `wanted` lists.
    pub fn generator<'s>(&'s self, wanted: &'s Table<ListId, bool>) -> MoveGenerator<'s> {
        MoveGenerator {
            live: &self.live,
            scope: self.scope,
            wanted,
            skips_gift: &|_, _| false,
        }
    }
}
