//! What keys, clicks and menu rows come down to.

use std::time::Instant;

use super::keymap::Action;
use super::menus::{self, Overlay, Setting};
use super::painter::Painter;
use super::sentence::Focus;
use super::story::Voice;
use super::{Form, Screen, form};
use crate::i18n::{Message, Phrase};
use crate::play::{ErrorKind, Input};
use crate::session::Session;
use crate::ui::frontend::Flow;

#[derive(Clone, Debug, PartialEq)]
pub enum UiAction {
    Play(Input),
    Open(Overlay),
    Close,
    Key(Action),
    /// Takes an item in hand for this verb, to aim it next.
    Hold(String, String),
    /// Adds this to the sentence under way.
    Aim(Focus),
    Change(Setting),
    Save(String),
    Load(String),
    Form(form::Field),
}

impl Screen {
    /// Gives the game an input, and starts telling what came of it.
    pub(super) fn send(&mut self, input: Input, session: &mut Session, now: Instant) {
        let is_passive = input.is_passive();
        let was_walking = session.play.current_view().walking && matches!(input, Input::Tick(_));
        let is_new_page = matches!(
            input,
            Input::Start | Input::Create(_) | Input::Choose(_) | Input::Undo
        );
        if input == Input::Start {
            self.form = Form::default();
        }
        match session.apply(input) {
            Ok(reply) => {
                if !is_passive {
                    self.story.skip();
                    self.story.fresh = 0;
                    self.question.take_if(|_| is_new_page);
                    self.page_scroll = 0;
                }
                let holds = !is_passive || was_walking || !session.play.current_view().idle;
                self.story.tell(reply, holds, session, now);
            }
            Err(error) if !is_passive || error.kind == ErrorKind::EndlessLoop => {
                self.story.fresh = 0;
                self.story.warn(error.message);
            }
            Err(_) => {}
        }
    }

    pub(super) fn focus_on(&mut self, focus: Option<Focus>, session: &mut Session, now: Instant) {
        if self.sentence.focus != focus {
            self.send(
                Input::Focus(focus.as_ref().and_then(Focus::target)),
                session,
                now,
            );
            self.sentence.focus = focus;
        }
    }

    pub(super) fn confirm(&mut self, session: &mut Session, now: Instant) {
        if let Some(input) = self
            .sentence
            .confirm(session.play.current_view(), session.settings.motion)
        {
            self.send(input, session, now);
        }
    }

    pub(super) fn show(&mut self, overlay: Overlay, session: &Session) {
        let list = menus::list(&overlay, self, session);
        self.overlays.retain(|(open, _)| *open != overlay);
        self.overlays.push((overlay, list));
    }

    /// Rebuilds the open menus, after a change of language or of a setting.
    pub(super) fn relist(&mut self, session: &Session) {
        let lists: Vec<_> = self
            .overlays
            .iter()
            .map(|(overlay, old)| {
                (
                    overlay.clone(),
                    menus::list(overlay, self, session).following(Some(old)),
                )
            })
            .collect();
        self.overlays = lists;
    }

    pub(super) fn close_overlay(&mut self) {
        self.overlays
            .pop_if(|(overlay, _)| *overlay != Overlay::Title);
    }

    pub(super) fn recap(&mut self, note: String, session: &Session) {
        self.story.recap(note, session);
        (self.question, self.page_scroll) = (None, 0);
    }

    pub(super) fn carry_out(
        &mut self,
        deed: UiAction,
        session: &mut Session,
        now: Instant,
    ) -> Flow {
        if matches!(
            deed,
            UiAction::Play(_) | UiAction::Hold(..) | UiAction::Save(_) | UiAction::Load(_)
        ) {
            self.overlays.clear();
            self.sentence.clear();
        }
        match deed {
            UiAction::Play(input) => self.send(input, session, now),
            UiAction::Open(overlay) => self.show(overlay, session),
            UiAction::Close => self.close_overlay(),
            UiAction::Aim(focus) => {
                self.overlays.clear();
                self.sentence.focus = Some(focus);
                self.confirm(session, now);
            }
            UiAction::Key(action) => return self.perform(action, session, now),
            UiAction::Hold(verb, item) => {
                (self.sentence.verb, self.sentence.item, self.sentence.focus) =
                    (Some(verb), Some(item.clone()), Some(Focus::Item(item)))
            }
            UiAction::Change(Setting::LineMode) => {
                session.change(|settings| settings.line_mode = true);
                return Flow::SwitchMode;
            }
            UiAction::Change(setting) => {
                setting.cycle(session);
                self.relist(session);
            }
            UiAction::Save(name) => match session.save(&name) {
                Ok(()) => self.story.add(
                    session
                        .play
                        .messages()
                        .format(Message::Saved { name: &name }),
                    Voice::Note,
                ),
                Err(error) => self.story.warn(error.message),
            },
            UiAction::Load(name) => match session.load(&name) {
                Ok(()) => self.recap(
                    session
                        .play
                        .messages()
                        .format(Message::Loaded { name: &name }),
                    session,
                ),
                Err(error) => self.story.warn(error.message),
            },
            UiAction::Form(field) => self
                .form
                .pick(field, &session.play.prompt())
                .into_iter()
                .for_each(|input| self.send(input, session, now)),
        }
        if !session.play.is_started() && self.overlays.is_empty() {
            self.show(Overlay::Title, session);
        }
        Flow::Go
    }

    /// One of advterm's own keys, other than those that build a sentence.
    pub(super) fn perform(&mut self, action: Action, session: &mut Session, now: Instant) -> Flow {
        let deed = match action {
            Action::Quit => return Flow::Quit,
            Action::Suspend => return Flow::Suspend,
            Action::Redraw => {
                self.painter = Painter::default();
                return Flow::Go;
            }
            _ if !menus::is_available(action, session) => return Flow::Go,
            Action::Undo => {
                let is_undone = session
                    .apply(Input::Undo)
                    .inspect_err(|error| self.story.warn(error.message.clone()))
                    .is_ok();
                self.overlays.clear();
                if is_undone {
                    self.recap(session.play.messages().format(Phrase::Undone), session);
                }
                return Flow::Go;
            }
            Action::Hint => UiAction::Play(Input::Hint),
            Action::MenuScene => UiAction::Play(Input::Menu),
            Action::QuickSave => {
                UiAction::Save(session.play.messages().get(Phrase::QuickName).into())
            }
            Action::QuickLoad => {
                UiAction::Load(session.play.messages().get(Phrase::QuickName).into())
            }
            Action::VerbMenu => UiAction::Open(
                self.sentence
                    .focus
                    .clone()
                    .map_or(Overlay::Look, Overlay::Verbs),
            ),
            Action::LookMenu => UiAction::Open(Overlay::Look),
            Action::Bag => UiAction::Open(Overlay::Bag),
            Action::Help => UiAction::Open(Overlay::Help),
            Action::Map => UiAction::Open(Overlay::Map),
            Action::Objectives => UiAction::Open(Overlay::Objectives),
            Action::Switch => UiAction::Open(Overlay::Players),
            Action::Sheet => UiAction::Open(Overlay::Sheet),
            Action::Scrollback => UiAction::Open(Overlay::Scrollback),
            Action::Save => UiAction::Open(Overlay::Save(String::new())),
            Action::Load => UiAction::Open(Overlay::Load),
            _ => UiAction::Open(Overlay::Pause),
        };
        let is_open = matches!((&deed, self.overlays.last()), (UiAction::Open(wanted), Some((top, _))) if wanted == top);
        self.story.skip();
        self.carry_out(if is_open { UiAction::Close } else { deed }, session, now)
    }
}
