//! The places of a game, and turning a state into the one that stands for its like.

use super::patches::Patches;
use crate::engine::{Pose, State};
use crate::game::{Game, Item, Read, RoomId, Symbol, Table};
use crate::geometry::Point;
use crate::solve::liveness::Liveness;

/// Some places, a bit for each.
pub type PlaceSet = u128;

/// One room's share of the places.
struct RoomPlaces {
    first: usize,
    /// Absent if it does not matter where in the room anyone stands.
    patches: Option<Patches>,
}

/// Every place of one game.
pub struct Places<'a> {
    game: &'a Game,
    rooms: Table<RoomId, RoomPlaces>,
}

impl<'a> Places<'a> {
    /// Absent if the game has too many, or if it may matter just where someone or something is.
    pub fn of(live: &Liveness<'a>) -> Option<Places<'a>> {
        let game = live.game;
        if game.is_gamebook || asks_for_positions(game) {
            return None;
        }
        let mut rooms = Table::default();
        let mut count = 0;
        for (id, &is_hooked) in live.hooked.iter() {
            let patches = if is_hooked {
                Some(Patches::of(live, id)?)
            } else {
                None
            };
            let first = count;
            count += patches.as_ref().map_or(1, |patches| patches.middles.len());
            rooms.push(RoomPlaces { first, patches });
        }
        (count <= PlaceSet::BITS as usize).then_some(Places { game, rooms })
    }

    /// Moves each player to the middle of their patch, and forgets where dropped items lie.
    pub fn merge(&self, state: &mut State) {
        for (&(room, body), pose) in &mut state.poses {
            if let Some(patches) = &self.rooms[room].patches
                && self.game.player_index(body).is_some()
                && let Some(number) = patches.number_at(pose.spot())
            {
                pose.at = patches.middles[number];
            }
        }
        for lying in &mut state.dropped {
            lying.room = RoomId::default();
            lying.at = Point::default();
        }
    }

    /// Where the player of `before` stands in its room in `after`, if that is elsewhere in the same patch.
    pub fn arrival_within_patch(&self, before: &State, after: &State) -> Option<Pose> {
        let stander = self.stander(before);
        let patches = self.rooms[before.player().room].patches.as_ref()?;
        let start = before.poses.get(&stander)?.spot();
        let arrival = *after.poses.get(&stander)?;
        let is_same_patch = patches.number_at(start)? == patches.number_at(arrival.spot())?;
        (is_same_patch && arrival.spot() != start).then_some(arrival)
    }

    /// The same state, with the player standing there.
    pub fn standing_at(&self, state: &State, pose: Pose) -> State {
        let mut moved = state.clone();
        moved.poses.insert(self.stander(state), pose);
        moved
    }

    fn stander(&self, state: &State) -> (RoomId, Symbol) {
        (state.player().room, self.game.players[state.active].id)
    }

    /// Lays every dropped item where the player would drop one.
    pub fn bring_items(&self, state: &mut State) {
        let (room, pose) = self.dropping_place(state);
        for lying in &mut state.dropped {
            lying.room = room;
            lying.at = pose.map(|pose| pose.at).unwrap_or_default();
        }
    }

    /// Where an item would be dropped now. Absent if that is in no patch.
    pub fn place_of(&self, state: &State) -> Option<PlaceSet> {
        let (room, pose) = self.dropping_place(state);
        let RoomPlaces { first, patches } = &self.rooms[room];
        let number = match patches {
            Some(patches) => patches.number_at(pose?.spot())?,
            None => 0,
        };
        Some(1 << (first + number))
    }

    fn dropping_place(&self, state: &State) -> (RoomId, Option<Pose>) {
        let player = state.player();
        let room = player.returns.first().copied().unwrap_or(player.room);
        let body = self.game.players[state.active].id;
        (room, state.poses.get(&(room, body)).copied())
    }
}

/// Whether a condition tests a position, a rule names a dropped item, or clicks move someone else.
fn asks_for_positions(game: &Game) -> bool {
    let mut reads = game
        .conditions()
        .into_iter()
        .flat_map(|written| written.cond.reads());
    let mut terms = game.all_rules().flat_map(|rule| rule.terms());
    let things = game.rooms.values().flat_map(|room| &room.things);
    let mut actors = things.filter_map(|thing| thing.actor());
    reads.any(|read| matches!(read, Read::Standing(_) | Read::Reach(_)))
        || terms.any(|term| Item::is_floor_id(game.name(term)))
        || actors.any(|actor| actor.controllable && game.player_index(actor.body).is_none())
}
