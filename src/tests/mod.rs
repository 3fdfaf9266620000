//! Tests that drive the front ends and tools from the inside. Those that need the real program are in `tests/`.

mod fuzz;
mod random_games;
mod rig;
mod scenes;
mod screen;
mod solver;
mod transcripts;
