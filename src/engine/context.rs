//! What passes between a step and its caller, apart from the state.

use super::event::Event;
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
}
