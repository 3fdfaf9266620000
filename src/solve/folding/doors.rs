//! The rules that only change room, and what decides whether they are open.

use rustc_hash::FxHashSet;

use crate::engine::State;
use crate::game::{Change, Cond, Effect, Game, ListId, Read, RoomId, Rule, Slot, Symbol, Table};
use crate::solve::liveness::{Liveness, constant_slots};

/// A rule that leads to a room, and does nothing else that matters.
pub struct Door<'a> {
    pub rule: &'a Rule,
    pub to: RoomId,
}

/// A condition that can open or shut a door of a room.
pub struct Latch<'a> {
    pub cond: &'a Cond,
    pub room: RoomId,
}

/// Every door of a game.
pub struct Doors<'a> {
    pub game: &'a Game,
    pub by_room: Table<RoomId, Vec<Door<'a>>>,
    /// With `slots`, all that decides where a player can walk.
    pub latches: Vec<Latch<'a>>,
    pub slots: Vec<Slot>,
    /// The count of visits, for rooms where the first one matters.
    first_visits: Table<RoomId, Option<Slot>>,
}

impl<'a> Doors<'a> {
    /// Finds them among the rooms' rules.
    pub fn of(live: &Liveness<'a>) -> Doors<'a> {
        let game = live.game;
        let constant = constant_slots(game);
        let mut doors = Doors {
            game,
            by_room: game.rooms.values().map(|_| Vec::new()).collect(),
            latches: Vec::new(),
            slots: Vec::new(),
            first_visits: game.rooms.filled(None),
        };
        for (id, room) in game.rooms.iter() {
            if live.slots[room.visited] {
                doors.first_visits[id] = Some(room.visited);
                doors.slots.push(room.visited);
            }
            for rule in &room.rules.all {
                if let Some(to) = destination(live, id, rule) {
                    doors.add(id, Door { rule, to }, &constant);
                }
            }
        }
        doors
    }

    /// Leaves out a door that is a person, or whose being open depends on where the player is.
    fn add(&mut self, from: RoomId, door: Door<'a>, constant: &FxHashSet<Slot>) {
        let room = &self.game.rooms[from];
        let terms = &door.rule.a;
        let rivals = terms.iter().flat_map(|&term| room.rules.naming(term));
        let mut conds: Vec<&Cond> = rivals.map(|rule| &rule.cond).collect();
        let mut slots = Vec::new();
        for thing in room.things.iter().filter(|thing| terms.contains(&thing.id)) {
            if thing.actor().is_some() {
                return;
            }
            conds.push(&thing.visible);
            if !constant.contains(&thing.shown) {
                slots.push(thing.shown);
            }
        }
        if conds.iter().any(|cond| cond.reads().contains(&Read::Room)) {
            return;
        }
        for cond in conds {
            if *cond != Cond::Always {
                self.latches.push(Latch { cond, room: from });
            }
        }
        self.slots.extend(slots);
        self.by_room[from].push(door);
    }

    /// The lists that doors run.
    pub fn lists(&self) -> impl Iterator<Item = ListId> {
        self.by_room.values().flatten().map(|door| door.rule.list)
    }

    /// Whether going to this room, or switching to a player in it, would change something live.
    pub fn awaits_a_visit(&self, room: RoomId, state: &State) -> bool {
        self.first_visits[room].is_some_and(|slot| state.slots[slot] == 0)
    }
}

/// Where a rule leads, if it does nothing else that matters, and nor do the rooms on either side.
fn destination(live: &Liveness, from: RoomId, rule: &Rule) -> Option<RoomId> {
    let game = live.game;
    let steps = game.lists[rule.list].steps.iter();
    let mut live_steps = steps.filter(|step| live.matters(&step.command, Some(from)));
    let [Effect::Change(Change::Enter(to))] = live_steps.next()?.command.effects(game)[..] else {
        return None;
    };
    let hooks = [
        game.rooms[from].exit,
        game.rooms[to].init,
        game.rooms[to].on_enter,
    ];
    let is_plain = live_steps.next().is_none()
        && rule.b.is_empty()
        && rule.a.iter().all(|&term| is_scenery(game, from, term))
        && !hooks.into_iter().flatten().any(|list| live.lists[list]);
    is_plain.then_some(to)
}

fn is_scenery(game: &Game, room: RoomId, term: Symbol) -> bool {
    !game.items.contains_key(&term)
        && game.player_index(term).is_none()
        && game.rooms[room].thing(term).is_some()
}
