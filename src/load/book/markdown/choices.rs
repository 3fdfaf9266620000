//! Tells a choice from prose: `- text -> passage`, or a link to a passage.

use super::annotations::{Annotated, Annotator, begins_with_annotation, has_annotation};
use super::file::{BookFile, trim};
use super::ids::BookIds;
use super::lines::{Kind, Line, Link, joined};
use crate::load::format::{Choice, Written};

/// An earlier one wins, so that a choice's text may hold a later one.
const ARROWS: [&str; 10] = ["->", "–>", "—>", "→", "⟶", "➔", "➜", "➡", "⇒", "=>"];
/// What makes an arrow longer, or an emoji.
const ARROW_TRIM: [char; 3] = ['-', '=', '\u{FE0F}'];
/// A choice's arrow is looked for in this many lines.
const MOST_LINES: usize = 40;

/// A choice whose extent is known.
struct Found {
    label: String,
    target: String,
    /// The lines that hold the two.
    length: usize,
}

/// What stands before and after an arrow.
fn sides(text: &str) -> Option<(&str, &str)> {
    let (label, target) = ARROWS.iter().find_map(|arrow| text.split_once(arrow))?;
    Some((
        label.trim_end_matches(ARROW_TRIM),
        target.trim_start_matches(ARROW_TRIM),
    ))
}

fn has_open_brace(text: &str) -> bool {
    text.rfind('{') > text.rfind('}')
}

pub struct ChoiceReader<'a, 'f> {
    pub file: &'a mut BookFile<'f>,
    pub ids: &'a BookIds<'a>,
}

impl ChoiceReader<'_, '_> {
    /// The choice that these lines begin with, and how many of them it takes.
    pub fn read(&mut self, lines: &[Line]) -> Option<(Written<Choice>, usize)> {
        let wrapped = lines[1..]
            .iter()
            .take(MOST_LINES)
            .take_while(|line| line.is_continuation());
        let own = &lines[..=wrapped.count()];
        let found = match lines[0].kind {
            Kind::Item(_) => self
                .by_arrow(own)
                .or_else(|| self.by_link(own))
                .or_else(|| self.with_wrong_target(own)),
            Kind::Code => None,
            _ => self.lone_link(&lines[0]),
        }?;
        let length = found.length + annotation_lines(lines, found.length);
        self.file.move_to(lines[0].written);
        self.file.extend_to(lines[length - 1].written);
        let text = joined(&lines[..length]);
        Some((self.choice(&found, &text), length))
    }

    /// A link in the middle of the text, which stays there too.
    pub fn of_link(&mut self, link: &Link) -> Option<Written<Choice>> {
        let found = Found {
            label: trim(&link.text).to_owned(),
            target: self.ids.passages.linked(&link.address)?.to_owned(),
            length: 0,
        };
        Some(self.choice(&found, ""))
    }

    fn choice(&mut self, found: &Found, text: &str) -> Written<Choice> {
        let passages = &self.ids.passages;
        let next = passages.key_of(passages.spelling_of(&found.target));
        let mut choice = Choice {
            text: Some(self.file.text(&found.label)),
            next: Some(self.file.text_at(&next, &found.target)),
            ..Choice::default()
        };
        let annotated = Annotated::of(text);
        if has_annotation(&annotated.words) {
            self.file.warn(
                "",
                "an annotation of this choice is not closed",
                "end it with `}`",
            );
        }
        let mut annotator = Annotator {
            file: self.file,
            ids: self.ids,
            choice: &mut choice,
        };
        for annotation in annotated.annotations {
            annotator.apply(annotation);
        }
        Written {
            value: choice,
            origin: self.file.here(),
        }
    }

    /// Each way of ending the choice at one of these lines, shortest first.
    fn readings(lines: &[Line]) -> impl Iterator<Item = Found> {
        (1..=lines.len()).filter_map(|length| {
            let words = Annotated::of(&joined(&lines[..length])).words;
            let (label, target) = sides(&words)?;
            let target = target.split('{').next()?.trim();
            (!target.is_empty()).then(|| Found {
                label: trim(label).to_owned(),
                target: target.to_owned(),
                length,
            })
        })
    }

    fn by_arrow(&self, lines: &[Line]) -> Option<Found> {
        let mut readings = Self::readings(lines);
        readings.find(|found| self.ids.passages.find(&found.target).is_some())
    }

    fn by_link(&self, lines: &[Line]) -> Option<Found> {
        let links = lines.iter().flat_map(|line| &line.links);
        let targets: Vec<&str> = links
            .filter_map(|link| self.ids.passages.linked(&link.address))
            .collect();
        let [target] = targets[..] else {
            return None;
        };
        let last = lines
            .iter()
            .rposition(|line| line.is_indented() || !line.links.is_empty())?;
        let words = Annotated::of(&joined(&lines[..=last])).words;
        let label = sides(&words)
            .map(|(label, _)| trim(label))
            .filter(|label| !label.is_empty());
        Some(Found {
            label: label.unwrap_or(&words).to_owned(),
            target: target.to_owned(),
            length: last + 1,
        })
    }

    /// The compiler reports it. A list that merely holds an arrow must not stop a book from loading.
    fn with_wrong_target(&self, lines: &[Line]) -> Option<Found> {
        let found = Self::readings(lines).next()?;
        let written = lines[0].written.trim_start();
        let is_usual_form = written.starts_with("- ") && written.contains("->");
        (is_usual_form || self.ids.passages.has_one_near(&found.target)).then_some(found)
    }

    fn lone_link(&self, line: &Line) -> Option<Found> {
        let [link] = &line.links[..] else {
            return None;
        };
        let label = Annotated::of(&line.text).words;
        let target = self.ids.passages.linked(&link.address)?.to_owned();
        (label == trim(&link.text)).then_some(Found {
            label,
            target,
            length: 1,
        })
    }

    /// Reports what looks like part of a choice, in a line that is shown as text.
    pub fn warn_of_strays(&mut self, line: &Line) {
        if line.kind == Kind::Code {
            return;
        }
        self.file.move_to(line.written);
        if self.has_stray_arrow(line) {
            let (message, fix) = match line.kind {
                Kind::Item(_) => (
                    "this is shown as text, since it leads to no passage",
                    "write `- text -> id`, with the id of a `##` heading",
                ),
                _ => (
                    "this arrow is outside a list, so it is shown as text",
                    "begin the line with `- ` to make it a choice, or write `&rarr;`",
                ),
            };
            self.file.warn("", message, fix);
        } else if has_annotation(&line.text) {
            let message = "this annotation belongs to no choice";
            self.file.warn(
                "",
                message,
                "put it at the end of a choice, or on the line below",
            );
        }
        for link in &line.links {
            if link.address.starts_with('#') && self.ids.passages.linked(&link.address).is_none() {
                let message = format!("this link leads to `{}`, which is no passage", link.address);
                self.file
                    .warn(&link.address, message, "give it the id of a `##` heading");
            }
        }
    }

    fn has_stray_arrow(&self, line: &Line) -> bool {
        let words = Annotated::of(&line.text).words;
        let is_listed = matches!(line.kind, Kind::Item(_));
        // The links of other tools, and an arrow with a space in it.
        let last_part = words
            .rsplit(['>', '[', '|'])
            .next()
            .filter(|part| part.len() < words.len());
        let target = sides(&words)
            .map(|(_, target)| target)
            .or(last_part.filter(|_| is_listed || words.contains("[[")));
        let Some(target) = target else {
            return false;
        };
        let is_typed = line.written.contains("->") || is_listed && line.written.contains('→');
        let names_something = is_listed || target.trim_start().starts_with(char::is_alphanumeric);
        is_typed && names_something || self.ids.passages.find(target.trim()).is_some()
    }
}

/// How many lines, from `start` on, only add annotations to the choice above them.
fn annotation_lines(lines: &[Line], start: usize) -> usize {
    let mut is_open = has_open_brace(&joined(&lines[..start]));
    let mut count = 0;
    for line in &lines[start..] {
        let goes_on =
            line.is_continuation() && (is_open || line.is_indented() && line.text.starts_with('{'));
        let stands_alone = begins_with_annotation(&line.text)
            && sides(&line.text).is_none()
            && line.links.is_empty();
        if !goes_on && !stands_alone {
            break;
        }
        is_open = has_open_brace(&line.text) || is_open && !line.text.contains('}');
        count += 1;
    }
    count
}
