//! While a line is being told, keys move it on and little else. The log itself is drawn below.

use ratatui::layout::{Position, Rect};

use crate::i18n::Phrase;
use crate::ui::keys::{Key, Mouse};
use crate::ui::screen::action::Term;
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::{Shortcut, plain_key, shortcut_of};
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::verb_keys::verb_of;

pub struct Telling;

fn is_verb_key(key: Key, context: &Context) -> bool {
    let mut readings = [Some(key), plain_key(key)].into_iter().flatten();
    readings.any(|key| verb_of(key, context.session()).is_some())
}

impl Layer for Telling {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        if !context.log().is_telling() {
            return Response::Pass;
        }
        match (key, shortcut_of(key)) {
            (_, Some(Shortcut::Advance | Shortcut::Confirm)) => context.next_line(),
            (_, Some(Shortcut::Cancel)) => context.skip_lines(),
            (Key::Ctrl(_) | Key::Function(_), _)
            | (_, Some(Shortcut::Help | Shortcut::Scrollback)) => return Response::Unused,
            _ if context.log().has_more() || is_verb_key(key, context) => {
                return Response::Refused(context.text(Phrase::LineFirst));
            }
            // Any other key moves on from the last line, and then does what it does.
            _ => {
                context.skip_lines();
                return Response::Pass;
            }
        }
        Response::Done
    }

    fn point(&mut self, mouse: Mouse, _: Position, context: &mut Context) -> Response {
        if !context.log().has_more() || mouse == Mouse::WheelUp {
            return Response::Pass;
        }
        if mouse == Mouse::Up {
            context.next_line();
        }
        Response::Done
    }

    fn receive(&mut self, _: &Term, context: &mut Context) -> Response {
        if context.log().has_more() {
            context.next_line();
            return Response::Done;
        }
        context.release_last_line();
        Response::Pass
    }

    fn draw(&mut self, _: Rect, _: &mut Frame, _: &Shown) {}

    fn hints(&self, shown: &Shown) -> Option<Vec<Hint>> {
        let mut hints = vec![Hint::Key(Shortcut::Advance, Phrase::ToGoOn)];
        if shown.log.has_more() {
            hints.push(Hint::Key(Shortcut::Cancel, Phrase::ToSkip));
        }
        shown.log.is_telling().then_some(hints)
    }
}
