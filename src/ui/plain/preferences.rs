//! The commands that change how line mode behaves.

use std::fs::File;
use std::path::PathBuf;

use super::dialogue::{Answer, Dialogue, chosen, number, switch_value};
use super::parser;
use super::vocabulary::vocabulary_of;
use crate::i18n::{Command, Message, Phrase, language_name};
use crate::play::Input;
use crate::session::{Session, Settings};
use crate::ui::{Flow, phrases};

const NARROWEST: usize = 10;

impl Dialogue {
    pub(super) fn preference(
        &mut self,
        command: Command,
        argument: &str,
        rest: &[String],
        session: &mut Session,
    ) -> Flow {
        let switch = switch_value(vocabulary_of(&session.play), rest);
        let mut toggle = |field: fn(&mut Settings) -> &mut bool, alone: Option<bool>| {
            let value = switch.or(alone).unwrap_or(!*field(&mut session.settings));
            session.change(|settings| *field(settings) = value);
        };
        match command {
            Command::Verbose => toggle(|settings| &mut settings.verbose, Some(true)),
            Command::Brief => toggle(|settings| &mut settings.verbose, Some(false)),
            Command::Lists => toggle(|settings| &mut settings.lists, None),
            Command::Clock => toggle(|settings| &mut settings.clock, None),
            Command::Wrap => {
                let width = number(rest).map(|width| {
                    if width == 0 {
                        0
                    } else {
                        width.clamp(NARROWEST, 1_000) as u16
                    }
                });
                let width = width.or(switch_value(vocabulary_of(&session.play), rest)
                    .map(|is_on| if is_on { 78 } else { 0 }));
                width
                    .into_iter()
                    .for_each(|width| session.change(|settings| settings.wrap = width));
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
        self.describe_setting(command, session);
        Flow::Go
    }

    pub(super) fn set_up(&mut self, line: &str, session: &mut Session) {
        let (typed, value) = (
            super::names::words(line),
            line.split_whitespace().last().unwrap_or(""),
        );
        match parser::command(vocabulary_of(&session.play), &typed) {
            Some((Command::Language, _)) => session
                .play
                .set_language(value)
                .unwrap_or_else(|error| self.refuse(error.message)),
            Some((Command::Clock, length)) => {
                session.settings.clock =
                    switch_value(vocabulary_of(&session.play), &typed[length..]).unwrap_or(true)
            }
            Some((Command::Seed, _)) => value
                .parse()
                .into_iter()
                .for_each(|seed| session.play.reseed(seed)),
            _ => return,
        }
        // The game began before these lines were read, with another seed and a running clock.
        if !matches!(
            parser::command(vocabulary_of(&session.play), &typed),
            Some((Command::Language, _))
        ) {
            let _ = session.apply(Input::Start);
        }
    }

    fn settings(&mut self, rest: &[String], session: &mut Session) -> Flow {
        use Command::{Brief, Clock, Language, Lists, Verbose, Wrap};
        match parser::command(vocabulary_of(&session.play), rest) {
            Some((command @ (Verbose | Brief | Lists | Clock | Wrap | Language), length)) => {
                return self.preference(
                    command,
                    &rest[length..].join(" "),
                    &rest[length..],
                    session,
                );
            }
            _ if rest
                .first()
                .is_some_and(|word| vocabulary_of(&session.play).line_mode.contains(word)) =>
            {
                let is_on = switch_value(vocabulary_of(&session.play), &rest[1..]).unwrap_or(true);
                session.change(|settings| settings.line_mode = is_on);
            }
            _ if !rest.is_empty() => {
                self.refuse(session.play.messages().get(Phrase::NoSuchSetting).into());
                return Flow::Go;
            }
            _ => [Verbose, Lists, Clock, Wrap]
                .into_iter()
                .for_each(|command| self.describe_setting(command, session)),
        }
        self.tell(
            session,
            Message::LineModeSetting {
                value: phrases::on_or_off(session.play.messages(), session.settings.line_mode),
            },
        );
        Flow::Go
    }

    fn describe_setting(&mut self, command: Command, session: &Session) {
        let words = session.play.messages();
        let (settings, state) = (&session.settings, |is_on| {
            phrases::on_or_off(session.play.messages(), is_on).to_owned()
        });
        let wrap = if settings.wrap == 0 {
            state(false)
        } else {
            settings.wrap.to_string()
        };
        let text = match command {
            Command::Verbose | Command::Brief => words.format(Message::VerboseSetting {
                value: &state(settings.verbose),
            }),
            Command::Lists => words.format(Message::ListsSetting {
                value: &state(settings.lists),
            }),
            Command::Clock => words.format(Message::ClockSetting {
                value: &state(settings.clock),
            }),
            Command::Wrap => words.format(Message::WrapSetting { value: &wrap }),
            _ => return,
        };
        self.reply.push(text);
    }

    fn language(&mut self, argument: &str, rest: &[String], session: &mut Session) {
        let codes: Vec<String> = session.play.game().languages().map(Into::into).collect();
        if rest.is_empty() {
            let answers = codes.iter().map(|code| {
                (
                    language_name(code).to_owned(),
                    Answer::Line(format!("language {code}")),
                )
            });
            return self.offer(Phrase::Language, answers.collect(), session);
        }
        let named = chosen(
            vocabulary_of(&session.play),
            rest,
            codes.iter().map(|code| language_name(code)),
        )
        .filter(|_| !codes.iter().any(|code| code == argument));
        let code = named.map_or(argument, |index| &codes[index]);
        if code == session.play.language() {
            return self.tell(
                session,
                Message::LanguageSet {
                    language: language_name(code),
                },
            );
        }
        let changed = session.set_language(code);
        if self.report(
            changed,
            Message::LanguageSet {
                language: language_name(session.play.language()),
            },
            session,
        ) {
            self.look(session);
        }
    }

    fn toggle_transcript(&mut self, argument: &str, rest: &[String], session: &Session) {
        let words = session.play.messages();
        if !self.has_files {
            return self.refuse(words.get(Phrase::NoFiles).into());
        }
        let is_named =
            !rest.is_empty() && switch_value(vocabulary_of(&session.play), rest).is_none();
        if !is_named
            && !switch_value(vocabulary_of(&session.play), rest)
                .unwrap_or(self.transcript.is_none())
        {
            self.transcript = None;
            return self.tell(session, Phrase::TranscriptOff);
        }
        let path = match if is_named {
            Ok(PathBuf::from(argument))
        } else {
            session.transcript_path()
        } {
            Ok(path) => path,
            Err(error) => return self.refuse(error.message),
        };
        match File::options().create(true).append(true).open(&path) {
            Ok(file) => {
                self.transcript = Some(file);
                self.tell(
                    session,
                    Message::TranscriptOn {
                        path: &path.to_string_lossy(),
                    },
                );
            }
            Err(error) => self.refuse(words.format(Message::SaveFailed {
                cause: &error.to_string(),
            })),
        }
    }
}
