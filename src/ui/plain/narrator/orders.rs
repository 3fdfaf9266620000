//! Says an input in a few words, as the player might have typed it.

use super::voice::Narrator;
use crate::i18n::Command;
use crate::play::{Input, Verb};
use crate::ui::orders::Orders;
use crate::ui::plain::parser::Lexicon;

impl Narrator<'_> {
    /// "Use key with door". With an empty `second`, it ends at the joining word.
    pub fn verb_with(self, verb: &Verb, first: &str, second: Option<&str>) -> String {
        Orders { play: self.play }.verb_with(verb, first, second)
    }

    /// It must be worded before it is played, while its things and options are there.
    pub fn order(self, input: &Input) -> String {
        let command = match input {
            Input::Click { target, .. } if self.view().target(target).is_none() => Command::Explore,
            Input::Switch(_) => Command::Switch,
            Input::Create(_) => Command::Create,
            Input::Back => Command::Back,
            Input::Menu => Command::Menu,
            Input::Hint => Command::Hint,
            Input::Wait => Command::Wait,
            _ => return Orders { play: self.play }.words(input).unwrap_or_default(),
        };
        Lexicon::new(self.messages())
            .command_word(command)
            .to_owned()
    }
}
