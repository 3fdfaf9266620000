//! Which heading each line of a book is under.

use super::file::{BookFile, trim};
use super::lines::{COMMENT_START, Kind, Line};
use crate::load::format::Text;
use crate::load::problem::closest;

const SECTIONS: [(&str, Section); 3] = [
    ("Perks", Section::Perks),
    ("Items", Section::Items),
    ("Nodes", Section::Nodes),
];

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Perks,
    Items,
    Nodes,
    /// A chapter, or the author's notes.
    Other,
}

/// A `##` heading, and the lines under it.
#[derive(Clone, Copy)]
pub struct Part<'l> {
    pub heading: &'l Line<'l>,
    pub lines: &'l [Line<'l>],
}

impl<'l> Part<'l> {
    /// The heading up to its first `|`.
    pub fn id(&self) -> &'l str {
        self.heading
            .text
            .split('|')
            .next()
            .unwrap_or_default()
            .trim()
    }

    /// What follows the `|` of this index.
    pub fn detail(&self, index: usize) -> Option<&'l str> {
        self.heading.text.split('|').nth(index + 1).map(trim)
    }
}

#[derive(Default)]
pub struct Outline<'l> {
    /// A `#` heading that opens the file, and names no section.
    pub title: Option<Text>,
    pub perks: Vec<Part<'l>>,
    pub items: Vec<Part<'l>>,
    pub passages: Vec<Part<'l>>,
    /// Under some other `#` heading. They are passages if a choice leads to them.
    pub others: Vec<Part<'l>>,
}

fn section_named(line: &Line) -> Option<Section> {
    let name = line.text.trim().trim_end_matches(':');
    let mut sections = SECTIONS.iter();
    let (_, section) = sections.find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    matches!(line.kind, Kind::Heading(1) | Kind::Underlined(1)).then_some(*section)
}

fn is_top_heading(line: &Line) -> bool {
    line.kind == Kind::Heading(1)
}

fn may_be_choice(line: &Line) -> bool {
    line.text.contains("->") || line.text.contains('→') || !line.links.is_empty()
}

impl<'l> Outline<'l> {
    pub fn of(file: &mut BookFile, lines: &'l [Line<'l>]) -> Outline<'l> {
        warn_of_hidden_text(file, lines);
        // Otherwise a line of dashes is a rule that happens to follow some text.
        let has_hashes = lines.iter().any(|line| line.kind == Kind::Heading(2));
        let part_kind = if has_hashes {
            Kind::Heading(2)
        } else {
            Kind::Underlined(2)
        };
        let begins_group = |line: &Line| line.kind == part_kind || section_named(line).is_some();
        let mut outline = Outline {
            title: title(file, lines),
            ..Outline::default()
        };
        let mut section = Section::Other;
        let mut groups = lines.chunk_by(|_, next| !begins_group(next)).peekable();
        while let Some(group) = groups.next() {
            section = section_named(&group[0]).unwrap_or(section);
            let mut own = &group[1..];
            if group[0].kind == part_kind {
                let is_before_part = groups.peek().is_some_and(|next| next[0].kind == part_kind);
                own = match section {
                    Section::Perks | Section::Items => before_top_heading(own),
                    Section::Nodes | Section::Other => before_divider(file, own, is_before_part),
                };
                outline.add(
                    section,
                    Part {
                        heading: &group[0],
                        lines: own,
                    },
                );
            }
            if let Some(heading) = group[1..].iter().rfind(|line| is_top_heading(line)) {
                section = Section::Other;
                if !own.iter().any(is_top_heading) || group[0].kind != part_kind {
                    warn_if_misspelt(file, heading);
                }
            } else if is_top_heading(&group[0]) && section_named(&group[0]).is_none() {
                warn_if_misspelt(file, &group[0]);
            }
        }
        if !lines
            .iter()
            .any(|line| section_named(line) == Some(Section::Nodes))
        {
            outline.passages = std::mem::take(&mut outline.others);
        }
        outline
    }

    fn add(&mut self, section: Section, part: Part<'l>) {
        match section {
            Section::Perks => self.perks.push(part),
            Section::Items => self.items.push(part),
            Section::Nodes => self.passages.push(part),
            Section::Other => self.others.push(part),
        }
    }
}

fn title(file: &mut BookFile, lines: &[Line]) -> Option<Text> {
    let first = lines.iter().find(|line| !line.is_blank())?;
    let is_heading = matches!(first.kind, Kind::Heading(1) | Kind::Underlined(1));
    file.move_to(first.written);
    (is_heading && section_named(first).is_none()).then(|| file.text(trim(&first.text)))
}

fn before_top_heading<'l>(lines: &'l [Line<'l>]) -> &'l [Line<'l>] {
    lines.split(is_top_heading).next().unwrap_or(lines)
}

/// A `#` heading is part of a passage, unless it comes after the last choice or has nothing under
/// it but the next passage. Then it opens a chapter.
fn before_divider<'l>(
    file: &mut BookFile,
    lines: &'l [Line<'l>],
    is_before_part: bool,
) -> &'l [Line<'l>] {
    let last_choice = lines.iter().rposition(may_be_choice);
    let last_text = lines.iter().rposition(|line| !line.is_blank());
    let divider = match (last_choice, last_text) {
        (Some(choice), _) => (choice + 1..lines.len()).find(|&index| is_top_heading(&lines[index])),
        (None, Some(last)) if is_before_part && is_top_heading(&lines[last]) => Some(last),
        (None, _) => None,
    };
    let Some(divider) = divider else {
        return lines;
    };
    if last_choice.is_none() || last_text != Some(divider) {
        file.move_to(lines[divider].written);
        let message = "this heading ends the passage above, so it and its text are never shown";
        let fix = "write `###` to show it in that passage, or put it in a comment";
        file.warn("", message, fix);
    }
    &lines[..divider]
}

fn warn_if_misspelt(file: &mut BookFile, heading: &Line) {
    let name = heading.text.trim();
    if let Some(meant) = closest(name, SECTIONS.map(|(known, _)| known)) {
        file.move_to(heading.written);
        file.warn(
            name,
            format!("unknown section `{name}`"),
            format!("write `{meant}`"),
        );
    }
}

/// A comment or a block of code that is never closed takes the rest of the book.
fn warn_of_hidden_text(file: &mut BookFile, lines: &[Line]) {
    for line in lines {
        file.move_to(line.written);
        if line.kind != Kind::Code && line.text.contains(COMMENT_START) {
            let fix =
                "end it with `-->`; one that holds a list or a blank line must begin its line";
            file.warn(COMMENT_START, "this comment is not closed", fix);
        }
    }
    let is_heading_in_code = |line: &&Line| line.kind == Kind::Code && line.text.starts_with("## ");
    if let Some(line) = lines.iter().find(is_heading_in_code) {
        file.move_to(line.written);
        let message = "this heading is inside a block of code, so it begins no passage";
        file.warn(
            "",
            message,
            "close the block above with a line of three backticks",
        );
    }
}
