//! The list of games in line mode.

use std::time::Instant;

use super::entry::{Entry, named, rest_of_id};
use super::frontend::{Chooser, Outcome};
use crate::i18n::{Message, Messages, Phrase};
use crate::session::Settings;
use crate::ui::plain::{Console, Edit, Options};

/// Describes each game once, then asks for a number or an id until it gets one.
pub struct LineChooser<'a> {
    entries: &'a [Entry],
    messages: &'a Messages,
    settings: &'a Settings,
    console: Console,
}

impl<'a> LineChooser<'a> {
    /// Of the settings, it follows the wrapping.
    pub fn new(
        entries: &'a [Entry],
        messages: &'a Messages,
        options: Options,
        settings: &'a Settings,
    ) -> LineChooser<'a> {
        LineChooser {
            entries,
            messages,
            settings,
            console: Console::new(options),
        }
    }

    fn description(&self, entry: &Entry) -> Option<String> {
        let details = [entry.blurb.as_deref(), entry.left_off.as_deref()];
        let details: Vec<&str> = details.into_iter().flatten().collect();
        if details.is_empty() {
            return None;
        }
        Some(self.messages.format(Message::Labelled {
            label: &entry.title,
            text: &details.join(" "),
        }))
    }

    /// Says these lines, then the question. Its list is bare, since it may be heard many times.
    fn ask(&mut self, mut lines: Vec<String>, out: &mut Vec<u8>) {
        lines.push(self.messages.format(Phrase::PickAGame));
        for (number, entry) in (1..).zip(self.entries) {
            lines.push(format!("{number}. {}", entry.title));
        }
        self.console.write(&lines, self.settings, out);
        self.console.prompt(out);
    }

    fn answer(&mut self, line: &str, out: &mut Vec<u8>) -> Option<Outcome> {
        let answer = line.trim();
        let complaint = match named(self.entries, answer) {
            Some(index) if self.entries[index].loads() => return Some(Outcome::Picked(index)),
            Some(_) => Phrase::DoesNotLoad,
            None if self.is_quit(answer) => return Some(Outcome::Quit),
            None => Phrase::NoSuchGame,
        };
        self.ask(vec![self.messages.format(complaint)], out);
        None
    }

    fn is_quit(&self, answer: &str) -> bool {
        answer.to_lowercase() == self.messages.get(Phrase::Quit).to_lowercase()
    }
}

impl Chooser for LineChooser<'_> {
    fn open(&mut self, out: &mut Vec<u8>) {
        let entries = self.entries.iter();
        let descriptions = entries.filter_map(|entry| self.description(entry));
        self.ask(descriptions.collect(), out);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.console.resize(columns, rows);
    }

    fn feed(&mut self, byte: u8, now: Instant, out: &mut Vec<u8>) -> Option<Outcome> {
        match self.console.read(byte, now, out) {
            Edit::Typing => None,
            Edit::Complete => {
                let rest = rest_of_id(self.entries, self.console.before_cursor());
                self.console.complete(rest, out);
                None
            }
            Edit::Line(line) => self.answer(&line.unwrap_or_default(), out),
            Edit::Quit => Some(Outcome::Quit),
            Edit::Suspend => Some(Outcome::Suspend),
        }
    }
}
