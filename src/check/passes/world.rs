//! How rooms and passages join up, and who may move between them.

use pathfinding::prelude::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::Checker;
use crate::game::{Command, NodeId, Origin, RoomId};
use crate::load::Problem;

pub fn check(checker: &Checker) {
    rooms(checker);
    passages(checker);
    movers(checker);
    let places = checker.notes.game["map"]["places"].members();
    for joined in places
        .iter()
        .flat_map(|place| place.value["joins"].each())
        .filter(|joined| {
            joined
                .str()
                .is_some_and(|id| checker.game.place_id(id).is_none())
        })
    {
        checker.report(Problem::error(
            "map-joins",
            joined.origin,
            format!("unknown place `{}`", joined.text()),
            "name a place of the map",
        ));
    }
}

fn rooms(checker: &Checker) {
    let game = checker.game;
    // `None` stands for "from anywhere".
    let mut ways: FxHashMap<Option<RoomId>, Vec<RoomId>> = FxHashMap::default();
    for (list, step) in game.steps() {
        if let Command::Goto(to, _) | Command::Scene(to) = step.command {
            ways.entry(game.lists[list].room).or_default().push(to);
        }
    }
    let on_map: Vec<RoomId> = checker
        .usage
        .unlocked
        .iter()
        .map(|&place| game.places[place].room)
        .collect();
    ways.entry(None).or_default().extend(
        game.items
            .values()
            .filter_map(|item| item.close_up)
            .chain(game.menu_scene)
            .chain(on_map),
    );
    let onward = |room: &Option<RoomId>| {
        ways.get(room)
            .into_iter()
            .flatten()
            .map(|&to| Some(to))
            .chain([None])
    };
    let reached: FxHashSet<Option<RoomId>> = game
        .players
        .iter()
        .flat_map(|player| bfs_reach(Some(player.room), onward))
        .collect();
    for (id, room) in game.rooms.iter() {
        let name = game.name(room.id);
        if !reached.contains(&Some(id)) {
            checker.report(
                Problem::warning(
                    "room-unreachable",
                    room.origin,
                    format!("nothing leads to room `{name}`"),
                    "add an exit to it",
                )
                .about(name),
            );
        }
        for (thing, exit) in room
            .things
            .iter()
            .filter_map(|thing| Some((thing, thing.exit.as_ref()?)))
        {
            let (way, to) = (game.name(thing.id), game.name(game.rooms[exit.to].id));
            if exit.to == id {
                checker.report(
                    Problem::warning(
                        "exit-to-itself",
                        thing.origin,
                        format!("exit `{way}` leads to its own room"),
                        "change `to`",
                    )
                    .about(way),
                );
            } else if !exit.one_way
                && !bfs_reach(Some(exit.to), onward).any(|room| room == Some(id))
            {
                checker.report(
                    Problem::warning(
                        "no-way-back",
                        thing.origin,
                        format!("there is no way back from `{to}`"),
                        "add one, or write `\"oneWay\": true`",
                    )
                    .about(way),
                );
            }
        }
    }
}

fn passages(checker: &Checker) {
    let game = checker.game;
    let node_of = |command: &Command| {
        if let Command::Node(node) = command {
            Some(*node)
        } else {
            None
        }
    };
    let entries: Vec<NodeId> = game
        .steps()
        .filter(|(list, _)| !game.lists[*list].key.starts_with("nodes."))
        .filter_map(|(_, step)| node_of(&step.command))
        .collect();
    let onward = |node: &Option<NodeId>| -> Vec<Option<NodeId>> {
        let Some(node) = node else {
            return entries.iter().copied().map(Some).collect();
        };
        game.nodes[*node]
            .offers
            .iter()
            .flat_map(|offer| game.commands_in(offer.list))
            .filter_map(node_of)
            .map(Some)
            .collect()
    };
    let reached: FxHashSet<NodeId> = bfs_reach(None, onward).flatten().collect();
    for (_, node) in game.nodes.iter().filter(|(id, _)| !reached.contains(id)) {
        let name = game.name(node.id);
        checker.report(
            Problem::warning(
                "node-unreachable",
                node.origin,
                format!("no choice leads to node `{name}`"),
                "add one, or remove the node",
            )
            .about(name),
        );
    }
    let has_end = match game.is_gamebook {
        true => reached
            .iter()
            .any(|&node| game.nodes[node].offers.is_empty()),
        false => game
            .steps()
            .any(|(_, step)| matches!(step.command, Command::End)),
    };
    if !has_end {
        checker.report(Problem::warning(
            "no-ending",
            Origin(0),
            "nothing ends this game",
            "add `{\"end\": true}`, or a node with no choices",
        ));
    }
}

fn movers(checker: &Checker) {
    let game = checker.game;
    for (_, step) in game.steps() {
        let Command::MoveActor { who, room, .. } = step.command else {
            continue;
        };
        let (name, to) = (game.name(who), game.name(game.rooms[room].id));
        let (message, fix) = match game.characters.get(&who) {
            _ if who == game.hero => ("`moveActor` cannot move the hero".into(), "use `goto`"),
            Some(character) if character.whereabouts.is_none() => (
                format!("character `{name}` has no `room`, so cannot move"),
                "give the character a `room`",
            ),
            Some(_) if game.rooms[room].actor_of(who).is_none() => (
                format!("room `{to}` has no actor for `{name}`"),
                "declare one there",
            ),
            _ => continue,
        };
        checker.report(Problem::error("bad-move-actor", step.origin, message, fix).about(name));
    }
}
