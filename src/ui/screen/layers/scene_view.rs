//! How a scene shares out the window, and where the last frame put things.

use std::collections::HashSet;

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};

use crate::play::{Point, View};
use crate::ui::screen::action::Focus;
use crate::ui::screen::frame::{Button, Frame, Shown, button_at};
use crate::ui::screen::panels::controls::{self, Verbs};
use crate::ui::screen::panels::lines::{Latest, draw_rule};
use crate::ui::screen::panels::{header, side};
use crate::ui::screen::sentence::Sentence;
use crate::ui::screen::stage::{Picture, rows_wanted};

const FEWEST_PICTURE_ROWS: u16 = 4;
/// The log has a fifth of the window, within these bounds, and whatever the picture leaves.
const FEWEST_LOG_ROWS: u16 = 2;
const MOST_LOG_ROWS: u16 = 9;
/// A log with more rows than this has a rule above it.
const UNRULED_LOG_ROWS: u16 = 6;
/// A long line being told may cover the controls, up to this many rows.
const MOST_TOLD_ROWS: u16 = 12;

#[derive(Default)]
pub struct SceneView {
    picture: Picture,
    /// The items and exits outside the picture.
    buttons: Vec<Button<Focus>>,
    /// Where in the scene the mouse last was.
    pub pointer: Option<Point>,
}

/// What lies under the pointer.
pub struct Pointed {
    /// The box, label or item there.
    pub focus: Option<Focus>,
    /// Whether the engine may know of something nearer, as in the open part of a frame.
    pub is_open: bool,
    pub point: Option<Point>,
}

impl SceneView {
    pub fn pointed(&self, at: Position) -> Pointed {
        let in_picture = self
            .picture
            .target_at(at)
            .map(|id| Focus::Target(id.into()));
        let focus = button_at(&self.buttons, at).cloned().or(in_picture);
        Pointed {
            is_open: focus.is_none() || self.picture.is_see_through(at),
            focus,
            point: self.picture.point_at(at),
        }
    }

    /// The targets from left to right, then the bag.
    pub fn tab_order(&self, view: &View) -> Vec<Focus> {
        let mut targets: Vec<_> = view.targets.iter().collect();
        targets.sort_by_cached_key(|target| self.picture.column_of(target));
        let mut order: Vec<Focus> = targets
            .into_iter()
            .map(|target| Focus::Target(target.id.clone()))
            .collect();
        let mut seen = HashSet::new();
        for item in view.bag.iter().filter(|item| seen.insert(&item.id)) {
            order.push(Focus::Item(item.id.clone()));
        }
        order
    }

    /// `order` is the one being carried out.
    pub fn draw(
        &mut self,
        area: Rect,
        frame: &mut Frame,
        shown: &Shown,
        sentence: &Sentence,
        order: Option<&str>,
    ) {
        let [top, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let [main, panel] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(side::width_in(area.width)),
        ])
        .areas(body);
        header::draw(top.inner(Margin::new(1, 0)), frame, shown);

        let verbs = Verbs::new(shown, main.inner(Margin::new(1, 0)).width);
        let bag_rows = u16::from(panel.is_empty());
        let log_rows = (main.height / 5).clamp(FEWEST_LOG_ROWS, MOST_LOG_ROWS);
        let most_rows = main
            .height
            .saturating_sub(1 + verbs.height() + bag_rows + log_rows);
        let picture_rows = rows_wanted(&shown.view, main.width, most_rows).max(FEWEST_PICTURE_ROWS);
        let [picture, below] =
            Layout::vertical([Constraint::Length(picture_rows), Constraint::Fill(1)]).areas(main);
        let focus = sentence.focus().and_then(Focus::target);
        self.picture.arrange(shown, picture, focus);
        self.picture.draw(frame, shown, focus);
        if shown.session.play.is_debugging() {
            self.picture.draw_markings(frame, shown, self.pointer);
        }
        frame.below_picture = below;

        let rows = [
            Constraint::Length(1),
            Constraint::Length(verbs.height()),
            Constraint::Length(bag_rows),
            Constraint::Fill(1),
        ];
        let [sentence_row, verb_rows, bag_row, log] =
            Layout::vertical(rows).horizontal_margin(1).areas(below);
        self.buttons = if panel.is_empty() {
            controls::draw_bag(bag_row, frame, shown, sentence)
        } else {
            side::draw(panel, frame, shown, sentence)
        };
        verbs.draw(verb_rows, frame, shown, sentence);
        let log = log_area(log, main, frame, shown);
        let latest = Latest::new(shown, log.width, log.height);
        controls::draw_sentence(
            sentence_row,
            frame,
            shown,
            sentence,
            order,
            &latest.set_aside,
        );
        frame.clear(log.outer(Margin::new(1, 0)));
        latest.draw(log, frame);
    }
}

/// Rules off a tall log, and lets a short one grow for a long line.
fn log_area(usual: Rect, main: Rect, frame: &mut Frame, shown: &Shown) -> Rect {
    let mut height = usual.height;
    if height > UNRULED_LOG_ROWS {
        draw_rule(Rect { height: 1, ..usual }, frame, "");
        height -= 1;
    }
    let needed = Latest::rows_being_told(shown, usual.width)
        .min(MOST_TOLD_ROWS)
        .min(main.height);
    height = height.max(needed);
    Rect {
        y: main.bottom() - height,
        height,
        ..usual
    }
}
