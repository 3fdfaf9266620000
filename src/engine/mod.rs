//! The rules of play, as a step function: a move in, events and the next prompt out.
//!
//! No I/O and no clock. [`World`] answers questions about a state, and [`step`] is the only way
//! to change one. Most files take one subject, and add its questions to `World` and its changes
//! to the private `Machine`. A question never calls the machine.

mod answers;
mod approach;
mod bag;
mod build;
mod clock;
mod commands;
mod conditions;
mod context;
mod dropping;
mod ending;
mod event;
mod frame;
mod fuel;
mod ground;
mod inquest;
mod item;
mod journal;
mod listeners;
mod localizer;
mod luck;
mod machine;
mod minigames;
mod moves;
mod noting;
mod objectives;
mod pointer;
mod prompts;
mod reach;
mod resolver;
mod rooms;
mod routes;
mod rules;
mod script_control;
mod scripts;
mod sheet;
mod sleepers;
mod space;
mod stack;
mod staging;
mod standing;
mod state;
mod step;
mod targets;
mod walking;
mod world;

pub use build::{Build, LONGEST_NAME};
pub use context::{Context, Interruption};
pub use event::{Event, Loss, Source};
pub use frame::Frame;
pub use inquest::{Clause, Inquest, Verdict};
pub use item::{Dropped, Entry};
pub use journal::{Attempt, Journal, WayOut};
pub use localizer::Localizer;
pub use luck::{Forks, can_go_either_way};
pub use moves::{Cheat, Goal, MinigameAnswer, Move, Refusal};
pub use prompts::{Pick, Waiting};
pub use sleepers::Sleepers;
pub use space::Placed;
pub use state::{Intent, Player, Pointer, Pose, State, Walk};
pub use step::step;
pub use targets::{Target, TargetKind};
pub use world::World;
