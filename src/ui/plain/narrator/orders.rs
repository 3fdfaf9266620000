//! Says an input in a few words, as the player might have typed it.

use super::voice::Narrator;
use crate::i18n::{Command, Message, Phrase};
use crate::play::{Input, Prompt, Verb};
use crate::ui::plain::parser::{Lexicon, way_through};

impl Narrator<'_> {
    /// The name of a target or an item.
    fn name_of(self, id: &str) -> String {
        let view = self.view();
        let name = match (view.item(id), view.target(id)) {
            (Some(item), _) => &item.name,
            (None, Some(target)) => &target.name,
            (None, None) => return self.say(Phrase::Somewhere),
        };
        name.clone()
    }

    fn going_to(self, id: &str) -> String {
        self.say(Message::GoTo {
            place: &self.name_of(id),
        })
    }

    /// "Use key with door". With an empty `second`, it ends at the joining word.
    pub fn verb_with(self, verb: &Verb, first: &str, second: Option<&str>) -> String {
        let mut words = vec![verb.label.as_str(), first];
        if let Some(second) = second {
            words.push(verb.join.as_deref().unwrap_or("+"));
            words.push(second);
        }
        words.retain(|word| !word.is_empty());
        words.join(" ")
    }

    fn acting(self, verb: Option<&str>, a: &str, b: Option<&str>) -> String {
        let first = self.name_of(a);
        let second = b.map(|id| self.name_of(id));
        match verb.and_then(|id| self.view().verb(id)) {
            Some(verb) => self.verb_with(verb, &first, second.as_deref()),
            None => first,
        }
    }

    fn activating(self, id: &str) -> String {
        match self.view().target(id) {
            Some(target) if way_through(target).is_some() => self.going_to(id),
            Some(target) => self.acting(target.default_verb.as_deref(), id, None),
            None => self.name_of(id),
        }
    }

    fn answering(self, input: &Input) -> Option<String> {
        match (self.play.prompt(), input) {
            (Prompt::Choice { options, .. }, Input::Choose(index)) => {
                Some(options.get(*index)?.text.clone())
            }
            (Prompt::Continue { label, .. }, _) => Some(label),
            (_, Input::Minigame { won: true }) => Some(self.say(Phrase::FinishMinigame)),
            (_, Input::Minigame { won: false }) => Some(self.say(Phrase::SkipMinigame)),
            (_, Input::LoseMinigame) => Some(self.say(Phrase::LoseMinigame)),
            (_, Input::Continue) => Some(self.say(Phrase::KeepPlaying)),
            _ => None,
        }
    }

    /// It must be worded before it is played, while its things and options are there.
    pub fn order(self, input: &Input) -> String {
        let view = self.view();
        let command = match input {
            Input::Act { verb, a, b, .. } => return self.acting(Some(verb), a, b.as_deref()),
            Input::Activate { target, .. } => return self.activating(target),
            Input::Click { target, .. } | Input::WalkTo { target, .. }
                if view.target(target).is_some() =>
            {
                return self.going_to(target);
            }
            Input::Use(id) => return format!("{} {}", self.say(Phrase::UseItem), self.name_of(id)),
            Input::Drop(id) => {
                return format!("{} {}", self.say(Phrase::DropItem), self.name_of(id));
            }
            Input::Travel(id) => {
                let place = view.places.iter().find(|place| place.id == *id);
                return self.say(Message::GoTo {
                    place: place.map_or(id, |place| &place.name),
                });
            }
            Input::Click { .. } => Command::Explore,
            Input::Switch(_) => Command::Switch,
            Input::Create(_) => Command::Create,
            Input::Back => Command::Back,
            Input::Menu => Command::Menu,
            Input::Hint => Command::Hint,
            Input::Wait => Command::Wait,
            _ => return self.answering(input).unwrap_or_default(),
        };
        Lexicon::new(self.messages())
            .command_word(command)
            .to_owned()
    }
}
