//! What merging or the test of harmlessness proves, the search of every state proves too.

use serde_json::{Value, json};

use super::folding::with_solver;
use super::planner::warren::warren;
use super::random_games::{Dice, game_count};
use super::rig::game_of;
use crate::solve::{Report, Solver};

const ROOMS: [&str; 3] = ["dock", "shed", "loft"];
const ITEMS: [&str; 2] = ["oar", "net"];
const FLAGS: [&str; 3] = ["tide", "lamp", "bolt"];

/// Counts of games, which show that the comparison was worth making.
#[derive(Debug, Default)]
struct Tally {
    proved: u64,
    faulty: u64,
}

/// The plain search walks only to targets, so it can miss a way round a plate that merging finds.
/// With a target in each far corner of the floor, it finds that way too.
fn is_saved_by_going_round(json: &Value) -> bool {
    let mut json = json.clone();
    for room in json["rooms"].as_array_mut().unwrap() {
        let Some(regions) = room.get_mut("regions").and_then(Value::as_array_mut) else {
            continue;
        };
        for (id, x) in [("west", 0), ("east", 88)] {
            let shape = json!({ "rect": [8, 16] });
            regions.push(json!({ "id": id, "name": id, "position": [x, 32], "shape": shape, "boundary": [] }));
        }
    }
    let plain = with_solver(&game_of(&json.to_string()), |solver| solver.prove());
    plain.cutoff.is_none() && plain.faults.is_empty()
}

impl Tally {
    fn compare(&mut self, json: &Value, reduce: impl FnOnce(&mut Solver) -> Option<Report>) {
        let game = game_of(&json.to_string());
        let plain = with_solver(&game, |solver| {
            solver.limits.states = 6_000;
            solver.prove()
        });
        if plain.cutoff.is_some() || plain.win.is_none() {
            return;
        }
        let is_proved = with_solver(&game, reduce).is_some();
        assert!(
            !is_proved || plain.faults.is_empty() || is_saved_by_going_round(json),
            "{json}"
        );
        self.proved += u64::from(is_proved);
        self.faulty += u64::from(!plain.faults.is_empty());
    }

    #[track_caller]
    fn assert_both_kinds(&self) {
        assert!(self.proved > 2 && self.faulty > 2, "{self:?}");
    }
}

#[test]
fn merging_sees_an_action_that_is_reached_without_crossing_the_plate() {
    let region = |id: &str, x: u32| json!({ "id": id, "position": [x, 0], "shape": { "rect": [8, 16] }, "boundary": [] });
    let plate = json!({
        "id": "plate", "name": "plate", "position": [40, 16], "shape": { "rect": [14, 14] },
        "in": [{ "set": "lamp" }], "out": [{ "unset": "lamp" }],
    });
    let json = json!({
        "id": "h", "title": "H", "start": { "room": "dock" },
        "rooms": [{
            "id": "dock", "hotspots": { "winch": { "name": "winch" } },
            "exits": { "right": { "name": "right", "to": "shed" } },
            "on": [{ "verb": "pull", "a": "winch", "do": [{ "set": "lamp" }] }],
        }, {
            "id": "shed", "size": [96, 48], "entries": { "default": [44, 24] },
            "hotspots": { "crate": { "name": "crate" } },
            "exits": { "left": { "name": "left", "to": "dock" } },
            "regions": [region("left", 0), region("crate", 16), plate],
            "on": [
                { "verb": "push", "a": "crate", "if": "lamp", "do": [{ "hide": "crate" }] },
                { "verb": "open", "a": "crate", "do": [{ "end": true }] },
            ],
        }],
    });
    let mut tally = Tally::default();
    tally.compare(&json, |solver| solver.prove_merged());
    assert_eq!((tally.faulty, tally.proved), (1, 0));
}

fn cond(dice: &mut Dice) -> Value {
    match dice.below(12) {
        0..3 => json!(dice.of(&FLAGS)),
        3 => json!({ "not": dice.of(&FLAGS) }),
        4 | 5 => json!({ "has": dice.of(&ITEMS) }),
        6 => json!({ "not": { "has": dice.of(&ITEMS) } }),
        _ => json!(null),
    }
}

fn command(dice: &mut Dice) -> Value {
    let flag = dice.of(&FLAGS);
    match dice.below(12) {
        0..5 => json!({ "set": flag }),
        5 => json!({ "unset": flag }),
        6 => json!({ "if": flag, "then": [{ "unset": flag }], "else": [{ "set": flag }] }),
        7..10 => json!({ "gain": dice.of(&ITEMS) }),
        10 => json!({ "lose": dice.of(&ITEMS) }),
        _ => json!({ "hide": dice.of(&["crate", "left", "right"]) }),
    }
}

fn rule(dice: &mut Dice) -> Value {
    let commands: Vec<Value> = (0..=dice.below(2)).map(|_| command(dice)).collect();
    let mut rule = json!({ "verb": dice.of(&["push", "pull"]), "a": "crate", "if": cond(dice), "do": commands });
    if dice.below(4) == 0 {
        rule["verb"] = "use".into();
        rule["a"] = dice.of(&ITEMS).into();
        rule["b"] = "crate".into();
    }
    rule
}

fn room(index: usize, dice: &mut Dice) -> Value {
    let mut exits = json!({});
    for (side, to) in [("left", index.checked_sub(1)), ("right", Some(index + 1))] {
        let Some(to) = to.and_then(|to| ROOMS.get(to)) else {
            continue;
        };
        let lock = if dice.below(3) == 0 {
            cond(dice)
        } else {
            json!(null)
        };
        exits[side] = json!({ "name": side, "to": to, "if": lock });
    }
    let rules = [rule(dice), rule(dice)];
    json!({ "id": ROOMS[index], "hotspots": { "crate": { "name": "crate" } }, "exits": exits, "on": rules })
}

/// Three rooms in a row, whose doors may lock.
fn harbour(dice: &mut Dice) -> Value {
    let mut rooms: Vec<Value> = (0..ROOMS.len()).map(|index| room(index, dice)).collect();
    let needs = json!({ "all": [dice.of(&FLAGS), { "has": dice.of(&ITEMS) }] });
    let ending = json!({ "verb": "open", "a": "crate", "if": needs, "do": [{ "end": true }] });
    rooms[dice.below(ROOMS.len())]["on"]
        .as_array_mut()
        .unwrap()
        .push(ending);
    let mut game = json!({
        "id": "h", "title": "H", "start": { "room": "dock", "inventory": ["oar"] },
        "items": { "oar": {}, "net": {} }, "characters": { "mate": { "name": "Mate" } }, "rooms": rooms,
    });
    if dice.below(3) == 0 {
        let start = json!({ "mate": { "room": dice.of(&["dock", "dock", "shed"]) } });
        game["players"] = json!({ "ids": ["hero", "mate"], "start": start });
    }
    game
}

/// A plate that is an island, or a strip from wall to wall, between the shed's two doors.
fn add_plate(game: &mut Value, dice: &mut Dice) {
    let flag = dice.of(&FLAGS);
    let place = |id: &str, x: u32| json!({ "id": id, "position": [x, 0], "shape": { "rect": [8, 16] }, "boundary": [] });
    let leaving = if dice.below(4) == 0 {
        json!([])
    } else {
        json!([{ "unset": flag }])
    };
    let plate = json!({
        "id": "plate", "name": "plate", "position": [40, 16], "shape": { "rect": [14, dice.of(&[14, 64])] },
        "in": [{ "set": flag }], "out": leaving,
    });
    let shed = &mut game["rooms"][1];
    shed["size"] = json!([96, 48]);
    shed["entries"] = json!({ "default": [dice.of(&[12, 44]), 24] });
    shed["regions"] = json!([
        place("left", 0),
        place("crate", 16),
        plate,
        place("right", 88)
    ]);
}

#[test]
fn merging_proves_no_game_that_has_a_fault() {
    let (mut with_drops, mut with_plates) = (Tally::default(), Tally::default());
    for seed in 0..game_count(60) {
        let dice = &mut Dice::new(seed);
        let mut json = harbour(dice);
        let mut with_plate = json.clone();
        json["sheet"] = json!({ "points": dice.below(2), "strength": dice.of(&[-4, 1]) });
        with_drops.compare(&json, |solver| solver.prove_merged());
        add_plate(&mut with_plate, dice);
        if json["players"].is_null() {
            with_plate["sheet"] = json["sheet"].clone();
        }
        with_plates.compare(&with_plate, |solver| solver.prove_merged());
    }
    with_drops.assert_both_kinds();
    with_plates.assert_both_kinds();
}

#[test]
fn no_game_with_a_fault_is_found_harmless() {
    let mut tally = Tally::default();
    for seed in 0..game_count(400) {
        tally.compare(&harbour(&mut Dice::new(seed)), |solver| {
            solver.prove_harmless()
        });
    }
    tally.assert_both_kinds();
}

#[test]
fn a_long_game_is_harmless_until_one_move_can_lose_it() {
    let is_harmless = |json: &Value| {
        with_solver(&game_of(&json.to_string()), |solver| {
            solver.prove_harmless()
        })
        .is_some()
    };
    let game = warren(20, 2);
    assert!(is_harmless(&game));
    let slips = [
        json!([{ "lose": "token3" }]),
        json!([{ "unset": "paid7" }]),
        json!([{ "hide": "up" }]),
        json!([{ "goto": "b19" }]),
    ];
    for slip in slips {
        let mut spoiled = game.clone();
        let rule = json!({ "verb": "push", "a": "lamp5", "do": slip });
        spoiled["rooms"][5]["on"].as_array_mut().unwrap().push(rule);
        assert!(!is_harmless(&spoiled), "{slip}");
    }
}
