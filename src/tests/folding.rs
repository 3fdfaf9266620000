//! What folding decides, the plain search decides the same way, and the paths that it gives are real ones.

#[path = "../../benches/support/chain.rs"]
mod chain;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::random_games::Dice;
use super::rig::game_of;
use crate::engine::{self, Context, Intent, Move, State};
use crate::game::Game;
use crate::solve::{Fault, Limits, Path, Report, Solver};

const ROOMS: [&str; 4] = ["hall", "yard", "loft", "well"];
const PLAYERS: [&str; 3] = ["hero", "mate", "cat"];
const ITEMS: [&str; 3] = ["key", "coin", "rope"];
const FLAGS: [&str; 3] = ["red", "green", "blue"];

fn solver<T>(game: &Game, work: impl FnOnce(&mut Solver) -> T) -> T {
    let limits = Limits {
        states: 19_000,
        deadline: Instant::now() + Duration::from_secs(600),
        bytes: usize::MAX,
    };
    work(&mut Solver {
        game,
        limits,
        unreduced: false,
        progress: &mut |_| {},
        searched: 0,
    })
}

fn after(game: &Game, path: &Path) -> State {
    let mut state = State::new(game, path.seed.unwrap());
    path.moves.iter().for_each(|chosen| {
        _ = engine::step(game, &mut state, chosen, &mut Context::default()).unwrap()
    });
    state
}

fn assert_wins(game: &Game, report: Report) {
    assert!(after(game, &report.win.unwrap()).done);
}

/// Whether a long random play from there reaches the ending, which in these small games it soon would.
fn can_win(game: &Game, path: &Path) -> bool {
    let (start, mut dice) = (after(game, path), Dice::new(0));
    let act = |verb: &str, a: &str, b: &str| {
        let intent = Intent {
            verb: game.verb_id(verb),
            a: game.names.get(a)?,
            b: game.names.get(b).filter(|_| !b.is_empty()),
        };
        Some(Move::Act {
            intent,
            paced: false,
        })
    };
    let alone = [
        ("take", "box"),
        ("push", "box"),
        ("use", "door"),
        ("use", "gate"),
    ]
    .map(|(verb, a)| act(verb, a, ""));
    let on_others = ITEMS.iter().flat_map(|item| {
        PLAYERS.map(|player| [act("give", item, player), act("use", item, player)])
    });
    let sentences = alone
        .into_iter()
        .chain(ITEMS.map(|item| act("use", item, "box")))
        .chain(on_others.flatten())
        .flatten();
    let moves: Vec<Move> = sentences
        .chain((0..3).flat_map(|number| [Move::Switch(number), Move::Choose(number)]))
        .collect();
    (0..10).any(|_| {
        let mut state = start.clone();
        (0..5_000).any(|_| {
            engine::step(game, &mut state, &dice.of(&moves), &mut Context::default()).is_ok()
                && state.done
        })
    })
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
        let door = |dice: &mut Dice, to: usize| json!({ "name": "door", "to": ROOMS[to % ROOMS.len()], "if": cond(dice) });
        let exits = json!({ "door": door(dice, index + 1), "gate": door(dice, index + 3) });
        json!({ "id": id, "hotspots": { "box": { "name": "box" } }, "exits": exits, "onEnter": [twist(dice)], "on": [] })
    };
    let mut rooms: Vec<Value> = ROOMS.into_iter().enumerate().map(room).collect();
    for (item, flag) in ITEMS.into_iter().zip(FLAGS) {
        let (taken, lock) = (
            format!("took_{item}"),
            if dice.below(8) == 0 {
                dice.of(players)
            } else {
                "box"
            },
        );
        let rules = [
            json!({ "verb": "take", "a": "box", "if": { "all": [{ "not": taken }, cond(dice)] }, "do": [{ "gain": item }, { "set": taken }, twist(dice)] }),
            json!({ "verb": "use", "a": item, "b": lock, "if": cond(dice), "do": [{ "lose": item }, { "set": flag }, twist(dice)] }),
        ];
        rules.into_iter().for_each(|rule| {
            rooms[dice.below(ROOMS.len())]["on"]
                .as_array_mut()
                .unwrap()
                .push(rule)
        });
    }
    let starts: serde_json::Map<_, _> = players[1..]
        .iter()
        .map(|&id| (id.into(), json!({ "room": dice.of(&ROOMS) })))
        .collect();
    json!({
        "id": "party", "title": "Party", "start": { "room": "hall" }, "players": { "ids": players, "start": starts },
        "characters": { "mate": { "name": "Mate" }, "cat": { "name": "Cat" } },
        "items": { "key": {}, "coin": {}, "rope": {} }, "rooms": rooms,
        "rules": { "on": [{ "verb": "push", "a": "box", "if": { "all": ["red", "green", cond(dice)] }, "do": [{ "end": true }] }] },
        "invariants": [{ "all": ["blue", "!red", { "room": "well" }, { "player": "mate" }, cond(dice), "took_coin"] }],
    })
}

#[test]
fn folding_agrees_with_the_plain_search() {
    let (games, mut folded, mut faulty, mut lost) = (
        std::env::var("RANDOM_GAMES").map_or(80, |count| count.parse().unwrap()),
        0,
        0,
        0,
    );
    let mut won_at_random = 0;
    for seed in 0..games {
        let json = party_game(&mut Dice::new(seed)).to_string();
        let game = game_of(&json);
        let (plain, report) = solver(&game, |solver| (solver.prove(), solver.prove_folded()));
        faulty += u64::from(plain.win.is_some() && !plain.faults.is_empty());
        let Some(report) = report else { continue };
        assert!(
            plain.faults.is_empty() == report.faults.is_empty() && plain.win.is_some(),
            "seed {seed}: {json}"
        );
        if let [Fault::DeadEnd(path)] = &report.faults[..] {
            assert!(!can_win(&game, path), "seed {seed}: {json}");
            lost += 1;
        } else if let Some(win) = &report.win {
            won_at_random += u64::from(can_win(
                &game,
                &Path {
                    moves: vec![Move::Start],
                    ..win.clone()
                },
            ));
        }
        if !plain.is_folded {
            assert!(
                plain.unjudged > 0
                    || report
                        .unseen
                        .iter()
                        .all(|unseen| plain.unseen.contains(unseen)),
                "seed {seed}: {json}"
            );
            folded += 1;
        }
        assert_wins(&game, report);
    }
    assert!(
        won_at_random * 2 > folded - lost,
        "random play won only {won_at_random}"
    );
    assert!(
        folded > lost && lost > 0 && faulty > lost,
        "{folded} decided both ways, {lost} of {faulty} faulty ones"
    );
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
        (attic["id"], attic["exits"]) = (
            "attic".into(),
            json!({ "down": { "name": "down", "to": "room0" } }),
        );
        game["rooms"][0]["exits"]["up"] = json!({ "name": "up", "to": "attic" });
        game["rooms"]
            .as_array_mut()
            .unwrap()
            .extend([attic, json!({ "id": "pit" })]);
        let (plain, folded) = solver(&game_of(&game.to_string()), |solver| {
            (solver.prove(), solver.prove_folded())
        });
        assert!(
            !plain.faults.is_empty() && folded.is_none_or(|folded| !folded.faults.is_empty()),
            "{edit}"
        );
    }
}

#[test]
fn a_folded_win_replays_after_an_intro_that_hands_an_item_over() {
    let mut game = chain::chain(5, 2);
    game["items"]["coin"] = json!({});
    game["start"] = json!({ "room": "room0", "inventory": ["coin"], "intro": [{ "transfer": ["coin", "player1"] }] });
    game["rooms"][0]["on"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "verb": "use", "a": "coin", "do": [{ "end": true }] }));
    let game = game_of(&game.to_string());
    assert_wins(
        &game,
        solver(&game, |solver| solver.prove_folded()).unwrap(),
    );
}

#[test]
fn a_chain_with_three_players_is_proved_in_few_states() {
    let game = game_of(&chain::chain(8, 3).to_string());
    let report = solver(&game, |solver| solver.prove_folded()).unwrap();
    assert!(
        report.states < 1_000 && report.faults.is_empty(),
        "{report:?}"
    );
    assert_wins(&game, report);
}
