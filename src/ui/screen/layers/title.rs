//! Before a game begins: its art, its title and the first menu.

use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::i18n::Phrase;
use crate::play::About;
use crate::ui::keys::{Key, Mouse};
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::Shortcut;
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::line::Voice;
use crate::ui::screen::list::List;
use crate::ui::screen::menus::title_menu;
use crate::ui::screen::panels::lines::rows_of;
use crate::ui::screen::text::{widest, wrap};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM};

const ART_COLOR: [u8; 3] = [230, 170, 50];
const MARGIN: u16 = 4;

#[derive(Default)]
pub struct Title {
    menu: List,
}

fn heading(about: &About, columns: u16, shown: &Shown) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for text in wrap(&about.title, columns) {
        lines.push(Span::styled(text, shown.theme.tint(ACCENT).patch(BOLD)).into());
    }
    if let Some(tagline) = &about.tagline {
        lines.extend(
            wrap(tagline, columns)
                .into_iter()
                .map(|text| Line::from(Span::styled(text, DIM))),
        );
    }
    for warning in shown
        .log
        .lines()
        .iter()
        .filter(|line| line.voice == Voice::Warning)
    {
        lines.extend(rows_of(warning, true, columns, shown.theme));
    }
    lines
}

impl Layer for Title {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        match key {
            Key::Char(' ') => self.menu.pick(),
            key => self.menu.press(key, context),
        }
    }

    fn point(&mut self, mouse: Mouse, at: Position, _: &mut Context) -> Response {
        self.menu.point(mouse, at)
    }

    fn sync(&mut self, context: &Context) {
        self.menu.update(title_menu(context.session()));
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let about = shown.session.play.about();
        let heading = heading(&about, area.width.saturating_sub(MARGIN), shown);
        let menu_rows = self.menu.rows().len() as u16;
        let heading_rows =
            (heading.len() + 1).min(area.height.saturating_sub(menu_rows).into()) as u16;
        let mut art = about
            .art
            .as_ref()
            .map_or(&[][..], |art| shown.frame_of(art));
        if art.len() >= area.height.saturating_sub(heading_rows + menu_rows).into() {
            art = &[];
        }
        let art_rows = if art.is_empty() {
            0
        } else {
            art.len() as u16 + 1
        };
        let [art_area, heading_area, menu_area] =
            Layout::vertical([art_rows, heading_rows, menu_rows])
                .flex(Flex::Center)
                .areas(area);

        let picture: Vec<Line> = art
            .iter()
            .map(|row| Span::styled(row.as_str(), shown.theme.tint(ART_COLOR)).into())
            .collect();
        frame.render(
            Paragraph::new(picture),
            art_area.centered_horizontally(Constraint::Length(widest(art))),
        );
        frame.render(Paragraph::new(heading).centered(), heading_area);
        let menu_area =
            menu_area.centered_horizontally(Constraint::Length(self.menu.natural_width()));
        self.menu.draw(menu_area, frame, shown.theme);
    }

    fn hints(&self, _: &Shown) -> Option<Vec<Hint>> {
        Some(vec![
            Hint::Arrows,
            Hint::Key(Shortcut::Confirm, Phrase::ToChoose),
            Hint::Key(Shortcut::Help, Phrase::ToHelp),
        ])
    }
}
