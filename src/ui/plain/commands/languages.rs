//! Lists the game's languages, or changes to one.

use crate::i18n::{Command, Message, Phrase, language_name};
use crate::session::Session;
use crate::ui::plain::narrator::Narrator;
use crate::ui::plain::parser::{Call, Certainty, Lexicon, pick};
use crate::ui::plain::step::{Offer, Step};

/// The code of the language that a call names by its code, its name or its number.
fn code_asked(call: &Call, codes: &[String], session: &Session) -> String {
    let names: Vec<String> = codes.iter().map(|code| language_name(code)).collect();
    let lexicon = Lexicon::new(session.play.messages());
    if !codes.contains(&call.argument)
        && let Some(picked) = pick(&call.words, &names, &lexicon)
        && let Some(index) = picked.sole()
        && picked.certainty < Certainty::Doubtful
    {
        return codes[index].clone();
    }
    call.argument.clone()
}

fn report(session: &Session) -> Step {
    let language = &language_name(session.play.language());
    Step::tell(Narrator::of(session).say(Message::LanguageSet { language }))
}

pub fn language(call: &Call, session: &mut Session) -> Step {
    let codes: Vec<String> = session.play.game().languages().map(String::from).collect();
    if call.words.is_empty() {
        let offer = |code: &String| {
            Offer::new(
                language_name(code),
                Step::Call(Call::naming(Command::Language, code)),
            )
        };
        return Step::offer(
            Narrator::of(session).say(Phrase::Language),
            codes.iter().map(offer).collect(),
        );
    }
    let code = code_asked(call, &codes, session);
    if code == session.play.language() {
        return report(session);
    }
    match session.set_language(&code) {
        Ok(()) => Step::InTurn(vec![report(session), Step::Look]),
        Err(error) => Step::refuse(error.message),
    }
}
