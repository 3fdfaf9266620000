//! Picks the searches that answer a question, from the cheapest up.

use super::analysis::liveness;
use super::faults;
use super::folding::{FoldError, Folding};
use super::limits::{Cutoff, Limits};
use super::moves::Scope;
use super::report::{Report, Unseen};
use super::search::{Aim, Search};
use super::space::Space;
use super::unseen::{lists_not_run, rooms_not_reached};
use crate::game::{Game, ListId};

/// Dropping every item in every room multiplies the states. Past this many, one item at a time is
/// tried instead.
const MOST_STATES_WITH_ALL_DROPS: usize = 200_000;
/// A game with several players is searched plainly up to this many states, and past it folded.
const MOST_STATES_UNFOLDED: usize = 20_000;
/// After a folded proof, shortest ways are looked for among this many.
const MOST_STATES_FOR_SHORTEST: usize = 1_000_000;
/// The search for content that a proof never ran is only for warnings, so it is kept short.
const MOST_STATES_FOR_UNSEEN: usize = 60_000;

/// Answers questions about one game.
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
    /// Looks for a shortest win. One that needs no script is preferred, since it cannot depend on
    /// timing.
    pub fn solve(&mut self) -> Report {
        self.solve_within(self.limits)
    }

    /// Visits every state, and reports each fault and the content that is never reached.
    pub fn prove(&mut self) -> Report {
        if self.game.players.len() > 1 && !self.unreduced {
            let small = self.prove_plainly(self.limits.at_most(MOST_STATES_UNFOLDED));
            if small.cutoff != Some(Cutoff::States) {
                return small;
            }
            if small.faults.is_empty()
                && let Some(folded) = self.prove_folded()
            {
                return self.shorten(folded);
            }
        }
        self.prove_plainly(self.limits)
    }

    /// A proof on folded states alone. Absent unless the game is proved, or surely has a dead end.
    pub fn prove_folded(&mut self) -> Option<Report> {
        let search = self.search_folded()?;
        let mut report = faults::folded_summary(&search)?;
        self.add_unseen(search, self.limits, &mut report);
        Some(report)
    }

    fn solve_within(&mut self, limits: Limits) -> Report {
        let without_scripts = Scope {
            scripts: false,
            ..self.full_scope()
        };
        let search = self.search_with_drops(Aim::FirstWin, without_scripts, limits);
        let mut scripts = self.game.scripts.iter();
        let scripts_matter = scripts.any(|(id, _)| search.space.live.script_matters(id));
        if search.win.is_some() || search.cutoff.is_some() || !scripts_matter {
            return faults::summary(&search);
        }
        let search = self.search_with_drops(Aim::FirstWin, self.full_scope(), limits);
        faults::summary(&search)
    }

    fn prove_plainly(&mut self, limits: Limits) -> Report {
        let search = self.search_with_drops(Aim::EveryState, self.full_scope(), limits);
        let mut report = faults::summary(&search);
        faults::add_broken_invariants(&search, &mut report);
        if search.cutoff.is_none() {
            faults::add_dead_ends(&search, &mut report);
            self.add_unseen(search, limits, &mut report);
        }
        report
    }

    /// Gives a folded proof shortest ways, if a plain search of modest size finds them.
    fn shorten(&mut self, mut folded: Report) -> Report {
        let limits = self.limits.at_most(MOST_STATES_FOR_SHORTEST);
        if !folded.faults.is_empty() {
            let plain = self.prove_plainly(limits);
            if plain.cutoff.is_none() {
                return plain;
            }
        } else if let Some(shortest) = self.solve_within(limits).win {
            folded.win = Some(shortest);
            folded.has_long_paths = false;
        }
        folded
    }

    /// What a proof never ran may hang on state that it left out. A second search, with that
    /// state, settles it.
    fn add_unseen(&mut self, proof: Search, limits: Limits, report: &mut Report) {
        report.unseen = rooms_not_reached(self.game, &proof.seen);
        let mut missing = lists_not_run(self.game, &proof.seen);
        let roots: Vec<ListId> = missing.iter().map(|gated| gated.list).collect();
        if roots.is_empty() {
            return;
        }
        let live = liveness(self.game, &roots, self.unreduced);
        if proof.folding.is_some() || live.measure() > proof.space.live.measure() {
            let mut second = Search::new(Space::new(live, proof.space.scope), None);
            // Its memory is needed for the second search.
            drop(proof);
            let limits = limits.at_most(MOST_STATES_FOR_UNSEEN);
            self.run(&mut second, Aim::Running(&roots), limits);
            missing.retain(|gated| !second.seen.lists_run[gated.list]);
            if second.cutoff.is_some() {
                report.unjudged = missing.len();
                return;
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

    fn full_scope(&self) -> Scope {
        Scope {
            scripts: true,
            most_dropped: None,
            everything: self.unreduced,
        }
    }

    /// With every drop if that stays small enough, and else with one item down at a time.
    fn search_with_drops(&mut self, aim: Aim, mut scope: Scope, limits: Limits) -> Search<'a> {
        let can_drop = self.game.sheet.is_some() && !self.game.is_gamebook;
        if can_drop && !self.unreduced && limits.states > MOST_STATES_WITH_ALL_DROPS {
            let search = self.search(aim, scope, limits.at_most(MOST_STATES_WITH_ALL_DROPS));
            if search.cutoff != Some(Cutoff::States) {
                return search;
            }
            scope.most_dropped = Some(1);
        }
        self.search(aim, scope, limits)
    }

    fn search(&mut self, aim: Aim, scope: Scope, limits: Limits) -> Search<'a> {
        let live = liveness(self.game, &[], self.unreduced);
        let mut search = Search::new(Space::new(live, scope), None);
        self.run(&mut search, aim, limits);
        search
    }

    /// A complete folded search. It starts again for each item that turns out not to fit the pool.
    fn search_folded(&mut self) -> Option<Search<'a>> {
        let scope = Scope {
            everything: false,
            ..self.full_scope()
        };
        let mut unpooled = Vec::new();
        loop {
            let live = liveness(self.game, &[], false);
            let folding = Folding::of(&live, &unpooled)?;
            let mut search = Search::new(Space::new(live, scope), Some(folding));
            self.run(&mut search, Aim::EveryState, self.limits);
            match search.fold_error {
                Some(FoldError::Item(item)) => unpooled.push(item),
                None if search.cutoff.is_none() => return Some(search),
                Some(FoldError::Game) | None => return None,
            }
        }
    }

    fn run(&mut self, search: &mut Search, aim: Aim, limits: Limits) {
        let earlier = self.searched;
        search.run(aim, &limits, &mut |states| {
            (self.progress)(earlier + states)
        });
        self.searched += search.graph.len();
    }
}
