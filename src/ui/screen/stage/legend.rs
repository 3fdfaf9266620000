//! Under the picture, the names that it could not hold: those of numbers, and of what is out of view.

use std::collections::HashSet;

use super::area::{Area, Cell};
use super::canvas::Canvas;
use super::figures::Figures;
use super::plan::Plan;
use crate::i18n::Message;
use crate::ui::screen::frame::Shown;
use crate::ui::screen::text::{Place, fitted, flow, rows_taken, width};
use crate::ui::screen::theme::{BOLD, PICKED};

const GAP: u16 = 1;

struct Entry {
    id: String,
    color: Option<[u8; 3]>,
    /// With a mark before it if its thing is out of view to the left.
    number: String,
    /// That, and the name.
    text: String,
}

#[derive(Default)]
pub struct Legend {
    entries: Vec<Entry>,
    places: Vec<Place>,
    pub area: Area,
}

impl Legend {
    pub fn new(figures: Figures, plan: &Plan, area: Area) -> Legend {
        let columns = (area.w - 2).max(1) as u16;
        let spots = plan.spots().iter().filter(|spot| spot.shows_name());
        let named: HashSet<&str> = spots.map(|spot| spot.subject.id.as_str()).collect();
        let in_view = figures.projection.area;
        let mut entries = Vec::new();
        for target in &figures.shown.view.targets {
            if named.contains(target.id.as_str()) {
                continue;
            }
            let true_area = figures.true_area(target).unwrap_or(in_view);
            let before = if true_area.right() <= in_view.x {
                "‹"
            } else {
                ""
            };
            let after = if true_area.x >= in_view.right() {
                "›"
            } else {
                ""
            };
            let number = format!("{before}{}", target.number);
            let text = fitted(&format!("{number} {}{after}", target.name), columns);
            entries.push(Entry {
                id: target.id.clone(),
                color: target.color,
                number,
                text,
            });
        }
        // Each entry has a cell before it for the mark of the focus.
        let places = flow(
            entries.iter().map(|entry| width(&entry.text) + 1),
            columns + 1,
            GAP,
        );
        Legend {
            entries,
            places,
            area,
        }
    }

    pub fn rows_needed(&self) -> i32 {
        rows_taken(&self.places).into()
    }

    /// If it is cut, the last row says so.
    fn rows_shown(&self) -> i32 {
        self.area.h - i32::from(self.rows_needed() > self.area.h)
    }

    fn shown_entries(&self) -> impl Iterator<Item = (&Entry, Area)> {
        let all = self.entries.iter().zip(&self.places);
        all.take_while(|(_, place)| i32::from(place.row) < self.rows_shown())
            .map(|(entry, place)| {
                let x = self.area.x + 1 + i32::from(place.column);
                (
                    entry,
                    Area::new(
                        x,
                        self.area.y + i32::from(place.row),
                        width(&entry.text).into(),
                        1,
                    ),
                )
            })
    }

    pub fn target_at(&self, cell: Cell) -> Option<&str> {
        let (entry, _) = self.shown_entries().find(|(_, area)| area.holds(cell))?;
        Some(&entry.id)
    }

    pub fn area_of(&self, id: &str) -> Option<Area> {
        let (_, area) = self.shown_entries().find(|(entry, _)| entry.id == id)?;
        Some(area)
    }

    pub fn draw(&self, canvas: &mut Canvas, shown: &Shown, focus: Option<&str>) {
        for (entry, area) in self.shown_entries() {
            let at = Cell {
                x: area.x,
                y: area.y,
            };
            if focus == Some(&entry.id) {
                canvas.sign(Cell { x: at.x - 1, ..at }, '>', BOLD);
                canvas.text(at, &entry.text, PICKED);
            } else {
                canvas.text(at, &entry.text, Default::default());
                canvas.text(at, &entry.number, shown.theme.tint(entry.color).patch(BOLD));
            }
        }
        let count = self.entries.len() - self.shown_entries().count();
        if count > 0 {
            let at = Cell {
                x: self.area.x + 1,
                y: self.area.bottom() - 1,
            };
            canvas.text(
                at,
                &shown.messages().format(Message::MoreTargets { count }),
                BOLD,
            );
        }
    }
}
