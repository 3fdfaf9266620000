//! Tests that drive the front ends and tools from the inside. Those that need the real program are in `tests/`.

mod rig;
mod transcripts;
