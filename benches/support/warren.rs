//! A long game of locks and keys: burrows in a tree, each behind a gate whose token is hidden in an
//! earlier one. Some tokens are made of two parts, and some caches open only while a lamp is lit.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

/// How far back a burrow's parent, and the things that open it, may be.
const NEAR: usize = 5;
const FAR: usize = 14;

struct Digger {
    luck: Pcg32,
    rooms: Vec<Value>,
    items: Value,
    recipes: Vec<Value>,
}

impl Digger {
    fn earlier(&mut self, room: usize, reach: usize) -> usize {
        self.luck.random_range(room.saturating_sub(reach)..room)
    }

    fn add_rule(&mut self, room: usize, rule: Value) {
        self.rooms[room]["on"].as_array_mut().unwrap().push(rule);
    }

    fn add_thing(&mut self, room: usize, id: &str) {
        self.rooms[room]["hotspots"][id] = json!({ "name": id });
    }

    fn bury(&mut self, item: &str, before: usize) {
        let room = self.earlier(before, FAR);
        let cache = format!("cache{item}");
        let mut needs = vec![format!("!dug{item}")];
        if self.luck.random_bool(0.25) {
            needs.push(format!("lit{}", self.earlier(before, before)));
        }
        self.items[item] = json!({ "name": item });
        self.add_thing(room, &cache);
        let digging = json!([{ "set": format!("dug{item}") }, { "gain": item }]);
        self.add_rule(
            room,
            json!({ "verb": "pull", "a": cache, "if": { "all": needs }, "do": digging }),
        );
    }

    fn add_lamp(&mut self, room: usize) {
        let (lamp, lit) = (format!("lamp{room}"), format!("lit{room}"));
        self.add_thing(room, &lamp);
        self.add_rule(
            room,
            json!({ "verb": "use", "a": lamp, "if": lit, "do": [{ "unset": lit }] }),
        );
        self.add_rule(
            room,
            json!({ "verb": "use", "a": lamp, "do": [{ "set": lit }] }),
        );
    }

    fn add_gate(&mut self, room: usize) {
        let parent = self.earlier(room, NEAR);
        let (gate, token, paid) = (
            format!("gate{room}"),
            format!("token{room}"),
            format!("paid{room}"),
        );
        self.rooms[parent]["exits"][&gate] =
            json!({ "name": gate, "to": format!("b{room}"), "if": paid });
        self.rooms[room]["exits"]["up"] = json!({ "name": "up", "to": format!("b{parent}") });
        self.add_rule(parent, json!({ "verb": "use", "a": token, "b": gate, "do": [{ "set": paid }, { "lose": token }] }));
        if self.luck.random_bool(0.35) {
            self.bury(&token, room);
            return;
        }
        let (rim, hub) = (format!("rim{room}"), format!("hub{room}"));
        self.bury(&rim, room);
        self.bury(&hub, room);
        self.items[&token] = json!({ "name": token });
        let making = json!([{ "gain": token }, { "lose": rim }, { "lose": hub }]);
        self.recipes
            .push(json!({ "verb": "use", "a": rim, "b": hub, "do": making }));
    }
}

/// Two players, and about 2.3 items a room. The same seed gives the same game.
pub fn warren(rooms: usize, seed: u64) -> Value {
    let burrow =
        |room| json!({ "id": format!("b{room}"), "name": format!("Burrow {room}"), "on": [] });
    let mut digger = Digger {
        luck: Pcg32::seed_from_u64(seed),
        rooms: (0..rooms).map(burrow).collect(),
        items: json!({}),
        recipes: Vec::new(),
    };
    for room in 0..rooms {
        digger.add_lamp(room);
    }
    for room in 1..rooms {
        digger.add_gate(room);
    }
    let all_paid: Vec<String> = (1..rooms).map(|room| format!("paid{room}")).collect();
    digger.add_thing(0, "horn");
    digger.add_rule(
        0,
        json!({ "verb": "use", "a": "horn", "if": { "all": all_paid }, "do": [{ "end": true }] }),
    );
    json!({
        "id": "warren", "title": "Warren", "hero": "vole", "start": { "room": "b0" },
        "players": { "ids": ["vole", "mole"] },
        "characters": { "vole": { "name": "Vole" }, "mole": { "name": "Mole" } },
        "items": digger.items, "rules": { "on": digger.recipes }, "rooms": digger.rooms,
    })
}
