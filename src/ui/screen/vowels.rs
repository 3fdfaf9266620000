//! Vowel signs, such as Bengali's া, that a terminal gives a cell and `unicode-width` does not.
//!
//! ratatui and textwrap both measure with that crate, so the next letter would be drawn over the
//! sign. While text is laid out, each such sign is therefore followed by a filler that they do
//! count, and the painter leaves the filler out.

use std::borrow::Cow;

/// A spacing mark: one cell wide, and never parted from the letter before it.
const FILLER: char = '\u{11000}';

/// The spacing marks of Indian scripts that Unicode classes as `Grapheme_Extend`.
pub fn is_uncounted(sign: char) -> bool {
    matches!(
        sign,
        '\u{9BE}' | '\u{9D7}' // Bengali
            | '\u{B3E}' | '\u{B57}' // Odia
            | '\u{BBE}' | '\u{BD7}' // Tamil
            | '\u{CC0}' | '\u{CC2}' | '\u{CC7}' | '\u{CC8}' // Kannada
            | '\u{CCA}' | '\u{CCB}' | '\u{CD5}' | '\u{CD6}'
            | '\u{D3E}' | '\u{D57}' // Malayalam
            | '\u{DCF}' | '\u{DDF}' // Sinhala
    )
}

/// Text that has its fillers already stays as it is.
pub fn with_fillers(text: &str) -> Cow<'_, str> {
    if !text.contains(is_uncounted) {
        return text.into();
    }
    let mut filled = String::new();
    for sign in without_fillers(text).chars() {
        filled.push(sign);
        if is_uncounted(sign) {
            filled.push(FILLER);
        }
    }
    filled.into()
}

pub fn without_fillers(text: &str) -> Cow<'_, str> {
    if text.contains(is_uncounted) {
        text.replace(FILLER, "").into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;
    use unicode_width::UnicodeWidthStr;

    use super::{is_uncounted, with_fillers, without_fillers};

    #[test]
    fn each_sign_comes_to_one_cell_and_stays_with_its_letter() {
        for sign in ('\0'..='\u{FFFF}').filter(|&sign| is_uncounted(sign)) {
            let syllable = format!("ল{sign}");
            let filled = with_fillers(&syllable);
            assert_eq!(filled.width(), 2, "{sign:?}");
            assert_eq!(filled.graphemes(true).count(), 1, "{sign:?}");
            assert_eq!(with_fillers(&filled), filled);
            assert_eq!(without_fillers(&filled), syllable);
        }
    }
}
