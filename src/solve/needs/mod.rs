//! What each thing in a game needs, if nothing that has been gained is ever lost.
//!
//! That makes reachability cheap, and errs one way only: what is out of reach here is out of reach
//! in play. It guides the planner, explains a game that cannot be won, and draws the puzzle chart.

mod blocks;
mod chart;
mod deeds;
mod fingerprint;
mod footholds;
mod linking;
mod map;
mod puzzles;
mod reach;
mod steps;
mod truths;
mod weaver;
mod web;
mod wording;

pub use blocks::{Blockage, Cause, blockage, circles};
pub use chart::{Arrow, Chart, Look};
pub use fingerprint::fingerprint;
pub use map::map_chart;
pub use puzzles::puzzle_chart;
pub use reach::Reach;
pub use truths::{Subject, Write};
pub use web::{Fact, Need, Web};
pub use wording::clause_name;
