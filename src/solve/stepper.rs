//! Plays a move on a copy of a state, once for each way that luck can go.

use super::packing::Packer;
use crate::engine::{self, Context, Forks, Move, Refusal, State};
use crate::game::Game;

/// One move with more random outcomes than this cannot be searched.
const MOST_OUTCOMES: usize = 4_096;

pub struct Stepper<'a> {
    game: &'a Game,
    packer: &'a Packer,
    pub context: Context,
    copy: State,
    key: Vec<u8>,
}

impl<'a> Stepper<'a> {
    pub fn new(game: &'a Game, packer: &'a Packer, context: Context) -> Stepper<'a> {
        Stepper {
            game,
            packer,
            context,
            copy: packer.base.clone(),
            key: Vec::new(),
        }
    }

    /// False if there are too many outcomes to list.
    pub fn each_outcome(
        &mut self,
        from: &State,
        chosen: &Move,
        mut visit: impl FnMut(&mut State, &mut Context),
    ) -> Result<bool, Refusal> {
        self.context.luck.forks = Some(Forks::default());
        for _ in 0..MOST_OUTCOMES {
            self.copy.copy_from(from);
            engine::step(self.game, &mut self.copy, chosen, &mut self.context)?;
            visit(&mut self.copy, &mut self.context);
            if !self.context.luck.forks.as_mut().is_some_and(Forks::advance) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, with the key of each outcome.
    pub fn outcomes(
        &mut self,
        from: &State,
        chosen: &Move,
        mut visit: impl FnMut(&State, &[u8]),
    ) -> Result<bool, Refusal> {
        let (packer, mut key) = (self.packer, std::mem::take(&mut self.key));
        let is_whole = self.each_outcome(from, chosen, |outcome, _| {
            key.clear();
            packer.pack(outcome, &mut key);
            visit(outcome, &key);
        });
        self.key = key;
        is_whole
    }
}
