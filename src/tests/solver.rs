//! On random games, the reduced search agrees with the unreduced one, and what it prints replays.

use std::sync::Arc;

use clap::Parser;

use super::random_games::{Dice, game_count};
use super::rig::{Rig, game_of, session};
use crate::game::Game;
use crate::host::author::solving::{Solved, solve};
use crate::host::cli::{AuthorCommand, Cli, Command};
use crate::host::failure::Status;
use crate::load::Files;
use crate::play::Prompt;

/// The random games must show each of these, or the comparison says little.
const USUAL_FINDINGS: [&str; 4] = [
    "# Proved",
    "# Dead end",
    "# Broken invariant",
    "# Unwinnable",
];
const RARE_FINDING: &str = "# Endless";

const REFUSALS: [&str; 7] = [
    "Nothing here",
    "do not know",
    "Which do you mean",
    "First type",
    "cannot be done",
    "Not here",
    "Not in your bag",
];

/// What `advterm solve` makes of a game.
fn solved(files: &Files, flags: &[&str]) -> Solved {
    let cli = Cli::parse_from(["advterm", "solve", "."].iter().chain(flags));
    let Some(Command::Author(AuthorCommand::Solve(options))) = cli.command else {
        unreachable!()
    };
    solve(files, &options, &mut |_| {}).unwrap()
}

/// What two proofs of one game must agree on.
#[derive(Debug, PartialEq)]
struct Gist<'a> {
    status: Status,
    findings: Vec<&'static str>,
    win_length: Option<&'a str>,
}

fn gist(proof: &Solved) -> Gist<'_> {
    let text = &proof.text;
    let findings = USUAL_FINDINGS.into_iter().chain([RARE_FINDING]);
    Gist {
        status: proof.status,
        findings: findings.filter(|finding| text.contains(finding)).collect(),
        win_length: text.lines().find(|line| line.contains("shortest win")),
    }
}

#[test]
fn the_reduced_search_agrees_with_the_unreduced_one_and_its_paths_replay() {
    let mut findings = Vec::new();
    for seed in 0..game_count(120) {
        let json = Dice::new(seed).game().to_string();
        let files = Files::in_memory([("game.json".into(), json.clone().into())]);
        let full = solved(&files, &["--prove", "--unreduced", "--max-states", "1500"]);
        let reduced = solved(&files, &["--prove", "--max-states", "1500"]);
        if full.text.contains("search stopped") || reduced.text.contains("search stopped") {
            continue;
        }
        let case = format!("seed {seed}:\n{}\n{}\n{json}", reduced.text, full.text);
        assert_eq!(gist(&reduced), gist(&full), "{case}");
        // Only one way round: a rule that changes nothing may seem to run, on state that the
        // reduced search leaves out.
        for line in reduced.text.lines() {
            if line.contains("no play reaches") {
                assert!(full.text.contains(line), "{line}\n{case}");
            }
        }
        findings.extend(gist(&reduced).findings);

        let game = game_of(&json);
        let win = solved(&files, &[]);
        for path in reduced.text.split("\n\n").chain([win.text.as_str()]) {
            if path.contains("shortest") {
                assert_replays(&game, path, seed);
            }
        }
    }
    for finding in USUAL_FINDINGS {
        assert!(findings.contains(&finding), "no game had `{finding}`");
    }
}

fn assert_replays(game: &Arc<Game>, path: &str, seed: u64) {
    let mut rig = Rig::plain(session(game, None), false);
    let said = rig.line(path);
    let case = format!("seed {seed}:\n{path}\n{said}");
    for refusal in REFUSALS {
        assert!(!said.contains(refusal), "{case}");
    }
    let has_ended = rig.session.play.prompt() == Prompt::End;
    assert_eq!(has_ended, path.contains("shortest win"), "{case}");
}
