//! The journal, to the author's ids and back.

use super::finder::{in_room, optional_verb, player_index};
use super::format::{SavedAttempt, SavedJournal, SavedWayOut};
use super::namer::Namer;
use crate::engine::{Attempt, Journal, WayOut};
use crate::game::Game;

/// A journal, as a save holds it.
pub fn capture(namer: Namer, journal: &Journal) -> SavedJournal {
    let Journal {
        turns,
        hints,
        ways_out,
        attempt,
    } = journal;
    let mut saved = SavedJournal {
        turns: *turns,
        hints: *hints,
        ways_out: Vec::new(),
        attempt: attempt.map(|attempt| SavedAttempt {
            player: namer.id(namer.game.players[attempt.player].id),
            room: namer.room(attempt.room),
            thing: namer.id(attempt.thing),
            verb: attempt.verb.map(|verb| namer.verb(verb)),
        }),
    };
    for (&(room, thing), way) in ways_out {
        saved.ways_out.push(SavedWayOut {
            room: namer.room(room),
            thing: namer.id(thing),
            verb: way.verb.map(|verb| namer.verb(verb)),
            to: namer.room(way.to),
        });
    }
    saved
}

/// A way out that names something which the game no longer has is forgotten.
pub fn restore(game: &Game, saved: &SavedJournal) -> Journal {
    let mut journal = Journal {
        turns: saved.turns,
        hints: saved.hints,
        attempt: saved.attempt.as_ref().and_then(|one| attempt(game, one)),
        ..Journal::default()
    };
    for way in &saved.ways_out {
        if let Some(key) = in_room(game, &way.room, &way.thing)
            && let Some(found) = way_out(game, way)
        {
            journal.ways_out.insert(key, found);
        }
    }
    journal
}

fn way_out(game: &Game, saved: &SavedWayOut) -> Option<WayOut> {
    Some(WayOut {
        to: game.room_id(&saved.to)?,
        verb: optional_verb(game, saved.verb.as_deref())?,
    })
}

fn attempt(game: &Game, saved: &SavedAttempt) -> Option<Attempt> {
    Some(Attempt {
        player: player_index(game, &saved.player)?,
        room: game.room_id(&saved.room)?,
        thing: game.names.get(&saved.thing)?,
        verb: optional_verb(game, saved.verb.as_deref())?,
    })
}
