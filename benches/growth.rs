//! How the time of a command, and of `check`, grows when one dimension of a game is made ten times
//! as large.

mod support;

use serde_json::{Map, Value, json};
use support::build::Build;
use support::common::{Talk, run};
use support::{Timings, arguments, written};
use tempfile::tempdir;

const PROMPT: &str = "\n> ";
const ROUNDS: usize = 10;
const CHECKS: usize = 3;
const LINES: [&str; 6] = [
    "look",
    "x bell",
    "inventory",
    "x tap",
    "use coin on bell",
    "wait",
];

struct Dimension {
    name: &'static str,
    usual_size: usize,
    game: fn(usize) -> Value,
    /// In milliseconds.
    time: fn(&Build, &str) -> f64,
}

const DIMENSIONS: [Dimension; 6] = [
    Dimension {
        name: "things",
        usual_size: 500,
        game: with_things,
        time: command_ms,
    },
    Dimension {
        name: "items",
        usual_size: 500,
        game: with_items,
        time: command_ms,
    },
    Dimension {
        name: "scripts",
        usual_size: 500,
        game: with_scripts,
        time: command_ms,
    },
    Dimension {
        name: "triggers",
        usual_size: 20,
        game: with_triggers,
        time: check_ms,
    },
    Dimension {
        name: "rooms",
        usual_size: 1_000,
        game: with_rooms,
        time: check_ms,
    },
    Dimension {
        name: "rules",
        usual_size: 1_000,
        game: with_rules,
        time: check_ms,
    },
];

fn main() {
    let named = arguments();
    for dimension in DIMENSIONS {
        if named.is_empty() || named.iter().any(|name| name == dimension.name) {
            for build in Build::all() {
                report(&dimension, &build);
            }
        }
    }
}

fn report(dimension: &Dimension, build: &Build) {
    let time_at = |size: usize| {
        let game = written(&(dimension.game)(size));
        (dimension.time)(build, game.path().to_str().unwrap())
    };
    let usual = time_at(dimension.usual_size);
    let larger = time_at(10 * dimension.usual_size);
    println!(
        "{}, {} {}: {usual:.2} ms; ten times as many: {larger:.2} ms, or {:.1} times as long",
        build.name,
        dimension.usual_size,
        dimension.name,
        larger / usual
    );
}

/// The mean command of the median round.
fn command_ms(build: &Build, game: &str) -> f64 {
    let data = tempdir().unwrap();
    let mut talk = Talk::new(&mut build.command(data.path(), &[game, "--plain"]));
    talk.read_to(PROMPT);
    let mut rounds = Timings::default();
    for _ in 0..ROUNDS {
        rounds.time(|| LINES.map(|line| talk.say(line, PROMPT)));
    }
    rounds.ms(0.5) / LINES.len() as f64
}

fn check_ms(build: &Build, game: &str) -> f64 {
    let data = tempdir().unwrap();
    let mut timings = Timings::default();
    for _ in 0..CHECKS {
        let checked = timings.time(|| run(&mut build.command(data.path(), &["check", game]), ""));
        assert_eq!(checked.status, 0, "{}{}", checked.out, checked.err);
    }
    timings.ms(0.5)
}

/// One room, in which each of `LINES` makes sense.
fn plain_game() -> Value {
    json!({
        "id": "grown", "title": "Grown",
        "start": { "room": "hall", "inventory": ["coin"] },
        "items": { "coin": { "name": "coin", "look": "Copper." } },
        "rooms": [{
            "id": "hall", "name": "Hall",
            "hotspots": { "bell": { "name": "bell" }, "tap": { "name": "tap" } },
            "look": { "bell": "Brass.", "tap": "Dry." },
            "on": [
                { "verb": "use", "a": "coin", "b": "bell", "do": ["It rings."] },
                { "verb": "use", "a": "coin", "b": "tap", "do": [{ "end": true }] },
            ],
        }],
    })
}

fn list_at<'a>(game: &'a mut Value, pointer: &str) -> &'a mut Vec<Value> {
    game.pointer_mut(pointer).unwrap().as_array_mut().unwrap()
}

fn with_things(count: usize) -> Value {
    let mut game = plain_game();
    for number in 0..count {
        let id = format!("crate{number}");
        game["rooms"][0]["hotspots"][&id] = json!({ "name": format!("crate {number}") });
        game["rooms"][0]["look"][&id] = json!("Nailed shut.");
        let rule = json!({ "verb": "push", "a": id, "do": ["It creaks."] });
        list_at(&mut game, "/rooms/0/on").push(rule);
    }
    game
}

fn with_items(count: usize) -> Value {
    let mut game = plain_game();
    for number in 0..count {
        let id = format!("shell{number}");
        game["items"][&id] = json!({ "name": format!("shell {number}"), "look": "Ribbed." });
        let rule = json!({ "verb": "use", "a": id, "b": "tap", "do": ["It is wet."] });
        list_at(&mut game, "/rooms/0/on").push(rule);
        list_at(&mut game, "/start/inventory").push(id.into());
    }
    game
}

/// Each has a pace of its own. Half of them wait inside a block.
fn with_scripts(count: usize) -> Value {
    let mut game = plain_game();
    let mut scripts = Vec::new();
    for number in 0..count {
        let flag = format!("ticked{number}");
        let mut steps = json!([{ "wait": 500 + number % 997 }, { "set": flag }]);
        if number % 2 == 1 {
            steps = json!([{ "if": "!stopped", "then": steps }]);
        }
        scripts.push(json!({ "id": format!("clock{number}"), "loop": true, "do": steps }));
    }
    game["scripts"] = scripts.into();
    game
}

/// Patches of floor in rows, each of which speaks when it is trodden on.
fn with_triggers(count: usize) -> Value {
    const IN_A_ROW: usize = 20;
    let mut regions = vec![
        json!({ "id": "me", "character": "hero", "mouse": true, "position": [8, 390] }),
        json!({ "id": "gate", "name": "gate", "position": [600, 20], "shape": { "rect": [32, 32] },
                "actions": [{ "verb": "open", "do": [{ "end": true }] }] }),
    ];
    for number in 0..count {
        let position = [32 * (number % IN_A_ROW), 64 + 32 * (number / IN_A_ROW)];
        regions.push(json!({
            "id": format!("patch{number}"), "position": position,
            "shape": { "rect": [16, 16] }, "in": ["Crunch."],
        }));
    }
    json!({
        "id": "grown", "title": "Grown", "start": { "room": "yard" },
        "rooms": [{ "id": "yard", "name": "Yard", "boundary": { "rect": [640, 400] }, "regions": regions }],
    })
}

/// A row of rooms, listed from its far end. A lever in each opens the way to the next.
fn with_rooms(count: usize) -> Value {
    let mut rooms = Vec::new();
    for number in (0..count).rev() {
        let flag = format!("pulled{number}");
        let mut exits = Map::new();
        let mut pulled = json!({ "end": true });
        if number + 1 < count {
            let next = format!("room{}", number + 1);
            exits.insert(
                "on".into(),
                json!({ "name": "way on", "to": next, "if": flag }),
            );
            pulled = json!({ "set": flag });
        }
        if number > 0 {
            let last = format!("room{}", number - 1);
            exits.insert("back".into(), json!({ "name": "way back", "to": last }));
        }
        rooms.push(json!({
            "id": format!("room{number}"), "name": format!("Room {number}"), "exits": exits,
            "hotspots": { "lever": { "name": "lever" } }, "look": { "lever": "Iron." },
            "on": [{ "verb": "pull", "a": "lever", "do": [pulled] }],
        }));
    }
    json!({ "id": "grown", "title": "Grown", "start": { "room": "room0" }, "rooms": rooms })
}

/// All for one sentence, each waiting for the flag that the next one sets.
fn with_rules(count: usize) -> Value {
    let mut game = plain_game();
    let rules = list_at(&mut game, "/rooms/0/on");
    rules.push(
        json!({ "verb": "pull", "a": "bell", "if": format!("rung{count}"), "do": ["Enough."] }),
    );
    for number in (0..count).rev() {
        let done = json!([{ "set": format!("rung{}", number + 1) }]);
        let mut rule = json!({ "verb": "pull", "a": "bell", "do": done });
        if number > 0 {
            rule["if"] = format!("rung{number}").into();
        }
        rules.push(rule);
    }
    game
}
