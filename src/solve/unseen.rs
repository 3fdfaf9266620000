//! The content that a proof did not come across.

use rustc_hash::FxHashSet;

use super::needs::{Fact, Reach, Web};
use super::report::Unseen;
use super::sightings::Sightings;
use crate::game::{
    Change, CommandRef, Cond, Effect, Game, GateKind, Gated, ListId, Read, is_remix_flag,
};

/// The rooms that no move ends in, or passes through.
pub fn rooms_not_reached(game: &Game, seen: &Sightings) -> Vec<Unseen> {
    let mut reached = seen.rooms.clone();
    for (list, _) in seen.lists_run.iter().filter(|&(_, &has_run)| has_run) {
        for effect in game.effects_of(list) {
            if let Effect::Change(Change::Enter(room) | Change::Open(room)) = effect {
                reached[room] = true;
            }
        }
    }
    let mut unseen = Vec::new();
    for (id, room) in game.rooms.iter() {
        let mut welcomes = [room.init, room.on_enter].into_iter().flatten();
        if !reached[id] && !welcomes.any(|list| seen.lists_run[list]) {
            unseen.push(Unseen::Room(id));
        }
    }
    unseen
}

/// The rules, listeners, topics and options that never ran. Those that wait for an outside signal,
/// or for a remixed world, are beyond any search and are left out.
pub fn lists_not_run(game: &Game, seen: &Sightings) -> Vec<Unseen> {
    let signalled = signalled_lists(game);
    let mut missing = game.gated();
    missing.retain(|gated| {
        gated.kind != GateKind::Exit
            && !seen.lists_run[gated.list]
            && !signalled.contains(&gated.list)
            && !reads_a_remix(game, gated.cond)
    });
    let as_unseen = |Gated {
                         kind, list, origin, ..
                     }| Unseen::List { kind, list, origin };
    missing.into_iter().map(as_unseen).collect()
}

/// All that play might come across, as far as can be told with no search.
pub fn within_reach(game: &Game) -> Sightings {
    let web = Web::of(game, None);
    let mut reach = Reach::of_all(&web);
    reach.spread_granting(None, &[]);
    let is_met = |fact| web.need_of(fact).is_some_and(|need| reach.is_met(need));
    let lists = game
        .lists
        .iter()
        .map(|(list, _)| is_met(Fact::Step(CommandRef { list, index: 0 })));
    Sightings {
        lists_run: lists.collect(),
        rooms: game
            .rooms
            .iter()
            .map(|(room, _)| is_met(Fact::Room(room)))
            .collect(),
        ..Sightings::new(game)
    }
}

impl Unseen {
    /// Absent for a room.
    pub(super) fn list(&self) -> Option<ListId> {
        match *self {
            Unseen::Room(_) => None,
            Unseen::List { list, .. } => Some(list),
        }
    }

    pub(super) fn is_in(&self, seen: &Sightings) -> bool {
        self.list().is_some_and(|list| seen.lists_run[list])
    }
}

fn signalled_lists(game: &Game) -> FxHashSet<ListId> {
    let mut lists = FxHashSet::default();
    for listener in game.all_listeners() {
        if game
            .signals
            .iter()
            .any(|signal| signal.id == listener.event)
        {
            lists.extend(game.nested(listener.list));
        }
    }
    lists
}

fn reads_a_remix(game: &Game, cond: &Cond) -> bool {
    let mut reads = cond.reads().into_iter();
    reads.any(|read| matches!(read, Read::Flag { flag, .. } if is_remix_flag(game.flag_name(flag))))
}
