//! Whether a finished merged search shows a win from every state, wherever its items really lie.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::places::{PlaceSet, Places};
use crate::engine::{State, Waiting, World};
use crate::game::{Game, Stat, Symbol};
use crate::solve::graph::{Graph, StateId};
use crate::solve::liveness::Liveness;
use crate::solve::packing::Packer;

/// Some items, a bit for each.
type ItemSet = u64;

/// What matters here of a merged state.
#[derive(Clone, Copy, Default)]
struct Outline {
    place: PlaceSet,
    lying: ItemSet,
}

/// What a merged search has found.
pub struct Merged<'a> {
    pub graph: &'a Graph,
    pub win: StateId,
    /// The states in which a command may give back a dropped item, wherever it lies.
    pub regaining: &'a [StateId],
    pub live: &'a Liveness<'a>,
    pub packer: &'a Packer,
    pub places: &'a Places<'a>,
}

/// How many of the states can really come about, if all of those can be won. Absent may only mean
/// that it cannot tell.
pub fn count_if_winnable(merged: &Merged) -> Option<usize> {
    let Merged { graph, win, .. } = *merged;
    let outlines = outlines(merged)?;
    let may_lie = where_items_may_lie(merged, &outlines);
    let mut judge = Judge {
        graph,
        may_lie: &may_lie,
        outlines,
        is_winnable: vec![false; graph.len()],
        fetchable: FxHashMap::default(),
        pending: Vec::new(),
    };
    judge.work_back_from(win);
    let mut real = graph
        .states()
        .filter(|&state| may_lie[state as usize].is_some());
    let count = real.clone().count();
    real.all(|state| judge.is_winnable[state as usize])
        .then_some(count)
}

/// Absent if some state is beyond what merging can vouch for.
fn outlines(merged: &Merged) -> Option<Vec<Outline>> {
    let Merged {
        graph,
        live,
        packer,
        places,
        ..
    } = *merged;
    let game = live.game;
    let mut items = IndexSet::new();
    let mut state = packer.base.clone();
    let mut outlines = Vec::with_capacity(graph.len());
    for id in graph.states() {
        packer.unpack(graph.key(id), &mut state);
        let world = World {
            game,
            state: &state,
        };
        let lying = lying_items(&state, &mut items)?;
        let is_in_doubt = match world.waiting() {
            // An item may serve in a tutorial step without being picked up.
            Waiting::Guide { .. } => lying != 0,
            // What a new bag cannot hold may be left by another player, elsewhere.
            Waiting::Create => has_full_bag(game, &state),
            _ => graph.is_start(id) && lying != 0,
        };
        if is_in_doubt || (!live.stats[Stat::Strength as usize] && has_full_bag(game, &state)) {
            return None;
        }
        let is_placeless = state.done || matches!(world.waiting(), Waiting::Create);
        let place = if is_placeless {
            0
        } else {
            places.place_of(&state)?
        };
        outlines.push(Outline { place, lying });
    }
    Some(outlines)
}

/// Absent for too many kinds of item, or for two of a kind.
fn lying_items(state: &State, items: &mut IndexSet<Symbol>) -> Option<ItemSet> {
    let mut lying: ItemSet = 0;
    for dropped in &state.dropped {
        let (number, _) = items.insert_full(dropped.entry.item);
        lying |= ItemSet::checked_shl(1, number as u32)?;
    }
    (lying.count_ones() as usize == state.dropped.len()).then_some(lying)
}

fn has_full_bag(game: &Game, state: &State) -> bool {
    let capacity = World { game, state }.capacity().unwrap_or(usize::MAX);
    state
        .players
        .iter()
        .any(|player| player.bag.len() >= capacity)
}

/// For each state, the places where any of its dropped items may be. Absent for one that comes only
/// of picking up what cannot be there.
fn where_items_may_lie(merged: &Merged, outlines: &[Outline]) -> Vec<Option<PlaceSet>> {
    let graph = merged.graph;
    let regaining: FxHashSet<StateId> = merged.regaining.iter().copied().collect();
    let mut may_lie: Vec<Option<PlaceSet>> = graph
        .states()
        .map(|state| graph.is_start(state).then_some(0))
        .collect();
    let mut pending: VecDeque<StateId> = graph
        .states()
        .take_while(|&state| graph.is_start(state))
        .collect();
    while let Some(from) = pending.pop_front() {
        let before = outlines[from as usize];
        let earlier = may_lie[from as usize].unwrap_or(0);
        let can_pick_up = earlier & before.place != 0 || regaining.contains(&from);
        for &to in graph.successors(from) {
            let after = outlines[to as usize];
            if before.lying & !after.lying != 0 && !can_pick_up && to != merged.win {
                continue;
            }
            let mut places = may_lie[to as usize].unwrap_or(0);
            if after.lying & before.lying != 0 {
                places |= earlier;
            }
            if after.lying & !before.lying != 0 {
                places |= before.place;
            }
            if may_lie[to as usize].replace(places) != Some(places) {
                pending.push_back(to);
            }
        }
    }
    may_lie
}

struct Judge<'a> {
    graph: &'a Graph,
    outlines: Vec<Outline>,
    may_lie: &'a [Option<PlaceSet>],
    /// Wherever the state's items lie.
    is_winnable: Vec<bool>,
    /// For a state and one of its items, the places where the player can go to pick it up, and then
    /// win.
    fetchable: FxHashMap<(StateId, ItemSet), PlaceSet>,
    /// The states of which more has become known.
    pending: Vec<StateId>,
}

impl Judge<'_> {
    fn work_back_from(&mut self, win: StateId) {
        let predecessors = self.graph.predecessors();
        self.mark_winnable(win);
        while let Some(to) = self.pending.pop() {
            for &from in predecessors.get(to) {
                if !self.is_winnable[from as usize] && self.may_lie[from as usize].is_some() {
                    self.follow_back(from, to, to == win);
                }
            }
        }
    }

    fn follow_back(&mut self, from: StateId, to: StateId, is_ending: bool) {
        let before = self.outlines[from as usize];
        // An ending keeps no items, and no picking up is one.
        let picked = if is_ending {
            0
        } else {
            before.lying & !self.outlines[to as usize].lying
        };
        match (self.is_winnable[to as usize], picked.count_ones()) {
            (true, 0) => self.mark_winnable(from),
            (true, 1) => self.add_fetchable(from, picked, before.place),
            (false, 0) => {
                for item in each_of(before.lying) {
                    let places = self.fetchable.get(&(to, item)).copied().unwrap_or(0);
                    self.add_fetchable(from, item, places);
                }
            }
            _ => {}
        }
    }

    fn add_fetchable(&mut self, state: StateId, item: ItemSet, places: PlaceSet) {
        let known = self.fetchable.entry((state, item)).or_default();
        if places & !*known == 0 {
            return;
        }
        *known |= places;
        if self.may_lie[state as usize].unwrap_or(0) & !*known == 0 {
            self.is_winnable[state as usize] = true;
        }
        self.pending.push(state);
    }

    fn mark_winnable(&mut self, state: StateId) {
        self.is_winnable[state as usize] = true;
        self.pending.push(state);
    }
}

fn each_of(items: ItemSet) -> impl Iterator<Item = ItemSet> {
    let up_to_last = 0..ItemSet::BITS - items.leading_zeros();
    up_to_last
        .map(|number| 1 << number)
        .filter(move |item| items & item != 0)
}
