//! Small games made from a seed, which use most of the rules at once.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const ROOMS: [&str; 3] = ["hall", "yard", "loft"];
const THINGS: [&str; 3] = ["lever", "box", "bell"];
const ITEMS: [&str; 3] = ["key", "coin", "rope"];
const FLAGS: [&str; 4] = ["red", "green", "blue", "grey"];

/// How many games a test makes: `RANDOM_GAMES` if it is set, and else the usual number.
pub fn game_count(usual: u64) -> u64 {
    match std::env::var("RANDOM_GAMES") {
        Ok(count) => count.parse().unwrap(),
        Err(_) => usual,
    }
}

/// Seeded chance.
pub struct Dice(pub Pcg32);

/// Where a command is written, which limits what it may be.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// In a rule: anything.
    Rule,
    /// In a block or a topic: no block, and no event.
    Nested,
    /// In a listener or a script: no change of room either.
    Background,
}

impl Dice {
    /// The same seed gives the same throws.
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0, under `bound` unless that is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound.max(1))
    }

    /// One of the values.
    pub fn of<T: Clone>(&mut self, values: &[T]) -> T {
        values.choose(&mut self.0).unwrap().clone()
    }

    /// A list of at least one value.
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

    fn command(&mut self, depth: Depth) -> Value {
        const SIMPLE: usize = 17;
        const BLOCKS: usize = 9;
        let blocks = if depth == Depth::Rule { BLOCKS } else { 0 };
        match self.below(SIMPLE + blocks) {
            0..3 => json!({ "set": self.of(&FLAGS) }),
            3 => json!({ "unset": self.of(&FLAGS) }),
            4 | 5 => json!({ "gain": self.of(&ITEMS) }),
            6 => json!({ "lose": self.of(&ITEMS) }),
            7 => json!({ "inc": "count" }),
            8 => json!({ "prop": ["lid", self.of(&["up", "down"])] }),
            9 => json!({ self.of(&["show", "hide"]): self.of(&THINGS) }),
            10 => json!({ "used": self.of(&ITEMS) }),
            11 if depth == Depth::Rule => json!({ "emit": "ring" }),
            12 if depth != Depth::Background => json!({ "goto": self.of(&ROOMS) }),
            13 => json!({ "effects": { "items": [{ "id": self.of(&ITEMS), "type": "consume" }] } }),
            throw @ SIMPLE.. => self.block(throw - SIMPLE),
            _ => json!("Hm."),
        }
    }

    fn block(&mut self, throw: usize) -> Value {
        match throw {
            0 | 1 => json!({ "if": self.cond(), "then": self.branch(), "else": self.branch() }),
            2 => json!({ "once": self.branch() }),
            3..6 => json!({ self.of(&["nth", "cycle", "random"]): [self.branch(), self.branch()] }),
            6 => json!({
                "test": { "stat": "dexterity", "difficulty": self.of(&[7, 13]) },
                "then": self.branch(),
                "else": self.branch(),
            }),
            _ => json!({ "choice": [
                { "text": "Yes", "once": true, "if": self.cond(), "do": self.branch() },
                { "text": "No", "do": self.branch() },
            ] }),
        }
    }

    fn commands(&mut self, depth: Depth) -> Value {
        self.some(2, |dice| dice.command(depth))
    }

    fn branch(&mut self) -> Value {
        self.commands(Depth::Nested)
    }

    fn rule(&mut self) -> Value {
        let mut rule = json!({
            "verb": self.of(&["use", "push"]),
            "a": self.of(&THINGS),
            "if": self.cond(),
            "do": self.commands(Depth::Rule),
        });
        if self.below(4) == 0 {
            rule["verb"] = "use".into();
            rule["b"] = rule["a"].clone();
            rule["a"] = self.of(&ITEMS).into();
        }
        rule
    }

    fn room(&mut self, id: &str) -> Value {
        json!({
            "id": id,
            "hotspots": {
                "lever": { "name": "lever" },
                "box": { "name": "box", "visible": self.cond() },
                "bell": { "name": "bell" },
            },
            "props": { "lid": { "states": { "down": "", "up": "" } } },
            "actors": { "cook": { "char": "cook" } },
            "exits": { "door": { "name": "door", "to": self.of(&ROOMS), "if": self.cond() } },
            "talk": { "cook": [{ "topic": "News?", "if": self.cond(), "do": self.branch() }] },
            "on": self.some(4, Dice::rule),
        })
    }

    fn script(&mut self) -> Value {
        json!({
            "id": "tide",
            "loop": true,
            "while": self.cond(),
            "do": [
                { "wait": 500 },
                self.command(Depth::Background),
                { "wait": 500 },
                self.command(Depth::Background),
            ],
        })
    }

    /// A game of three rooms. Some have a second player, a sheet or a script.
    pub fn game(&mut self) -> Value {
        let mut game = self.plain_game();
        match self.below(5) {
            0 => {
                let start = json!({ "mate": { "room": self.of(&ROOMS) } });
                game["players"] = json!({ "ids": ["hero", "mate"], "start": start });
            }
            1 => game["sheet"] = json!({ "points": 1, "strength": -4 }),
            2 => game["scripts"] = json!([self.script()]),
            _ => {}
        }
        game
    }

    fn plain_game(&mut self) -> Value {
        json!({
            "id": "random",
            "title": "Random",
            "start": { "room": "hall" },
            "verbs": [
                { "id": "use", "label": "Use", "join": "with" },
                { "id": "push", "label": "Push" },
                { "id": "talk", "label": "Talk to" },
                { "id": "give", "label": "Give", "join": "to" },
                { "id": "take", "label": "Take" },
            ],
            "characters": { "cook": { "name": "Cook" }, "mate": { "name": "Mate" } },
            "items": {
                "key": {},
                "coin": {
                    "usable": true,
                    "type": "consumable",
                    "effects": { "flags": [self.of(&FLAGS)] },
                },
                "rope": {},
            },
            "rooms": ROOMS.map(|id| self.room(id)),
            "events": [{
                "on": "ring",
                "once": self.below(2) == 0,
                "if": self.cond(),
                "do": self.commands(Depth::Background),
            }],
            "rules": { "on": [{
                "verb": "push",
                "a": "bell",
                "if": { "all": [self.cond(), self.of(&FLAGS)] },
                "do": [{ "end": true }],
            }] },
            "invariants": [{ "all": [self.cond(), self.of(&FLAGS), { "has": self.of(&ITEMS) }] }],
        })
    }
}
