//! The lines that make a walkthrough play the same every time.

use crate::i18n::{Command, words_of};
use crate::play::{Input, PlayError};
use crate::session::Session;
use crate::ui::plain::parser::{Lexicon, leading_command};

/// Begins such a line. Its command is not told, and not kept for next time.
pub const SET_UP: &str = "#!";

/// `line` is what follows [`SET_UP`]. One that is not known is a comment.
pub fn set_up(line: &str, session: &mut Session) -> Result<(), PlayError> {
    let lexicon = Lexicon::new(session.play.messages());
    let Some(call) = leading_command(&words_of(line), &lexicon) else {
        return Ok(());
    };
    match call.command {
        Command::Language => return session.play.set_language(&call.argument),
        Command::Setting("clock") => {
            session.settings.clock = lexicon.answer(&call.words).unwrap_or(true)
        }
        Command::Seed => {
            if let Ok(seed) = call.argument.parse() {
                session.play.reseed(seed);
            }
        }
        _ => return Ok(()),
    }
    // The game began before these lines were read, with another seed and a running clock.
    session.apply(Input::Start)?;
    Ok(())
}
