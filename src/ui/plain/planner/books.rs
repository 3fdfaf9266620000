//! A gamebook has no verbs, but its items can be looked at and used.

use super::acts::{Candidate, is_plain_use, take};
use super::meanings::stand_ins;
use super::situation::Situation;
use crate::i18n::{Meaning, Phrase};
use crate::play::Input;
use crate::ui::plain::parser::{Certainty, Noun, Order};
use crate::ui::plain::step::Step;

/// How surely a usual verb serves for a meaning, if it does at all.
fn certainty_as(verb: Meaning, meaning: Meaning) -> Option<Certainty> {
    if meaning == verb {
        return Some(Certainty::Literal);
    }
    let stand_in = stand_ins(meaning)
        .iter()
        .find(|stand_in| stand_in.verb == verb)?;
    Some(stand_in.certainty)
}

pub fn plan_in_book(meaning: Meaning, noun: &Noun, order: &Order, situation: &Situation) -> Step {
    if certainty_as(Meaning::Look, meaning).is_some()
        && let Some(item) = situation.scope.view.item(&noun.id)
    {
        return Step::tell(situation.narrator.item(item));
    }
    let Some(mut certainty) = certainty_as(Meaning::Use, meaning) else {
        return situation.refuse(Phrase::BookVerbs);
    };
    if order.second.is_named() {
        return situation.refuse(Phrase::NameOneThing);
    }
    let input = Input::Use(noun.id.clone());
    if is_plain_use(meaning, &input, noun, situation) {
        certainty = Certainty::Said;
    }
    take(&Candidate { input, certainty }, order, situation)
}
