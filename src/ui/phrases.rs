//! Wording that the full screen and line mode share.

use crate::i18n::{Message, Messages, Phrase};
use crate::play::{Choice, Event, Input, Loss, Objective, Perk, Place, Play, Prompt, Stat, Tally};

/// One event as a sentence. Absent for those that are shown some other way, or not at all.
pub fn event(words: &Messages, event: &Event) -> Option<String> {
    Some(match event {
        Event::Say { name, text, .. } => words.format(Message::Says {
            speaker: name,
            text,
        }),
        Event::Toast { text, .. }
        | Event::Notice { text, .. }
        | Event::Narration { text, .. }
        | Event::Phone { text, .. } => text.clone(),
        Event::Minigame { text, .. } => words.format(Message::Labelled {
            label: words.get(Phrase::MinigameTitle),
            text,
        }),
        Event::Caption { text, .. } => words.format(Message::Sound { text }),
        Event::Player { name, .. } => words.format(Message::NowPlaying { name }),
        Event::Gained { name, .. } => words.format(Message::Gained { item: name }),
        Event::Lost { name, how, .. } => {
            let item = name;
            words.format(match how {
                Loss::Used => Message::UsedUp { item },
                Loss::Dropped => Message::Dropped { item },
                Loss::Discarded => Message::Discarded { item },
                _ => Message::Lost { item },
            })
        }
        &Event::Stat {
            name: ref stat,
            change,
            value,
            max: most,
            ..
        } => words.format(if change > 0 {
            Message::StatUp {
                stat,
                change,
                value,
                most,
            }
        } else {
            Message::StatDown {
                stat,
                change: -change,
                value,
                most,
            }
        }),
        &Event::Dice {
            name: ref stat,
            dice,
            bonus,
            difficulty,
            passed,
            ..
        } => {
            let [first, second] = dice.map(i32::from);
            let total = first + second + bonus;
            let outcome = words.get(if passed {
                Phrase::TestPassed
            } else {
                Phrase::TestFailed
            });
            words.format(Message::DiceRoll {
                stat,
                first,
                second,
                bonus,
                total,
                difficulty,
                outcome,
            })
        }
        Event::Objective { title, .. } => words.format(Message::ObjectiveDone {
            title: title.trim_end_matches('.'),
        }),
        Event::Revealed { title, .. } => words.format(Message::ObjectiveRevealed {
            title: title.trim_end_matches('.'),
        }),
        Event::Unlocked { name, .. } => words.format(Message::PlaceUnlocked { place: name }),
        _ => return None,
    })
}

/// `text (note, note)`.
pub fn noted<'a>(text: &str, notes: impl IntoIterator<Item = Option<&'a str>>) -> String {
    let notes: Vec<&str> = notes.into_iter().flatten().collect();
    if notes.is_empty() {
        text.into()
    } else {
        format!("{text} ({})", notes.join(", "))
    }
}

pub fn place(words: &Messages, place: &Place) -> String {
    noted(
        &place.name,
        [
            place.region.as_deref(),
            place.here.then(|| words.get(Phrase::YouAreHere)),
            place.news.then(|| words.get(Phrase::News)),
        ],
    )
}

pub fn objective(words: &Messages, objective: &Objective) -> String {
    noted(
        objective.title.trim_end_matches('.'),
        [objective.optional.then(|| words.get(Phrase::Optional))],
    )
}

pub fn perk(words: &Messages, perk: &Perk) -> String {
    perk.description
        .as_ref()
        .map_or(perk.name.clone(), |description| {
            words.format(Message::Labelled {
                label: &perk.name,
                text: description,
            })
        })
}

pub fn stat(words: &Messages, stat: &Stat) -> String {
    let value = match stat.max {
        Some(most) => words.format(Message::OutOf {
            value: stat.value,
            most,
        }),
        None => stat.value.to_string(),
    };
    format!("{} {value}", stat.name)
}

/// The odds on an option that is put to a test, as a note for [`noted`].
pub fn odds(words: &Messages, option: &Choice) -> Option<String> {
    let odds = option.test.as_ref()?;
    Some(words.format(Message::TestOdds {
        stat: &odds.name,
        difficulty: odds.difficulty,
        chance: odds.chance,
    }))
}

/// How the play-through went, a line for each figure. Empty until the game is over.
pub fn ending_card(play: &Play) -> Vec<String> {
    let Some(ending) = play.ending() else {
        return Vec::new();
    };
    let mut card = vec![Message::CardTurns {
        count: ending.turns,
    }];
    // A book has no hints to use.
    if ending.endings.is_none() {
        card.push(Message::CardHints {
            count: ending.hints,
        });
    }
    if let Some(Tally { count, total, .. }) = ending.objectives {
        card.push(Message::CardObjectives { count, total });
    }
    if let Some(Tally { count, total, .. }) = ending.endings {
        card.push(Message::CardEndings { count, total });
    }
    let words = play.messages();
    card.into_iter().map(|line| words.format(line)).collect()
}

/// One way to end a minigame.
pub struct MinigameAnswer {
    pub label: Phrase,
    pub input: Input,
}

/// The answers to a minigame, in the order that they are offered.
pub fn minigame_answers(skippable: bool, losable: bool) -> Vec<MinigameAnswer> {
    let answer = |label, input| MinigameAnswer { label, input };
    let mut answers = vec![answer(
        Phrase::FinishMinigame,
        Input::Minigame { won: true },
    )];
    if skippable {
        answers.push(answer(Phrase::SkipMinigame, Input::Minigame { won: false }));
    }
    if losable {
        answers.push(answer(Phrase::LoseMinigame, Input::LoseMinigame));
    }
    answers
}

/// Whether the game is at an end that play can go on from.
pub fn is_at_chapter_end(play: &Play) -> bool {
    play.ending().is_some_and(|ending| ending.keeps_playing)
}

/// The line of the tutorial step under way.
pub fn guide_line(play: &Play) -> Option<String> {
    match play.prompt() {
        Prompt::Action { guide_text, .. } => guide_text,
        _ => None,
    }
}

/// The answer that leaves a conversation or the map.
pub fn leaving_answer(options: &[Choice]) -> Option<Input> {
    let index = options.iter().position(|option| option.leaves)?;
    Some(Input::Choose(index))
}

/// The same, for whichever menu is open.
pub fn answer_that_leaves(prompt: &Prompt) -> Option<Input> {
    match prompt {
        Prompt::Choice { options, .. } => leaving_answer(options),
        _ => None,
    }
}
