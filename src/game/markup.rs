//! The colours, speech and emphasis inside a passage.

use serde::Serialize;

use super::color::named_color;

/// No real span is longer; the bound keeps a text full of openers from taking quadratic time.
const LONGEST_SPAN: usize = 8192;

/// What begins and ends emphasis in a compiled text. Unicode keeps these for a program's own use.
pub const EMPHASIS: [char; 2] = ['\u{FDD0}', '\u{FDD1}'];
/// The same for strong emphasis.
pub const STRONG: [char; 2] = ['\u{FDD2}', '\u{FDD3}'];

/// A run of a passage's text in one style.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Span {
    /// The words, without markup.
    pub text: String,
    /// The author's name for its colour, such as `cyan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// Whether someone says it, so that it is set apart.
    pub speech: bool,
    /// Whether it is stressed, as with italics.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub emphasis: bool,
    /// Whether it stands out, as with bold type.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strong: bool,
}

/// Reads `[colour:tinted words]` and `{colour:speech}`. Either may hold the other, but not itself.
pub fn passage_spans(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    read_markup(text, &Span::default(), &['[', '{'], &mut spans);
    let mut spans = with_emphasis(&spans);
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// Splits spans at the marks of emphasis, which may run across several of them.
fn with_emphasis(spans: &[Span]) -> Vec<Span> {
    let marks = [EMPHASIS[0], EMPHASIS[1], STRONG[0], STRONG[1]];
    let mut emphasis = 0;
    let mut strong = 0;
    let mut pieces = Vec::new();
    for span in spans {
        for piece in span.text.split_inclusive(marks) {
            pieces.push(Span {
                emphasis: emphasis > 0,
                strong: strong > 0,
                ..styled(piece.trim_end_matches(marks), span)
            });
            emphasis = depth_after(piece, EMPHASIS, emphasis);
            strong = depth_after(piece, STRONG, strong);
        }
    }
    pieces
}

fn depth_after(piece: &str, [opener, closer]: [char; 2], depth: usize) -> usize {
    let opened = depth + usize::from(piece.ends_with(opener));
    opened.saturating_sub(usize::from(piece.ends_with(closer)))
}

fn read_markup(text: &str, style: &Span, openers: &[char], spans: &mut Vec<Span>) {
    let mut start = 0;
    for (open, opener) in text.char_indices() {
        if open < start || !openers.contains(&opener) {
            continue;
        }
        let Some(inside) = enclosed(&text[open + 1..], opener) else {
            continue;
        };
        let Some((color, words)) = inside.split_once(':') else {
            continue;
        };
        if !is_color_name(color) {
            continue;
        }
        spans.push(styled(&text[start..open], style));
        let inner_style = Span {
            color: named_color(color).is_some().then(|| color.into()),
            speech: style.speech || opener == '{',
            ..Span::default()
        };
        let mut others = openers.to_vec();
        others.retain(|&other| other != opener);
        read_markup(words, &inner_style, &others, spans);
        start = open + inside.len() + "[]".len();
    }
    spans.push(styled(&text[start..], style));
}

/// What `rest` holds before the closer of `opener`, if that is on the same line.
fn enclosed(rest: &str, opener: char) -> Option<&str> {
    let closer = if opener == '[' { b']' } else { b'}' };
    let end = rest
        .bytes()
        .take(LONGEST_SPAN)
        .position(|byte| byte == closer || byte == b'\n')?;
    (rest.as_bytes()[end] == closer).then(|| &rest[..end])
}

fn is_color_name(name: &str) -> bool {
    !name.is_empty()
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// The words in the style of another span.
pub(super) fn styled(words: &str, style: &Span) -> Span {
    Span {
        text: words.to_owned(),
        color: style.color.clone(),
        ..*style
    }
}
