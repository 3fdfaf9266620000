//! Plays a plan on a whole state with real dice: to find its moves, and to drop the needless ones.

use std::time::Instant;

use super::plan::Waypoint;
use crate::engine::{Move, Pick, State, World};
use crate::game::ListId;
use crate::solve::space::Space;
use crate::solve::stepper::{Played, Stepper};

/// Trimming is only for the reader's sake, so it stops after this much of the engine's effort.
const MOST_EFFORT: u64 = 12_000_000;

/// A move, with what it picks. Leaving out an earlier move may change an option's number.
#[derive(Clone)]
struct Cue {
    chosen: Move,
    option: Option<ListId>,
}

impl Cue {
    fn new(chosen: Move, world: World) -> Cue {
        let mut option = None;
        if let Move::Choose(index) = chosen
            && let Some(Pick::Option(picked)) = world.picks().get(index)
        {
            option = Some(picked.list);
        }
        Cue { chosen, option }
    }

    /// Absent if its option is not on offer.
    fn move_in(&self, world: World) -> Option<Move> {
        let Some(list) = self.option else {
            return Some(self.chosen.clone());
        };
        let is_same = |pick: &Pick| matches!(pick, Pick::Option(option) if option.list == list);
        world.picks().iter().position(is_same).map(Move::Choose)
    }
}

/// Plays moves one after another.
pub struct Rehearsal<'a> {
    space: &'a Space<'a>,
    stepper: Stepper<'a>,
    deadline: Instant,
}

impl<'a> Rehearsal<'a> {
    /// It trims no further once `deadline` has passed.
    pub fn new(space: &'a Space<'a>, deadline: Instant) -> Rehearsal<'a> {
        let mut stepper = space.stepper();
        stepper.uses_real_dice = true;
        Rehearsal {
            space,
            stepper,
            deadline,
        }
    }

    /// The moves that go through these waypoints from `start`, less those that a win can do without.
    pub fn moves_along(&mut self, start: &State, waypoints: &[Waypoint]) -> Option<Vec<Move>> {
        let mut state = start.clone();
        let mut cues = Vec::new();
        let mut moves = vec![self.space.quest.first_move()];
        for waypoint in waypoints {
            let (chosen, next) = self.move_to(waypoint, &state, &moves)?;
            cues.push(Cue::new(chosen, self.space.world(&state)));
            state = next;
            let generator = self.space.generator(&self.space.live.lists);
            generator.list(self.space.world(&state), &mut moves);
        }
        Some(self.trimmed(start, cues))
    }

    fn move_to(
        &mut self,
        waypoint: &Waypoint,
        from: &State,
        moves: &[Move],
    ) -> Option<(Move, State)> {
        let mut arrival = None;
        for chosen in moves {
            self.stepper.each_key(from, chosen, |outcome, key| {
                if key == waypoint.key && outcome.rng == waypoint.rng {
                    arrival = Some(outcome.clone());
                }
            });
            if let Some(state) = arrival {
                return Some((chosen.clone(), state));
            }
        }
        None
    }

    /// Tries leaving out each move in turn, along with those that are then refused.
    fn trimmed(&mut self, start: &State, mut cues: Vec<Cue>) -> Vec<Move> {
        let mut state = start.clone();
        let mut moves = Vec::new();
        let mut next = 0;
        while let Some(cue) = cues.get(next).filter(|_| !state.done) {
            let has_time = self.stepper.effort() < MOST_EFFORT && Instant::now() < self.deadline;
            if !moves.is_empty()
                && has_time
                && let Some(rest) = self.win_among(&state, &cues[next + 1..])
            {
                cues = rest;
                next = 0;
                continue;
            }
            if let Some(chosen) = cue.move_in(self.space.world(&state)) {
                self.stepper.advance(&mut state, &chosen);
                moves.push(chosen);
            }
            next += 1;
        }
        moves
    }

    /// Those of the cues that can be played, if they come to a win.
    fn win_among(&mut self, from: &State, cues: &[Cue]) -> Option<Vec<Cue>> {
        let mut state = from.clone();
        let mut played = Vec::new();
        for cue in cues {
            if self.stepper.effort() > MOST_EFFORT {
                return None;
            }
            let Some(chosen) = cue.move_in(self.space.world(&state)) else {
                continue;
            };
            match self.stepper.advance(&mut state, &chosen) {
                Played::Fully => played.push(cue),
                Played::Refused => {}
                _ => return None,
            }
            if state.done {
                return Some(played.into_iter().cloned().collect());
            }
        }
        None
    }

    /// Whether the last of these moves, and no earlier one, wins.
    pub fn wins(&mut self, start: &State, moves: &[Move]) -> bool {
        let mut state = start.clone();
        let mut is_played =
            |chosen| !state.done && self.stepper.advance(&mut state, chosen) == Played::Fully;
        moves.iter().all(&mut is_played) && state.done
    }

    /// Whether dice or `random` could make any of these moves go another way.
    pub fn needs_luck(&mut self, start: &State, moves: &[Move]) -> bool {
        let mut every_way = self.space.stepper();
        let mut state = start.clone();
        for chosen in moves {
            let mut keys = Vec::new();
            let played = every_way.each_key(&state, chosen, |_, key| keys.push(key.to_vec()));
            keys.dedup();
            if keys.len() != 1 || played != Played::Fully {
                return true;
            }
            self.stepper.advance(&mut state, chosen);
        }
        false
    }
}
