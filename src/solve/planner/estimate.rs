//! How far a state seems to be from the goal.
//!
//! The planner works on one lasting change at a time, its focus. Going for all that is needed at
//! once would fill a small bag with things for later.

use crate::engine::{Frame, State};
use crate::game::{Table, Value};
use crate::solve::needs::{Need, Reach, Web};

/// A counter that is further than this from its mark is no further in an estimate.
const MOST_COUNTS: f64 = 10_000.0;

/// Lower is nearer, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    /// The lasting changes that the goal still needs.
    pub milestones: u32,
    /// The conditions that the focus still needs.
    pub lacks: u32,
    /// The inputs that it takes to meet the nearest of those.
    pub distance: u32,
    /// The items that lie about.
    pub litter: u32,
}

/// An estimate, and the need that it is focused on.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub estimate: Estimate,
    pub focus: Need,
}

/// How to pick a focus.
#[derive(Clone, Copy)]
pub enum Focus {
    Nearest,
    /// This one while it is still needed, and else the nearest.
    Keep(Need),
    /// Any number picks one of the milestones.
    Numbered(usize),
}

pub struct Estimator<'w> {
    reach: Reach<'w>,
    /// The number of the last walk over the supports that came by each need.
    visits: Table<Need, u32>,
    walks: u32,
    pending: Vec<Need>,
    /// The conditions that the last walk found lacking.
    lacking: Vec<Need>,
}

impl<'w> Estimator<'w> {
    pub fn new(web: &'w Web<'w>) -> Estimator<'w> {
        Estimator {
            reach: Reach::of_goal(web),
            visits: web.knots.filled(0),
            walks: 0,
            pending: Vec::new(),
            lacking: Vec::new(),
        }
    }

    pub fn web(&self) -> &'w Web<'w> {
        self.reach.web
    }

    /// Absent if the goal is out of reach.
    pub fn outlook(&mut self, state: &State, focus: Focus) -> Option<Outlook> {
        let web = self.reach.web;
        self.reach.spread_from(state);
        if !self.reach.is_met(web.goal) {
            return None;
        }
        self.find_lacking(web.goal);
        self.lacking
            .retain(|&need| web.truth(need).is_some_and(|truth| truth.is_lasting));
        let milestones = self.lacking.len() as u32;
        let focus = self.picked(focus).unwrap_or(web.goal);

        self.find_lacking(focus);
        let mut estimate = Estimate {
            milestones,
            lacks: state.stack.contains(&Frame::Create).into(),
            distance: self.reach.cost(focus),
            litter: state.dropped.len() as u32,
        };
        for &need in &self.lacking {
            let Some(truth) = web.truth(need) else {
                continue;
            };
            let counts = truth
                .count_wanted()
                .map_or(1, |(flag, mark)| counts_left(state.flags[flag], mark));
            estimate.lacks += counts;
            if !truth.is_of_position() {
                estimate.distance = estimate.distance.min(self.reach.cost(need));
            }
        }
        Some(Outlook { estimate, focus })
    }

    /// One of the milestones in `lacking`. Absent if there is none.
    fn picked(&self, focus: Focus) -> Option<Need> {
        let milestones = &self.lacking;
        match focus {
            Focus::Keep(need) if milestones.contains(&need) => Some(need),
            Focus::Numbered(number) => milestones
                .get(number.checked_rem(milestones.len())?)
                .copied(),
            Focus::Keep(_) | Focus::Nearest => milestones
                .iter()
                .copied()
                .min_by_key(|&need| self.reach.cost(need)),
        }
    }

    fn find_lacking(&mut self, goal: Need) {
        self.walks += 1;
        self.lacking.clear();
        self.pending.push(goal);
        while let Some(need) = self.pending.pop() {
            if self.visits[need] == self.walks || self.reach.cost(need) == 0 {
                continue;
            }
            self.visits[need] = self.walks;
            if self.reach.web.truth(need).is_some() {
                self.lacking.push(need);
            }
            self.pending.extend_from_slice(self.reach.supports(need));
        }
    }
}

fn counts_left(value: Value, mark: f64) -> u32 {
    let count = match value {
        Value::Number(count) => count,
        _ => 0.0,
    };
    (mark - count).abs().ceil().clamp(1.0, MOST_COUNTS) as u32
}
