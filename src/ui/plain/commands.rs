//! Line mode's own commands.

use super::dialogue::{Answer, Deed, Dialogue, Question, chosen, number};
use super::names::{self, Fit, words};
use super::narration::{series, whereabouts, with_article};
use super::parser::Noun;
use super::vocabulary::{Command, PARTICLES, THE_GAME};
use crate::game::Word;
use crate::play::{Input, PlayError, Seat, TargetKind};
use crate::ui::{Flow, phrases};

impl Dialogue {
    /// `rest` is the words after the command's own; `line` is everything, as it was typed.
    pub(super) fn command(
        &mut self,
        command: Command,
        line: &str,
        rest: &[String],
        seat: &mut Seat,
    ) -> Flow {
        let argument = line
            .split_once(char::is_whitespace)
            .map_or("", |split| split.1.trim());
        match command {
            Command::Quit => return Flow::Quit,
            Command::Look => self.look(seat),
            Command::Inventory => self.inventory(seat),
            Command::Exits => self.exits(seat),
            Command::Verbs => self.verbs(seat),
            Command::Objectives => self.objectives(seat),
            Command::Stats => self.stats(seat),
            Command::Help => self.tell(
                seat,
                if seat.play.sight().scene().is_some() {
                    Word::PlainHelp
                } else {
                    Word::BookHelp
                },
                &[],
            ),
            Command::Credits => {
                let (title, credits) = (seat.play.sight().title(), seat.play.sight().credits());
                self.reply.extend(
                    Some(title)
                        .filter(|title| !credits.contains(title))
                        .into_iter()
                        .chain(credits),
                )
            }
            Command::Repeat => self.reply.clone_from(&self.last_reply),
            Command::Where if rest.is_empty() => self.locate(None, seat),
            Command::Where => self.name_for(Deed::Where, line, rest, seat),
            Command::Approach => self.name_for(Deed::Approach, line, rest, seat),
            Command::Drop => self.name_for(Deed::Drop, line, rest, seat),
            Command::Go => self.go(line, rest, seat),
            Command::Map => self.map(rest, seat),
            Command::Switch => self.switch(rest, seat),
            Command::Explore => self.explore(rest, seat),
            Command::Hint if seat.play.sight().guide_line().is_some() => {
                self.reply.extend(seat.play.sight().guide_line())
            }
            Command::Hint if seat.play.sight().scene().is_none() => {
                self.tell(seat, Word::NoHint, &[])
            }
            Command::Hint => self.play(Input::Hint, seat),
            // The solver names the script that it waits for.
            Command::Wait if seat.play.game().script_id(argument).is_some() => {
                self.play(Input::Script(argument.into()), seat)
            }
            Command::Wait => self.play(Input::Wait, seat),
            Command::Menu if seat.play.sight().has_menu_scene() => self.play(Input::Menu, seat),
            Command::Menu => return self.command(Command::Help, line, rest, seat),
            Command::Back => self.back(seat),
            Command::Again => match self.last_input.clone() {
                Some(input) => self.play(input, seat),
                None => self.tell(seat, Word::NothingToRepeat, &[]),
            },
            Command::Undo => self.undo(number(rest).unwrap_or(1), seat),
            Command::Save => {
                let is_unnamed = rest.is_empty() && argument.is_empty()
                    || THE_GAME.contains(&rest.join(" ").as_str());
                let name = if is_unnamed {
                    seat.play.words().get(Word::QuickName)
                } else {
                    argument
                }
                .to_owned();
                let saved = seat.save(&name);
                self.report(saved, Word::Saved, &name, seat);
            }
            Command::Load if !argument.is_empty() => {
                let loaded = seat.load(argument);
                if self.report(loaded, Word::Loaded, argument, seat) {
                    self.recap(seat);
                }
            }
            Command::Load | Command::Saves => self.saves(seat),
            Command::Restart => {
                self.tell(seat, Word::RestartQuestion, &[]);
                self.question = Some(Question::Restart);
            }

            Command::Create | Command::Seed => {
                self.refuse(seat.play.words().get(Word::NotNow).into())
            }
            _ => return self.preference(command, argument, rest, seat),
        }
        Flow::Go
    }

    /// True if it went well.
    pub(super) fn report(
        &mut self,
        outcome: Result<(), PlayError>,
        word: Word,
        blank: &str,
        seat: &Seat,
    ) -> bool {
        match &outcome {
            Ok(()) => self.tell(seat, word, &[blank]),
            Err(error) => self.refuse(error.message.clone()),
        }
        outcome.is_ok()
    }

    fn name_for(&mut self, deed: Deed, line: &str, rest: &[String], seat: &mut Seat) {
        let scope = self.scope(seat);
        let is_likely = |noun: &Noun| match deed {
            Deed::Drop => noun.is_held(),
            Deed::Go => noun.kind == Some(TargetKind::Exit),
            _ => !noun.is_held(),
        };
        match scope.term(rest, is_likely) {
            _ if rest.is_empty() => self.carry_out(deed, Vec::new(), seat),
            Some((_, term)) => self.carry_out(deed, vec![term], seat),
            None => self.explain_miss(scope.miss(rest), line, seat),
        }
    }

    /// An exit by its name or where it leads, else a place on the map, else any other thing.
    fn go(&mut self, line: &str, rest: &[String], seat: &mut Seat) {
        if rest.iter().all(|word| PARTICLES.contains(&word.as_str()))
            && self.scope(seat).term(rest, |_| true).is_none()
        {
            self.question = Some(Question::What(Deed::Go));
            return self.exits(seat);
        }
        let mut scope = self.scope(seat);
        let any = scope.term(rest, |_| true).map(|found| found.0);
        scope
            .nouns
            .retain(|noun| noun.kind == Some(TargetKind::Exit));
        if let Some((_, exits)) = scope
            .term(rest, |_| true)
            .filter(|exit| exit.0 <= Fit::Alias && any >= Some(exit.0.min(Fit::Part)))
        {
            return self.carry_out(Deed::Go, vec![exits], seat);
        }
        let places = seat.play.sight().places();
        match names::best(
            places
                .iter()
                .map(|place| names::fit(rest, &words(&place.name))),
        ) {
            Some((fit, found)) if found.len() == 1 && any.is_none_or(|any| fit < any) => {
                self.travel(found[0], seat)
            }
            _ => self.name_for(Deed::Go, line, rest, seat),
        }
    }

    /// Out of a close-up, or else by the exit that leads to the last room.
    fn back(&mut self, seat: &mut Seat) {
        let sight = seat.play.sight();
        let way = sight.targets().into_iter().find(|target| {
            self.previous_room.is_some() && sight.destination(&target.id) == self.previous_room
        });
        match (sight.scene().is_none_or(|scene| scene.close_up), way) {
            (true, _) => self.play(Input::Back, seat),
            (_, Some(exit)) => self.play(
                Input::Activate {
                    target: exit.id,
                    paced: false,
                },
                seat,
            ),
            (_, None) => self.go("", &[], seat),
        }
    }

    fn travel(&mut self, index: usize, seat: &mut Seat) {
        match seat.play.sight().places().into_iter().nth(index) {
            Some(place) if !place.here => self.play(Input::Travel(place.id), seat),
            _ => self.tell(seat, Word::AlreadyThere, &[]),
        }
    }

    fn map(&mut self, rest: &[String], seat: &mut Seat) {
        let places = seat.play.sight().places();
        match chosen(rest, places.iter().map(|place| place.name.as_str())) {
            Some(index) => self.travel(index, seat),
            None if places.is_empty() => self.tell(seat, Word::NoMap, &[]),
            None => {
                let answers = (1..).zip(&places).map(|(number, place)| {
                    (
                        phrases::place(seat.play.words(), place),
                        Answer::Line(format!("map {number}")),
                    )
                });
                self.offer(Word::MapTitle, answers.collect(), seat);
            }
        }
    }

    fn switch(&mut self, rest: &[String], seat: &mut Seat) {
        let others: Vec<_> = seat
            .play
            .sight()
            .players()
            .into_iter()
            .filter(|player| !player.active)
            .collect();
        let only = (others.len() == 1 && rest.is_empty()).then_some(0);
        match chosen(rest, others.iter().map(|player| player.name.as_str())).or(only) {
            Some(index) => self.play(Input::Switch(others[index].id.clone()), seat),
            None if others.is_empty() => self.tell(seat, Word::NobodyElse, &[]),
            None => {
                let answer = |player: crate::play::view::Player| {
                    (
                        phrases::noted(&player.name, [Some(player.room.as_str())]),
                        Answer::Input(Input::Switch(player.id)),
                    )
                };
                self.offer(
                    Word::SwitchTitle,
                    others.into_iter().map(answer).collect(),
                    seat,
                );
            }
        }
    }

    /// Reaches the triggers and hooks that have no name.
    fn explore(&mut self, rest: &[String], seat: &mut Seat) {
        let (sight, words) = (seat.play.sight(), seat.play.words());
        let from = sight.hero().map(|hero| hero.position).unwrap_or_default();
        let spot = |spot: crate::play::view::Figure| {
            (
                words.with(Word::UnmarkedSpot, &[&whereabouts(words, from, &spot)]),
                Answer::Input(Input::Click {
                    target: spot.id,
                    at: None,
                    paced: false,
                }),
            )
        };
        let spots: Vec<(String, Answer)> = sight.unmarked_spots().into_iter().map(spot).collect();
        match number(rest).and_then(|number| spots.get(number.checked_sub(1)?)) {
            Some((_, Answer::Input(input))) => self.play(input.clone(), seat),
            _ if spots.is_empty() => self.tell(seat, Word::NothingToExplore, &[]),
            _ => self.offer(Word::MapTitle, spots, seat),
        }
    }

    fn undo(&mut self, steps: usize, seat: &mut Seat) {
        let undone = seat.apply(Input::Undo).map(drop);
        if self.report(undone, Word::Undone, "", seat) {
            (1..steps)
                .take_while(|_| seat.apply(Input::Undo).is_ok())
                .for_each(drop);
            self.look(seat);
        }
    }

    fn saves(&mut self, seat: &Seat) {
        let words = seat.play.words();
        let answers: Vec<_> = seat
            .saves()
            .into_iter()
            .map(|save| {
                (
                    words.with(Word::Says, &[&save.name, &save.summary]),
                    Answer::Line(format!("load {}", save.name)),
                )
            })
            .collect();
        match (seat.keeps_saves(), answers.is_empty()) {
            (false, _) => self.tell(seat, Word::NoSaving, &[]),
            (_, true) => self.tell(seat, Word::NoSaves, &[]),
            _ => self.offer(Word::SavesQuestion, answers, seat),
        }
    }

    fn inventory(&mut self, seat: &Seat) {
        let (bag, words) = (seat.play.sight().bag(), seat.play.words());
        let labels = bag.iter().map(|item| {
            phrases::noted(
                &with_article(item.article.as_deref(), &item.name),
                [item.used.then(|| words.get(Word::Used))],
            )
        });
        self.tell(
            seat,
            if bag.is_empty() {
                Word::BagEmpty
            } else {
                Word::YouCarry
            },
            &[&series(words, labels.collect())],
        );
        if let Some(sheet) = seat.play.sight().sheet() {
            self.tell(
                seat,
                Word::BagHolds,
                &[&bag.len().to_string(), &sheet.capacity.to_string()],
            );
        }
    }

    fn exits(&mut self, seat: &Seat) {
        let (sight, before) = (seat.play.sight(), self.reply.len());
        self.list_targets(
            Word::ExitsAre,
            &sight
                .targets()
                .iter()
                .filter(|target| target.kind == TargetKind::Exit)
                .collect::<Vec<_>>(),
            seat,
        );
        let elsewhere: Vec<String> = sight
            .places()
            .into_iter()
            .filter(|place| !place.here)
            .map(|place| place.name)
            .collect();
        if !elsewhere.is_empty() {
            self.tell(seat, Word::OnTheMap, &[&series(sight.words(), elsewhere)]);
        }
        if sight.scene().is_some_and(|scene| scene.close_up) {
            self.tell(seat, Word::CloseUpTip, &[]);
        } else if self.reply.len() == before {
            self.tell(seat, Word::NoExits, &[]);
        }
    }

    fn verbs(&mut self, seat: &Seat) {
        let verbs = seat.play.sight().verbs();
        let labels = verbs
            .iter()
            .map(|verb| phrases::noted(&verb.label, [verb.key.map(String::from).as_deref()]));
        self.tell(
            seat,
            if verbs.is_empty() {
                Word::BookHelp
            } else {
                Word::VerbsAre
            },
            &[&series(seat.play.words(), labels.collect())],
        );
    }

    fn objectives(&mut self, seat: &Seat) {
        let (objectives, words) = (seat.play.sight().objectives(), seat.play.words());
        if objectives.is_empty() {
            self.tell(seat, Word::NoObjectives, &[]);
        }
        for objective in &objectives {
            let state = match (objective.done, objective.depth) {
                (true, _) => Word::ObjectiveDone,
                (false, 0) => Word::ToDo,
                (false, _) => Word::StepToDo,
            };
            self.tell(seat, state, &[&phrases::objective(words, objective)]);
        }
    }

    fn stats(&mut self, seat: &Seat) {
        let (sight, words) = (seat.play.sight(), seat.play.words());
        let Some(sheet) = sight.sheet() else {
            let active = sight.players().into_iter().find(|player| player.active);
            return active
                .into_iter()
                .for_each(|player| self.tell(seat, Word::NoSheet, &[&player.name, &player.room]));
        };
        self.tell(
            seat,
            Word::IsPlaced,
            &[
                &sheet.name,
                &series(
                    words,
                    sheet
                        .stats
                        .iter()
                        .map(|stat| phrases::stat(words, stat))
                        .collect(),
                ),
            ],
        );
        self.reply
            .extend(sheet.perks.iter().map(|perk| phrases::perk(words, perk)));
        self.tell(
            seat,
            Word::BagHolds,
            &[&sight.bag().len().to_string(), &sheet.capacity.to_string()],
        );
    }
}
