//! What a search does once its time is up.

use std::time::{Duration, Instant};

use super::analysis::{Detail, liveness};
use super::faults::add_dead_ends;
use super::moves::Scope;
use super::search::{Aim, Search};
use super::space::Space;
use super::{Limits, Quest, Report};
use crate::game::Game;
use crate::load::Files;

const TWO_MISTAKES: &str = "{ id: 'shed', title: 'Shed', start: { room: 'shed' },
  rooms: [{ id: 'shed', hotspots: { pot: { name: 'pot' } }, on: [
    { verb: 'push', a: 'pot', do: [{ set: 'broken' }] },
    { verb: 'pull', a: 'pot', do: [{ set: 'broken' }, { set: 'spilt' }] },
    { verb: 'open', a: 'pot', if: { all: ['!broken', '!spilt'] }, do: [{ end: true }] }] }] }";

fn dead_ends(search: &Search) -> usize {
    let mut report = Report::default();
    add_dead_ends(search, &mut report);
    report.faults.len()
}

#[test]
fn only_the_first_dead_end_is_named_after_the_deadline() {
    let files = Files::in_memory([("game.json".into(), TWO_MISTAKES.into())]);
    let (game, _warnings) = Game::from_files(&files).unwrap();
    let begun = Instant::now();
    let limits = Limits {
        states: usize::MAX,
        deadline: begun + Duration::from_secs(3_600),
        bytes: usize::MAX,
        effort: u64::MAX,
    };
    let live = liveness(&game, &[], None, Detail::Usual);
    let mut search = Search::new(
        Space::new(live, Scope::USUAL, Quest::default()),
        None,
        limits,
    );
    search.run(Aim::EveryState, &mut |_| {});
    assert_eq!(dead_ends(&search), 2);
    search.limits.deadline = begun;
    assert_eq!(dead_ends(&search), 1);
}
