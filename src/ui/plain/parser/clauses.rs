//! Parts a line into the sentences that it chains.
//!
//! Only the first is parted off at a time, since the names that may hold a point or an "and" change
//! with each turn.

use super::calls::leading_command;
use super::fit::{Fit, is_same};
use super::matching::matches;
use super::scope::{Entry, Scope};
use super::sentence::MOST_WORDS;
use super::terms::{Purpose, Reach, named};
use crate::i18n::Word;

/// The first sentence of a line, and what follows it.
pub struct Clause<'w> {
    pub words: Vec<Word>,
    pub rest: &'w [Word],
}

/// Whether some name holds the words on both sides of the place before `at`, with the same stop.
fn is_within_a_name(words: &[Word], at: usize, scope: &Scope) -> bool {
    let holds = |pair: &[Word]| {
        is_same(&words[at - 1], &pair[0])
            && is_same(&words[at], &pair[1])
            && (pair[0].has_stop() || !words[at - 1].has_stop())
    };
    let places = scope.places();
    let mut names = scope.things().iter().chain(&places).flat_map(Entry::names);
    names.any(|name| name.words.windows(2).any(holds))
}

fn ends_with_a_stop(words: &[Word], end: usize, scope: &Scope) -> bool {
    let last = &words[end - 1];
    if !last.has_stop() || scope.lexicon.has(|words| &words.titles, last) {
        return false;
    }
    let takes_a_name =
        leading_command(words, &scope.lexicon).is_some_and(|call| call.takes_a_name());
    if takes_a_name {
        // As in "save ../mine" and "transcript out.txt".
        let mut signs = last.gap.chars();
        return signs.next().is_some_and(|sign| sign != ' ')
            && signs.all(char::is_whitespace)
            && last.gap.ends_with(' ');
    }
    !is_within_a_name(words, end, scope)
}

/// Whether the words have a verb or a command, whatever they name.
fn is_sentence(words: &[Word], scope: &Scope) -> bool {
    let trimmed = scope.lexicon.trimmed(words);
    leading_command(trimmed, &scope.lexicon).is_some()
        || matches(trimmed, scope).iter().any(|found| found.spelt > 0)
}

/// The words up to the next stop, comma, "and" or "then".
fn first_phrase<'w>(words: &'w [Word], scope: &Scope) -> &'w [Word] {
    let lexicon = &scope.lexicon;
    let is_end = |&end: &usize| {
        words[end - 1].has_stop()
            || words[end - 1].has_comma()
            || lexicon.has(|words| &words.and, &words[end])
            || lexicon.has(|words| &words.then, &words[end])
    };
    let longest = words.len().min(MOST_WORDS);
    &words[..(1..longest).find(is_end).unwrap_or(longest)]
}

/// "And" and a comma join things too, so they part only two whole sentences.
fn parts_sentences(words: &[Word], end: usize, next: usize, scope: &Scope) -> bool {
    if next >= words.len()
        || scope
            .lexicon
            .is_all_of(|words| &words.openers, &words[..next])
    {
        return false;
    }
    let following = first_phrase(&words[next..], scope);
    let is_thing = named(following, scope, Purpose::Acting, Reach::Sure)
        .is_some_and(|found| found.fit <= Fit::Part);
    !is_thing
        && !scope.lexicon.is_all_of(|words| &words.closers, following)
        && !is_within_a_name(words, end, scope)
        && is_sentence(&words[..end], scope)
        && is_sentence(following, scope)
}

/// If a sentence ends at `end`, the index at which the next begins.
fn next_sentence(words: &[Word], end: usize, scope: &Scope) -> Option<usize> {
    let lexicon = &scope.lexicon;
    if let Some(length) = lexicon.leading(|words| &words.then, &words[end..]) {
        // "Help then" asks about the word.
        let is_last = end + length == words.len();
        return (!is_last && !is_within_a_name(words, end, scope)).then_some(end + length);
    }
    if ends_with_a_stop(words, end, scope) {
        return Some(end);
    }
    let next = match lexicon.leading(|words| &words.and, &words[end..]) {
        Some(length) => end + length,
        None if words[end - 1].has_comma() => end,
        None => return None,
    };
    parts_sentences(words, end, next, scope).then_some(next)
}

pub fn first_clause<'w>(words: &'w [Word], scope: &Scope) -> Clause<'w> {
    let words = scope.lexicon.after(|words| &words.then, words);
    // A command may hold a word for "then", as "où puis-je aller" does.
    let command = leading_command(words, &scope.lexicon);
    let shortest = command.map_or(1, |call| words.len() - call.words.len());
    let has_stop = words.iter().take(shortest - 1).any(Word::has_stop);
    let shortest = if has_stop { 1 } else { shortest };
    for end in shortest..words.len().min(MOST_WORDS + 1) {
        if let Some(next) = next_sentence(words, end, scope) {
            let mut first = words[..end].to_vec();
            first[end - 1].gap.clear();
            return Clause {
                words: first,
                rest: &words[next..],
            };
        }
    }
    Clause {
        words: words.to_vec(),
        rest: &[],
    }
}
