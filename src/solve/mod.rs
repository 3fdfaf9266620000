//! Finds a shortest win, or proves that a game cannot be lost, by driving the real engine.

mod bits;
mod expansion;
mod folding;
mod graph;
mod liveness;
mod moves;
mod packing;
mod replay;
mod search;
mod stepper;
mod unseen;

use std::time::Instant;

use folding::{FoldError, Folding};
use liveness::Liveness;
use moves::Scope;
pub use replay::Path;
use search::{Aim, Search};
pub use unseen::Unseen;

use crate::engine::{Move, World};
use crate::game::{Game, ListId, Origin};

/// Dropping every item in every room multiplies the states. Past this many, one item at a time is tried instead.
const MOST_STATES_WITH_ALL_DROPS: usize = 200_000;
/// A game with several players is searched plainly up to this many states, and past it folded.
const MOST_STATES_UNFOLDED: usize = 20_000;
/// After a folded proof, shortest ways are looked for among this many.
const MOST_STATES_FOR_SHORTEST: usize = 1_000_000;
const MOST_DEAD_ENDS: usize = 10;
const MOST_LOSING_EDGES: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Limits {
    pub states: usize,
    pub deadline: Instant,
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cutoff {
    States,
    Time,
    Memory,
    /// Too many character builds, or outcomes of one move.
    Width,
}

#[derive(Debug)]
pub enum Fault {
    /// The last move of the path leaves no way to the ending.
    DeadEnd(Path),
    Broken(Origin, Path),
    /// The last move of the path never finishes.
    Runaway(Path),
}

#[derive(Debug, Default)]
pub struct Report {
    pub win: Option<Path>,
    pub faults: Vec<Fault>,
    pub cutoff: Option<Cutoff>,
    pub states: usize,
    /// States from which the game cannot be won.
    pub lost_states: usize,
    /// Content that no play reaches.
    pub unseen: Vec<Unseen>,
    /// Content that was not reached, and whose search was cut short.
    pub unjudged: usize,
    /// Walk hooks matter, and only walks to targets were tried.
    pub has_walks: bool,
    /// The player was let put down only one item at a time.
    pub has_limited_drops: bool,
    /// Each state stands for all those that players can move between freely.
    pub is_folded: bool,
    /// Shorter ways may exist.
    pub has_long_paths: bool,
}

pub struct Solver<'a> {
    pub game: &'a Game,
    pub limits: Limits,
    /// Keeps all of the state and tries every sentence.
    pub unreduced: bool,
    /// Told the number of states found so far.
    pub progress: &'a mut dyn FnMut(usize),
    /// The states of all searches so far.
    pub searched: usize,
}

impl<'a> Solver<'a> {
    fn search(&mut self, aim: Aim, scope: Scope, roots: &[ListId], limits: Limits) -> Search<'a> {
        let mut search = Search::new(
            self.game,
            Liveness::of(self.game, roots, self.unreduced),
            scope,
        );
        self.run(&mut search, aim, limits);
        search
    }

    fn run(&mut self, search: &mut Search, aim: Aim, limits: Limits) {
        search.run(aim, &limits, &mut |states| {
            (self.progress)(self.searched + states)
        });
        self.searched += search.graph.len();
    }

    fn within(&mut self, states: usize, work: fn(&mut Self) -> Report) -> Report {
        let limits = self.limits;
        self.limits.states = states.min(limits.states);
        let report = work(self);
        self.limits = limits;
        report
    }

    /// With every drop if that stays small enough, and else with one item down at a time.
    fn search_with_drops(&mut self, aim: Aim, scripts: bool) -> Search<'a> {
        let scope = Scope {
            scripts,
            most_dropped: usize::MAX,
            everything: self.unreduced,
        };
        let can_drop = self.game.sheet.is_some() && !self.game.is_gamebook && !self.unreduced;
        if can_drop && self.limits.states > MOST_STATES_WITH_ALL_DROPS {
            let search = self.search(
                aim,
                scope,
                &[],
                Limits {
                    states: MOST_STATES_WITH_ALL_DROPS,
                    ..self.limits
                },
            );
            return if search.cutoff == Some(Cutoff::States) {
                self.search(
                    aim,
                    Scope {
                        most_dropped: 1,
                        ..scope
                    },
                    &[],
                    self.limits,
                )
            } else {
                search
            };
        }
        self.search(aim, scope, &[], self.limits)
    }

    /// A win that needs no script is preferred, since it cannot depend on timing.
    pub fn solve(&mut self) -> Report {
        let still = self.search_with_drops(Aim::FirstWin, false);
        let has_scripts = self
            .game
            .scripts
            .values()
            .any(|script| still.live.lists[script.list]);
        if still.win.is_none() && still.cutoff.is_none() && has_scripts {
            report(&self.search_with_drops(Aim::FirstWin, true))
        } else {
            report(&still)
        }
    }

    pub fn prove(&mut self) -> Report {
        if self.game.players.len() > 1 && !self.unreduced {
            let small = self.within(MOST_STATES_UNFOLDED, Self::prove_plainly);
            if small.cutoff != Some(Cutoff::States) {
                return small;
            }
            if let Some(mut report) = small
                .faults
                .is_empty()
                .then(|| self.prove_folded())
                .flatten()
            {
                if !report.faults.is_empty() {
                    let plain = self.within(MOST_STATES_FOR_SHORTEST, Self::prove_plainly);
                    return if plain.cutoff.is_none() {
                        plain
                    } else {
                        report
                    };
                }
                if let Some(shortest) = self.within(MOST_STATES_FOR_SHORTEST, Self::solve).win {
                    (report.win, report.has_long_paths) = (Some(shortest), false);
                }
                return report;
            }
        }
        self.prove_plainly()
    }

    /// Absent unless the game is proved, or surely has a dead end.
    pub fn prove_folded(&mut self) -> Option<Report> {
        let (scope, mut unpooled) = (
            Scope {
                scripts: true,
                most_dropped: usize::MAX,
                everything: false,
            },
            Vec::new(),
        );
        let search = loop {
            let mut search = Search::new(self.game, Liveness::of(self.game, &[], false), scope);
            search.folding = Some(Folding::of(self.game, &search.live, &unpooled)?);
            self.run(&mut search, Aim::EveryState, self.limits);
            match (search.misfit, search.cutoff) {
                (Some(FoldError::Item(item)), _) => unpooled.push(item),
                (None, None) => break search,
                _ => return None,
            }
        };
        let (graph, folding, win) = (&search.graph, search.folding.as_ref()?, search.win?);
        let mut report = Report {
            states: graph.len(),
            is_folded: true,
            has_long_paths: true,
            ..Report::default()
        };
        report.win = Some(folding.path_to(&search, |state| state == win)?);
        if graph.leads_to(&[win]).contains(&false) {
            let may_win = graph.leads_to(&[&search.doubtful[..], &[win]].concat());
            report.lost_states = may_win.iter().filter(|&&may| !may).count();
            report.faults.push(Fault::DeadEnd(
                folding.path_to(&search, |state| !may_win[state as usize])?,
            ));
        }
        self.unseen(search, &mut report);
        Some(report)
    }

    fn prove_plainly(&mut self) -> Report {
        let search = self.search_with_drops(Aim::EveryState, true);
        let mut report = report(&search);
        for (found, invariant) in search.broken.iter().zip(&self.game.invariants) {
            let Some((state, last)) = found else { continue };
            let mut path = search.path(&search.graph.trail(*state));
            path.moves.extend(last.clone());
            report.faults.push(Fault::Broken(invariant.origin, path));
        }
        if search.cutoff.is_none() {
            dead_ends(&search, &mut report);
            self.unseen(search, &mut report);
        }
        report
    }
}

fn report(search: &Search) -> Report {
    let runaway = search.runaway.iter().map(|(state, chosen)| {
        let mut path = search.path(
            &state
                .map(|state| search.graph.trail(state))
                .unwrap_or_default(),
        );
        path.moves.push(chosen.clone());
        Fault::Runaway(path)
    });
    Report {
        win: search.win.map(|win| search.path(&search.graph.trail(win))),
        faults: runaway.collect(),
        cutoff: search.cutoff,
        states: search.graph.len(),
        has_walks: search.live.has_hooks(),
        has_limited_drops: search.scope.most_dropped != usize::MAX,
        ..Report::default()
    }
}

/// One dead end for each losing move, by the shortest way to it.
fn dead_ends(search: &Search, report: &mut Report) {
    let (graph, Some(win)) = (&search.graph, search.win) else {
        return;
    };
    let can_win = graph.leads_to(&[win]);
    report.lost_states = can_win.iter().filter(|&&can| !can).count();
    let is_lost = |state: &u32| !can_win[*state as usize];
    let lost_start = (0..graph.len() as u32)
        .take_while(|&state| graph.trail(state).len() == 1)
        .find(is_lost);
    report
        .faults
        .extend(lost_start.map(|state| Fault::DeadEnd(search.path(&graph.trail(state)))));
    let winning = (0..graph.len() as u32).filter(|state| !is_lost(state));
    let losing = winning.flat_map(|from| {
        graph
            .successors(from)
            .iter()
            .filter(|to| is_lost(to))
            .map(move |&to| (from, to))
    });
    let (mut known, mut state) = (Vec::new(), search.packer.base.clone());
    for (from, to) in losing.take(MOST_LOSING_EDGES) {
        search.packer.unpack(graph.key(from), &mut state);
        let Some((chosen, _)) = search.move_to(&state, graph.key(to)) else {
            continue;
        };
        // An option is known by what it is, since its number depends on which others are open.
        let name = match chosen {
            Move::Choose(index) => format!(
                "{:?}",
                World {
                    game: search.game,
                    state: &state
                }
                .picks()
                .get(index)
            ),
            Move::Create(_) | Move::Drop(_) => format!("{chosen:?}"),
            _ => format!("{chosen:?} in {:?}", state.player().room),
        };
        if !known.contains(&name) {
            known.push(name);
            report.faults.push(Fault::DeadEnd(
                search.path(&[graph.trail(from), vec![graph.key(to).to_vec()]].concat()),
            ));
        }
        if known.len() == MOST_DEAD_ENDS {
            break;
        }
    }
}
