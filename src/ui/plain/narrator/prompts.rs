//! Says what the game is waiting for.

use super::told::{Reminder, Told};
use super::voice::Narrator;
use super::wording::{numbered, sentence, series};
use crate::i18n::{Message, Phrase};
use crate::play::{Choice, Menu, Prompt};
use crate::ui::phrases;

impl Narrator<'_> {
    /// A conversation's menu is not read out again while it stays the same.
    pub fn prompt(self, told: &mut Told) -> Vec<String> {
        let prompt = self.play.prompt();
        if !matches!(prompt, Prompt::Choice { .. }) {
            told.forget_options();
        }
        match prompt {
            Prompt::Choice {
                menu,
                title,
                options,
                ..
            } => self.menu(menu, title, &options, told),
            Prompt::Continue { label, .. } => {
                vec![self.say(Message::PressEnterTo { action: &label })]
            }
            Prompt::Minigame {
                skippable, losable, ..
            } => {
                let answers = phrases::minigame_answers(skippable, losable);
                numbered(answers.iter().map(|answer| self.say(answer.label)))
            }
            Prompt::Create {
                standard,
                stats,
                standard_perks,
                perks,
                ..
            } => {
                let mut traits = Vec::new();
                for (stat, points) in stats.iter().zip(standard) {
                    traits.push(format!("{} {points}", stat.name));
                }
                let owned = perks
                    .into_iter()
                    .filter(|perk| standard_perks.contains(&perk.id));
                traits.extend(owned.map(|perk| perk.name));
                let traits = &series(self.messages(), &traits);
                vec![self.say(Message::CreationIntro { traits })]
            }
            Prompt::End => {
                let card = phrases::ending_card(self.play);
                let mut lines: Vec<String> = card.iter().map(|line| sentence(line)).collect();
                lines.push(self.ways_on_from_end());
                lines
            }
            _ => Vec::new(),
        }
    }

    fn ways_on_from_end(self) -> String {
        if !phrases::is_at_chapter_end(self.play) {
            return self.say(Phrase::PlainEnding);
        }
        let word = self.messages().pack().vocabulary().go_on.usual();
        self.say(Message::ChapterEnd { word })
    }

    pub fn whole_prompt(self, told: &mut Told) -> Vec<String> {
        told.forget_options();
        self.prompt(told)
    }

    fn menu(self, menu: Menu, title: String, options: &[Choice], told: &mut Told) -> Vec<String> {
        let texts = options.iter().map(|option| option.text.clone());
        let is_same = told.note_options(texts.collect());
        if menu == Menu::Talk && is_same {
            let leave = options.len();
            let is_new = told.note_reminder(Reminder::SameTopics);
            return vec![self.say(if is_new {
                Message::SameTopics { leave }
            } else {
                Message::SameTopicsShort { leave }
            })];
        }
        let mut lines = vec![match menu {
            Menu::Talk => self.say(Message::TalkingTo { name: &title }),
            _ => title,
        }];
        lines.extend(numbered(options.iter().map(|option| self.option(option))));
        if options.is_empty() {
            lines.push(self.say(Phrase::NoOptions));
        } else if told.note_reminder(Reminder::Menu) {
            lines.push(self.say(Phrase::MenuTip));
        }
        lines
    }

    fn option(self, option: &Choice) -> String {
        let messages = self.messages();
        // A game's goodbye may be only dots, which a voice passes over.
        let is_silent_goodbye = option.leaves && !option.text.contains(char::is_alphanumeric);
        let odds = phrases::odds(messages, option);
        let notes = [
            odds.as_deref(),
            option.seen.then(|| messages.get(Phrase::Asked)),
            is_silent_goodbye.then(|| messages.get(Phrase::ToLeave)),
        ];
        phrases::noted(&option.text, notes)
    }

    /// The game has asked something, and a line was no answer to it.
    pub fn insistence(self, told: &mut Told) -> Vec<String> {
        let last = match self.play.prompt() {
            Prompt::Choice { options, .. } if !options.is_empty() => options.len(),
            Prompt::End => return vec![self.ways_on_from_end()],
            _ => return self.whole_prompt(told),
        };
        let is_new = told.note_reminder(Reminder::PickANumber);
        vec![self.say(if is_new {
            Message::PickANumber { last }
        } else {
            Message::PickANumberShort { last }
        })]
    }
}
