//! The colours and speech marks inside a passage.

use serde::Serialize;

use super::color::named_color;

/// No real span is longer; the bound keeps a text full of openers from taking quadratic time.
const LONGEST_SPAN: usize = 8192;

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
}

/// Reads `[colour:tinted words]` and `{colour:speech}`. Either may hold the other, but not itself.
pub fn passage_spans(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    read_markup(text, &Span::default(), &['[', '{'], &mut spans);
    spans.retain(|span| !span.text.is_empty());
    spans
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
            text: String::new(),
            color: named_color(color).is_some().then(|| color.into()),
            speech: style.speech || opener == '{',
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

fn styled(words: &str, style: &Span) -> Span {
    Span {
        text: words.to_owned(),
        ..style.clone()
    }
}
