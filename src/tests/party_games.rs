//! Small games for several players, made from a seed. They are mostly plain doors and keys, with
//! now and then something that folding must notice.

use serde_json::{Map, Value, json};

use super::random_games::Dice;

const ROOMS: [&str; 4] = ["hall", "yard", "loft", "well"];
const FLAGS: [&str; 3] = ["red", "green", "blue"];
/// A game has the first two, or all three.
pub const PLAYERS: [&str; 3] = ["hero", "mate", "cat"];
/// Each opens the lock that sets one of the flags.
pub const ITEMS: [&str; 3] = ["key", "coin", "rope"];

/// The game for a seed.
pub fn party_game(seed: u64) -> Value {
    let mut dice = Dice::new(seed);
    let players = &PLAYERS[..2 + dice.below(2)];
    Maker { dice, players }.game()
}

struct Maker {
    dice: Dice,
    players: &'static [&'static str],
}

impl Maker {
    fn cond(&mut self) -> Value {
        let dice = &mut self.dice;
        match dice.below(26) {
            0 | 1 => json!({ "player": dice.of(self.players) }),
            2 | 3 => json!(dice.of(&FLAGS)),
            4 => json!({ "not": dice.of(&FLAGS) }),
            5 => json!({ "any": [
                { "has": dice.of(&ITEMS) },
                { "visited": dice.of(&ROOMS) },
                { "room": dice.of(&ROOMS) },
            ] }),
            _ => json!({ "not": "never" }),
        }
    }

    fn twist(&mut self) -> Value {
        let dice = &mut self.dice;
        match dice.below(48) {
            0 => json!({ dice.of(&["gain", "lose", "used"]): dice.of(&ITEMS) }),
            1 => json!({ "transfer": [dice.of(&ITEMS), dice.of(self.players)] }),
            2 => json!({ "goto": dice.of(&ROOMS) }),
            3 => json!({ "switchPlayer": dice.of(self.players) }),
            4 => json!({ "random": [[{ "unset": dice.of(&FLAGS) }], ["Hm."]] }),
            5 => json!({ "choice": [
                { "text": "Yes", "do": [{ "lose": dice.of(&ITEMS) }] },
                { "text": "No", "do": ["Hm."] },
            ] }),
            6 => json!({ dice.of(&["hide", "show"]): "door" }),
            _ => json!("Hm."),
        }
    }

    fn door(&mut self, to: usize) -> Value {
        json!({ "name": "door", "to": ROOMS[to % ROOMS.len()], "if": self.cond() })
    }

    /// The rooms make a ring, with a door to the next and a gate to the one before.
    fn room(&mut self, index: usize) -> Value {
        json!({
            "id": ROOMS[index],
            "hotspots": { "box": { "name": "box" } },
            "exits": { "door": self.door(index + 1), "gate": self.door(index + ROOMS.len() - 1) },
            "onEnter": [self.twist()],
            "on": [],
        })
    }

    /// A rule that gives an item once, and one that spends it to set a flag.
    fn puzzle(&mut self, item: &str, flag: &str) -> [Value; 2] {
        let taken = format!("took_{item}");
        let lock = match self.dice.below(8) {
            0 => self.dice.of(self.players),
            _ => "box",
        };
        let find = json!({
            "verb": "take",
            "a": "box",
            "if": { "all": [{ "not": taken }, self.cond()] },
            "do": [{ "gain": item }, { "set": taken }, self.twist()],
        });
        let spend = json!({
            "verb": "use",
            "a": item,
            "b": lock,
            "if": self.cond(),
            "do": [{ "lose": item }, { "set": flag }, self.twist()],
        });
        [find, spend]
    }

    fn rooms(&mut self) -> Vec<Value> {
        let mut rooms: Vec<Value> = (0..ROOMS.len()).map(|index| self.room(index)).collect();
        for (item, flag) in ITEMS.into_iter().zip(FLAGS) {
            for rule in self.puzzle(item, flag) {
                let room = &mut rooms[self.dice.below(ROOMS.len())];
                room["on"].as_array_mut().unwrap().push(rule);
            }
        }
        rooms
    }

    fn game(&mut self) -> Value {
        let rooms = self.rooms();
        let mut starts = Map::new();
        for &id in &self.players[1..] {
            starts.insert(id.into(), json!({ "room": self.dice.of(&ROOMS) }));
        }
        json!({
            "id": "party",
            "title": "Party",
            "start": { "room": "hall" },
            "players": { "ids": self.players, "start": starts },
            "characters": { "mate": { "name": "Mate" }, "cat": { "name": "Cat" } },
            "items": { "key": {}, "coin": {}, "rope": {} },
            "rooms": rooms,
            "rules": { "on": [{
                "verb": "push",
                "a": "box",
                "if": { "all": ["red", "green", self.cond()] },
                "do": [{ "end": true }],
            }] },
            "invariants": [{ "all": [
                "blue", "!red", { "room": "well" }, { "player": "mate" }, self.cond(), "took_coin",
            ] }],
        })
    }
}
