//! One frame of the full screen, from its state.

mod canvas;
mod figures;
mod labels;
mod lists;
mod page;
mod panels;
mod stage;

use std::sync::Arc;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::Screen;
use super::actions::UiAction;
use super::menus::Overlay;
use super::sentence::Focus;
use super::theme::{BOLD, Theme};
use crate::i18n::{Message, Messages};
use crate::play::Point;
use crate::play::{Menu, Prompt, View};
use crate::session::{Colors, Session};
use crate::ui::keys::Key;
pub use canvas::is_wide;
use canvas::{Area, Canvas, wrap};
use stage::Projection;

const SMALLEST: (u16, u16) = (40, 14);
/// Wider than this, the interface is a centred column.
const WIDEST: i32 = 132;

/// What a click on part of the screen means.
#[derive(Clone, Debug, PartialEq)]
pub enum Hit {
    /// A label, or an item of the bag.
    Focus(Focus),
    /// A target's box.
    Frame(String),
    Verb(String),
    /// A row of the top list.
    Row(usize),
    Key(Key),
    UiAction(UiAction),
    /// The rest of a menu.
    Nothing,
}

/// Where a frame put things, for the mouse and the clock.
#[derive(Default)]
pub struct Layout {
    hits: Vec<(Area, Hit)>,
    projection: Option<Projection>,
    /// Lines of the passage that do not fit.
    pub page_overflow: usize,
    /// When something drawn next moves by itself.
    pub next_frame: Option<Instant>,
}

impl Layout {
    pub fn hit(&self, column: u16, row: u16) -> Option<&Hit> {
        self.hits
            .iter()
            .rev()
            .find(|(area, _)| area.contains(column.into(), row.into()))
            .map(|(_, hit)| hit)
    }

    pub fn scene_point(&self, column: u16, row: u16) -> Option<Point> {
        self.projection
            .filter(|projection| projection.area.contains(column.into(), row.into()))
            .map(|projection| projection.point(column.into(), row.into()))
    }
}

pub struct Frame {
    pub buffer: Buffer,
    pub cursor: Option<(u16, u16)>,
    pub layout: Layout,
}

/// A frame being drawn, and all that it is drawn from.
struct Drawing<'a> {
    screen: &'a Screen,
    session: &'a Session,
    /// The world as the story has told it so far.
    view: Arc<View>,
    words: &'a Messages,
    theme: Theme,
    now: Instant,
    canvas: Canvas,
    cursor: Option<(i32, i32)>,
    layout: Layout,
}

pub fn is_too_small((columns, rows): (u16, u16)) -> bool {
    columns < SMALLEST.0 || rows < SMALLEST.1
}

pub fn frame(screen: &Screen, session: &Session, now: Instant) -> Frame {
    let colors = if session.settings.colors == Colors::Auto {
        screen.options.colors
    } else {
        session.settings.colors
    };
    let mut drawing = Drawing {
        screen,
        session,
        view: match screen.story.moment() {
            Some(moment) => Arc::new(session.play.view_at(moment)),
            None => session.play.current_view().clone(),
        },
        words: session.play.messages(),
        theme: Theme {
            colors,
            ascii: session.settings.ascii,
        },
        now,
        canvas: Canvas::new(screen.options.size),
        cursor: None,
        layout: Layout::default(),
    };
    let whole = drawing.canvas.clip;
    if is_too_small(screen.options.size) {
        let message = drawing.words.format(Message::TooSmall {
            columns: SMALLEST.0.into(),
            rows: SMALLEST.1.into(),
        });
        (0..)
            .zip(wrap(&message, whole.w))
            .for_each(|(row, line)| _ = drawing.canvas.text(0, row, &line, Style::new()));
    } else {
        drawing.everything(whole.centred(WIDEST, whole.h));
    }
    let cursor = drawing
        .cursor
        .filter(|&(x, y)| whole.contains(x, y))
        .map(|(x, y)| (x as u16, y as u16));
    Frame {
        buffer: drawing.canvas.buffer,
        cursor,
        layout: drawing.layout,
    }
}

impl Drawing<'_> {
    fn mark(&mut self, area: Area, hit: Hit) {
        self.layout.hits.push((area.within(self.canvas.clip), hit));
    }

    fn everything(&mut self, area: Area) {
        let screen = self.screen;
        let (body, hints) = area.split_bottom(1);
        let question = screen
            .question
            .as_ref()
            .filter(|_| !screen.story.is_telling());
        let is_page = self.view.scene.is_none()
            || (question.is_some()
                && matches!(
                    self.session.play.prompt(),
                    Prompt::Choice {
                        menu: Menu::Passage,
                        ..
                    }
                ));
        match (screen.overlays.first(), question) {
            (Some((Overlay::Title, list)), _) => self.title(body, list),
            (_, Some(form)) if matches!(self.session.play.prompt(), Prompt::Create { .. }) => {
                self.canvas
                    .centred_text(body, body.y, &self.session.play.about().title, BOLD);
                self.popup(body.split_top(1).1, form);
            }
            _ => {
                let (header, rest) = body.split_top(1);
                self.header(header);
                if is_page {
                    self.page(rest, question)
                } else {
                    self.room(rest, question)
                }
            }
        }
        if let Some((_, list)) = screen
            .overlays
            .last()
            .filter(|(overlay, _)| *overlay != Overlay::Title)
        {
            self.layout.hits.clear();
            self.layout.page_overflow = 0;
            self.popup(body.split_top(1).1, list);
        }
        self.hints(hints);
    }
}
