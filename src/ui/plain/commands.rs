//! Line mode's own commands.

use super::dialogue::{Dialogue, chosen, number};
use super::names::{self, Fit, words};
use super::narration::{series, whereabouts, with_article};
use super::parser::{Noun, way_through};
use super::question::{Answer, Question, Request};
use super::vocabulary::vocabulary_of;
use crate::i18n::{Command, Message, Phrase};
use crate::play::{Input, PlayError};
use crate::session::Session;
use crate::ui::frontend::Flow;
use crate::ui::phrases;

impl Dialogue {
    /// `rest` is the words after the command's own; `line` is everything, as it was typed.
    pub(super) fn command(
        &mut self,
        command: Command,
        line: &str,
        rest: &[String],
        session: &mut Session,
    ) -> Flow {
        let argument = line
            .split_once(char::is_whitespace)
            .map_or("", |split| split.1.trim());
        match command {
            Command::Quit => return Flow::Quit,
            Command::Look => self.look(session),
            Command::Inventory => self.inventory(session),
            Command::Exits => self.exits(session),
            Command::Verbs => self.verbs(session),
            Command::Objectives => self.objectives(session),
            Command::Stats => self.stats(session),
            Command::Help => self.tell(
                session,
                if session.play.current_view().scene.is_some() {
                    Phrase::PlainHelp
                } else {
                    Phrase::BookHelp
                },
            ),
            Command::Credits => {
                let title = session.play.about().title;
                let credits = session.play.about().credits;
                self.reply.extend(
                    Some(title)
                        .filter(|title| !credits.contains(title))
                        .into_iter()
                        .chain(credits),
                )
            }
            Command::Repeat => self.reply.clone_from(&self.last_reply),
            Command::Where if rest.is_empty() => self.locate(None, session),
            Command::Where => self.name_for(Request::Where, line, rest, session),
            Command::Approach => self.name_for(Request::Approach, line, rest, session),
            Command::Drop => self.name_for(Request::Drop, line, rest, session),
            Command::Go => self.go(line, rest, session),
            Command::Map => self.map(rest, session),
            Command::Switch => self.switch(rest, session),
            Command::Explore => self.explore(rest, session),
            Command::Hint if phrases::guide_line(&session.play).is_some() => {
                self.reply.extend(phrases::guide_line(&session.play))
            }
            Command::Hint if session.play.current_view().scene.is_none() => {
                self.tell(session, Phrase::NoHint)
            }
            Command::Hint => self.play(Input::Hint, session),
            // The solver names the script that it waits for.
            Command::Wait if session.play.scripts().any(|id| id == argument) => {
                self.play(Input::Script(argument.into()), session)
            }
            Command::Wait => self.play(Input::Wait, session),
            Command::Menu if session.play.current_view().menu_scene => {
                self.play(Input::Menu, session)
            }
            Command::Menu => return self.command(Command::Help, line, rest, session),
            Command::Back => self.back(session),
            Command::Again => match self.last_input.clone() {
                Some(input) => self.play(input, session),
                None => self.tell(session, Phrase::NothingToRepeat),
            },
            Command::Undo => self.undo(number(rest).unwrap_or(1), session),
            Command::Save => {
                let is_unnamed = rest.is_empty() && argument.is_empty()
                    || vocabulary_of(&session.play).the_game.is_all_of(rest);
                let name = if is_unnamed {
                    session.play.messages().get(Phrase::QuickName)
                } else {
                    argument
                }
                .to_owned();
                let saved = session.save(&name);
                self.report(saved, Message::Saved { name: &name }, session);
            }
            Command::Load if !argument.is_empty() => {
                let loaded = session.load(argument);
                if self.report(loaded, Message::Loaded { name: argument }, session) {
                    self.recap(session);
                }
            }
            Command::Load | Command::Saves => self.saves(session),
            Command::Restart => {
                self.tell(session, Phrase::RestartQuestion);
                self.question = Some(Question::Restart);
            }

            Command::Create | Command::Seed => {
                self.refuse(session.play.messages().get(Phrase::NotNow).into())
            }
            _ => return self.preference(command, argument, rest, session),
        }
        Flow::Go
    }

    /// True if it went well.
    pub(super) fn report(
        &mut self,
        outcome: Result<(), PlayError>,
        message: Message,
        session: &Session,
    ) -> bool {
        match &outcome {
            Ok(()) => self.tell(session, message),
            Err(error) => self.refuse(error.message.clone()),
        }
        outcome.is_ok()
    }

    fn name_for(&mut self, request: Request, line: &str, rest: &[String], session: &mut Session) {
        let scope = self.scope(session);
        let is_likely = |noun: &Noun| match request {
            Request::Drop => noun.is_held(),
            Request::Go => noun.way_out.is_some(),
            _ => !noun.is_held(),
        };
        match scope.term(rest, is_likely) {
            _ if rest.is_empty() => self.carry_out(request, Vec::new(), session),
            Some((_, term)) => self.carry_out(request, vec![term], session),
            None => self.explain_miss(scope.miss(rest), line, session),
        }
    }

    /// An exit by its name or where it leads, else a place on the map, else any other thing.
    fn go(&mut self, line: &str, rest: &[String], session: &mut Session) {
        if rest
            .iter()
            .all(|word| vocabulary_of(&session.play).particles.contains(word))
            && self.scope(session).term(rest, |_| true).is_none()
        {
            self.question = Some(Question::What(Request::Go));
            return self.exits(session);
        }
        let mut scope = self.scope(session);
        let any = scope.term(rest, |_| true).map(|found| found.0);
        scope.nouns.retain(|noun| noun.way_out.is_some());
        if let Some((_, exits)) = scope
            .term(rest, |_| true)
            .filter(|exit| exit.0 <= Fit::Alias && any >= Some(exit.0.min(Fit::Part)))
        {
            return self.carry_out(Request::Go, vec![exits], session);
        }
        let places = session.play.current_view().places.clone();
        match names::best(
            places
                .iter()
                .map(|place| names::fit(vocabulary_of(&session.play), rest, &words(&place.name))),
        ) {
            Some((fit, found)) if found.len() == 1 && any.is_none_or(|any| fit < any) => {
                self.travel(found[0], session)
            }
            _ => self.name_for(Request::Go, line, rest, session),
        }
    }

    /// Out of a close-up, or else by the exit that leads to the last room.
    fn back(&mut self, session: &mut Session) {
        let view = session.play.current_view();
        let way = view.targets.iter().find(|target| {
            self.previous_room.is_some()
                && target.leads_to.as_ref().map(|room| &room.id) == self.previous_room.as_ref()
        });
        match (
            view.scene.clone().is_none_or(|scene| scene.close_up),
            way.and_then(way_through),
        ) {
            (true, _) => self.play(Input::Back, session),
            (_, Some(input)) => self.play(input, session),
            (_, None) => self.go("", &[], session),
        }
    }

    fn travel(&mut self, index: usize, session: &mut Session) {
        match session.play.current_view().places.get(index).cloned() {
            Some(place) if !place.here => self.play(Input::Travel(place.id), session),
            _ => self.tell(session, Phrase::AlreadyThere),
        }
    }

    fn map(&mut self, rest: &[String], session: &mut Session) {
        let places = session.play.current_view().places.clone();
        match chosen(
            vocabulary_of(&session.play),
            rest,
            places.iter().map(|place| place.name.as_str()),
        ) {
            Some(index) => self.travel(index, session),
            None if places.is_empty() => self.tell(session, Phrase::NoMap),
            None => {
                let answers = (1..).zip(&places).map(|(number, place)| {
                    (
                        phrases::place(session.play.messages(), place),
                        Answer::Line(format!("map {number}")),
                    )
                });
                self.offer(Phrase::MapTitle, answers.collect(), session);
            }
        }
    }

    fn switch(&mut self, rest: &[String], session: &mut Session) {
        let others: Vec<_> = session
            .play
            .current_view()
            .players
            .iter()
            .filter(|player| !player.active)
            .cloned()
            .collect();
        let only = (others.len() == 1 && rest.is_empty()).then_some(0);
        match chosen(
            vocabulary_of(&session.play),
            rest,
            others.iter().map(|player| player.name.as_str()),
        )
        .or(only)
        {
            Some(index) => self.play(Input::Switch(others[index].id.clone()), session),
            None if others.is_empty() => self.tell(session, Phrase::NobodyElse),
            None => {
                let answer = |player: crate::play::Player| {
                    (
                        phrases::noted(&player.name, [Some(player.room.as_str())]),
                        Answer::Input(Input::Switch(player.id)),
                    )
                };
                self.offer(
                    Phrase::SwitchTitle,
                    others.into_iter().map(answer).collect(),
                    session,
                );
            }
        }
    }

    /// Reaches the triggers and hooks that have no name.
    fn explore(&mut self, rest: &[String], session: &mut Session) {
        let view = session.play.current_view();
        let words = session.play.messages();
        let from = view
            .hero
            .clone()
            .map(|hero| hero.position)
            .unwrap_or_default();
        let spot = |spot: crate::play::Figure| {
            (
                words.format(Message::UnmarkedSpot {
                    place: &whereabouts(words, from, &spot),
                }),
                Answer::Input(Input::Click {
                    target: spot.id,
                    at: None,
                    paced: false,
                }),
            )
        };
        let spots: Vec<(String, Answer)> = view.spots.iter().cloned().map(spot).collect();
        match number(rest).and_then(|number| spots.get(number.checked_sub(1)?)) {
            Some((_, Answer::Input(input))) => self.play(input.clone(), session),
            _ if spots.is_empty() => self.tell(session, Phrase::NothingToExplore),
            _ => self.offer(Phrase::MapTitle, spots, session),
        }
    }

    fn undo(&mut self, steps: usize, session: &mut Session) {
        let undone = session.apply(Input::Undo).map(drop);
        if self.report(undone, Phrase::Undone.into(), session) {
            for _ in 1..steps {
                if session.apply(Input::Undo).is_err() {
                    break;
                }
            }
            self.look(session);
        }
    }

    fn saves(&mut self, session: &Session) {
        let words = session.play.messages();
        let answers: Vec<_> = session
            .saves()
            .into_iter()
            .map(|save| {
                (
                    words.format(Message::Says {
                        speaker: &save.name,
                        text: &save.summary,
                    }),
                    Answer::Line(format!("load {}", save.name)),
                )
            })
            .collect();
        match (session.keeps_saves(), answers.is_empty()) {
            (false, _) => self.tell(session, Phrase::NoSaving),
            (_, true) => self.tell(session, Phrase::NoSaves),
            _ => self.offer(Phrase::SavesQuestion, answers, session),
        }
    }

    fn inventory(&mut self, session: &Session) {
        let bag = session.play.current_view().bag.clone();
        let words = session.play.messages();
        let labels = bag.iter().map(|item| {
            phrases::noted(
                &with_article(item.article.as_deref(), &item.name),
                [item.used.then(|| words.get(Phrase::Used))],
            )
        });
        let names = &series(words, labels.collect());
        self.tell(
            session,
            if bag.is_empty() {
                Phrase::BagEmpty.into()
            } else {
                Message::YouCarry { names }
            },
        );
        if let Some(sheet) = session.play.current_view().sheet.clone() {
            self.tell(
                session,
                Message::BagHolds {
                    count: bag.len(),
                    capacity: sheet.capacity,
                },
            );
        }
    }

    fn exits(&mut self, session: &Session) {
        let view = session.play.current_view();
        let before = self.reply.len();
        self.list_targets(
            |names| Message::ExitsAre { names },
            &view
                .targets
                .iter()
                .filter(|target| target.leads_to.is_some())
                .collect::<Vec<_>>(),
            session,
        );
        let elsewhere: Vec<String> = view
            .places
            .iter()
            .filter(|place| !place.here)
            .map(|place| place.name.clone())
            .collect();
        if !elsewhere.is_empty() {
            self.tell(
                session,
                Message::OnTheMap {
                    names: &series(session.play.messages(), elsewhere),
                },
            );
        }
        if view.scene.clone().is_some_and(|scene| scene.close_up) {
            self.tell(session, Phrase::CloseUpTip);
        } else if self.reply.len() == before {
            self.tell(session, Phrase::NoExits);
        }
    }

    fn verbs(&mut self, session: &Session) {
        let verbs = session.play.current_view().verbs.clone();
        let labels = verbs
            .iter()
            .map(|verb| phrases::noted(&verb.label, [verb.key.map(String::from).as_deref()]));
        let names = &series(session.play.messages(), labels.collect());
        self.tell(
            session,
            if verbs.is_empty() {
                Phrase::BookHelp.into()
            } else {
                Message::VerbsAre { names }
            },
        );
    }

    fn objectives(&mut self, session: &Session) {
        let objectives = session.play.current_view().objectives.clone();
        let words = session.play.messages();
        if objectives.is_empty() {
            self.tell(session, Phrase::NoObjectives);
        }
        for objective in &objectives {
            let title = &phrases::objective(words, objective);
            let message = match (objective.done, objective.depth) {
                (true, _) => Message::ObjectiveDone { title },
                (false, 0) => Message::ToDo { title },
                (false, _) => Message::StepToDo { title },
            };
            self.tell(session, message);
        }
    }

    fn stats(&mut self, session: &Session) {
        let view = session.play.current_view();
        let words = session.play.messages();
        let Some(sheet) = view.sheet.clone() else {
            let active = view.players.iter().find(|player| player.active);
            if let Some(player) = active {
                self.tell(
                    session,
                    Message::NoSheet {
                        name: &player.name,
                        room: &player.room,
                    },
                );
            }
            return;
        };
        self.tell(
            session,
            Message::IsPlaced {
                name: &sheet.name,
                place: &series(
                    words,
                    sheet
                        .stats
                        .iter()
                        .map(|stat| phrases::stat(words, stat))
                        .collect(),
                ),
            },
        );
        self.reply
            .extend(sheet.perks.iter().map(|perk| phrases::perk(words, perk)));
        self.tell(
            session,
            Message::BagHolds {
                count: view.bag.len(),
                capacity: sheet.capacity,
            },
        );
    }
}
