//! Takes an option of the game's menu, or asks which was meant.

use crate::i18n::{Message, Phrase, Word, quote};
use crate::play::{Choice, Input, Menu, Prompt};
use crate::ui::plain::parser::{Certainty, Picked, pick_by_words};
use crate::ui::plain::planner::{Situation, settle};
use crate::ui::plain::step::{Action, Expected, Offer, Question, Step};

/// An option as an answer to "which?", under the number that it has in its menu.
pub fn offer(index: usize, option: &Choice) -> Offer {
    Offer {
        number: index + 1,
        label: option.text.clone(),
        step: Step::play(Input::Choose(index)),
    }
}

pub fn choose(picked: &Picked, kind: Menu, options: &[Choice], situation: &Situation) -> Step {
    let Some(index) = picked.sole() else {
        let offers = picked
            .indexes
            .iter()
            .map(|&index| offer(index, &options[index]));
        return Step::Ask(Question {
            text: situation.say(Phrase::WhichOne),
            expected: Expected::OneOf(offers.collect()),
        });
    };
    // A topic can be asked again, but any other choice shuts out the rest.
    let certainty = match picked.certainty {
        Certainty::Guess if kind != Menu::Talk => Certainty::Doubtful,
        certainty => certainty,
    };
    settle(Action::of(Input::Choose(index)), certainty, situation)
}

/// Picks what `ask X about` named, in the conversation that is open. An error says that none fits.
pub fn topic(words: &[Word], situation: &Situation) -> Result<Step, String> {
    if let Prompt::Choice {
        menu: Menu::Talk,
        options,
        ..
    } = situation.scope.play.prompt()
    {
        let topics = options.iter().map(|option| {
            if option.leaves {
                ""
            } else {
                option.text.as_str()
            }
        });
        let topics: Vec<&str> = topics.collect();
        if let Some(picked) = pick_by_words(words, &topics, &situation.scope.lexicon) {
            return Ok(choose(&picked, Menu::Talk, &options, situation));
        }
    }
    Err(situation.say(Message::NoTopic {
        words: &quote(words),
    }))
}
