//! All that a decision about a line can depend on.

use crate::i18n::Message;
use crate::play::Play;
use crate::session::Settings;
use crate::ui::plain::narrator::Narrator;
use crate::ui::plain::parser::{Recollection, Scope};
use crate::ui::plain::step::Step;
use crate::ui::plain::trail::Trail;

pub struct Situation<'a> {
    pub scope: Scope<'a>,
    pub narrator: Narrator<'a>,
    pub settings: &'a Settings,
    pub trail: &'a Trail,
}

impl<'a> Situation<'a> {
    pub fn new(
        play: &'a Play,
        settings: &'a Settings,
        recollection: &'a Recollection,
        trail: &'a Trail,
    ) -> Situation<'a> {
        Situation {
            scope: Scope::new(play, recollection),
            narrator: Narrator::new(play, settings),
            settings,
            trail,
        }
    }

    pub fn say<'m>(&self, message: impl Into<Message<'m>>) -> String {
        self.narrator.say(message)
    }

    pub fn tell<'m>(&self, message: impl Into<Message<'m>>) -> Step {
        Step::tell(self.say(message))
    }

    pub fn refuse<'m>(&self, message: impl Into<Message<'m>>) -> Step {
        Step::refuse(self.say(message))
    }
}
