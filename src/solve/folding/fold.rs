//! From a real state to the folded one that stands for it.

use std::rc::Rc;

use smallvec::SmallVec;

use super::error::FoldError;
use super::players::{MOST_PLAYERS, Players, members, only};
use super::regions::{Region, RegionCache};
use super::scheme::Folding;
use crate::engine::State;
use crate::solve::packing::Packer;

/// What the players of a state can get to.
#[derive(Default)]
pub struct Survey {
    /// By player.
    pub regions: SmallVec<[Rc<Region>; 4]>,
    /// Those who can be switched to with no effect.
    pub awake: Players,
    /// For each player, those they can hand things to, themselves included.
    pub partners: [Players; MOST_PLAYERS],
}

impl Survey {
    /// Everyone whom something could be passed on to.
    fn spread(&self, mut holders: Players) -> Players {
        loop {
            let before = holders;
            for holder in members(before) {
                holders |= self.partners[holder];
            }
            if holders == before {
                return holders;
            }
        }
    }

    /// Whether a door has shut between rooms where someone other than `active` could have been.
    fn has_lost_ground(&self, before: &Survey, active: usize) -> bool {
        let mut regions = before.regions.iter().zip(&self.regions).enumerate();
        regions.any(|(player, (old, new))| {
            player != active
                && !Rc::ptr_eq(old, new)
                && !old.rooms.iter().all(|&room| new.holds(room))
        })
    }
}

/// Folds states one after another, keeping its buffers and the regions that it has met.
pub struct Folder<'a> {
    packer: &'a Packer,
    folding: &'a Folding<'a>,
    regions: RegionCache<'a>,
    /// For each pooled item that is in no bag, who may hold it. `fold` starts from this.
    pub holders: Vec<Players>,
    key: Vec<u8>,
}

impl<'a> Folder<'a> {
    /// A folder that has met no region yet.
    pub fn new(packer: &'a Packer, folding: &'a Folding<'a>) -> Folder<'a> {
        Folder {
            packer,
            folding,
            regions: RegionCache::new(&folding.doors),
            holders: folding.no_holders(),
            key: Vec::new(),
        }
    }

    /// The state is only borrowed to ask questions of, and is left as it was.
    pub fn survey(&mut self, state: &mut State) -> Survey {
        let doors = &self.folding.doors;
        let mut survey = Survey::default();
        for player in 0..state.players.len() {
            survey.regions.push(self.regions.region(state, player));
            survey.partners[player] = only(player);
            if player != state.active && doors.awaits_a_visit(state.players[player].room, state) {
                continue;
            }
            for other in members(survey.awake) {
                if self.can_meet(&survey.regions[player], &survey.regions[other]) {
                    survey.partners[player] |= only(other);
                    survey.partners[other] |= only(player);
                }
            }
            survey.awake |= only(player);
        }
        survey
    }

    fn can_meet(&self, one: &Region, other: &Region) -> bool {
        let mut rooms = one.rooms.iter();
        rooms.any(|&room| self.folding.pool.meeting_rooms[room] && other.holds(room))
    }

    /// Folds a state in place, and gives its key. `before` is absent until the first idle state:
    /// an opening is searched as it is, tutorial steps and all.
    pub fn fold(&mut self, state: &mut State, before: Option<&Survey>) -> Result<&[u8], FoldError> {
        let is_in_opening = before.is_none() && !state.stack.is_empty();
        self.key.clear();
        if state.done || is_in_opening {
            self.packer.pack(state, &mut self.key);
            self.folding.mark_unfolded(&mut self.key);
        } else {
            self.forget_details(state, before)?;
            self.packer.pack(state, &mut self.key);
            self.folding.mark_folded(&mut self.key, &self.holders);
        }
        Ok(&self.key)
    }

    /// Forgets where in their region each player is, who is played, and who holds what. In the
    /// middle of a list, only the other players' places are forgotten.
    fn forget_details(
        &mut self,
        state: &mut State,
        before: Option<&Survey>,
    ) -> Result<(), FoldError> {
        let survey = self.survey(state);
        // A sleeping list wakes on a condition, which may be about who is where.
        if !state.sleepers.is_empty() {
            return Err(FoldError::Game);
        }
        if before.is_some_and(|before| survey.has_lost_ground(before, state.active)) {
            return Err(FoldError::Game);
        }
        let is_idle = state.stack.is_empty();
        for (player, region) in survey.regions.iter().enumerate() {
            if is_idle || player != state.active {
                state.players[player].room = region.rooms[0];
            }
        }
        if is_idle {
            state.active = survey.awake.trailing_zeros() as usize;
            self.folding.pool.absorb(state, &mut self.holders)?;
            for holders in &mut self.holders {
                *holders = survey.spread(*holders);
            }
        }
        Ok(())
    }
}
