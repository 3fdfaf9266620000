//! Says why a sentence was not understood.

use super::told::{Reminder, Told};
use super::voice::Narrator;
use crate::i18n::{Message, Phrase};
use crate::ui::plain::parser::Cause;

impl Narrator<'_> {
    pub fn explanation(self, cause: &Cause, told: &mut Told) -> String {
        let fault = self.say(match cause {
            Cause::UnknownVerb { word, .. } => Message::UnknownVerb { word },
            Cause::UnknownThing { words, .. } => Message::UnknownThing { word: words },
            Cause::Elsewhere { name } => Message::NotHere { name },
            Cause::NoAntecedent { word } => Message::NoAntecedent { word },
            Cause::Misplaced { words } => Message::NotUnderstood { words },
            Cause::Several => Phrase::NameOneThing.into(),
            Cause::TooLong { most } => Message::SentenceTooLong { most: *most },
        });
        match advice(cause, told) {
            Some(advice) => format!("{fault} {}", self.say(advice)),
            None => fault,
        }
    }
}

fn advice<'c>(cause: &'c Cause, told: &mut Told) -> Option<Message<'c>> {
    let (reminder, phrase) = match cause {
        Cause::UnknownVerb {
            nearest: Some(guess),
            ..
        }
        | Cause::UnknownThing {
            nearest: Some(guess),
            ..
        } => {
            return Some(Message::DidYouMean { guess });
        }
        Cause::UnknownVerb { .. } | Cause::Misplaced { .. } => {
            (Reminder::TryVerbs, Phrase::TryVerbs)
        }
        Cause::UnknownThing { .. } => (Reminder::TryLook, Phrase::TryLook),
        _ => return None,
    };
    let is_new = told.note_reminder(reminder);
    is_new.then_some(phrase.into())
}
