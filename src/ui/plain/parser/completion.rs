//! What Tab adds to a line.

use super::scope::Scope;
use crate::i18n::{Word, words_of};

/// What follows `typed` in a name, if the typed words stand there with the last one unfinished.
fn rest_of(name: &[Word], typed: &[Word]) -> Option<String> {
    let (last, whole) = typed.split_last()?;
    let found = name.get(whole.len())?;
    let begins = whole
        .iter()
        .zip(name)
        .all(|(one, other)| one.plain == other.plain);
    if !begins || !found.plain.starts_with(&last.plain) {
        return None;
    }
    let mut rest = String::new();
    if last.gap.is_empty() {
        // An accent may be one letter in the name and none in what was typed.
        let mut ends = (1..=found.typed.len())
            .filter(|&end| found.typed.is_char_boundary(end))
            .rev();
        let end = ends.find(|&end| {
            words_of(&found.typed[..end])
                .iter()
                .map(|word| &word.plain)
                .eq([&last.plain])
        })?;
        rest = format!("{}{}", &found.typed[end..], found.gap);
    } else if found.plain != last.plain {
        return None;
    }
    for word in &name[typed.len()..] {
        rest.push_str(&word.typed);
        rest.push_str(&word.gap);
    }
    Some(rest)
}

fn shared_start(texts: &[String]) -> Option<String> {
    let (first, others) = texts.split_first()?;
    let mut shared = first.clone();
    while !others.iter().all(|other| other.starts_with(&shared)) {
        shared.pop();
    }
    (!shared.is_empty()).then_some(shared)
}

/// The letters that all the names which the line may end in have next.
pub fn completion(line: &str, scope: &Scope) -> Option<String> {
    const MOST_WORDS_OF_A_NAME: usize = 12;
    let words = words_of(line);
    let places = scope.places();
    // The more of the line that a name accounts for, the likelier it is meant.
    for start in words.len().saturating_sub(MOST_WORDS_OF_A_NAME)..words.len() {
        let mut rests = Vec::new();
        for entry in scope.things().iter().chain(&places) {
            let name = &entry.name.words;
            rests.extend((0..name.len()).find_map(|from| rest_of(&name[from..], &words[start..])));
        }
        if !rests.is_empty() {
            return shared_start(&rests);
        }
    }
    None
}
