//! Small games made from a seed, which use most of the rules at once.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const ROOMS: [&str; 3] = ["hall", "yard", "loft"];
const THINGS: [&str; 3] = ["lever", "box", "bell"];
const ITEMS: [&str; 3] = ["key", "coin", "rope"];
const FLAGS: [&str; 4] = ["red", "green", "blue", "grey"];

pub struct Dice(pub Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound.max(1))
    }

    pub fn of<T: Clone>(&mut self, values: &[T]) -> T {
        values.choose(&mut self.0).unwrap().clone()
    }

    fn some(&mut self, most: usize, mut make: impl FnMut(&mut Dice) -> Value) -> Value {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }

    fn cond(&mut self) -> Value {
        match self.below(12) {
            0..3 => json!(self.of(&FLAGS)),
            3 | 4 => json!({ "not": self.cond() }),
            5 => json!({ "has": self.of(&ITEMS) }),
            6 => json!({ "flag": "count", "gte": 2 }),
            7 => json!({ "visited": self.of(&ROOMS) }),
            8 => json!({ "prop": ["lid", "up"] }),
            9 => json!({ "seen": format!("{}.cook.0", self.of(&ROOMS)) }),
            _ => json!({ "all": [] }),
        }
    }

    fn command(&mut self, depth: usize) -> Value {
        let list = |dice: &mut Dice| dice.commands(depth + 1);
        match self.below(if depth < 1 { 26 } else { 17 }) {
            0..3 => json!({ "set": self.of(&FLAGS) }),
            3 => json!({ "unset": self.of(&FLAGS) }),
            4 | 5 => json!({ "gain": self.of(&ITEMS) }),
            6 => json!({ "lose": self.of(&ITEMS) }),
            7 => json!({ "inc": "count" }),
            8 => json!({ "prop": ["lid", self.of(&["up", "down"])] }),
            9 => json!({ self.of(&["show", "hide"]): self.of(&THINGS) }),
            10 => json!({ "used": self.of(&ITEMS) }),
            11 if depth == 0 => json!({ "emit": "ring" }),
            12 if depth < 2 => json!({ "goto": self.of(&ROOMS) }),
            13 => json!({ "effects": { "items": [{ "id": self.of(&ITEMS), "type": "consume" }] } }),
            17 | 18 => json!({ "if": self.cond(), "then": list(self), "else": list(self) }),
            19 => json!({ "once": list(self) }),
            20..23 => json!({ self.of(&["nth", "cycle", "random"]): [list(self), list(self)] }),
            23 => {
                json!({ "test": { "stat": "dexterity", "difficulty": self.of(&[7, 13]) }, "then": list(self), "else": list(self) })
            }
            24 | 25 => {
                json!({ "choice": [{ "text": "Yes", "once": true, "if": self.cond(), "do": list(self) }, { "text": "No", "do": list(self) }] })
            }
            _ => json!("Hm."),
        }
    }

    fn commands(&mut self, depth: usize) -> Value {
        self.some(2, |dice| dice.command(depth))
    }

    fn rule(&mut self) -> Value {
        let mut rule = json!({ "verb": self.of(&["use", "push"]), "a": self.of(&THINGS), "if": self.cond(), "do": self.commands(0) });
        if self.below(4) == 0 {
            (rule["verb"], rule["b"], rule["a"]) =
                ("use".into(), rule["a"].clone(), self.of(&ITEMS).into());
        }
        rule
    }

    fn room(&mut self, id: &str) -> Value {
        json!({
            "id": id,
            "hotspots": { "lever": { "name": "lever" }, "box": { "name": "box", "visible": self.cond() }, "bell": { "name": "bell" } },
            "props": { "lid": { "states": { "down": "", "up": "" } } },
            "actors": { "cook": { "char": "cook" } },
            "exits": { "door": { "name": "door", "to": self.of(&ROOMS), "if": self.cond() } },
            "talk": { "cook": [{ "topic": "News?", "if": self.cond(), "do": self.commands(1) }] },
            "on": self.some(4, Dice::rule),
        })
    }

    pub fn game(&mut self) -> Value {
        let mut game = json!({
            "id": "random", "title": "Random", "start": { "room": "hall" },
            "verbs": [{ "id": "use", "label": "Use", "join": "with" }, { "id": "push", "label": "Push" }, { "id": "talk", "label": "Talk to" }, { "id": "give", "label": "Give", "join": "to" }, { "id": "take", "label": "Take" }],
            "characters": { "cook": { "name": "Cook" }, "mate": { "name": "Mate" } },
            "items": { "key": {}, "coin": { "usable": true, "type": "consumable", "effects": { "flags": [self.of(&FLAGS)] } }, "rope": {} },
            "rooms": ROOMS.map(|id| self.room(id)),
            "events": [{ "on": "ring", "once": self.below(2) == 0, "if": self.cond(), "do": self.commands(2) }],
            "rules": { "on": [{ "verb": "push", "a": "bell", "if": { "all": [self.cond(), self.of(&FLAGS)] }, "do": [{ "end": true }] }] },
            "invariants": [{ "all": [self.cond(), self.of(&FLAGS), { "has": self.of(&ITEMS) }] }],
        });
        match self.below(5) {
            0 => {
                game["players"] = json!({ "ids": ["hero", "mate"], "start": { "mate": { "room": self.of(&ROOMS) } } })
            }
            1 => game["sheet"] = json!({ "points": 1, "strength": -4 }),
            2 => {
                game["scripts"] = json!([{ "id": "tide", "loop": true, "while": self.cond(), "do": [{ "wait": 500 }, self.command(2), { "wait": 500 }, self.command(2)] }])
            }
            _ => {}
        }
        game
    }
}
