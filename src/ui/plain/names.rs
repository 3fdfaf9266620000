//! Finding what the player named, whatever the case, accents, articles or small slips.

use smallvec::SmallVec;

use crate::i18n::Vocabulary;
pub use crate::i18n::typed_words as words;

/// The words that carry meaning, or all of them if none does.
pub fn essential<'a>(vocabulary: &Vocabulary, words: &'a [String]) -> SmallVec<[&'a str; 4]> {
    let all = words.iter().map(String::as_str);
    let meaningful: SmallVec<_> = all
        .clone()
        .filter(|word| words.len() == 1 || !vocabulary.fillers.contains(word))
        .collect();
    if meaningful.is_empty() {
        all.collect()
    } else {
        meaningful
    }
}

pub fn is_slip(typed: &str, meant: &str) -> bool {
    let allowed = match typed.len().max(meant.len()) {
        0..4 => return false,
        4..8 => 1,
        _ => 2,
    };
    typed.len().abs_diff(meant.len()) <= allowed && strsim::osa_distance(typed, meant) <= allowed
}

/// How well typed words fit a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    WithoutFillers,
    Part,
    /// It fits another name for the thing: its id, or where an exit leads.
    Alias,
    Prefix,
    Slip,
}

pub fn fit(vocabulary: &Vocabulary, typed: &[String], name: &[String]) -> Option<Fit> {
    if typed == name {
        return Some(Fit::Exact);
    }
    let typed = essential(vocabulary, typed);
    let name = essential(vocabulary, name);
    let all = |fits: &dyn Fn(&str, &str) -> bool| {
        !typed.is_empty()
            && typed
                .iter()
                .all(|typed| name.iter().any(|word| fits(typed, word)))
    };
    let is_prefix =
        |typed: &str, word: &str| typed == word || (typed.len() >= 2 && word.starts_with(typed));
    if typed == name {
        Some(Fit::WithoutFillers)
    } else if all(&|typed, word| typed == word) {
        Some(Fit::Part)
    } else if all(&is_prefix) {
        Some(Fit::Prefix)
    } else {
        let is_run_together = typed
            .iter()
            .flat_map(|word| word.bytes())
            .eq(name.iter().flat_map(|word| word.bytes()));
        (is_run_together || all(&|typed, word| is_prefix(typed, word) || is_slip(typed, word)))
            .then_some(Fit::Slip)
    }
}

/// The indexes that share the best fit.
pub fn best(fits: impl Iterator<Item = Option<Fit>>) -> Option<(Fit, Vec<usize>)> {
    let fits: Vec<Option<Fit>> = fits.collect();
    let top = *fits.iter().flatten().min()?;
    Some((
        top,
        (0..fits.len())
            .filter(|&index| fits[index] == Some(top))
            .collect(),
    ))
}

/// The one label that these words name, if there is just one.
pub fn pick<'a>(
    vocabulary: &Vocabulary,
    typed: &[String],
    labels: impl IntoIterator<Item = &'a str>,
) -> Option<usize> {
    best(
        labels
            .into_iter()
            .map(|label| fit(vocabulary, typed, &words(label))),
    )
    .and_then(|(_, found)| (found.len() == 1).then(|| found[0]))
}

/// The label with a word nearest to one that fitted nothing.
pub fn nearest<'a>(
    vocabulary: &Vocabulary,
    typed: &str,
    labels: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST_GUESSED: usize = 39;
    if typed.len() > LONGEST_GUESSED {
        return None;
    }
    let likeness = |label: &str| {
        essential(vocabulary, &words(label))
            .iter()
            .filter(|word| word.chars().next() == typed.chars().next())
            .map(|word| strsim::normalized_damerau_levenshtein(typed, word))
            .fold(0.0, f64::max)
    };
    let scored = labels.into_iter().map(|label| (likeness(label), label));
    scored
        .filter(|found| found.0 >= 0.6)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|found| found.1)
}
