//! The commands that ask about the game, or take a turn in it.

use super::help::{general_help, help};
use crate::i18n::{Command, Message, Phrase, Word, quote};
use crate::play::{Input, Player};
use crate::ui::frontend::Flow;
use crate::ui::phrases;
use crate::ui::plain::parser::{Call, Certainty, Lexicon, pick, pick_surely};
use crate::ui::plain::planner::{Situation, back};
use crate::ui::plain::step::{Offer, Step};

/// Whether it may take a turn, and so needs the player to be free to act.
pub fn acts_in_the_world(command: Command) -> bool {
    matches!(
        command,
        Command::Map
            | Command::Hint
            | Command::Switch
            | Command::Wait
            | Command::Again
            | Command::Explore
    )
}

fn not_understood(words: &[Word], situation: &Situation) -> Step {
    situation.refuse(Message::NotUnderstood {
        words: &quote(words),
    })
}

/// Takes the offer that the words after a command name, or else lists them all.
fn named_or_listed(
    words: &[Word],
    names: &[&str],
    title: Phrase,
    mut offers: Vec<Offer>,
    situation: &Situation,
) -> Step {
    let lexicon = &situation.scope.lexicon;
    let words = lexicon.after(|words| &words.prepositions, words);
    if let Some(picked) = pick(words, names, lexicon)
        && let Some(index) = picked.sole()
        && picked.certainty < Certainty::Doubtful
    {
        let step = offers.swap_remove(index).step;
        if picked.certainty == Certainty::Literal {
            return step;
        }
        return Step::InTurn(vec![
            situation.tell(Message::Reading {
                order: names[index],
            }),
            step,
        ]);
    }
    Step::offer(situation.say(title), offers)
}

fn map(words: &[Word], situation: &Situation) -> Step {
    let places = &situation.scope.view.places;
    if places.is_empty() {
        return situation.tell(Phrase::NoMap);
    }
    let mut offers = Vec::new();
    for place in places {
        let step = if place.here {
            situation.tell(Phrase::AlreadyThere)
        } else {
            Step::play(Input::Travel(place.id.clone()))
        };
        offers.push(Offer::new(
            phrases::place(situation.scope.play.messages(), place),
            step,
        ));
    }
    let names: Vec<&str> = places.iter().map(|place| place.name.as_str()).collect();
    named_or_listed(words, &names, Phrase::MapTitle, offers, situation)
}

fn switch(words: &[Word], situation: &Situation) -> Step {
    let (active, others): (Vec<&Player>, Vec<&Player>) = situation
        .scope
        .view
        .players
        .iter()
        .partition(|player| player.active);
    let switch_to = |player: &Player| Step::play(Input::Switch(player.id.clone()));
    let names: Vec<&str> = others.iter().map(|player| player.name.as_str()).collect();
    match others[..] {
        [] => return situation.tell(Phrase::NobodyElse),
        [only] if words.is_empty() => return switch_to(only),
        _ => {}
    }
    if let [player] = active[..]
        && situation.scope.is_called(words, &player.name)
        && pick_surely(words, &names, &situation.scope.lexicon).is_none()
    {
        return situation.tell(Message::NowPlaying { name: &player.name });
    }
    let mut offers = Vec::new();
    for player in others {
        let label = phrases::noted(&player.name, [Some(player.room.as_str())]);
        offers.push(Offer::new(label, switch_to(player)));
    }
    named_or_listed(words, &names, Phrase::SwitchTitle, offers, situation)
}

/// Reaches the triggers and hooks that have no name.
fn explore(words: &[Word], situation: &Situation) -> Step {
    let mut offers = Vec::new();
    for spot in &situation.scope.view.spots {
        let place = &situation.narrator.whereabouts(spot);
        let click = Input::Click {
            target: spot.id.clone(),
            at: None,
            paced: false,
        };
        offers.push(Offer::new(
            situation.say(Message::UnmarkedSpot { place }),
            Step::play(click),
        ));
    }
    if offers.is_empty() {
        return situation.tell(Phrase::NothingToExplore);
    }
    match situation.scope.lexicon.number(words) {
        Some(number) if (1..=offers.len()).contains(&number) => offers.swap_remove(number - 1).step,
        _ => Step::offer(situation.say(Phrase::MapTitle), offers),
    }
}

fn hint(situation: &Situation) -> Step {
    match phrases::guide_line(situation.scope.play) {
        Some(line) => Step::tell(line),
        None if situation.scope.view.scene.is_none() => situation.tell(Phrase::NoHint),
        None => Step::play(Input::Hint),
    }
}

/// A walkthrough names the script that it waits for.
fn wait(call: &Call, situation: &Situation) -> Step {
    if situation.scope.play.scripts().any(|id| id == call.argument) {
        return Step::play(Input::Script(call.argument.clone()));
    }
    Step::play(Input::Wait)
}

fn oops(words: &[Word], situation: &Situation) -> Step {
    if let Some(miss) = &situation.scope.recollection.miss
        && let Some(corrected) = miss.corrected(words)
    {
        return Step::Read(corrected);
    }
    situation.refuse(Phrase::NothingToCorrect)
}

/// The number in "2", "two turns" or "2 please".
fn count_of_turns(words: &[Word], lexicon: &Lexicon) -> Option<usize> {
    let words = lexicon.before(|words| &words.closers, words);
    let (count, unit) = words.split_at_checked(1)?;
    if !unit.is_empty() && !lexicon.is_all_of(|words| &words.turns, unit) {
        return None;
    }
    lexicon.number(count)
}

/// "Undo the knot" must not take back a turn.
fn undo(words: &[Word], situation: &Situation) -> Step {
    let lexicon = &situation.scope.lexicon;
    let is_bare = words.is_empty()
        || lexicon.is_all_of(|words| &words.pronouns, words)
        || lexicon.is_all_of(|words| &words.closers, words);
    if is_bare {
        return Step::Undo { turns: 1 };
    }
    match count_of_turns(words, lexicon) {
        None | Some(0) => not_understood(words, situation),
        Some(turns) => Step::Undo { turns },
    }
}

fn bye(situation: &Situation) -> Step {
    match &situation.scope.view.scene {
        Some(scene) if scene.close_up => Step::play(Input::Back),
        _ => situation.refuse(Phrase::NotTalking),
    }
}

pub fn in_game(call: &Call, situation: &Situation) -> Step {
    let narrator = situation.narrator;
    let view = situation.scope.view;
    match call.command {
        Command::Look => Step::Look,
        Command::Inventory => Step::Tell(narrator.inventory()),
        Command::Exits => Step::Tell(narrator.exits()),
        Command::Verbs if view.verbs.is_empty() => general_help(situation),
        Command::Verbs => Step::tell(narrator.verbs()),
        Command::Where if view.scene.is_none() => Step::Look,
        Command::Where => Step::Tell(narrator.layout()),
        Command::Objectives => Step::Tell(narrator.objectives()),
        Command::Score => Step::tell(narrator.score()),
        Command::Stats => Step::Tell(narrator.sheet()),
        Command::Credits => Step::Tell(narrator.credits()),
        Command::Help => help(&call.words, situation),
        Command::Map => map(&call.words, situation),
        Command::Switch => switch(&call.words, situation),
        Command::Explore => explore(&call.words, situation),
        Command::Hint => hint(situation),
        Command::Wait => wait(call, situation),
        Command::Menu if view.menu_scene => Step::play(Input::Menu),
        Command::Menu => general_help(situation),
        Command::Back => back(situation),
        Command::Bye => bye(situation),
        Command::Repeat => Step::Repeat,
        Command::Again => match situation.trail.last_action() {
            Some(action) => Step::Play(action.clone()),
            None => situation.tell(Phrase::NothingToRepeat),
        },
        Command::Oops => oops(&call.words, situation),
        Command::Undo => undo(&call.words, situation),
        Command::Restart => Step::confirm(
            situation.say(Phrase::RestartQuestion),
            Step::play(Input::Start),
        ),
        Command::Exit => {
            Step::confirm(situation.say(Phrase::QuitQuestion), Step::Leave(Flow::Quit))
        }
        Command::Quit => Step::Leave(Flow::Quit),
        _ => situation.refuse(Phrase::NotNow),
    }
}
