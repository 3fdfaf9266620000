//! A real way to a state, from a way through folded ones. It is seldom a shortest one.

use pathfinding::prelude::bfs;

use super::super::Path;
use super::super::search::Search;
use super::expand::terms;
use super::fold::Folder;
use super::pool::Players;
use super::{Expander, Folding};
use crate::engine::{Entry, Move, State};
use crate::game::{RoomId, Symbol};

/// Real states one move apart, with the keys that a plain search would give them.
struct Trail<'a> {
    folder: Folder<'a>,
    state: State,
    keys: Vec<Vec<u8>>,
}

impl Folding<'_> {
    /// A way to the nearest of the wanted states, if one can be played.
    pub fn path_to(&self, search: &Search, is_wanted: impl Fn(u32) -> bool) -> Option<Path> {
        let graph = &search.graph;
        let way = bfs(
            &0,
            |&state| graph.successors(state).iter().copied(),
            |&state| is_wanted(state),
        )?;
        let mut expander = Expander::new(search, self, &search.live.lists);
        let mut trail = Trail {
            folder: Folder::new(search, self),
            state: search.packer.base.clone(),
            keys: Vec::new(),
        };
        let holders = |state: u32| self.parts(graph.key(state)).1;
        trail.play(&Move::Start, 0, &vec![0; self.pool.items.len()])?;
        for step in way.windows(2) {
            let (mut found, to) = (None, graph.key(step[1]));
            let expanded = expander.expand(graph.key(step[0]), |turn, key| {
                if turn.is_sure && key == to {
                    found.get_or_insert((
                        turn.player,
                        turn.room,
                        turn.chosen.clone(),
                        turn.outcome,
                    ));
                }
            });
            let (player, room, chosen, outcome) = expanded.ok().and(found)?;
            if trail.state.stack.is_empty() {
                terms(&chosen).try_for_each(|term| trail.fetch(term, player, room))?;
                trail.walk(player, room)?;
            }
            trail.play(&chosen, outcome, holders(step[0]))?;
        }
        let has_arrived = trail.state.done == (way.last() == search.win.as_ref());
        Some(search.path(&trail.keys))
            .filter(|path| has_arrived && (path.seed.is_some() || path.needs_luck))
    }
}

impl Trail<'_> {
    fn note(&mut self) {
        let mut key = Vec::new();
        self.folder.search.packer.pack(&self.state, &mut key);
        if self.keys.last() != Some(&key) {
            self.keys.push(key);
        }
    }

    /// Plays a move as the folded search did, with the pooled items that it does not name set aside.
    fn play(&mut self, chosen: &Move, outcome: usize, holders: &[Players]) -> Option<()> {
        let (search, pool) = (self.folder.search, &self.folder.folding.pool);
        let is_aside = |entry: &Entry| {
            pool.place(entry.item)
                .is_some_and(|place| holders[place] != 0)
                && !terms(chosen).any(|term| term == entry.item)
        };
        let mut aside = Vec::new();
        for (index, player) in self.state.players.iter_mut().enumerate() {
            aside.extend(
                player
                    .bag
                    .iter()
                    .copied()
                    .filter(is_aside)
                    .map(|entry| (index, entry)),
            );
            player.bag.retain(|entry| !is_aside(entry));
        }
        let mut keys = Vec::new();
        search
            .stepper()
            .outcomes(&self.state, chosen, |_, key| keys.push(key.to_vec()))
            .ok()?;
        search.packer.unpack(keys.get(outcome)?, &mut self.state);
        aside
            .into_iter()
            .for_each(|(player, entry)| self.state.players[player].bag.push(entry));
        self.note();
        Some(())
    }

    fn walk(&mut self, player: usize, to: RoomId) -> Option<()> {
        self.state.active = player;
        self.note();
        let region = self
            .folder
            .survey(&mut self.state)
            .regions
            .swap_remove(player);
        let onward = |&room: &RoomId| {
            region
                .doors
                .iter()
                .filter(move |door| door.from == room)
                .map(|door| door.to)
        };
        for room in bfs(&self.state.player().room, onward, |&room| room == to)? {
            self.state.player_mut().room = room;
            self.note();
        }
        Some(())
    }

    /// Brings what a sentence names within reach: another player to the room, or a pooled item into the bag.
    fn fetch(&mut self, term: Symbol, player: usize, room: RoomId) -> Option<()> {
        let (game, pool) = (self.folder.search.game, &self.folder.folding.pool);
        let regions = self.folder.survey(&mut self.state).regions;
        if let Some(other) = game.player_index(term) {
            let is_away = self.state.players[other].room != room && regions[other].holds(room);
            return if is_away {
                self.walk(other, room)
            } else {
                Some(())
            };
        }
        let held = self
            .state
            .players
            .iter()
            .enumerate()
            .find_map(|(holder, other)| {
                Some((
                    holder,
                    other
                        .bag
                        .iter()
                        .position(|entry| entry.item == term && pool.place(term).is_some())?,
                ))
            });
        let Some((holder, place)) = held.filter(|held| held.0 != player) else {
            return Some(());
        };
        let mut places = [room, self.state.players[holder].room]
            .into_iter()
            .chain(regions[player].rooms.clone());
        let meeting = places.find(|&room| {
            pool.meeting_rooms[room] && regions[player].holds(room) && regions[holder].holds(room)
        })?;
        self.walk(player, meeting)?;
        self.walk(holder, meeting)?;
        let entry = self.state.players[holder].bag.remove(place);
        self.state.players[player].bag.push(entry);
        self.note();
        Some(())
    }
}
