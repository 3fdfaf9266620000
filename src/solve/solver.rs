//! Picks the searches that find a win, from the cheapest up.

use super::analysis::{Detail, liveness};
use super::faults;
use super::limits::{CHEAP_EFFORT, Cutoff, Limits};
use super::moves::Scope;
use super::needs::{Web, blockage};
use super::planning::Planning;
use super::quest::Quest;
use super::report::Report;
use super::search::{Aim, Search};
use super::space::Space;
use crate::game::Game;

/// Dropping every item in every room multiplies the states. Past this many, one item at a time is
/// tried instead.
const MOST_STATES_WITH_ALL_DROPS: usize = 200_000;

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
        let shortest = self.solve_within(self.limits.cheap());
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

    pub(super) fn summary(&self, search: &Search) -> Report {
        let mut report = faults::summary(search);
        if search.win.is_none() && search.cutoff.is_none() {
            let web = Web::of(self.game, self.quest.objective);
            report.blockage = blockage(&web, self.quest.start, Some(&search.seen.lists_run));
        }
        report
    }

    pub(super) fn detail(&self) -> Detail {
        if self.unreduced {
            Detail::Everything
        } else {
            Detail::Usual
        }
    }

    pub(super) fn full_scope(&self) -> Scope {
        Scope {
            everything: self.unreduced,
            ..Scope::USUAL
        }
    }

    /// With every drop if that stays small enough, and else with one item down at a time.
    pub(super) fn search_with_drops(
        &mut self,
        aim: Aim,
        mut scope: Scope,
        limits: Limits,
    ) -> Search<'a> {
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
        let live = liveness(self.game, &[], self.quest.objective, self.detail());
        let mut search = Search::new(Space::new(live, scope, self.quest), None, limits);
        self.run(&mut search, aim);
        search
    }

    pub(super) fn run(&mut self, search: &mut Search, aim: Aim) {
        let earlier = self.searched;
        search.run(aim, &mut |states| (self.progress)(earlier + states));
        self.searched += search.graph.len();
    }
}
