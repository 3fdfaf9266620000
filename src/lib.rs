//! Plays point-and-click adventures and gamebooks. This library is the part that any front end can use.
//!
//! Load a [`Game`], make a [`Play`] of it, give that each [`Input`], and draw its [`View`] and [`Prompt`].
//!
//! ```
//! use std::sync::Arc;
//! use advterm::{Game, Input, NewCharacter, Play, Prompt};
//!
//! let mut play = Play::new(Arc::new(Game::demo()?), 1);
//! play.set_language("fr")?;
//! play.apply(Input::Start)?;
//! assert!(matches!(play.prompt(), Prompt::Create { .. }));
//! let reply = play.apply(Input::Create(NewCharacter::default()))?;
//! assert!(!reply.events.is_empty() && !play.view().targets.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Without the program, the parts that only its front ends and tools call have no caller.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

// Each module uses only those above it.
mod geometry;

mod i18n;

mod game;

mod load;

mod engine;

#[cfg(feature = "terminal")]
mod solve;

mod play;

#[cfg(feature = "terminal")]
mod session;

#[cfg(feature = "terminal")]
mod check;

#[cfg(feature = "terminal")]
mod ui;

#[cfg(feature = "terminal")]
mod host;

#[cfg(all(test, feature = "terminal"))]
mod tests;

pub use engine::{Event, Loss, Source, TargetKind};
pub use game::{Art, Game, Span};
pub use geometry::{Point, Rect};
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use host::main;
pub use load::{Diagnostic, LoadError, Severity};
pub use play::view::{
    Figure, Item, Objective, Perk, Place, Player, Scene, Sheet, Stat, Verb, View,
};
pub use play::{Choice, Guide, Input, Menu, NewCharacter, Play, PlayError, Prompt, Reply};
