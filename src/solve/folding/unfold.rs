//! A real way to a state, from a way through folded ones. It is seldom a shortest one.

use std::time::Instant;

use pathfinding::prelude::bfs;

use super::expand::{Expander, Turn};
use super::fold::Folder;
use super::players::Players;
use super::pool::{Pool, terms};
use super::scheme::Folding;
use crate::engine::{Entry, Move, State};
use crate::game::{RoomId, Symbol};
use crate::solve::graph::{Graph, StateId};
use crate::solve::replay;
use crate::solve::report::Path;
use crate::solve::space::Space;

/// The state that the first way for luck to go begins the game in.
const FIRST_START: StateId = 0;

/// A complete folded search, to find real ways in.
pub struct Unfolder<'a> {
    /// No more seeds are tried after this.
    pub deadline: Instant,
    pub space: &'a Space<'a>,
    pub folding: &'a Folding<'a>,
    pub graph: &'a Graph,
    pub win: StateId,
}

impl Unfolder<'_> {
    /// A way to the nearest of the wanted states, if one can be played.
    pub fn path_to(&self, is_wanted: impl Fn(StateId) -> bool) -> Option<Path> {
        let way = bfs(
            &FIRST_START,
            |&state| self.graph.successors(state).iter().copied(),
            |&state| is_wanted(state),
        )?;
        let trail = self.follow(&way)?;
        if trail.state.done != (way.last() == Some(&self.win)) {
            return None;
        }
        let path = replay::path(self.space, &trail.keys, self.deadline);
        (path.seed.is_some() || path.needs_luck).then_some(path)
    }

    fn follow(&self, way: &[StateId]) -> Option<Trail<'_>> {
        let Unfolder { space, folding, .. } = *self;
        let mut expander = Expander::new(space, folding, &space.live.lists);
        let mut trail = Trail {
            space,
            pool: &folding.pool,
            folder: Folder::new(&space.packer, folding),
            state: space.new_state(),
            keys: Vec::new(),
        };
        trail.play(&Move::Start, 0, &folding.no_holders())?;
        for edge in way.windows(2) {
            let from = self.graph.key(edge[0]);
            let turn = sure_turn(&mut expander, from, self.graph.key(edge[1]))?;
            if trail.state.stack.is_empty() {
                trail.prepare(&turn)?;
            }
            trail.play(&turn.chosen, turn.outcome, folding.parts(from).holders)?;
        }
        Some(trail)
    }
}

/// The first turn that surely leads from one folded state to another.
fn sure_turn(expander: &mut Expander, from: &[u8], to: &[u8]) -> Option<Turn> {
    let mut found = None;
    let result = expander.expand(from, |turn, key| {
        if found.is_none() && turn.is_sure && key == to {
            found = Some(turn.clone());
        }
    });
    result.ok()?;
    found
}

/// Real states one move apart, with the keys that a plain search would give them.
struct Trail<'a> {
    space: &'a Space<'a>,
    pool: &'a Pool,
    folder: Folder<'a>,
    state: State,
    keys: Vec<Vec<u8>>,
}

/// An entry taken out of a player's bag for the length of one move.
struct SetAside {
    player: usize,
    entry: Entry,
}

impl Trail<'_> {
    fn note(&mut self) {
        let key = self.space.packer.key(&self.state);
        if self.keys.last() != Some(&key) {
            self.keys.push(key);
        }
    }

    /// Plays a move as the folded search did, without the pooled items that it does not name.
    fn play(&mut self, chosen: &Move, outcome: usize, holders: &[Players]) -> Option<()> {
        let aside = self.set_aside(chosen, holders);
        let mut keys = Vec::new();
        let mut stepper = self.space.stepper();
        let played = stepper.each_key(&self.state, chosen, |_, key| keys.push(key.to_vec()));
        if !played.is_legal() {
            return None;
        }
        self.space
            .packer
            .unpack(keys.get(outcome)?, &mut self.state);
        for SetAside { player, entry } in aside {
            self.state.players[player].bag.push(entry);
        }
        self.note();
        Some(())
    }

    fn set_aside(&mut self, chosen: &Move, holders: &[Players]) -> Vec<SetAside> {
        let mut aside = Vec::new();
        for (player, holder) in self.state.players.iter_mut().enumerate() {
            for entry in std::mem::take(&mut holder.bag) {
                let is_pooled = self.pool.held_place(entry.item, holders).is_some();
                if is_pooled && !terms(chosen).any(|term| term == entry.item) {
                    aside.push(SetAside { player, entry });
                } else {
                    holder.bag.push(entry);
                }
            }
        }
        aside
    }

    /// Brings what a turn names within reach, and its player to its room.
    fn prepare(&mut self, turn: &Turn) -> Option<()> {
        for term in terms(&turn.chosen) {
            if let Some(other) = self.space.game.player_index(term) {
                self.summon(other, turn.room)?;
            } else if self.pool.place(term).is_some() {
                self.fetch(term, turn.player, turn.room)?;
            }
        }
        self.walk(turn.player, turn.room)
    }

    /// Switches to a player, and takes them to a room of their region.
    fn walk(&mut self, player: usize, to: RoomId) -> Option<()> {
        self.state.active = player;
        self.note();
        let survey = self.folder.survey(&mut self.state);
        let region = &survey.regions[player];
        let rooms = bfs(
            &self.state.player().room,
            |&room| region.doors_from(room).map(|door| door.to),
            |&room| room == to,
        )?;
        for room in rooms {
            self.state.player_mut().room = room;
            self.note();
        }
        Some(())
    }

    /// Brings another player to a room, if they can come.
    fn summon(&mut self, other: usize, room: RoomId) -> Option<()> {
        let survey = self.folder.survey(&mut self.state);
        if self.state.players[other].room != room && survey.regions[other].holds(room) {
            self.walk(other, room)?;
        }
        Some(())
    }

    /// Has whoever holds an item meet a player and hand it over, in `room` if that will do.
    fn fetch(&mut self, item: Symbol, player: usize, room: RoomId) -> Option<()> {
        let mut bags = self.state.players.iter().map(|other| &other.bag);
        let holder = bags.position(|bag| bag.iter().any(|entry| entry.item == item));
        let Some(holder) = holder.filter(|&holder| holder != player) else {
            return Some(());
        };
        let meeting = self.meeting_room(player, holder, room)?;
        self.walk(player, meeting)?;
        self.walk(holder, meeting)?;
        let bag = &mut self.state.players[holder].bag;
        let place = bag.iter().position(|entry| entry.item == item)?;
        let entry = bag.remove(place);
        self.state.players[player].bag.push(entry);
        self.note();
        Some(())
    }

    fn meeting_room(&mut self, player: usize, holder: usize, preferred: RoomId) -> Option<RoomId> {
        let regions = self.folder.survey(&mut self.state).regions;
        let nearest = [preferred, self.state.players[holder].room];
        let mut rooms = nearest.iter().chain(&regions[player].rooms).copied();
        rooms.find(|&room| {
            self.pool.meeting_rooms[room]
                && regions[player].holds(room)
                && regions[holder].holds(room)
        })
    }
}
