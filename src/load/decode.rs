//! Bytes to text, for every file that a person may have saved with an editor of their own.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// The text of a file, without its byte-order mark.
pub struct Decoded<'a> {
    /// Bytes that are not text have become U+FFFD.
    pub text: Cow<'a, str>,
    /// Where in `text` the file stops being text, if it does.
    pub fault: Option<usize>,
}

/// Reads UTF-8, or UTF-16 of either byte order.
pub fn decode_text(bytes: &[u8]) -> Decoded<'_> {
    // A byte-order mark overrides this guess.
    let unmarked = match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, encoding, is_malformed) = unmarked.decode(bytes);
    // Almost any bytes are well-formed UTF-16, but no text holds a NUL.
    let is_fault = |letter| match letter {
        char::REPLACEMENT_CHARACTER => is_malformed,
        '\0' => encoding != UTF_8,
        _ => false,
    };
    let fault = if is_malformed || encoding != UTF_8 {
        text.find(is_fault)
    } else {
        None
    };
    Decoded { text, fault }
}
