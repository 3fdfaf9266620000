//! What carries a save across an author's renames.

use std::collections::BTreeMap;

/// Old names to new.
pub type Renames = BTreeMap<String, String>;

/// What becomes of one kind of name that can also be forgotten.
#[derive(Debug)]
pub struct Renaming {
    pub renames: Renames,
    pub dropped: Vec<String>,
}

/// One step of an author's save migration, from version `from` to the next.
#[derive(Debug)]
pub struct Migration {
    pub from: u32,
    pub flags: Renaming,
    pub items: Renaming,
    pub counters: Renaming,
    pub seen: Renaming,
    pub scripts: Renaming,
    pub characters: Renaming,
    pub players: Renaming,
    pub rooms: Renames,
    /// Each name is `room.prop`, with the room's new id.
    pub props: Renames,
    /// Each name is `room.thing`, with the room's new id.
    pub actors: Renames,
    pub places: Renames,
    /// The ids of steps, by the script's new id.
    pub steps: BTreeMap<String, Renames>,
}
