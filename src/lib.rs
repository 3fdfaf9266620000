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

// The test rig, which `tests/` shares, names the library as any other program would.
#[cfg(all(test, feature = "terminal"))]
extern crate self as advterm;

// Each module uses only those above it.
mod geometry;

// Front ends may read it, but its messages change with advterm's own front ends.
#[doc(hidden)]
pub mod i18n;

mod game;

mod load;

mod engine;

mod solve;

mod play;

#[cfg(feature = "session")]
pub mod session;

#[cfg(feature = "terminal")]
mod check;

// Public for the tests, which drive the front ends with no terminal.
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "terminal")]
mod host;

#[cfg(all(test, feature = "terminal"))]
mod tests;

#[cfg(fuzzing)]
pub use host::fuzzing;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use host::main;
pub use i18n::Messages;
pub use load::{Diagnostic, LoadError, Severity};
pub use play::{
    About, Art, Bitmap, Choice, Debugged, Destination, Ending, ErrorKind, Event, Figure, Game,
    Guide, Input, Item, Loss, Marking, MarkingKind, Menu, Moment, NewCharacter, Objective, Odds,
    Page, Paragraph, Perk, Place, Play, PlayError, Player, Point, Prompt, Rect, Reply, Scene,
    Sheet, Solution, Source, Span, Stat, Tally, TargetKind, Trait, Verb, VerbRole, View, printable,
};
