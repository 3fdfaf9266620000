//! Answers to line mode's own questions. A line that is no answer is left to be read afresh.

use crate::i18n::{Message, Phrase, Word, words_of};
use crate::play::{Input, Prompt};
use crate::ui::plain::parser::{
    Certainty, Order, Parsed, Picked, Purpose, Reach, Slot, bare_command, excess, explain_name,
    parse, pick, pick_surely, slot_named,
};
use crate::ui::plain::planner::{Situation, plan_one_of, wording};
use crate::ui::plain::step::{Expected, Offer, Question, Step};

pub fn answer(question: &Question, words: &[Word], situation: &Situation) -> Option<Step> {
    let yes_or_no = situation.scope.lexicon.answer(words);
    match &question.expected {
        Expected::YesOrNo(step) if yes_or_no? => Some((**step).clone()),
        Expected::YesOrNo(_) => Some(situation.tell(Phrase::CarryingOn)),
        Expected::OneOf(offers) => one_of(offers, words, situation),
        Expected::Thing(order) => thing(order, words, situation),
        Expected::Character(_) => None,
    }
}

/// Enter alone is a no.
pub fn answer_without_words(question: &Question, situation: &Situation) -> Option<Step> {
    let is_yes_or_no = matches!(question.expected, Expected::YesOrNo(_));
    is_yes_or_no.then(|| situation.tell(Phrase::CarryingOn))
}

/// "No" and "cancel" drop a question. "N" is more likely north.
fn cancellation(words: &[Word], situation: &Situation) -> Option<Step> {
    let lexicon = &situation.scope.lexicon;
    let is_cancelled =
        lexicon.answer(words) == Some(false) && lexicon.directions_in(words).is_empty();
    is_cancelled.then(|| situation.tell(Phrase::CarryingOn))
}

/// Some options of the game's own menu, which keep their numbers.
fn is_part_of_a_menu(offers: &[Offer]) -> bool {
    offers.iter().all(|offer| matches!(&offer.step, Step::Play(action) if matches!(action.input, Input::Choose(_))))
}

fn by_number(offers: &[Offer], number: usize, situation: &Situation) -> Option<Step> {
    if let Some(offer) = offers.iter().find(|offer| offer.number == number) {
        return Some(offer.step.clone());
    }
    let may_be_an_option = matches!(situation.scope.play.prompt(), Prompt::Choice { .. });
    (!may_be_an_option).then(|| situation.refuse(Phrase::NoSuchOption))
}

fn take_picked(offers: &[Offer], picked: &Picked, situation: &Situation) -> Step {
    let Some(index) = picked.sole() else {
        let fitting = picked.indexes.iter().map(|&index| offers[index].clone());
        return Step::Ask(Question {
            text: situation.say(Phrase::WhichOne),
            expected: Expected::OneOf(fitting.collect()),
        });
    };
    let offer = &offers[index];
    match &offer.step {
        step if picked.certainty == Certainty::Literal => step.clone(),
        Step::Order(order) => Step::Order(order.clone().at_best(picked.certainty)),
        Step::Narrowed(narrowing) => Step::Order(narrowing.resolved().at_best(picked.certainty)),
        step => Step::confirm(
            situation.say(Message::ConfirmOrder {
                order: &offer.label,
            }),
            step.clone(),
        ),
    }
}

fn one_of(offers: &[Offer], words: &[Word], situation: &Situation) -> Option<Step> {
    let scope = &situation.scope;
    if let Some(number) = scope.lexicon.digits(words) {
        return by_number(offers, number, situation);
    }
    if is_part_of_a_menu(offers)
        && let Some(number) = scope.lexicon.number(words)
        && offers.iter().any(|offer| offer.number == number)
    {
        return by_number(offers, number, situation);
    }
    let labels: Vec<&str> = offers.iter().map(|offer| offer.label.as_str()).collect();
    // "Where" is a command, but here it more likely tells two questions apart.
    let is_small_word = |word: &Word| scope.lexicon.has(|words| &words.small_words, word);
    let is_command =
        bare_command(words, &scope.lexicon).is_some() && !words.iter().all(is_small_word);
    if let Some(picked) = pick_surely(words, &labels, &scope.lexicon)
        && (picked.is_outright || !is_command)
    {
        return Some(take_picked(offers, &picked, situation));
    }
    if let Some(step) = cancellation(words, situation) {
        return Some(step);
    }
    let is_nothing_else = matches!(parse(words, scope), Parsed::Miss(miss) if miss.deed.is_none());
    if !is_nothing_else || is_part_of_a_menu(offers) {
        return None;
    }
    let picked = pick(words, &labels, &scope.lexicon)?;
    Some(take_picked(offers, &picked, situation))
}

/// The order, with what these words name in the first slot that it lacks.
fn filled(order: &Order, words: &[Word], reach: Reach, situation: &Situation) -> Option<Step> {
    let scope = &situation.scope;
    let purpose = Purpose::of(&order.deed);
    let bare = scope.lexicon.after(|words| &words.prepositions, words);
    let found = slot_named(words, scope, purpose, reach)
        .or_else(|| slot_named(bare, scope, purpose, reach))?;
    let mut order = order.clone().at_best(found.fit.certainty());
    if order.first == Slot::Missing {
        order.first = found.meant;
    } else if found.meant.terms().len() == 1 {
        order.second = found.meant;
    } else {
        return Some(situation.refuse(Phrase::NameOneThing));
    }
    Some(Step::Order(order.with_item_first()))
}

/// After "use" alone, "key with door" is the rest of the sentence.
fn continued(order: &Order, words: &[Word], situation: &Situation) -> Option<Step> {
    let mut whole = words_of(&format!("{} ", wording(order, situation)));
    whole.extend_from_slice(words);
    match parse(&whole, &situation.scope) {
        Parsed::Orders(orders) if orders.iter().all(Order::names_a_thing) => {
            Some(plan_one_of(orders, situation))
        }
        _ => None,
    }
}

fn thing(order: &Order, words: &[Word], situation: &Situation) -> Option<Step> {
    let scope = &situation.scope;
    let parsed = parse(words, scope);
    if matches!(parsed, Parsed::Call(_)) || excess(words).is_some() {
        return None;
    }
    if let Some(step) = filled(order, words, Reach::Sure, situation) {
        return Some(step);
    }
    if parsed.has_verb() {
        return None;
    }
    let step = cancellation(words, situation)
        .or_else(|| filled(order, words, Reach::Near, situation))
        .or_else(|| continued(order, words, situation));
    Some(step.unwrap_or_else(|| Step::Explain(explain_name(words, scope))))
}
