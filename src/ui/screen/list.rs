//! A list of rows with a cursor: every menu, question and page of text on the full screen.

use std::cell::Cell;

use super::actions::UiAction;
use crate::ui::keys::Key;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub label: String,
    /// Shown at the right: a value or a key.
    pub aside: String,
    /// Shown under the list while the cursor is here.
    pub detail: Option<String>,
    /// What typing picks it. 0 for none.
    pub number: usize,
    pub is_dim: bool,
    /// Absent for plain text.
    pub deed: Option<UiAction>,
}

impl Row {
    pub fn text(label: impl Into<String>) -> Row {
        Row {
            label: label.into(),
            ..Row::default()
        }
    }

    pub fn doing(label: impl Into<String>, deed: UiAction) -> Row {
        Row {
            deed: Some(deed),
            ..Row::text(label)
        }
    }

    pub fn aside(self, aside: impl Into<String>) -> Row {
        Row {
            aside: aside.into(),
            ..self
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub title: String,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// The first line shown. Drawing keeps it in range, since only drawing knows how rows wrap.
    pub scroll: Cell<usize>,
    /// The digits typed so far of a number that could go on.
    typed: usize,
}

impl List {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> List {
        let rows: Vec<Row> = rows.into_iter().collect();
        List {
            title: title.into(),
            cursor: rows.iter().position(|row| row.deed.is_some()).unwrap_or(0),
            rows,
            ..List::default()
        }
    }

    pub fn numbered(mut self) -> List {
        (1..)
            .zip(self.rows.iter_mut().filter(|row| row.deed.is_some()))
            .for_each(|(number, row)| row.number = number);
        self
    }

    /// Keeps the cursor where it was in an earlier version of the same list.
    pub fn following(self, earlier: Option<&List>) -> List {
        match earlier.filter(|earlier| {
            self.rows
                .get(earlier.cursor)
                .is_some_and(|row| row.deed.is_some())
        }) {
            Some(earlier) => List {
                cursor: earlier.cursor,
                scroll: earlier.scroll.clone(),
                typed: earlier.typed,
                ..self
            },
            None => self,
        }
    }

    pub fn is_text(&self) -> bool {
        self.rows.iter().all(|row| row.deed.is_none())
    }

    pub fn deed(&self) -> Option<UiAction> {
        self.rows.get(self.cursor)?.deed.clone()
    }

    pub fn step(&mut self, by: isize, wraps: bool) {
        let pickable: Vec<usize> = (0..self.rows.len())
            .filter(|&index| self.rows[index].deed.is_some())
            .collect();
        let Some(place) = pickable.iter().position(|&index| index == self.cursor) else {
            return self.scroll.set(self.scroll.get().saturating_add_signed(by));
        };
        let place = (place as isize).saturating_add(by);
        self.cursor = pickable[if wraps {
            place.rem_euclid(pickable.len() as isize)
        } else {
            place.clamp(0, pickable.len() as isize - 1)
        } as usize];
    }

    /// Moves the cursor, and gives the deed if the key picks a row.
    pub fn press(&mut self, key: Key) -> Option<UiAction> {
        const PAGE: isize = 8;
        const ALL: isize = 1 << 30;
        let typed = std::mem::take(&mut self.typed);
        match key {
            Key::Up | Key::BackTab | Key::Char('k') => self.step(-1, true),
            Key::Down | Key::Tab | Key::Char('j') => self.step(1, true),
            Key::PageUp => self.step(-PAGE, false),
            Key::PageDown => self.step(PAGE, false),
            Key::Home => self.step(-ALL, false),
            Key::End => self.step(ALL, false),
            Key::Enter => return self.deed(),
            Key::Char(digit @ '0'..='9') => {
                let digit = digit as usize - '0' as usize;
                let row_of = |number: usize| {
                    self.rows
                        .iter()
                        .position(|row| row.number == number && number > 0)
                };
                let (number, row) = [typed * 10 + digit, digit]
                    .into_iter()
                    .find_map(|number| Some((number, row_of(number)?)))?;
                self.cursor = row;
                if self.rows.iter().all(|row| row.number / 10 != number) {
                    return self.deed();
                }
                self.typed = number;
            }
            _ => {}
        }
        None
    }
}
