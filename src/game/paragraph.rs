//! Where the paragraphs of a passage end.

use serde::Serialize;

use super::color::{Rgb, named_color};
use super::markup::{Span, styled};

/// A run of a passage that is set apart from the next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Paragraph {
    /// Its text, with no space at either end.
    pub spans: Vec<Span>,
    /// Whether someone says it.
    pub speech: bool,
}

impl Paragraph {
    /// Its words, without their styles.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

impl Span {
    /// Its `color`, as red, green and blue.
    pub fn rgb(&self) -> Option<Rgb> {
        named_color(self.color.as_deref()?)
    }
}

/// A blank line ends one, and speech is a paragraph of its own.
pub fn paragraphs(spans: &[Span]) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for (index, run) in spans.chunk_by(|a, b| a.speech == b.speech).enumerate() {
        let speech = run[0].speech;
        let mut spans = run.to_vec();
        if index > 0 && !speech {
            spans[0].text = without_stray_stop(&run[0].text).to_owned();
        }
        for mut spans in between_blank_lines(&spans) {
            trim(&mut spans);
            if !spans.is_empty() {
                paragraphs.push(Paragraph { spans, speech });
            }
        }
    }
    paragraphs
}

fn between_blank_lines(spans: &[Span]) -> Vec<Vec<Span>> {
    let mut groups = Vec::new();
    let mut group = Vec::new();
    for span in spans {
        for (index, words) in span.text.split("\n\n").enumerate() {
            if index > 0 {
                groups.push(std::mem::take(&mut group));
            }
            group.push(styled(words, span));
        }
    }
    groups.push(group);
    groups
}

/// The full stop or comma after a piece of speech would otherwise begin the next paragraph.
fn without_stray_stop(text: &str) -> &str {
    match text.trim_start().strip_prefix(['.', ',']) {
        // The first point of a spaced ellipsis.
        Some(rest) if rest.starts_with(" .") => text,
        Some(rest) if rest.is_empty() || rest.starts_with(char::is_whitespace) => rest,
        _ => text,
    }
}

fn trim(spans: &mut Vec<Span>) {
    let blank = spans
        .iter()
        .take_while(|span| span.text.trim().is_empty())
        .count();
    spans.drain(..blank);
    while spans.last().is_some_and(|span| span.text.trim().is_empty()) {
        spans.pop();
    }
    if let Some(first) = spans.first_mut() {
        first.text = first.text.trim_start().to_owned();
    }
    if let Some(last) = spans.last_mut() {
        last.text.truncate(last.text.trim_end().len());
    }
}
