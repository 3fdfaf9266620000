//! Joins the lines of a passage into its paragraphs, lists and headings.

use super::file::trim;
use super::lines::{Kind, Line};

const PARAGRAPH_BREAK: &str = "\n\n";
/// The brackets of a colour, and of speech.
const SPANS: [(char, char); 2] = [('[', ']'), ('{', '}')];

/// A passage's text so far, in the HTML of `story.json`.
#[derive(Default)]
pub struct Prose {
    html: String,
    /// What began the last block.
    block: Kind,
    was_quoted: bool,
    has_gap: bool,
    /// For each of `SPANS`. One cannot hold a line break.
    is_span_open: [bool; 2],
}

impl Prose {
    pub fn add(&mut self, line: &Line) {
        self.has_gap |= line.follows_gap;
        let html = match line.kind {
            Kind::Code => &line.html,
            _ => trim(&line.html),
        };
        if html.is_empty() {
            return;
        }
        if !self.html.is_empty() {
            self.html.push_str(self.separator(line));
        }
        self.html.push_str(&match line.kind {
            Kind::Heading(_) | Kind::Underlined(1) => format!("<strong>{html}</strong>"),
            Kind::Item(Some(number)) => format!("{number}. {html}"),
            Kind::Item(None) => format!("- {html}"),
            _ => html.to_owned(),
        });
        if !line.is_continuation() {
            self.block = line.kind;
        }
        self.was_quoted = line.is_quoted;
        self.has_gap = false;
        self.note_spans(&line.text);
    }

    pub fn finish(self) -> String {
        self.html
    }

    fn separator(&self, line: &Line) -> &'static str {
        match (self.block, line.kind) {
            _ if self.is_span_open.contains(&true) => " ",
            // The rows of a table.
            (_, Kind::Wrapped) if line.text.starts_with('|') => "\n",
            (_, Kind::Wrapped) => " ",
            (_, Kind::Broken) | (Kind::Item(_), Kind::Item(_)) => "\n",
            _ if self.has_gap || self.was_quoted != line.is_quoted => PARAGRAPH_BREAK,
            (Kind::Code, Kind::Code) => "\n",
            // A comment came between them.
            (Kind::Paragraph, Kind::Paragraph) => " ",
            _ => PARAGRAPH_BREAK,
        }
    }

    fn note_spans(&mut self, text: &str) {
        for (is_open, (opener, closer)) in self.is_span_open.iter_mut().zip(SPANS) {
            let Some(last) = text.rfind([opener, closer]) else {
                continue;
            };
            let named = text[last..]
                .strip_prefix(opener)
                .and_then(|rest| rest.split_once(':'));
            *is_open = named.is_some_and(|(color, _)| !color.contains(' '));
        }
    }
}
