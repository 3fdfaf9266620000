//! Turns a trail of packed states back into moves, by playing on a whole state with real luck.

use std::time::Instant;

use super::report::Path;
use super::space::Space;
use crate::engine::{self, Context, Move, State};

/// How many seeds are tried for a path that needs luck.
const MOST_SEEDS: u64 = 50_000;

/// A move that can lead to a wanted state.
pub struct Link {
    pub chosen: Move,
    /// Whether it could lead elsewhere too.
    pub needs_luck: bool,
}

/// A move from a state to a key. One that needs no luck is preferred.
pub fn link(space: &Space, from: &State, to: &[u8]) -> Option<Link> {
    // A proof also passes through menus that it opened only to see their content.
    let every_list = space.game.lists.filled(true);
    let mut moves = Vec::new();
    let generator = space.generator(&every_list);
    generator.list(space.world(from), &mut moves);
    best_of(moves, space, from, to)
}

fn best_of(moves: Vec<Move>, space: &Space, from: &State, to: &[u8]) -> Option<Link> {
    let mut stepper = space.stepper();
    let mut first_with_luck = None;
    for chosen in moves {
        let mut can_arrive = false;
        let mut needs_luck = false;
        let played = stepper.each_key(from, &chosen, |_, key| {
            can_arrive |= key == to;
            needs_luck |= key != to;
        });
        if !played.is_legal() || !can_arrive {
            continue;
        }
        let link = Link { chosen, needs_luck };
        if !needs_luck {
            return Some(link);
        }
        first_with_luck.get_or_insert(link);
    }
    first_with_luck
}

/// The moves that go through these keys from the start, and a seed with which they do. No seed but
/// the first is tried after `deadline`.
pub fn path(space: &Space, trail: &[impl AsRef<[u8]>], deadline: Instant) -> Path {
    let mut replay = Replay {
        space,
        context: space.context(),
        path: Path::default(),
        key: Vec::new(),
    };
    for seed in 0..space.quest.seeds(MOST_SEEDS) {
        let mut state = space.quest.first_state(space.game, seed);
        let mut steps = trail.iter().enumerate();
        if steps.all(|(index, key)| replay.step(&mut state, index, key.as_ref())) {
            replay.path.seed = Some(seed);
            break;
        }
        if !replay.path.needs_luck || Instant::now() > deadline {
            break;
        }
    }
    replay.path
}

/// The moves found with one seed are kept for the next.
struct Replay<'a> {
    space: &'a Space<'a>,
    context: Context,
    path: Path,
    key: Vec<u8>,
}

impl Replay<'_> {
    /// Plays the move at `index`, finding it first if need be, and tells whether it led to `to`.
    fn step(&mut self, state: &mut State, index: usize, to: &[u8]) -> bool {
        let space = self.space;
        if index == self.path.moves.len() {
            let found = if index == 0 {
                best_of(vec![space.quest.first_move()], space, state, to)
            } else {
                link(space, state, to)
            };
            let Some(link) = found else {
                return false;
            };
            self.path.needs_luck |= link.needs_luck;
            self.path.moves.push(link.chosen);
        }
        let chosen = &self.path.moves[index];
        if engine::step(space.game, state, chosen, &mut self.context).is_err() {
            return false;
        }
        space.quest.judge(space.game, state);
        self.key.clear();
        space.packer.pack(state, &mut self.key);
        self.key == to
    }
}
