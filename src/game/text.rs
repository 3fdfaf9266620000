//! A game's texts in one language, and the small syntaxes inside them: placeholders, switches and markup.

use serde::Serialize;

use super::{Table, TextId};
use crate::i18n::Words;

#[derive(Debug)]
pub struct Language {
    pub code: String,
    pub texts: Table<TextId, Box<str>>,
    pub words: Words,
}

/// What line mode needs to put a name in a sentence, and to recognise it in one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wording {
    pub article: Option<TextId>,
    /// Other names, with commas between them.
    pub aliases: Option<TextId>,
}

/// Replaces each `{…}` that `fill` knows, and leaves the others as written.
pub fn fill_braces(text: &str, mut fill: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(close) = rest.find('}') {
        match rest[..close]
            .rfind('{')
            .and_then(|open| Some((open, fill(&rest[open + 1..close])?)))
        {
            Some((open, value)) => filled.extend([&rest[..open], &value]),
            None => filled.push_str(&rest[..=close]),
        }
        rest = &rest[close + 1..];
    }
    filled + rest
}

/// `{tide?low=mud|*=sea}`, without its braces.
pub struct Switch<'a> {
    pub flag: &'a str,
    pub cases: Vec<(&'a str, &'a str)>,
}

impl<'a> Switch<'a> {
    /// The flag and the cases, if this is meant as a switch, well formed or not.
    pub fn split(inside: &str) -> Option<(&str, &str)> {
        let in_name = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
        inside
            .split_once('?')
            .filter(|(flag, _)| !flag.is_empty() && flag.chars().all(in_name))
    }

    pub fn parse(inside: &'a str) -> Option<Switch<'a>> {
        let (flag, parts) = Switch::split(inside)?;
        let mut cases: Vec<(&str, &str)> = Vec::new();
        for part in parts.split('|') {
            let (value, text) = part.split_once('=')?;
            if value.is_empty() || cases.iter().any(|case| case.0 == value) {
                return None;
            }
            cases.push((value, text));
        }
        Some(Switch { flag, cases })
    }

    pub fn pick(&self, value: Option<&str>) -> &'a str {
        let case = |wanted: &str| self.cases.iter().find(|case| case.0 == wanted);
        value
            .and_then(case)
            .or(case("*"))
            .or(self.cases.first())
            .map_or("", |case| case.1)
    }
}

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
    /// No real span is longer; the bound keeps a text full of openers from taking quadratic time.
    const LONGEST_SPAN: usize = 8192;
    let plain = |words: &str| Span {
        text: words.to_owned(),
        ..style.clone()
    };
    let mut start = 0;
    for (open, opener) in text.char_indices().filter(|(_, c)| openers.contains(c)) {
        if open < start {
            continue;
        }
        let closer = if opener == '[' { b']' } else { b'}' };
        let rest = &text[open + 1..];
        let end = rest
            .bytes()
            .take(LONGEST_SPAN)
            .position(|byte| byte == closer || byte == b'\n');
        let Some(end) = end.filter(|&end| rest.as_bytes()[end] == closer) else {
            continue;
        };
        let is_colour = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let Some((color, inner)) = rest[..end]
            .split_once(':')
            .filter(|(name, _)| is_colour(name))
        else {
            continue;
        };
        spans.push(plain(&text[start..open]));
        let inner_style = Span {
            text: String::new(),
            color: named_color(color).map(|_| color.into()),
            speech: style.speech || opener == '{',
        };
        let others: Vec<char> = openers
            .iter()
            .copied()
            .filter(|&other| other != opener)
            .collect();
        read_markup(inner, &inner_style, &others, spans);
        start = open + end + 2;
    }
    spans.push(plain(&text[start..]));
}

/// The colours that passages and games may name.
pub fn named_color(name: &str) -> Option<super::Rgb> {
    Some(match name {
        "red" => [220, 70, 70],
        "blue" => [80, 130, 230],
        "green" => [70, 170, 80],
        "yellow" => [200, 170, 40],
        "purple" | "magenta" => [170, 100, 220],
        "orange" => [230, 130, 40],
        "gray" | "grey" => [135, 135, 135],
        "cyan" => [40, 170, 190],
        "pink" => [230, 110, 170],
        "brown" => [150, 100, 60],
        "navy" => [0, 0, 128],
        "black" => [0, 0, 0],
        "white" => [255, 255, 255],
        _ => return None,
    })
}
