//! The rooms that a player can walk to and back from, with no effect on anything live.

use std::rc::Rc;

use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use super::doors::Doors;
use crate::engine::{Move, State, World};
use crate::game::RoomId;
use crate::solve::moves::sentences_of;

/// A door that can be gone through in some state.
pub struct OpenDoor {
    pub from: RoomId,
    pub to: RoomId,
    pub through: Move,
}

/// Rooms that are all one to a player.
pub struct Region {
    /// In order. The first stands for them all.
    pub rooms: Vec<RoomId>,
    /// From those rooms, whether or not they lead out of the region.
    pub doors: Vec<OpenDoor>,
}

impl Region {
    /// The active player's. The state is left as it was.
    fn find(doors: &Doors, state: &mut State) -> Region {
        let home = state.player().room;
        let mut open = open_doors(doors, state);
        state.player_mut().room = home;
        let leading_home = bfs_reach(home, |&room| {
            let ways_in = open.iter().filter(move |door| door.to == room);
            ways_in.map(|door| door.from)
        });
        let mut rooms: Vec<RoomId> = leading_home.collect();
        rooms.sort_unstable();
        open.retain(|door| rooms.contains(&door.from));
        Region { rooms, doors: open }
    }

    /// Whether a room is one of its own.
    pub fn holds(&self, room: RoomId) -> bool {
        self.rooms.binary_search(&room).is_ok()
    }

    /// The open doors of one of its rooms.
    pub fn doors_from(&self, room: RoomId) -> impl Iterator<Item = &OpenDoor> {
        self.doors.iter().filter(move |door| door.from == room)
    }
}

/// The doors of each room that the active player can walk to, found by putting them there and
/// asking the engine.
fn open_doors(doors: &Doors, state: &mut State) -> Vec<OpenDoor> {
    let game = doors.game;
    let home = state.player().room;
    // Going through a door closes any close-up for good.
    let is_stuck = !state.player().returns.is_empty() || doors.awaits_a_visit(home, state);
    let mut open = Vec::new();
    let mut moves = Vec::new();
    let mut reached = vec![home];
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        state.player_mut().room = from;
        for door in &doors.by_room[from] {
            moves.clear();
            sentences_of(World { game, state }, door.rule, true, &mut moves);
            let Some(through) = moves.first().cloned() else {
                continue;
            };
            let to = door.to;
            open.push(OpenDoor { from, to, through });
            if !is_stuck && !reached.contains(&to) && !doors.awaits_a_visit(to, state) {
                reached.push(to);
            }
        }
    }
    open
}

/// Remembers regions, since few moves open or close a door.
pub struct RegionCache<'a> {
    doors: &'a Doors<'a>,
    known: FxHashMap<Vec<u32>, Rc<Region>>,
    key: Vec<u32>,
}

impl<'a> RegionCache<'a> {
    /// An empty cache.
    pub fn new(doors: &'a Doors<'a>) -> RegionCache<'a> {
        RegionCache {
            doors,
            known: FxHashMap::default(),
            key: Vec::new(),
        }
    }

    /// A player's region. The state is only borrowed to ask questions of, and is left as it was.
    pub fn region(&mut self, state: &mut State, player: usize) -> Rc<Region> {
        let active = state.active;
        state.active = player;
        let region = self.region_of_active(state);
        state.active = active;
        region
    }

    fn region_of_active(&mut self, state: &mut State) -> Rc<Region> {
        self.write_key(state);
        if let Some(known) = self.known.get(&self.key) {
            return Rc::clone(known);
        }
        let region = Rc::new(Region::find(self.doors, state));
        self.known.insert(self.key.clone(), Rc::clone(&region));
        region
    }

    fn write_key(&mut self, state: &State) {
        let Doors {
            game,
            slots,
            latches,
            ..
        } = self.doors;
        let world = World { game, state };
        self.key.clear();
        self.key.push(world.room_id().0);
        self.key.push(state.player().returns.len() as u32);
        self.key.extend(slots.iter().map(|&slot| state.slots[slot]));
        for chunk in latches.chunks(u32::BITS as usize) {
            let mut bits = 0;
            for latch in chunk {
                bits = bits << 1 | u32::from(world.holds_in(latch.cond, latch.room));
            }
            self.key.push(bits);
        }
    }
}
