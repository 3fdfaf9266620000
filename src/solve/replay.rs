//! Turns a trail of packed states back into moves, by playing them on a whole state with real luck.

use super::search::Search;
use crate::engine::{self, Context, Move, State, World};

const MOST_SEEDS: u64 = 50_000;

/// Moves from a new game.
#[derive(Clone, Debug)]
pub struct Path {
    pub moves: Vec<Move>,
    /// Whether dice or `random` decide where some move leads.
    pub needs_luck: bool,
    /// A seed with which it plays as found. Absent if none was found, and then `moves` stops short.
    pub seed: Option<u64>,
}

impl Search<'_> {
    fn moves_in(&self, state: &State) -> Vec<Move> {
        // A proof also passes through menus that it opened only to see their content.
        let (mut moves, all) = (Vec::new(), self.game.lists.values().map(|_| true).collect());
        self.generator(&all).list(
            World {
                game: self.game,
                state,
            },
            &mut moves,
        );
        moves
    }

    /// A move that can lead from a state to a key, and whether it could lead elsewhere too.
    pub fn move_to(&self, state: &State, key: &[u8]) -> Option<(Move, bool)> {
        self.best_of(self.moves_in(state), state, key)
    }

    fn best_of(&self, moves: Vec<Move>, state: &State, key: &[u8]) -> Option<(Move, bool)> {
        let mut stepper = self.stepper();
        let judge = |chosen: Move| {
            let (mut hits, mut misses) = (false, false);
            stepper
                .outcomes(state, &chosen, |_, outcome| {
                    if outcome == key {
                        hits = true
                    } else {
                        misses = true
                    }
                })
                .ok()?;
            hits.then_some((chosen, misses))
        };
        moves
            .into_iter()
            .filter_map(judge)
            .min_by_key(|found| found.1)
    }

    pub fn path(&self, trail: &[Vec<u8>]) -> Path {
        let mut path = Path {
            moves: Vec::new(),
            needs_luck: false,
            seed: None,
        };
        let mut context = Context {
            walks_in: Some(self.live.hooked.clone()),
            ..Context::default()
        };
        for seed in 0..MOST_SEEDS {
            let (mut state, mut key, mut needs_luck) =
                (State::new(self.game, seed), Vec::new(), false);
            let follow = |(step, wanted): (usize, &Vec<u8>)| {
                let known = path.moves.get(step).map(|chosen| (chosen.clone(), false));
                let (chosen, is_lucky) = known.or_else(|| {
                    if step == 0 {
                        self.best_of(vec![Move::Start], &state, wanted)
                    } else {
                        self.move_to(&state, wanted)
                    }
                })?;
                needs_luck |= is_lucky;
                path.moves
                    .extend((step == path.moves.len()).then(|| chosen.clone()));
                engine::step(self.game, &mut state, &chosen, &mut context).ok()?;
                key.clear();
                self.packer.pack(&state, &mut key);
                (key == *wanted).then_some(())
            };
            let is_followed = trail.iter().enumerate().try_for_each(follow).is_some();
            path.needs_luck |= needs_luck;
            if is_followed || !path.needs_luck {
                path.seed = is_followed.then_some(seed);
                break;
            }
        }
        path
    }
}
