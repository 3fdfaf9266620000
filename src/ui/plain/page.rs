//! Text as it leaves line mode: nothing that a voice or a braille display would stumble on.

use crate::play::printable;
use crate::session::Settings;
use crate::ui::rows::Rows;

/// Box drawing, blocks, shapes, dingbats and emoji, with the marks that join them.
fn is_picture(letter: char) -> bool {
    matches!(letter, '\u{2300}'..='\u{23FF}' | '\u{2500}'..='\u{27BF}' | '\u{2B00}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}')
        || matches!(letter, '\u{200D}' | '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E007F}')
}

/// One line with no pictures, padding or dot leaders.
pub fn speakable(text: &str) -> String {
    let text = printable(text).replace(is_picture, "");
    let is_leader =
        |word: &str| word.len() > 3 && word.bytes().all(|byte| b".-=_*#".contains(&byte));
    let words = text.split([' ', '\n']).filter(|word| !word.is_empty());
    words
        .map(|word| if is_leader(word) { "-" } else { word })
        .collect::<Vec<_>>()
        .join(" ")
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
