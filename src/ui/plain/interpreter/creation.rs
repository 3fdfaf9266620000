//! Character creation, one question at a time. Enter always takes the standard answer.

use super::line::Line;
use crate::i18n::{Command, Message, Word};
use crate::play::{Input, NewCharacter, Perk, Prompt};
use crate::ui::phrases;
use crate::ui::plain::commands::acts_in_the_world;
use crate::ui::plain::narrator::numbered;
use crate::ui::plain::parser::{
    Call, Deed, Parsed, excess, first_clause, leading_command, parse, pick,
};
use crate::ui::plain::planner::{Situation, takes_no_turn};
use crate::ui::plain::step::{CharacterDraft, Expected, Question, Stage, Step};

fn standard_character() -> Step {
    Step::play(Input::Create(NewCharacter::default()))
}

fn needs_a_character(command: Command) -> bool {
    acts_in_the_world(command)
        || matches!(
            command,
            Command::Inventory
                | Command::Exits
                | Command::Where
                | Command::Objectives
                | Command::Score
                | Command::Stats
        )
}

/// Whether a sentence is meant for the game's world. "Pat" and "Don Juan" are names.
fn is_an_order(parsed: &Parsed, words: &[Word], situation: &Situation) -> bool {
    match parsed {
        Parsed::Call(call) => needs_a_character(call.command),
        Parsed::MendedCall(_) => false,
        Parsed::Orders(orders) => match &orders[0].deed {
            Deed::Obvious => false,
            Deed::Head(_) => words.len() > 1,
            _ => orders[0].names_a_thing(),
        },
        Parsed::Miss(miss) => {
            let is_capitalised = words[0].typed.starts_with(char::is_uppercase);
            !is_capitalised
                && miss
                    .deed
                    .as_ref()
                    .is_some_and(|deed| !takes_no_turn(deed, situation))
        }
    }
}

/// Answers the offer of the standard character. Absent if the line is a command that needs none.
pub fn begin_with(line: &Line, situation: &Situation) -> Option<Step> {
    let lexicon = &situation.scope.lexicon;
    let is_yes = excess(&line.words).is_none() && lexicon.answer(&line.words) == Some(true);
    if line.words.is_empty() || line.text == "1" || is_yes {
        return Some(standard_character());
    }
    let clause = first_clause(&line.words, &situation.scope);
    let parsed = parse(&clause.words, &situation.scope);
    if is_an_order(&parsed, &clause.words, situation) {
        return Some(Step::InTurn(vec![
            standard_character(),
            Step::Read(line.words.clone()),
        ]));
    }
    match parsed {
        Parsed::Call(Call {
            command: Command::Create,
            ..
        }) => Some(ask(CharacterDraft::default(), situation)),
        Parsed::Call(Call {
            command: Command::Look,
            ..
        }) => Some(standard_character()),
        Parsed::Call(_) => None,
        _ => Some(continue_with(&CharacterDraft::default(), line, situation)),
    }
}

/// Asks for the next thing that this game lets a player choose, or else makes the character.
fn ask(mut draft: CharacterDraft, situation: &Situation) -> Step {
    let Prompt::Create {
        name,
        points,
        picks,
        perks,
        standard,
        ..
    } = situation.scope.play.prompt()
    else {
        return Step::Insist;
    };
    if draft.stage == Stage::Points && points == 0 {
        draft.stage = Stage::Perks;
    }
    let text = match draft.stage {
        Stage::Name => situation.say(Message::AskName { name: &name }),
        Stage::Points => situation.say(Message::AskPoints {
            points: points.into(),
            standard: &standard.map(|points| points.to_string()).join(" "),
        }),
        Stage::Perks if picks > 0 => {
            let messages = situation.scope.play.messages();
            let mut lines = vec![situation.say(Message::AskPerks { picks })];
            lines.extend(numbered(
                perks.iter().map(|perk| phrases::perk(messages, perk)),
            ));
            lines.join("\n")
        }
        Stage::Perks | Stage::Done => return Step::play(Input::Create(draft.character)),
    };
    Step::Ask(Question {
        text,
        expected: Expected::Character(draft),
    })
}

fn shares(words: &[Word], points: u16) -> Option<[u16; 3]> {
    let numbers: Vec<u16> = words
        .iter()
        .filter_map(|word| word.plain.parse().ok())
        .collect();
    let total: u32 = numbers.iter().copied().map(u32::from).sum();
    numbers
        .try_into()
        .ok()
        .filter(|_| total == u32::from(points))
}

/// The ids of the perks that some numbers or names stand for.
fn perks_named(words: &[Word], perks: &[Perk], situation: &Situation) -> Option<Vec<String>> {
    let lexicon = &situation.scope.lexicon;
    let names: Vec<&str> = perks.iter().map(|perk| perk.name.as_str()).collect();
    let is_and = |word: &Word| lexicon.has(|words| &words.and, word);
    let ends_an_answer =
        |word: &Word| word.has_comma() || lexicon.digits(std::slice::from_ref(word)).is_some();
    let mut indexes = Vec::new();
    for answer in words
        .split(is_and)
        .flat_map(|part| part.split_inclusive(ends_an_answer))
    {
        indexes.push(pick(answer, &names, lexicon)?.sole()?);
    }
    indexes.sort_unstable();
    indexes.dedup();
    Some(
        indexes
            .into_iter()
            .map(|index| perks[index].id.clone())
            .collect(),
    )
}

/// The draft with one more answer in it. Absent if the line is none.
fn answered(draft: &CharacterDraft, line: &Line, situation: &Situation) -> Option<CharacterDraft> {
    let Prompt::Create {
        points,
        picks,
        perks,
        longest_name,
        ..
    } = situation.scope.play.prompt()
    else {
        return None;
    };
    let mut character = draft.character.clone();
    match draft.stage {
        _ if line.text.is_empty() => {}
        Stage::Name => character.name = Some(line.text.chars().take(longest_name).collect()),
        Stage::Points => character.spend(shares(&line.words, points)?),
        Stage::Perks | Stage::Done => {
            let ids = perks_named(&line.words, &perks, situation)?;
            if ids.len() != picks {
                return None;
            }
            character.perks = Some(ids);
        }
    }
    Some(CharacterDraft {
        character,
        stage: draft.stage.next(),
    })
}

pub fn continue_with(draft: &CharacterDraft, line: &Line, situation: &Situation) -> Step {
    if let Some(call) = leading_command(&line.words, &situation.scope.lexicon)
        && matches!(
            call.command,
            Command::Quit | Command::Help | Command::Repeat
        )
    {
        return Step::Call(call);
    }
    if let Some(draft) = answered(draft, line, situation) {
        return ask(draft, situation);
    }
    match ask(draft.clone(), situation) {
        Step::Ask(question) => Step::Refuse(question.lines()),
        step => step,
    }
}
