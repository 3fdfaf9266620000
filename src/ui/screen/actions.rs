//! What keys, clicks and menu rows come down to.

use std::time::Instant;

use super::keymap::Action;
use super::menus::{self, Overlay, Setting};
use super::painter::Painter;
use super::sentence::Focus;
use super::story::Voice;
use super::{Form, Screen, form};
use crate::game::Word;
use crate::play::{Input, Seat};
use crate::ui::Flow;

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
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
    pub(super) fn send(&mut self, input: Input, seat: &mut Seat, now: Instant) {
        let is_passive = matches!(
            input,
            Input::Tick(_) | Input::Focus(_) | Input::Press(_) | Input::Release(_)
        );
        let was_walking = seat.play.sight().is_walking() && matches!(input, Input::Tick(_));
        let is_new_page = matches!(
            input,
            Input::Start | Input::Create(_) | Input::Choose(_) | Input::Undo
        );
        if input == Input::Start {
            self.form = Form::default();
        }
        match seat.apply(input) {
            Ok(reply) => {
                if !is_passive {
                    self.story.skip();
                    self.story.fresh = 0;
                    self.question.take_if(|_| is_new_page);
                    self.page_scroll = 0;
                }
                let holds = !is_passive || was_walking || !seat.play.sight().is_idle();
                self.story.tell(reply, holds, seat, now);
            }
            Err(error) if !is_passive || error.code == "endless_loop" => {
                self.story.fresh = 0;
                self.story.warn(error.message);
            }
            Err(_) => {}
        }
    }

    pub(super) fn focus_on(&mut self, focus: Option<Focus>, seat: &mut Seat, now: Instant) {
        if self.sentence.focus != focus {
            self.send(
                Input::Focus(focus.as_ref().and_then(Focus::target)),
                seat,
                now,
            );
            self.sentence.focus = focus;
        }
    }

    pub(super) fn confirm(&mut self, seat: &mut Seat, now: Instant) {
        if let Some(input) = self
            .sentence
            .confirm(seat.play.sight(), seat.settings.motion)
        {
            self.send(input, seat, now);
        }
    }

    pub(super) fn show(&mut self, overlay: Overlay, seat: &Seat) {
        let list = menus::list(&overlay, self, seat);
        self.overlays.retain(|(open, _)| *open != overlay);
        self.overlays.push((overlay, list));
    }

    /// Rebuilds the open menus, after a change of language or of a setting.
    pub(super) fn relist(&mut self, seat: &Seat) {
        let lists: Vec<_> = self
            .overlays
            .iter()
            .map(|(overlay, old)| {
                (
                    overlay.clone(),
                    menus::list(overlay, self, seat).following(Some(old)),
                )
            })
            .collect();
        self.overlays = lists;
    }

    pub(super) fn close_overlay(&mut self) {
        self.overlays
            .pop_if(|(overlay, _)| *overlay != Overlay::Title);
    }

    pub(super) fn recap(&mut self, word: Word, blank: &str, seat: &Seat) {
        self.story.recap(word, blank, seat);
        (self.question, self.page_scroll) = (None, 0);
    }

    pub(super) fn carry_out(&mut self, deed: Deed, seat: &mut Seat, now: Instant) -> Flow {
        if matches!(
            deed,
            Deed::Play(_) | Deed::Hold(..) | Deed::Save(_) | Deed::Load(_)
        ) {
            self.overlays.clear();
            self.sentence.clear();
        }
        match deed {
            Deed::Play(input) => self.send(input, seat, now),
            Deed::Open(overlay) => self.show(overlay, seat),
            Deed::Close => self.close_overlay(),
            Deed::Aim(focus) => {
                self.overlays.clear();
                self.sentence.focus = Some(focus);
                self.confirm(seat, now);
            }
            Deed::Key(action) => return self.perform(action, seat, now),
            Deed::Hold(verb, item) => {
                (self.sentence.verb, self.sentence.item, self.sentence.focus) =
                    (Some(verb), Some(item.clone()), Some(Focus::Item(item)))
            }
            Deed::Change(Setting::LineMode) => {
                seat.change(|settings| settings.line_mode = true);
                return Flow::SwitchMode;
            }
            Deed::Change(setting) => {
                setting.cycle(seat);
                self.relist(seat);
            }
            Deed::Save(name) => match seat.save(&name) {
                Ok(()) => self
                    .story
                    .add(seat.play.words().with(Word::Saved, &[&name]), Voice::Note),
                Err(error) => self.story.warn(error.message),
            },
            Deed::Load(name) => match seat.load(&name) {
                Ok(()) => self.recap(Word::Loaded, &name, seat),
                Err(error) => self.story.warn(error.message),
            },
            Deed::Form(field) => self
                .form
                .pick(field, &seat.play.prompt())
                .into_iter()
                .for_each(|input| self.send(input, seat, now)),
        }
        if !seat.play.is_started() && self.overlays.is_empty() {
            self.show(Overlay::Title, seat);
        }
        Flow::Go
    }

    /// One of advterm's own keys, other than those that build a sentence.
    pub(super) fn perform(&mut self, action: Action, seat: &mut Seat, now: Instant) -> Flow {
        let deed = match action {
            Action::Quit => return Flow::Quit,
            Action::Suspend => return Flow::Suspend,
            Action::Redraw => {
                self.painter = Painter::default();
                return Flow::Go;
            }
            _ if !menus::is_available(action, seat) => return Flow::Go,
            Action::Undo => {
                let is_undone = seat
                    .apply(Input::Undo)
                    .inspect_err(|error| self.story.warn(error.message.clone()))
                    .is_ok();
                self.overlays.clear();
                if is_undone {
                    self.recap(Word::Undone, "", seat);
                }
                return Flow::Go;
            }
            Action::Hint => Deed::Play(Input::Hint),
            Action::MenuScene => Deed::Play(Input::Menu),
            Action::QuickSave => Deed::Save(seat.play.words().get(Word::QuickName).into()),
            Action::QuickLoad => Deed::Load(seat.play.words().get(Word::QuickName).into()),
            Action::VerbMenu => Deed::Open(
                self.sentence
                    .focus
                    .clone()
                    .map_or(Overlay::Look, Overlay::Verbs),
            ),
            Action::LookMenu => Deed::Open(Overlay::Look),
            Action::Bag => Deed::Open(Overlay::Bag),
            Action::Help => Deed::Open(Overlay::Help),
            Action::Map => Deed::Open(Overlay::Map),
            Action::Objectives => Deed::Open(Overlay::Objectives),
            Action::Switch => Deed::Open(Overlay::Players),
            Action::Sheet => Deed::Open(Overlay::Sheet),
            Action::Scrollback => Deed::Open(Overlay::Scrollback),
            Action::Save => Deed::Open(Overlay::Save(String::new())),
            Action::Load => Deed::Open(Overlay::Load),
            _ => Deed::Open(Overlay::Pause),
        };
        let is_open = matches!((&deed, self.overlays.last()), (Deed::Open(wanted), Some((top, _))) if wanted == top);
        self.story.skip();
        self.carry_out(if is_open { Deed::Close } else { deed }, seat, now)
    }
}
