//! Tests that drive the front ends and tools from the inside. Those that need the real program are in `tests/`.

mod editor;
mod folding;
mod full_bags;
mod fuzz;
mod keys;
mod language_files;
mod party_games;
mod phrasings;
mod planner;
mod random_games;
mod reductions;
#[path = "../../tests/common/rig.rs"]
mod rig;
mod scenes;
mod screen;
mod solver;
