//! The commands that change how line mode behaves.

use super::abilities::Abilities;
use crate::i18n::{Command, Message, Messages, Phrase, Word, quote};
use crate::session::{Kind, SETTINGS, Session, Setting, Settings, Value};
use crate::ui::frontend::Flow;
use crate::ui::plain::narrator::Narrator;
use crate::ui::plain::parser::{Call, Lexicon, leading_command, pick_surely};
use crate::ui::plain::step::Step;

const NARROWEST: usize = 10;
const WIDEST: usize = 1_000;

/// Only those that line mode has.
pub fn setting_called(id: &str) -> Option<&'static Setting<Settings>> {
    SETTINGS
        .iter()
        .find(|setting| setting.id == id && setting.report.is_some())
}

/// Its value, and how to change it.
pub fn describe(
    setting: &Setting<Settings>,
    settings: &Settings,
    messages: &Messages,
) -> Option<String> {
    let report = setting.report?;
    Some(messages.format(report(&setting.value_text(settings, messages))))
}

fn report(setting: &Setting<Settings>, session: &Session) -> Step {
    Step::Tell(Vec::from_iter(describe(
        setting,
        &session.settings,
        session.play.messages(),
    )))
}

/// Alone, the name of a switch that is usually off turns it on, and any other is toggled.
fn value_for_name_alone(setting: &Setting<Settings>, settings: &Settings) -> Value {
    match (setting.get)(&Settings::default()) {
        Value::Switch(false) => Value::Switch(true),
        Value::Switch(true) => setting.next_value(settings),
        _ => (setting.get)(settings),
    }
}

/// The value that the words after a setting's name ask for.
fn value_asked(setting: &Setting<Settings>, words: &[Word], session: &Session) -> Option<Value> {
    if words.is_empty() {
        return Some(value_for_name_alone(setting, &session.settings));
    }
    let messages = session.play.messages();
    let lexicon = Lexicon::new(messages);
    let switch = lexicon.answer(words);
    match setting.kind {
        Kind::Switch => switch.map(Value::Switch),
        Kind::Width => match (lexicon.digits(words), switch) {
            (Some(0), _) | (None, Some(false)) => Some(Value::Width(0)),
            (Some(width), _) => Some(Value::Width(width.clamp(NARROWEST, WIDEST) as u16)),
            (None, Some(true)) => Some(Value::WindowWidth),
            (None, None) => None,
        },
        Kind::Choice(alternatives) => {
            let labels: Vec<&str> = alternatives
                .iter()
                .map(|alternative| messages.get(alternative.label))
                .collect();
            pick_surely(words, &labels, &lexicon)?
                .sole()
                .map(Value::Choice)
        }
    }
}

pub fn change(id: &str, words: &[Word], session: &mut Session) -> Step {
    let Some(setting) = setting_called(id) else {
        return Step::refuse(Narrator::of(session).say(Phrase::NoSuchSetting));
    };
    let Some(value) = value_asked(setting, words, session) else {
        let mut lines = vec![Narrator::of(session).say(Message::NotUnderstood {
            words: &quote(words),
        })];
        lines.extend(describe(
            setting,
            &session.settings,
            session.play.messages(),
        ));
        return Step::Refuse(lines);
    };
    if value != (setting.get)(&session.settings)
        || !words.is_empty()
        || matches!(value, Value::Switch(_))
    {
        session.change(|settings| (setting.set)(settings, value));
    }
    report(setting, session)
}

pub fn brief(session: &mut Session) -> Step {
    session.change(|settings| settings.verbose = false);
    setting_called("verbose").map_or(Step::Tell(Vec::new()), |setting| report(setting, session))
}

pub fn screen(abilities: Abilities, session: &mut Session) -> Step {
    if !abilities.has_screen {
        return Step::tell(Narrator::of(session).say(Phrase::NoScreen));
    }
    session.change(|settings| settings.line_mode = false);
    Step::Leave(Flow::SwitchMode)
}

/// Alone it tells them all. "Settings wrap 60" is "wrap 60".
pub fn settings(call: &Call, session: &Session) -> Step {
    let messages = session.play.messages();
    if call.words.is_empty() {
        let mut lines: Vec<String> = SETTINGS
            .iter()
            .filter_map(|setting| describe(setting, &session.settings, messages))
            .collect();
        // Starting in line mode comes first in the table, and matters least here.
        lines.rotate_left(1);
        return Step::Tell(lines);
    }
    match leading_command(&call.words, &Lexicon::new(messages)) {
        Some(inner)
            if matches!(
                inner.command,
                Command::Setting(_) | Command::Brief | Command::Language
            ) =>
        {
            Step::Call(inner)
        }
        _ => Step::refuse(Narrator::of(session).say(Phrase::NoSuchSetting)),
    }
}
