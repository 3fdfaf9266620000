//! A target as the layout sees it, and the place that it is given.

use super::area::Area;
use crate::ui::screen::text::{widest, width, wrap, wrap_whole_words};

/// A longer name could only be a description, and goes to the legend.
const LONGEST_NAME: usize = 200;
/// The widths that a name is wrapped at, to find a box that suits its thing.
const WRAPS: [u16; 4] = [20, 14, 10, 6];
/// A box's two corners, and the mark of the focus before its number.
const TRIMMINGS: i32 = 3;

/// A target in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub id: String,
    pub number: usize,
    pub name: String,
    /// Its true cells, or those of its art.
    pub bounds: Area,
    pub kind: Outline,
}

/// What a target's box is to fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    /// Its art, which stays where the author put it.
    Art,
    /// Its bounds, as nearly as the other boxes allow.
    Region,
    /// Nothing: the game gives it no place, so it may go anywhere.
    Anywhere,
}

/// How much of a target is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// A frame round its art. If the name is not on the border, it takes the first rows inside.
    Frame {
        name_rows: i32,
    },
    Named,
    /// A box with only its number. The legend names it.
    Numbered,
    /// Its number, with no room for a box.
    Bare,
}

/// The place that a target has been given.
#[derive(Clone, Debug)]
pub struct Spot {
    pub subject: Subject,
    pub style: Style,
    /// The least that it needs.
    pub core: Area,
    /// That, grown toward its bounds.
    pub area: Area,
}

/// A size that a box could have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub w: i32,
    pub h: i32,
    /// How much worse it reads than a name on one line in a box, in cells.
    pub flaw: f32,
}

impl Spot {
    pub fn new(subject: Subject, style: Style, core: Area) -> Spot {
        Spot {
            subject,
            style,
            core,
            area: core,
        }
    }

    pub fn is_frame(&self) -> bool {
        matches!(self.style, Style::Frame { .. })
    }

    pub fn shows_name(&self) -> bool {
        self.is_frame() || self.style == Style::Named
    }

    /// What its border and name leave free.
    pub fn interior(&self) -> Area {
        let inside = self.area.grown(-1, -1);
        match self.style {
            Style::Frame { name_rows } => Area {
                y: inside.y + name_rows,
                h: (inside.h - name_rows).max(0),
                ..inside
            },
            _ => inside,
        }
    }
}

impl Subject {
    pub fn digits(&self) -> i32 {
        self.number.checked_ilog10().unwrap_or(0) as i32 + 1
    }

    /// The width of a box that has only the number on its border.
    pub fn least_width(&self) -> i32 {
        self.digits() + TRIMMINGS
    }

    /// The width of a box that has the number and the name on its border.
    pub fn caption_width(&self) -> i32 {
        self.least_width() + 1 + i32::from(width(&self.name))
    }

    /// Its name, wrapped for the inside of a box this wide. Words are cut only if they must be.
    pub fn name_lines(&self, box_width: i32) -> Vec<String> {
        wrap(&self.name, (box_width - 2).clamp(1, u16::MAX.into()) as u16)
    }

    /// The smallest boxes that hold its whole name.
    pub fn named_shapes(&self, limits: Area) -> Vec<Shape> {
        const FLAW_OF_A_LINE: f32 = 3.0;
        const FLAW_OF_A_CAPTION: f32 = 16.0;
        if self.name.len() > LONGEST_NAME {
            return Vec::new();
        }
        let mut shapes = Vec::new();
        let mut wrappings = vec![self.name_lines(limits.w)];
        for columns in WRAPS {
            if columns < width(&self.name) {
                wrappings.push(wrap_whole_words(&self.name, columns));
            }
        }
        for lines in wrappings {
            let shape = Shape {
                w: (i32::from(widest(&lines)) + 2).max(self.least_width()),
                h: lines.len() as i32 + 2,
                flaw: FLAW_OF_A_LINE * lines.len() as f32,
            };
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes.push(Shape {
            w: self.caption_width(),
            h: 2,
            flaw: FLAW_OF_A_CAPTION,
        });
        shapes.retain(|shape| shape.w <= limits.w && shape.h <= limits.h);
        shapes
    }

    pub fn numbered_shape(&self) -> Shape {
        Shape {
            w: self.least_width(),
            h: 2,
            flaw: 0.0,
        }
    }

    /// With a cell for the mark of the focus, which also keeps two numbers apart.
    pub fn bare_shape(&self) -> Shape {
        Shape {
            w: self.digits() + 1,
            h: 1,
            flaw: 0.0,
        }
    }
}
