//! Plays a move on a copy of a state, once for each way that luck can go.

use std::time::Instant;

use super::merging::Places;
use super::packing::Packer;
use super::quest::Quest;
use crate::engine::{self, Context, Forks, Interruption, Move, Pose, Refusal, State};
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
    /// Some outcome ends the game short of the objective, and was not visited.
    Astray,
    Refused,
    /// The deadline passed first.
    TooLong,
    /// Its commands never finish.
    Endlessly,
}

impl Played {
    /// Whether the engine accepted the move, and finished it.
    pub fn is_legal(self) -> bool {
        matches!(self, Played::Fully | Played::Partly | Played::Astray)
    }
}

/// Keeps its buffers from one move to the next, so that playing allocates nothing.
pub struct Stepper<'a> {
    game: &'a Game,
    packer: &'a Packer,
    quest: Quest<'a>,
    /// A move has the one outcome that its state's generator gives.
    pub uses_real_dice: bool,
    /// If present, each outcome is merged with its like before it gets a key.
    pub places: Option<&'a Places<'a>>,
    /// Where the last merged move took the player, if that was within their patch of floor.
    pub arrival: Option<Pose>,
    context: Context,
    copy: State,
    key: Vec<u8>,
}

impl<'a> Stepper<'a> {
    /// `context` says what the engine simulates and records.
    pub fn new(
        game: &'a Game,
        packer: &'a Packer,
        quest: Quest<'a>,
        context: Context,
    ) -> Stepper<'a> {
        Stepper {
            game,
            packer,
            quest,
            uses_real_dice: false,
            places: None,
            arrival: None,
            context,
            copy: packer.base.clone(),
            key: Vec::new(),
        }
    }

    /// Gives up on a move that is still running at `deadline`.
    pub fn stop_at(&mut self, deadline: Instant) {
        let is_due = move || Instant::now() > deadline;
        self.context.interruption = Some(Interruption(Box::new(is_due)));
    }

    /// The work that its moves have taken.
    pub fn effort(&self) -> u64 {
        self.context.effort
    }

    /// Plays a move on the state itself. Unless it is played fully or refused, that state is of no
    /// more use.
    pub fn advance(&mut self, state: &mut State, chosen: &Move) -> Played {
        play(self.game, self.quest, state, chosen, &mut self.context)
    }

    /// Visits each state that a move can lead to, with what the engine recorded on the way.
    pub fn each_outcome(
        &mut self,
        from: &State,
        chosen: &Move,
        mut visit: impl FnMut(&mut State, &mut Context),
    ) -> Played {
        self.context.luck.forks = (!self.uses_real_dice).then(Forks::default);
        let mut played = Played::Fully;
        for _ in 0..MOST_OUTCOMES {
            self.copy.copy_from(from);
            match play(
                self.game,
                self.quest,
                &mut self.copy,
                chosen,
                &mut self.context,
            ) {
                Played::Fully => visit(&mut self.copy, &mut self.context),
                Played::Astray => played = Played::Astray,
                failure => return failure,
            }
            let has_more = self.context.luck.forks.as_mut().is_some_and(Forks::advance);
            if !has_more {
                return played;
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
        let places = self.places;
        let mut key = std::mem::take(&mut self.key);
        let mut arrival = None;
        let played = self.each_outcome(from, chosen, |outcome, context| {
            if let Some(places) = places {
                arrival = places.arrival_within_patch(from, outcome);
                places.merge(outcome);
            }
            key.clear();
            packer.pack(outcome, &mut key);
            context.effort += key.len() as u64;
            visit(outcome, &key);
        });
        self.key = key;
        self.arrival = arrival;
        played
    }

    /// The lists that any of its moves started.
    pub fn into_lists_run(self) -> Table<ListId, bool> {
        self.context.lists_run.unwrap_or_default()
    }
}

fn play(
    game: &Game,
    quest: Quest,
    state: &mut State,
    chosen: &Move,
    context: &mut Context,
) -> Played {
    context.effort += 1;
    match engine::step(game, state, chosen, context) {
        Ok(_) if quest.judge(game, state) => Played::Fully,
        Ok(_) => Played::Astray,
        Err(Refusal::Runaway(_)) => Played::Endlessly,
        Err(Refusal::TooLong) => Played::TooLong,
        Err(_) => Played::Refused,
    }
}
