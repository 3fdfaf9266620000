//! What the player can ask to hear: the bag, the sheet, the verbs, the objectives.

use super::voice::Narrator;
use super::wording::{sentence, series, with_article};
use crate::i18n::{Message, Phrase};
use crate::play::Item;
use crate::ui::phrases;

impl Narrator<'_> {
    pub fn inventory(self) -> Vec<String> {
        let messages = self.messages();
        let mut labels = Vec::new();
        for item in &self.view().bag {
            let name = with_article(item.article.as_deref(), &item.name);
            let note = item.used.then(|| messages.get(Phrase::Used));
            labels.push(phrases::noted(&name, [note]));
        }
        let mut lines = vec![if labels.is_empty() {
            self.say(Phrase::BagEmpty)
        } else {
            self.say(Message::YouCarry {
                names: &series(messages, &labels),
            })
        }];
        lines.extend(self.room_in_bag());
        lines
    }

    fn room_in_bag(self) -> Option<String> {
        let view = self.view();
        let capacity = view.sheet.as_ref()?.capacity;
        Some(self.say(Message::BagHolds {
            count: view.bag.len(),
            capacity,
        }))
    }

    /// For when the game has no scene in which to look at it.
    pub fn item(self, item: &Item) -> String {
        match &item.description {
            Some(description) => description.clone(),
            None => sentence(&item.name),
        }
    }

    pub fn verbs(self) -> String {
        let mut labels = Vec::new();
        for verb in &self.view().verbs {
            let key = verb.key.map(String::from);
            labels.push(phrases::noted(&verb.label, [key.as_deref()]));
        }
        self.say(Message::VerbsAre {
            names: &series(self.messages(), &labels),
        })
    }

    pub fn objectives(self) -> Vec<String> {
        let mut lines = Vec::new();
        for objective in &self.view().objectives {
            let title = &phrases::objective(self.messages(), objective);
            lines.push(self.say(match (objective.done, objective.depth) {
                (true, _) => Message::ObjectiveDone { title },
                (false, 0) => Message::ToDo { title },
                (false, _) => Message::StepToDo { title },
            }));
        }
        if lines.is_empty() {
            lines.push(self.say(Phrase::NoObjectives));
        }
        lines
    }

    /// Counts only the objectives that the player knows of.
    pub fn score(self) -> String {
        let objectives = &self.view().objectives;
        if objectives.is_empty() {
            return self.say(Phrase::NoScore);
        }
        let count = objectives.iter().filter(|objective| objective.done).count();
        sentence(&self.say(Message::CardObjectives {
            count,
            total: objectives.len(),
        }))
    }

    pub fn sheet(self) -> Vec<String> {
        let view = self.view();
        let messages = self.messages();
        let Some(sheet) = &view.sheet else {
            let active = view.players.iter().filter(|player| player.active);
            return active
                .map(|player| {
                    self.say(Message::NoSheet {
                        name: &player.name,
                        room: &player.room,
                    })
                })
                .collect();
        };
        let stats: Vec<String> = sheet
            .stats
            .iter()
            .map(|stat| phrases::stat(messages, stat))
            .collect();
        let place = &series(messages, &stats);
        let mut lines = vec![self.say(Message::IsPlaced {
            name: &sheet.name,
            place,
        })];
        lines.extend(sheet.perks.iter().map(|perk| phrases::perk(messages, perk)));
        lines.extend(self.room_in_bag());
        lines
    }

    pub fn credits(self) -> Vec<String> {
        let about = self.play.about();
        let mut lines = about.credits;
        if !lines.contains(&about.title) {
            lines.insert(0, about.title);
        }
        lines
    }
}
