//! Hands each command about files or settings to the file that carries it out.

use super::abilities::Abilities;
use super::{languages, preferences, saving};
use crate::i18n::Command;
use crate::session::Session;
use crate::ui::plain::parser::Call;
use crate::ui::plain::step::Step;

/// Absent for any other command.
pub fn on_session(call: &Call, abilities: Abilities, session: &mut Session) -> Option<Step> {
    Some(match call.command {
        Command::Save => saving::save(call, session),
        Command::Load => saving::load(call, session),
        Command::Saves => saving::list(session),
        Command::Delete => saving::ask_to_delete(call, session),
        Command::Transcript => saving::transcript(call, abilities, session),
        Command::Language => languages::language(call, session),
        Command::Settings => preferences::settings(call, session),
        Command::Setting(id) => preferences::change(id, &call.words, session),
        Command::Brief => preferences::brief(session),
        Command::Screen => preferences::screen(abilities, session),
        _ => return None,
    })
}
