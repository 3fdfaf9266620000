//! Finds some win in a large game, by trying first the states that seem nearest to one.
//!
//! `estimate` judges a state by the web of needs, `agenda` says which to go on from, and `trimming`
//! drops the steps that turn out to be needless. No state is ever given up on unless its goal is out
//! of reach, so a planner that runs out of states has shown that there is no win.

mod agenda;
mod estimate;
mod novelty;
mod plan;
mod trimming;

pub use plan::{Dice, Planner, Waypoint};
pub use trimming::Rehearsal;
