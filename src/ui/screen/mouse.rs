//! Hover, tap, double tap and the wheel.

use std::time::{Duration, Instant};

use super::Screen;
use super::actions::UiAction;
use super::draw::Hit;
use super::keymap::Action;
use super::sentence::Focus;
use crate::play::Input;
use crate::play::Point;
use crate::session::Session;
use crate::ui::frontend::Flow;
use crate::ui::keys::{Key, Mouse};

const DOUBLE_TAP: Duration = Duration::from_millis(400);

impl Screen {
    pub(super) fn mouse(
        &mut self,
        mouse: Mouse,
        column: u16,
        row: u16,
        session: &mut Session,
        now: Instant,
    ) -> Flow {
        let hit = self.layout.hit(column, row).cloned();
        let is_asked =
            !self.overlays.is_empty() || (self.question.is_some() && !self.story.is_telling());
        let list = self
            .overlays
            .last_mut()
            .map(|(_, list)| list)
            .or(self.question.as_mut())
            .filter(|_| is_asked);
        match (mouse, hit, list) {
            _ if !session.settings.mouse => {}
            (Mouse::WheelUp | Mouse::WheelDown, _, Some(list)) => {
                let step = if mouse == Mouse::WheelUp { -1 } else { 1 };
                match self.layout.page_overflow {
                    0 => list.step(step, false),
                    most => {
                        self.page_scroll = self.page_scroll.saturating_add_signed(step).min(most)
                    }
                }
            }
            (Mouse::WheelUp, ..) => return self.perform(Action::Scrollback, session, now),
            (Mouse::Up, Some(Hit::Key(key)), _) => return self.press(key, session, now),
            (Mouse::Move | Mouse::Up, Some(Hit::Row(index)), Some(list)) => {
                list.cursor = index;
                return list
                    .deed()
                    .filter(|_| mouse == Mouse::Up)
                    .map_or(Flow::Go, |deed| self.carry_out(deed, session, now));
            }
            (Mouse::Up, Some(Hit::UiAction(deed)), Some(_)) => {
                return self.carry_out(deed, session, now);
            }
            (Mouse::Up | Mouse::RightDown, hit, Some(_)) if hit != Some(Hit::Nothing) => {
                return self.carry_out(UiAction::Close, session, now);
            }
            (_, _, Some(_)) => {}
            (Mouse::Up, ..) if self.story.has_more() => {
                return self.press(Key::Char(' '), session, now);
            }
            _ if self.story.has_more() => {}
            (_, hit, None) => {
                return self.mouse_in_scene(
                    mouse,
                    hit,
                    self.layout.scene_point(column, row),
                    session,
                    now,
                );
            }
        }
        Flow::Go
    }

    fn mouse_in_scene(
        &mut self,
        mouse: Mouse,
        hit: Option<Hit>,
        point: Option<Point>,
        session: &mut Session,
        now: Instant,
    ) -> Flow {
        // A label lies over everything. Under the labels the engine decides, and a frame counts if it finds nothing.
        let under = point.and_then(|point| session.play.hit(point).map(String::from));
        let focus = match &hit {
            Some(Hit::Focus(focus)) => Some(focus.clone()),
            Some(Hit::Frame(id)) => Some(Focus::Target(under.clone().unwrap_or(id.clone()))),
            _ => under.clone().map(Focus::Target),
        };
        let over = focus.as_ref().and_then(Focus::target);
        if mouse != Mouse::Move {
            self.story.release_last_line();
        }
        // Even with no change of focus: the pointer may have left scenery, which has hooks but takes no focus.
        self.send(Input::Focus(over.clone()), session, now);
        self.sentence.focus = focus;
        match (mouse, hit) {
            (Mouse::Down, _) => self.send(Input::Press(over), session, now),
            (Mouse::RightDown, _) if self.sentence.focus.is_some() => {
                return self.perform(Action::VerbMenu, session, now);
            }
            (Mouse::RightDown, _) => self.sentence.clear(),
            (Mouse::Up, hit) => {
                let room = session.play.current_view().scene.clone();
                self.send(Input::Release(over.clone()), session, now);
                match hit {
                    _ if !session.play.current_view().idle
                        || session.play.current_view().scene.clone() != room => {}
                    Some(Hit::Verb(verb)) => self.sentence.toggle_verb(verb),
                    Some(Hit::UiAction(deed)) => return self.carry_out(deed, session, now),
                    _ => self.tap(point.filter(|_| under == over), session, now),
                }
            }
            _ => {}
        }
        Flow::Go
    }

    fn tap(&mut self, at: Option<Point>, session: &mut Session, now: Instant) {
        let (last, paced) = (self.last_tap.take(), session.settings.motion);
        let is_target = self
            .sentence
            .focus
            .as_ref()
            .is_some_and(|focus| focus.describe(session.play.current_view()).is_some());
        match self.sentence.focus.clone() {
            Some(Focus::Item(_)) => self.confirm(session, now),
            Some(Focus::Target(id))
                if is_target
                    && (self.sentence.is_begun()
                        || last.is_some_and(|(when, last)| {
                            last == id && now - when <= DOUBLE_TAP
                        })) =>
            {
                self.confirm(session, now);
            }
            Some(Focus::Target(target)) => {
                self.last_tap = (!session
                    .play
                    .current_view()
                    .target(&target)
                    .is_some_and(|target| target.acts_on_click))
                .then(|| (now, target.clone()));
                self.send(Input::Click { target, at, paced }, session, now);
            }
            None => {
                if let Some(to) = at {
                    self.sentence.clear();
                    self.send(Input::Walk { to, paced }, session, now);
                }
            }
        }
    }
}
