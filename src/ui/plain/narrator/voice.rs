//! [`Narrator`]: the game and the settings that every sentence is made from.

use crate::i18n::{Message, Messages};
use crate::play::{Play, View};
use crate::session::{Session, Settings};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub(super) play: &'a Play,
    pub(super) settings: &'a Settings,
}

impl<'a> Narrator<'a> {
    pub fn new(play: &'a Play, settings: &'a Settings) -> Narrator<'a> {
        Narrator { play, settings }
    }

    pub fn of(session: &'a Session) -> Narrator<'a> {
        Narrator::new(&session.play, &session.settings)
    }

    pub(super) fn view(self) -> &'a View {
        self.play.current_view()
    }

    pub(super) fn messages(self) -> &'a Messages {
        self.play.messages()
    }

    pub fn say<'m>(self, message: impl Into<Message<'m>>) -> String {
        self.messages().format(message)
    }
}
