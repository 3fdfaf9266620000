//! Named saves, and the transcript.

use std::path::Path;

use super::abilities::Abilities;
use crate::i18n::{Command, Message, Phrase};
use crate::session::Session;
use crate::ui::plain::narrator::Narrator;
use crate::ui::plain::parser::{Call, Lexicon};
use crate::ui::plain::step::{Offer, Step};

fn names_the_game(call: &Call, session: &Session) -> bool {
    Lexicon::new(session.play.messages()).is_all_of(|words| &words.the_game, &call.words)
}

pub fn save(call: &Call, session: &mut Session) -> Step {
    let name = if call.argument.is_empty() || names_the_game(call, session) {
        Narrator::of(session).say(Phrase::QuickName)
    } else {
        call.argument.clone()
    };
    match session.save(&name) {
        Ok(()) => Step::tell(Narrator::of(session).say(Message::Saved { name: &name })),
        Err(error) => Step::refuse(error.message),
    }
}

pub fn load(call: &Call, session: &mut Session) -> Step {
    let name = &call.argument;
    if name.is_empty() {
        return list(session);
    }
    match session.load(name) {
        Ok(()) => Step::InTurn(vec![
            Step::tell(Narrator::of(session).say(Message::Loaded { name })),
            Step::Recap,
        ]),
        Err(_) if names_the_game(call, session) => list(session),
        Err(error) => Step::refuse(error.message),
    }
}

pub fn ask_to_delete(call: &Call, session: &Session) -> Step {
    let name = &call.argument;
    if name.is_empty() {
        return offer_saves(Phrase::DeleteWhich, Command::Delete, session);
    }
    match session.check_deletable(name) {
        Ok(()) => Step::confirm(
            Narrator::of(session).say(Message::DeleteQuestion { name }),
            Step::Delete(name.clone()),
        ),
        Err(error) => Step::refuse(error.message),
    }
}

pub fn delete(name: &str, session: &mut Session) -> Step {
    match session.delete(name) {
        Ok(()) => Step::tell(Narrator::of(session).say(Message::Deleted { name })),
        Err(error) => Step::refuse(error.message),
    }
}

pub fn list(session: &Session) -> Step {
    offer_saves(Phrase::SavesQuestion, Command::Load, session)
}

/// The save that is picked goes to `command`.
fn offer_saves(question: Phrase, command: Command, session: &Session) -> Step {
    if !session.keeps_saves() {
        return Step::tell(Narrator::of(session).say(Phrase::NoSaving));
    }
    let mut offers = Vec::new();
    for save in session.saves() {
        let label = Narrator::of(session).say(Message::Says {
            speaker: &save.name,
            text: &save.summary,
        });
        offers.push(Offer::new(
            label,
            Step::Call(Call::naming(command, &save.name)),
        ));
    }
    if offers.is_empty() {
        return Step::tell(Narrator::of(session).say(Phrase::NoSaves));
    }
    Step::offer(Narrator::of(session).say(question), offers)
}

pub fn transcript(call: &Call, abilities: Abilities, session: &mut Session) -> Step {
    if !abilities.has_files {
        return Step::refuse(Narrator::of(session).say(Phrase::NoFiles));
    }
    let switch = Lexicon::new(session.play.messages()).answer(&call.words);
    let is_named = !call.words.is_empty() && switch.is_none();
    let is_wanted = is_named || switch.unwrap_or(!session.has_transcript());
    if !is_wanted {
        session.stop_transcript();
        return Step::tell(Narrator::of(session).say(Phrase::TranscriptOff));
    }
    match session.start_transcript(is_named.then(|| Path::new(&call.argument))) {
        Ok(path) => Step::tell(Narrator::of(session).say(Message::TranscriptOn {
            path: &path.to_string_lossy(),
        })),
        Err(error) => Step::refuse(error.message),
    }
}
