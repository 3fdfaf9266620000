//! Line mode's own commands. Those about the game change nothing themselves; the rest change the
//! session's files or settings.

mod abilities;
mod game;
mod help;
mod languages;
mod preferences;
mod saving;
mod session;
mod set_up;

pub use abilities::Abilities;
pub use game::{acts_in_the_world, in_game};
pub use saving::delete;
pub use session::on_session;
pub use set_up::{RESUME, SET_UP, SetUp, Unmet};
