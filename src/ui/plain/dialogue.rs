//! One line in, some paragraphs out. Holds what the conversation with the player is in the middle of.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;

use super::creation::Draft;
use super::names::{self, words};
use super::page::speakable;
use super::parser::{self, Noun, Parsed, Scope, Term};
use super::vocabulary::{Command, EVERYTHING, FINISH, NO, PRONOUNS, SET_UP, SKIP, YES};
use crate::game::Word;
use crate::play::{Event, Input, Menu, Prompt, Seat, TargetKind};
use crate::ui::{Flow, phrases};

/// How far the world's clock moves with each turn.
const TURN_MS: u32 = 1_000;
/// No sentence is longer, and the parser tries every split of one.
const MOST_WORDS: usize = 24;

/// What the player wants done with the things they name.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Deed {
    Verb(String),
    Default,
    Go,
    Approach,
    Drop,
    Where,
}

/// A question that line mode itself has asked. None of them costs a turn, and any other command drops it.
#[derive(Clone, Debug)]
pub(super) enum Question {
    What(Deed),
    Which(Deed, Vec<Term>),
    Pick(Vec<(String, Answer)>),
    Restart,
    Character(Draft),
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Input(Input),
    Line(String),
}

#[derive(Default)]
pub struct Dialogue {
    pub(super) reply: Vec<String>,
    pub(super) last_reply: Vec<String>,
    pub(super) question: Option<Question>,
    pub(super) last_input: Option<Input>,
    pub(super) last_thing: Option<String>,
    /// By name.
    pub(super) previous_room: Option<String>,
    /// The ids and names of the targets that the player has been told of, by room.
    pub(super) told: HashMap<String, Vec<(String, String)>>,
    pub(super) last_options: Vec<String>,
    pub(super) has_explained_menus: bool,
    pub(super) transcript: Option<File>,
    pub(super) has_files: bool,
    pub(super) has_screen: bool,
    /// A line was not understood or was refused. Scripts get this as an exit code.
    pub has_failed: bool,
}

impl Dialogue {
    pub fn new(has_files: bool, has_screen: bool) -> Dialogue {
        Dialogue {
            has_files,
            has_screen,
            ..Dialogue::default()
        }
    }

    pub fn tell(&mut self, seat: &Seat, word: Word, blanks: &[&str]) {
        self.reply.push(seat.play.words().with(word, blanks));
    }

    pub(super) fn refuse(&mut self, message: String) {
        self.has_failed = true;
        self.reply.push(message);
    }

    pub fn take_reply(&mut self, seat: &mut Seat) -> Vec<String> {
        self.reply.append(&mut seat.notices);
        let reply = std::mem::take(&mut self.reply);
        self.record(reply.iter().map(String::as_str));
        if !reply.is_empty() {
            self.last_reply.clone_from(&reply);
        }
        reply
    }

    fn record<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        if let Some(file) = &mut self.transcript {
            let _ = file.write_all(
                lines
                    .into_iter()
                    .map(|line| speakable(line) + "\n")
                    .collect::<String>()
                    .as_bytes(),
            );
        }
    }

    pub fn greet(&mut self, seat: &mut Seat) {
        seat.play.keep_moments(false);
        self.reply.push(seat.play.sight().title());
        self.reply.append(&mut seat.notices);
        self.tell(seat, Word::PlainGreeting, &[]);
        if seat.play.is_started() {
            let (word, blank) = seat.welcome_back();
            self.tell(seat, word, &[&blank]);
            self.recap(seat);
        } else {
            self.play(Input::Start, seat);
        }
    }

    pub fn answer(&mut self, line: &str, seat: &mut Seat) -> Flow {
        let line = line.trim();
        if line.starts_with('#') {
            line.strip_prefix(SET_UP)
                .into_iter()
                .for_each(|command| self.set_up(command, seat));
            return Flow::Go;
        }
        self.record([format!("> {line}").as_str()]);
        let mut typed = if line == "?" {
            vec!["help".into()]
        } else {
            words(line)
        };
        typed.truncate(MOST_WORDS);
        if let Some(flow) = self
            .question
            .take()
            .and_then(|question| self.answer_question(question, line, &typed, seat))
        {
            return flow;
        }
        let prompt = seat.play.prompt();
        if self.answer_prompt(&prompt, line, &typed, seat) || typed.is_empty() {
            return Flow::Go;
        }
        let is_free = matches!(
            prompt,
            Prompt::Action { .. }
                | Prompt::End
                | Prompt::Choice {
                    menu: Menu::Passage,
                    ..
                }
        );
        let parsed = parser::bare_command(&typed).map_or_else(
            || {
                self.scope(seat)
                    .parse(&typed, seat.play.words().is_french())
            },
            |command| Parsed::Command(command, Vec::new()),
        );
        let is_in_world = matches!(
            &parsed,
            Parsed::Command(Command::Go | Command::Drop | Command::Hint, _)
        ) || matches!(&parsed, Parsed::Action(_, terms) if !terms.is_empty());
        if let (
            Prompt::Choice {
                menu: Menu::Talk,
                options,
                ..
            },
            true,
        ) = (&prompt, is_in_world)
        {
            // Doing something else is a way of leaving.
            self.play(Input::Choose(options.len() - 1), seat);
            return if seat.play.sight().is_idle() {
                self.answer(line, seat)
            } else {
                Flow::Go
            };
        }
        match parsed {
            Parsed::Command(command, rest) => return self.command(command, line, &rest, seat),
            Parsed::Action(verb, terms) if is_free => self.carry_out(Deed::Verb(verb), terms, seat),
            Parsed::Thing(term) if is_free => self.carry_out(Deed::Default, vec![term], seat),
            miss @ Parsed::Miss { .. } if matches!(prompt, Prompt::Action { .. }) => {
                self.explain_miss(miss, line, seat)
            }
            _ => self.insist(&prompt, seat),
        }
        Flow::Go
    }

    pub(super) fn scope(&self, seat: &Seat) -> Scope {
        Scope::new(seat.play.sight(), self.last_thing.clone())
    }

    pub(super) fn explain_miss(&mut self, miss: Parsed, line: &str, seat: &Seat) {
        let Parsed::Miss {
            word,
            is_verb,
            nearest,
        } = miss
        else {
            return;
        };
        // Quoted as it was typed, accents and all.
        let typed = line
            .split(|letter: char| !letter.is_alphanumeric())
            .find(|typed| words(typed) == [word.as_str()])
            .unwrap_or(&word);
        let words = seat.play.words();
        if PRONOUNS.contains(&word.as_str()) || EVERYTHING.contains(&word.as_str()) {
            return self.refuse(words.get(Word::NameOneThing).into());
        }
        let advice = nearest.map_or_else(
            || {
                words
                    .get(if is_verb {
                        Word::TryVerbs
                    } else {
                        Word::TryLook
                    })
                    .into()
            },
            |nearest| words.with(Word::DidYouMean, &[&nearest]),
        );
        self.refuse(format!(
            "{} {advice}",
            words.with(
                if is_verb {
                    Word::UnknownVerb
                } else {
                    Word::UnknownThing
                },
                &[typed]
            )
        ));
    }

    /// The game has asked something, and the line was no answer to it.
    fn insist(&mut self, prompt: &Prompt, seat: &Seat) {
        self.has_failed = true;
        match prompt {
            Prompt::Choice { options, .. } => {
                self.tell(seat, Word::PickANumber, &[&options.len().to_string()])
            }
            _ => self.ask(seat, true),
        }
    }

    /// Absent if the line is not an answer.
    fn answer_question(
        &mut self,
        question: Question,
        line: &str,
        typed: &[String],
        seat: &mut Seat,
    ) -> Option<Flow> {
        let command = parser::command(typed).map(|found| found.0);
        if command == Some(Command::Repeat) {
            self.question = Some(question);
            return None;
        }
        match question {
            Question::Character(draft) => self.continue_creation(draft, line, typed, seat)?,
            Question::Restart if is_one_of(typed, &YES) => self.restart(seat),
            Question::Restart if typed.is_empty() || is_one_of(typed, &NO) => {
                self.tell(seat, Word::CarryingOn, &[])
            }
            Question::Restart => return None,
            _ if command.is_some() => return None,
            Question::What(deed) => {
                let scope = self.scope(seat);
                let verb = scope
                    .verbs
                    .iter()
                    .find(|verb| deed == Deed::Verb(verb.id.clone()));
                let terms = verb.map_or_else(
                    || Some(vec![scope.term(typed, |_| true)?.1]),
                    |verb| scope.terms(verb, typed),
                )?;
                self.carry_out(deed, terms, seat);
            }
            Question::Which(deed, mut terms) => {
                let term = terms.iter_mut().find(|term| term.len() > 1)?;
                *term = vec![
                    term.get(chosen(typed, term.iter().map(|noun| noun.name.as_str()))?)?
                        .clone(),
                ];
                self.carry_out(deed, terms, seat);
            }
            Question::Pick(mut answers) => {
                match answers
                    .swap_remove(chosen(
                        typed,
                        answers.iter().map(|answer| answer.0.as_str()),
                    )?)
                    .1
                {
                    Answer::Input(input) => self.play(input, seat),
                    Answer::Line(line) => return Some(self.answer(&line, seat)),
                }
            }
        }
        Some(Flow::Go)
    }

    /// True if the line answers what the game is asking.
    fn answer_prompt(
        &mut self,
        prompt: &Prompt,
        line: &str,
        typed: &[String],
        seat: &mut Seat,
    ) -> bool {
        let command = parser::bare_command(typed);
        let input = match prompt {
            Prompt::Create { .. } => return self.answer_creation(line, typed, seat),
            Prompt::Choice {
                menu: Menu::Talk | Menu::Map,
                options,
                ..
            } if command == Some(Command::Back) => Some(Input::Choose(options.len() - 1)),
            Prompt::Choice { options, menu, .. } => {
                let texts = || options.iter().map(|option| option.text.as_str());
                // In a book, "use potion" is about the bag, even if a choice speaks of using the potion.
                let is_other = command.is_some()
                    || (*menu == Menu::Passage
                        && !typed.is_empty()
                        && self.is_about_bag(typed, seat));
                texts()
                    .position(|text| !typed.is_empty() && words(text) == typed && command.is_none())
                    .filter(|_| number(typed).is_none())
                    .or_else(|| chosen(typed, texts()).filter(|_| !is_other))
                    .map(Input::Choose)
            }
            Prompt::Continue { label } => (command.is_none()
                && (typed.is_empty()
                    || number(typed) == Some(1)
                    || is_one_of(typed, &YES)
                    || is_one_of(typed, &FINISH)
                    || names::fit(typed, &words(label)).is_some()))
            .then_some(Input::Continue),
            Prompt::Minigame { .. } if number(typed) == Some(1) || is_one_of(typed, &FINISH) => {
                Some(Input::Minigame { won: true })
            }
            Prompt::Minigame { .. } if number(typed) == Some(2) || is_one_of(typed, &SKIP) => {
                Some(Input::Minigame { won: false })
            }
            _ => None,
        };
        input.map(|input| self.play(input, seat)).is_some()
    }

    fn is_about_bag(&self, typed: &[String], seat: &Seat) -> bool {
        matches!(self.scope(seat).parse(typed, false), Parsed::Action(_, terms) if !terms.is_empty())
            || parser::command(typed).is_some_and(|found| found.0 != Command::Go)
    }

    pub(super) fn list(&mut self, labels: impl IntoIterator<Item = String>) {
        self.reply.extend(
            (1..)
                .zip(labels)
                .map(|(number, label)| format!("{number}. {label}")),
        );
    }

    pub(super) fn offer(&mut self, title: Word, answers: Vec<(String, Answer)>, seat: &Seat) {
        self.tell(seat, title, &[]);
        self.list(answers.iter().map(|answer| answer.0.clone()));
        self.question = Some(Question::Pick(answers));
    }

    pub(super) fn carry_out(&mut self, deed: Deed, terms: Vec<Term>, seat: &mut Seat) {
        let words = seat.play.words();
        if let Some(term) = terms.iter().find(|term| term.len() > 1) {
            self.tell(seat, Word::WhichOne, &[]);
            self.list(term.iter().map(|noun| {
                phrases::noted(
                    &noun.name,
                    [noun.is_held().then(|| words.get(Word::InYourBag))],
                )
            }));
            self.question = Some(Question::Which(deed, terms));
            return;
        }
        let nouns: Vec<&Noun> = terms.iter().flatten().collect();
        let Some(&a) = nouns.first() else {
            self.tell(seat, Word::WhatThing, &[]);
            self.question = Some(Question::What(deed));
            return;
        };
        self.last_thing = Some(a.id.clone());
        let (target, paced, is_in_scene) = (a.id.clone(), false, seat.play.sight().is_idle());
        let input = match deed {
            Deed::Where => return self.locate(Some(&target), seat),
            Deed::Drop => Input::Drop(target),
            Deed::Default
                if a.is_held()
                    && is_in_scene
                    && seat
                        .play
                        .sight()
                        .verbs()
                        .iter()
                        .any(|verb| verb.id == "look") =>
            {
                Input::Act {
                    verb: "look".into(),
                    a: target,
                    b: None,
                    paced,
                }
            }
            Deed::Default if a.is_held() => return self.inspect(&target, seat),
            Deed::Verb(verb) if a.is_held() && !is_in_scene && verb == "look" => {
                return self.inspect(&target, seat);
            }
            Deed::Verb(verb) if !is_in_scene && verb == "use" && nouns.len() == 1 => {
                Input::Use(target)
            }
            Deed::Verb(verb) => Input::Act {
                verb,
                a: target,
                b: nouns.get(1).map(|b| b.id.clone()),
                paced,
            },
            Deed::Go if a.kind != Some(TargetKind::Exit) => Input::Click {
                target,
                at: None,
                paced,
            },
            Deed::Default | Deed::Go => Input::Activate { target, paced },
            Deed::Approach => Input::WalkTo { target, paced },
        };
        self.play(input, seat);
    }

    /// Takes a turn, and tells what came of it.
    pub(super) fn play(&mut self, input: Input, seat: &mut Seat) {
        let (room, prompt) = (
            seat.play
                .sight()
                .scene()
                .filter(|scene| !scene.close_up)
                .map(|scene| scene.name),
            seat.play.prompt(),
        );
        let mut events = match seat.apply(input.clone()) {
            Ok(reply) => reply.events,
            Err(error) => return self.refuse(error.message),
        };
        if seat.settings.clock && input != Input::Wait && seat.play.next_tick().is_some() {
            match seat.apply(Input::Tick(TURN_MS)) {
                Ok(reply) => events.extend(reply.events),
                Err(error) => seat.notices.push(error.message),
            }
        }
        if seat.play.sight().scene().is_some_and(|scene| {
            !scene.close_up && room.as_ref().is_some_and(|room| *room != scene.name)
        }) {
            self.previous_room = room;
        }
        // What was picked up may have another id in the bag than it had in the room.
        let is_gone = |id: &String| !self.scope(seat).nouns.iter().any(|noun| noun.id == *id);
        if let Some(Event::Gained { item, .. }) = events
            .iter()
            .rfind(|event| matches!(event, Event::Gained { .. }))
            && self.last_thing.as_ref().is_none_or(is_gone)
        {
            self.last_thing = Some(item.clone());
        }
        let before = self.reply.len();
        self.narrate(&events, seat);
        if self.reply.len() == before {
            let word = match input {
                Input::Wait => Word::TimePasses,
                Input::WalkTo { .. } | Input::Click { .. } => Word::YouWalkThere,
                _ if matches!(
                    prompt,
                    Prompt::Choice {
                        menu: Menu::Talk,
                        ..
                    }
                ) =>
                {
                    Word::TalkOver
                }
                _ => Word::Done,
            };
            self.tell(seat, word, &[]);
        }
        if !matches!(
            input,
            Input::Start
                | Input::Create(_)
                | Input::Choose(_)
                | Input::Continue
                | Input::Minigame { .. }
        ) {
            self.last_input = Some(input);
        }
    }

    pub(super) fn restart(&mut self, seat: &mut Seat) {
        self.told.clear();
        self.play(Input::Start, seat);
    }
}

fn is_one_of(typed: &[String], known: &[&str]) -> bool {
    matches!(typed, [word] if known.contains(&word.as_str()))
}

pub(super) fn switch_value(typed: &[String]) -> Option<bool> {
    is_one_of(typed, &YES)
        .then_some(true)
        .or(is_one_of(typed, &NO).then_some(false))
}

pub(super) fn number(typed: &[String]) -> Option<usize> {
    if let [word] = typed {
        word.parse().ok()
    } else {
        None
    }
}

/// The index of the label that a number from 1, or some of its words, stands for.
pub(super) fn chosen<'a>(
    typed: &[String],
    mut labels: impl Iterator<Item = &'a str>,
) -> Option<usize> {
    match number(typed) {
        Some(number) => number
            .checked_sub(1)
            .filter(|&index| labels.nth(index).is_some()),
        None => names::pick(typed, labels).filter(|_| !typed.is_empty()),
    }
}
