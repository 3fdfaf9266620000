//! Writes a target's name on or in its box, out of the hero's way.

use ratatui::style::Style;

use super::area::{Area, Cell};
use super::canvas::Canvas;
use super::plan::Plan;
use super::subject::{self, Spot};
use crate::ui::screen::text::{widest, width};

pub struct Label<'a> {
    pub spot: &'a Spot,
    /// The first cell of the top border after the number.
    pub after_number: Cell,
    pub ink: Style,
    pub hero: Option<Area>,
    pub plan: &'a Plan,
    pub limits: Area,
}

/// The cells inside a box that its name may use. Absent if the name is on the border, or not shown.
pub fn name_room(spot: &Spot) -> Option<Area> {
    let inside = spot.area.grown(-1, -1);
    match spot.style {
        subject::Style::Frame { name_rows } => (name_rows > 0).then_some(Area {
            h: name_rows,
            ..inside
        }),
        subject::Style::Named => {
            let rows = spot.subject.name_lines(spot.area.w).len() as i32;
            (rows <= inside.h).then_some(inside)
        }
        subject::Style::Numbered | subject::Style::Bare => None,
    }
}

impl Label<'_> {
    /// At the top of `room`, or wherever in it the hero does not stand. Gives the cells set aside
    /// for it there.
    pub fn write_inside(&self, canvas: &mut Canvas, room: Area) -> Area {
        let lines = self.spot.subject.name_lines(self.spot.area.w);
        let usual = Area {
            y: room.y,
            ..room.centred(widest(&lines).into(), lines.len() as i32)
        };
        let columns = [usual.x, room.x, room.right() - usual.w];
        let mut blocks = (room.y..=room.bottom() - usual.h)
            .flat_map(|y| columns.map(|x| Area { x, y, ..usual }));
        let clear_block = blocks.find(|&block| !self.is_hidden(block));
        if clear_block.is_none()
            && let Some(row) = self.clear_row()
        {
            self.write_row(canvas, row);
            return usual;
        }
        let block = clear_block.unwrap_or(usual);
        for (y, line) in (block.y..).zip(&lines) {
            let x = block.x + (block.w - i32::from(width(line))) / 2;
            canvas.text(Cell { x, y }, line, self.ink);
        }
        block
    }

    pub fn write_on_border(&self, canvas: &mut Canvas) {
        self.write_row(canvas, self.clear_row().unwrap_or(self.top_row()));
    }

    fn is_hidden(&self, area: Area) -> bool {
        self.hero.is_some_and(|hero| hero.overlaps(area))
    }

    /// The cells of a space and the name, after the number.
    fn top_row(&self) -> Area {
        let columns = 1 + i32::from(width(&self.spot.subject.name));
        Area::new(self.after_number.x, self.after_number.y, columns, 1)
    }

    /// A place for the name on one line: on the top or bottom border, or else just past one.
    fn clear_row(&self) -> Option<Area> {
        let area = self.spot.area;
        let top = self.top_row();
        let bottom = Area {
            y: area.bottom() - 1,
            ..top
        };
        let on_borders = [top, bottom]
            .into_iter()
            .filter(|row| row.right() < area.right());
        let x = area.x + (area.w - top.w) / 2;
        let past_borders = [area.y - 1, area.bottom()]
            .map(|y| Area { x, y, ..top }.pushed_into(self.limits))
            .into_iter()
            .filter(|&row| self.is_free(row));
        on_borders
            .chain(past_borders)
            .find(|&row| !self.is_hidden(row))
    }

    fn is_free(&self, row: Area) -> bool {
        let mut spots = self.plan.spots().iter();
        self.limits.encloses(row) && spots.all(|spot| !spot.area.overlaps(row))
    }

    fn write_row(&self, canvas: &mut Canvas, row: Area) {
        let name = format!(" {}", self.spot.subject.name);
        canvas.text(Cell { x: row.x, y: row.y }, &name, self.ink);
    }
}
