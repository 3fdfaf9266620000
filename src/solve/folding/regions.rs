//! The rooms that a player can walk to and back from, with no effect on anything live.

use std::rc::Rc;

use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use super::super::liveness::Liveness;
use super::super::moves::sentences_of;
use super::super::packing::constant_slots;
use crate::engine::{Move, State, World};
use crate::game::{Command, Cond, Game, ListId, RoomId, Rule, Slot, Symbol, Table};

/// The rules that only change room.
pub struct Doors<'a> {
    game: &'a Game,
    by_room: Table<RoomId, Vec<(&'a Rule, RoomId)>>,
    /// The count of visits, for rooms where the first one matters.
    first_visits: Table<RoomId, Option<Slot>>,
    /// All that decides which doors are open.
    conds: Vec<(&'a Cond, RoomId)>,
    slots: Vec<Slot>,
}

pub struct OpenDoor {
    pub from: RoomId,
    pub to: RoomId,
    pub through: Move,
}

pub struct Region {
    /// In order. The first stands for them all.
    pub rooms: Vec<RoomId>,
    /// From those rooms, whether or not they lead out of the region.
    pub doors: Vec<OpenDoor>,
}

impl Region {
    pub fn holds(&self, room: RoomId) -> bool {
        self.rooms.binary_search(&room).is_ok()
    }
}

impl<'a> Doors<'a> {
    pub fn of(game: &'a Game, live: &Liveness) -> Doors<'a> {
        let first_visits: Table<RoomId, _> = game
            .rooms
            .values()
            .map(|room| Some(room.visited).filter(|&slot| live.slots[slot]))
            .collect();
        let (mut conds, mut slots) = (
            Vec::new(),
            first_visits.values().flatten().copied().collect::<Vec<_>>(),
        );
        let (constant, mut by_room) = (constant_slots(game), Table::default());
        for (id, room) in game.rooms.iter() {
            let mut doors = Vec::new();
            for rule in &room.rules.all {
                let Some(to) = destination(game, live, id, rule) else {
                    continue;
                };
                let things = || {
                    room.things
                        .iter()
                        .filter(|thing| rule.a.contains(&thing.id))
                };
                let rivals = rule.a.iter().flat_map(|&term| room.rules.naming(term));
                let deciding: Vec<&Cond> = rivals
                    .map(|rule| &rule.cond)
                    .chain(things().map(|thing| &thing.visible))
                    .collect();
                if things().any(|thing| thing.actor().is_some())
                    || deciding.iter().any(|cond| reads_room(cond))
                {
                    continue;
                }
                conds.extend(
                    deciding
                        .into_iter()
                        .filter(|cond| **cond != Cond::Always)
                        .map(|cond| (cond, id)),
                );
                slots.extend(
                    things()
                        .map(|thing| thing.shown)
                        .filter(|slot| !constant.contains(slot)),
                );
                doors.push((rule, to));
            }
            by_room.push(doors);
        }
        Doors {
            game,
            by_room,
            first_visits,
            conds,
            slots,
        }
    }

    pub fn lists(&self) -> impl Iterator<Item = ListId> {
        self.by_room.values().flatten().map(|(rule, _)| rule.list)
    }

    /// Whether going to this room, or switching to a player in it, would change something live.
    pub fn awaits_a_visit(&self, room: RoomId, state: &State) -> bool {
        self.first_visits[room].is_some_and(|slot| state.slots[slot] == 0)
    }

    /// The active player's, found by asking the engine in each room.
    fn region(&self, state: &mut State) -> Region {
        let home = state.player().room;
        // Going through a door closes any close-up for good.
        let is_stuck = !state.player().returns.is_empty() || self.awaits_a_visit(home, state);
        let (mut doors, mut reached, mut moves) = (Vec::new(), vec![home], Vec::new());
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            state.player_mut().room = from;
            for &(rule, to) in &self.by_room[from] {
                sentences_of(
                    World {
                        game: self.game,
                        state,
                    },
                    rule,
                    true,
                    &mut moves,
                );
                let Some(through) = moves.drain(..).next() else {
                    continue;
                };
                doors.push(OpenDoor { from, to, through });
                if !is_stuck && !reached.contains(&to) && !self.awaits_a_visit(to, state) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        state.player_mut().room = home;
        let before = |&room: &RoomId| {
            doors
                .iter()
                .filter(move |door| door.to == room)
                .map(|door| door.from)
        };
        let mut rooms: Vec<RoomId> = bfs_reach(home, before).collect();
        rooms.sort_unstable();
        doors.retain(|door| rooms.contains(&door.from));
        Region { rooms, doors }
    }
}

/// Where a rule leads, if it does nothing else that matters, and neither do the rooms on either side.
fn destination(game: &Game, live: &Liveness, from: RoomId, rule: &Rule) -> Option<RoomId> {
    let mut effects = game.lists[rule.list]
        .steps
        .iter()
        .map(|step| &step.command)
        .filter(|command| live.matters(command, Some(from)));
    let (Some(&Command::Goto(to, _)), None) = (effects.next(), effects.next()) else {
        return None;
    };
    let hooks = [
        game.rooms[from].exit,
        game.rooms[to].init,
        game.rooms[to].on_enter,
    ];
    let is_scenery = |term: &Symbol| {
        !game.items.contains_key(term)
            && game.player_index(*term).is_none()
            && game.rooms[from].thing(*term).is_some()
    };
    let is_plain = rule.b.is_empty()
        && rule.a.iter().all(is_scenery)
        && !hooks.into_iter().flatten().any(|list| live.lists[list]);
    is_plain.then_some(to)
}

fn reads_room(cond: &Cond) -> bool {
    let mut reads = false;
    cond.each_test(true, &mut |test, _| reads |= matches!(test, Cond::Room(_)));
    reads
}

/// Remembers regions, since few moves open or close a door.
pub struct RegionCache<'a> {
    doors: &'a Doors<'a>,
    known: FxHashMap<Vec<u32>, Rc<Region>>,
    key: Vec<u32>,
}

impl<'a> RegionCache<'a> {
    pub fn new(doors: &'a Doors<'a>) -> RegionCache<'a> {
        RegionCache {
            doors,
            known: FxHashMap::default(),
            key: Vec::new(),
        }
    }

    /// The state is only borrowed to ask questions of, and is left as it was.
    pub fn region(&mut self, state: &mut State, player: usize) -> Rc<Region> {
        let (doors, active) = (self.doors, std::mem::replace(&mut state.active, player));
        let world = World {
            game: doors.game,
            state,
        };
        self.key.clear();
        self.key
            .extend([world.room_id().0, state.player().returns.len() as u32]);
        self.key
            .extend(doors.slots.iter().map(|&slot| state.slots[slot]));
        let bits = |conds: &[(&Cond, RoomId)]| {
            conds.iter().fold(0, |bits, &(cond, room)| {
                bits << 1 | u32::from(world.holds_in(cond, room))
            })
        };
        self.key.extend(doors.conds.chunks(32).map(bits));
        let region = self.known.get(&self.key).cloned().unwrap_or_else(|| {
            let region = Rc::new(doors.region(state));
            self.known.insert(self.key.clone(), region.clone());
            region
        });
        state.active = active;
        region
    }
}
