//! Text as the parser compares it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, with no accents or ligatures.
pub(super) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let unjoined = text.to_lowercase().replace('œ', "oe").replace('æ', "ae");
    unjoined
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect()
}

/// Lower case, no accents, and split at anything that is not a letter or a digit.
pub fn typed_words(text: &str) -> Vec<String> {
    folded(text)
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
