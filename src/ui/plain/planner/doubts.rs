//! Brings a name that fits several things down to one, by reasoning or by asking.

use std::collections::HashMap;
use std::sync::Arc;

use super::acts::{candidates, is_any_answered};
use super::situation::Situation;
use super::terms::role_of;
use crate::i18n::{Meaning, Phrase};
use crate::play::{Figure, VerbRole, View};
use crate::ui::phrases;
use crate::ui::plain::parser::{Certainty, Deed, Noun, Order, Slot, Term};
use crate::ui::plain::step::{Narrowing, Offer, Position, Step};

/// A name that fits several things.
struct Doubt<'o> {
    order: &'o Order,
    position: Position,
    nouns: &'o Term,
}

impl<'o> Doubt<'o> {
    fn first_in(order: &'o Order) -> Option<Doubt<'o>> {
        for (index, nouns) in order.first.terms().iter().enumerate() {
            if nouns.len() > 1 {
                return Some(Doubt {
                    order,
                    position: Position::First(index),
                    nouns,
                });
            }
        }
        let nouns = order
            .second
            .terms()
            .first()
            .filter(|nouns| nouns.len() > 1)?;
        Some(Doubt {
            order,
            position: Position::Second,
            nouns,
        })
    }

    /// Whether the game has an answer for the order, if the name means this noun.
    fn is_answered_for(&self, noun: &Noun, situation: &Situation) -> bool {
        let order = self.order;
        let first = match self.position {
            Position::First(_) if order.first.is_list() => None,
            Position::First(_) => Some(noun),
            Position::Second => order.first.sole(),
        };
        let second = match self.position {
            Position::First(_) => order.second.sole(),
            Position::Second => Some(noun),
        };
        let Some(first) = first else {
            return false;
        };
        if second.is_none() && order.second != Slot::Unused {
            return false;
        }
        is_any_answered(
            &candidates(&order.deed, first, second, situation),
            situation,
        )
    }

    /// Whether it is the sort of thing that the verb is for.
    fn suits(&self, noun: &Noun, view: &View) -> bool {
        let order = self.order;
        let role = role_of(&order.deed, view);
        match (self.position, &order.deed) {
            (Position::Second, _) if role == Some(VerbRole::Give) => noun.is_person(),
            (Position::Second, _) => order.first.sole() != Some(noun),
            (_, Deed::Meant(Meaning::Feed)) if order.second == Slot::Missing => noun.is_person(),
            _ if order.second == Slot::Missing => noun.is_held() || noun.is_person(),
            _ if order.second != Slot::Unused => noun.is_held(),
            (_, Deed::Meant(Meaning::Drop | Meaning::Eat)) => noun.is_held(),
            (_, Deed::Meant(Meaning::Go | Meaning::Enter | Meaning::Climb)) => {
                noun.way_out.is_some()
            }
            (_, Deed::Meant(Meaning::Approach | Meaning::Unlock | Meaning::Lock)) => {
                !noun.is_held()
            }
            _ if role == Some(VerbRole::Take) => !noun.is_held() && !noun.is_person(),
            _ if role == Some(VerbRole::Talk) => noun.is_person(),
            _ => true,
        }
    }

    /// The only one that suits, unless the game has an answer for another.
    fn obvious(&self, situation: &Situation) -> Option<&'o Noun> {
        let (suited, unsuited): (Vec<&Noun>, Vec<&Noun>) = self
            .nouns
            .iter()
            .partition(|noun| self.suits(noun, situation.scope.view));
        let [only] = suited[..] else {
            return None;
        };
        let has_rival = unsuited
            .iter()
            .any(|noun| self.is_answered_for(noun, situation));
        (!has_rival).then_some(only)
    }
}

/// Tells things of one name apart by where they are.
struct Labeller<'l> {
    situation: &'l Situation<'l>,
    /// How many of the nouns outside the bag have each name.
    namesakes: HashMap<&'l str, usize>,
    targets: HashMap<&'l str, &'l Figure>,
}

impl<'l> Labeller<'l> {
    fn new(nouns: &'l [Noun], situation: &'l Situation) -> Labeller<'l> {
        let mut namesakes = HashMap::new();
        for noun in nouns.iter().filter(|noun| !noun.is_held()) {
            *namesakes.entry(noun.name.as_str()).or_default() += 1;
        }
        let mut targets = HashMap::new();
        for target in &situation.scope.view.targets {
            targets.entry(target.id.as_str()).or_insert(target);
        }
        Labeller {
            situation,
            namesakes,
            targets,
        }
    }

    fn label(&self, noun: &Noun) -> String {
        let namesakes = self.namesakes.get(noun.name.as_str());
        let has_twin = namesakes.is_some_and(|&count| count > 1);
        let note = match self.targets.get(noun.id.as_str()) {
            _ if noun.is_held() => Some(self.situation.say(Phrase::InYourBag)),
            Some(target) if has_twin => Some(self.situation.narrator.whereabouts(target)),
            _ => None,
        };
        phrases::noted(&noun.name, [note.as_deref()])
    }
}

/// Absent if no name in the order fits more than one thing.
pub fn narrow(order: &Order, situation: &Situation) -> Option<Step> {
    let doubt = Doubt::first_in(order)?;
    let shared = Arc::new(order.clone());
    let narrowing_to = |noun: &Noun| Narrowing {
        order: Arc::clone(&shared),
        position: doubt.position,
        noun: noun.clone(),
    };
    if let Some(noun) = doubt.obvious(situation) {
        let resolved = narrowing_to(noun).resolved();
        return Some(Step::Order(resolved.at_best(Certainty::Said)));
    }
    let labeller = Labeller::new(doubt.nouns, situation);
    let mut offers = Vec::new();
    for noun in doubt.nouns {
        let step = Step::Narrowed(narrowing_to(noun));
        offers.push(Offer::new(labeller.label(noun), step));
    }
    Some(Step::offer(situation.say(Phrase::WhichOne), offers))
}
