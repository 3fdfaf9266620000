//! What folding decides, the plain search decides the same way, and its paths are real ones.

#[path = "../../benches/support/chain.rs"]
mod chain;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::party_games::{ITEMS, PLAYERS, party_game};
use super::random_games::{Dice, game_count};
use super::rig::game_of;
use crate::engine::{self, Context, Intent, Move, State};
use crate::game::Game;
use crate::solve::{Fault, Limits, Path, Quest, Report, Solver};

/// Just under the number at which a proof starts to fold.
const MOST_STATES: usize = 19_000;

pub fn with_solver<T>(game: &Game, work: impl FnOnce(&mut Solver) -> T) -> T {
    let limits = Limits {
        states: MOST_STATES,
        deadline: Instant::now() + Duration::from_secs(600),
        bytes: usize::MAX,
        effort: u64::MAX,
    };
    work(&mut Solver {
        game,
        quest: Quest::default(),
        limits,
        unreduced: false,
        progress: &mut |_| {},
        searched: 0,
    })
}

fn prove(game: &Game) -> Report {
    with_solver(game, |solver| solver.prove())
}

fn prove_folded(game: &Game) -> Option<Report> {
    with_solver(game, |solver| solver.prove_folded())
}

pub fn after(game: &Game, path: &Path) -> State {
    let mut state = State::new(game, path.seed.unwrap());
    for chosen in &path.moves {
        engine::step(game, &mut state, chosen, &mut Context::default()).unwrap();
    }
    state
}

#[track_caller]
fn assert_wins(game: &Game, report: &Report) {
    assert!(after(game, report.win.as_ref().unwrap()).done);
}

/// Absent if the game has no such term.
fn sentence(game: &Game, verb: &str, a: &str, b: Option<&str>) -> Option<Move> {
    let intent = Intent {
        verb: game.verb_id(verb),
        a: game.names.get(a)?,
        b: b.and_then(|b| game.names.get(b)),
    };
    Some(Move::Act {
        intent,
        paced: false,
    })
}

/// Every move that can do something in a party game.
fn party_moves(game: &Game) -> Vec<Move> {
    let mut sentences = vec![
        sentence(game, "take", "box", None),
        sentence(game, "push", "box", None),
        sentence(game, "use", "door", None),
        sentence(game, "use", "gate", None),
    ];
    for item in ITEMS {
        sentences.push(sentence(game, "use", item, Some("box")));
    }
    for item in ITEMS {
        for player in PLAYERS {
            sentences.push(sentence(game, "give", item, Some(player)));
            sentences.push(sentence(game, "use", item, Some(player)));
        }
    }
    let mut moves: Vec<Move> = sentences.into_iter().flatten().collect();
    for number in 0..PLAYERS.len() {
        moves.push(Move::Switch(number));
        moves.push(Move::Choose(number));
    }
    moves
}

/// Whether a long random play after a path reaches the ending, as in these games it soon would.
fn can_win(game: &Game, path: &Path) -> bool {
    let start = after(game, path);
    let moves = party_moves(game);
    let mut dice = Dice::new(0);
    for _ in 0..10 {
        let mut state = start.clone();
        for _ in 0..5_000 {
            let played = engine::step(game, &mut state, &dice.of(&moves), &mut Context::default());
            if played.is_ok() && state.done {
                return true;
            }
        }
    }
    false
}

/// Counts of games, which show that the comparison was worth making.
#[derive(Debug, Default)]
struct Tally {
    /// Winnable, but with a fault.
    faulty: u64,
    /// Decided by folding, and by the plain search too.
    decided_twice: u64,
    /// Found by folding to have a dead end.
    lost: u64,
    /// Proved by folding, and won by random play.
    won_at_random: u64,
}

#[test]
fn folding_agrees_with_the_plain_search() {
    let mut tally = Tally::default();
    for seed in 0..game_count(80) {
        compare(seed, &mut tally);
    }
    let proved = tally.decided_twice - tally.lost;
    assert!(tally.won_at_random * 2 > proved, "{tally:?}");
    assert!(proved > 0 && tally.lost > 0, "{tally:?}");
    assert!(tally.faulty > tally.lost, "{tally:?}");
}

fn compare(seed: u64, tally: &mut Tally) {
    let json = party_game(seed).to_string();
    let case = format!("seed {seed}: {json}");
    let game = game_of(&json);
    let plain = prove(&game);
    tally.faulty += u64::from(plain.win.is_some() && !plain.faults.is_empty());
    let Some(folded) = prove_folded(&game) else {
        return;
    };
    assert!(plain.win.is_some(), "{case}");
    assert_eq!(plain.faults.is_empty(), folded.faults.is_empty(), "{case}");
    if let [Fault::DeadEnd(path)] = &folded.faults[..] {
        assert!(!can_win(&game, path), "{case}");
        tally.lost += 1;
    } else if let Some(win) = &folded.win {
        let start = Path {
            moves: vec![Move::Start],
            ..win.clone()
        };
        tally.won_at_random += u64::from(can_win(&game, &start));
    }
    if plain.reduction.is_none() {
        for unseen in &folded.unseen {
            let is_confirmed = plain.unseen.contains(unseen);
            assert!(is_confirmed || !plain.unjudged.is_empty(), "{case}");
        }
        tally.decided_twice += 1;
    }
    assert_wins(&game, &folded);
}

fn push(list: &mut Value, element: Value) {
    list.as_array_mut().unwrap().push(element);
}

#[test]
fn folding_sees_faults_behind_doors_that_change_nothing() {
    let ping = json!([{ "emit": "ping" }]);
    let attics = [
        json!({ "onEnter": ping }),
        json!({ "onEnter": [{ "if": { "has": "key3" }, "then": ping }] }),
        json!({
            "props": { "player1": {} },
            "on": [{ "verb": "push", "a": "player1", "do": [{ "goto": "pit" }] }],
        }),
    ];
    for mut attic in attics {
        attic["id"] = "attic".into();
        attic["exits"] = json!({ "down": { "name": "down", "to": "room0" } });
        let mut game = chain::chain(5, 2);
        game["events"] = json!([{ "on": "ping", "do": ping }]);
        game["rooms"][0]["exits"]["up"] = json!({ "name": "up", "to": "attic" });
        push(&mut game["rooms"], attic.clone());
        push(&mut game["rooms"], json!({ "id": "pit" }));
        let game = game_of(&game.to_string());
        assert!(!prove(&game).faults.is_empty(), "{attic}");
        if let Some(folded) = prove_folded(&game) {
            assert!(!folded.faults.is_empty(), "{attic}");
        }
    }
}

#[test]
fn a_folded_win_replays_after_an_intro_that_hands_an_item_over() {
    let mut game = chain::chain(5, 2);
    game["items"]["coin"] = json!({});
    game["start"] = json!({
        "room": "room0",
        "inventory": ["coin"],
        "intro": [{ "transfer": ["coin", "player1"] }],
    });
    let ending = json!({ "verb": "use", "a": "coin", "do": [{ "end": true }] });
    push(&mut game["rooms"][0]["on"], ending);
    let game = game_of(&game.to_string());
    assert_wins(&game, &prove_folded(&game).unwrap());
}

#[test]
fn a_chain_with_three_players_is_proved_in_few_states() {
    let game = game_of(&chain::chain(8, 3).to_string());
    let report = prove_folded(&game).unwrap();
    assert!(report.states < 1_000, "{report:?}");
    assert!(report.faults.is_empty(), "{report:?}");
    assert_wins(&game, &report);
}
