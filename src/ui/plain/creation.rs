//! Character creation, one question at a time. Enter always takes the standard answer.

use super::dialogue::{Dialogue, chosen};
use super::narration::series;
use super::parser::{self, Parsed};
use super::question::{CharacterDraft, Question, Step};
use super::vocabulary::{self, vocabulary_of};
use crate::i18n::{Command, Message};
use crate::play::{Input, NewCharacter, Prompt};
use crate::session::Session;
use crate::ui::phrases;

impl Dialogue {
    pub(super) fn introduce_creation(&mut self, prompt: &Prompt, session: &Session) {
        let Prompt::Create {
            standard,
            stats,
            standard_perks,
            perks,
            ..
        } = prompt
        else {
            return;
        };
        let words = session.play.messages();
        let stats = stats.iter().zip(standard);
        let parts = stats
            .map(|(stat, points)| format!("{} {points}", stat.name))
            .chain(
                perks
                    .iter()
                    .filter(|perk| standard_perks.contains(&perk.id))
                    .map(|perk| perk.name.clone()),
            );
        self.tell(
            session,
            Message::CreationIntro {
                traits: &series(words, parts.collect()),
            },
        );
    }

    /// False if the line is left for the parser. A command about the world then begins with the standard character.
    pub(super) fn answer_creation(
        &mut self,
        line: &str,
        typed: &[String],
        session: &mut Session,
    ) -> bool {
        let command = parser::command(vocabulary_of(&session.play), typed).map(|found| found.0);
        let is_action = || matches!(self.scope(session).parse(typed), Parsed::Action(_, terms) if !terms.is_empty());
        match command {
            Some(Command::Create) => self.ask_creation(CharacterDraft::default(), session),
            Some(command) if !vocabulary::is_in_world(command) => return false,
            _ if typed.is_empty() || line == "1" => {
                self.play(Input::Create(NewCharacter::default()), session)
            }
            _ if command.is_some() || is_action() => {
                self.play(Input::Create(NewCharacter::default()), session);
                if command != Some(Command::Look) {
                    self.answer(line, session);
                }
            }
            _ => _ = self.continue_creation(CharacterDraft::default(), line, typed, session),
        }
        true
    }

    fn ask_creation(&mut self, mut draft: CharacterDraft, session: &mut Session) {
        let Prompt::Create {
            name,
            points,
            picks,
            perks,
            standard,
            ..
        } = session.play.prompt()
        else {
            return;
        };
        if draft.step == Step::Points && points == 0 {
            draft.step = Step::Perks;
        }
        match draft.step {
            Step::Name => self.tell(session, Message::AskName { name: &name }),
            Step::Points => self.tell(
                session,
                Message::AskPoints {
                    points: points.into(),
                    standard: &standard.map(|points| points.to_string()).join(" "),
                },
            ),
            Step::Perks if picks > 0 => {
                self.tell(session, Message::AskPerks { picks });
                self.list(
                    perks
                        .iter()
                        .map(|perk| phrases::perk(session.play.messages(), perk)),
                );
            }
            _ => return self.play(Input::Create(draft.character), session),
        }
        self.question = Some(Question::Character(draft));
    }

    /// Absent if the line is a command that should work even now.
    pub(super) fn continue_creation(
        &mut self,
        mut draft: CharacterDraft,
        line: &str,
        typed: &[String],
        session: &mut Session,
    ) -> Option<()> {
        let Prompt::Create {
            points,
            picks,
            perks,
            longest_name,
            ..
        } = session.play.prompt()
        else {
            return None;
        };
        if matches!(
            parser::command(vocabulary_of(&session.play), typed),
            Some((Command::Quit | Command::Help, _))
        ) {
            self.question = Some(Question::Character(draft));
            return None;
        }
        let numbers: Vec<u16> = typed.iter().filter_map(|word| word.parse().ok()).collect();
        match draft.step {
            Step::Name => {
                draft.character.name =
                    (!line.is_empty()).then(|| line.chars().take(longest_name).collect());
                draft.step = Step::Points;
            }
            Step::Points => match numbers[..] {
                [] if typed.is_empty() => draft.step = Step::Perks,
                [a, b, c] if u32::from(a) + u32::from(b) + u32::from(c) == u32::from(points) => {
                    draft.character.spend([a, b, c]);
                    draft.step = Step::Perks;
                }
                _ => self.has_failed = true,
            },
            _ if typed.is_empty() => draft.step = Step::Done,
            _ => {
                let answers: Vec<&[String]> = if numbers.is_empty() {
                    vec![typed]
                } else {
                    typed.chunks(1).collect()
                };
                let mut picked: Vec<usize> = answers
                    .iter()
                    .filter_map(|answer| {
                        chosen(
                            vocabulary_of(&session.play),
                            answer,
                            perks.iter().map(|perk| perk.name.as_str()),
                        )
                    })
                    .collect();
                picked.sort_unstable();
                picked.dedup();
                if picked.len() == picks {
                    draft.character.perks = Some(
                        picked
                            .into_iter()
                            .map(|index| perks[index].id.clone())
                            .collect(),
                    );
                    draft.step = Step::Done;
                }
            }
        }
        self.ask_creation(draft, session);
        Some(())
    }
}
