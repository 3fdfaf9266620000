//! `solution`, followed alone from wherever random play has got to.
#![cfg(feature = "terminal")]

#[path = "common/rig.rs"]
mod rig;

use std::sync::Arc;
use std::time::{Duration, Instant};

use advterm::{Game, Input, NewCharacter, Play, Prompt, Solution};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rig::{Rig, game_of, session, shipped};

/// No slow machine runs out of this.
const PATIENCE: Duration = Duration::from_secs(600);

/// Twice what the longest of these games takes from its start.
const MOST_STEPS: usize = 90;

fn random_input(play: &Play, luck: &mut Pcg32) -> Option<Input> {
    let view = play.current_view();
    Some(match play.prompt() {
        Prompt::Choice { options, .. } => Input::Choose(luck.random_range(0..options.len().max(1))),
        Prompt::Create { .. } => Input::Create(NewCharacter::default()),
        Prompt::Minigame { .. } => Input::Minigame { won: true },
        Prompt::Continue { .. } => Input::Continue,
        _ => {
            let target = view.targets.choose(luck)?.id.clone();
            let verb = view.verbs.choose(luck)?.id.clone();
            let paced = false;
            match luck.random_range(0..10) {
                0 => Input::Drop(view.bag.choose(luck)?.id.clone()),
                1 => Input::Switch(view.players.choose(luck)?.id.clone()),
                2 => Input::Tick(3_000),
                3..6 => Input::Activate { target, paced },
                6..8 => Input::Act {
                    verb,
                    a: target,
                    b: None,
                    paced,
                },
                _ => Input::Act {
                    verb,
                    a: view.bag.choose(luck)?.id.clone(),
                    b: Some(target),
                    paced,
                },
            }
        }
    })
}

/// Some steps of the solution, each after a few random inputs.
fn random_position(game: &Arc<Game>, seed: u64) -> Play {
    let mut luck = Pcg32::seed_from_u64(seed);
    let mut play = Play::new(game.clone(), seed);
    play.apply(Input::Start).unwrap();
    let most_steps = if play.current_view().scene.is_some() {
        25
    } else {
        2
    };
    for _ in 0..luck.random_range(0..most_steps) {
        if let Solution::Next(input) = play.solution(Instant::now() + PATIENCE) {
            play.apply(input).unwrap();
        }
        for _ in 0..luck.random_range(0..4) {
            if let Some(input) = random_input(&play, &mut luck) {
                play.apply(input).ok();
            }
        }
    }
    play
}

fn follow_from_random_positions(game: &Arc<Game>, positions: u64) {
    for seed in 0..positions {
        let mut play = random_position(game, seed);
        let mut steps = 0;
        while play.prompt() != Prompt::End {
            let before = play.debug_state();
            match play.solution(Instant::now() + PATIENCE) {
                Solution::Next(input) => {
                    assert_eq!(play.debug_state(), before);
                    assert!(steps < MOST_STEPS, "seed {seed} goes round at {input:?}");
                    assert!(play.apply(input).is_ok(), "seed {seed}");
                }
                Solution::Lost { undos: Some(undos) } => {
                    assert_eq!(steps, 0, "seed {seed} was led into a dead end");
                    for _ in 0..undos {
                        play.apply(Input::Undo).unwrap();
                    }
                }
                other => panic!("seed {seed}: {other:?}"),
            }
            steps += 1;
        }
    }
}

#[test]
fn it_leads_to_the_end_of_the_demo() {
    follow_from_random_positions(&shipped("games/demo"), 12);
}

#[test]
fn it_leads_to_an_end_of_the_book() {
    follow_from_random_positions(&shipped("games/night-train"), 40);
}

/// `SOLUTION_GAME=path cargo test --test solution -- --ignored`
#[test]
#[ignore = "it needs a game to be named"]
fn it_leads_to_the_end_of_a_game_of_your_own() {
    let (game, _) = Game::load(std::env::var("SOLUTION_GAME").unwrap()).unwrap();
    follow_from_random_positions(&Arc::new(game), 40);
}

#[test]
fn what_it_says_can_be_typed_or_sent_back() {
    let game = game_of(
        "{ id: 'g', title: 'G', start: { room: 'a', inventory: ['fig'] }, items: { fig: { name: 'fig' } },
           characters: { jay: { name: 'jay' } },
           rooms: [{ id: 'a', name: 'A', exits: { hatch: { name: 'hatch', to: 'b' } } },
             { id: 'b', name: 'B', actors: { jay: { char: 'jay' } },
               on: [{ verb: 'give', a: 'fig', b: 'jay', do: [{ set: 'fed' }] }],
               talk: { jay: [{ topic: 'Will you sing?', if: 'fed', do: [{ end: true }] }] } }] }",
    );
    let mut typed = Rig::plain(session(&game, None), false);
    let mut sent = Rig::protocol(session(&game, None));
    sent.request(r#"{"start": true}"#);
    typed.take_text();
    for _ in 0..4 {
        let told = typed.line("solution");
        typed.line(
            told.lines()
                .find_map(|line| line.split_once("Next: "))
                .unwrap()
                .1,
        );
        let answer = sent.request(r#"{"solution": true}"#);
        sent.request(&answer["solution"]["request"].to_string());
    }
    assert_eq!(typed.session.play.prompt(), Prompt::End);
    assert_eq!(
        sent.request(r#"{"solution": true}"#)["solution"]["kind"],
        "over"
    );
}

#[test]
fn with_no_time_it_claims_nothing() {
    let mut play = Play::new(shipped("games/demo"), 1);
    play.apply(Input::Start).unwrap();
    assert_eq!(play.solution(Instant::now()), Solution::Unknown);
}
