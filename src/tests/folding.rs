//! What folding proves, the plain search proves too, and the win that it gives is a real one.

#[path = "../../benches/support/chain.rs"]
mod chain;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::random_games::Dice;
use super::rig::game_of;
use crate::check::solve::{Limits, Report, Solver};
use crate::engine::{self, Context, State};
use crate::game::Game;

const ROOMS: [&str; 4] = ["hall", "yard", "loft", "well"];
const PLAYERS: [&str; 3] = ["hero", "mate", "cat"];
const ITEMS: [&str; 3] = ["key", "coin", "rope"];
const FLAGS: [&str; 3] = ["red", "green", "blue"];

fn solver<T>(game: &Game, work: impl FnOnce(&mut Solver) -> T) -> T {
    let limits = Limits { states: 19_000, deadline: Instant::now() + Duration::from_secs(600), bytes: usize::MAX };
    work(&mut Solver { game, limits, unreduced: false, progress: &mut |_| {}, searched: 0 })
}

fn assert_wins(game: &Game, report: Report) {
    let win = report.win.unwrap();
    let mut state = State::new(game, win.seed.unwrap());
    win.moves.iter().for_each(|chosen| _ = engine::step(game, &mut state, chosen, &mut Context::default()).unwrap());
    assert!(state.done);
}

/// Mostly plain doors and keys, with now and then something that folding must notice.
fn party_game(dice: &mut Dice) -> Value {
    let players = &PLAYERS[..2 + dice.below(2)];
    let cond = |dice: &mut Dice| match dice.below(26) {
        0 | 1 => json!({ "player": dice.of(players) }),
        2 | 3 => json!(dice.of(&FLAGS)),
        4 => json!({ "not": dice.of(&FLAGS) }),
        5 => {
            json!({ "any": [{ "has": dice.of(&ITEMS) }, { "visited": dice.of(&ROOMS) }, { "room": dice.of(&ROOMS) }] })
        }
        _ => json!({ "not": "never" }),
    };
    let twist = |dice: &mut Dice| match dice.below(48) {
        0 => json!({ dice.of(&["gain", "lose", "used"]): dice.of(&ITEMS) }),
        1 => json!({ "transfer": [dice.of(&ITEMS), dice.of(players)] }),
        2 => json!({ "goto": dice.of(&ROOMS) }),
        3 => json!({ "switchPlayer": dice.of(players) }),
        4 => json!({ "random": [[{ "unset": dice.of(&FLAGS) }], ["Hm."]] }),
        5 => {
            json!({ "choice": [{ "text": "Yes", "do": [{ "lose": dice.of(&ITEMS) }] }, { "text": "No", "do": ["Hm."] }] })
        }
        6 => json!({ dice.of(&["hide", "show"]): "door" }),
        _ => json!("Hm."),
    };
    let room = |(index, id): (usize, &str)| {
        let door =
            |dice: &mut Dice, to: usize| json!({ "name": "door", "to": ROOMS[to % ROOMS.len()], "if": cond(dice) });
        let exits = json!({ "door": door(dice, index + 1), "gate": door(dice, index + 3) });
        json!({ "id": id, "hotspots": { "box": { "name": "box" } }, "exits": exits, "onEnter": [twist(dice)], "on": [] })
    };
    let mut rooms: Vec<Value> = ROOMS.into_iter().enumerate().map(room).collect();
    for (item, flag) in ITEMS.into_iter().zip(FLAGS) {
        let (taken, lock) = (format!("took_{item}"), if dice.below(8) == 0 { dice.of(players) } else { "box" });
        let rules = [
            json!({ "verb": "take", "a": "box", "if": { "all": [{ "not": taken }, cond(dice)] }, "do": [{ "gain": item }, { "set": taken }, twist(dice)] }),
            json!({ "verb": "use", "a": item, "b": lock, "if": cond(dice), "do": [{ "lose": item }, { "set": flag }, twist(dice)] }),
        ];
        rules.into_iter().for_each(|rule| rooms[dice.below(ROOMS.len())]["on"].as_array_mut().unwrap().push(rule));
    }
    let starts: serde_json::Map<_, _> =
        players[1..].iter().map(|&id| (id.into(), json!({ "room": dice.of(&ROOMS) }))).collect();
    json!({
        "id": "party", "title": "Party", "start": { "room": "hall" }, "players": { "ids": players, "start": starts },
        "characters": { "mate": { "name": "Mate" }, "cat": { "name": "Cat" } },
        "items": { "key": {}, "coin": {}, "rope": {} }, "rooms": rooms,
        "rules": { "on": [{ "verb": "push", "a": "box", "if": { "all": ["red", "green", cond(dice)] }, "do": [{ "end": true }] }] },
        "invariants": [{ "all": ["blue", "!red", { "room": "well" }, { "player": "mate" }, cond(dice), "took_coin"] }],
    })
}

#[test]
fn a_game_that_folding_proves_has_no_fault() {
    let (games, mut folded, mut faulty) =
        (std::env::var("RANDOM_GAMES").map_or(80, |count| count.parse().unwrap()), 0, 0);
    for seed in 0..games {
        let json = party_game(&mut Dice::new(seed)).to_string();
        let game = game_of(&json);
        let (plain, report) = solver(&game, |solver| (solver.prove(), solver.prove_folded()));
        faulty += u64::from(plain.win.is_some() && !plain.faults.is_empty());
        let Some(report) = report else { continue };
        assert!(plain.faults.is_empty() && plain.win.is_some(), "seed {seed}: {json}");
        if !plain.is_folded {
            let is_confirmed =
                |finding: &crate::load::Problem| plain.unseen.iter().any(|other| other.origin == finding.origin);
            assert!(plain.unjudged > 0 || report.unseen.iter().all(is_confirmed), "seed {seed}: {json}");
            folded += 1;
        }
        assert_wins(&game, report);
    }
    assert!(folded > games / 20 && faulty > games / 20, "{folded} proved both ways, {faulty} with faults");
}

#[test]
fn folding_sees_faults_behind_doors_that_change_nothing() {
    let ping = json!([{ "emit": "ping" }]);
    let edits = [
        json!({ "onEnter": ping }),
        json!({ "onEnter": [{ "if": { "has": "key3" }, "then": ping }] }),
        json!({ "props": { "player1": {} }, "on": [{ "verb": "push", "a": "player1", "do": [{ "goto": "pit" }] }] }),
    ];
    for edit in edits {
        let mut game = chain::chain(5, 2);
        game["events"] = json!([{ "on": "ping", "do": ping }]);
        let mut attic = edit.clone();
        (attic["id"], attic["exits"]) = ("attic".into(), json!({ "down": { "name": "down", "to": "room0" } }));
        game["rooms"][0]["exits"]["up"] = json!({ "name": "up", "to": "attic" });
        game["rooms"].as_array_mut().unwrap().extend([attic, json!({ "id": "pit" })]);
        let (plain, folded) = solver(&game_of(&game.to_string()), |solver| (solver.prove(), solver.prove_folded()));
        assert!(!plain.faults.is_empty() && folded.is_none(), "{edit}");
    }
}

#[test]
fn a_folded_win_replays_after_an_intro_that_hands_an_item_over() {
    let mut game = chain::chain(5, 2);
    game["items"]["coin"] = json!({});
    game["start"] = json!({ "room": "room0", "inventory": ["coin"], "intro": [{ "transfer": ["coin", "player1"] }] });
    game["rooms"][0]["on"].as_array_mut().unwrap().push(json!({ "verb": "use", "a": "coin", "do": [{ "end": true }] }));
    let game = game_of(&game.to_string());
    assert_wins(&game, solver(&game, |solver| solver.prove_folded()).unwrap());
}

#[test]
fn a_chain_with_three_players_is_proved_in_few_states() {
    let game = game_of(&chain::chain(8, 3).to_string());
    let report = solver(&game, |solver| solver.prove_folded()).unwrap();
    assert!(report.states < 1_000, "{}", report.states);
    assert_wins(&game, report);
}
