//! Proves a game with no search, if none of its moves can do harm.
//!
//! Every action that matters must be one of three kinds:
//! - a *door*, which stays open and has a way back;
//! - a *switch*, which the same sentence turns back;
//! - a *step*, which always does the same, and takes away nothing that another action needs.
//!
//! Then no two puzzles can affect each other, and their order need not be tried. From any state, a
//! player can follow any one win, leaving out the steps that are already done.

mod actions;
mod doors;
mod verdict;

pub use verdict::is_harmless;
