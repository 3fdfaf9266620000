//! One line in, some paragraphs out. Holds what the conversation with the player is in the middle
//! of, and takes the steps that the interpreter decides on.

use super::commands::{self, Abilities, SET_UP, SetUp, Unmet};
use super::interpreter::{self, Line, interpret};
use super::narrator::{Narrator, Told};
use super::page::speakable;
use super::parser::{Call, Miss, Order, Recollection, completion};
use super::phrasing::lines_for;
use super::planner::{Situation, plan};
use super::step::{Action, Question, Step};
use super::trail::Trail;
use super::turn::{Turn, is_conversation};
use crate::i18n::{Command, Message, Phrase, Word, quote};
use crate::play::{Debugged, Input};
use crate::session::Session;
use crate::ui::frontend::Flow;
use crate::ui::solution;

/// Later failures mostly follow from the first few.
const MOST_FAILURES: usize = 10;

/// How a step went, and so whether those after it are taken.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Done,
    Failed,
    Asked,
    Left(Flow),
}

#[derive(Default)]
pub struct Dialogue {
    abilities: Abilities,
    reply: Vec<String>,
    question: Option<Question>,
    recollection: Recollection,
    trail: Trail,
    told: Told,
    set_up: SetUp,
    /// How many lines have been read.
    lines: usize,
    /// The last of them.
    line: String,
    failures: Vec<FailedLine>,
}

/// A line that was not understood, was refused, or expected in vain.
#[derive(Clone, Debug)]
pub struct FailedLine {
    /// From 1.
    pub number: usize,
    pub line: String,
    pub cause: String,
}

fn record(session: &mut Session, line: &str) {
    if session.has_transcript() {
        session.record(&speakable(line));
    }
}

impl Dialogue {
    pub fn new(abilities: Abilities) -> Dialogue {
        Dialogue {
            abilities,
            ..Dialogue::default()
        }
    }

    /// The first lines that failed. Scripts get these as an exit code.
    pub fn failures(&self) -> &[FailedLine] {
        &self.failures
    }

    /// Answers a line that was too long to read.
    pub fn refuse_long_line(&mut self, most: usize, session: &Session) {
        self.lines += 1;
        self.line = "…".into();
        self.refuse(vec![
            session
                .play
                .messages()
                .format(Message::LineTooLong { most }),
        ]);
    }

    pub fn tell<'m>(&mut self, session: &Session, message: impl Into<Message<'m>>) {
        self.reply.push(session.play.messages().format(message));
    }

    pub fn take_reply(&mut self, session: &mut Session) -> Vec<String> {
        self.reply.append(&mut session.notices);
        let reply = std::mem::take(&mut self.reply);
        for line in &reply {
            record(session, line);
        }
        if !reply.is_empty() {
            self.recollection.heard.clone_from(&reply);
        }
        reply
    }

    pub fn greet(&mut self, session: &mut Session) {
        session.play.keep_moments(false);
        self.reply.push(session.play.about().title);
        self.reply.append(&mut session.notices);
        self.tell(session, Phrase::PlainGreeting);
        if session.play.is_started() {
            self.reply.push(session.welcome_back());
            self.take(Step::Recap, session);
        } else {
            self.take(Step::play(Input::Start), session);
        }
    }

    /// The game has changed behind line mode's back.
    pub fn lose_track(&mut self) {
        self.question = None;
        self.trail = Trail::default();
    }

    /// What Tab adds to a line that is being typed.
    pub fn complete(&self, line: &str, session: &Session) -> Option<String> {
        completion(line, &self.situation(session).scope)
    }

    pub fn answer(&mut self, line: &str, session: &mut Session) -> Flow {
        let line = line.trim();
        self.lines += 1;
        self.line = speakable(line);
        if let Some(command) = line.strip_prefix(SET_UP) {
            match self.set_up.read(command, &self.recollection.heard, session) {
                Ok(()) => {}
                Err(Unmet::Refusal(cause)) => {
                    self.refuse(vec![cause]);
                }
                Err(Unmet::Expectation) => self.note_failure(format!(
                    "the reply was: {}",
                    self.recollection.heard.join(" ")
                )),
            }
        }
        if line.starts_with('#') {
            return Flow::Go;
        }
        record(session, &format!("> {line}"));
        if let Some(outcome) = session.play.debug(line) {
            self.tell_debugged(outcome, session);
            return Flow::Go;
        }
        match self.read(Line::typed(line), session) {
            Progress::Left(flow) => flow,
            _ => Flow::Go,
        }
    }

    fn tell_debugged(&mut self, outcome: Result<Debugged, String>, session: &Session) {
        let Debugged { lines, reply } = match outcome {
            Ok(debugged) => debugged,
            Err(cause) => {
                self.refuse(vec![cause]);
                return;
            }
        };
        self.reply.extend(lines);
        if let Some(reply) = reply {
            self.lose_track();
            self.recollection
                .note_turn(&reply.events, session.play.current_view());
            let narrator = Narrator::of(session);
            self.reply
                .extend(narrator.events(&reply.events, &mut self.told));
            self.reply.extend(narrator.prompt(&mut self.told));
        }
    }

    fn situation<'s>(&'s self, session: &'s Session) -> Situation<'s> {
        Situation::new(
            &session.play,
            &session.settings,
            &self.recollection,
            &self.trail,
        )
    }

    /// Takes a line's sentences in turn, up to the first that fails or asks.
    fn read(&mut self, mut line: Line, session: &mut Session) -> Progress {
        loop {
            let found = interpret(&line, self.question.as_ref(), &self.situation(session));
            self.question
                .take_if(|question| !question.outlasts(&found.step));
            if !matches!(
                found.step,
                Step::Call(Call {
                    command: Command::Oops,
                    ..
                })
            ) {
                self.recollection.miss = None;
            }
            let progress = self.take(found.step, session);
            if found.rest.is_empty() || matches!(progress, Progress::Left(_)) {
                return progress;
            }
            if progress != Progress::Done {
                self.tell(
                    session,
                    Message::LeftUndone {
                        words: &quote(&found.rest),
                    },
                );
                return progress;
            }
            line = Line::of_words(&found.rest);
        }
    }

    fn take(&mut self, step: Step, session: &mut Session) -> Progress {
        let narrator = Narrator::of(session);
        match step {
            Step::Tell(lines) => self.say(lines),
            Step::Refuse(lines) => self.refuse(lines),
            Step::Explain(miss) => self.explain(miss, narrator),
            Step::Insist => {
                let lines = narrator.insistence(&mut self.told);
                self.refuse(lines)
            }
            Step::Ask(question) => {
                self.reply.extend(question.lines());
                self.question = Some(question);
                Progress::Asked
            }
            Step::Play(action) => self.play(&action, session),
            Step::Call(call) => self.call(&call, session),
            Step::Order(order) => self.carry_out(&order, session),
            Step::Narrowed(narrowing) => self.carry_out(&narrowing.resolved(), session),
            Step::Each(orders) => self.carry_out_each(&orders, session),
            Step::Read(words) => {
                // A correction may itself read as `oops`, which must not find the same miss again.
                self.recollection.miss = None;
                self.read(Line::of_words(&words), session)
            }
            Step::InTurn(steps) => self.take_in_turn(steps, session),
            Step::Look => {
                let lines = narrator.look(&mut self.told);
                self.say(lines)
            }
            Step::Recap => {
                self.lose_track();
                self.recollection.note_names(session.play.current_view());
                let lines = narrator.recap(&mut self.told);
                self.say(lines)
            }
            Step::Repeat => self.say(self.recollection.heard.clone()),
            Step::Undo { turns } => self.undo(turns, session),
            Step::Delete(name) => self.take(commands::delete(&name, session), session),
            Step::Leave(flow) => Progress::Left(flow),
        }
    }

    fn say(&mut self, lines: Vec<String>) -> Progress {
        self.reply.extend(lines);
        Progress::Done
    }

    fn refuse(&mut self, lines: Vec<String>) -> Progress {
        self.note_failure(lines.join(" "));
        self.reply.extend(lines);
        Progress::Failed
    }

    fn note_failure(&mut self, cause: String) {
        if self.failures.len() < MOST_FAILURES {
            self.failures.push(FailedLine {
                number: self.lines,
                line: self.line.clone(),
                cause: speakable(&cause),
            });
        }
    }

    fn explain(&mut self, miss: Miss, narrator: Narrator) -> Progress {
        let explanation = narrator.explanation(&miss.cause, &mut self.told);
        self.recollection.miss = Some(miss);
        self.refuse(vec![explanation])
    }

    fn take_in_turn(&mut self, steps: Vec<Step>, session: &mut Session) -> Progress {
        for step in steps {
            let progress = self.take(step, session);
            if progress != Progress::Done {
                return progress;
            }
        }
        Progress::Done
    }

    fn call(&mut self, call: &Call, session: &mut Session) -> Progress {
        if call.command == Command::Solution {
            let play = &session.play;
            let step = |input: &Input| lines_for(input, play).join(" ");
            return self.say(vec![solution::told(&session.solution(), play, step)]);
        }
        let step = match commands::on_session(call, self.abilities, session) {
            Some(step) => step,
            None => commands::in_game(call, &self.situation(session)),
        };
        self.take(step, session)
    }

    fn carry_out(&mut self, order: &Order, session: &mut Session) -> Progress {
        self.recollection.note_order(order);
        let step = plan(order, &self.situation(session));
        self.take(step, session)
    }

    /// One thing of a list that cannot be taken is no reason to leave the others.
    fn carry_out_each(&mut self, orders: &[Order], session: &mut Session) -> Progress {
        let mut progress = Progress::Done;
        for (index, order) in orders.iter().enumerate() {
            match self.carry_out(order, session) {
                Progress::Done => {}
                Progress::Failed => progress = Progress::Failed,
                interruption => {
                    let left = orders[index + 1..]
                        .iter()
                        .flat_map(|order| order.first.nouns());
                    let names: Vec<&str> = left.map(|noun| noun.name.as_str()).collect();
                    if !names.is_empty() {
                        self.tell(
                            session,
                            Message::LeftUndone {
                                words: &names.join(", "),
                            },
                        );
                    }
                    return interruption;
                }
            }
        }
        progress
    }

    fn play(&mut self, action: &Action, session: &mut Session) -> Progress {
        let order = Narrator::of(session).order(&action.input);
        let reading = session
            .play
            .messages()
            .format(Message::Reading { order: &order });
        let reading = action.is_announced.then_some(reading);
        let turn = match Turn::take(&action.input, session) {
            Ok(turn) => turn,
            Err(error) => return self.refuse(reading.into_iter().chain([error.message]).collect()),
        };
        if action.input == Input::Start {
            self.told.forget_rooms();
        }
        let view = session.play.current_view();
        self.trail.add(action, order, &turn.view_before, view);
        self.recollection.note_turn(&turn.events, view);
        match turn.echo(Narrator::of(session)) {
            Some(echo) => self.reply.push(echo),
            None if turn.speaks_its_option() => {}
            None => self.reply.extend(reading),
        }
        self.tell_of(&turn, &action.topic, session)
    }

    fn tell_of(&mut self, turn: &Turn, topic: &[Word], session: &mut Session) -> Progress {
        let length_before = self.reply.len();
        self.reply
            .extend(Narrator::of(session).events(&turn.events, &mut self.told));
        self.reply.append(&mut session.notices);
        if !topic.is_empty() && is_conversation(&session.play.prompt()) {
            return self.raise(topic, session);
        }
        self.reply
            .extend(Narrator::of(session).prompt(&mut self.told));
        if self.reply.len() == length_before {
            self.tell(session, turn.filler());
        }
        if turn.has_asked(&session.play) {
            Progress::Asked
        } else if turn.came_to_nothing() {
            Progress::Failed
        } else {
            Progress::Done
        }
    }

    /// Picks a topic in a conversation whose menu has not been read out.
    fn raise(&mut self, topic: &[Word], session: &mut Session) -> Progress {
        self.told.forget_options();
        match interpreter::topic(topic, &self.situation(session)) {
            Ok(step) => match self.take(step, session) {
                Progress::Asked
                    if self.question.is_none() && is_conversation(&session.play.prompt()) =>
                {
                    Progress::Done
                }
                progress => progress,
            },
            Err(no_topic) => {
                self.reply.push(no_topic);
                self.reply
                    .extend(Narrator::of(session).prompt(&mut self.told));
                Progress::Asked
            }
        }
    }

    fn undo(&mut self, turns: usize, session: &mut Session) -> Progress {
        let room = session
            .play
            .current_view()
            .scene
            .as_ref()
            .map(|scene| scene.id.clone());
        for count in 0..turns {
            match session.apply(Input::Undo) {
                Ok(_) => match self.trail.take_back() {
                    Some(order) => self.tell(session, Message::UndoneOrder { order: &order }),
                    None => self.tell(session, Phrase::Undone),
                },
                Err(error) if count == 0 => return self.refuse(vec![error.message]),
                Err(_) => break,
            }
        }
        let narrator = Narrator::of(session);
        self.reply
            .extend(narrator.room_returned_to(room.as_deref(), &mut self.told));
        let prompt = narrator.whole_prompt(&mut self.told);
        self.say(prompt)
    }
}
