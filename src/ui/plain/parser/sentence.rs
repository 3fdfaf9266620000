//! Reads one sentence: as a command, as it is spelt, and last with its slips mended.

use std::collections::BTreeMap;

use super::calls::{Call, commands_of, leading_command};
use super::diagnosis::explain;
use super::fit::{Fit, Standing, slip};
use super::matching::{Match, matches};
use super::miss::{Cause, Miss};
use super::order::{Deed, Order};
use super::reading::{Reader, best_orders};
use super::scope::Scope;
use super::terms::{Purpose, Reach, named};
use crate::i18n::{Command, Pattern, Word, words_of};

/// No real sentence is longer, and every split of one is tried.
pub const MOST_WORDS: usize = 48;
const SHORTEST_VERB_PREFIX: usize = 3;
const SHORTEST_COMMAND_PREFIX: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Parsed {
    Call(Call),
    /// A command that was misspelt, and that can do no harm.
    MendedCall(Command),
    /// One order, or several if the sentence fits them equally well.
    Orders(Vec<Order>),
    Miss(Miss),
}

impl Parsed {
    /// Whether it is a sentence of its own, and no mere name.
    pub fn has_verb(&self) -> bool {
        match self {
            Parsed::Call(_) => true,
            Parsed::MendedCall(_) => false,
            Parsed::Orders(orders) => orders[0].deed != Deed::Obvious,
            Parsed::Miss(miss) => miss.deed.is_some(),
        }
    }
}

/// The words of a sentence, or one way to tidy them, laid over the grammar.
struct Version {
    words: Vec<Word>,
    matches: Vec<Match>,
}

/// "Prendilo" as "prendi lo".
fn with_pronoun_apart(words: &[Word], scope: &Scope) -> Vec<Vec<Word>> {
    let mut found = Vec::new();
    for language in &scope.lexicon.languages {
        for pronoun in language.attached_pronouns.single_words() {
            if let Some(verb) = words[0].plain.strip_suffix(pronoun)
                && !verb.is_empty()
            {
                found.push([&words_of(&format!("{verb} {pronoun} ")), &words[1..]].concat());
            }
        }
    }
    found
}

/// The sentence without its courtesies comes first.
fn versions(words: &[Word], scope: &Scope) -> Vec<Version> {
    let lexicon = &scope.lexicon;
    let trimmed = lexicon.trimmed(words);
    let mut all = vec![trimmed.to_vec()];
    // What looks like a courtesy may be part of a name, as "first" is of "first aid".
    let opened = lexicon.after(|words| &words.openers, words);
    for other in [opened, lexicon.before(|words| &words.closers, words), words] {
        if all.iter().all(|known| known != other) {
            all.push(other.to_vec());
        }
    }
    all.extend(with_pronoun_apart(trimmed, scope));
    all.into_iter()
        .map(|words| Version {
            matches: matches(&words, scope),
            words,
        })
        .collect()
}

fn orders(versions: &[Version], scope: &Scope, reach: Reach) -> Vec<Order> {
    let mut readings = Vec::new();
    for version in versions {
        readings.extend(Reader::new(&version.words, scope, reach).readings(&version.matches));
    }
    best_orders(readings)
}

/// "Clock" is the clock where there is one, and not the setting.
fn yields_to_a_name(command: Command) -> bool {
    matches!(
        command,
        Command::Setting(_)
            | Command::Brief
            | Command::Exit
            | Command::Screen
            | Command::Transcript
            | Command::Seed
    )
}

fn is_whole_command(call: &Call, words: &[Word], scope: &Scope) -> bool {
    if !call.words.is_empty() {
        return false;
    }
    !yields_to_a_name(call.command)
        || named(words, scope, Purpose::Acting, Reach::Sure)
            .is_none_or(|found| found.fit > Fit::Part)
}

/// "Load gun with shot" is an order, but "load gun" names a save, and "explore 2" a spot.
fn displaces(order: &Order, call: &Call, scope: &Scope) -> bool {
    // A game may have a verb of that name, and in some languages it also puts a candle out.
    if call.command == Command::Delete {
        return order.names_a_thing();
    }
    if scope.lexicon.number(&call.words).is_some() {
        return false;
    }
    if call.takes_a_name() && !matches!(order.deed, Deed::Own(_)) {
        return order.first.is_named() && order.second.is_named();
    }
    order.names_a_thing()
}

/// Reads it with its verb as it is spelt.
fn read(words: &[Word], scope: &Scope) -> Parsed {
    let trimmed = scope.lexicon.trimmed(words);
    let shortened = (trimmed.len() < words.len()).then_some(trimmed);
    for words in std::iter::once(words).chain(shortened) {
        if let Some(call) = leading_command(words, &scope.lexicon)
            && is_whole_command(&call, words, scope)
        {
            return Parsed::Call(call);
        }
    }
    let versions = versions(words, scope);
    let sure = orders(&versions, scope, Reach::Sure);
    let opened = scope.lexicon.after(|words| &words.openers, words);
    if let Some(call) = leading_command(opened, &scope.lexicon)
        && !sure.iter().any(|order| displaces(order, &call, scope))
    {
        // "Switch on" is a verb, whatever follows it.
        let length = opened.len() - call.words.len();
        let mut all_matches = versions.iter().flat_map(|version| &version.matches);
        if all_matches.all(|found| found.spelt <= length) {
            return Parsed::Call(call);
        }
    }
    if !sure.is_empty() {
        return Parsed::Orders(sure);
    }
    let near = orders(&versions, scope, Reach::Near);
    if !near.is_empty() {
        return Parsed::Orders(near);
    }
    let has_verb = |version: &&Version| version.matches.iter().any(|found| found.spelt > 0);
    let version = versions.iter().find(has_verb).unwrap_or(&versions[0]);
    Parsed::Miss(explain(&version.words, &version.matches, scope))
}

/// The first words of verbs and commands that an unknown word may be meant for, with how it fits.
fn mendings<'s>(typed: &Word, scope: &'s Scope) -> BTreeMap<&'s str, Fit> {
    let mut found = BTreeMap::new();
    let mut consider = |way: &'s [String], shortest_prefix: usize| {
        let word = way[0].as_str();
        let is_prefix =
            typed.plain.chars().count() >= shortest_prefix && word.starts_with(&typed.plain);
        if is_prefix {
            found.insert(word, Fit::Shortened);
        } else if let Some(fit) = slip(&typed.plain, word) {
            found.entry(word).or_insert(fit);
        }
    };
    for way in scope.verbs.iter().flat_map(|verb| &verb.ways) {
        consider(&way.words, SHORTEST_VERB_PREFIX);
    }
    for language in scope.lexicon.languages.iter().take(1) {
        let patterns = language.grammar.patterns.values().flatten();
        for way in patterns.flat_map(Pattern::beginnings) {
            consider(way, SHORTEST_COMMAND_PREFIX);
        }
        for way in commands_of(language).flat_map(|(_, list)| list.ways()) {
            consider(way, SHORTEST_COMMAND_PREFIX);
        }
    }
    found
}

/// A slip must not end the game, or take a turn.
fn is_harmless(command: Command) -> bool {
    matches!(
        command,
        Command::Look
            | Command::Inventory
            | Command::Exits
            | Command::Verbs
            | Command::Where
            | Command::Map
            | Command::Objectives
            | Command::Score
            | Command::Stats
            | Command::Repeat
            | Command::Saves
            | Command::Settings
            | Command::Help
            | Command::Credits
            | Command::Explore
    )
}

/// Reads it with another first word. Where several would do, the game's own verbs come first.
fn mended(words: &[Word], scope: &Scope) -> Option<Parsed> {
    let mut readings: Vec<(Fit, Order)> = Vec::new();
    for (word, fit) in mendings(&words[0], scope) {
        let mended = [&words_of(&format!("{word} ")), &words[1..]].concat();
        match read(&mended, scope) {
            Parsed::Call(call) if call.words.is_empty() && is_harmless(call.command) => {
                return Some(Parsed::MendedCall(call.command));
            }
            Parsed::Orders(orders) => {
                readings.extend(
                    orders
                        .into_iter()
                        .filter(Order::names_a_thing)
                        .map(|order| (fit, order)),
                );
            }
            _ => {}
        }
    }
    readings.sort_by_key(|(fit, order)| (*fit, !matches!(order.deed, Deed::Own(_))));
    let (fit, order) = readings.first()?.clone();
    let has_rival = readings
        .iter()
        .any(|(other_fit, other)| *other_fit == fit && other.deed != order.deed);
    let fit = if has_rival { Fit::Resembling } else { fit };
    Some(Parsed::Orders(vec![order.at_best(fit.certainty())]))
}

/// The miss of more words than a sentence may have.
pub fn excess(words: &[Word]) -> Option<Miss> {
    (words.len() > MOST_WORDS).then(|| Miss::because(Cause::TooLong { most: MOST_WORDS }))
}

/// `words` is not empty.
pub fn parse(words: &[Word], scope: &Scope) -> Parsed {
    if let Some(miss) = excess(words) {
        return Parsed::Miss(miss);
    }
    let parsed = read(words, scope);
    if let Parsed::Miss(miss) = &parsed
        && matches!(miss.cause, Cause::UnknownVerb { .. })
        && scope.standing(&miss.words[0]) == Standing::Unknown
        && let Some(mended) = mended(&miss.words, scope)
    {
        return mended;
    }
    parsed
}
