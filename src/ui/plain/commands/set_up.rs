//! The lines of a walkthrough that are no moves: those that make it play the same every time, and
//! those that assert what it is told.

use crate::i18n::{Command, Message, typed_words, words_of};
use crate::play::{Input, PlayError};
use crate::session::Session;
use crate::ui::plain::parser::{Call, Lexicon, excess, leading_command};

/// Begins such a line. Its command is not told, and not kept for next time.
pub const SET_UP: &str = "#!";
/// After this, no such line starts the game over. It is the same in every language.
pub const RESUME: &str = "resume";
const EXPECT: &str = "expect";

/// What the lines so far have asked for.
#[derive(Default)]
pub struct SetUp {
    resumes: bool,
}

/// A line that could not be carried out.
pub enum Unmet {
    /// The last reply lacks its words.
    Expectation,
    Refusal(String),
}

impl From<PlayError> for Unmet {
    fn from(error: PlayError) -> Unmet {
        Unmet::Refusal(error.message)
    }
}

impl SetUp {
    /// `line` is what follows [`SET_UP`]. One that is not known is a comment.
    pub fn read(
        &mut self,
        line: &str,
        last_reply: &[String],
        session: &mut Session,
    ) -> Result<(), Unmet> {
        let line = line.trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if first.eq_ignore_ascii_case(EXPECT) {
            return expect(rest.trim(), last_reply);
        }
        self.resumes |= line == RESUME;
        self.command(line, session)
    }

    fn command(&self, line: &str, session: &mut Session) -> Result<(), Unmet> {
        let lexicon = Lexicon::new(session.play.messages());
        let Some(call) = leading_command(&words_of(line), &lexicon) else {
            return Ok(());
        };
        match call.command {
            Command::Language => return Ok(session.play.set_language(&call.argument)?),
            Command::Setting("clock") => match switch_in(&call, &lexicon) {
                Some(is_on) => session.settings.clock = is_on,
                None => return Err(not_understood(line, session)),
            },
            Command::Seed => match seed_in(&call) {
                Some(seed) => session.fix_seed(seed),
                None => return Err(not_understood(line, session)),
            },
            _ => return Ok(()),
        }
        // The game began before these lines were read, with another seed and a running clock.
        if !self.resumes {
            session.apply(Input::Start)?;
        }
        Ok(())
    }
}

/// A switch's name alone turns it on.
fn switch_in(call: &Call, lexicon: &Lexicon) -> Option<bool> {
    if call.argument.is_empty() {
        return Some(true);
    }
    if excess(&call.words).is_some() {
        return None;
    }
    lexicon.answer(&call.words)
}

/// Only the last word counts, since release 1 took "seed = 7".
fn seed_in(call: &Call) -> Option<u64> {
    call.argument.split_whitespace().next_back()?.parse().ok()
}

fn not_understood(words: &str, session: &Session) -> Unmet {
    let messages = session.play.messages();
    Unmet::Refusal(messages.format(Message::NotUnderstood { words }))
}

/// Only the words count, so that neither wrapping nor a curly quote can fail a test.
fn expect(wanted: &str, last_reply: &[String]) -> Result<(), Unmet> {
    let reply = last_reply.join(" ");
    let words = typed_words(wanted).join(" ");
    let is_told = if words.is_empty() {
        !wanted.is_empty() && reply.contains(wanted)
    } else {
        let told = typed_words(&reply).join(" ");
        format!(" {told} ").contains(&format!(" {words} ")) || reply.contains(wanted)
    };
    if is_told {
        Ok(())
    } else {
        Err(Unmet::Expectation)
    }
}
