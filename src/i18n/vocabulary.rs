//! `vocabulary.json`: the grammar and the words that line mode knows by itself.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use serde::Deserialize;

use super::meaning::{Command, Direction, Meaning};
use super::pattern::{Classes, Pattern};
use super::typed::{Initials, Word, ways_to_type};

/// A stem shorter than this would make too many words look alike.
const SHORTEST_STEM: usize = 3;

/// Ways to say one thing.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct WordList {
    usual: String,
    /// Each as plain words.
    ways: Vec<Vec<String>>,
    initials: Initials,
}

impl From<Vec<String>> for WordList {
    fn from(written: Vec<String>) -> WordList {
        let ways = written.iter().flat_map(|way| ways_to_type(way));
        let ways: Vec<Vec<String>> = ways.filter(|way| !way.is_empty()).collect();
        WordList {
            initials: Initials::of(&ways),
            ways,
            usual: written.into_iter().next().unwrap_or_default(),
        }
    }
}

/// Whether these words are those plain ones.
pub fn spells(words: &[Word], plain: &[String]) -> bool {
    words.len() == plain.len()
        && words
            .iter()
            .zip(plain)
            .all(|(word, plain)| word.plain == *plain)
}

impl WordList {
    /// The way that advterm itself uses.
    pub fn usual(&self) -> &str {
        &self.usual
    }

    pub fn ways(&self) -> &[Vec<String>] {
        &self.ways
    }

    /// Whether these words, and no others, are one of the ways.
    pub fn is_all_of(&self, words: &[Word]) -> bool {
        self.initials.may_begin(words) && self.ways.iter().any(|way| spells(words, way))
    }

    /// The length of the longest way that these words begin with.
    pub fn leading(&self, words: &[Word]) -> Option<usize> {
        if !self.initials.may_begin(words) {
            return None;
        }
        let begins = |way: &&Vec<String>| {
            words
                .get(..way.len())
                .is_some_and(|start| spells(start, way))
        };
        self.ways.iter().filter(begins).map(Vec::len).max()
    }

    /// The ways that are one word.
    pub fn single_words(&self) -> impl Iterator<Item = &str> {
        let single = self.ways.iter().filter(|way| way.len() == 1);
        single.flatten().map(String::as_str)
    }
}

/// The patterns for a game's own verbs.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct GameVerbs<P: Default> {
    pub one_term: P,
    pub two_terms: P,
    pub with_tool: P,
}

/// The keys of the file that hold patterns, before those are parsed.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WrittenGrammar {
    classes: Classes,
    game_verbs: GameVerbs<Vec<String>>,
    patterns: BTreeMap<Meaning, Vec<String>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "WrittenGrammar")]
pub struct Grammar {
    pub game_verbs: GameVerbs<Vec<Pattern>>,
    pub patterns: BTreeMap<Meaning, Vec<Pattern>>,
}

impl TryFrom<WrittenGrammar> for Grammar {
    type Error = String;

    fn try_from(written: WrittenGrammar) -> Result<Grammar, String> {
        let parse = |patterns: &[String]| -> Result<Vec<Pattern>, String> {
            let texts = patterns.iter();
            texts
                .map(|text| Pattern::parse(text, &written.classes))
                .collect()
        };
        let mut patterns = BTreeMap::new();
        for (&meaning, texts) in &written.patterns {
            patterns.insert(meaning, parse(texts)?);
        }
        let game_verbs = GameVerbs {
            one_term: parse(&written.game_verbs.one_term)?,
            two_terms: parse(&written.game_verbs.two_terms)?,
            with_tool: parse(&written.game_verbs.with_tool)?,
        };
        Ok(Grammar {
            game_verbs,
            patterns,
        })
    }
}

/// What line mode understands in one language. `lang/README.md` describes each key.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Vocabulary {
    pub commands: BTreeMap<Command, WordList>,
    /// By the id of a setting.
    pub settings: BTreeMap<String, WordList>,
    #[serde(flatten)]
    pub grammar: Grammar,
    pub directions: BTreeMap<Direction, WordList>,
    /// From 1.
    pub numbers: Vec<WordList>,
    pub last: WordList,
    pub articles: WordList,
    pub titles: WordList,
    pub linkers: WordList,
    pub prepositions: WordList,
    pub and: WordList,
    pub then: WordList,
    pub everything: WordList,
    pub except: WordList,
    pub pronouns: WordList,
    pub personal_pronouns: WordList,
    pub attached_pronouns: WordList,
    pub openers: WordList,
    pub closers: WordList,
    pub choosers: WordList,
    pub negations: WordList,
    pub small_words: WordList,
    pub the_game: WordList,
    pub turns: WordList,
    pub yes: WordList,
    pub no: WordList,
    pub skip: WordList,
    pub finish: WordList,
    pub go_on: WordList,
    noun_endings: WordList,
    infinitive_endings: WordList,
    conjugated_endings: WordList,
    #[serde(skip)]
    all_words: OnceLock<HashSet<String>>,
}

fn is_long_enough(stem: &str) -> bool {
    stem.chars().count() >= SHORTEST_STEM
}

impl Vocabulary {
    /// Whether `typed` is the infinitive's stem, bare or with another ending.
    pub fn is_conjugation(&self, typed: &str, infinitive: &str) -> bool {
        if typed.bytes().next() != infinitive.bytes().next() {
            return false;
        }
        let mut endings = self.infinitive_endings.single_words();
        let Some(stem) = endings.find_map(|ending| infinitive.strip_suffix(ending)) else {
            return false;
        };
        let Some(ending) = typed.strip_prefix(stem) else {
            return false;
        };
        let mut conjugated = self.conjugated_endings.single_words();
        is_long_enough(stem) && (ending.is_empty() || conjugated.any(|known| known == ending))
    }

    /// Whether these words begin with a command, or with a setting's name.
    pub fn has_command_at(&self, words: &[Word]) -> bool {
        let mut lists = self.commands.values().chain(self.settings.values());
        lists.any(|list| list.leading(words).is_some())
    }

    /// Whether two plain words differ only by the endings of nouns.
    pub fn is_inflection(&self, one: &str, other: &str) -> bool {
        let endings = || self.noun_endings.single_words().chain([""]);
        let mut stems = endings().filter_map(|ending| one.strip_suffix(ending));
        stems.any(|stem| {
            is_long_enough(stem) && endings().any(|ending| other.strip_prefix(stem) == Some(ending))
        })
    }

    /// Whether a plain word is in any command, pattern or direction.
    pub fn knows(&self, word: &str) -> bool {
        self.all_words
            .get_or_init(|| self.gather_words())
            .contains(word)
    }

    fn gather_words(&self) -> HashSet<String> {
        let small = [
            &self.articles,
            &self.prepositions,
            &self.and,
            &self.then,
            &self.everything,
            &self.pronouns,
            &self.personal_pronouns,
            &self.negations,
            &self.small_words,
            &self.yes,
            &self.no,
        ];
        let mut words = HashSet::new();
        let lists = self.commands.values().chain(self.directions.values());
        for list in lists.chain(&self.numbers).chain(small) {
            words.extend(list.ways.iter().flatten().cloned());
        }
        for pattern in self.grammar.patterns.values().flatten() {
            for part in &pattern.parts {
                words.extend(part.alternatives().iter().flatten().cloned());
            }
        }
        words
    }
}
