//! The list of games in line mode.

use std::time::Instant;

use super::entry::{Entry, named};
use super::frontend::{Chooser, Outcome};
use crate::i18n::{Message, Messages, Phrase};
use crate::session::Settings;
use crate::ui::keys::Keys;
use crate::ui::plain::{Edit, Editor, Options, PROMPT, Page, speakable};

/// Describes each game once, then asks for a number or an id until it gets one.
pub struct LineChooser<'a> {
    entries: &'a [Entry],
    messages: &'a Messages,
    options: Options,
    settings: &'a Settings,
    columns: Option<u16>,
    keys: Keys,
    editor: Editor,
}

impl<'a> LineChooser<'a> {
    pub fn new(
        entries: &'a [Entry],
        messages: &'a Messages,
        options: Options,
        settings: &'a Settings,
    ) -> LineChooser<'a> {
        LineChooser {
            entries,
            messages,
            keys: Keys::new(options.esc_patience),
            editor: Editor::new(options.longest_line),
            options,
            settings,
            columns: None,
        }
    }

    fn description(&self, entry: &Entry) -> Option<String> {
        let details = [entry.blurb.as_deref(), entry.left_off.as_deref()];
        let details: Vec<&str> = details.into_iter().flatten().collect();
        if details.is_empty() {
            return None;
        }
        Some(self.messages.format(Message::Says {
            speaker: &entry.title,
            text: &details.join(" "),
        }))
    }

    /// Says these lines, then the question. Its list is bare, since it may be heard many times.
    fn ask(&mut self, mut lines: Vec<String>, out: &mut Vec<u8>) {
        lines.push(self.messages.format(Phrase::PickAGame));
        for (number, entry) in (1..).zip(self.entries) {
            lines.push(format!("{number}. {}", entry.title));
        }
        let line_end = if self.options.edits { "\r\n" } else { "\n" };
        Page::new(self.settings, self.columns, line_end).write(&lines, out);
        out.extend(PROMPT.as_bytes());
        out.extend(self.editor.line().as_bytes());
    }

    fn answer(&mut self, line: &str, out: &mut Vec<u8>) -> Option<Outcome> {
        if self.options.echoes && !self.options.edits {
            out.extend(format!("{}\n", speakable(line)).as_bytes());
        }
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

    fn resize(&mut self, columns: u16, _rows: u16) {
        self.columns = Some(columns.saturating_sub(1));
    }

    fn feed(&mut self, byte: u8, now: Instant, out: &mut Vec<u8>) -> Option<Outcome> {
        self.keys.expire(now);
        let key = self.keys.feed(&[byte], now).pop()?;
        let mut echo = Vec::new();
        let edit = self.editor.press(key, &mut echo);
        if self.options.edits {
            out.extend(echo);
        }
        match edit {
            Edit::Typing => None,
            Edit::Line(line) => self.answer(&line.unwrap_or_default(), out),
            Edit::Quit => Some(Outcome::Quit),
            Edit::Suspend => Some(Outcome::Suspend),
        }
    }
}
