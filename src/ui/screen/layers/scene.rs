//! A room: keys and clicks build a sentence, and Enter gives it to the game.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::scene_view::SceneView;
use crate::i18n::{Message, Phrase};
use crate::play::{Input, Point, Verb, VerbRole};
use crate::ui::keys::{Key, Mouse};
use crate::ui::screen::action::{Focus, MenuKind, Term, UiAction};
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::{Shortcut, shortcut_of};
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::list::begins_with;
use crate::ui::screen::sentence::{Sentence, name_of, order_text};
use crate::ui::screen::verb_keys::verb_of;

const DOUBLE_TAP: Duration = Duration::from_millis(400);
/// A second digit this soon after the first makes one number with it.
const DIGIT_GAP: Duration = Duration::from_millis(900);

struct Recent<T> {
    what: T,
    when: Instant,
}

/// An order that the hero is still walking to carry out.
struct Order {
    text: String,
    /// The turn of the log that it began.
    turn: u64,
}

#[derive(Default)]
pub struct Scene {
    /// The id of the room that the sentence belongs to.
    room: String,
    sentence: Sentence,
    view: SceneView,
    order: Option<Order>,
    /// The number typed so far, if a longer one begins with it.
    digits: Option<Recent<usize>>,
    /// Whether the focus was last set by typing its number.
    is_focus_typed: bool,
    last_tap: Option<Recent<String>>,
}

impl Scene {
    fn give_order(&mut self, input: Input, context: &mut Context) {
        let text = order_text(&input, &context.view(), context.session().play.messages());
        context.send(input);
        self.order = Some(Order {
            text,
            turn: context.log().turn(),
        });
    }

    fn focus_on(&mut self, focus: Option<Focus>, context: &mut Context) {
        self.is_focus_typed = false;
        if self.sentence.focus() != focus.as_ref() {
            context.send(Input::Focus(
                focus.as_ref().and_then(Focus::target).map(String::from),
            ));
            self.sentence.set_focus(focus);
        }
    }

    fn confirm(&mut self, context: &mut Context) {
        self.digits = None;
        if let Some(input) = self.sentence.confirm(&context.view(), context.is_paced()) {
            self.give_order(input, context);
        }
    }

    /// After an item and a target's number, the verb is all that the sentence lacks.
    fn pick_verb(&mut self, verb: &Verb, context: &mut Context) {
        let is_last_word = self.is_focus_typed && self.sentence.lacks_only(verb);
        self.sentence.toggle_verb(verb);
        self.digits = None;
        if is_last_word {
            self.confirm(context);
            // An Enter out of habit must not give the target a second order.
            self.focus_on(None, context);
        }
    }

    /// Moves the focus to the next thing, or with -1 to the one before.
    fn step_focus(&mut self, step: isize, context: &mut Context) -> Response {
        let order = self.view.tab_order(&context.view());
        let wanted = match order
            .iter()
            .position(|focus| Some(focus) == self.sentence.focus())
        {
            Some(place) => place as isize + step,
            None => step.min(0),
        };
        let Some(place) = wanted.checked_rem_euclid(order.len() as isize) else {
            return Response::Unused;
        };
        self.focus_on(Some(order[place as usize].clone()), context);
        Response::Done
    }

    /// A number picks a target, or an item where only an item can come next.
    fn type_digit(&mut self, digit: usize, context: &mut Context) -> Response {
        let view = context.view();
        let wants_item = self.sentence.wants_item(&view);
        let numbered: Vec<(usize, Focus)> = if wants_item {
            (1..)
                .zip(view.bag.iter().map(|item| Focus::Item(item.id.clone())))
                .collect()
        } else {
            view.targets
                .iter()
                .map(|target| (target.number, Focus::Target(target.id.clone())))
                .collect()
        };
        let earlier = self
            .digits
            .take()
            .filter(|digits| context.now() - digits.when < DIGIT_GAP);
        let number = earlier.map_or(0, |digits| digits.what) * 10 + digit;
        let could_go_on = number > 0 && numbered.iter().any(|&(own, _)| begins_with(own, number));
        if could_go_on {
            self.digits = Some(Recent {
                what: number,
                when: context.now(),
            });
        }
        let found = numbered
            .into_iter()
            .find(|&(own, _)| own == number)
            .map(|(_, focus)| focus);
        let is_found = found.is_some();
        self.focus_on(found, context);
        self.is_focus_typed = is_found;
        if !is_found && !could_go_on {
            return Response::Refused(context.text(Message::NoSuchNumber { number }));
        }
        if wants_item && !could_go_on {
            self.confirm(context);
        }
        Response::Done
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Response {
        let view = context.view();

        match (shortcut, self.sentence.focus()) {
            (Shortcut::NextTarget, _) | (Shortcut::Confirm, None) => {
                return self.step_focus(1, context);
            }
            (Shortcut::PreviousTarget, _) => return self.step_focus(-1, context),
            (Shortcut::Confirm, _) => self.confirm(context),
            // With no walk to finish, it is most likely one Space too many after the last line.
            (Shortcut::Advance, _) => context.finish_walk(),
            (Shortcut::Cancel, _) if self.sentence.is_begun() => self.sentence.clear(),
            (Shortcut::Cancel, _) if view.is_close_up() => context.send(Input::Back),
            (Shortcut::VerbMenu, Some(focus)) => {
                return Response::Do(UiAction::Open(MenuKind::Verbs(focus.clone())));
            }
            _ => return Response::Unused,
        }
        Response::Done
    }

    fn release(&mut self, over: Option<String>, at: Option<Point>, context: &mut Context) {
        let before = context.view();
        context.send(Input::Release(over));
        let after = context.view();
        if after.idle && after.scene == before.scene {
            self.tap(at, context);
        }
    }

    fn tap(&mut self, at: Option<Point>, context: &mut Context) {
        let view = context.view();
        let paced = context.is_paced();
        let last = self
            .last_tap
            .take()
            .filter(|tap| context.now() - tap.when <= DOUBLE_TAP);
        match (self.sentence.focus().cloned(), at) {
            (Some(Focus::Item(_)), _) => self.confirm(context),
            (Some(Focus::Target(id)), _) => {
                let target = view.target(&id);
                let is_double = last.is_some_and(|tap| tap.what == id);
                if target.is_some() && (self.sentence.is_begun() || is_double) {
                    return self.confirm(context);
                }
                if !target.is_some_and(|target| target.acts_on_click) {
                    self.last_tap = Some(Recent {
                        what: id.clone(),
                        when: context.now(),
                    });
                }
                self.give_order(
                    Input::Click {
                        target: id,
                        at,
                        paced,
                    },
                    context,
                );
            }
            (None, Some(to)) => {
                self.sentence.clear();
                self.give_order(Input::Walk { to, paced }, context);
            }
            (None, None) => {}
        }
    }
}

impl Layer for Scene {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        if let Some(verb) = verb_of(key, context.session()) {
            self.pick_verb(&verb.clone(), context);
            return Response::Done;
        }
        let (cols, rows) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            Key::Char(digit @ '0'..='9') => {
                return self.type_digit(digit as usize - '0' as usize, context);
            }
            key => {
                return shortcut_of(key).map_or(Response::Unused, |shortcut| {
                    self.shortcut(shortcut, context)
                });
            }
        };
        context.send(Input::Nudge { cols, rows });
        Response::Done
    }

    fn point(&mut self, mouse: Mouse, at: Position, context: &mut Context) -> Response {
        if mouse == Mouse::WheelUp {
            return Response::Do(UiAction::Shortcut(Shortcut::Scrollback));
        }
        // A box lies over everything. Elsewhere the engine decides.
        let pointed = self.view.pointed(at);
        self.view.pointer = pointed.point;
        let under = pointed
            .point
            .and_then(|point| context.session().play.hit(point))
            .map(String::from);
        let view = context.view();
        let is_visible_there = |id: &String| {
            pointed.focus.is_none()
                || view
                    .target(id)
                    .is_none_or(|target| target.image.is_some() || target.bitmap.is_some())
        };
        let focus = match under.clone().filter(is_visible_there) {
            Some(id) if pointed.is_open => Some(Focus::Target(id)),
            _ => pointed.focus,
        };
        let over = focus.as_ref().and_then(Focus::target).map(String::from);
        if mouse != Mouse::Move {
            context.release_last_line();
        }
        // Even with no change of focus: the pointer may have left a spot, which takes none.
        context.send(Input::Focus(over.clone()));
        self.sentence.set_focus(focus);
        self.is_focus_typed = false;
        match (mouse, self.sentence.focus()) {
            (Mouse::Down, _) => context.send(Input::Press(over)),
            (Mouse::RightDown, Some(focus)) if name_of(focus, &view).is_some() => {
                return Response::Do(UiAction::Open(MenuKind::Verbs(focus.clone())));
            }
            (Mouse::RightDown, _) => self.sentence.clear(),
            (Mouse::Up, _) => {
                let point = if under == over { pointed.point } else { None };
                self.release(over, point, context);
            }
            _ => {}
        }
        Response::Done
    }

    fn receive(&mut self, term: &Term, context: &mut Context) -> Response {
        let view = context.view();
        let (verb, focus) = match term {
            Term::Verb(id) => (view.verb(id), None),
            Term::Item(id) => (None, Some(Focus::Item(id.clone()))),
            Term::Found(focus) if self.sentence.is_begun() => (None, Some(focus.clone())),
            Term::Found(focus) => match view.verb_for(VerbRole::Look) {
                Some(look) => (Some(look), Some(focus.clone())),
                None => return Response::Do(UiAction::Open(MenuKind::Verbs(focus.clone()))),
            },
            Term::Begin { verb, first } => {
                self.sentence.clear();
                (view.verb(verb), Some(first.clone()))
            }
        };
        if let Some(verb) = verb {
            self.sentence.toggle_verb(verb);
        }
        if focus.is_some() {
            self.sentence.set_focus(focus);
            self.confirm(context);
        }
        Response::Done
    }

    fn sync(&mut self, context: &Context) {
        let view = context.view();
        let room = view.scene.as_ref().map_or("", |scene| &scene.id);
        if self.room != room {
            self.room = room.into();
            self.sentence = Sentence::default();
        }
        self.sentence.forget_what_is_gone(&view);
        let log = context.log();
        self.order
            .take_if(|order| order.turn != log.turn() || !(view.walking || log.is_telling()));
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let order = match &self.order {
            Some(order) if !self.sentence.is_begun() => Some(order.text.as_str()),
            _ => None,
        };
        self.view.draw(area, frame, shown, &self.sentence, order);
    }

    fn hints(&self, shown: &Shown) -> Option<Vec<Hint>> {
        let view = &shown.view;
        let mut hints = Vec::new();
        if view.walking {
            hints.push(Hint::Key(Shortcut::Advance, Phrase::ToSkip));
        }
        if !view.targets.is_empty() || !view.bag.is_empty() {
            hints.push(Hint::Key(Shortcut::NextTarget, Phrase::ToPick));
        }
        if self.sentence.focus().is_some() {
            hints.extend([
                Hint::Key(Shortcut::Confirm, Phrase::ToAct),
                Hint::Key(Shortcut::VerbMenu, Phrase::ToVerbs),
            ]);
        }
        if !view.bag.is_empty() {
            hints.push(Hint::Key(Shortcut::Bag, Phrase::ToBag));
        }
        let goes_back = self.sentence.is_begun() || view.is_close_up();
        hints.extend([
            Hint::Key(Shortcut::Hint, Phrase::ToHint),
            Hint::Key(
                Shortcut::Cancel,
                if goes_back {
                    Phrase::ToGoBack
                } else {
                    Phrase::ToMenu
                },
            ),
            Hint::Key(Shortcut::Help, Phrase::ToHelp),
            Hint::Key(Shortcut::Map, Phrase::ToMap),
            Hint::Key(Shortcut::Switch, Phrase::ToSwitch),
            Hint::Key(Shortcut::LookMenu, Phrase::ToLook),
        ]);
        Some(hints)
    }
}
