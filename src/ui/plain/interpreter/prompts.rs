//! Answers to a ringing phone, a minigame or an ending.

use super::freely::step_for;
use crate::i18n::{Phrase, Word};
use crate::play::{Input, Prompt};
use crate::ui::phrases;
use crate::ui::plain::parser::{Parsed, bare_command, parse, pick_surely};
use crate::ui::plain::planner::Situation;
use crate::ui::plain::step::Step;

/// `text` is empty, or only signs, which an option may be too.
pub fn answer_without_words(text: &str, prompt: &Prompt) -> Step {
    if let Prompt::Choice { options, .. } = prompt
        && let Some(index) = options.iter().position(|option| option.text == text)
    {
        return Step::play(Input::Choose(index));
    }
    match prompt {
        Prompt::Continue { .. } => Step::play(Input::Continue),
        _ if text.is_empty() => Step::Tell(Vec::new()),
        _ => Step::Insist,
    }
}

fn input_for(words: &[Word], prompt: &Prompt, situation: &Situation) -> Option<Input> {
    let lexicon = &situation.scope.lexicon;
    let bare = lexicon.trimmed(words);
    let goes_on = lexicon.is_all_of(|words| &words.finish, bare)
        || lexicon.is_all_of(|words| &words.go_on, bare);
    match prompt {
        Prompt::Continue { label, .. } if bare_command(words, lexicon).is_none() => {
            let is_picked = pick_surely(words, &[label], lexicon).is_some();
            let is_yes = lexicon.answer(words) == Some(true);
            (goes_on || is_picked || is_yes).then_some(Input::Continue)
        }
        Prompt::Minigame { .. } if goes_on => Some(Input::Minigame { won: true }),
        Prompt::Minigame { .. } if lexicon.is_all_of(|words| &words.skip, bare) => {
            Some(Input::Minigame { won: false })
        }
        &Prompt::Minigame { losable, .. } => {
            // Skipping is understood even where it is then refused.
            let mut answers = phrases::minigame_answers(true, losable);
            let labels: Vec<String> = answers
                .iter()
                .map(|answer| situation.say(answer.label))
                .collect();
            let index = pick_surely(words, &labels, lexicon)?.sole()?;
            Some(answers.swap_remove(index).input)
        }
        Prompt::End if phrases::is_at_chapter_end(situation.scope.play) => {
            let is_asked = lexicon.is_all_of(|words| &words.go_on, bare)
                || pick_surely(words, &[situation.say(Phrase::KeepPlaying)], lexicon).is_some();
            is_asked.then_some(Input::Continue)
        }
        _ => None,
    }
}

pub fn answer(words: &[Word], prompt: &Prompt, situation: &Situation) -> Step {
    if let Some(input) = input_for(words, prompt, situation) {
        return Step::play(input);
    }
    let parsed = parse(words, &situation.scope);
    match &parsed {
        Parsed::Call(_) | Parsed::MendedCall(_) => step_for(parsed, situation),
        // What is in the bag can still be looked at.
        Parsed::Orders(orders) if *prompt == Prompt::End && orders[0].first.may_be_held() => {
            step_for(parsed, situation)
        }
        _ => Step::Insist,
    }
}
