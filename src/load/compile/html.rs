//! The HTML that a passage may hold.

use crate::game::{EMPHASIS, STRONG};
use crate::load::printable::printable;

/// Drops tags, keeping the line breaks and the emphasis that they stand for, and decodes entities.
pub fn without_html(text: &str) -> Box<str> {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, rest)) if is_tag(tag) => {
                plain.extend(stand_in(tag));
                plain.push_str(rest);
            }
            _ => {
                plain.push('<');
                plain.push_str(piece);
            }
        }
    }
    let decoded = html_escape::decode_html_entities(plain.trim_end_matches('\n'));
    // An entity can spell a control character.
    printable(&decoded).into()
}

fn is_tag(inside: &str) -> bool {
    inside.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first))
}

fn stand_in(tag: &str) -> Option<char> {
    let name = tag.split_whitespace().next()?.trim_end_matches('/');
    match name.to_ascii_lowercase().as_str() {
        "br" | "/p" => Some('\n'),
        "em" | "i" => Some(EMPHASIS[0]),
        "/em" | "/i" => Some(EMPHASIS[1]),
        "strong" | "b" => Some(STRONG[0]),
        "/strong" | "/b" => Some(STRONG[1]),
        _ => None,
    }
}
