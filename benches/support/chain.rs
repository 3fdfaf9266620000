//! A generated game that is hard to prove: a row of locked rooms, with players spread along it.

use serde_json::{Map, Value, json};

/// Things that the solver should see through: they change nothing that the ending depends on.
const FILLER_FLAGS: usize = 10;
const TOPICS: usize = 8;

/// Each room yields the key to the next room's lock. Going back is free, and the last lock wins.
pub fn chain(rooms: usize, players: usize) -> Value {
    let starts: Vec<usize> = (0..players)
        .map(|player| player * rooms / players)
        .collect();
    let named = |prefix: &str, count: usize| -> Map<String, Value> {
        (0..count)
            .map(|index| {
                (
                    format!("{prefix}{index}"),
                    json!({ "name": format!("{prefix} {index}") }),
                )
            })
            .collect()
    };
    let mut characters = named("player", players);
    let mut items = named("key", rooms - 1);
    characters.insert(
        "walker".into(),
        json!({ "name": "walker", "room": "room0" }),
    );
    let mut looks = Vec::new();
    for (id, item) in &mut items {
        item["look"] = "A key.".into();
        looks.push(json!({ "verb": "look", "a": id, "do": [{ "set": format!("looked_{id}") }] }));
    }
    let others: Map<String, Value> = (1..players)
        .map(|player| {
            (
                format!("player{player}"),
                json!({ "room": format!("room{}", starts[player]) }),
            )
        })
        .collect();
    json!({
        "id": "chain", "title": "Chain", "hero": "player0", "start": { "room": "room0" },
        "players": { "ids": (0..players).map(|player| format!("player{player}")).collect::<Vec<_>>(), "start": others },
        "characters": characters, "items": items, "rules": { "on": looks },
        "scripts": [
            { "id": "stroll", "loop": true, "do": [
                { "wait": 5000 }, { "moveActor": ["walker", "room1"] }, { "wait": 5000 }, { "moveActor": ["walker", "room0"] },
            ] },
            { "id": "clock", "loop": true, "do": [{ "wait": 1000 }, { "inc": "ticks" }] },
        ],
        "rooms": (0..rooms).map(|index| room(index, rooms, &starts)).collect::<Vec<_>>(),
    })
}

fn room(index: usize, rooms: usize, starts: &[usize]) -> Value {
    let way = |name: &str, to: usize| json!({ "name": name, "to": format!("room{to}") });
    let open = format!("open{index}");
    let taken = format!("taken{index}");
    let is_last = index + 1 == rooms;
    let mut exits = json!({});
    let mut rules = Vec::new();
    if !is_last {
        exits["on"] = way("way on", index + 1);
        let owner = starts
            .iter()
            .position(|&start| start == index)
            .filter(|&player| player > 0);
        let mut needs = vec![json!(format!("!{taken}"))];
        needs.extend(owner.map(|player| json!({ "player": format!("player{player}") })));
        let gain = json!([{ "gain": format!("key{index}") }, { "set": taken }]);
        rules.push(json!({ "verb": "take", "a": "shelf", "if": { "all": needs }, "do": gain }));
    }
    if index > 0 {
        exits["back"] = way("way back", index - 1);
        let key = format!("key{}", index - 1);
        let outcome = if is_last {
            json!({ "end": true })
        } else {
            json!({ "set": open })
        };
        rules.push(
            json!({ "verb": "use", "a": key, "b": "lock", "do": [{ "lose": key }, outcome] }),
        );
    }
    if index > 0 && !is_last {
        exits["on"]["if"] = open.into();
    }
    if index % 7 == 6 {
        exits["chute"] = way("chute", index - 3);
    }
    rules.push(json!({ "verb": "push", "a": "shelf", "do": [{ "set": format!("filler{}", index % FILLER_FLAGS) }] }));
    let mut room = json!({
        "id": format!("room{index}"), "name": format!("room {index}"), "exits": exits, "on": rules,
        "hotspots": { "shelf": { "name": "shelf" }, "lock": { "name": "lock" } },
    });
    if index < 2 {
        let topic = |number: usize| {
            let after = if number == 0 {
                "!told0".into()
            } else {
                format!("told{}", number - 1)
            };
            json!({ "topic": format!("Topic {number}"), "if": after, "do": [{ "set": format!("told{number}") }] })
        };
        room["actors"] = json!({ "walker": { "char": "walker" } });
        room["talk"] = json!({ "walker": (0..TOPICS).map(topic).collect::<Vec<_>>() });
    }
    room
}
