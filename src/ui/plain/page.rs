//! Text as it leaves line mode: nothing that a voice or a braille display would stumble on.

use crate::play::printable;
use crate::ui::wrapping;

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

/// A `width` of 0 leaves wrapping to the terminal.
pub fn write(paragraphs: &[String], width: usize, line_end: &str, out: &mut Vec<u8>) {
    for paragraph in paragraphs
        .iter()
        .flat_map(|paragraph| paragraph.split('\n'))
        .map(speakable)
        .filter(|text| !text.is_empty())
    {
        let lines = if width == 0 {
            vec![paragraph.as_str().into()]
        } else {
            textwrap::wrap(&paragraph, wrapping::options(width))
        };
        for line in lines {
            out.extend(line.as_bytes());
            out.extend(line_end.as_bytes());
        }
    }
}
