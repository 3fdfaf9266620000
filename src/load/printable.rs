//! The border at which a stranger's text is made safe for a terminal.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// A tab, and Unicode's own ends of a line and a paragraph. The words round them stay apart.
const GAPS: [char; 3] = ['\t', '\u{2028}', '\u{2029}'];

/// Text with no escape sequence, and no control character but the newline.
pub fn printable(text: &str) -> Cow<'_, str> {
    if is_plain_ascii(text) || text.chars().all(is_plain) {
        return text.into();
    }
    if !text.contains(is_unsafe) && is_nfc_quick(text.chars()) == IsNormalized::Yes {
        return text.into();
    }
    let stripped = strip_ansi_escapes::strip_str(text.replace(GAPS, " "));
    let safe: String = stripped
        .nfc()
        .filter(|&letter| !is_unsafe(letter))
        .collect();
    safe.into()
}

/// It looks at every byte, with no early exit, so that the loop can be vectorised.
fn is_plain_ascii(text: &str) -> bool {
    text.bytes()
        .fold(true, |all, byte| all & (b' '..=b'~').contains(&byte))
}

/// Latin letters, punctuation and box drawing, which is most text, need no tables.
fn is_plain(letter: char) -> bool {
    matches!(
        letter,
        ' '..='~' | '\u{A0}'..='\u{2FF}' | '\u{2010}'..='\u{2027}' | '\u{202F}'
            | '\u{2500}'..='\u{259F}'
    )
}

fn is_unsafe(letter: char) -> bool {
    let reorders = matches!(
        letter,
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}'
    );
    reorders || (letter.is_control() && letter != '\n')
}
