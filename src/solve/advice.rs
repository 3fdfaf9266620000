//! What a player can be told from where they stand: a way to win, or that none is left.

use super::limits::Limits;
use super::needs::{Fact, Reach};
use super::planner::{Dice, Planner, Rehearsal};
use super::planning::Planning;
use super::quest::Quest;
use crate::engine::{Move, State};
use crate::game::Game;

/// What a search from one state has found.
pub enum Prospect {
    /// These moves win, with the dice that the state has.
    Win(Vec<Move>),
    /// No moves win, with any dice.
    Lost,
    Unknown,
}

/// Judges states of one game, within one set of limits.
pub struct Adviser<'a> {
    planning: Planning<'a>,
    limits: Limits,
}

impl<'a> Adviser<'a> {
    /// `present` is any state of play.
    pub fn new(game: &'a Game, present: &'a State, limits: Limits) -> Adviser<'a> {
        let quest = Quest {
            start: Some(present),
            objective: None,
        };
        Adviser {
            planning: Planning::new(game, quest),
            limits,
        }
    }

    /// What is left of an earlier win, if it still wins once its first move has been made, or else
    /// as it is. Keeping to it is what stops advice from going round in a circle.
    pub fn rest_of(&self, earlier: &[Move], state: &State) -> Option<Vec<Move>> {
        let mut rehearsal = Rehearsal::new(&self.planning.space, self.limits.deadline);
        let after_first = earlier.get(1..)?;
        let rest = [after_first, earlier]
            .into_iter()
            .find(|moves| rehearsal.wins(state, moves))?;
        Some(rest.to_vec())
    }

    /// Searches from a state with no walk under way.
    pub fn prospect(&self, state: &State) -> Prospect {
        let Planning { space, web } = &self.planning;
        let mut reach = Reach::of_goal(web);
        reach.spread_granting(Some(state), &Vec::from_iter(web.need_of(Fact::Outside)));
        if !reach.is_met(web.goal) {
            return Prospect::Lost;
        }
        let mut planner = Planner::new(space, web, Dice::Real, self.limits);
        if let Some(waypoints) = planner.run(state, &mut |_| {}) {
            let mut rehearsal = Rehearsal::new(space, self.limits.deadline);
            return match rehearsal.moves_along(state, &waypoints) {
                // The first only settles the state.
                Some(moves) if moves.len() > 1 => Prospect::Win(moves[1..].to_vec()),
                _ => Prospect::Unknown,
            };
        }
        // A search sends no signal, and walks only to targets, so a player may do what it cannot.
        let is_complete = space.game.signals.is_empty() && !space.live.has_hooks();
        if planner.cutoff.is_some() || !is_complete {
            return Prospect::Unknown;
        }
        if planner.has_used_luck() {
            let mut planner = Planner::new(space, web, Dice::Any, self.limits);
            if planner.run(state, &mut |_| {}).is_some() || planner.cutoff.is_some() {
                return Prospect::Unknown;
            }
        }
        Prospect::Lost
    }
}
