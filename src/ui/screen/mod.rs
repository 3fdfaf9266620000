//! The full screen: a stack of layers. Keys travel down it until one is taken, and it is drawn
//! from the bottom up.

mod action;
mod clock;
mod context;
mod frame;
mod half_blocks;
mod keymap;
mod layer;
mod layers;
mod line;
mod list;
mod log;
mod menus;
mod offer;
mod painter;
mod panels;
mod sentence;
mod settings;
mod spare_buffers;
mod stack;
mod stage;
mod terminal;
mod text;
pub(super) mod theme;
mod verb_keys;
mod vowels;

pub use keymap::is_own_key;
pub(super) use keymap::{Shortcut, plain_key};
pub(super) use offer::{Offer, wipe};
pub(super) use painter::Painter;
pub use terminal::{Options, Screen, restore};
pub(super) use text::{fitted, wrap};
pub(super) use vowels::is_uncounted;
