//! The planner wins what can be won, and gives up only on what cannot.

#[path = "../../benches/support/warren.rs"]
pub mod warren;

use serde_json::json;

use super::folding::{after, with_solver};
use super::party_games::party_game;
use super::random_games::{Dice, game_count};
use super::rig::game_of;
use crate::solve::{Web, circles};

#[test]
fn on_random_games_it_agrees_with_the_search_of_every_state() {
    let mut verdicts = Vec::new();
    for seed in 0..game_count(80) {
        for json in [Dice::new(seed).game(), party_game(seed)] {
            let game = game_of(&json.to_string());
            let searched = with_solver(&game, |solver| {
                solver.limits.states = 1_000;
                solver.shortest()
            });
            let planned = with_solver(&game, |solver| {
                solver.limits.states = 1_000;
                solver.plan()
            });
            if let Some(win) = planned.win.as_ref().filter(|win| win.seed.is_some()) {
                assert!(after(&game, win).done, "seed {seed}: {json}");
            }
            let is_decided = searched.win.is_some() || searched.cutoff.is_none();
            if is_decided && planned.cutoff.is_none() {
                assert_eq!(
                    planned.win.is_some(),
                    searched.win.is_some(),
                    "seed {seed}: {json}"
                );
                verdicts.push(planned.win.is_some());
            }
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_long_game_is_won_in_few_states_even_with_a_small_bag() {
    for sheet in [json!(null), json!({ "points": 0 })] {
        let mut json = warren::warren(30, 1);
        json["sheet"] = sheet;
        let game = game_of(&json.to_string());
        let report = with_solver(&game, |solver| solver.plan());
        let win = report.win.unwrap();
        assert!(after(&game, &win).done);
        assert!(report.states < 10 * win.moves.len(), "{}", report.states);
        assert!(circles(&Web::of(&game, None)).is_empty());
    }
}
