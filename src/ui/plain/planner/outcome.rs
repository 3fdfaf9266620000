//! What an input would do, and so whether a guess at it must be asked first.

use super::situation::Situation;
use crate::i18n::Message;
use crate::play::{Event, Input, Play, Source};
use crate::ui::plain::parser::Certainty;
use crate::ui::plain::step::{Action, Step};

#[derive(Default, PartialEq)]
pub struct Outcome {
    source: Option<Source>,
    events: Vec<Event>,
}

impl Outcome {
    /// Nothing at all, if the game would refuse it.
    pub fn of(input: &Input, play: &Play) -> Outcome {
        match play.preview(input) {
            Ok(reply) => Outcome {
                source: reply.source,
                events: reply.events,
            },
            Err(_) => Outcome::default(),
        }
    }

    /// Whether the author wrote something for it to do.
    pub fn is_answered(&self) -> bool {
        matches!(
            self.source,
            Some(Source::Rule | Source::Talk | Source::Hint)
        )
    }

    pub fn spends(&self, id: &str) -> bool {
        let mut events = self.events.iter();
        events.any(|event| matches!(event, Event::Lost { item, .. } if item == id))
    }

    pub fn is_costly(&self) -> bool {
        self.events.iter().any(|event| match event {
            Event::Lost { .. } | Event::Dice { .. } | Event::End => true,
            Event::Stat { change, .. } => *change < 0,
            _ => false,
        })
    }

    pub fn gains_an_item(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::Gained { .. }))
    }

    pub fn changes_room(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::Room { .. }))
    }
}

fn needs_asking(input: &Input, certainty: Certainty, play: &Play) -> bool {
    if certainty <= Certainty::Said {
        return false;
    }
    let outcome = Outcome::of(input, play);
    if certainty == Certainty::Guess {
        return outcome.is_costly();
    }
    // Anything else gets only a look line or a fallback.
    let is_harmless = matches!(input, Input::Act { .. } | Input::Activate { .. })
        && !outcome.is_answered()
        && !outcome.is_costly();
    !is_harmless
}

/// Plays an action, says it first, or asks first, as its certainty requires.
pub fn settle(mut action: Action, certainty: Certainty, situation: &Situation) -> Step {
    if needs_asking(&action.input, certainty, situation.scope.play) {
        let order = situation.narrator.order(&action.input);
        let order = order.trim_end_matches(['.', '?', '!', ' ', '\u{A0}', '\u{202F}']);
        return Step::confirm(
            situation.say(Message::ConfirmOrder { order }),
            Step::Play(action),
        );
    }
    action.is_announced = certainty > Certainty::Literal;
    Step::Play(action)
}
