//! Wording that the full screen and line mode share.

use crate::i18n::{Word, Words};
use crate::play::view::{Objective, Perk, Place, Stat};
use crate::play::{Event, Loss};

/// One event as a sentence. Absent for those that are shown some other way, or not at all.
pub fn event(words: &Words, event: &Event) -> Option<String> {
    Some(match event {
        Event::Say { name, text, .. } => words.with(Word::Says, &[name, text]),
        Event::Toast { text }
        | Event::Notice { text }
        | Event::Narration { text }
        | Event::Phone { text } => text.clone(),
        Event::Minigame { text } => words.with(Word::Says, &[words.get(Word::MinigameTitle), text]),
        Event::Caption { text } => words.with(Word::Sound, &[text]),
        Event::Player { name, .. } => words.with(Word::NowPlaying, &[name]),
        Event::Gained { name, .. } => words.with(Word::Gained, &[name]),
        Event::Lost { name, how, .. } => {
            let word = match how {
                Loss::Removed | Loss::Given => Word::Lost,
                Loss::Used => Word::UsedUp,
                Loss::Dropped => Word::Dropped,
                Loss::Discarded => Word::Discarded,
            };
            words.with(word, &[name])
        }
        Event::Stat {
            name,
            change,
            value,
            max,
            ..
        } => words.with(
            if *change > 0 {
                Word::StatUp
            } else {
                Word::StatDown
            },
            &[
                name,
                &change.abs().to_string(),
                &value.to_string(),
                &max.to_string(),
            ],
        ),
        Event::Dice {
            name,
            dice: [first, second],
            bonus,
            difficulty,
            passed,
            ..
        } => {
            let (first, second) = (i32::from(*first), i32::from(*second));
            let [first, second, bonus, total, needed] =
                [first, second, *bonus, first + second + bonus, *difficulty]
                    .map(|number| number.to_string());
            words.with(
                Word::DiceRoll,
                &[
                    name,
                    &first,
                    &second,
                    &bonus,
                    &total,
                    &needed,
                    words.get(if *passed {
                        Word::TestPassed
                    } else {
                        Word::TestFailed
                    }),
                ],
            )
        }
        Event::Objective { title, .. } => {
            words.with(Word::ObjectiveDone, &[title.trim_end_matches('.')])
        }
        Event::Unlocked { name, .. } => words.with(Word::PlaceUnlocked, &[name]),
        Event::Walk { .. }
        | Event::Room { .. }
        | Event::Passage { .. }
        | Event::Pause { .. }
        | Event::End => {
            return None;
        }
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

pub fn place(words: &Words, place: &Place) -> String {
    noted(
        &place.name,
        [
            place.region.as_deref(),
            place.here.then(|| words.get(Word::YouAreHere)),
            place.news.then(|| words.get(Word::News)),
        ],
    )
}

pub fn objective(words: &Words, objective: &Objective) -> String {
    noted(
        objective.title.trim_end_matches('.'),
        [objective.optional.then(|| words.get(Word::Optional))],
    )
}

pub fn perk(words: &Words, perk: &Perk) -> String {
    perk.description
        .as_ref()
        .map_or(perk.name.clone(), |description| {
            words.with(Word::Says, &[&perk.name, description])
        })
}

pub fn stat(words: &Words, stat: &Stat) -> String {
    let value = stat.value.to_string();
    format!(
        "{} {}",
        stat.name,
        stat.max.map_or(value.clone(), |max| words
            .with(Word::OutOf, &[&value, &max.to_string()]))
    )
}

pub fn on_or_off(words: &Words, is_on: bool) -> &str {
    words.get(if is_on { Word::On } else { Word::Off })
}

/// A language's name for itself, where advterm knows it.
pub fn language(code: &str) -> &str {
    let names = [
        ("en", "English"),
        ("fr", "Français"),
        ("it", "Italiano"),
        ("de", "Deutsch"),
        ("es", "Español"),
        ("pt", "Português"),
    ];
    names
        .into_iter()
        .find(|name| name.0 == code)
        .map_or(code, |name| name.1)
}
