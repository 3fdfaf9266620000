//! Breaks line mode's text into rows. A screen reader pauses at the end of each, so a row ends at
//! a space wherever it can: not after a hyphen, a dash or a slash.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::ascii::seven_bit;
use super::screen::is_uncounted;

const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

/// Cuts a text into pieces, each with the spaces that follow it.
type Cut = fn(&str) -> Vec<&str>;

/// Each is used only on a piece that the one before has left wider than a row.
const CUTS: [Cut; 4] = [
    at_spaces,
    where_unicode_allows,
    at_no_break_spaces,
    anywhere,
];

/// The cells that a terminal gives this character.
pub fn cells_of(letter: char) -> usize {
    letter.width().unwrap_or(0) + usize::from(is_uncounted(letter))
}

/// Most terminals count each character apart, whatever cluster it is in.
fn cells(text: &str) -> usize {
    text.chars().map(cells_of).sum()
}

/// Rows of one width.
pub struct Rows {
    columns: usize,
    /// The text may yet be spelled in ASCII, where an ellipsis takes three cells.
    may_be_spelled: bool,
}

/// Text that stays on one row.
#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    cells: usize,
    /// The cells of the spaces that end it, which the end of a row drops.
    gap: usize,
}

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.cells as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.gap as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

impl Rows {
    /// With `may_be_spelled`, a row also fits once its signs are spelled in ASCII.
    pub fn new(columns: u16, may_be_spelled: bool) -> Rows {
        Rows {
            columns: columns.into(),
            may_be_spelled,
        }
    }

    /// The rows of one line of text.
    pub fn wrap(&self, line: &str) -> Vec<String> {
        let mut pieces = Vec::new();
        self.divide(line, &CUTS, &mut pieces);
        let mut rows = Vec::new();
        for row in wrap_first_fit(&pieces, &[self.columns as f64]) {
            let text: String = row.iter().map(|piece| piece.text).collect();
            rows.push(text.trim_end().to_owned());
        }
        rows
    }

    fn divide<'a>(&self, text: &'a str, cuts: &[Cut], pieces: &mut Vec<Piece<'a>>) {
        let piece = self.measure(text);
        match cuts.split_first() {
            Some((cut, finer)) if piece.cells > self.columns => {
                for part in cut(text) {
                    self.divide(part, finer, pieces);
                }
            }
            _ => pieces.push(piece),
        }
    }

    fn measure<'a>(&self, text: &'a str) -> Piece<'a> {
        let word = text.trim_end();
        let mut widest = cells(word);
        if self.may_be_spelled {
            widest = widest.max(seven_bit(word.as_bytes()).len());
        }
        Piece {
            text,
            cells: widest,
            gap: cells(&text[word.len()..]),
        }
    }
}

fn at_spaces(text: &str) -> Vec<&str> {
    text.split_inclusive(' ').collect()
}

/// This serves the scripts that have no spaces.
fn where_unicode_allows(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(text) {
        parts.push(&text[start..end]);
        start = end;
    }
    parts
}

fn at_no_break_spaces(text: &str) -> Vec<&str> {
    text.split_inclusive(NO_BREAK_SPACES).collect()
}

fn anywhere(text: &str) -> Vec<&str> {
    text.graphemes(true).collect()
}

#[cfg(test)]
mod tests {
    use super::{Rows, cells};

    fn wrap(text: &str, columns: u16) -> Vec<String> {
        Rows::new(columns, false).wrap(text)
    }

    #[test]
    fn a_row_ends_only_at_a_space() {
        assert_eq!(
            wrap("Il est peut-être 5:59—déjà et/ou tard.", 13),
            ["Il est", "peut-être", "5:59—déjà", "et/ou tard."]
        );
        assert_eq!(wrap("문이 잠겨 있습니다", 12), ["문이 잠겨", "있습니다"]);
    }

    #[test]
    fn a_no_break_space_holds_unless_a_word_would_be_cut() {
        assert_eq!(wrap("Où ça\u{a0}? Ici.", 6), ["Où", "ça\u{a0}?", "Ici."]);
        assert_eq!(
            wrap("«\u{a0}Monsieur\u{a0}Dupont\u{a0}»", 12),
            ["«\u{a0}Monsieur", "Dupont\u{a0}»"]
        );
    }

    #[test]
    fn japanese_fills_its_rows_and_begins_none_with_a_stop() {
        assert_eq!(wrap("扉は閉まる。鍵だ", 10), ["扉は閉ま", "る。鍵だ"]);
    }

    #[test]
    fn a_row_fits_once_it_is_spelled_in_ascii() {
        assert_eq!(wrap("ma sœur…", 8), ["ma sœur…"]);
        assert_eq!(Rows::new(8, true).wrap("ma sœur…"), ["ma", "sœur…"]);
    }

    proptest::proptest! {
        #[test]
        fn every_row_fits_and_no_letter_is_lost(
            text in "[a-cé鍵।\u{a0}\u{301} -]{0,60}",
            columns in 2..20u16,
        ) {
            let rows = wrap(&text, columns);
            let letters = |text: &str| text.replace(char::is_whitespace, "");
            proptest::prop_assert_eq!(letters(&rows.concat()), letters(&text));
            for row in rows {
                proptest::prop_assert!(cells(&row) <= columns.into(), "{row}");
            }
        }
    }
}
