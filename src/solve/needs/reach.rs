//! Which needs can be met from a state, roughly how soon, and by what.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pathfinding::prelude::dfs_reach;

use super::footholds::{Foothold, Footholds};
use super::web::{Fact, Meaning, Need, Web};
use crate::engine::{State, World};
use crate::game::Table;

const UNMET: u32 = u32::MAX;

/// How one need stands.
#[derive(Clone, Copy)]
struct Standing {
    cost: u32,
    /// How many more of its parts it waits for.
    missing: u32,
    /// The part that met it. Absent for a foothold.
    support: Option<Need>,
}

/// A need that is about to be met.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    cost: u32,
    need: Need,
    support: Option<Need>,
}

/// Keeps its buffers from one state to the next. The cost of a need is that of its dearest part,
/// plus its own.
pub struct Reach<'w> {
    pub web: &'w Web<'w>,
    /// It may stop as soon as this is met.
    goal: Option<Need>,
    /// The knots that each need is a part of, less those that are no help to the goal.
    users: Table<Need, Vec<Need>>,
    /// The truths among those, and the knots that wait for nothing.
    leaves: Vec<Need>,
    blank: Table<Need, Standing>,
    standings: Table<Need, Standing>,
    footholds: Footholds,
    /// Offers at the cost that is being dealt with.
    now: Vec<Offer>,
    later: BinaryHeap<Reverse<Offer>>,
}

impl<'w> Reach<'w> {
    /// Follows every need.
    pub fn of_all(web: &'w Web<'w>) -> Reach<'w> {
        let needs = web.knots.iter().map(|(need, _)| need);
        Reach::among(web, needs.collect(), None)
    }

    /// Follows only what may help toward the goal.
    pub fn of_goal(web: &'w Web<'w>) -> Reach<'w> {
        // An item may come to lie in any room.
        let rooms = web
            .game
            .rooms
            .iter()
            .filter_map(|(room, _)| web.need_of(Fact::Room(room)));
        let roots: Vec<Need> = rooms.chain([web.goal]).collect();
        let parts = |need: &Option<Need>| {
            let parts = need.map_or(&roots, |need| &web.knots[need].parts);
            parts.iter().copied().map(Some)
        };
        let helpful = dfs_reach(None, parts).flatten().collect();
        Reach::among(web, helpful, Some(web.goal))
    }

    fn among(web: &'w Web<'w>, mut needs: Vec<Need>, goal: Option<Need>) -> Reach<'w> {
        needs.sort_unstable();
        let mut users: Table<Need, Vec<Need>> = web.knots.filled(Vec::new());
        let mut leaves = Vec::new();
        for need in needs {
            let knot = &web.knots[need];
            for &part in &knot.parts {
                users[part].push(need);
            }
            if matches!(knot.meaning, Meaning::Truth(_))
                || (knot.takes_all && knot.parts.is_empty())
            {
                leaves.push(need);
            }
        }
        let blank = web.knots.values().map(|knot| Standing {
            cost: UNMET,
            missing: if knot.takes_all {
                knot.parts.len() as u32
            } else {
                1
            },
            support: None,
        });
        let blank: Table<Need, Standing> = blank.collect();
        Reach {
            web,
            goal,
            users,
            leaves,
            standings: blank.clone(),
            blank,
            footholds: Footholds::default(),
            now: Vec::new(),
            later: BinaryHeap::new(),
        }
    }

    /// Works out what can be met from a state of play, with no help from outside the game.
    pub fn spread_from(&mut self, state: &State) {
        self.footholds.find(self.web, state);
        self.spread(state);
    }

    /// The same from `start`, or else from a new game, with `granted` taken as met.
    pub fn spread_granting(&mut self, start: Option<&State>, granted: &[Need]) {
        let new_game = State::new(self.web.game, 0);
        let state = start.unwrap_or(&new_game);
        self.footholds.find(self.web, state);
        if start.is_none() {
            self.footholds.add_opening(self.web, state);
        }
        let granted = granted.iter().map(|&need| Foothold { need, cost: 0 });
        self.footholds.all.extend(granted);
        self.spread(state);
    }

    fn spread(&mut self, state: &State) {
        self.standings.copy_from(&self.blank);
        self.now.clear();
        self.later.clear();
        self.offer_footholds(state);
        while let Some(offer) = self.now.pop().or_else(|| Some(self.later.pop()?.0)) {
            if self.is_met(offer.need) {
                continue;
            }
            self.meet(offer);
            if Some(offer.need) == self.goal {
                return;
            }
        }
    }

    fn offer_footholds(&mut self, state: &State) {
        let game = self.web.game;
        let mut offer = |need, cost| {
            let offer = Offer {
                cost,
                need,
                support: None,
            };
            match cost {
                0 => self.now.push(offer),
                _ => self.later.push(Reverse(offer)),
            }
        };
        for &leaf in &self.leaves {
            let truth = self.web.truth(leaf);
            if truth.is_none_or(|truth| truth.is_so(World { game, state })) {
                offer(leaf, self.web.knots[leaf].cost);
            }
        }
        for foothold in &self.footholds.all {
            offer(foothold.need, foothold.cost);
        }
        // What is so needs no support, so all of it is met before anything follows from it.
        for offer in &self.now {
            self.standings[offer.need].missing = 0;
        }
    }

    fn meet(
        &mut self,
        Offer {
            cost,
            need,
            support,
        }: Offer,
    ) {
        self.standings[need].cost = cost;
        self.standings[need].support = support;
        let support = Some(need);
        for &user in &self.users[need] {
            let missing = &mut self.standings[user].missing;
            if *missing == 0 {
                continue;
            }
            *missing -= 1;
            if *missing == 0 {
                match self.web.knots[user].cost {
                    0 => self.now.push(Offer {
                        cost,
                        need: user,
                        support,
                    }),
                    own => self.later.push(Reverse(Offer {
                        cost: cost + own,
                        need: user,
                        support,
                    })),
                }
            }
        }
        if matches!(self.web.knots[need].meaning, Meaning::Fact(Fact::Room(_))) {
            for errand in self
                .footholds
                .errands
                .iter()
                .filter(|errand| errand.room == need)
            {
                self.later.push(Reverse(Offer {
                    cost: cost + 1,
                    need: errand.item,
                    support,
                }));
            }
        }
    }

    pub fn is_met(&self, need: Need) -> bool {
        self.standings[need].cost != UNMET
    }

    /// Very high for a need that is not met.
    pub fn cost(&self, need: Need) -> u32 {
        self.standings[need].cost
    }

    /// The parts by which a need was met. None for a foothold.
    pub fn supports(&self, need: Need) -> &[Need] {
        let support = &self.standings[need].support;
        if support.is_some() && self.web.knots[need].takes_all {
            return &self.web.knots[need].parts;
        }
        support.as_slice()
    }
}
