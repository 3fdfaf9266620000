//! Runs the planner with as many runs of luck as it takes to decide.

use super::analysis::{Detail, liveness};
use super::limits::Limits;
use super::moves::Scope;
use super::needs::{Reach, Web, blockage};
use super::planner::{Dice, Planner, Rehearsal, Waypoint};
use super::quest::Quest;
use super::replay;
use super::report::{Path, Report};
use super::space::Space;
use crate::engine::State;
use crate::game::Game;

/// The seeds that are tried, where a win is possible but takes luck.
const MOST_SEEDS: u64 = 20;

/// What the planner needs to know of a game, worked out once.
pub struct Planning<'a> {
    pub space: Space<'a>,
    pub web: Web<'a>,
}

impl<'a> Planning<'a> {
    pub fn new(game: &'a Game, quest: Quest<'a>) -> Planning<'a> {
        let live = liveness(game, &[], quest.objective, Detail::Usual);
        Planning {
            space: Space::new(live, Scope::USUAL, quest),
            web: Web::of(game, quest.objective),
        }
    }

    /// Looks for any win. `progress` is told the number of states found so far.
    pub fn report(&self, limits: Limits, progress: &mut dyn FnMut(usize)) -> Report {
        let Space { game, quest, .. } = self.space;
        let mut report = Report {
            has_long_paths: true,
            has_walks: self.space.live.has_hooks(),
            ..Report::default()
        };
        let mut reach = Reach::of_goal(&self.web);
        reach.spread_granting(quest.start, &[]);
        if !reach.is_met(self.web.goal) {
            report.has_walks = false;
            report.blockage = blockage(&self.web, quest.start, None);
            return report;
        }
        let mut lucky = None;
        for seed in 0..quest.seeds(MOST_SEEDS) {
            let start = quest.first_state(game, seed);
            let mut planner = Planner::new(&self.space, &self.web, Dice::Real, limits);
            if let Some(waypoints) = self.run(&mut planner, &start, &mut report, progress) {
                report.win = self.path(&start, seed, &waypoints, limits);
                if report.win.is_some() {
                    return report;
                }
                lucky = Some(waypoints);
            }
            if lucky.is_none() && planner.cutoff.is_none() && planner.has_used_luck() {
                planner = Planner::new(&self.space, &self.web, Dice::Any, limits);
                lucky = self.run(&mut planner, &start, &mut report, progress);
            }
            if lucky.is_none() {
                self.give_up(planner, &mut report);
                return report;
            }
            if planner.cutoff.is_some() {
                break;
            }
        }
        let keys = Vec::from_iter(lucky.iter().flatten().map(|waypoint| &waypoint.key));
        report.win = Some(replay::path(&self.space, &keys, limits.deadline));
        report
    }

    fn run(
        &self,
        planner: &mut Planner,
        start: &State,
        report: &mut Report,
        progress: &mut dyn FnMut(usize),
    ) -> Option<Vec<Waypoint>> {
        let earlier = report.states;
        let waypoints = planner.run(start, &mut |states| progress(earlier + states));
        report.states += planner.states();
        waypoints
    }

    /// The moves of a win that was found with real dice.
    fn path(
        &self,
        start: &State,
        seed: u64,
        waypoints: &[Waypoint],
        limits: Limits,
    ) -> Option<Path> {
        let mut rehearsal = Rehearsal::new(&self.space, limits.deadline);
        let moves = rehearsal.moves_along(start, waypoints)?;
        Some(Path {
            needs_luck: rehearsal.needs_luck(start, &moves),
            seed: Some(seed),
            moves,
        })
    }

    fn give_up(&self, planner: Planner, report: &mut Report) {
        report.cutoff = planner.cutoff;
        if report.cutoff.is_some() {
            report.extent = Some(planner.extent());
        } else {
            let lists_run = planner.into_lists_run();
            report.blockage = blockage(&self.web, self.space.quest.start, Some(&lists_run));
        }
    }
}
