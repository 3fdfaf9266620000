//! Finds the option of a menu that a number, or some words, stand for.

use super::fit::{Fit, Name, Standing, is_same, word_fit};
use super::lexicon::Lexicon;
use super::order::Certainty;
use super::sentence::MOST_WORDS;
use crate::i18n::{Word, words_of};

const SHORTEST_STEM: usize = 4;

/// The options that some words fit equally well. There is at least one.
#[derive(Debug, PartialEq)]
pub struct Picked {
    pub indexes: Vec<usize>,
    pub certainty: Certainty,
    /// It was picked by its number, or by all of its words.
    pub is_outright: bool,
}

impl Picked {
    pub fn of(indexes: Vec<usize>, certainty: Certainty) -> Option<Picked> {
        let picked = Picked {
            indexes,
            certainty,
            is_outright: false,
        };
        (!picked.indexes.is_empty()).then_some(picked)
    }

    fn outright(indexes: Vec<usize>) -> Option<Picked> {
        let picked = Picked::of(indexes, Certainty::Literal)?;
        Some(Picked {
            is_outright: true,
            ..picked
        })
    }

    pub fn sole(&self) -> Option<usize> {
        match self.indexes[..] {
            [index] => Some(index),
            _ => None,
        }
    }
}

struct Menu<'m> {
    options: Vec<Name>,
    lexicon: &'m Lexicon<'m>,
}

impl<'m> Menu<'m> {
    fn new(labels: &[impl AsRef<str>], lexicon: &'m Lexicon) -> Menu<'m> {
        let options = labels
            .iter()
            .map(|label| Name::new(words_of(label.as_ref()), lexicon));
        Menu {
            options: options.collect(),
            lexicon,
        }
    }

    fn indexes_where(&self, fits: impl Fn(&Name) -> bool) -> Vec<usize> {
        (0..self.options.len())
            .filter(|&index| fits(&self.options[index]))
            .collect()
    }

    fn by_all_its_words(&self, words: &[Word]) -> Option<Picked> {
        let typed = Name::new(words.to_vec(), self.lexicon);
        let fits: Vec<Option<Fit>> = self
            .options
            .iter()
            .map(|option| typed.sure_fit(option, self.lexicon))
            .collect();
        let best = fits.iter().flatten().min().filter(|fit| fit.is_whole())?;
        Picked::outright(
            (0..fits.len())
                .filter(|&index| fits[index] == Some(*best))
                .collect(),
        )
    }

    fn by_number(&self, words: &[Word]) -> Option<Picked> {
        let lexicon = self.lexicon;
        let bare = lexicon.before(
            |words| &words.choosers,
            lexicon.after(|words| &words.articles, words),
        );
        let number = if lexicon.is_all_of(|words| &words.last, bare) {
            self.options.len()
        } else {
            lexicon.number(bare)?
        };
        let index = number
            .checked_sub(1)
            .filter(|&index| index < self.options.len())?;
        if lexicon.digits(bare).is_some() {
            return Picked::outright(vec![index]);
        }
        // "One" may as well be meant for "One more thing".
        let mut indexes =
            self.indexes_where(|option| bare.iter().all(|typed| holds(option, typed)));
        if !indexes.contains(&index) {
            indexes.push(index);
            indexes.sort_unstable();
        }
        Picked::outright(indexes)
    }

    /// As in "2. Any fish?", copied from the list.
    fn by_number_and_words(&self, words: &[Word]) -> Option<Picked> {
        let (number, rest) = words.split_at_checked(1)?;
        let index = self.lexicon.digits(number)?.checked_sub(1)?;
        let picked = self.by_all_its_words(rest)?;
        Picked::outright(
            picked
                .indexes
                .into_iter()
                .filter(|&other| other == index)
                .collect(),
        )
    }

    fn is_negative(&self, words: &[Word]) -> bool {
        words
            .iter()
            .any(|word| self.lexicon.has(|words| &words.negations, word))
    }

    /// "Open the door" is in "Don't open the door", and is no sure way to pick it.
    fn checked(&self, mut picked: Picked, words: &[Word]) -> Picked {
        let mut options = picked.indexes.iter().map(|&index| &self.options[index]);
        if options.all(|option| self.is_negative(&option.words) != self.is_negative(words)) {
            picked.certainty = Certainty::Doubtful;
        }
        picked
    }

    fn by_some_words(&self, words: &[Word]) -> Option<Picked> {
        let typed = Name::new(words.to_vec(), self.lexicon);
        let is_unspaced = words.iter().any(Word::is_unspaced);
        let indexes = self.indexes_where(|option| {
            if is_unspaced {
                return typed.sure_fit(option, self.lexicon).is_some();
            }
            typed.essential().all(|word| holds(option, word))
        });
        Some(self.checked(Picked::of(indexes, Certainty::Literal)?, words))
    }

    /// An option may be typed in full, however long it is, with a sentence's worth of courtesies.
    fn most_words(&self) -> usize {
        let lengths = self.options.iter().map(|option| option.words.len());
        lengths.max().unwrap_or(0) + MOST_WORDS
    }

    fn sure(&self, words: &[Word]) -> Option<Picked> {
        if words.is_empty() || words.len() > self.most_words() {
            return None;
        }
        if self.lexicon.digits(words).is_some() {
            return self
                .by_number(words)
                .or_else(|| self.by_all_its_words(words));
        }
        let bare = self
            .lexicon
            .after(|words| &words.choosers, self.lexicon.trimmed(words));
        self.by_all_its_words(words)
            .or_else(|| self.by_number_and_words(words))
            .or_else(|| self.by_all_its_words(bare))
            .or_else(|| self.by_number(bare))
            .or_else(|| self.by_some_words(words))
            .or_else(|| self.by_some_words(bare))
            .or_else(|| self.by_some_words(self.lexicon.before(|words| &words.choosers, bare)))
    }

    /// The typed words that could tell one option from another.
    fn telling<'w>(&self, words: &'w [Word]) -> Vec<&'w Word> {
        let lexicon = self.lexicon;
        let is_small = |word: &Word| {
            lexicon.is_grammatical(word)
                || lexicon.has(|words| &words.small_words, word)
                || lexicon.has(|words| &words.pronouns, word)
                || lexicon.has(|words| &words.choosers, word)
        };
        words.iter().filter(|word| !is_small(word)).collect()
    }

    fn fit_in(&self, typed: &Word, option: &Name) -> Option<Fit> {
        let standing = if self.lexicon.knows(typed) {
            Standing::Known
        } else {
            Standing::Unknown
        };
        let fits = option
            .words
            .iter()
            .filter_map(|word| word_fit(typed, word, standing, self.lexicon));
        // "Kicking" is near enough to a topic that has "kick".
        let is_stem = |word: &Word| {
            word.plain.chars().count() >= SHORTEST_STEM && typed.plain.starts_with(&word.plain)
        };
        fits.min()
            .or_else(|| option.words.iter().any(is_stem).then_some(Fit::Shortened))
    }

    /// None, if it shares only a common word with them, as "Go north" does with "go south".
    fn fits_in(&self, telling: &[&Word], option: &Name) -> Vec<Fit> {
        let mut fits = Vec::new();
        let mut has_rare_word = false;
        for typed in telling {
            if let Some(fit) = self.fit_in(typed, option) {
                fits.push(fit);
                has_rare_word |= !self.lexicon.knows(typed);
            }
        }
        if !has_rare_word && fits.len() < telling.len() {
            fits.clear();
        }
        fits
    }

    /// Those that have the most of the typed words, slips and all.
    fn near(&self, words: &[Word]) -> Option<Picked> {
        let telling = self.telling(&words[..words.len().min(MOST_WORDS)]);
        let fits_in = |option: &Name| self.fits_in(&telling, option);
        let fits: Vec<Vec<Fit>> = self.options.iter().map(fits_in).collect();
        let most = fits.iter().map(Vec::len).max().filter(|&most| most > 0)?;
        let indexes: Vec<usize> = (0..fits.len())
            .filter(|&index| fits[index].len() == most)
            .collect();
        let worst = indexes.iter().flat_map(|&index| &fits[index]).max()?;
        let certainty = if most == telling.len() {
            worst.certainty().max(Certainty::Guess)
        } else {
            Certainty::Doubtful
        };
        Some(self.checked(Picked::of(indexes, certainty)?, words))
    }
}

fn holds(option: &Name, typed: &Word) -> bool {
    option.words.iter().any(|word| is_same(typed, word))
}

/// By a number from 1, or by words that are all in the option as they are spelt.
pub fn pick_surely(
    words: &[Word],
    labels: &[impl AsRef<str>],
    lexicon: &Lexicon,
) -> Option<Picked> {
    Menu::new(labels, lexicon).sure(words)
}

/// The same, or else by any words that it has in common with them.
pub fn pick(words: &[Word], labels: &[impl AsRef<str>], lexicon: &Lexicon) -> Option<Picked> {
    let menu = Menu::new(labels, lexicon);
    menu.sure(words).or_else(|| menu.near(words))
}

/// By words alone, for a topic, which the player names before the options have numbers.
pub fn pick_by_words(
    words: &[Word],
    labels: &[impl AsRef<str>],
    lexicon: &Lexicon,
) -> Option<Picked> {
    let menu = Menu::new(labels, lexicon);
    menu.by_all_its_words(words)
        .or_else(|| menu.by_some_words(words))
        .or_else(|| menu.near(words))
}
