//! One frame of the screen: what it is drawn from, and what it is drawn on.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell as BufferCell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::action::UiAction;
use super::log::MessageLog;
use super::spare_buffers;
use super::text::{is_one_cell, width};
use super::theme::Theme;
use crate::i18n::Messages;
use crate::play::{Art, Figure, Point, View};
use crate::session::Session;

/// No animation is drawn faster than this, whatever it asks for.
const FASTEST_FRAME_MS: u32 = 60;

/// All that a frame is drawn from.
pub struct Shown<'a> {
    pub session: &'a Session,
    pub log: &'a MessageLog,
    /// The world as the log has told it so far.
    pub view: Arc<View>,
    pub theme: Theme,
    now: Instant,
    /// All art shares one clock from here, so turning round keeps the frame number.
    opened: Instant,
    next_change: Cell<Option<Instant>>,
}

impl<'a> Shown<'a> {
    pub fn new(
        session: &'a Session,
        log: &'a MessageLog,
        theme: Theme,
        opened: Instant,
        now: Instant,
    ) -> Shown<'a> {
        let view = match log.moment() {
            Some(moment) => Arc::new(session.play.view_at(moment)),
            None => session.play.current_view().clone(),
        };
        Shown {
            session,
            log,
            view,
            theme,
            now,
            opened,
            next_change: Cell::new(None),
        }
    }

    pub fn messages(&self) -> &'a Messages {
        self.session.play.messages()
    }

    /// The frame of this art that is due now.
    pub fn frame_of<'art>(&self, art: &'art Art) -> &'art [String] {
        let mut index = 0;
        if art.frames.len() > 1 && self.session.settings.motion {
            let ms = u64::from(art.ms.max(FASTEST_FRAME_MS));
            let shown = (self.now - self.opened).as_millis() as u64 / ms;
            self.change_at(self.opened + Duration::from_millis((shown + 1) * ms));
            index = shown as usize % art.frames.len();
        }
        art.frames.get(index).map_or(&[], Vec::as_slice)
    }

    /// Where this figure has got to, if it is acting out a scripted walk.
    pub fn walker_at(&self, figure: &Figure) -> Option<Point> {
        let step = self.log.walk_step(figure.character.as_deref()?, self.now)?;
        self.change_at(step.until);
        Some(step.at)
    }

    fn change_at(&self, due: Instant) {
        let first = self.next_change.get().map_or(due, |other| other.min(due));
        self.next_change.set(Some(first));
    }

    /// When something that has been drawn next moves by itself.
    pub fn next_change(&self) -> Option<Instant> {
        self.next_change.get()
    }
}

/// A part of the screen that can be clicked.
pub struct Button<T> {
    pub area: Rect,
    pub meaning: T,
}

/// What the last of these buttons at a position means.
pub fn button_at<T>(buttons: &[Button<T>], position: Position) -> Option<&T> {
    let button = buttons
        .iter()
        .rfind(|button| button.area.contains(position))?;
    Some(&button.meaning)
}

/// What layers draw on, and leave for those above them.
pub struct Frame {
    pub buffer: Buffer,
    pub cursor: Option<Position>,
    /// The box of what has the focus, for a menu to open beside.
    pub anchor: Option<Rect>,
    /// What lies under the picture, for a question to take over.
    pub below_picture: Rect,
    pub buttons: Vec<Button<UiAction>>,
}

impl Drop for Frame {
    fn drop(&mut self) {
        spare_buffers::give_back(std::mem::take(&mut self.buffer));
    }
}

impl Frame {
    pub fn new(area: Rect) -> Frame {
        Frame {
            buffer: spare_buffers::take(area),
            cursor: None,
            anchor: None,
            below_picture: area,
            buttons: Vec::new(),
        }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, &mut self.buffer);
        }
    }

    /// The same as `render`, and far quicker for the usual signs.
    pub fn write<'t>(&mut self, line: impl Into<Line<'t>>, area: Rect) {
        let line = line.into();
        let mut signs = line.spans.iter().flat_map(|span| span.content.chars());
        if line.alignment.is_some() || line.style != Style::new() || !signs.all(is_one_cell) {
            return self.render(line, area);
        }
        let mut cells = self.cells_of(area).iter_mut();
        for span in &line.spans {
            for (sign, cell) in span.content.chars().zip(&mut cells) {
                cell.set_char(sign).set_style(span.style);
            }
        }
    }

    /// The top row of an area, as far as it is in the frame.
    fn cells_of(&mut self, area: Rect) -> &mut [BufferCell] {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return &mut [];
        }
        let start = self.buffer.index_of(area.x, area.y);
        &mut self.buffer.content[start..][..area.width.into()]
    }

    pub fn add_button(&mut self, area: Rect, meaning: UiAction) {
        self.buttons.push(Button { area, meaning });
    }

    /// Blanks an area, with any wide character that reaches into it from the left.
    pub fn clear(&mut self, area: Rect) {
        for row in area.rows() {
            self.cells_of(row).fill(BufferCell::EMPTY);
        }
        let Some(x) = area.x.checked_sub(1) else {
            return;
        };
        for y in area.top()..area.bottom() {
            if let Some(cell) = self.buffer.cell_mut((x, y))
                && width(cell.symbol()) > 1
            {
                cell.reset();
            }
        }
    }
}
