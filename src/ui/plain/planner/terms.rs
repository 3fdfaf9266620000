//! Fills the slots that an order leaves empty or gives to "all", by reasoning or by asking.

use super::acts::{candidates, choose, is_any_answered};
use super::meanings::{game_verb, stand_in_verbs};
use super::outcome::Outcome;
use super::situation::Situation;
use crate::i18n::{Meaning, Message, Phrase};
use crate::play::{Verb, VerbRole, View};
use crate::ui::plain::parser::{Certainty, Deed, Noun, Order, Slot, Term};
use crate::ui::plain::step::{Expected, Question, Step};

/// The game's verb that a deed is most likely carried out with.
fn likely_verb<'v>(deed: &Deed, view: &'v View) -> Option<&'v Verb> {
    match deed {
        Deed::Own(id) => view.verb(id),
        Deed::Meant(meaning) => {
            game_verb(*meaning, view).or_else(|| stand_in_verbs(*meaning, view).first().copied())
        }
        Deed::Obvious | Deed::Head(_) => None,
    }
}

pub fn role_of(deed: &Deed, view: &View) -> Option<VerbRole> {
    likely_verb(deed, view)?.role
}

fn names_in(slot: &Slot) -> String {
    let names: Vec<&str> = slot.nouns().map(|noun| noun.name.as_str()).collect();
    names.join(", ")
}

/// An order in a few words, as far as it goes.
pub fn wording(order: &Order, situation: &Situation) -> String {
    let first = names_in(&order.first);
    let second = (order.second != Slot::Unused).then(|| names_in(&order.second));
    if let Some(verb) = likely_verb(&order.deed, situation.scope.view) {
        let second = second.filter(|_| !first.is_empty());
        return situation
            .narrator
            .verb_with(verb, &first, second.as_deref());
    }
    match order.deed {
        Deed::Meant(meaning) => {
            let verbs = situation.scope.lexicon.verbs_for(meaning);
            let verb = verbs.first().map_or("", String::as_str);
            format!("{verb} {first}").trim().to_owned()
        }
        _ => first,
    }
}

/// Each is said before its answer, so that the answers can be told apart.
pub fn each<'n>(order: &Order, nouns: impl IntoIterator<Item = &'n Noun>) -> Vec<Order> {
    let for_one = |noun: &Noun| {
        Order {
            first: Slot::of(noun),
            ..order.clone()
        }
        .at_best(Certainty::Said)
    };
    nouns.into_iter().map(for_one).collect()
}

/// Whether taking it puts something in the bag, and costs nothing.
fn is_for_the_taking(noun: &Noun, situation: &Situation) -> bool {
    let takings = candidates(&Deed::Meant(Meaning::Take), noun, None, situation);
    takings.iter().any(|taking| {
        let outcome = Outcome::of(&taking.input, situation.scope.play);
        outcome.gains_an_item() && !outcome.is_costly()
    })
}

/// Only looking, taking and dropping can be done to everything.
pub fn all(order: &Order, except: &[String], situation: &Situation) -> Step {
    let view = situation.scope.view;
    let role = role_of(&order.deed, view);
    let is_drop = order.deed == Deed::Meant(Meaning::Drop);
    if order.second != Slot::Unused
        || !(is_drop || matches!(role, Some(VerbRole::Look | VerbRole::Take)))
    {
        return situation.refuse(Phrase::NameOneThing);
    }
    let is_included = |noun: &&Noun| match role {
        _ if except.contains(&noun.id) => false,
        _ if is_drop => view.item(&noun.id).is_some_and(|item| item.droppable),
        Some(VerbRole::Take) => !noun.is_held() && is_for_the_taking(noun, situation),
        _ => noun.number.is_some() && noun.way_out.is_none(),
    };
    let orders = each(order, situation.scope.nouns().filter(is_included));
    if orders.is_empty() {
        return situation.refuse(Phrase::NothingForAll);
    }
    Step::Each(orders)
}

fn ask_for_thing(text: String, order: Order) -> Step {
    Step::Ask(Question {
        text,
        expected: Expected::Thing(order),
    })
}

/// "Fill the cup" and "put the coin in" may be whole orders in a game that needs no second thing.
fn with_one_term(order: &Order, situation: &Situation) -> Option<Step> {
    let noun = order.first.sole().or(order.second.sole())?;
    let candidates = candidates(&order.deed, noun, None, situation);
    if !is_any_answered(&candidates, situation) {
        return None;
    }
    let certainty = match order.deed {
        Deed::Own(_) => Certainty::Literal,
        _ => Certainty::Doubtful,
    };
    Some(choose(
        &candidates,
        &order.clone().at_best(certainty),
        situation,
    ))
}

/// Asks for what an order leaves out. Absent if it is whole.
pub fn complete(order: &Order, situation: &Situation) -> Option<Step> {
    if order.first != Slot::Missing && order.second != Slot::Missing {
        return None;
    }
    if let Some(step) = with_one_term(order, situation) {
        return Some(step);
    }
    let mut order = order.clone();
    // In "give Lou", it is the item that is left out.
    if order.first.sole().is_some_and(|noun| !noun.is_held()) {
        std::mem::swap(&mut order.first, &mut order.second);
    }
    if order.second.is_named() {
        return Some(ask_for_thing(situation.say(Phrase::WhichItem), order));
    }
    if order.first == Slot::Missing
        && role_of(&order.deed, situation.scope.view) == Some(VerbRole::Talk)
    {
        let people: Term = situation
            .scope
            .nouns()
            .filter(|noun| noun.is_person())
            .cloned()
            .collect();
        if !people.is_empty() {
            order.first = Slot::Named(vec![people]);
            return Some(Step::Order(order.at_best(Certainty::Said)));
        }
    }
    let text = match order.deed {
        Deed::Meant(Meaning::Go | Meaning::Enter) => situation.narrator.exits().join("\n"),
        _ => situation.say(Message::AskForThing {
            order: &wording(&order, situation),
        }),
    };
    Some(ask_for_thing(text, order))
}
