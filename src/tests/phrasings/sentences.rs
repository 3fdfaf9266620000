//! Makes sentences from the patterns of a language.

use crate::i18n::{Meaning, Part, Pattern, Vocabulary, typed_words};
use crate::play::{Verb, View};

/// What stands in a pattern's blanks.
#[derive(Clone, Copy)]
pub struct Terms<'t> {
    pub first: &'t str,
    pub second: Option<&'t str>,
}

/// The ways to say one part, the usual one first. None, if the sentence has nothing for it.
fn ways(part: &Part, verb: &Verb, terms: Terms) -> Vec<String> {
    match part {
        Part::Words {
            alternatives,
            is_optional,
        } => {
            let mut ways = Vec::from_iter(is_optional.then(String::new));
            ways.extend(alternatives.iter().map(|run| run.join(" ")));
            ways
        }
        Part::First => vec![terms.first.into()],
        Part::Second => Vec::from_iter(terms.second.map(String::from)),
        Part::Verb => [verb.label.clone()]
            .into_iter()
            .chain(verb.aliases.clone())
            .collect(),
        Part::Join => Vec::from_iter(verb.join.clone()),
        Part::Text | Part::Direction | Part::Particle | Part::Comma => Vec::new(),
    }
}

/// The usual sentence of a pattern, then those that differ from it in one part.
fn sentences_of(pattern: &Pattern, verb: &Verb, terms: Terms) -> Vec<String> {
    let parts: Vec<Vec<String>> = pattern
        .parts
        .iter()
        .map(|part| ways(part, verb, terms))
        .collect();
    let has_each_term = pattern.parts.contains(&Part::First)
        && pattern.parts.contains(&Part::Second) == terms.second.is_some();
    if !has_each_term || parts.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    let usual: Vec<&str> = parts.iter().map(|ways| ways[0].as_str()).collect();
    let mut sentences = vec![usual.join(" ")];
    for (index, ways) in parts.iter().enumerate() {
        for way in &ways[1..] {
            let mut words = usual.clone();
            words[index] = way;
            sentences.push(words.join(" "));
        }
    }
    sentences
}

/// The verb's own label and joining word.
pub fn plain_sentence(verb: &Verb, terms: Terms) -> String {
    match (terms.second, &verb.join) {
        (Some(second), Some(join)) => format!("{} {} {join} {second}", verb.label, terms.first),
        _ => format!("{} {}", verb.label, terms.first),
    }
}

/// With each synonym, particle and joining word that the language has for the verb.
pub fn all_sentences(verb: &Verb, terms: Terms, vocabulary: &Vocabulary) -> Vec<String> {
    let mut sentences = vec![plain_sentence(verb, terms)];
    for alias in &verb.aliases {
        sentences.push(plain_sentence(
            &Verb {
                label: alias.clone(),
                ..verb.clone()
            },
            terms,
        ));
    }
    for (&meaning, patterns) in &vocabulary.grammar.patterns {
        let id: &str = meaning.into();
        let is_a_use = verb.id == "use" && meaning == Meaning::Operate && terms.second.is_some();
        if id.eq_ignore_ascii_case(&verb.id) || is_a_use {
            sentences.extend(
                patterns
                    .iter()
                    .flat_map(|pattern| sentences_of(pattern, verb, terms)),
            );
        }
    }
    sentences
}

pub fn name_of<'v>(id: &str, view: &'v View) -> Option<&'v str> {
    let item = view.item(id).map(|item| item.name.as_str());
    item.or(view.target(id).map(|target| target.name.as_str()))
}

pub fn all_names(view: &View) -> Vec<&str> {
    let targets = view.targets.iter().map(|target| target.name.as_str());
    targets
        .chain(view.bag.iter().map(|item| item.name.as_str()))
        .collect()
}

/// A name with an article, in capitals, and by each word that is not the whole name of another.
pub fn other_names(name: &str, view: &View, vocabulary: &Vocabulary) -> Vec<String> {
    let telling = |name: &str| -> Vec<String> {
        let words = typed_words(name).into_iter();
        words
            .filter(|word| word.len() > 2 && !vocabulary.knows(word))
            .collect()
    };
    let mut names = vec![name.to_uppercase()];
    if !vocabulary.knows(&typed_words(name)[0]) {
        names.push(format!("{} {name}", vocabulary.articles.usual()));
    }
    for word in telling(name) {
        if !all_names(view)
            .into_iter()
            .any(|other| telling(other) == [word.as_str()] && other != name)
        {
            names.push(word);
        }
    }
    names
}
