//! The commands that change how line mode behaves.

use std::path::Path;

use super::dialogue::{Dialogue, chosen, number, switch_value};
use super::parser;
use super::question::Answer;
use super::vocabulary::vocabulary_of;
use crate::i18n::{Command, Message, Phrase, language_name};
use crate::play::Input;
use crate::session::{Kind, SETTINGS, Session, Setting, Settings, Value};
use crate::ui::frontend::Flow;

const NARROWEST: usize = 10;
const WIDEST: usize = 1_000;

fn setting_called(id: &str) -> Option<&'static Setting<Settings>> {
    SETTINGS
        .iter()
        .find(|setting| setting.id == id && setting.report.is_some())
}

/// The value that the words after a setting's name ask for.
fn value_asked(setting: &Setting<Settings>, rest: &[String], session: &Session) -> Option<Value> {
    let switch = switch_value(vocabulary_of(&session.play), rest);
    match setting.kind {
        Kind::Switch => {
            // Alone, the name of what is usually off turns it on, and any other is toggled.
            let is_usually_on = (setting.get)(&Settings::default()) == Value::Switch(true);
            let alone = if is_usually_on {
                setting.next_value(&session.settings)
            } else {
                Value::Switch(true)
            };
            Some(switch.map_or(alone, Value::Switch))
        }
        Kind::Width => match (number(rest), switch) {
            (Some(0), _) | (None, Some(false)) => Some(Value::Width(0)),
            (Some(width), _) => Some(Value::Width(width.clamp(NARROWEST, WIDEST) as u16)),
            (None, Some(true)) => Some(Value::WindowWidth),
            (None, None) => None,
        },
        Kind::Choice(alternatives) => {
            let labels = alternatives
                .iter()
                .map(|alternative| session.play.messages().get(alternative.label));
            chosen(vocabulary_of(&session.play), rest, labels).map(Value::Choice)
        }
    }
}

impl Dialogue {
    pub(super) fn preference(
        &mut self,
        command: Command,
        argument: &str,
        rest: &[String],
        session: &mut Session,
    ) -> Flow {
        match command {
            Command::Setting(id) => self.change_setting(id, rest, session),
            Command::Brief => {
                let no = vocabulary_of(&session.play).no.usual().to_owned();
                self.change_setting("verbose", &[no], session);
            }
            Command::Screen if self.has_screen => {
                session.change(|settings| settings.line_mode = false);
                return Flow::SwitchMode;
            }
            Command::Screen => self.tell(session, Phrase::NoScreen),
            Command::Language => self.language(argument, rest, session),
            Command::Transcript => self.toggle_transcript(argument, rest, session),
            _ => return self.settings(rest, session),
        }
        Flow::Go
    }

    pub(super) fn set_up(&mut self, line: &str, session: &mut Session) {
        let vocabulary = vocabulary_of(&session.play);
        let typed = super::names::words(line);
        let value = line.split_whitespace().last().unwrap_or("");
        match parser::command(vocabulary, &typed) {
            Some((Command::Language, _)) => {
                if let Err(error) = session.play.set_language(value) {
                    self.refuse(error.message);
                }
                return;
            }
            Some((Command::Setting("clock"), length)) => {
                session.settings.clock = switch_value(vocabulary, &typed[length..]).unwrap_or(true);
            }
            Some((Command::Seed, _)) => {
                if let Ok(seed) = value.parse() {
                    session.play.reseed(seed);
                }
            }
            _ => return,
        }
        // The game began before these lines were read, with another seed and a running clock.
        let _ = session.apply(Input::Start);
    }

    fn settings(&mut self, rest: &[String], session: &mut Session) -> Flow {
        match parser::command(vocabulary_of(&session.play), rest) {
            Some((
                command @ (Command::Setting(_) | Command::Brief | Command::Language),
                length,
            )) => {
                return self.preference(
                    command,
                    &rest[length..].join(" "),
                    &rest[length..],
                    session,
                );
            }
            _ if rest.is_empty() => {
                // Starting in line mode comes first in the table, and is told last.
                for setting in SETTINGS.iter().cycle().skip(1).take(SETTINGS.len()) {
                    self.describe_setting(setting, session);
                }
            }
            _ => self.refuse(session.play.messages().format(Phrase::NoSuchSetting)),
        }
        Flow::Go
    }

    fn change_setting(&mut self, id: &str, rest: &[String], session: &mut Session) {
        let Some(setting) = setting_called(id) else {
            return self.refuse(session.play.messages().format(Phrase::NoSuchSetting));
        };
        if let Some(value) = value_asked(setting, rest, session) {
            session.change(|settings| (setting.set)(settings, value));
        }
        self.describe_setting(setting, session);
    }

    fn describe_setting(&mut self, setting: &Setting<Settings>, session: &Session) {
        if let Some(report) = setting.report {
            let value = setting.value_text(&session.settings, session.play.messages());
            self.tell(session, report(&value));
        }
    }

    fn language(&mut self, argument: &str, rest: &[String], session: &mut Session) {
        let codes: Vec<String> = session.play.game().languages().map(Into::into).collect();
        if rest.is_empty() {
            let answers = codes.iter().map(|code| {
                (
                    language_name(code),
                    Answer::Line(format!("language {code}")),
                )
            });
            return self.offer(Phrase::Language, answers.collect(), session);
        }
        let names: Vec<String> = codes.iter().map(|code| language_name(code)).collect();
        let named = chosen(
            vocabulary_of(&session.play),
            rest,
            names.iter().map(String::as_str),
        )
        .filter(|_| !codes.iter().any(|code| code == argument));
        let code = named.map_or(argument, |index| &codes[index]);
        if code == session.play.language() {
            return self.tell(
                session,
                Message::LanguageSet {
                    language: &language_name(code),
                },
            );
        }
        let changed = session.set_language(code);
        if self.report(
            changed,
            Message::LanguageSet {
                language: &language_name(session.play.language()),
            },
            session,
        ) {
            self.look(session);
        }
    }

    fn toggle_transcript(&mut self, argument: &str, rest: &[String], session: &mut Session) {
        if !self.has_files {
            return self.refuse(session.play.messages().format(Phrase::NoFiles));
        }
        let switch = switch_value(vocabulary_of(&session.play), rest);
        let is_named = !rest.is_empty() && switch.is_none();
        if !is_named && !switch.unwrap_or(!session.has_transcript()) {
            session.stop_transcript();
            return self.tell(session, Phrase::TranscriptOff);
        }
        match session.start_transcript(is_named.then(|| Path::new(argument))) {
            Ok(path) => self.tell(
                session,
                Message::TranscriptOn {
                    path: &path.to_string_lossy(),
                },
            ),
            Err(error) => self.refuse(error.message),
        }
    }
}
