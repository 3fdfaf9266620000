//! Finds a win, or proves that a game cannot be lost, by driving the real engine. Knows nothing of
//! files: a place in a game is an `Origin`.
//!
//! `analysis` finds what is live in a state, `packing` turns that much into a key, and `moves`
//! lists what is worth trying. Together they are a `space`. A `search` walks all of it, nearest
//! states first, and the `planner` heads for a win, guided by the game's `needs`. The `solver`
//! picks which to run.

mod advice;
mod analysis;
mod dependents;
mod expansion;
mod extent;
mod faults;
mod folding;
mod graph;
mod harmless;
mod limits;
mod liveness;
mod loops;
mod merging;
mod moves;
mod needs;
mod packing;
mod planner;
mod planning;
mod proving;
mod quest;
mod replay;
mod report;
mod search;
mod sightings;
mod solver;
mod space;
mod stepper;
#[cfg(test)]
mod tests;
mod unseen;

pub use advice::{Adviser, Prospect};
pub use extent::Extent;
pub use limits::{Cutoff, Limits};
pub use needs::{
    Arrow, Blockage, Cause, Chart, Look, Web, circles, clause_name, fingerprint, map_chart,
    puzzle_chart,
};
pub use quest::Quest;
pub use report::{Fault, Path, Reduction, Report, Unseen};
pub use solver::Solver;
