//! What a layer may do while it handles a key: read the session, and give the game inputs.

use std::sync::Arc;
use std::time::Instant;

use super::line::Voice;
use super::log::{Cause, MessageLog};
use crate::i18n::{Message, Phrase};
use crate::play::{Debugged, ErrorKind, Input, Menu, Prompt, View};
use crate::session::Session;
use crate::ui::solution;

/// Bounds the work of finishing a walk at once.
const MOST_HURRIED_STEPS: usize = 1_000;

pub struct Context<'a> {
    session: &'a mut Session,
    log: &'a mut MessageLog,
    now: Instant,
}

impl<'a> Context<'a> {
    pub fn new(session: &'a mut Session, log: &'a mut MessageLog, now: Instant) -> Context<'a> {
        Context { session, log, now }
    }

    pub fn session(&self) -> &Session {
        self.session
    }

    /// For what is not an input: settings and saves.
    pub fn session_mut(&mut self) -> &mut Session {
        self.session
    }

    pub fn view(&self) -> Arc<View> {
        self.session.play.current_view().clone()
    }

    pub fn log(&self) -> &MessageLog {
        self.log
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn text<'m>(&self, message: impl Into<Message<'m>>) -> String {
        self.session.play.messages().format(message)
    }

    /// Whether walks are shown step by step.
    pub fn is_paced(&self) -> bool {
        self.session.settings.motion
    }

    /// Gives the game an input, and starts telling what came of it.
    pub fn send(&mut self, input: Input) {
        let is_passive = input.is_passive();
        let is_stride = matches!(input, Input::Tick(_)) && self.session.play.is_walking();
        let echo = self.echo_of(&input);
        match self.session.apply(input) {
            Ok(reply) => {
                if !is_passive {
                    self.log.begin_turn();
                }
                if let Some(text) = echo {
                    self.log.add(text, Voice::Echo);
                }
                let cause = if is_stride {
                    Cause::Stride
                } else if is_passive && matches!(self.session.play.prompt(), Prompt::Action { .. })
                {
                    Cause::World
                } else {
                    Cause::Player
                };
                self.log.tell(reply, cause, self.session, self.now);
            }
            Err(error) if !is_passive || error.kind == ErrorKind::EndlessLoop => {
                self.refuse(error.message)
            }
            Err(_) => {}
        }
    }

    /// The hero says other options aloud, so only a passage's would go untold.
    fn echo_of(&self, input: &Input) -> Option<String> {
        let &Input::Choose(index) = input else {
            return None;
        };
        match self.session.play.prompt() {
            Prompt::Choice {
                menu: Menu::Passage,
                options,
                ..
            } => Some(options.get(index)?.text.clone()),
            _ => None,
        }
    }

    /// How long the next leg of the hero's walk takes. It goes on a leg at a time, so that a line
    /// said on the way stops it there.
    fn next_step(&self) -> Option<u32> {
        let play = &self.session.play;
        if !play.is_walking() || self.log.is_telling() {
            return None;
        }
        play.next_news()
    }

    /// Runs the world on, unless a line is said on the hero's way.
    pub fn pass_time(&mut self, mut ms: u32) {
        while let Some(step) = self.next_step()
            && (1..ms).contains(&step)
        {
            self.send(Input::Tick(step));
            ms -= step;
        }
        if !self.log.is_telling() {
            self.send(Input::Tick(ms));
        }
    }

    /// Runs the world on to the end of the walk, or to the first line on the way.
    pub fn finish_walk(&mut self) {
        for _ in 0..MOST_HURRIED_STEPS {
            let Some(step) = self.next_step() else {
                return;
            };
            self.send(Input::Tick(step.max(1)));
        }
    }

    pub fn undo(&mut self) {
        match self.session.apply(Input::Undo) {
            Ok(_) => self.log.recap(self.text(Phrase::Undone), self.session),
            Err(error) => self.refuse(error.message),
        }
    }

    pub fn save(&mut self, name: &str) {
        match self.session.save(name) {
            Ok(()) => self
                .log
                .add(self.text(Message::Saved { name }), Voice::Note),
            Err(error) => self.log.add(error.message, Voice::Warning),
        }
    }

    pub fn load(&mut self, name: &str) {
        match self.session.load(name) {
            Ok(()) => self
                .log
                .recap(self.text(Message::Loaded { name }), self.session),
            Err(error) => self.log.add(error.message, Voice::Warning),
        }
    }

    pub fn delete(&mut self, name: &str) {
        match self.session.delete(name) {
            Ok(()) => self
                .log
                .add(self.text(Message::Deleted { name }), Voice::Note),
            Err(error) => self.log.add(error.message, Voice::Warning),
        }
    }

    pub fn tell_solution(&mut self) {
        let play = &self.session.play;
        let text = solution::told(&self.session.solution(), play, |input| {
            solution::pointed(input, play)
        });
        self.log.begin_turn();
        self.log.add(text, Voice::Note);
    }

    pub fn debug(&mut self, line: &str) {
        match self.session.play.debug_surely(line) {
            Ok(Debugged { lines, reply }) => {
                self.log.begin_turn();
                for line in lines {
                    self.log.add(line, Voice::Note);
                }
                if let Some(reply) = reply {
                    self.log.tell(reply, Cause::Player, self.session, self.now);
                }
            }
            Err(cause) => self.refuse(cause),
        }
    }

    fn refuse(&mut self, cause: String) {
        self.log.begin_turn();
        self.log.add(cause, Voice::Warning);
    }

    pub fn next_line(&mut self) {
        self.log.advance(&self.session.settings, self.now);
    }

    pub fn skip_lines(&mut self) {
        self.log.skip();
    }

    pub fn release_last_line(&mut self) {
        self.log.release_last_line();
    }
}
