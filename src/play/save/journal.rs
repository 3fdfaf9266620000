//! The journal, to the author's ids and back.

use super::format::{SavedAttempt, SavedJournal, SavedWayOut};
use super::namer::Namer;
use crate::engine::{Attempt, Journal, WayOut};
use crate::game::{Game, RoomId, Symbol, VerbId};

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
            verb: verb_name(namer, attempt.verb),
        }),
    };
    for (&(room, thing), way) in ways_out {
        saved.ways_out.push(SavedWayOut {
            room: namer.room(room),
            thing: namer.id(thing),
            verb: verb_name(namer, way.verb),
            to: namer.room(way.to),
        });
    }
    saved
}

fn verb_name(namer: Namer, verb: Option<VerbId>) -> Option<String> {
    verb.map(|verb| namer.id(namer.game.verbs[verb].id))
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
        if let Some(key) = thing_in_room(game, &way.room, &way.thing)
            && let Some(found) = way_out(game, way)
        {
            journal.ways_out.insert(key, found);
        }
    }
    journal
}

fn thing_in_room(game: &Game, room: &str, thing: &str) -> Option<(RoomId, Symbol)> {
    game.room_id(room).zip(game.names.get(thing))
}

fn way_out(game: &Game, saved: &SavedWayOut) -> Option<WayOut> {
    Some(WayOut {
        to: game.room_id(&saved.to)?,
        verb: match &saved.verb {
            Some(id) => Some(game.verb_id(id)?),
            None => None,
        },
    })
}

fn attempt(game: &Game, saved: &SavedAttempt) -> Option<Attempt> {
    Some(Attempt {
        player: game.player_index(game.names.get(&saved.player)?)?,
        room: game.room_id(&saved.room)?,
        thing: game.names.get(&saved.thing)?,
        verb: match &saved.verb {
            Some(id) => Some(game.verb_id(id)?),
            None => None,
        },
    })
}
