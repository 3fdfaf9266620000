//! On random games with a small bag, the events tell all that enters and leaves it.

use serde_json::json;

use super::random_games::Dice;
use super::rig::game_of;
use crate::play::{Event, Input, Loss, Menu, Play, Prompt};

#[test]
fn no_play_exceeds_the_bag_and_every_item_that_leaves_it_is_told() {
    let mut dropped = 0;
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let mut play = play_with_a_small_bag(&mut dice);
        for _ in 0..60 {
            let input = random_input(&mut dice, &play);
            dropped += apply_and_count_drops(&mut play, input, seed);
        }
    }
    assert!(dropped > 100);
}

fn play_with_a_small_bag(dice: &mut Dice) -> Play {
    let mut game = dice.game();
    game["sheet"] = json!({ "points": 0, "strength": -4 + dice.below(2) as i32 });
    let types = ["consumable", "consume", "permanent"];
    let grants = ["key", "coin", "coin"].map(|id| json!({ "id": id, "type": dice.of(&types) }));
    game["rules"]["on"] = json!([{ "verb": "take", "a": "bell", "effects": { "items": grants } }]);
    let mut play = Play::new(game_of(&game.to_string()), 1);
    play.apply(Input::Start).unwrap();
    play
}

fn random_input(dice: &mut Dice, play: &Play) -> Input {
    let target = dice.of(&play.view().targets).id;
    let item = dice.of(&["key", "coin", "rope"]).to_owned();
    match dice.below(8) {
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
    }
}

/// Follows the events with a bag of its own, which must never overflow and must end up as the
/// real one does.
fn apply_and_count_drops(play: &mut Play, input: Input, seed: u64) -> usize {
    let capacity = play.view().sheet.unwrap().capacity;
    let mut bag = sorted_bag(play);
    // An item that did not fit is told as lost, though it was never in the bag.
    let events_to_skip = usize::from(leaves_the_new_item(&input, &play.prompt()));
    let events = match play.apply(input) {
        Ok(reply) => reply.events,
        Err(_) => Vec::new(),
    };
    let mut dropped = 0;
    for event in events.into_iter().skip(events_to_skip) {
        match event {
            Event::Gained { item, .. } => bag.push(item),
            Event::Lost { item, how, .. } => {
                dropped += usize::from(how == Loss::Dropped);
                bag.remove(bag.iter().position(|held| *held == item).unwrap());
            }
            _ => {}
        }
        assert!(bag.len() <= capacity, "seed {seed}");
    }
    bag.sort();
    assert_eq!(bag, sorted_bag(play), "seed {seed}");
    dropped
}

fn leaves_the_new_item(input: &Input, prompt: &Prompt) -> bool {
    let Prompt::Choice { menu, options, .. } = prompt else {
        return false;
    };
    matches!(menu, Menu::Bag) && matches!(input, Input::Choose(index) if index + 1 == options.len())
}

fn sorted_bag(play: &Play) -> Vec<String> {
    let mut ids: Vec<String> = play.view().bag.into_iter().map(|item| item.id).collect();
    ids.sort();
    ids
}
