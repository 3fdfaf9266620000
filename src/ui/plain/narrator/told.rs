//! What the player has heard already, and need not hear again.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::play::View;

/// Advice that is given in full only once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reminder {
    Menu,
    SameTopics,
    PickANumber,
    CloseUp,
    Explore,
    TryVerbs,
    TryLook,
}

/// The names of a room's targets, by id.
pub(super) type Sighting = BTreeMap<String, String>;

#[derive(Default)]
pub struct Told {
    /// By the room's id.
    rooms: HashMap<String, Sighting>,
    /// A room was entered, and what is in it has yet to be listed.
    owes_arrival: bool,
    options: Vec<String>,
    reminders: HashSet<Reminder>,
}

impl Told {
    pub fn forget_rooms(&mut self) {
        self.rooms.clear();
    }

    pub fn forget_options(&mut self) {
        self.options.clear();
    }

    pub(super) fn knows_room(&self, id: &str) -> bool {
        self.rooms.contains_key(id)
    }

    pub(super) fn owe_arrival(&mut self) {
        self.owes_arrival = true;
    }

    pub(super) fn owes_arrival(&self) -> bool {
        self.owes_arrival
    }

    /// Counts the room as told, and returns what was known of it before.
    pub(super) fn note_room(&mut self, view: &View) -> Option<Sighting> {
        self.owes_arrival = false;
        let mut sighting = Sighting::new();
        for target in &view.targets {
            sighting.insert(target.id.clone(), target.name.clone());
        }
        self.rooms.insert(view.scene.as_ref()?.id.clone(), sighting)
    }

    /// Counts a menu as told. True if it is the one told last.
    pub(super) fn note_options(&mut self, options: Vec<String>) -> bool {
        let is_same = self.options == options;
        self.options = options;
        is_same
    }

    /// Counts a reminder as given. True the first time.
    pub(super) fn note_reminder(&mut self, reminder: Reminder) -> bool {
        self.reminders.insert(reminder)
    }
}
