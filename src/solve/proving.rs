//! Picks the searches that prove a game, from the cheapest up.

use super::analysis::{Detail, liveness};
use super::faults;
use super::folding::{FoldError, Folding};
use super::harmless::is_harmless;
use super::limits::{Cutoff, Limits};
use super::merging::{Merged, Places, count_if_winnable};
use super::moves::Scope;
use super::report::{Reduction, Report};
use super::search::{Aim, Search};
use super::solver::Solver;
use super::space::Space;
use super::unseen::{lists_not_run, rooms_not_reached, within_reach};
use crate::game::ListId;

/// A game is searched plainly up to this many states, and past it by a reduction if one fits.
const MOST_STATES_UNREDUCED: usize = 20_000;
/// Past this many merged states, one dropped item at a time is tried instead.
const MOST_MERGED_WITH_ALL_DROPS: usize = 40_000;
/// After a folded proof has found a dead end, shortest ways are looked for among this many.
const MOST_STATES_FOR_SHORTEST: usize = 1_000_000;
/// The search for content that a proof never ran is only for warnings, so it is kept short.
const MOST_STATES_FOR_UNSEEN: usize = 60_000;

impl<'a> Solver<'a> {
    /// Covers every state, and reports each fault and the content that is never reached.
    pub fn prove(&mut self) -> Report {
        if self.unreduced
            || !self.quest.is_whole_game()
            || self.limits.states <= MOST_STATES_UNREDUCED
        {
            return self.prove_plainly(self.limits);
        }
        let mut small = self.prove_plainly(self.cheaply(MOST_STATES_UNREDUCED));
        if small.cutoff != Some(Cutoff::States) {
            return small;
        }
        if small.faults.is_empty() {
            let won = self.solve();
            if won.win.is_none() {
                return won;
            }
            if let Some(reduced) = self.prove_by_reduction(&won) {
                return reduced;
            }
        }
        if self.limits.passed(0, 0) == Some(Cutoff::Time) {
            small.cutoff = Some(Cutoff::Time);
            small.states = self.searched;
            return small;
        }
        self.prove_plainly(self.limits)
    }

    fn cheaply(&self, states: usize) -> Limits {
        self.limits.at_most(states).cheap()
    }

    /// `won` has a win, for the proof to show.
    fn prove_by_reduction(&mut self, won: &Report) -> Option<Report> {
        let mut report = self
            .prove_harmless()
            .or_else(|| self.prove_merged())
            .or_else(|| self.prove_folded())?;
        if report.faults.is_empty() {
            report.win.clone_from(&won.win);
            report.has_long_paths = won.has_long_paths;
            return Some(report);
        }
        let plain = self.prove_plainly(self.limits.at_most(MOST_STATES_FOR_SHORTEST));
        Some(if plain.cutoff.is_none() {
            plain
        } else {
            report
        })
    }

    /// For a game that has a win. Absent unless no move can do harm. It has no path.
    pub fn prove_harmless(&mut self) -> Option<Report> {
        if !is_harmless(&liveness(self.game, &[], None, Detail::Usual)) {
            return None;
        }
        let seen = within_reach(self.game);
        let mut unseen = rooms_not_reached(self.game, &seen);
        unseen.extend(lists_not_run(self.game, &seen));
        Some(Report {
            reduction: Some(Reduction::Harmless),
            unseen,
            ..Report::default()
        })
    }

    /// A proof on merged states alone. Absent unless the game is proved. It has no path.
    pub fn prove_merged(&mut self) -> Option<Report> {
        let mut scope = Scope::USUAL;
        let mut search = self.search_merged(scope, self.cheaply(MOST_MERGED_WITH_ALL_DROPS))?;
        if search.cutoff == Some(Cutoff::States) {
            scope.most_dropped = self.game.sheet.is_some().then_some(1);
            search = self.search_merged(scope, self.limits)?;
        }
        let Search {
            space, graph, seen, ..
        } = &search;
        let has_fault = seen.runaway.is_some() || seen.broken.iter().any(Option::is_some);
        if has_fault || search.cutoff.is_some() {
            return None;
        }
        let merged = Merged {
            graph,
            win: search.win?,
            regaining: &search.doubtful,
            live: &space.live,
            packer: &space.packer,
            places: space.places.as_ref()?,
        };
        let mut report = Report {
            states: count_if_winnable(&merged)?,
            reduction: Some(Reduction::Merged),
            has_walks: space.live.has_hooks(),
            has_limited_drops: scope.most_dropped.is_some(),
            ..Report::default()
        };
        self.add_unseen(search, &mut report);
        Some(report)
    }

    /// Absent if there is nothing to merge, or merging does not fit the game.
    fn search_merged(&mut self, scope: Scope, limits: Limits) -> Option<Search<'a>> {
        let live = liveness(self.game, &[], None, Detail::Lean);
        if self.game.sheet.is_none() && !live.has_hooks() {
            return None;
        }
        let places = Some(Places::of(&live)?);
        let space = Space {
            places,
            ..Space::new(live, scope, self.quest)
        };
        let mut search = Search::new(space, None, limits);
        self.run(&mut search, Aim::EveryState);
        Some(search)
    }

    /// A proof on folded states alone. Absent unless the game is proved, or surely has a dead end.
    pub fn prove_folded(&mut self) -> Option<Report> {
        let search = self.search_folded()?;
        let mut report = faults::folded_summary(&search)?;
        self.add_unseen(search, &mut report);
        Some(report)
    }

    /// A complete folded search. It starts again for each item that turns out not to fit the pool.
    fn search_folded(&mut self) -> Option<Search<'a>> {
        let mut unpooled = Vec::new();
        loop {
            let live = liveness(self.game, &[], None, Detail::Usual);
            let folding = Folding::of(&live, &unpooled)?;
            let mut search = Search::new(
                Space::new(live, Scope::USUAL, self.quest),
                Some(folding),
                self.limits,
            );
            self.run(&mut search, Aim::EveryState);
            match search.fold_error {
                Some(FoldError::Item(item)) => unpooled.push(item),
                None if search.cutoff.is_none() => return Some(search),
                Some(FoldError::Game) | None => return None,
            }
        }
    }

    fn prove_plainly(&mut self, limits: Limits) -> Report {
        let search = self.search_with_drops(Aim::EveryState, self.full_scope(), limits);
        let mut report = self.summary(&search);
        faults::add_broken_invariants(&search, &mut report);
        if search.cutoff.is_none() {
            faults::add_dead_ends(&search, &mut report);
            self.add_unseen(search, &mut report);
        }
        report
    }

    /// What a proof never ran may hang on state that it left out. A second search, with that
    /// state, settles it.
    fn add_unseen(&mut self, proof: Search, report: &mut Report) {
        // Play that begins late or stops early is bound to miss some.
        if !self.quest.is_whole_game() {
            return;
        }
        report.unseen = rooms_not_reached(self.game, &proof.seen);
        let mut missing = lists_not_run(self.game, &proof.seen);
        let roots: Vec<ListId> = missing
            .iter()
            .filter_map(|content| content.list())
            .collect();
        let live = liveness(self.game, &roots, None, self.detail());
        let has_left_out = proof.folding.is_some() || live.measure() > proof.space.live.measure();
        if has_left_out && !roots.is_empty() {
            let space = Space::new(live, proof.space.scope, self.quest);
            // Its memory is needed for the second search.
            drop(proof);
            let mut second = Search::new(space, None, self.cheaply(MOST_STATES_FOR_UNSEEN));
            self.run(&mut second, Aim::Running(&roots));
            missing.retain(|content| !content.is_in(&second.seen));
            if second.cutoff.is_some() {
                let possible = within_reach(self.game);
                report.unjudged = missing
                    .extract_if(.., |content| content.is_in(&possible))
                    .collect();
            }
        }
        report.unseen.extend(missing);
    }
}
