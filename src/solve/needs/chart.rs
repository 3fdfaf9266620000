//! Boxes and arrows, for others to write in some notation.

/// A chart. Its texts are the author's, as they are.
#[derive(Default)]
pub struct Chart {
    pub boxes: Vec<Panel>,
    pub arrows: Vec<Arrow>,
}

/// One box.
pub struct Panel {
    pub lines: Vec<String>,
    pub look: Look,
}

/// What sort of thing a box stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// Where play begins, or a way in from anywhere.
    Source,
    /// An ending or an objective.
    Goal,
}

/// Its ends are indexes of boxes.
#[derive(Clone, Default, PartialEq)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub label: String,
    /// It is open only under a condition.
    pub is_dashed: bool,
    pub is_two_way: bool,
}

impl Chart {
    /// Adds a box, and gives its index.
    pub(super) fn add(&mut self, lines: Vec<String>, look: Look) -> usize {
        self.boxes.push(Panel { lines, look });
        self.boxes.len() - 1
    }
}
