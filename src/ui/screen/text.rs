//! Measuring, cutting and wrapping text by terminal cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::vowels::with_fillers;
use crate::ui::wrapping;

/// Latin letters and box drawing, which are most of a frame, need no look-up in Unicode's tables.
pub fn is_one_cell(sign: char) -> bool {
    matches!(sign, ' '..='~' | '\u{A0}'..='\u{AC}' | '\u{AE}'..='\u{24F}' | '’' | '…' | '\u{2500}'..='\u{25BF}')
}

/// The cells that a text takes, up to the most that a terminal could have.
pub fn width(text: &str) -> u16 {
    let cells = if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        text.len()
    } else if text.chars().all(is_one_cell) {
        text.chars().count()
    } else {
        with_fillers(text).width()
    };
    u16::try_from(cells).unwrap_or(u16::MAX)
}

/// The width of the widest of these texts.
pub fn widest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> u16 {
    texts
        .into_iter()
        .map(|text| width(text.as_ref()))
        .max()
        .unwrap_or(0)
}

/// A word that is too long for a line is cut.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    textwrap::wrap(&with_fillers(text), wrapping::options(columns.into()))
        .into_iter()
        .map(String::from)
        .collect()
}

/// Like `wrap`, but a word that is too long stays whole.
pub fn wrap_whole_words(text: &str, columns: u16) -> Vec<String> {
    let options = wrapping::options(columns.into()).break_words(false);
    textwrap::wrap(&with_fillers(text), options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// Cut with an ellipsis if it is too wide.
pub fn fitted(text: &str, columns: u16) -> String {
    let text = with_fillers(text);
    if width(&text) <= columns {
        return text.into();
    }
    let mut kept = String::new();
    let mut used: u16 = 0;
    for grapheme in text.graphemes(true) {
        used = used.saturating_add(width(grapheme));
        if used >= columns {
            break;
        }
        kept.push_str(grapheme);
    }
    if columns > 0 {
        kept.push('…');
    }
    kept
}

/// Where a piece falls when pieces are set one after another in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub column: u16,
    pub row: u16,
}

/// Sets pieces of these widths in rows of `columns`, with `gap` cells between neighbours.
pub fn flow(widths: impl Iterator<Item = u16>, columns: u16, gap: u16) -> Vec<Place> {
    let mut next = Place::default();
    let mut places = Vec::new();
    for width in widths {
        if next.column > 0 && next.column.saturating_add(width) > columns {
            next = Place {
                column: 0,
                row: next.row.saturating_add(1),
            };
        }
        places.push(next);
        next.column = next.column.saturating_add(width).saturating_add(gap);
    }
    places
}

/// The rows that flowed pieces take.
pub fn rows_taken(places: &[Place]) -> u16 {
    places.last().map_or(0, |last| last.row.saturating_add(1))
}
