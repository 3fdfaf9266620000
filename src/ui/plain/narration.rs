//! Rooms, events and prompts, in sentences.

use super::dialogue::Dialogue;
use crate::i18n::{Message, Messages, Phrase};
use crate::play::Figure;
use crate::play::Paragraph;
use crate::play::Point;
use crate::play::{Event, Menu, Prompt, TargetKind};
use crate::session::Session;
use crate::ui::phrases;

/// "a, b and c".
pub(super) fn series(words: &Messages, mut parts: Vec<String>) -> String {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        last
    } else {
        format!("{} {} {last}", parts.join(", "), words.get(Phrase::And))
    }
}

pub(super) fn with_article(article: Option<&str>, name: &str) -> String {
    match article {
        Some(article) if article.ends_with(['\'', '’']) => [article, name].concat(),
        Some(article) => format!("{article} {name}"),
        None => name.into(),
    }
}

fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?', '…']) {
        text.into()
    } else {
        format!("{text}.")
    }
}

/// Speech goes in quotation marks.
fn passage(words: &Messages, paragraphs: &[Paragraph]) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        let text = paragraph.text();
        if paragraph.speech && !text.starts_with(['"', '“', '«']) {
            lines.push(words.format(Message::Quoted { text: &text }));
        } else {
            lines.push(text);
        }
    }
    lines
}

/// "close, on your left".
pub(super) fn whereabouts(words: &Messages, from: Point, figure: &Figure) -> String {
    let Some(bounds) = figure.bounds else {
        return words.get(Phrase::Somewhere).into();
    };
    let across = from.x.clamp(bounds.x, bounds.x + bounds.w.max(0.0)) - from.x;
    let along = bounds.y + bounds.h - from.y;
    let distance = match across.hypot(along) {
        ..90.0 => Phrase::Near,
        ..260.0 => Phrase::SomeWay,
        _ => Phrase::Far,
    };
    let side = match across {
        ..-12.0 => Phrase::OnYourLeft,
        12.0.. => Phrase::OnYourRight,
        _ if along > 8.0 => Phrase::AtTheFront,
        _ => Phrase::AtTheBack,
    };
    format!("{}, {}", words.get(distance), words.get(side))
}

impl Dialogue {
    pub(super) fn list_targets(
        &mut self,
        message: fn(&str) -> Message,
        targets: &[&Figure],
        session: &Session,
    ) {
        let label = |target: &&Figure| {
            format!(
                "{} ({})",
                with_article(target.article.as_deref(), &target.name),
                target.number
            )
        };
        if !targets.is_empty() {
            self.tell(
                session,
                message(&series(
                    session.play.messages(),
                    targets.iter().map(label).collect(),
                )),
            );
        }
    }

    pub(super) fn narrate(&mut self, events: &[Event], session: &Session) {
        let words = session.play.messages();
        let mut arrived = false;
        for event in events {
            match event {
                Event::Room { id, name, .. } => {
                    arrived = true;
                    let is_new = session.settings.verbose || !self.told.contains_key(id);
                    self.reply.push(sentence(name));
                    self.reply.extend(
                        session
                            .play
                            .current_view()
                            .scene
                            .clone()
                            .filter(|scene| is_new && scene.id == *id)
                            .and_then(|scene| scene.description),
                    );
                }
                Event::Passage { paragraphs, .. } => self.reply.extend(passage(words, paragraphs)),
                Event::Say { name, text, .. } if text == "♥" => {
                    self.tell(session, Message::Hugs { name })
                }
                other => self.reply.extend(phrases::event(words, other)),
            }
        }
        if !matches!(session.play.prompt(), Prompt::Create { .. } | Prompt::End) {
            self.survey(arrived, session.settings.verbose, events, session);
        }
        self.ask(session, false);
    }

    /// On arrival, what is here. Otherwise only what has come or gone.
    fn survey(&mut self, arrived: bool, in_full: bool, events: &[Event], session: &Session) {
        let view = session.play.current_view();
        let Some(scene) = view.scene.clone() else {
            return;
        };
        let targets = view.targets.clone();
        let known = self.told.insert(
            scene.id,
            targets
                .iter()
                .map(|target| (target.id.clone(), target.name.clone()))
                .collect(),
        );
        let is_known = |target: &Figure| {
            known
                .iter()
                .flatten()
                .any(|told| told.0 == target.id && told.1 == target.name)
        };
        let those = |wanted: &dyn Fn(&Figure) -> bool| {
            targets
                .iter()
                .filter(|target| wanted(target))
                .collect::<Vec<_>>()
        };
        if !arrived {
            self.list_targets(
                |names| Message::Appeared { names },
                &those(&|target| target.kind != TargetKind::Item && !is_known(target)),
                session,
            );
            // What went into the bag has just been announced.
            let was_taken = |name: &String| {
                events.iter().any(
                    |event| matches!(event, Event::Gained { name: gained, .. } if gained == name),
                )
            };
            let has_left = |(id, name): &&(String, String)| {
                !was_taken(name)
                    && !targets
                        .iter()
                        .any(|target| target.id == *id || target.name == *name)
            };
            let gone: Vec<String> = known
                .iter()
                .flatten()
                .filter(has_left)
                .map(|told| told.1.clone())
                .collect();
            if !gone.is_empty() {
                self.tell(
                    session,
                    Message::Vanished {
                        names: &series(session.play.messages(), gone),
                    },
                );
            }
        } else if session.settings.lists || events.is_empty() {
            let is_first = in_full || known.is_none();
            self.list_targets(
                |names| Message::PeopleHere { names },
                &those(&|target| target.kind == TargetKind::Person),
                session,
            );
            let things = those(&|target| {
                target.kind == TargetKind::Thing
                    && target.leads_to.is_none()
                    && (is_first || !is_known(target))
            });
            self.list_targets(
                if is_first {
                    |names| Message::YouSee { names }
                } else {
                    |names| Message::Appeared { names }
                },
                &things,
                session,
            );
            self.list_targets(
                |names| Message::OnTheFloor { names },
                &those(&|target| target.kind == TargetKind::Item),
                session,
            );
            self.list_targets(
                |names| Message::ExitsAre { names },
                &those(&|target| target.leads_to.is_some()),
                session,
            );
            if scene.close_up {
                self.tell(session, Phrase::CloseUpTip);
            }
            if is_first && !view.spots.is_empty() {
                self.tell(session, Phrase::ExploreTip);
            }
        }
    }

    pub(super) fn look(&mut self, session: &Session) {
        let view = session.play.current_view();
        match (&view.page, view.scene.clone()) {
            _ if matches!(session.play.prompt(), Prompt::Create { .. }) => {}
            (Some(page), _) => self
                .reply
                .extend(passage(session.play.messages(), &page.paragraphs)),
            (None, Some(scene)) => {
                self.reply.push(sentence(&scene.name));
                self.reply.extend(scene.description);
                self.survey(true, true, &[], session);
            }
            (None, None) => {}
        }
        self.reply.extend(phrases::guide_line(&session.play));
        self.ask(session, true);
    }

    /// Where a loaded game stands.
    pub(super) fn recap(&mut self, session: &Session) {
        const LINES: usize = 3;
        let recent = session.play.recent_lines();
        let skipped = recent.len().saturating_sub(LINES);
        self.reply.extend(recent.skip(skipped).map(Into::into));
        self.told.clear();
        self.look(session);
    }

    /// Says what the game is waiting for. A talk menu that has not changed is not read out again unless `in_full`.
    pub(super) fn ask(&mut self, session: &Session, in_full: bool) {
        let words = session.play.messages();
        let last_options = std::mem::take(&mut self.last_options);
        match session.play.prompt() {
            Prompt::Choice {
                menu,
                title,
                options,
                ..
            } => {
                self.last_options = options.iter().map(|option| option.text.clone()).collect();
                if menu == Menu::Talk && !in_full && self.last_options == last_options {
                    return self.tell(
                        session,
                        Message::SameTopics {
                            leave: options.len(),
                        },
                    );
                }
                match menu {
                    Menu::Talk => self.tell(session, Message::TalkingTo { name: &title }),
                    _ => self.reply.push(title),
                }
                self.list(options.iter().map(|option| {
                    // A game's goodbye may be only dots, which a voice passes over.
                    let is_silent_goodbye =
                        option.leaves && !option.text.contains(char::is_alphanumeric);
                    let odds = phrases::odds(words, option);
                    let notes = [
                        odds.as_deref(),
                        option.seen.then(|| words.get(Phrase::Asked)),
                        is_silent_goodbye.then(|| words.get(Phrase::ToLeave)),
                    ];
                    phrases::noted(&option.text, notes)
                }));
                if options.is_empty() {
                    self.tell(session, Phrase::NoOptions);
                } else if !std::mem::replace(&mut self.has_explained_menus, true) {
                    self.tell(session, Phrase::MenuTip);
                }
            }
            Prompt::Continue { label, .. } => {
                self.tell(session, Message::PressEnterTo { action: &label })
            }
            Prompt::Minigame { skippable, .. } => {
                let options = [Phrase::FinishMinigame, Phrase::SkipMinigame];
                self.list(
                    options
                        .iter()
                        .take(1 + usize::from(skippable))
                        .map(|&word| words.get(word).to_owned()),
                );
            }
            prompt @ Prompt::Create { .. } => self.introduce_creation(&prompt, session),
            Prompt::End => {
                let card = phrases::ending_card(session);
                self.reply.extend(card.iter().map(|line| sentence(line)));
                self.tell(session, Phrase::PlainEnding);
            }
            _ => {}
        }
    }

    /// One target's place, or everyone's.
    pub(super) fn locate(&mut self, id: Option<&str>, session: &Session) {
        let view = session.play.current_view();
        let (Some(scene), mut targets) = (view.scene.clone(), view.targets.clone()) else {
            return self.look(session);
        };
        let from = view
            .hero
            .clone()
            .map_or(Point::new(scene.size.x / 2.0, scene.size.y), |hero| {
                hero.position
            });
        targets.retain(|target| id.is_none_or(|id| target.id == id));
        targets.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        match id {
            None => self.reply.push(sentence(&scene.name)),
            Some(_) if targets.is_empty() => self
                .reply
                .push(sentence(session.play.messages().get(Phrase::InYourBag))),
            Some(_) => {}
        }
        for target in &targets {
            self.tell(
                session,
                Message::IsPlaced {
                    name: &target.name,
                    place: &whereabouts(session.play.messages(), from, target),
                },
            );
        }
    }

    pub(super) fn inspect(&mut self, id: &str, session: &Session) {
        let item = session
            .play
            .current_view()
            .bag
            .iter()
            .find(|item| item.id == id)
            .cloned();
        self.reply
            .extend(item.map(|item| item.description.unwrap_or_else(|| sentence(&item.name))));
    }
}
