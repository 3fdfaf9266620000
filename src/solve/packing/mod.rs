//! The live part of a state as a few bytes, and back. Two states with the same bytes play the same
//! from there on.

mod bits;
mod frames;
mod items;
mod packer;
mod values;

pub use packer::Packer;
