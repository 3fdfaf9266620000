//! Says an input in a few words, as the player might have put it.

use crate::i18n::{Message, Phrase};
use crate::play::{Input, Play, Prompt, Verb, View};

/// Words the inputs of a game as it stands now.
#[derive(Clone, Copy)]
pub struct Orders<'a> {
    pub play: &'a Play,
}

impl<'a> Orders<'a> {
    fn view(self) -> &'a View {
        self.play.current_view()
    }

    fn say<'m>(self, message: impl Into<Message<'m>>) -> String {
        self.play.messages().format(message)
    }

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
            Some(target) if target.leads_to.is_some() => self.going_to(id),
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

    /// Absent for an input that each front end has its own name for. It must be worded before it is
    /// played, while its things and options are there.
    pub fn words(self, input: &Input) -> Option<String> {
        let view = self.view();
        Some(match input {
            Input::Act { verb, a, b, .. } => self.acting(Some(verb), a, b.as_deref()),
            Input::Activate { target, .. } => self.activating(target),
            Input::Click { target, .. } | Input::WalkTo { target, .. }
                if view.target(target).is_some() =>
            {
                self.going_to(target)
            }
            Input::Use(id) => format!("{} {}", self.say(Phrase::UseItem), self.name_of(id)),
            Input::Drop(id) => {
                format!("{} {}", self.say(Phrase::DropItem), self.name_of(id))
            }
            Input::Travel(id) => {
                let place = view.places.iter().find(|place| place.id == *id);
                self.say(Message::GoTo {
                    place: place.map_or(id, |place| &place.name),
                })
            }
            _ => return self.answering(input),
        })
    }
}
