//! Content that no play can reach.

use super::liveness::Liveness;
use super::search::{Aim, Search};
use super::{Limits, Report, Solver};
use crate::game::{Command, Cond, Game, GateKind, ListId, Origin, RoomId, Step};

/// The second search is only for warnings, so it is kept short.
const MOST_STATES: usize = 60_000;

/// Content that no play reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unseen {
    Room(RoomId),
    List {
        kind: GateKind,
        list: ListId,
        origin: Origin,
    },
}

impl Solver<'_> {
    /// What the proof never ran may hang on state that it left out. A second search, with that state, settles it.
    pub(super) fn unseen(&mut self, proof: Search, report: &mut Report) {
        let game = self.game;
        for (id, _) in game
            .rooms
            .iter()
            .filter(|&(id, _)| !proof.rooms_seen[id] && !is_passed_through(game, &proof, id))
        {
            report.unseen.push(Unseen::Room(id));
        }
        // An outside signal, or a remixed world, is beyond the search.
        let signalled = game.all_listeners().filter(|listener| {
            game.signals
                .iter()
                .any(|signal| signal.id == listener.event)
        });
        let signalled: Vec<ListId> = signalled
            .flat_map(|listener| game.nested(listener.list))
            .collect();
        let is_remixed = |cond: &Cond| {
            let mut is_remixed = false;
            cond.each_test(true, &mut |test, _| {
                is_remixed |= test
                    .flag()
                    .is_some_and(|flag| game.name(game.flags[flag]).starts_with("remix."))
            });
            is_remixed
        };
        let mut missing: Vec<_> = game
            .gated()
            .into_iter()
            .filter(|gated| gated.kind != GateKind::Exit && !proof.lists_run[gated.list])
            .collect();
        missing.retain(|gated| !signalled.contains(&gated.list) && !is_remixed(gated.cond));
        let roots: Vec<ListId> = missing.iter().map(|gated| gated.list).collect();
        let is_finer =
            || Liveness::of(game, &roots, self.unreduced).measure() > proof.live.measure();
        if !roots.is_empty() && (proof.folding.is_some() || is_finer()) {
            let scope = proof.scope;
            drop(proof);
            let second = self.search(
                Aim::Running(&roots),
                scope,
                &roots,
                Limits {
                    states: self.limits.states.min(MOST_STATES),
                    ..self.limits
                },
            );
            missing.retain(|gated| !second.lists_run[gated.list]);
            if second.cutoff.is_some() {
                report.unjudged = std::mem::take(&mut missing).len();
            }
        }
        for gated in missing {
            report.unseen.push(Unseen::List {
                kind: gated.kind,
                list: gated.list,
                origin: gated.origin,
            });
        }
    }
}

/// A room that play enters and leaves, or ends in, within one move.
fn is_passed_through(game: &Game, proof: &Search, room: RoomId) -> bool {
    let is_gone_to = |(list, step): (ListId, &Step)| {
        proof.lists_run[list]
            && matches!(step.command, Command::Goto(to, _) | Command::Scene(to) if to == room)
    };
    let welcomes = [game.rooms[room].init, game.rooms[room].on_enter];
    welcomes
        .into_iter()
        .flatten()
        .any(|list| proof.lists_run[list])
        || game.steps().any(is_gone_to)
}
