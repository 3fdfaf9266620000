//! How rooms join up, and who may move between them.

use pathfinding::prelude::{bfs_reach, strongly_connected_components};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::checker::Checker;
use crate::check::usage::ActorMove;
use crate::game::{Game, RoomId, Table};
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    let ways = Ways::of(checker);
    unreachable_rooms(checker, &ways);
    let districts = ways.districts(game);
    for (room, _) in game.rooms.iter() {
        exits(checker, &districts, room);
    }
    for actor_move in &checker.usage.actor_moves {
        if let Some(problem) = bad_move(game, actor_move) {
            checker.report(problem.about(game.name(actor_move.who)));
        }
    }
    map_joins(checker);
}

/// Where the player can go from each room, whatever the conditions. `None` stands for "anywhere".
struct Ways(FxHashMap<Option<RoomId>, Vec<RoomId>>);

impl Ways {
    fn of(checker: &Checker) -> Ways {
        let Checker { game, usage, .. } = checker;
        let mut ways: FxHashMap<Option<RoomId>, Vec<RoomId>> = FxHashMap::default();
        for mention in &usage.entered {
            let from = game.lists[mention.list].room;
            ways.entry(from).or_default().push(mention.named);
        }
        let from_anywhere = ways.entry(None).or_default();
        from_anywhere.extend(game.items.values().filter_map(|item| item.close_up));
        from_anywhere.extend(usage.unlocked.iter().map(|&place| game.places[place].room));
        if let Some(menu) = game.menu_scene {
            from_anywhere.push(menu);
        }
        Ways(ways)
    }

    fn after(&self, from: Option<RoomId>) -> impl Iterator<Item = Option<RoomId>> {
        let rooms: &[RoomId] = self.0.get(&from).map_or(&[], Vec::as_slice);
        rooms.iter().copied().map(Some).chain([None])
    }

    /// The rooms that can be reached from one, nearest first.
    fn reach(&self, start: RoomId) -> impl Iterator<Item = RoomId> {
        bfs_reach(Some(start), |&from| self.after(from)).flatten()
    }

    /// A number for each room. Two rooms share one if each can be reached from the other.
    fn districts(&self, game: &Game) -> Table<RoomId, usize> {
        let rooms: Vec<Option<RoomId>> = game.rooms.iter().map(|(id, _)| Some(id)).collect();
        let groups = strongly_connected_components(&rooms, |&from| self.after(from));
        let mut districts = game.rooms.filled(0);
        for (number, group) in groups.into_iter().enumerate() {
            for room in group.into_iter().flatten() {
                districts[room] = number;
            }
        }
        districts
    }
}

fn unreachable_rooms(checker: &mut Checker, ways: &Ways) {
    let game = checker.game;
    let mut reached = FxHashSet::default();
    for player in &game.players {
        reached.extend(ways.reach(player.room));
    }
    for (id, room) in game.rooms.iter() {
        if !reached.contains(&id) {
            let name = game.name(room.id);
            let message = format!("nothing leads to room `{name}`");
            let fix = "add an exit to it";
            let problem = Problem::warning("room-unreachable", room.origin, message, fix);
            checker.report(problem.about(name));
        }
    }
}

fn exits(checker: &mut Checker, districts: &Table<RoomId, usize>, room: RoomId) {
    let game = checker.game;
    for thing in &game.rooms[room].things {
        let Some(exit) = &thing.exit else {
            continue;
        };
        let id = game.name(thing.id);
        if exit.to == room {
            let message = format!("exit `{id}` leads to its own room");
            let problem = Problem::warning("exit-to-itself", thing.origin, message, "change `to`");
            checker.report(problem.about(id));
        } else if !exit.one_way && districts[exit.to] != districts[room] {
            let to = game.name(game.rooms[exit.to].id);
            let message = format!("there is no way back from `{to}`");
            let fix = "add one, or write `\"oneWay\": true`";
            checker.report(Problem::warning("no-way-back", thing.origin, message, fix).about(id));
        }
    }
}

fn bad_move(game: &Game, actor_move: &ActorMove) -> Option<Problem> {
    const CODE: &str = "bad-move-actor";
    let ActorMove { who, room, origin } = *actor_move;
    if who == game.hero {
        let message = "`moveActor` cannot move the hero";
        return Some(Problem::error(CODE, origin, message, "use `goto`"));
    }
    let name = game.name(who);
    let character = game.characters.get(&who)?;
    if character.whereabouts.is_none() {
        let message = format!("character `{name}` has no `room`, so cannot move");
        let fix = "give the character a `room`";
        return Some(Problem::error(CODE, origin, message, fix));
    }
    let room = &game.rooms[room];
    if room.actor_of(who).is_none() {
        let message = format!("room `{}` has no actor for `{name}`", game.name(room.id));
        return Some(Problem::error(CODE, origin, message, "declare one there"));
    }
    None
}

fn map_joins(checker: &mut Checker) {
    for place in &checker.notes.game.map.places {
        for id in place.value.joins.as_deref().unwrap_or_default() {
            if checker.game.place_id(id).is_none() {
                let message = format!("unknown place `{id}`");
                let fix = "name a place of the map";
                checker.report(Problem::error("map-joins", id.origin, message, fix));
            }
        }
    }
}
