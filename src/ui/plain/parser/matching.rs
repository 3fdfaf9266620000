//! Lays a sentence over the grammar's patterns. It knows no names: a blank takes any words.

use std::ops::Range;

use super::order::Deed;
use super::scope::Scope;
use super::verbs::{GameVerb, Spelling};
use crate::i18n::{Part, Pattern, Vocabulary, Word, spells};

/// Bounds the work on one sentence, whatever grammar a game brings.
const MOST_TRIES: usize = 100_000;

/// What a sentence has in one of a pattern's blanks for things.
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    /// The pattern has no such blank.
    Absent,
    /// The sentence ends before it.
    Unfilled,
    Words(Range<usize>),
}

/// One way in which a sentence fits one pattern.
#[derive(Clone, Debug)]
pub struct Match {
    pub deed: Deed,
    pub first: Blank,
    pub second: Blank,
    pub text: Range<usize>,
    /// How many of the words the pattern itself spells out.
    pub spelt: usize,
    /// Two blanks follow each other, so only names tell where one ends.
    pub is_unjoined: bool,
    /// Someone is addressed, as in "Lou, hello".
    pub is_address: bool,
    /// An index into the lexicon's languages.
    pub language: usize,
    /// For a game's verb, the way in which it was said.
    pub spelling: Spelling,
}

impl Match {
    /// The words in its blanks for things.
    pub fn blanks(&self) -> impl Iterator<Item = Range<usize>> {
        [&self.first, &self.second]
            .into_iter()
            .filter_map(|blank| match blank {
                Blank::Words(range) => Some(range.clone()),
                Blank::Absent | Blank::Unfilled => None,
            })
    }
}

struct Matcher<'m> {
    words: &'m [Word],
    vocabulary: &'m Vocabulary,
    language: usize,
    /// The game's verb whose patterns are being tried.
    verb: Option<&'m GameVerb>,
    tries: usize,
    found: Vec<Match>,
}

impl<'m> Matcher<'m> {
    fn try_all(&mut self, patterns: &[Pattern], deed: &Deed) {
        let start = Match {
            deed: deed.clone(),
            first: Blank::Absent,
            second: Blank::Absent,
            text: 0..0,
            spelt: 0,
            is_unjoined: false,
            is_address: false,
            language: self.language,
            spelling: Spelling::Label,
        };
        for pattern in patterns {
            if pattern.initials.may_begin(self.words) {
                self.extend(&pattern.parts, 0, &start);
            }
        }
    }

    /// Whether a run of plain words stands at `at`. A sentence's first word may be conjugated.
    fn has_run(&self, run: &[String], at: usize) -> bool {
        let Some([first, rest @ ..]) = self.words.get(at..at + run.len()) else {
            return false;
        };
        if first.plain.as_bytes().first() != run[0].as_bytes().first() {
            return false;
        }
        let begins = first.plain == run[0]
            || (at == 0 && self.vocabulary.is_conjugation(&first.plain, &run[0]));
        begins && spells(rest, &run[1..])
    }

    fn pass_run(&mut self, run: &[String], rest: &[Part], at: usize, so_far: &Match) {
        if self.has_run(run, at) {
            let spelt = so_far.spelt + run.len();
            self.extend(
                rest,
                at + run.len(),
                &Match {
                    spelt,
                    ..so_far.clone()
                },
            );
        }
    }

    fn extend(&mut self, parts: &[Part], at: usize, so_far: &Match) {
        self.tries += 1;
        if at == self.words.len() {
            return self.finish(parts, so_far.clone());
        }
        let [part, rest @ ..] = parts else {
            return;
        };
        if self.tries > MOST_TRIES {
            return;
        }
        match (part, self.verb) {
            (
                Part::Words {
                    alternatives,
                    is_optional,
                },
                _,
            ) => {
                for run in alternatives {
                    self.pass_run(run, rest, at, so_far);
                }
                if *is_optional {
                    self.extend(rest, at, so_far);
                }
            }
            (Part::First | Part::Second | Part::Text, _) => self.fill(part, rest, at, so_far),
            (Part::Direction, _) => self.pass_direction(rest, at, so_far),
            (Part::Comma, _) if at > 0 && self.words[at - 1].has_comma() => {
                self.extend(
                    rest,
                    at,
                    &Match {
                        is_address: true,
                        ..so_far.clone()
                    },
                );
            }
            (Part::Verb, Some(verb)) => self.pass_verb(verb, rest, at, so_far),
            (Part::Join, Some(verb)) => self.pass_run(&verb.join, rest, at, so_far),
            (Part::Particle, Some(verb)) => self.pass_run(&verb.particle, rest, at, so_far),
            (Part::Comma | Part::Verb | Part::Join | Part::Particle, _) => {}
        }
    }

    fn fill(&mut self, blank: &Part, rest: &[Part], at: usize, so_far: &Match) {
        let mut filled = so_far.clone();
        let mut taken = filled.blanks().chain([filled.text.clone()]);
        let follows_blank = at > 0 && taken.any(|range| range.end == at);
        drop(taken);
        filled.is_unjoined |= follows_blank;
        let first_end = if rest.is_empty() {
            self.words.len()
        } else {
            at + 1
        };
        for end in first_end..=self.words.len() {
            match blank {
                Part::First => filled.first = Blank::Words(at..end),
                Part::Second => filled.second = Blank::Words(at..end),
                _ => filled.text = at..end,
            }
            self.extend(rest, end, &filled);
        }
    }

    fn pass_direction(&mut self, rest: &[Part], at: usize, so_far: &Match) {
        for (&direction, list) in &self.vocabulary.directions {
            let heading = Match {
                deed: Deed::Head(direction),
                ..so_far.clone()
            };
            for run in list.ways() {
                self.pass_run(run, rest, at, &heading);
            }
        }
    }

    fn pass_verb(&mut self, verb: &GameVerb, rest: &[Part], at: usize, so_far: &Match) {
        // With another particle, the head of "Turn off" may mean its opposite.
        let has_particle = matches!(rest.first(), Some(Part::Words { .. }));
        for way in &verb.ways {
            if !(has_particle && way.spelling == Spelling::Head) && self.has_run(&way.words, at) {
                let said = Match {
                    spelling: way.spelling,
                    ..so_far.clone()
                };
                self.pass_run(&way.words, rest, at, &said);
            }
        }
    }

    /// The words have run out. That is no fault where a thing is due next, since it can be asked for.
    fn finish(&mut self, unsaid: &[Part], mut found: Match) {
        let mut needed = unsaid.iter().filter(|part| !part.is_optional());
        if let Some(next) = needed.clone().next() {
            let is_thing = |part: &Part| matches!(part, Part::First | Part::Second);
            let has_thing = found.blanks().next().is_some();
            let can_be_asked_for = found.spelt > 0
                && (has_thing || is_thing(next))
                && needed.next_back().is_some_and(is_thing);
            if !can_be_asked_for {
                return;
            }
        }
        if unsaid.contains(&Part::First) {
            found.first = Blank::Unfilled;
        }
        if unsaid.contains(&Part::Second) {
            found.second = Blank::Unfilled;
        }
        self.found.push(found);
    }

    fn try_game_verb(&mut self, verb: &'m GameVerb) {
        let patterns = &self.vocabulary.grammar.game_verbs;
        let deed = Deed::Own(verb.verb.id.clone());
        self.verb = Some(verb);
        if verb.verb.one_term {
            self.try_all(&patterns.one_term, &deed);
        }
        if verb.verb.two_terms {
            self.try_all(&patterns.two_terms, &deed);
        } else {
            self.try_all(&patterns.with_tool, &deed);
        }
        self.verb = None;
    }
}

/// Every way in which the words fit a pattern. The game's own verbs come first in each language.
pub fn matches(words: &[Word], scope: &Scope) -> Vec<Match> {
    let mut found = Vec::new();
    for (language, vocabulary) in scope.lexicon.languages.iter().enumerate() {
        let mut matcher = Matcher {
            words,
            vocabulary,
            language,
            verb: None,
            tries: 0,
            found,
        };
        for verb in scope.verbs.iter() {
            matcher.try_game_verb(verb);
        }
        for (&meaning, patterns) in &vocabulary.grammar.patterns {
            matcher.try_all(patterns, &Deed::Meant(meaning));
        }
        found = matcher.found;
    }
    found
}
