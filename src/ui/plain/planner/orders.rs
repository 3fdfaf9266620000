//! Decides what to do about an order.

use super::acts::{Candidate, candidates, choose, take};
use super::books::plan_in_book;
use super::doubts::narrow;
use super::meanings::{game_verb, lacking_answer};
use super::situation::Situation;
use super::terms::{all, complete, each, wording};
use super::ways::{go, head};
use crate::i18n::{Direction, Meaning, Message, Phrase, quote};
use crate::play::Input;
use crate::ui::plain::parser::{Certainty, Deed, Noun, Order, Purpose, Reach, Slot, named};
use crate::ui::plain::step::{Offer, Step};

/// "Leave the kitchen" goes out, and "leave the key" may put it down.
fn leave(order: &Order, situation: &Situation) -> Step {
    let scope = &situation.scope;
    let room = scope.view.scene.as_ref();
    if room.is_some_and(|room| scope.is_called(&order.text, &room.name)) {
        return head(Direction::Out, order, situation);
    }
    match named(&order.text, scope, Purpose::Acting, Reach::Sure) {
        Some(found) if found.meant.iter().any(Noun::is_held) => {
            let dropping = Order {
                first: Slot::Named(vec![found.meant]),
                ..Order::new(Deed::Meant(Meaning::Drop))
            };
            Step::Order(dropping.at_best(Certainty::Guess))
        }
        _ => situation.refuse(Message::NotUnderstood {
            words: &quote(&order.text),
        }),
    }
}

/// What line mode does by itself, with no verb of the game's.
fn own_action(meaning: Meaning, noun: &Noun, order: &Order, situation: &Situation) -> Option<Step> {
    let target = noun.id.clone();
    let input = match meaning {
        Meaning::Go => return Some(go(meaning, noun, order, situation)),
        Meaning::Enter | Meaning::Climb if game_verb(meaning, situation.scope.view).is_none() => {
            return Some(go(meaning, noun, order, situation));
        }
        Meaning::Locate => {
            return Some(Step::tell(
                situation.narrator.place_of(&noun.id, &noun.name),
            ));
        }
        Meaning::Approach => Input::WalkTo {
            target,
            paced: false,
        },
        Meaning::Drop => Input::Drop(target),
        _ => return None,
    };
    Some(take(&Candidate::literal(input), order, situation))
}

/// Each slot of the order is unused, or names one thing.
fn plan_whole(order: &Order, first: &Noun, situation: &Situation) -> Step {
    let second = order.second.sole();
    if second.is_some() && !first.is_held() {
        return situation.refuse(Message::NotHeld { name: &first.name });
    }
    let deed = match &order.deed {
        Deed::Obvious if first.is_held() => &Deed::Meant(Meaning::Look),
        Deed::Obvious => {
            let input = Input::Activate {
                target: first.id.clone(),
                paced: false,
            };
            return take(&Candidate::literal(input), order, situation);
        }
        deed => deed,
    };
    if let Deed::Meant(meaning) = deed
        && let Some(step) = own_action(*meaning, first, order, situation)
    {
        return step;
    }
    if let Deed::Meant(meaning) = deed
        && situation.scope.view.verbs.is_empty()
    {
        return plan_in_book(*meaning, first, order, situation);
    }
    choose(
        &candidates(deed, first, second, situation),
        order,
        situation,
    )
}

/// Whether it only ever gets a short answer.
pub fn takes_no_turn(deed: &Deed, situation: &Situation) -> bool {
    match deed {
        Deed::Meant(Meaning::Locate) => true,
        Deed::Meant(meaning) => lacking_answer(*meaning, situation.scope.view).is_some(),
        _ => false,
    }
}

pub fn plan(order: &Order, situation: &Situation) -> Step {
    match order.deed {
        Deed::Head(direction) => return head(direction, order, situation),
        Deed::Meant(Meaning::Leave) => return leave(order, situation),
        Deed::Meant(meaning) => {
            if let Some(answer) = lacking_answer(meaning, situation.scope.view) {
                return situation.tell(answer);
            }
        }
        Deed::Own(_) | Deed::Obvious => {}
    }
    if let Slot::All { except } = &order.first {
        return all(order, except, situation);
    }
    if let Some(step) = narrow(order, situation).or_else(|| complete(order, situation)) {
        return step;
    }
    match order.first.sole() {
        Some(first) => plan_whole(order, first, situation),
        None if order.first.is_list() => Step::Each(each(order, order.first.nouns())),
        // A pattern with no thing in it, such as "hello".
        None => Step::Order(Order {
            first: Slot::Missing,
            ..order.clone()
        }),
    }
}

/// Asks which, if a sentence fits several orders equally well.
pub fn plan_one_of(orders: Vec<Order>, situation: &Situation) -> Step {
    let mut offers: Vec<Offer> = Vec::new();
    for order in orders {
        offers.push(Offer::new(wording(&order, situation), Step::Order(order)));
    }
    if offers.len() == 1 {
        return offers.remove(0).step;
    }
    Step::offer(situation.say(Phrase::WhichOne), offers)
}
