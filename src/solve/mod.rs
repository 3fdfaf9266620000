//! Finds a shortest win, or proves that a game cannot be lost, by driving the real engine. Knows
//! nothing of files: a place in a game is an `Origin`.
//!
//! `analysis` finds what is live in a state, `packing` turns that much into a key, and `moves`
//! lists what is worth trying. Together they are a `space`, which a `search` walks. The `solver`
//! picks the searches to run.

mod analysis;
mod expansion;
mod faults;
mod folding;
mod graph;
mod limits;
mod liveness;
mod loops;
mod moves;
mod packing;
mod replay;
mod report;
mod search;
mod sightings;
mod solver;
mod space;
mod stepper;
mod unseen;

pub use limits::{Cutoff, Limits};
pub use report::{Fault, Path, Report, Unseen};
pub use solver::Solver;
