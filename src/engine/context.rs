//! What passes between a step and its caller, apart from the state.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::event::Event;
use super::inquest::Inquest;
use super::luck::Luck;
use super::state::State;
use crate::game::{CommandRef, LangId, ListId, RoomId, Table};

/// What a step needs from its caller, and what it leaves for them.
#[derive(Debug, Default)]
pub struct Context {
    /// With no language, no text is formatted and no event is made.
    pub lang: Option<LangId>,
    pub events: Vec<Event>,
    /// If present, gets the state at the time of each event, for a front end that plays them back.
    pub moments: Option<Vec<State>>,
    pub luck: Luck,
    /// If present, walks are simulated only in the rooms marked here.
    pub walks_in: Option<Table<RoomId, bool>>,
    /// If present, each list that starts is marked here.
    pub lists_run: Option<Table<ListId, bool>>,
    /// If present, gets each command that runs.
    pub commands_run: Option<Vec<CommandRef>>,
    /// If present, it is asked now and then during a long move.
    pub interruption: Option<Interruption>,
    /// Whether an action leaves an `inquest`.
    pub holds_inquests: bool,
    pub inquest: Option<Inquest>,
    /// Grows with the work that moves take, in the same way on any machine.
    pub effort: u64,
}

/// Tells whether to give up on a move.
pub struct Interruption(pub Box<dyn Fn() -> bool + Send + Sync + UnwindSafe + RefUnwindSafe>);

impl fmt::Debug for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Interruption")
    }
}
