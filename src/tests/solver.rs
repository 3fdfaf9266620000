//! On random games, the reduced search agrees with the unreduced one, and what it prints replays.

use clap::Parser;

use super::random_games::Dice;
use super::rig::{Rig, game_of, session};
use crate::host::author::solving::solve;
use crate::host::cli::{AuthorCommand, Cli, Command};
use crate::host::failure::Status;
use crate::load::Files;
use crate::play::{Event, Input, Loss, Prompt};

/// What `advterm solve` prints for a game, and its status.
pub fn solved(files: &Files, flags: &[&str]) -> (String, Status) {
    let Some(Command::Author(AuthorCommand::Solve(options))) =
        Cli::parse_from(["advterm", "solve", "."].iter().chain(flags)).command
    else {
        unreachable!()
    };
    solve(files, &options, &mut |_| {})
        .map(|solved| (solved.text, solved.status))
        .unwrap()
}

#[test]
fn the_reduced_search_agrees_with_the_unreduced_one_and_its_paths_replay() {
    let (games, mut verdicts) = (
        std::env::var("RANDOM_GAMES").map_or(120, |count| count.parse().unwrap()),
        Vec::new(),
    );
    for seed in 0..games {
        let json = Dice::new(seed).game().to_string();
        let files = Files::Memory(vec![("game.json".into(), json.clone().into())]);
        let (full, full_status) =
            solved(&files, &["--prove", "--unreduced", "--max-states", "1500"]);
        let (reduced, status) = solved(&files, &["--prove", "--max-states", "1500"]);
        if [&full, &reduced]
            .iter()
            .any(|text| text.contains("search stopped"))
        {
            continue;
        }
        let findings = |text: &str| {
            [
                "# Proved",
                "# Dead end",
                "# Broken invariant",
                "# Unwinnable",
                "# Endless",
            ]
            .map(|finding| text.contains(finding))
        };
        let length = |text: &str| {
            text.lines()
                .find(|line| line.contains("shortest win"))
                .map(String::from)
        };
        assert_eq!(
            (status, findings(&reduced), length(&reduced)),
            (full_status, findings(&full), length(&full)),
            "seed {seed}:\n{reduced}\n{full}\n{json}"
        );
        // A rule that changes nothing may seem to run, on state that the reduced search leaves out.
        for unseen in reduced
            .lines()
            .filter(|line| line.contains("no play reaches"))
        {
            assert!(full.contains(unseen), "seed {seed}: {unseen}\n{json}");
        }
        verdicts.push(findings(&reduced));

        let game = game_of(&json);
        for path in reduced
            .split("\n\n")
            .chain([solved(&files, &[]).0.as_str()])
            .filter(|path| path.contains("shortest"))
        {
            let mut rig = Rig::plain(session(&game, None), false);
            let said = rig.line(path);
            let refusals = [
                "Nothing here",
                "do not know",
                "Which do you mean",
                "First type",
                "cannot be done",
                "Not here",
                "Not in your bag",
            ];
            assert!(
                !refusals.iter().any(|refusal| said.contains(refusal)),
                "seed {seed}:\n{path}\n{said}"
            );
            assert_eq!(
                rig.session.play.prompt() == Prompt::End,
                path.contains("shortest win"),
                "seed {seed}:\n{path}\n{said}"
            );
        }
    }
    for kind in 0..4 {
        assert!(
            verdicts.iter().any(|findings| findings[kind]),
            "no game had verdict {kind}"
        );
    }
}

#[test]
fn no_play_exceeds_the_bag_and_every_item_that_leaves_it_is_told() {
    let mut dropped = 0;
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let mut game = dice.game();
        game["sheet"] = serde_json::json!({ "points": 0, "strength": -4 + dice.below(2) as i32 });
        let grants = ["key", "coin", "coin"]
            .map(|id| serde_json::json!({ "id": id, "type": dice.of(&["consumable", "consume", "permanent"]) }));
        game["rules"]["on"] =
            serde_json::json!([{ "verb": "take", "a": "bell", "effects": { "items": grants } }]);
        let mut play = session(&game_of(&game.to_string()), None).play;
        play.apply(Input::Start).unwrap();
        for _ in 0..60 {
            let (view, ids) = (play.view(), |play: &crate::play::Play| {
                play.view()
                    .bag
                    .into_iter()
                    .map(|item| item.id)
                    .collect::<Vec<_>>()
            });
            let (mut bag, target, item) = (
                ids(&play),
                dice.of(&view.targets).id,
                dice.of(&["key", "coin", "rope"]).to_owned(),
            );
            let input = match dice.below(8) {
                _ if matches!(play.prompt(), Prompt::Choice { .. }) => Input::Choose(dice.below(3)),
                0 => Input::Drop(item),
                1 => Input::Use(item),
                2 => Input::Act {
                    verb: dice.of(&["use", "give"]).into(),
                    a: item,
                    b: Some(target),
                    paced: false,
                },
                _ => Input::Act {
                    verb: dice.of(&["use", "push", "take", "take"]).into(),
                    a: target,
                    b: None,
                    paced: false,
                },
            };
            let is_leaving_the_new_one = matches!((&input, play.prompt()), (Input::Choose(index), Prompt::Choice { menu: crate::play::Menu::Bag, options, .. }) if index + 1 == options.len());
            for event in play
                .apply(input)
                .map(|reply| reply.events)
                .unwrap_or_default()
                .into_iter()
                .skip(is_leaving_the_new_one.into())
            {
                match event {
                    Event::Gained { item, .. } => bag.push(item),
                    Event::Lost { item, how, .. } => {
                        dropped += usize::from(how == Loss::Dropped);
                        bag.remove(bag.iter().position(|held| *held == item).unwrap());
                    }
                    _ => {}
                }
                assert!(
                    bag.len() <= view.sheet.as_ref().unwrap().capacity,
                    "seed {seed}"
                );
            }
            let mut held = ids(&play);
            [&mut bag, &mut held]
                .into_iter()
                .for_each(|items| items.sort());
            assert_eq!(bag, held, "seed {seed}");
        }
    }
    assert!(dropped > 100);
}
