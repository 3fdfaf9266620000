//! Turns an order into an input, a question or a refusal. It may try an input on a copy of the
//! game, and changes nothing.

mod acts;
mod books;
mod doubts;
mod meanings;
mod orders;
mod outcome;
mod situation;
mod terms;
mod ways;

pub use meanings::{game_verb, lacking_answer, stand_in_verbs};
pub use orders::{plan, plan_one_of, takes_no_turn};
pub use outcome::settle;
pub use situation::Situation;
pub use terms::wording;
pub use ways::back;
