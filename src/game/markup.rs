//! The colours, speech and emphasis inside a passage.

use serde::Serialize;

use super::color::named_color;

/// In bytes. An opener with no closer this near is only a sign.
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
    let mut brackets = Closers::new(text, b']');
    let mut braces = Closers::new(text, b'}');
    for (open, opener) in text.char_indices() {
        if open < start || !openers.contains(&opener) {
            continue;
        }
        let closers = if opener == '[' {
            &mut brackets
        } else {
            &mut braces
        };
        let Some(inside) = closers.enclosed(open + 1) else {
            continue;
        };
        let Some((color, words)) = split_color(inside) else {
            continue;
        };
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

/// Finds one kind of closer. A text full of openers is still read only once.
struct Closers<'t> {
    text: &'t str,
    closer: u8,
    /// The closer, the line end or the text's end that was last found.
    next: usize,
}

impl<'t> Closers<'t> {
    fn new(text: &'t str, closer: u8) -> Closers<'t> {
        Closers {
            text,
            closer,
            next: 0,
        }
    }

    /// What lies from `start` to the closer, if that is on the same line. Each `start` is past the last.
    fn enclosed(&mut self, start: usize) -> Option<&'t str> {
        let bytes = self.text.as_bytes();
        if self.next < start {
            let is_end = |&byte: &u8| byte == self.closer || byte == b'\n';
            let length = bytes[start..].iter().position(is_end);
            self.next = length.map_or(bytes.len(), |length| start + length);
        }
        let is_closed = bytes.get(self.next) == Some(&self.closer);
        (is_closed && self.next - start < LONGEST_SPAN).then(|| &self.text[start..self.next])
    }
}

/// The name before the colon, and the words after it.
fn split_color(inside: &str) -> Option<(&str, &str)> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let rest = inside.trim_start_matches(is_in_name);
    let name = &inside[..inside.len() - rest.len()];
    let words = rest.strip_prefix(':')?;
    (!name.is_empty()).then_some((name, words))
}

/// The words in the style of another span.
pub(super) fn styled(words: &str, style: &Span) -> Span {
    Span {
        text: words.to_owned(),
        color: style.color.clone(),
        ..*style
    }
}
