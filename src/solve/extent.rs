//! How far an undecided search got, and what made it costly.

use std::fmt::Debug;

use rustc_hash::FxHashSet;

use super::graph::{Graph, StateId};
use super::space::Space;
use crate::engine::State;

/// How many of the states are looked at.
const SAMPLE: usize = 1_000;
const MOST_COSTS: usize = 3;

/// What can be said of a search that was cut short.
#[derive(Debug, Default)]
pub struct Extent {
    /// Every state within this many moves of the start was found.
    pub depth: Option<usize>,
    /// How near the planner came.
    pub headway: Option<Headway>,
    /// The parts of a state that vary most, most first.
    pub costs: Vec<Variety>,
    /// A long move was still running at the deadline.
    pub has_slow_move: bool,
}

/// The planner's best state.
#[derive(Debug)]
pub struct Headway {
    /// Of the lasting changes that a win needs, those that it has made.
    pub made: u32,
    pub needed: u32,
    /// What it was working on.
    pub next: Option<String>,
}

/// A part of the state, and how many values it has in the sample.
#[derive(Debug)]
pub struct Variety {
    pub part: String,
    pub values: usize,
}

/// The parts that vary most among a search's states.
pub(super) fn costs(space: &Space, graph: &Graph) -> Vec<Variety> {
    let unpacked = |id: StateId| {
        let mut state = space.new_state();
        space.packer.unpack(graph.key(id), &mut state);
        state
    };
    let ids = graph.states().step_by(graph.len() / SAMPLE + 1);
    let sample: Vec<State> = ids.map(unpacked).filter(|state| !state.done).collect();
    let rooms = |state: &State| Vec::from_iter(state.players.iter().map(|player| player.room));
    let bags =
        |state: &State| Vec::from_iter(state.players.iter().map(|player| player.bag.clone()));
    let mut costs = vec![
        variety(&flags_part(space, &sample), &sample, |state| {
            state.flags.clone()
        }),
        variety("props, scripts and what has been seen", &sample, |state| {
            state.slots.clone()
        }),
        variety("the rooms that the players are in", &sample, rooms),
        variety("what each player carries", &sample, bags),
        variety("where dropped items lie", &sample, |state| {
            state.dropped.clone()
        }),
        variety(
            "where people stand, in rooms with hooks",
            &sample,
            |state| state.poses.clone(),
        ),
        variety("the character's stats", &sample, |state| state.stats),
    ];
    costs.retain(|variety| variety.values > 1);
    costs.sort_by_key(|variety| std::cmp::Reverse(variety.values));
    costs.truncate(MOST_COSTS);
    costs
}

fn variety<T: Debug>(part: &str, sample: &[State], value: impl Fn(&State) -> T) -> Variety {
    // Positions and counters are not whole numbers, so they cannot be hashed as they are.
    let values: FxHashSet<String> = sample
        .iter()
        .map(|state| format!("{:?}", value(state)))
        .collect();
    Variety {
        part: part.to_owned(),
        values: values.len(),
    }
}

/// Names the flag that varies most.
fn flags_part(space: &Space, sample: &[State]) -> String {
    let mut varying = Vec::new();
    for (flag, _) in space.live.flags.iter().filter(|&(_, &is_live)| is_live) {
        let values = variety("", sample, |state| state.flags[flag]).values;
        if values > 1 {
            varying.push((std::cmp::Reverse(values), space.game.flag_name(flag)));
        }
    }
    match varying.iter().min() {
        Some((_, name)) if varying.len() == 1 => format!("flag `{name}`"),
        Some((_, name)) => format!("{} flags such as `{name}`", varying.len()),
        None => String::new(),
    }
}
