//! The moves out of a folded state: each player's, from each room of their region.

use smallvec::SmallVec;

use super::super::moves::MoveGenerator;
use super::super::search::Search;
use super::super::stepper::Stepper;
use super::fold::{Folder, Survey};
use super::pool::{Players, members};
use super::{FoldError, Folding};
use crate::engine::{Entry, Move, Refusal, State, World};
use crate::game::{ListId, RoomId, Symbol, Table};

/// A move, and who makes it where.
pub struct Turn<'a> {
    pub player: usize,
    pub room: RoomId,
    pub chosen: &'a Move,
    /// Which way luck went, from 0.
    pub outcome: usize,
    /// False if it needs an item that may be out of the player's reach.
    pub is_sure: bool,
}

pub struct Expander<'a> {
    folder: Folder<'a>,
    pub stepper: Stepper<'a>,
    /// The rooms that some player was tried in.
    pub rooms: Vec<RoomId>,
    wanted: &'a Table<ListId, bool>,
    wanted_but_doors: Table<ListId, bool>,
    source: State,
    variant: State,
    moves: Vec<Move>,
}

pub(super) fn terms(chosen: &Move) -> impl Iterator<Item = Symbol> {
    match *chosen {
        Move::Act { intent, .. } => [Some(intent.a), intent.b],
        Move::Use(item) => [Some(item), None],
        _ => [None, None],
    }
    .into_iter()
    .flatten()
}

impl<'a> Expander<'a> {
    pub fn new(
        search: &'a Search<'a>,
        folding: &'a Folding<'a>,
        wanted: &'a Table<ListId, bool>,
    ) -> Expander<'a> {
        let (mut wanted_but_doors, mut stepper) = (wanted.clone(), search.stepper());
        folding
            .doors
            .lists()
            .for_each(|list| wanted_but_doors[list] = false);
        stepper.context.touched = Some(Vec::new());
        Expander {
            folder: Folder::new(search, folding),
            stepper,
            rooms: Vec::new(),
            wanted,
            wanted_but_doors,
            source: search.packer.base.clone(),
            variant: search.packer.base.clone(),
            moves: Vec::new(),
        }
    }

    pub fn start(&mut self, mut visit: impl FnMut(&Turn, &[u8])) -> Result<(), FoldError> {
        let holders = vec![0; self.folder.holders.len()];
        self.variant.copy_from(&self.folder.search.packer.base);
        self.play(&Move::Start, &holders, None, &mut visit)
    }

    /// Calls `visit` with the key of each outcome of each move.
    pub fn expand(
        &mut self,
        key: &[u8],
        mut visit: impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let search = self.folder.search;
        let (packed, holders, is_folded) = self.folder.folding.parts(key);
        search.packer.unpack(packed, &mut self.source);
        let survey = is_folded.then(|| self.folder.survey(&mut self.source));
        let Some(survey) = survey.as_ref().filter(|_| self.source.stack.is_empty()) else {
            // In a tutorial step or a passage the bag can be used, and what is in it is not known.
            if is_folded
                && (World {
                    game: search.game,
                    state: &self.source,
                })
                .bag_is_open()
            {
                return Err(FoldError::Game);
            }
            self.variant.copy_from(&self.source);
            self.list_moves(holders, None)?;
            return self.play_all(holders, survey.as_ref(), &mut visit);
        };
        for player in members(survey.awake) {
            for &room in &survey.regions[player].rooms {
                self.variant.copy_from(&self.source);
                self.variant.active = player;
                // Company only adds to what can be done.
                for other in
                    members(survey.awake).filter(|&other| survey.regions[other].holds(room))
                {
                    self.variant.players[other].room = room;
                }
                self.list_moves(holders, Some(survey))?;
                self.play_all(holders, Some(survey), &mut visit)?;
            }
        }
        Ok(())
    }

    /// With a survey, leaves out the moves that stay within the folded state.
    fn list_moves(
        &mut self,
        holders: &[Players],
        survey: Option<&Survey>,
    ) -> Result<(), FoldError> {
        let (search, pool, player) = (
            self.folder.search,
            &self.folder.folding.pool,
            self.variant.active,
        );
        let own_length = self.variant.player().bag.len();
        let maybe_held = pool
            .items
            .iter()
            .zip(holders)
            .filter(|(_, holders)| survey.is_some() && *holders >> player & 1 == 1);
        self.variant
            .player_mut()
            .bag
            .extend(maybe_held.map(|(&item, _)| Entry::of(item)));
        let world = World {
            game: search.game,
            state: &self.variant,
        };
        let room = world.room_id();
        // A sentence means something else when a held item has the id of a thing in sight.
        let is_pooled = |id: &Symbol| pool.place(*id).is_some_and(|place| holders[place] != 0);
        let mut namesakes = world
            .room()
            .things
            .iter()
            .map(|thing| thing.id)
            .filter(is_pooled);
        if let Some(item) = namesakes.find(|&id| world.target(id).is_some()) {
            return Err(FoldError::Item(item));
        }
        if world.is_idle() && search.newly_broken(&self.variant).next().is_some() {
            return Err(FoldError::Game);
        }
        self.rooms
            .extend(Some(room).filter(|&room| !search.rooms_seen[room]));
        let partners = survey.map_or(0, |survey| survey.partners[player]);
        let generator = MoveGenerator {
            wanted: if survey.is_some() {
                &self.wanted_but_doors
            } else {
                self.wanted
            },
            skips_gift: &|item, taker| partners >> taker & 1 == 1 && pool.place(item).is_some(),
            ..search.generator(self.wanted)
        };
        generator.list(world, &mut self.moves);
        if let Some(survey) = survey {
            let region = &survey.regions[player];
            self.moves.retain(
                |chosen| !matches!(chosen, Move::Switch(other) if survey.awake >> other & 1 == 1),
            );
            let ways_out = region.doors.iter().filter(|door| door.from == room);
            let is_stuck = !self.variant.player().returns.is_empty();
            self.moves.extend(
                ways_out
                    .filter(|door| is_stuck || !region.holds(door.to))
                    .map(|door| door.through.clone()),
            );
        }
        self.variant.player_mut().bag.truncate(own_length);
        Ok(())
    }

    fn play_all(
        &mut self,
        holders: &[Players],
        before: Option<&Survey>,
        visit: &mut impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let moves = std::mem::take(&mut self.moves);
        let outcome = moves
            .iter()
            .try_for_each(|chosen| self.play(chosen, holders, before, visit));
        self.moves = moves;
        outcome
    }

    /// Plays a move with only those pooled items in the bag that it names.
    fn play(
        &mut self,
        chosen: &Move,
        holders: &[Players],
        before: Option<&Survey>,
        visit: &mut impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let Expander {
            folder,
            stepper,
            variant,
            ..
        } = self;
        let (search, pool, player) = (folder.search, &folder.folding.pool, variant.active);
        let places: SmallVec<[usize; 2]> = terms(chosen)
            .filter_map(|term| pool.place(term))
            .filter(|&place| holders[place] != 0)
            .collect();
        let is_in_reach = |&place: &usize| {
            before.is_some_and(|before| holders[place] & !before.partners[player] == 0)
        };
        let mut turn = Turn {
            player,
            room: variant.player().room,
            chosen,
            outcome: 0,
            is_sure: places.iter().all(is_in_reach),
        };
        let (own_length, mut misfit) = (variant.player().bag.len(), None);
        variant
            .player_mut()
            .bag
            .extend(places.iter().map(|&place| Entry::of(pool.items[place])));
        let played = stepper.each_outcome(variant, chosen, |outcome, context| {
            folder.holders.copy_from_slice(holders);
            places.iter().for_each(|&place| folder.holders[place] = 0);
            // What such a command does depends on who holds the item, or on where the other player stands.
            let unknown = context
                .touched
                .iter_mut()
                .flat_map(|touched| touched.drain(..))
                .find_map(|id| {
                    let is_elsewhere = pool
                        .place(id)
                        .is_some_and(|place| folder.holders[place] != 0);
                    let is_switch = before.is_some() && search.game.player_index(id).is_some();
                    is_switch
                        .then_some(FoldError::Game)
                        .or(is_elsewhere.then_some(FoldError::Item(id)))
                });
            let broken = (outcome.done && search.newly_broken(outcome).next().is_some())
                .then_some(FoldError::Game);
            let folded = folder.fold(outcome, before).map(|key| visit(&turn, key));
            turn.outcome += 1;
            misfit = misfit.or(unknown).or(broken).or(folded.err());
        });
        variant.player_mut().bag.truncate(own_length);
        match played {
            Ok(false) | Err(Refusal::Runaway(_)) => Err(FoldError::Game),
            _ => misfit.map_or(Ok(()), Err),
        }
    }
}
