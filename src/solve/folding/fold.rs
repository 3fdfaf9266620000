//! From a real state to the folded one that stands for it.

use std::rc::Rc;

use smallvec::SmallVec;

use super::super::search::Search;
use super::pool::{Players, members};
use super::regions::{Region, RegionCache};
use super::{FoldError, Folding};
use crate::engine::State;

/// What the players of a state can get to.
#[derive(Default)]
pub struct Survey {
    pub regions: SmallVec<[Rc<Region>; 4]>,
    /// Those who can be switched to with no effect.
    pub awake: Players,
    /// For each player, those they can hand things to, themselves included.
    pub partners: [Players; Players::BITS as usize],
}

pub struct Folder<'a> {
    pub search: &'a Search<'a>,
    pub folding: &'a Folding<'a>,
    region_cache: RegionCache<'a>,
    /// For each pooled item that is in no bag, who may hold it.
    pub holders: Vec<Players>,
    key: Vec<u8>,
}

impl<'a> Folder<'a> {
    pub fn new(search: &'a Search<'a>, folding: &'a Folding<'a>) -> Folder<'a> {
        let holders = vec![0; folding.pool.items.len()];
        Folder {
            search,
            folding,
            region_cache: RegionCache::new(&folding.doors),
            holders,
            key: Vec::new(),
        }
    }

    pub fn survey(&mut self, state: &mut State) -> Survey {
        let Folding { doors, pool } = self.folding;
        let mut survey = Survey::default();
        for player in 0..state.players.len() {
            let region = self.region_cache.region(state, player);
            survey.partners[player] = 1 << player;
            if player == state.active || !doors.awaits_a_visit(state.players[player].room, state) {
                for other in members(survey.awake) {
                    if region
                        .rooms
                        .iter()
                        .any(|&room| pool.meeting_rooms[room] && survey.regions[other].holds(room))
                    {
                        survey.partners[player] |= 1 << other;
                        survey.partners[other] |= 1 << player;
                    }
                }
                survey.awake |= 1 << player;
            }
            survey.regions.push(region);
        }
        survey
    }

    /// `before` is absent until the first idle state: an opening is searched as it is, tutorial steps and all.
    pub fn fold(&mut self, state: &mut State, before: Option<&Survey>) -> Result<&[u8], FoldError> {
        let is_idle = state.stack.is_empty();
        let is_folded = !state.done && (is_idle || before.is_some());
        if is_folded {
            let survey = self.survey(state);
            let has_lost_ground = |(player, (old, new)): (usize, (&Rc<Region>, &Rc<Region>))| {
                player != state.active
                    && !Rc::ptr_eq(old, new)
                    && !old.rooms.iter().all(|&room| new.holds(room))
            };
            // A sleeping list wakes on a condition, which may be about who is where.
            let olds = before.iter().flat_map(|before| &before.regions);
            if !state.sleepers.is_empty()
                || olds.zip(&survey.regions).enumerate().any(has_lost_ground)
            {
                return Err(FoldError::Game);
            }
            for (player, region) in survey.regions.iter().enumerate() {
                if is_idle || player != state.active {
                    state.players[player].room = region.rooms[0];
                }
            }
            if is_idle {
                state.active = survey.awake.trailing_zeros() as usize;
                self.folding.pool.absorb(state, &mut self.holders)?;
                self.holders
                    .iter_mut()
                    .for_each(|holders| *holders = survey.spread(*holders));
            }
        } else {
            self.holders.fill(0);
        }
        self.key.clear();
        self.search.packer.pack(state, &mut self.key);
        self.key.extend(&self.holders);
        self.key.push(is_folded.into());
        Ok(&self.key)
    }
}

impl Survey {
    /// Everyone whom something could be passed on to.
    fn spread(&self, mut holders: Players) -> Players {
        loop {
            let wider = members(holders).fold(holders, |all, holder| all | self.partners[holder]);
            if wider == std::mem::replace(&mut holders, wider) {
                return holders;
            }
        }
    }
}
