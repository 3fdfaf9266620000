//! Reads a sentence while one of the game's menus is open.

use super::freely::step_for;
use super::options::{choose, offer, topic};
use crate::i18n::{Command, Direction, Meaning, Phrase, Word, words_of};
use crate::play::{Choice, Menu};
use crate::ui::phrases::leaving_answer;
use crate::ui::plain::commands::acts_in_the_world;
use crate::ui::plain::parser::{
    Call, Certainty, Deed, Lexicon, Order, Parsed, Picked, Slot, bare_command, parse, pick,
    pick_surely,
};
use crate::ui::plain::planner::{Situation, plan, takes_no_turn};
use crate::ui::plain::step::{Expected, Offer, Question, Step};

pub struct GameMenu<'m> {
    pub kind: Menu,
    pub title: &'m str,
    pub options: &'m [Choice],
    pub situation: &'m Situation<'m>,
}

/// A player says these in the course of a story, so part of an option is likelier meant.
fn is_story_word(command: Command) -> bool {
    matches!(
        command,
        Command::Wait | Command::Back | Command::Bye | Command::Exit | Command::Explore
    )
}

fn asks_to_leave(parsed: &Parsed, lexicon: &Lexicon) -> bool {
    match parsed {
        Parsed::Call(call) => matches!(call.command, Command::Back | Command::Bye | Command::Exit),
        Parsed::Orders(orders) if orders[0].deed == Deed::Meant(Meaning::Talk) => {
            bare_command(&orders[0].text, lexicon) == Some(Command::Bye)
        }
        Parsed::Orders(orders) => orders[0].deed == Deed::Head(Direction::Out),
        _ => false,
    }
}

impl GameMenu<'_> {
    fn labels(&self) -> Vec<&str> {
        self.options
            .iter()
            .map(|option| option.text.as_str())
            .collect()
    }

    fn choose(&self, picked: &Picked) -> Step {
        choose(picked, self.kind, self.options, self.situation)
    }

    fn pick_where(&self, fits: impl Fn(&Choice) -> bool) -> Option<Picked> {
        let indexes = (0..self.options.len()).filter(|&index| fits(&self.options[index]));
        Picked::of(indexes.collect(), Certainty::Said)
    }

    fn leave(&self) -> Option<Step> {
        leaving_answer(self.options).map(Step::play)
    }

    /// Doing something else is a way of leaving a conversation.
    fn leave_then(&self, words: &[Word]) -> Step {
        match self.leave() {
            Some(leaving) => Step::InTurn(vec![leaving, Step::Read(words.to_vec())]),
            None => Step::Insist,
        }
    }

    /// "Y" for "Yes, gladly", and "n" for "Go north".
    fn by_meaning(&self, words: &[Word], parsed: &Parsed) -> Option<Picked> {
        let lexicon = &self.situation.scope.lexicon;
        if let Parsed::Orders(orders) = parsed
            && let Deed::Head(direction) = orders[0].deed
            && self.kind != Menu::Talk
            && let Some(picked) = self.pick_where(|option| {
                lexicon
                    .directions_in(&words_of(&option.text))
                    .contains(&direction)
            })
        {
            return Some(picked);
        }
        let answer = lexicon.answer(words)?;
        self.pick_where(|option| {
            let words = words_of(&option.text);
            let is_said_alone = words.len() == 1
                || words
                    .first()
                    .is_some_and(|word| word.has_comma() || word.has_stop());
            is_said_alone && lexicon.answer(&words[..1]) == Some(answer)
        })
    }

    /// The place or the item that an order names, in the map or a full bag.
    fn by_id(&self, order: &Order) -> Option<Picked> {
        let meaning = match self.kind {
            Menu::Map => Meaning::Go,
            Menu::Bag => Meaning::Drop,
            _ => return None,
        };
        if order.deed != Deed::Meant(meaning) {
            return None;
        }
        let is_named = |option: &Choice| {
            order
                .first
                .nouns()
                .any(|noun| option.id.as_ref() == Some(&noun.id))
        };
        Some(Picked {
            certainty: order.certainty,
            ..self.pick_where(is_named)?
        })
    }

    fn nearest(&self, words: &[Word]) -> Option<Step> {
        let picked = pick(words, &self.labels(), &self.situation.scope.lexicon)?;
        Some(self.choose(&picked))
    }

    fn command(&self, call: Call, words: &[Word], sure: Option<Picked>) -> Step {
        if let Some(picked) = sure
            && (is_story_word(call.command) || !call.words.is_empty())
        {
            return self.choose(&picked);
        }
        let is_elsewhere = acts_in_the_world(call.command) && call.command != Command::Wait;
        match self.kind {
            Menu::Talk if is_elsewhere => self.leave_then(words),
            Menu::Choice if is_elsewhere || call.command == Command::Bye => Step::Insist,
            _ => Step::Call(call),
        }
    }

    /// "Use potion" is about the bag even if a choice speaks of that. "Drink potion" may be either.
    fn option_or_bag(&self, picked: &Picked, order: &Order) -> Step {
        let situation = self.situation;
        let is_look = matches!(order.deed, Deed::Meant(Meaning::Look) | Deed::Own(_));
        let using = match plan(order, situation) {
            _ if order.deed == Deed::Obvious => None,
            told @ Step::Tell(_) if is_look => return told,
            Step::Play(action) => Some(action),
            Step::Ask(Question {
                expected: Expected::YesOrNo(step),
                ..
            }) => step.into_action(),
            _ => None,
        };
        let Some(action) =
            using.filter(|action| situation.scope.play.preview(&action.input).is_ok())
        else {
            return self.choose(picked);
        };
        if matches!(
            order.deed,
            Deed::Meant(Meaning::Use | Meaning::Drop) | Deed::Own(_)
        ) {
            return Step::Order(order.clone());
        }
        let mut offers: Vec<Offer> = picked
            .indexes
            .iter()
            .map(|&index| offer(index, &self.options[index]))
            .collect();
        offers.push(Offer {
            number: self.options.len() + 1,
            label: situation.narrator.order(&action.input),
            step: Step::Play(action),
        });
        Step::Ask(Question {
            text: situation.say(Phrase::WhichOne),
            expected: Expected::OneOf(offers),
        })
    }

    fn in_passage(&self, words: &[Word], parsed: Parsed) -> Step {
        match &parsed {
            Parsed::Orders(orders) if orders[0].first.may_be_held() => {
                step_for(parsed, self.situation)
            }
            Parsed::Miss(miss)
                if matches!(
                    miss.deed,
                    Some(Deed::Meant(Meaning::Look | Meaning::Use | Meaning::Drop))
                ) =>
            {
                self.nearest(words).unwrap_or(Step::Explain(miss.clone()))
            }
            _ => self.nearest(words).unwrap_or(Step::Insist),
        }
    }

    /// Whether an order to talk is meant for the one who is being talked to.
    fn is_addressed(&self, order: &Order) -> bool {
        !order.first.is_named() || order.first.nouns().any(|noun| noun.name == self.title)
    }

    fn in_conversation(&self, words: &[Word], parsed: Parsed) -> Step {
        let situation = self.situation;
        let is_question = situation
            .scope
            .lexicon
            .has(|words| &words.small_words, &words[0])
            && situation.scope.lexicon.trimmed(words).len() == words.len();
        if is_question && let Some(step) = self.nearest(words) {
            return step;
        }
        let Parsed::Orders(orders) = &parsed else {
            return match parsed {
                Parsed::Miss(miss) if miss.deed.is_some() => {
                    self.nearest(words).unwrap_or(Step::Explain(miss))
                }
                _ => self.nearest(words).unwrap_or(Step::Insist),
            };
        };
        let order = &orders[0];
        match &order.deed {
            Deed::Meant(Meaning::Talk) if self.is_addressed(order) && !order.text.is_empty() => {
                topic(&order.text, situation).unwrap_or_else(Step::refuse)
            }
            deed if takes_no_turn(deed, situation) => self
                .nearest(words)
                .unwrap_or_else(|| step_for(parsed, situation)),
            Deed::Obvious => self.nearest(words).unwrap_or(Step::Insist),
            Deed::Head(_) => self.leave_then(words),
            _ if order.first == Slot::Missing => self.nearest(words).unwrap_or(Step::Insist),
            _ => self.leave_then(words),
        }
    }

    /// Whether an option that is typed out in full comes before what the words would otherwise mean.
    fn outranks(words: &[Word], parsed: &Parsed) -> bool {
        match parsed {
            Parsed::Call(call) => {
                words.len() > 1 || acts_in_the_world(call.command) || is_story_word(call.command)
            }
            _ => true,
        }
    }

    pub fn answer(&self, words: &[Word]) -> Step {
        let scope = &self.situation.scope;
        let sure = pick_surely(words, &self.labels(), &scope.lexicon);
        if scope.lexicon.digits(words).is_some() {
            return sure.map_or(Step::Insist, |picked| self.choose(&picked));
        }
        let parsed = parse(words, scope);
        if let Some(picked) = &sure
            && picked.is_outright
            && GameMenu::outranks(words, &parsed)
        {
            return self.choose(picked);
        }
        if asks_to_leave(&parsed, &scope.lexicon)
            && let Some(leaving) = self.leave()
        {
            return leaving;
        }
        if let Parsed::Call(call) = parsed {
            return self.command(call, words, sure);
        }
        let order = match &parsed {
            Parsed::Orders(orders) => orders.first(),
            _ => None,
        };
        let picked = sure
            .or_else(|| self.by_meaning(words, &parsed))
            .or_else(|| self.by_id(order?));
        match (picked, order) {
            (Some(picked), Some(order))
                if self.kind == Menu::Passage && order.first.may_be_held() =>
            {
                self.option_or_bag(&picked, order)
            }
            (Some(picked), _) => self.choose(&picked),
            _ if matches!(parsed, Parsed::MendedCall(_)) => self
                .nearest(words)
                .unwrap_or_else(|| step_for(parsed, self.situation)),
            _ if self.kind == Menu::Passage => self.in_passage(words, parsed),
            _ if self.kind == Menu::Talk => self.in_conversation(words, parsed),
            _ => self.nearest(words).unwrap_or(Step::Insist),
        }
    }
}
