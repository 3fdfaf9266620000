//! CommonMark, read into a flat list of lines.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::prepare::{SHIELD, prepared};

pub const COMMENT_START: &str = "<!--";
const COMMENT_END: &str = "-->";

/// What a line begins or continues.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Paragraph,
    /// `#` to `######`, by level.
    Heading(usize),
    /// The same, written with a line of `=` or `-` below it.
    Underlined(usize),
    /// With its number, in a list that has them.
    Item(Option<u64>),
    /// It goes on from the line before.
    Wrapped,
    /// The same, after a break that the author asked for.
    Broken,
    Code,
}

pub struct Link {
    pub text: String,
    pub address: String,
}

/// A line of the file, and what it means.
#[derive(Default)]
pub struct Line<'a> {
    pub kind: Kind,
    /// As it stands in the file.
    pub written: &'a str,
    /// Without escapes, emphasis or comments.
    pub text: String,
    /// As a passage of `story.json` would have it.
    pub html: String,
    pub links: Vec<Link>,
    pub pictures: Vec<String>,
    pub comments: Vec<String>,
    /// A blank line or a rule comes before it.
    pub follows_gap: bool,
    pub is_quoted: bool,
}

impl Line<'_> {
    pub fn is_continuation(&self) -> bool {
        matches!(self.kind, Kind::Wrapped | Kind::Broken)
    }

    pub fn is_indented(&self) -> bool {
        self.written.starts_with([' ', '\t'])
    }

    /// It may still hold a comment or a picture.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// The words of some lines, as one.
pub fn joined<'l>(lines: impl IntoIterator<Item = &'l Line<'l>>) -> String {
    let written = lines.into_iter().filter(|line| !line.is_blank());
    let texts: Vec<&str> = written.map(|line| line.text.trim_matches(' ')).collect();
    texts.join(" ")
}

pub fn read(body: &str) -> Vec<Line<'_>> {
    let written: Vec<&str> = body.split('\n').collect();
    let text = prepared(&written);
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
    let number_at = |offset: usize| line_ends.partition_point(|&end| end < offset);
    let mut reader = LineReader {
        written,
        ..LineReader::default()
    };
    for (event, range) in Parser::new(&text).into_offset_iter() {
        let first = number_at(range.start);
        let last = number_at(range.end.saturating_sub(1));
        reader.take(event, first, last);
    }
    reader.lines
}

#[derive(Default)]
struct LineReader<'a> {
    written: Vec<&'a str>,
    lines: Vec<Line<'a>>,
    /// The number of the last line that was begun.
    number: usize,
    /// What the next words begin, if not more of the last line.
    next_kind: Option<Kind>,
    /// For each open list, the number of its next item.
    lists: Vec<Option<u64>>,
    open_quotes: usize,
    open_pictures: usize,
    open_link: Option<Link>,
    open_comment: Option<String>,
    is_in_code: bool,
}

impl<'a> LineReader<'a> {
    /// `first` and `last` are the numbers of the lines that the event covers.
    fn take(&mut self, event: Event, first: usize, last: usize) {
        match event {
            Event::Start(tag) => self.open(tag, first, last),
            Event::End(tag) => self.close(tag, last),
            Event::Text(code) if self.is_in_code => self.add_code(&code, first),
            Event::Text(words) | Event::Code(words) => self.add_words(&words, first),
            Event::Html(part) => self.open_comment.get_or_insert_default().push_str(&part),
            Event::InlineHtml(html) => self.add_html(&html, first),
            Event::SoftBreak => self.break_line(Kind::Wrapped),
            Event::HardBreak => self.break_line(Kind::Broken),
            Event::Rule => {
                self.next_kind = Some(Kind::Paragraph);
                self.line(first).follows_gap = true;
            }
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag, first: usize, last: usize) {
        match tag {
            Tag::Paragraph if matches!(self.next_kind, Some(Kind::Item(_))) => {}
            Tag::Paragraph => self.next_kind = Some(Kind::Paragraph),
            Tag::HtmlBlock => {
                self.next_kind.get_or_insert(Kind::Paragraph);
                self.line(first);
            }
            Tag::Heading { level, .. } if first < last => {
                self.next_kind = Some(Kind::Underlined(level as usize));
            }
            Tag::Heading { level, .. } => self.next_kind = Some(Kind::Heading(level as usize)),
            Tag::List(start) => self.lists.push(start),
            Tag::Item => self.open_item(),
            Tag::BlockQuote(_) => self.open_quotes += 1,
            Tag::CodeBlock(_) => self.is_in_code = true,
            Tag::Emphasis => self.line(first).html.push_str("<em>"),
            Tag::Strong => self.line(first).html.push_str("<strong>"),
            Tag::Link { dest_url, .. } => {
                self.open_link = Some(Link {
                    text: String::new(),
                    address: dest_url.into_string(),
                });
            }
            Tag::Image { dest_url, .. } => {
                self.line(first).pictures.push(dest_url.into_string());
                self.open_pictures += 1;
            }
            _ => {}
        }
    }

    /// `- 1. Go` is one item, of which the first marker counts.
    fn open_item(&mut self) {
        let Some(number) = self.lists.last_mut() else {
            return;
        };
        if !matches!(self.next_kind, Some(Kind::Item(_))) {
            self.next_kind = Some(Kind::Item(*number));
        }
        *number = number.map(|number| number + 1);
    }

    fn close(&mut self, tag: TagEnd, last: usize) {
        match tag {
            TagEnd::Emphasis => self.line(last).html.push_str("</em>"),
            TagEnd::Strong => self.line(last).html.push_str("</strong>"),
            TagEnd::Link => {
                let link = self.open_link.take();
                self.line(last).links.extend(link);
            }
            TagEnd::Image => self.open_pictures -= 1,
            _ => self.close_block(tag, last),
        }
    }

    fn close_block(&mut self, tag: TagEnd, last: usize) {
        match tag {
            TagEnd::List(_) => {
                self.lists.pop();
            }
            TagEnd::BlockQuote(_) => self.open_quotes -= 1,
            TagEnd::CodeBlock => self.is_in_code = false,
            TagEnd::HtmlBlock => {
                let html = self.open_comment.take().unwrap_or_default();
                self.add_html(&html, last);
                self.number = last;
            }
            _ => {}
        }
        self.next_kind = Some(Kind::Paragraph);
    }

    fn break_line(&mut self, kind: Kind) {
        if let Some(link) = &mut self.open_link {
            link.text.push(' ');
        }
        self.next_kind = Some(kind);
    }

    /// The line that is being filled. If a new one is due, it has this number.
    fn line(&mut self, number: usize) -> &mut Line<'a> {
        if self.next_kind.is_some() || self.lines.is_empty() {
            let mut between = self
                .written
                .get(self.number..number)
                .unwrap_or_default()
                .iter();
            self.lines.push(Line {
                kind: self.next_kind.take().unwrap_or_default(),
                written: self.written.get(number).copied().unwrap_or_default(),
                follows_gap: between.any(|line| line.trim_matches([' ', '\t', '>']).is_empty()),
                is_quoted: self.open_quotes > 0,
                ..Line::default()
            });
            self.number = number;
        }
        let last = self.lines.len() - 1;
        &mut self.lines[last]
    }

    /// A picture's description is left out, since it is no part of the story.
    fn add_words(&mut self, words: &str, number: usize) {
        if self.open_pictures > 0 {
            return;
        }
        let words = words.replace(SHIELD, "");
        if let Some(link) = &mut self.open_link {
            link.text.push_str(&words);
        }
        let line = self.line(number);
        line.text.push_str(&words);
        line.html
            .push_str(&html_escape::encode_text_minimal(&words));
    }

    /// From the file itself, which still has its indentation.
    fn add_code(&mut self, code: &str, first: usize) {
        for number in first..first + code.lines().count() {
            self.next_kind = Some(Kind::Code);
            let written = self.line(number).written;
            self.add_words(written, number);
        }
    }

    /// A comment that is never closed leaves its opening in the text, to be reported.
    fn add_html(&mut self, html: &str, number: usize) {
        let line = self.line(number);
        let mut kept = String::new();
        let mut rest = html;
        while let Some((before, opened)) = rest.split_once(COMMENT_START) {
            kept.push_str(before);
            let Some((comment, after)) = opened.split_once(COMMENT_END) else {
                line.text.push_str(COMMENT_START);
                return;
            };
            line.comments.push(comment.trim().to_owned());
            rest = after;
        }
        kept.push_str(rest);
        let kept = kept.replace(SHIELD, "").replace('\n', " ");
        line.text.push_str(&kept);
        line.html.push_str(&kept);
    }
}
