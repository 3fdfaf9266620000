//! What a sentence means where the game has asked nothing.

use crate::i18n::Message;
use crate::ui::plain::parser::{Call, Parsed};
use crate::ui::plain::planner::{Situation, plan_one_of};
use crate::ui::plain::step::Step;

pub fn step_for(parsed: Parsed, situation: &Situation) -> Step {
    match parsed {
        Parsed::Call(call) => Step::Call(call),
        Parsed::MendedCall(command) => {
            let order = situation.scope.lexicon.command_word(command);
            let reading = situation.tell(Message::Reading { order });
            Step::InTurn(vec![reading, Step::Call(Call::bare(command))])
        }
        Parsed::Orders(orders) => plan_one_of(orders, situation),
        Parsed::Miss(miss) => Step::Explain(miss),
    }
}
