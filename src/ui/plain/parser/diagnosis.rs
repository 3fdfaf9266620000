//! Works out why a sentence has no reading.

use std::cmp::Reverse;

use super::calls::commands_of;
use super::fit::{Standing, nearest};
use super::matching::{Blank, Match};
use super::miss::{Cause, Miss};
use super::reading::Reader;
use super::scope::Scope;
use super::terms::{Purpose, Reach, named, slot_named};
use crate::i18n::{Word, quote};

/// A cause, and the index of the word at fault among those that were looked at.
struct Fault {
    cause: Cause,
    at: Option<usize>,
}

impl Fault {
    fn misplaced(words: &[Word]) -> Fault {
        Fault {
            cause: Cause::Misplaced {
                words: quote(words),
            },
            at: None,
        }
    }
}

fn unknown_verb(words: &[Word], scope: &Scope) -> Fault {
    let first = &words[0];
    if scope.standing(first) == Standing::Naming || scope.lexicon.number(words).is_some() {
        return unknown_thing(words, scope);
    }
    if scope.lexicon.knows(first) {
        return Fault::misplaced(words);
    }
    let mut labels: Vec<&str> = scope
        .verbs
        .iter()
        .map(|own| own.verb.label.as_str())
        .collect();
    if words.len() == 1 {
        let commands = scope
            .lexicon
            .languages
            .iter()
            .take(1)
            .flat_map(|own| commands_of(own));
        labels.extend(commands.map(|(_, list)| list.usual()));
        labels.extend(scope.nouns().map(|noun| noun.name.as_str()));
    }
    let cause = Cause::UnknownVerb {
        word: first.typed.clone(),
        nearest: nearest(first, labels).map(String::from),
    };
    Fault { cause, at: Some(0) }
}

fn names_something(words: &[Word], scope: &Scope) -> bool {
    named(words, scope, Purpose::Acting, Reach::Near).is_some()
}

/// Why these words name nothing.
fn unknown_thing(words: &[Word], scope: &Scope) -> Fault {
    let lexicon = &scope.lexicon;
    let is_pronoun = lexicon.is_all_of(|words| &words.pronouns, words)
        || lexicon.is_all_of(|words| &words.personal_pronouns, words);
    if is_pronoun {
        return Fault {
            cause: Cause::NoAntecedent { word: quote(words) },
            at: Some(0),
        };
    }
    let mut met = scope.recollection.names.iter();
    if let Some(name) = met.find(|name| scope.is_called(words, name)) {
        return Fault {
            cause: Cause::Elsewhere { name: name.clone() },
            at: None,
        };
    }
    if slot_named(words, scope, Purpose::Acting, Reach::Near).is_some() {
        return Fault {
            cause: Cause::Several,
            at: None,
        };
    }
    if let Some(fault) = fault_after_a_name(words, scope) {
        return fault;
    }
    let name = lexicon.after(|words| &words.articles, words);
    if name
        .first()
        .is_some_and(|first| lexicon.is_grammatical(first))
    {
        return Fault::misplaced(words);
    }
    let is_strange =
        |word: &Word| scope.standing(word) != Standing::Naming && !lexicon.is_grammatical(word);
    let at = words.iter().position(is_strange);
    let names = scope.nouns().map(|noun| noun.name.as_str());
    let nearest = at
        .and_then(|at| nearest(&words[at], names))
        .map(String::from);
    Fault {
        cause: Cause::UnknownThing {
            words: quote(name),
            nearest,
        },
        at,
    }
}

/// If the words begin with a name, the fault is in the rest of a list, or in a preposition.
fn fault_after_a_name(words: &[Word], scope: &Scope) -> Option<Fault> {
    let lexicon = &scope.lexicon;
    for end in 1..words.len() {
        let and = lexicon.leading(|words| &words.and, &words[end..]);
        let next = end + and.unwrap_or(0);
        let is_list = (and.is_some() || words[end - 1].has_comma()) && next < words.len();
        if is_list && !names_something(&words[..end], scope) {
            return Some(unknown_thing(&words[..end], scope));
        }
        if is_list {
            let fault = unknown_thing(&words[next..], scope);
            return Some(Fault {
                at: fault.at.map(|at| next + at),
                ..fault
            });
        }
        if lexicon.is_joining(&words[end]) && names_something(&words[..end], scope) {
            return Some(Fault::misplaced(&words[end..]));
        }
    }
    None
}

/// The match that comes nearest to a reading.
fn likeliest<'m>(matches: &'m [Match], reader: &mut Reader) -> Option<&'m Match> {
    let with_verb = matches.iter().filter(|found| found.spelt > 0);
    with_verb.min_by_key(|found| {
        let purpose = Purpose::of(&found.deed);
        let mut is_unknown = |blank: &Blank| usize::from(reader.slot(blank, purpose).is_none());
        let unknown = is_unknown(&found.first) + is_unknown(&found.second);
        (
            found.is_unjoined,
            Reverse(found.spelt),
            found.language,
            unknown,
            found.text.len(),
        )
    })
}

/// `words` is not empty, and none of its `matches` is a reading.
pub fn explain(words: &[Word], matches: &[Match], scope: &Scope) -> Miss {
    let mut reader = Reader::new(words, scope, Reach::Near);
    let Some(found) = likeliest(matches, &mut reader) else {
        let Fault { cause, at } = unknown_verb(words, scope);
        return Miss {
            cause,
            deed: None,
            words: words.to_vec(),
            culprit: at,
        };
    };
    let mut miss = Miss {
        cause: Cause::Several,
        deed: Some(found.deed.clone()),
        words: words.to_vec(),
        culprit: None,
    };
    let purpose = Purpose::of(&found.deed);
    let unknown = found
        .blanks()
        .filter(|range| reader.slot(&Blank::Words(range.clone()), purpose).is_none());
    if let Some(range) = unknown.min_by_key(|range| range.start) {
        let fault = unknown_thing(&words[range.clone()], scope);
        miss.cause = fault.cause;
        miss.culprit = fault.at.map(|at| range.start + at);
    }
    miss
}

/// Why words that should be a name are none.
pub fn explain_name(words: &[Word], scope: &Scope) -> Miss {
    let Fault { cause, at } = unknown_thing(words, scope);
    Miss {
        cause,
        deed: None,
        words: words.to_vec(),
        culprit: at,
    }
}
