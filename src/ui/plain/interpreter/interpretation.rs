//! Hands a line to whatever is waiting for it: line mode's question, the game's, or neither.

use super::freely::step_for;
use super::line::Line;
use super::{answers, creation, menus, prompts};
use crate::i18n::{Command, Word};
use crate::play::Prompt;
use crate::ui::plain::parser::{Call, Cause, Miss, excess, first_clause, parse, pick_surely};
use crate::ui::plain::planner::Situation;
use crate::ui::plain::step::{Expected, Question, Step};

/// The step for a line's first sentence, and the words that follow that sentence.
pub struct Interpretation {
    pub step: Step,
    pub rest: Vec<Word>,
}

fn without_words(line: &Line, prompt: &Prompt) -> Step {
    match prompt {
        Prompt::Action { .. } if line.text.is_empty() => Step::Tell(Vec::new()),
        Prompt::Action { .. } => Step::Explain(Miss::because(Cause::Misplaced {
            words: line.text.clone(),
        })),
        _ => prompts::answer_without_words(&line.text, prompt),
    }
}

fn sentence(words: &[Word], prompt: &Prompt, situation: &Situation) -> Step {
    match prompt {
        Prompt::Action { .. } => step_for(parse(words, &situation.scope), situation),
        Prompt::Choice {
            menu,
            title,
            options,
            ..
        } => menus::GameMenu {
            kind: *menu,
            title,
            options,
            situation,
        }
        .answer(words),
        _ => prompts::answer(words, prompt, situation),
    }
}

/// An option or a name may hold a full stop or a "then", so the whole line is tried first.
fn as_a_whole(
    line: &Line,
    question: Option<&Question>,
    prompt: &Prompt,
    situation: &Situation,
) -> Option<Step> {
    if line.text == "?" {
        return Some(Step::Call(Call::bare(Command::Help)));
    }
    if let Some(Expected::Character(draft)) = question.map(|question| &question.expected) {
        return Some(creation::continue_with(draft, line, situation));
    }
    if line.words.is_empty() {
        let answer =
            question.and_then(|question| answers::answer_without_words(question, situation));
        if answer.is_some() {
            return answer;
        }
    }
    if matches!(prompt, Prompt::Create { .. }) && question.is_none() {
        return creation::begin_with(line, situation);
    }
    line.words.is_empty().then(|| without_words(line, prompt))
}

/// Whether these words are all in one option of the question, or of the game's menu.
fn is_one_option(
    words: &[Word],
    question: Option<&Question>,
    prompt: &Prompt,
    situation: &Situation,
) -> bool {
    let mut labels: Vec<&str> = Vec::new();
    if let Some(Expected::OneOf(offers)) = question.map(|question| &question.expected) {
        labels.extend(offers.iter().map(|offer| offer.label.as_str()));
    } else if let Prompt::Choice { options, .. } = prompt {
        labels.extend(options.iter().map(|option| option.text.as_str()));
    }
    pick_surely(words, &labels, &situation.scope.lexicon).is_some()
}

pub fn interpret(
    line: &Line,
    question: Option<&Question>,
    situation: &Situation,
) -> Interpretation {
    let prompt = situation.scope.play.prompt();
    if let Some(step) = as_a_whole(line, question, &prompt, situation) {
        return Interpretation {
            step,
            rest: Vec::new(),
        };
    }
    let mut clause = first_clause(&line.words, &situation.scope);
    let too_long = excess(&clause.words);
    let is_one_sentence = clause.rest.is_empty() && too_long.is_none();
    if !is_one_sentence && is_one_option(&line.words, question, &prompt, situation) {
        clause.words = line.words.clone();
        clause.rest = &[];
    } else if let Some(miss) = too_long {
        return Interpretation {
            step: Step::Explain(miss),
            rest: clause.rest.to_vec(),
        };
    }
    let answer = question.and_then(|question| answers::answer(question, &clause.words, situation));
    Interpretation {
        step: answer.unwrap_or_else(|| sentence(&clause.words, &prompt, situation)),
        rest: clause.rest.to_vec(),
    }
}
