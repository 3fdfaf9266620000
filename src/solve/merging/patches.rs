//! Cuts the floor of a room with triggers into the patches where the same ones are underfoot.

use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use crate::game::{Command, ListId, Room, RoomId, Thing};
use crate::geometry::{Ground, Point, Spot};
use crate::solve::liveness::Liveness;

/// The patches of one room.
pub struct Patches {
    numbers: FxHashMap<Spot, usize>,
    /// A point near the middle of each, which stands for all of it.
    pub middles: Vec<Point>,
}

impl Patches {
    /// Absent unless each hook that matters is that of a plate: stepping on or off only sets flags.
    /// Crossing a plate then does nothing that stepping on it and off it does not.
    pub fn of(live: &Liveness, id: RoomId) -> Option<Patches> {
        let room = &live.game.rooms[id];
        let is_simple = room.scene.floor.zones.len() == 1 && room.scene.shows_hero;
        if !is_simple
            || !room
                .things
                .iter()
                .all(|thing| is_plate_or_inert(thing, live, id))
        {
            return None;
        }
        let floor = &room.scene.floor;
        let ground = ground_with_every_obstacle(room);
        let underfoot: FxHashMap<Spot, Vec<bool>> = floor
            .spots(0)
            .map(|spot| (spot, triggers_under(room, floor.point(spot))))
            .collect();
        let mut patches = Patches {
            numbers: FxHashMap::default(),
            middles: Vec::new(),
        };
        for first in floor.spots(0).filter(|&spot| ground.is_open(spot)) {
            if patches.numbers.contains_key(&first) {
                continue;
            }
            let is_alike = |spot: &Spot| underfoot.get(spot) == underfoot.get(&first);
            let neighbours =
                |&spot: &Spot| ground.neighbours(spot).filter(is_alike).collect::<Vec<_>>();
            let spots: Vec<Spot> = bfs_reach(first, neighbours).collect();
            let number = patches.middles.len();
            patches.middles.push(floor.point(spots[spots.len() / 2]));
            patches
                .numbers
                .extend(spots.into_iter().map(|spot| (spot, number)));
        }
        Some(patches)
    }

    /// Absent where an obstacle sometimes stands.
    pub fn number_at(&self, spot: Spot) -> Option<usize> {
        self.numbers.get(&spot).copied()
    }
}

fn is_plate_or_inert(thing: &Thing, live: &Liveness, room: RoomId) -> bool {
    let hooks = &thing.hooks;
    let mut others = hooks.of_cursor().chain(hooks.start).chain(hooks.stop);
    let mut of_feet = hooks.feet_in.into_iter().chain(hooks.feet_out);
    let has_body = thing
        .actor()
        .is_some_and(|actor| !actor.footprints.is_empty());
    !has_body
        && !others.any(|hook| live.lists[hook])
        && of_feet.all(|hook| only_sets_flags(hook, live, room))
}

fn only_sets_flags(list: ListId, live: &Liveness, room: RoomId) -> bool {
    let mut commands = live.game.lists[list].steps.iter().map(|step| &step.command);
    commands
        .all(|command| matches!(command, Command::Set(..)) || !live.matters(command, Some(room)))
}

fn ground_with_every_obstacle(room: &Room) -> Ground<'_> {
    let floor = &room.scene.floor;
    let mut ground = Ground::new(floor);
    for obstacle in room
        .things
        .iter()
        .filter_map(|thing| thing.obstacle.as_ref())
    {
        ground.block(&floor.covered(0, obstacle));
    }
    ground
}

fn triggers_under(room: &Room, feet: Point) -> Vec<bool> {
    let triggers = room.things.iter().filter(|thing| thing.trigger.is_some());
    let placements = triggers.filter_map(|thing| thing.placement.as_ref());
    placements
        .map(|placement| placement.form.is_underfoot(feet))
        .collect()
}
