//! The problems that compiling finds.

use rustc_hash::FxHashSet;

use super::notes::{Camera, Notes, Purpose};
use crate::game::{Origin, RoomId};
use crate::load::format::Text;
use crate::load::problem::{Problem, closest};

/// Problems for everyone, and those that would only be noise to a player.
pub struct Findings {
    reported: Vec<Problem>,
    for_check: Vec<Problem>,
    cameras: Vec<Camera>,
    wants_stable_ids: bool,
    /// Each with the noun for its kind. Absent when nobody will check the game.
    stable_ids: Option<FxHashSet<(&'static str, Box<str>)>>,
}

impl Findings {
    /// `wants_stable_ids` makes a missing id a finding.
    pub fn new(purpose: Purpose, wants_stable_ids: bool) -> Findings {
        Findings {
            reported: Vec::new(),
            for_check: Vec::new(),
            cameras: Vec::new(),
            wants_stable_ids,
            stable_ids: (purpose == Purpose::Authoring).then(FxHashSet::default),
        }
    }

    /// A problem that is shown on loading.
    pub fn report(&mut self, problem: Problem) {
        self.reported.push(problem);
    }

    /// A problem that only `check` shows.
    pub fn note(&mut self, problem: Problem) {
        self.for_check.push(problem);
    }

    /// Whether the notes will be read, and so are worth some work.
    pub fn is_for_check(&self) -> bool {
        self.stable_ids.is_some()
    }

    /// Remembers a `camera` command for `check`.
    pub fn note_camera(&mut self, room: RoomId, origin: Origin) {
        self.cameras.push(Camera { room, origin });
    }

    /// Whether the game has asked for an id on everything that a save names.
    pub fn wants_stable_ids(&self) -> bool {
        self.wants_stable_ids
    }

    /// Notes an id that another of its kind has.
    pub fn check_unique(&mut self, kind: &'static str, id: &Text) {
        let Some(taken) = &mut self.stable_ids else {
            return;
        };
        let is_new = taken.insert((kind, id.value.clone()));
        if !is_new {
            self.note(duplicate_id(kind, id));
        }
    }

    /// Notes an id that is not unique, or is wanted and missing. `origin` is its owner's.
    pub fn check_stable_id(&mut self, kind: &'static str, id: Option<&Text>, origin: Origin) {
        if let Some(id) = id {
            self.check_unique(kind, id);
        } else if self.wants_stable_ids {
            let message = format!("schema 3 needs an id on this {kind}");
            self.note(Problem::error(
                "missing-id",
                origin,
                message,
                "add a stable `id`",
            ));
        }
    }

    /// Gives the notes what is only for `check`, and returns the rest.
    pub fn finish(self, notes: &mut Notes) -> Vec<Problem> {
        notes.problems = self.for_check;
        notes.cameras = self.cameras;
        self.reported
    }
}

/// The report for the second use of an id.
pub fn duplicate_id(kind: &str, id: &Text) -> Problem {
    let message = format!("two {kind}s have the id `{id}`");
    Problem::error("duplicate-id", id.origin, message, "give each its own id")
}

/// The fix for an id that names no `what`.
pub fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>, what: &str) -> String {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    match closest(wrong, known) {
        Some(id) => format!("write `{id}`, or add the {what}"),
        None => format!("add the {what}, or correct the id"),
    }
}

/// Comparing every wrong id with every right one would make a large, broken game slow to refuse.
pub const MOST_SUGGESTIONS: usize = 200;
