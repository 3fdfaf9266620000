//! What has just happened, and where the story stands.

use super::told::Told;
use super::voice::Narrator;
use crate::i18n::Message;
use crate::play::{Event, Paragraph, Prompt};
use crate::ui::phrases;

/// How many of the last lines said a recap repeats.
const RECAP_LINES: usize = 3;

impl Narrator<'_> {
    /// What happened, then what has changed in the room.
    pub fn events(self, events: &[Event], told: &mut Told) -> Vec<String> {
        let mut lines = Vec::new();
        for event in events {
            match event {
                Event::Room { id, name, .. } => lines.extend(self.entrance(id, name, told)),
                Event::Passage { paragraphs, .. } => lines.extend(self.passage(paragraphs)),
                Event::Say { name, text, .. } if text == Event::WORDLESS_HUG => {
                    lines.push(self.say(Message::Hugs { name }));
                }
                Event::Say { who, text, .. } if self.goes_unnamed(who) => lines.push(text.clone()),
                other => lines.extend(phrases::event(self.messages(), other)),
            }
        }
        // Otherwise the lists would come between a question and its options.
        if matches!(self.play.prompt(), Prompt::Action { .. }) {
            lines.extend(self.survey(told));
        }
        lines
    }

    fn goes_unnamed(self, speaker: &str) -> bool {
        let mut players = self.view().players.iter();
        !self.settings.hero_name && players.any(|player| player.active && player.id == speaker)
    }

    /// Speech goes in quotation marks.
    fn passage(self, paragraphs: &[Paragraph]) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            let text = paragraph.text();
            if paragraph.speech && !text.starts_with(['"', '“', '„', '«']) {
                lines.push(self.say(Message::Quoted { text: &text }));
            } else {
                lines.push(text);
            }
        }
        lines
    }

    /// The room or the passage, in full.
    fn surroundings(self, told: &mut Told) -> Vec<String> {
        if matches!(self.play.prompt(), Prompt::Create { .. }) {
            return Vec::new();
        }
        match &self.view().page {
            Some(page) => self.passage(&page.paragraphs),
            None => self.whole_room(told),
        }
    }

    pub fn look(self, told: &mut Told) -> Vec<String> {
        let mut lines = self.surroundings(told);
        lines.extend(phrases::guide_line(self.play));
        lines.extend(self.whole_prompt(told));
        lines
    }

    /// Where a loaded game stands. What was said last comes next to the question that it led to.
    pub fn recap(self, told: &mut Told) -> Vec<String> {
        told.forget_rooms();
        let recent = self.play.recent_lines();
        let skipped = recent.len().saturating_sub(RECAP_LINES);
        let recent = recent.skip(skipped).map(String::from);
        let mut lines: Vec<String> = Vec::new();
        if self.view().page.is_some() {
            lines.extend(recent);
            lines.extend(self.surroundings(told));
        } else {
            lines.extend(self.surroundings(told));
            lines.extend(recent);
        }
        lines.extend(phrases::guide_line(self.play));
        lines.extend(self.whole_prompt(told));
        lines
    }
}
