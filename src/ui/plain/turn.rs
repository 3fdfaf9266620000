//! Plays one action, and keeps what is needed to tell of it.

use std::sync::Arc;

use super::narrator::Narrator;
use crate::i18n::{Message, Phrase};
use crate::play::{Choice, Event, Input, Menu, Play, PlayError, Prompt, Source, VerbRole, View};
use crate::session::Session;

/// How far the world's clock moves with each turn.
const TURN_MS: u32 = 1_000;

pub struct Turn {
    input: Input,
    pub view_before: Arc<View>,
    prompt_before: Prompt,
    pub events: Vec<Event>,
    source: Option<Source>,
}

fn texts(options: &[Choice]) -> impl Iterator<Item = &String> {
    options.iter().map(|option| &option.text)
}

pub fn is_conversation(prompt: &Prompt) -> bool {
    matches!(
        prompt,
        Prompt::Choice {
            menu: Menu::Talk,
            ..
        }
    )
}

impl Turn {
    pub fn take(input: &Input, session: &mut Session) -> Result<Turn, PlayError> {
        let view_before = Arc::clone(session.play.current_view());
        let prompt_before = session.play.prompt();
        let reply = session.apply(input.clone())?;
        let mut events = reply.events;
        if session.settings.clock && *input != Input::Wait && session.play.next_tick().is_some() {
            match session.apply(Input::Tick(TURN_MS)) {
                Ok(tick) => events.extend(tick.events),
                Err(error) => session.notices.push(error.message),
            }
        }
        Ok(Turn {
            input: input.clone(),
            view_before,
            prompt_before,
            events,
            source: reply.source,
        })
    }

    fn option_chosen(&self) -> Option<&Choice> {
        match (&self.prompt_before, &self.input) {
            (Prompt::Choice { options, .. }, Input::Choose(index)) => options.get(*index),
            _ => None,
        }
    }

    /// A book says which choice was made.
    pub fn echo(&self, narrator: Narrator) -> Option<String> {
        let option = self.option_chosen()?;
        let is_passage = matches!(
            self.prompt_before,
            Prompt::Choice {
                menu: Menu::Passage,
                ..
            }
        );
        is_passage.then(|| narrator.say(Message::YouChose { text: &option.text }))
    }

    /// Whether the hero says the words of the option that was chosen.
    pub fn speaks_its_option(&self) -> bool {
        let Some(option) = self.option_chosen() else {
            return false;
        };
        self.events
            .iter()
            .any(|event| matches!(event, Event::Say { text, .. } if *text == option.text))
    }

    /// What to say when the game says nothing.
    pub fn filler(&self) -> Phrase {
        match self.input {
            Input::Wait => Phrase::TimePasses,
            Input::WalkTo { .. } | Input::Click { .. } => Phrase::YouWalkThere,
            _ if is_conversation(&self.prompt_before) => Phrase::TalkOver,
            _ => Phrase::Done,
        }
    }

    /// Whether the game only said that this cannot be done. A look always succeeds.
    pub fn came_to_nothing(&self) -> bool {
        let look = self.view_before.verb_for(VerbRole::Look);
        let is_look = match &self.input {
            Input::Act { verb, .. } => look.is_some_and(|look| look.id == *verb),
            Input::Activate { .. } => true,
            _ => false,
        };
        match self.source {
            Some(Source::Fallback) => !is_look,
            Some(Source::Refuse | Source::Guide) => true,
            _ => false,
        }
    }

    /// Whether the game now asks something that the player had not seen when typing the line.
    pub fn has_asked(&self, play: &Play) -> bool {
        match (&self.prompt_before, &play.prompt()) {
            (_, Prompt::Action { .. }) => false,
            // The player typed an order, and so asked for the standard character first.
            (Prompt::Create { .. }, _) => false,
            (
                Prompt::Choice {
                    menu,
                    options: before,
                    ..
                },
                Prompt::Choice { options: after, .. },
            ) => {
                let stays = self
                    .option_chosen()
                    .is_none_or(|option| *menu == Menu::Talk && !option.leaves);
                !(stays && texts(before).eq(texts(after)))
            }
            _ => true,
        }
    }
}
