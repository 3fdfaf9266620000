//! Plays a move on a copy of a state, once for each way that luck can go.

use super::packing::Packer;
use crate::engine::{self, Context, Forks, Move, Refusal, State};
use crate::game::{Game, ListId, Table};

/// One move with more random outcomes than this cannot be searched.
const MOST_OUTCOMES: usize = 4_096;

/// What came of trying a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Played {
    /// Every outcome was visited.
    Fully,
    /// There are too many outcomes, and only the first were visited.
    Partly,
    Refused,
    /// Its commands never finish.
    Endlessly,
}

impl Played {
    /// Whether the engine accepted the move, and finished it.
    pub fn is_legal(self) -> bool {
        matches!(self, Played::Fully | Played::Partly)
    }
}

/// Keeps its buffers from one move to the next, so that playing allocates nothing.
pub struct Stepper<'a> {
    game: &'a Game,
    packer: &'a Packer,
    context: Context,
    copy: State,
    key: Vec<u8>,
}

impl<'a> Stepper<'a> {
    /// `context` says what the engine simulates and records.
    pub fn new(game: &'a Game, packer: &'a Packer, context: Context) -> Stepper<'a> {
        Stepper {
            game,
            packer,
            context,
            copy: packer.base.clone(),
            key: Vec::new(),
        }
    }

    /// Visits each state that a move can lead to, with what the engine recorded on the way.
    pub fn each_outcome(
        &mut self,
        from: &State,
        chosen: &Move,
        mut visit: impl FnMut(&mut State, &mut Context),
    ) -> Played {
        self.context.luck.forks = Some(Forks::default());
        for _ in 0..MOST_OUTCOMES {
            self.copy.copy_from(from);
            match engine::step(self.game, &mut self.copy, chosen, &mut self.context) {
                Ok(_) => visit(&mut self.copy, &mut self.context),
                Err(Refusal::Runaway(_)) => return Played::Endlessly,
                Err(_) => return Played::Refused,
            }
            let has_more = self.context.luck.forks.as_mut().is_some_and(Forks::advance);
            if !has_more {
                return Played::Fully;
            }
        }
        Played::Partly
    }

    /// Visits each state that a move can lead to, with its key.
    pub fn each_key(
        &mut self,
        from: &State,
        chosen: &Move,
        mut visit: impl FnMut(&State, &[u8]),
    ) -> Played {
        let packer = self.packer;
        let mut key = std::mem::take(&mut self.key);
        let played = self.each_outcome(from, chosen, |outcome, _| {
            key.clear();
            packer.pack(outcome, &mut key);
            visit(outcome, &key);
        });
        self.key = key;
        played
    }

    /// The lists that any of its moves started.
    pub fn into_lists_run(self) -> Table<ListId, bool> {
        self.context.lists_run.unwrap_or_default()
    }
}
