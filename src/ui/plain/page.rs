//! Text as it leaves line mode: nothing that a voice or a braille display would stumble on.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::play::printable;
use crate::session::Settings;
use crate::ui::rows::Rows;

/// Fewer of one sign may be a pause, a blank or a word struck out.
const SHORTEST_LEADER: usize = 6;
const LEADER_SIGNS: [char; 3] = ['.', '-', '='];
const RULE_SIGNS: [char; 5] = ['-', '=', '_', '*', '#'];
/// They ask for the sign before them to be drawn as text, as an emoji, or as a key.
const DRAWING_MARKS: [char; 3] = ['\u{FE0E}', '\u{FE0F}', '\u{20E3}'];
/// No picture, and no mark of one, comes before this in Unicode.
const FIRST_PICTURE: char = '\u{20E3}';

/// Box drawing, blocks and emoji. A sign that is set as text, such as a tick, a note or a suit of
/// cards, may be the clue to a puzzle, and is no picture.
fn is_picture(cluster: &str) -> bool {
    match cluster.chars().next() {
        Some('\u{2500}'..='\u{259F}' | '\u{1F1E6}'..='\u{1F1FF}' | '\u{1F300}'..='\u{1FAFF}') => {
            true
        }
        // Among these, an emoji is two cells wide.
        Some('\u{2300}'..='\u{27BF}' | '\u{2B00}'..='\u{2BFF}' | '\u{1F000}'..='\u{1F2FF}') => {
            cluster.width() > 1
        }
        _ => false,
    }
}

/// A picture between two words leaves a space, so that they are not run together.
fn without_pictures(text: &str) -> String {
    let mut kept = String::new();
    let mut is_after_picture = false;
    for cluster in text.graphemes(true) {
        if is_picture(cluster) {
            is_after_picture = true;
            continue;
        }
        if is_after_picture && cluster.starts_with(char::is_alphanumeric) {
            kept.push(' ');
        }
        is_after_picture = false;
        kept.push_str(cluster);
    }
    kept.replace(DRAWING_MARKS, "")
}

fn is_run_of(signs: &[char], word: &str) -> bool {
    let is_only = |&sign: &char| word.trim_start_matches(sign).is_empty();
    word.len() >= SHORTEST_LEADER && signs.iter().any(is_only)
}

/// One line with no pictures or padding. A ruled line, or a leader between words, is one dash.
pub fn speakable(text: &str) -> String {
    let mut text = printable(text);
    if text.contains(|sign| sign >= FIRST_PICTURE) {
        text = without_pictures(&text).into();
    }
    let mut words: Vec<&str> = text.split_ascii_whitespace().collect();
    match &mut words[..] {
        [only] if is_run_of(&RULE_SIGNS, only) => *only = "-",
        [_, between @ .., _] => {
            for word in between {
                if is_run_of(&LEADER_SIGNS, word) {
                    *word = "-";
                }
            }
        }
        _ => {}
    }
    words.join(" ")
}

/// How paragraphs are laid out for one player.
pub struct Page {
    /// Absent if a paragraph is one line, however long.
    rows: Option<Rows>,
    line_end: &'static str,
}

/// After a full row, some terminals leave a blank one, and Emacs keeps the last column for itself.
fn usable_columns(window: u16) -> Option<u16> {
    (window > 1).then(|| window - 1)
}

impl Page {
    /// `window` is its number of columns, and is absent for a pipe.
    pub fn new(settings: &Settings, window: Option<u16>, line_end: &'static str) -> Page {
        let columns = match settings.wrap {
            0 if settings.wrap_to_window => window.and_then(usable_columns),
            0 => None,
            chosen => Some(chosen),
        };
        Page {
            rows: columns.map(|columns| Rows::new(columns, settings.ascii)),
            line_end,
        }
    }

    /// Writes each paragraph that has anything to say.
    pub fn write(&self, paragraphs: &[String], out: &mut Vec<u8>) {
        for paragraph in paragraphs {
            for line in paragraph.split('\n') {
                self.write_line(&speakable(line), out);
            }
        }
    }

    fn write_line(&self, line: &str, out: &mut Vec<u8>) {
        if line.is_empty() {
            return;
        }
        let text = match &self.rows {
            Some(rows) => rows.wrap(line).join(self.line_end),
            None => line.to_owned(),
        };
        out.extend(text.as_bytes());
        out.extend(self.line_end.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::speakable;

    #[test]
    fn what_may_carry_meaning_is_told_as_written() {
        for text in [
            ".45, she said .... and fired",
            "... et voilà",
            "........",
            "The lamp blinks .-.. -... ---- ....",
            "You **** fool, the word is ______ or ######",
            "The lock shows ▲ ● ■ ♠ ★★★☆☆ ✓ ✗ ♪ ⌘ ♀ 🂡",
            "ශ්\u{200D}රී क्\u{200D}ष അവന്\u{200D} ه\u{200D} می\u{200C}روم",
            "Où\u{a0}? 葛\u{E0100} 神\u{FE00}",
        ] {
            assert_eq!(speakable(text), text);
        }
    }

    #[test]
    fn pictures_and_padding_go_and_the_words_stay_apart() {
        for (text, told) in [
            ("╔══╗  Menu ░▒▓", "Menu"),
            ("wait──no", "wait no"),
            ("Tea☕! ⚔\u{FE0F} 👩🏽\u{200D}🚀 🇫🇷 Go", "Tea! Go"),
            ("Press 1\u{FE0F}\u{20E3}", "Press 1"),
            ("Cook ........ Ada", "Cook - Ada"),
            ("**********", "-"),
            ("one\u{2028}two", "one two"),
        ] {
            assert_eq!(speakable(text), told);
        }
    }
}
