//! What the game itself is asking: topics, choices, a phone, a minigame, or what to do at the end.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};

use crate::i18n::Phrase;
use crate::play::Prompt;
use crate::ui::keys::{Key, Mouse};
use crate::ui::phrases::answer_that_leaves;
use crate::ui::screen::action::{Term, UiAction};
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::{Shortcut, shortcut_of};
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::list::List;
use crate::ui::screen::menus;
use crate::ui::screen::panels::lines::{Latest, draw_news, draw_rule};

/// The rows that the log keeps above the options, if it has that many lines.
const LOG_ROWS: u16 = 4;

#[derive(Default)]
pub struct Question {
    /// Absent while nothing is asked, or lines are still being told.
    list: Option<List>,
    /// The turn of the log that it was asked in.
    turn: u64,
}

impl Question {
    /// With the rule above it.
    pub fn height(&self, columns: u16) -> u16 {
        self.list
            .as_ref()
            .map_or(0, |list| list.height(columns).saturating_add(1))
    }

    /// A rule with the question in it, and then the options.
    pub fn draw_options(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let [rule, options] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        draw_rule(rule, frame, self.list.as_ref().map_or("", List::title));
        if let Some(list) = &mut self.list {
            list.draw(options, frame, shown.theme);
        }
    }
}

impl Layer for Question {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        let Some(list) = &mut self.list else {
            return Response::Pass;
        };
        let prompt = context.session().play.prompt();
        match shortcut_of(key) {
            Some(Shortcut::Cancel) => answer_that_leaves(&prompt)
                .map_or(Response::Unused, |input| {
                    Response::Do(UiAction::Play(input))
                }),
            Some(Shortcut::Advance) if matches!(prompt, Prompt::Continue { .. }) => list.pick(),
            // Space is pressed in a hurry to get through lines, so it must not pick an option.
            Some(Shortcut::Advance) => Response::Done,
            Some(Shortcut::Scrollback) => Response::Unused,
            _ => list.press(key, context),
        }
    }

    fn point(&mut self, mouse: Mouse, at: Position, _: &mut Context) -> Response {
        match self.list.as_mut().map(|list| list.point(mouse, at)) {
            None => Response::Pass,
            Some(Response::Pass) => Response::Done,
            Some(response) => response,
        }
    }

    fn receive(&mut self, _: &Term, _: &mut Context) -> Response {
        if self.list.is_some() {
            Response::Unused
        } else {
            Response::Pass
        }
    }

    fn sync(&mut self, context: &Context) {
        let session = context.session();
        let asked = if context.log().is_telling() {
            None
        } else {
            menus::question(&session.play.prompt(), session)
        };
        match (&mut self.list, asked) {
            (Some(list), Some(newer)) if self.turn == context.log().turn() => list.update(newer),
            (_, asked) => self.list = asked,
        }
        self.turn = context.log().turn();
    }

    /// It grows over the picture rather than squeezing it, so nothing jumps.
    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        if self.list.is_none() {
            return;
        }
        let below = frame.below_picture;
        let columns = below.inner(Margin::new(1, 0)).width;
        let option_rows = self.height(columns).min(area.height * 3 / 5);
        let height = below
            .height
            .max(option_rows + LOG_ROWS.min(area.height / 5))
            .min(area.height);
        let panel = Rect {
            y: below.bottom().saturating_sub(height),
            height,
            ..below
        };
        frame.clear(panel);
        frame
            .buttons
            .retain(|button| !button.area.intersects(panel));

        let latest = Latest::new(shown, columns, height - option_rows);
        let [log, options] =
            Layout::vertical([Constraint::Length(latest.height()), Constraint::Fill(1)])
                .horizontal_margin(1)
                .areas(panel);
        let news = latest.set_aside.clone();
        latest.draw(log, frame);
        self.draw_options(options, frame, shown);
        let title = self.list.as_ref().map_or("", List::title);
        draw_news(options, frame, shown, title, &news);
    }

    fn hints(&self, shown: &Shown) -> Option<Vec<Hint>> {
        self.list.as_ref()?;
        let can_leave = answer_that_leaves(&shown.session.play.prompt()).is_some();
        Some(vec![
            Hint::Arrows,
            Hint::Key(Shortcut::Confirm, Phrase::ToChoose),
            Hint::Key(Shortcut::Bag, Phrase::ToBag),
            Hint::Key(Shortcut::Undo, Phrase::ToUndo),
            Hint::Key(
                Shortcut::Cancel,
                if can_leave {
                    Phrase::ToLeave
                } else {
                    Phrase::ToMenu
                },
            ),
            Hint::Key(Shortcut::Help, Phrase::ToHelp),
        ])
    }
}
