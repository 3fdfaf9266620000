//! The moves out of a folded state: each player's, from each room of their region.

use std::time::Instant;

use smallvec::SmallVec;

use super::error::FoldError;
use super::fold::{Folder, Survey};
use super::players::{NOBODY, Players, includes, members};
use super::pool::terms;
use super::scheme::Folding;
use crate::engine::{Entry, Move, State, World};
use crate::game::{CommandRef, ListId, RoomId, Table};
use crate::solve::moves::MoveGenerator;
use crate::solve::sightings::Sightings;
use crate::solve::space::Space;
use crate::solve::stepper::{Played, Stepper};

/// A move, and who makes it where.
#[derive(Clone)]
pub struct Turn {
    pub player: usize,
    pub room: RoomId,
    pub chosen: Move,
    /// Which way luck went, from 0.
    pub outcome: usize,
    /// False if it needs an item that may be out of the player's reach.
    pub is_sure: bool,
}

/// What a folded state has in place of the details that it forgot.
#[derive(Clone, Copy)]
struct Folded<'s> {
    holders: &'s [Players],
    /// Absent in the opening, which forgets nothing.
    survey: Option<&'s Survey>,
}

impl Folded<'_> {
    /// Whether everyone who may hold a pooled item can hand it to a player.
    fn is_in_reach(self, place: usize, player: usize) -> bool {
        let Some(survey) = self.survey else {
            return false;
        };
        self.holders[place] & !survey.partners[player] == NOBODY
    }
}

/// Expands folded states one after another, keeping its buffers.
pub struct Expander<'a> {
    space: &'a Space<'a>,
    folding: &'a Folding<'a>,
    folder: Folder<'a>,
    stepper: Stepper<'a>,
    wanted: &'a Table<ListId, bool>,
    wanted_but_doors: Table<ListId, bool>,
    /// The rooms that some player was tried in.
    rooms: Table<RoomId, bool>,
    /// The folded state being expanded.
    source: State,
    /// One of the real states that it stands for, less the pooled items.
    variant: State,
    moves: Vec<Move>,
}

impl<'a> Expander<'a> {
    /// `wanted` are the lists that are worth a move.
    pub fn new(
        space: &'a Space<'a>,
        folding: &'a Folding<'a>,
        wanted: &'a Table<ListId, bool>,
    ) -> Expander<'a> {
        let mut wanted_but_doors = wanted.clone();
        for list in folding.doors.lists() {
            wanted_but_doors[list] = false;
        }
        let mut context = space.context();
        context.commands_run = Some(Vec::new());
        Expander {
            space,
            folding,
            folder: Folder::new(&space.packer, folding),
            stepper: Stepper::new(space.game, &space.packer, space.quest, context),
            wanted,
            wanted_but_doors,
            rooms: space.game.rooms.filled(false),
            source: space.new_state(),
            variant: space.new_state(),
            moves: Vec::new(),
        }
    }

    /// Gives up on a move that is still running at `deadline`.
    pub fn stop_at(&mut self, deadline: Instant) {
        self.stepper.stop_at(deadline);
    }

    /// Puts the lists and rooms that it came across in `seen`.
    pub fn report(self, seen: &mut Sightings) {
        seen.lists_run = self.stepper.into_lists_run();
        seen.rooms = self.rooms;
    }

    /// Calls `visit` with the key of each state that a new game can begin in.
    pub fn start(&mut self, mut visit: impl FnMut(&Turn, &[u8])) -> Result<(), FoldError> {
        let opening = Folded {
            holders: &self.folding.no_holders(),
            survey: None,
        };
        self.variant.copy_from(&self.space.packer.base);
        self.play(&Move::Start, opening, &mut visit)
    }

    /// Calls `visit` with the key of each outcome of each move.
    pub fn expand(
        &mut self,
        key: &[u8],
        mut visit: impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let parts = self.folding.parts(key);
        self.space.packer.unpack(parts.packed, &mut self.source);
        let survey = parts
            .is_folded
            .then(|| self.folder.survey(&mut self.source));
        let from = Folded {
            holders: parts.holders,
            survey: survey.as_ref(),
        };
        let Some(survey) = from.survey else {
            return self.expand_as_it_is(from, &mut visit);
        };
        if !self.source.stack.is_empty() {
            // In a tutorial step or a passage the bag can be used, and what it holds is not known.
            if self.space.world(&self.source).bag_is_open() {
                return Err(FoldError::Game);
            }
            return self.expand_as_it_is(from, &mut visit);
        }
        for player in members(survey.awake) {
            for &room in &survey.regions[player].rooms {
                self.gather(player, room, survey);
                self.list_free_moves(from.holders, survey)?;
                self.play_all(from, &mut visit)?;
            }
        }
        Ok(())
    }

    fn expand_as_it_is(
        &mut self,
        from: Folded,
        visit: &mut impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        self.variant.copy_from(&self.source);
        self.inspect_variant(from.holders)?;
        let generator = self.space.generator(self.wanted);
        generator.list(self.space.world(&self.variant), &mut self.moves);
        self.play_all(from, visit)
    }

    /// Puts a player in a room, with everyone who can join them: company only adds to what can be
    /// done.
    fn gather(&mut self, player: usize, room: RoomId, survey: &Survey) {
        self.variant.copy_from(&self.source);
        self.variant.active = player;
        for other in members(survey.awake) {
            if survey.regions[other].holds(room) {
                self.variant.players[other].room = room;
            }
        }
    }

    /// Notes the variant's room, and fails if the variant is one that folding cannot vouch for.
    fn inspect_variant(&mut self, holders: &[Players]) -> Result<(), FoldError> {
        let world = self.space.world(&self.variant);
        // A sentence means something else when a held item has the id of a thing in sight.
        for thing in &world.room().things {
            let is_held = self.folding.pool.held_place(thing.id, holders).is_some();
            if is_held && world.target(thing.id).is_some() {
                return Err(FoldError::Item(thing.id));
            }
        }
        if world.is_idle() && breaks_an_invariant(world) {
            return Err(FoldError::Game);
        }
        self.rooms[world.room_id()] = true;
        Ok(())
    }

    /// Lists the moves of an idle player who has every item that they may hold, but for those that
    /// stay within the folded state.
    fn list_free_moves(&mut self, holders: &[Players], survey: &Survey) -> Result<(), FoldError> {
        let pool = &self.folding.pool;
        let player = self.variant.active;
        let own_length = self.variant.player().bag.len();
        for (&item, &holders) in pool.items.iter().zip(holders) {
            if includes(holders, player) {
                self.variant.player_mut().bag.push(Entry::of(item));
            }
        }
        self.inspect_variant(holders)?;
        let partners = survey.partners[player];
        let generator = MoveGenerator {
            skips_gift: &|item, taker| includes(partners, taker) && pool.place(item).is_some(),
            ..self.space.generator(&self.wanted_but_doors)
        };
        generator.list(self.space.world(&self.variant), &mut self.moves);
        self.variant.player_mut().bag.truncate(own_length);
        self.moves.retain(
            |chosen| !matches!(*chosen, Move::Switch(other) if includes(survey.awake, other)),
        );
        let region = &survey.regions[player];
        let is_in_close_up = !self.variant.player().returns.is_empty();
        for door in region.doors_from(self.variant.player().room) {
            if is_in_close_up || !region.holds(door.to) {
                self.moves.push(door.through.clone());
            }
        }
        Ok(())
    }

    fn play_all(
        &mut self,
        from: Folded,
        visit: &mut impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let moves = std::mem::take(&mut self.moves);
        for chosen in &moves {
            self.play(chosen, from, visit)?;
        }
        self.moves = moves;
        Ok(())
    }

    /// Plays a move with only those pooled items in the bag that it names.
    fn play(
        &mut self,
        chosen: &Move,
        from: Folded,
        visit: &mut impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let pool = &self.folding.pool;
        let lent: SmallVec<[usize; 2]> = terms(chosen)
            .filter_map(|term| pool.held_place(term, from.holders))
            .collect();
        let bag = &mut self.variant.player_mut().bag;
        let own_length = bag.len();
        bag.extend(lent.iter().map(|&place| Entry::of(pool.items[place])));
        let result = self.visit_outcomes(chosen, from, &lent, visit);
        self.variant.player_mut().bag.truncate(own_length);
        result
    }

    /// `lent` are the places of the pooled items that have been put in the bag.
    fn visit_outcomes(
        &mut self,
        chosen: &Move,
        from: Folded,
        lent: &[usize],
        visit: &mut impl FnMut(&Turn, &[u8]),
    ) -> Result<(), FoldError> {
        let player = self.variant.active;
        let mut turn = Turn {
            player,
            room: self.variant.player().room,
            chosen: chosen.clone(),
            outcome: 0,
            is_sure: lent.iter().all(|&place| from.is_in_reach(place, player)),
        };
        let mut result = Ok(());
        let folder = &mut self.folder;
        let played = self
            .stepper
            .each_outcome(&self.variant, chosen, |outcome, context| {
                folder.holders.copy_from_slice(from.holders);
                for &place in lent {
                    folder.holders[place] = NOBODY;
                }
                if let Some(commands) = &mut context.commands_run {
                    let rest = Folded {
                        holders: &folder.holders,
                        ..from
                    };
                    result = result.and(check_commands(self.folding, commands, rest));
                    commands.clear();
                }
                if outcome.done && breaks_an_invariant(self.space.world(outcome)) {
                    result = result.and(Err(FoldError::Game));
                }
                match folder.fold(outcome, from.survey) {
                    Ok(key) => visit(&turn, key),
                    Err(error) => result = result.and(Err(error)),
                }
                turn.outcome += 1;
            });
        match played {
            Played::Fully | Played::Refused => result,
            Played::Partly | Played::Endlessly | Played::Astray | Played::TooLong => {
                Err(FoldError::Game)
            }
        }
    }
}

/// What a command does to a player or an item depends on where they stand, or on who holds it.
fn check_commands(
    folding: &Folding,
    commands: &[CommandRef],
    from: Folded,
) -> Result<(), FoldError> {
    for &id in commands.iter().flat_map(|&at| folding.touches.at(at)) {
        if from.survey.is_some() && folding.doors.game.player_index(id).is_some() {
            return Err(FoldError::Game);
        }
        if folding.pool.held_place(id, from.holders).is_some() {
            return Err(FoldError::Item(id));
        }
    }
    Ok(())
}

fn breaks_an_invariant(world: World) -> bool {
    let mut invariants = world.game.invariants.iter();
    invariants.any(|invariant| world.holds(&invariant.cond))
}
