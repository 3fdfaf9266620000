//! One line in, some paragraphs out. Holds what the conversation with the player is in the middle of.

use std::collections::HashMap;

use super::names::{self, words};
use super::page::speakable;
use super::parser::{self, Noun, Parsed, Scope, Term};
use super::question::{Answer, Question, Request};
use super::vocabulary::{SET_UP, vocabulary_of};
use crate::i18n::{Command, Message, Phrase, Vocabulary};
use crate::play::{Event, Input, Menu, Prompt, VerbRole};
use crate::session::Session;
use crate::ui::frontend::Flow;
use crate::ui::phrases;

/// How far the world's clock moves with each turn.
const TURN_MS: u32 = 1_000;
/// No sentence is longer, and the parser tries every split of one.
const MOST_WORDS: usize = 24;

#[derive(Default)]
pub struct Dialogue {
    pub(super) reply: Vec<String>,
    pub(super) last_reply: Vec<String>,
    pub(super) question: Option<Question>,
    pub(super) last_input: Option<Input>,
    pub(super) last_thing: Option<String>,
    /// By id.
    pub(super) previous_room: Option<String>,
    /// The ids and names of the targets that the player has been told of, by room.
    pub(super) told: HashMap<String, Vec<(String, String)>>,
    pub(super) last_options: Vec<String>,
    pub(super) has_explained_menus: bool,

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

    pub fn tell<'m>(&mut self, session: &Session, message: impl Into<Message<'m>>) {
        self.reply.push(session.play.messages().format(message));
    }

    pub(super) fn refuse(&mut self, message: String) {
        self.has_failed = true;
        self.reply.push(message);
    }

    pub fn take_reply(&mut self, session: &mut Session) -> Vec<String> {
        self.reply.append(&mut session.notices);
        let reply = std::mem::take(&mut self.reply);
        for line in &reply {
            record(session, line);
        }
        if !reply.is_empty() {
            self.last_reply.clone_from(&reply);
        }
        reply
    }

    pub fn greet(&mut self, session: &mut Session) {
        session.play.keep_moments(false);
        self.reply.push(session.play.about().title);
        self.reply.append(&mut session.notices);
        self.tell(session, Phrase::PlainGreeting);
        if session.play.is_started() {
            let welcome = session.welcome_back();
            self.reply.push(welcome);
            self.recap(session);
        } else {
            self.play(Input::Start, session);
        }
    }

    pub fn answer(&mut self, line: &str, session: &mut Session) -> Flow {
        let line = line.trim();
        if line.starts_with('#') {
            if let Some(command) = line.strip_prefix(SET_UP) {
                self.set_up(command, session);
            }
            return Flow::Go;
        }
        record(session, &format!("> {line}"));
        let mut typed = if line == "?" {
            vec!["help".into()]
        } else {
            words(line)
        };
        typed.truncate(MOST_WORDS);
        if let Some(flow) = self
            .question
            .take()
            .and_then(|question| self.answer_question(question, line, &typed, session))
        {
            return flow;
        }
        let prompt = session.play.prompt();
        if self.answer_prompt(&prompt, line, &typed, session) || typed.is_empty() {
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
        let parsed = parser::bare_command(vocabulary_of(&session.play), &typed).map_or_else(
            || self.scope(session).parse(&typed),
            |command| Parsed::Command(command, Vec::new()),
        );
        let is_in_world = matches!(
            &parsed,
            Parsed::Command(Command::Go | Command::Drop | Command::Hint, _)
        ) || matches!(&parsed, Parsed::Action(_, terms) if !terms.is_empty());
        if is_in_world
            && matches!(
                prompt,
                Prompt::Choice {
                    menu: Menu::Talk,
                    ..
                }
            )
        {
            // Doing something else is a way of leaving.
            if let Some(way_out) = phrases::way_out(&prompt) {
                self.play(way_out, session);
            }
            return if session.play.current_view().idle {
                self.answer(line, session)
            } else {
                Flow::Go
            };
        }
        match parsed {
            Parsed::Command(command, rest) => return self.command(command, line, &rest, session),
            Parsed::Action(verb, terms) if is_free => {
                self.carry_out(Request::Verb(verb), terms, session)
            }
            Parsed::Thing(term) if is_free => self.carry_out(Request::Default, vec![term], session),
            miss @ Parsed::Miss { .. } if matches!(prompt, Prompt::Action { .. }) => {
                self.explain_miss(miss, line, session)
            }
            _ => self.insist(&prompt, session),
        }
        Flow::Go
    }

    pub(super) fn scope(&self, session: &Session) -> Scope {
        Scope::new(&session.play, self.last_thing.clone())
    }

    pub(super) fn explain_miss(&mut self, miss: Parsed, line: &str, session: &Session) {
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
        let words = session.play.messages();
        if vocabulary_of(&session.play).pronouns.contains(&word)
            || vocabulary_of(&session.play).everything.contains(&word)
        {
            return self.refuse(words.get(Phrase::NameOneThing).into());
        }
        let advice = nearest.map_or_else(
            || {
                words
                    .get(if is_verb {
                        Phrase::TryVerbs
                    } else {
                        Phrase::TryLook
                    })
                    .into()
            },
            |nearest| words.format(Message::DidYouMean { guess: &nearest }),
        );
        self.refuse(format!(
            "{} {advice}",
            words.format(if is_verb {
                Message::UnknownVerb { word: typed }
            } else {
                Message::UnknownThing { word: typed }
            })
        ));
    }

    /// The game has asked something, and the line was no answer to it.
    fn insist(&mut self, prompt: &Prompt, session: &Session) {
        self.has_failed = true;
        match prompt {
            Prompt::Choice { options, .. } => self.tell(
                session,
                Message::PickANumber {
                    last: options.len(),
                },
            ),
            _ => self.ask(session, true),
        }
    }

    /// Absent if the line is not an answer.
    fn answer_question(
        &mut self,
        question: Question,
        line: &str,
        typed: &[String],
        session: &mut Session,
    ) -> Option<Flow> {
        let command = parser::command(vocabulary_of(&session.play), typed).map(|found| found.0);
        if command == Some(Command::Repeat) {
            self.question = Some(question);
            return None;
        }
        match question {
            Question::Character(draft) => self.continue_creation(draft, line, typed, session)?,
            Question::Restart if vocabulary_of(&session.play).yes.is_all_of(typed) => {
                self.restart(session)
            }
            Question::Restart
                if typed.is_empty() || vocabulary_of(&session.play).no.is_all_of(typed) =>
            {
                self.tell(session, Phrase::CarryingOn)
            }
            Question::Restart => return None,
            _ if command.is_some() => return None,
            Question::What(request) => {
                let scope = self.scope(session);
                let verb = scope
                    .verbs
                    .iter()
                    .find(|verb| request == Request::Verb(verb.id.clone()));
                let terms = verb.map_or_else(
                    || Some(vec![scope.term(typed, |_| true)?.1]),
                    |verb| scope.terms(verb, typed),
                )?;
                self.carry_out(request, terms, session);
            }
            Question::Which(request, mut terms) => {
                let term = terms.iter_mut().find(|term| term.len() > 1)?;
                *term = vec![
                    term.get(chosen(
                        vocabulary_of(&session.play),
                        typed,
                        term.iter().map(|noun| noun.name.as_str()),
                    )?)?
                    .clone(),
                ];
                self.carry_out(request, terms, session);
            }
            Question::Pick(mut answers) => {
                match answers
                    .swap_remove(chosen(
                        vocabulary_of(&session.play),
                        typed,
                        answers.iter().map(|answer| answer.0.as_str()),
                    )?)
                    .1
                {
                    Answer::Input(input) => self.play(input, session),
                    Answer::Line(line) => return Some(self.answer(&line, session)),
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
        session: &mut Session,
    ) -> bool {
        let command = parser::bare_command(vocabulary_of(&session.play), typed);
        let vocabulary = vocabulary_of(&session.play);
        let is_finish = vocabulary.finish.is_all_of(typed) || vocabulary.go_on.is_all_of(typed);
        let input = match prompt {
            Prompt::Create { .. } => return self.answer_creation(line, typed, session),
            _ if command == Some(Command::Back) && phrases::way_out(prompt).is_some() => {
                phrases::way_out(prompt)
            }
            Prompt::Choice { options, menu, .. } => {
                let texts = || options.iter().map(|option| option.text.as_str());
                // In a book, "use potion" is about the bag, even if a choice speaks of using the potion.
                let is_other = command.is_some()
                    || (*menu == Menu::Passage
                        && !typed.is_empty()
                        && self.is_about_bag(typed, session));
                texts()
                    .position(|text| !typed.is_empty() && words(text) == typed && command.is_none())
                    .filter(|_| number(typed).is_none())
                    .or_else(|| {
                        chosen(vocabulary_of(&session.play), typed, texts()).filter(|_| !is_other)
                    })
                    .map(Input::Choose)
            }
            Prompt::Continue { label, .. } => (command.is_none()
                && (typed.is_empty()
                    || number(typed) == Some(1)
                    || vocabulary_of(&session.play).yes.is_all_of(typed)
                    || is_finish
                    || names::fit(vocabulary_of(&session.play), typed, &words(label)).is_some()))
            .then_some(Input::Continue),
            Prompt::Minigame { .. } if number(typed) == Some(1) || is_finish => {
                Some(Input::Minigame { won: true })
            }
            Prompt::Minigame { .. }
                if number(typed) == Some(2)
                    || vocabulary_of(&session.play).skip.is_all_of(typed) =>
            {
                Some(Input::Minigame { won: false })
            }
            _ => None,
        };
        input.map(|input| self.play(input, session)).is_some()
    }

    fn is_about_bag(&self, typed: &[String], session: &Session) -> bool {
        matches!(self.scope(session).parse(typed), Parsed::Action(_, terms) if !terms.is_empty())
            || parser::command(vocabulary_of(&session.play), typed)
                .is_some_and(|found| found.0 != Command::Go)
    }

    pub(super) fn list(&mut self, labels: impl IntoIterator<Item = String>) {
        self.reply.extend(
            (1..)
                .zip(labels)
                .map(|(number, label)| format!("{number}. {label}")),
        );
    }

    pub(super) fn offer(
        &mut self,
        title: Phrase,
        answers: Vec<(String, Answer)>,
        session: &Session,
    ) {
        self.tell(session, title);
        self.list(answers.iter().map(|answer| answer.0.clone()));
        self.question = Some(Question::Pick(answers));
    }

    pub(super) fn carry_out(&mut self, request: Request, terms: Vec<Term>, session: &mut Session) {
        let words = session.play.messages();
        if let Some(term) = terms.iter().find(|term| term.len() > 1) {
            self.tell(session, Phrase::WhichOne);
            self.list(term.iter().map(|noun| {
                phrases::noted(
                    &noun.name,
                    [noun.is_held().then(|| words.get(Phrase::InYourBag))],
                )
            }));
            self.question = Some(Question::Which(request, terms));
            return;
        }
        let nouns: Vec<&Noun> = terms.iter().flatten().collect();
        let Some(&a) = nouns.first() else {
            self.tell(session, Phrase::WhatThing);
            self.question = Some(Question::What(request));
            return;
        };
        self.last_thing = Some(a.id.clone());
        let target = a.id.clone();
        let paced = false;
        let is_in_scene = session.play.current_view().idle;
        let scope = self.scope(session);
        let role_of = |id: &str| scope.verbs.iter().find(|verb| verb.id == id)?.role;
        let look = session
            .play
            .current_view()
            .verb_for(VerbRole::Look)
            .map(|verb| verb.id.clone());
        let input = match request {
            Request::Where => return self.locate(Some(&target), session),
            Request::Drop => Input::Drop(target),
            Request::Default if a.is_held() && is_in_scene && look.is_some() => Input::Act {
                verb: look.unwrap_or_default(),
                a: target,
                b: None,
                paced,
            },
            Request::Default if a.is_held() => return self.inspect(&target, session),
            Request::Verb(verb)
                if a.is_held() && !is_in_scene && role_of(&verb) == Some(VerbRole::Look) =>
            {
                return self.inspect(&target, session);
            }
            Request::Verb(verb)
                if !is_in_scene && role_of(&verb) == Some(VerbRole::Use) && nouns.len() == 1 =>
            {
                Input::Use(target)
            }
            Request::Verb(verb) => Input::Act {
                verb,
                a: target,
                b: nouns.get(1).map(|b| b.id.clone()),
                paced,
            },
            Request::Go => a.way_out.clone().unwrap_or(Input::Click {
                target,
                at: None,
                paced,
            }),
            Request::Default => Input::Activate { target, paced },
            Request::Approach => Input::WalkTo { target, paced },
        };
        self.play(input, session);
    }

    /// Takes a turn, and tells what came of it.
    pub(super) fn play(&mut self, input: Input, session: &mut Session) {
        let room = session
            .play
            .current_view()
            .scene
            .clone()
            .filter(|scene| !scene.close_up)
            .map(|scene| scene.id);
        let prompt = session.play.prompt();
        let mut events = match session.apply(input.clone()) {
            Ok(reply) => reply.events,
            Err(error) => return self.refuse(error.message),
        };
        if let Some(text) = passage_choice(&prompt, &input) {
            self.tell(session, Message::YouChose { text });
        }
        if session.settings.clock && input != Input::Wait && session.play.next_tick().is_some() {
            match session.apply(Input::Tick(TURN_MS)) {
                Ok(reply) => events.extend(reply.events),
                Err(error) => session.notices.push(error.message),
            }
        }
        if session
            .play
            .current_view()
            .scene
            .clone()
            .is_some_and(|scene| {
                !scene.close_up && room.as_ref().is_some_and(|room| *room != scene.id)
            })
        {
            self.previous_room = room;
        }
        // What was picked up may have another id in the bag than it had in the room.
        let is_gone = |id: &String| !self.scope(session).nouns.iter().any(|noun| noun.id == *id);
        if let Some(Event::Gained { item, .. }) = events
            .iter()
            .rfind(|event| matches!(event, Event::Gained { .. }))
            && self.last_thing.as_ref().is_none_or(is_gone)
        {
            self.last_thing = Some(item.clone());
        }
        let before = self.reply.len();
        self.narrate(&events, session);
        if self.reply.len() == before {
            let word = match input {
                Input::Wait => Phrase::TimePasses,
                Input::WalkTo { .. } | Input::Click { .. } => Phrase::YouWalkThere,
                _ if matches!(
                    prompt,
                    Prompt::Choice {
                        menu: Menu::Talk,
                        ..
                    }
                ) =>
                {
                    Phrase::TalkOver
                }
                _ => Phrase::Done,
            };
            self.tell(session, word);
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

    pub(super) fn restart(&mut self, session: &mut Session) {
        self.told.clear();
        self.play(Input::Start, session);
    }
}

/// The words of the choice that an input picks from a passage.
fn passage_choice<'a>(prompt: &'a Prompt, input: &Input) -> Option<&'a str> {
    if let Prompt::Choice { menu, options, .. } = prompt
        && *menu == Menu::Passage
        && let Input::Choose(index) = *input
    {
        return Some(&options.get(index)?.text);
    }
    None
}

fn record(session: &mut Session, line: &str) {
    if session.has_transcript() {
        session.record(&speakable(line));
    }
}

pub(super) fn switch_value(vocabulary: &Vocabulary, typed: &[String]) -> Option<bool> {
    if vocabulary.yes.is_all_of(typed) {
        Some(true)
    } else if vocabulary.no.is_all_of(typed) {
        Some(false)
    } else {
        None
    }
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
    vocabulary: &Vocabulary,
    typed: &[String],
    mut labels: impl Iterator<Item = &'a str>,
) -> Option<usize> {
    match number(typed) {
        Some(number) => number
            .checked_sub(1)
            .filter(|&index| labels.nth(index).is_some()),
        None if typed.is_empty() => None,
        None => names::pick(vocabulary, typed, labels),
    }
}
