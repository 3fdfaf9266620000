//! How well typed words fit one name.

use super::lexicon::Lexicon;
use super::order::Certainty;
use crate::i18n::Word;

const SHORTEST_PREFIX: usize = 2;
/// The end of a compound, as "chair" of "armchair", and what must come before it.
const SHORTEST_SUFFIX: usize = 4;
const SHORTEST_MODIFIER: usize = 3;
/// One letter's change to a shorter word is as likely to be another word.
const SHORTEST_SURE_SLIP: usize = 6;
const SHORTEST_DOUBLE_SLIP: usize = 8;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The name, sign for sign, in any case.
    Exact,
    /// But for articles and punctuation.
    Whole,
    /// But for accents too.
    Unaccented,
    Number,
    /// Some of its words in their order, or one of the author's other names for it.
    Part,
    /// Its id, where it leads, or part of another name for it.
    Indirect,
    /// Some of its words, in another order.
    Scrambled,
    /// A plural, or the like.
    Inflected,
    /// The start or the end of a word, or words run together.
    Shortened,
    Slip,
    /// A slip, or perhaps another word.
    Resembling,
    /// Only some of the typed words fit.
    Loose,
}

impl Fit {
    pub fn certainty(self) -> Certainty {
        match self {
            Fit::Exact | Fit::Whole | Fit::Unaccented | Fit::Number | Fit::Part => {
                Certainty::Literal
            }
            Fit::Indirect | Fit::Scrambled | Fit::Inflected => Certainty::Said,
            Fit::Shortened | Fit::Slip => Certainty::Guess,
            Fit::Resembling | Fit::Loose => Certainty::Doubtful,
        }
    }

    pub fn is_whole(self) -> bool {
        self <= Fit::Unaccented
    }
}

/// A name, or words that may be one.
#[derive(Clone, Debug)]
pub struct Name {
    pub words: Vec<Word>,
    /// The indexes of the words that are neither linkers, nor articles in an article's place.
    essential: Vec<usize>,
}

impl Name {
    pub fn new(words: Vec<Word>, lexicon: &Lexicon) -> Name {
        let mut essential = Vec::new();
        let mut may_be_article = true;
        for (index, word) in words.iter().enumerate() {
            let is_idle = lexicon.has(|words| &words.linkers, word)
                || (may_be_article && lexicon.has(|words| &words.articles, word));
            if !is_idle {
                essential.push(index);
            }
            may_be_article = is_idle || lexicon.is_joining(word);
        }
        if essential.is_empty() {
            essential = (0..words.len()).collect();
        }
        Name { words, essential }
    }

    pub fn essential(&self) -> impl Iterator<Item = &Word> + Clone {
        self.essential.iter().map(|&index| &self.words[index])
    }

    fn has_comma(&self) -> bool {
        self.words.iter().rev().skip(1).any(Word::has_comma)
    }

    fn holds(&self, typed: &Word) -> bool {
        self.words.iter().any(|word| is_same(typed, word))
    }

    /// How it fits `name`, if every word is spelt as it is there and stands in its order.
    pub fn sure_fit(&self, name: &Name, lexicon: &Lexicon) -> Option<Fit> {
        if self.words.is_empty() || !self.essential().all(|typed| name.holds(typed)) {
            return None;
        }
        if pairs_match(self.words.iter(), name.words.iter(), is_verbatim) {
            return Some(Fit::Exact);
        }
        if pairs_match(self.essential(), name.essential(), |a, b| {
            a.exact == b.exact
        }) {
            return Some(Fit::Whole);
        }
        if pairs_match(self.essential(), name.essential(), is_same) {
            return Some(Fit::Unaccented);
        }
        self.is_part_of(name, lexicon).then_some(Fit::Part)
    }

    fn is_part_of(&self, name: &Name, lexicon: &Lexicon) -> bool {
        // A comma makes a list, and "with" alone names nothing.
        if (self.has_comma() && !name.has_comma()) || self.is_grammatical(lexicon) {
            return false;
        }
        if self.words.iter().any(Word::is_unspaced) {
            let mut runs = name.words.windows(self.words.len());
            return runs.any(|run| pairs_match(self.words.iter(), run.iter(), is_same));
        }
        let mut rest = name.words.iter();
        self.essential()
            .all(|typed| rest.any(|word| is_same(typed, word)))
    }

    fn is_grammatical(&self, lexicon: &Lexicon) -> bool {
        self.essential().all(|word| lexicon.is_grammatical(word))
    }

    /// How it fits `name` with some allowance. `standing` tells what is known of a typed word.
    pub fn near_fit(
        &self,
        name: &Name,
        lexicon: &Lexicon,
        standing: &dyn Fn(&Word) -> Standing,
    ) -> Option<Fit> {
        let is_unspaced = self.words.iter().any(Word::is_unspaced);
        if self.has_comma() || is_unspaced || self.is_grammatical(lexicon) {
            return None;
        }
        if run_together(self) == run_together(name) {
            return Some(Fit::Shortened);
        }
        let mut worst = None;
        let mut has_spare_word = false;
        for typed in self.essential() {
            let known = standing(typed);
            let fits = name
                .words
                .iter()
                .filter_map(|word| word_fit(typed, word, known, lexicon));
            match fits.min() {
                Some(fit) if !lexicon.is_grammatical(typed) => worst = worst.max(Some(fit)),
                Some(_) => {}
                None if known == Standing::Naming || lexicon.is_joining(typed) => return None,
                None => has_spare_word = true,
            }
        }
        match worst? {
            fit if !has_spare_word => Some(fit.max(Fit::Scrambled)),
            fit if fit <= Fit::Inflected => Some(Fit::Loose),
            _ => None,
        }
    }
}

/// What is known of a typed word. The better it is known, the less it may be read as another.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// It is in the name of something that the player has met.
    Naming,
    /// It is in the grammar, or the game has just said it.
    Known,
    Unknown,
}

fn pairs_match<'w>(
    mut typed: impl Iterator<Item = &'w Word>,
    mut name: impl Iterator<Item = &'w Word>,
    is_match: impl Fn(&Word, &Word) -> bool,
) -> bool {
    loop {
        match (typed.next(), name.next()) {
            (Some(one), Some(other)) if is_match(one, other) => {}
            (None, None) => return true,
            _ => return false,
        }
    }
}

/// With the signs after it, which are all that tell "C#" from "C".
fn is_verbatim(typed: &Word, word: &Word) -> bool {
    const PUNCTUATION: [char; 7] = [' ', '.', ',', ';', '!', '?', '"'];
    typed.exact == word.exact
        && typed.gap.trim_matches(PUNCTUATION) == word.gap.trim_matches(PUNCTUATION)
}

/// But for accents, which may be left out, or for an umlaut be written as an e.
pub fn is_same(typed: &Word, word: &Word) -> bool {
    if typed.plain == word.plain {
        return true;
    }
    !word.exact.is_ascii()
        && typed.exact
            == word
                .exact
                .replace('ä', "ae")
                .replace('ö', "oe")
                .replace('ü', "ue")
}

fn run_together(name: &Name) -> String {
    name.essential().map(|word| word.plain.as_str()).collect()
}

fn length(word: &str) -> usize {
    word.chars().count()
}

/// How one typed word fits one word of a name.
pub fn word_fit(typed: &Word, word: &Word, standing: Standing, lexicon: &Lexicon) -> Option<Fit> {
    if is_same(typed, word) {
        return Some(Fit::Part);
    }
    if standing == Standing::Naming || typed.plain.contains(|sign: char| sign.is_ascii_digit()) {
        return None;
    }
    let mut languages = lexicon.languages.iter();
    if languages.any(|language| language.is_inflection(&typed.plain, &word.plain)) {
        return Some(Fit::Inflected);
    }
    if let Some(modifier) = word.plain.strip_suffix(&typed.plain)
        && length(&typed.plain) >= SHORTEST_SUFFIX
        && length(modifier) >= SHORTEST_MODIFIER
    {
        return Some(Fit::Shortened);
    }
    if standing == Standing::Known {
        return None;
    }
    if length(&typed.plain) >= SHORTEST_PREFIX && word.plain.starts_with(&typed.plain) {
        return Some(Fit::Shortened);
    }
    slip(&typed.plain, &word.plain)
}

/// Whether one plain word may be a slip of the fingers for another. "Wake" is none for "take".
pub fn slip(typed: &str, meant: &str) -> Option<Fit> {
    let longest = length(typed).max(length(meant));
    let allowed = if longest >= SHORTEST_DOUBLE_SLIP {
        2
    } else {
        1
    };
    if longest < 3 || length(typed).abs_diff(length(meant)) > allowed {
        return None;
    }
    let distance = strsim::osa_distance(typed, meant);
    if distance > allowed {
        return None;
    }
    let is_swap = distance == 1 && strsim::levenshtein(typed, meant) == 2;
    if is_swap {
        return Some(Fit::Slip);
    }
    if longest == 3 || typed.chars().next() != meant.chars().next() {
        return None;
    }
    // A letter too many or too few is seldom another word. A different letter often is.
    let is_sure = distance == 1 && length(typed) != length(meant) && longest >= SHORTEST_SURE_SLIP;
    if is_sure || longest >= SHORTEST_DOUBLE_SLIP {
        Some(Fit::Slip)
    } else {
        Some(Fit::Resembling)
    }
}

/// The label with the word most like one that fitted nothing.
pub fn nearest<'n>(typed: &Word, labels: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    const LONGEST_GUESSED: usize = 39;
    const LEAST_LIKENESS: f64 = 0.6;
    if typed.plain.len() > LONGEST_GUESSED {
        return None;
    }
    let mut best = None;
    let mut most = LEAST_LIKENESS;
    for label in labels {
        for word in crate::i18n::typed_words(label) {
            let mut likeness = strsim::normalized_damerau_levenshtein(&typed.plain, &word);
            if length(&typed.plain) >= SHORTEST_SUFFIX && word.starts_with(&typed.plain) {
                likeness = 1.0;
            }
            if word.chars().next() == typed.plain.chars().next() && likeness > most {
                most = likeness;
                best = Some(label);
            }
        }
    }
    best
}
