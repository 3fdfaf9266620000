//! The typed files to the game model. Ids are declared first, so that anything may refer to
//! anything.
//!
//! Each file compiles one part, with functions that take what was written and give the model's
//! part. What the parts share is a `Context`: a few small tables with one job each.

mod adventure;
mod art;
mod book;
mod characters;
mod checkpoints;
mod color;
mod commands;
mod conditions;
mod context;
mod cues;
mod effects;
mod exits;
mod fallbacks;
mod findings;
mod front_matter;
mod html;
mod ids;
mod improvised;
mod interface;
mod items;
mod layout;
mod lists;
mod map;
mod mentions;
mod migrations;
mod minigames;
mod movement;
mod names;
mod notes;
mod objectives;
mod parallel;
mod passages;
mod pictures;
mod players;
mod positions;
mod regions;
mod remix;
mod rooms;
mod routes;
mod rules;
mod scenes;
mod scripts;
mod shapes;
mod sheet;
mod simple_commands;
mod site;
mod start;
mod texts;
mod things;
mod vacancies;
mod verbs;

pub use adventure::adventure;
pub use book::book;
pub use context::Compiled;
pub use notes::{Notes, Purpose, TextNote};
pub use sheet::same_numbers;
