//! The card that sums up a finished play-through.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::engine::World;
use crate::game::{Command, Game};

/// How a play-through went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// Actions, choices and journeys, less those that were undone.
    pub turns: u32,
    /// How many hints were given.
    pub hints: u32,
    /// The objectives done. Absent in a game that has none.
    pub objectives: Option<Tally>,
    /// The endings found, in this play-through and earlier ones. Absent except in a gamebook.
    pub endings: Option<Tally>,
    /// It is only the end of a chapter: [`Input::Continue`](crate::Input::Continue) goes on.
    #[serde(rename = "keepPlaying", skip_serializing_if = "std::ops::Not::not")]
    pub keeps_playing: bool,
}

/// So many, out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many the player has.
    pub count: usize,
    /// How many there are.
    pub total: usize,
}

impl Ending {
    /// `found` is the ids of the passages that have ended the book.
    pub(super) fn new(world: World, found: &BTreeSet<String>) -> Ending {
        let journal = &world.state.journal;
        let objectives = &world.game.objectives;
        let done = objectives.iter().filter(|one| world.is_done(one));
        let endings = endings(world.game);
        Ending {
            turns: journal.turns,
            hints: journal.hints,
            keeps_playing: world.is_at_chapter_end(),
            objectives: tally(done.count(), objectives.len()),
            endings: tally(
                endings.iter().filter(|&&id| found.contains(id)).count(),
                endings.len(),
            ),
        }
    }
}

fn tally(count: usize, total: usize) -> Option<Tally> {
    (total > 0).then_some(Tally { count, total })
}

/// The ids of a book's passages that have no choices, and that something turns to.
fn endings(game: &Game) -> BTreeSet<&str> {
    let mut ids = BTreeSet::new();
    if !game.is_gamebook {
        return ids;
    }
    for step in game.lists.values().flat_map(|list| &list.steps) {
        if let Command::Node(node) = step.command
            && game.nodes[node].offers.is_empty()
        {
            ids.insert(game.name(game.nodes[node].id));
        }
    }
    ids
}
