//! Picks the searches that answer a question, from the cheapest up.

use super::analysis::liveness;
use super::faults;
use super::folding::{FoldError, Folding};
use super::limits::{Cutoff, Limits};
use super::moves::Scope;
use super::needs::{Web, blockage};
use super::planning::Planning;
use super::quest::Quest;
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

/// A shortest win is looked for with this much effort, which takes about half a second.
const CHEAP_EFFORT: u64 = 10_000_000;

/// Answers questions about one game.
pub struct Solver<'a> {
    pub game: &'a Game,
    pub quest: Quest<'a>,
    pub limits: Limits,
    /// Keeps all of the state and tries every sentence.
    pub unreduced: bool,
    /// Told the number of states found so far.
    pub progress: &'a mut dyn FnMut(usize),
    /// The states of all searches so far.
    pub searched: usize,
}

impl<'a> Solver<'a> {
    /// Looks for a win, which is a shortest if that is cheap to find.
    pub fn solve(&mut self) -> Report {
        if self.unreduced {
            return self.shortest();
        }
        let cheap = Limits {
            effort: CHEAP_EFFORT,
            ..self.limits
        };
        let shortest = self.solve_within(cheap);
        let is_decided = match &shortest.win {
            Some(win) => win.seed.is_some(),
            None => shortest.cutoff.is_none() || shortest.cutoff == Some(Cutoff::Time),
        };
        if is_decided {
            return shortest;
        }
        self.plan()
    }

    /// Looks for a shortest win. One that needs no script is preferred, since it cannot depend on
    /// timing.
    pub fn shortest(&mut self) -> Report {
        self.solve_within(self.limits)
    }

    /// Looks for any win, with the planner alone.
    pub fn plan(&mut self) -> Report {
        let earlier = self.searched;
        let planning = Planning::new(self.game, self.quest);
        let report = planning.report(self.limits, &mut |states| (self.progress)(earlier + states));
        self.searched += report.states;
        report
    }

    /// Visits every state, and reports each fault and the content that is never reached.
    pub fn prove(&mut self) -> Report {
        if self.game.players.len() > 1 && !self.unreduced && self.quest.is_whole_game() {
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
            return self.summary(&search);
        }
        let search = self.search_with_drops(Aim::FirstWin, self.full_scope(), limits);
        self.summary(&search)
    }

    fn summary(&self, search: &Search) -> Report {
        let mut report = faults::summary(search);
        if search.win.is_none() && search.cutoff.is_none() {
            let web = Web::of(self.game, self.quest.objective);
            report.blockage = blockage(&web, self.quest.start, Some(&search.seen.lists_run));
        }
        report
    }

    fn prove_plainly(&mut self, limits: Limits) -> Report {
        let search = self.search_with_drops(Aim::EveryState, self.full_scope(), limits);
        let mut report = self.summary(&search);
        faults::add_broken_invariants(&search, &mut report);
        if search.cutoff.is_none() {
            faults::add_dead_ends(&search, &mut report);
            self.add_unseen(search, limits, &mut report);
        }
        report
    }

    /// Gives a folded proof shortest ways, if a plain search of modest size finds them.
    fn shorten(&mut self, mut folded: Report) -> Report {
        if !folded.faults.is_empty() {
            let plain = self.prove_plainly(self.limits.at_most(MOST_STATES_FOR_SHORTEST));
            if plain.cutoff.is_none() {
                return plain;
            }
        } else if let Report {
            win: Some(win),
            has_long_paths,
            ..
        } = self.solve()
        {
            folded.win = Some(win);
            folded.has_long_paths = has_long_paths;
        }
        folded
    }

    /// What a proof never ran may hang on state that it left out. A second search, with that
    /// state, settles it.
    fn add_unseen(&mut self, proof: Search, limits: Limits, report: &mut Report) {
        // Play that begins late or stops early is bound to miss some.
        if !self.quest.is_whole_game() {
            return;
        }
        report.unseen = rooms_not_reached(self.game, &proof.seen);
        let mut missing = lists_not_run(self.game, &proof.seen);
        let roots: Vec<ListId> = missing.iter().map(|gated| gated.list).collect();
        if roots.is_empty() {
            return;
        }
        let live = liveness(self.game, &roots, self.quest.objective, self.unreduced);
        if proof.folding.is_some() || live.measure() > proof.space.live.measure() {
            let space = Space::new(live, proof.space.scope, self.quest);
            let mut second = Search::new(space, None, limits.at_most(MOST_STATES_FOR_UNSEEN));
            // Its memory is needed for the second search.
            drop(proof);
            self.run(&mut second, Aim::Running(&roots));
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
        let is_large = limits.states > MOST_STATES_WITH_ALL_DROPS && limits.effort > CHEAP_EFFORT;
        if can_drop && !self.unreduced && is_large {
            let search = self.search(aim, scope, limits.at_most(MOST_STATES_WITH_ALL_DROPS));
            if search.cutoff != Some(Cutoff::States) {
                return search;
            }
            scope.most_dropped = Some(1);
        }
        self.search(aim, scope, limits)
    }

    fn search(&mut self, aim: Aim, scope: Scope, limits: Limits) -> Search<'a> {
        let live = liveness(self.game, &[], self.quest.objective, self.unreduced);
        let mut search = Search::new(Space::new(live, scope, self.quest), None, limits);
        self.run(&mut search, aim);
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
            let live = liveness(self.game, &[], None, false);
            let folding = Folding::of(&live, &unpooled)?;
            let mut search = Search::new(
                Space::new(live, scope, self.quest),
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

    fn run(&mut self, search: &mut Search, aim: Aim) {
        let earlier = self.searched;
        search.run(aim, &mut |states| (self.progress)(earlier + states));
        self.searched += search.graph.len();
    }
}
