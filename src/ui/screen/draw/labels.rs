//! Gives every target a label that can be read in full: on its box if there is room, else as near as there is.

use ratatui::style::Style;

use super::canvas::{Area, fitted, width};
use super::figures::Drawn;
use super::{Drawing, Hit};
use crate::play::View;
use crate::ui::screen::sentence::Focus;
use crate::ui::screen::theme::{BOLD, PICKED};

/// The cheapest free place for a label this wide. It covers what is `avoided` only for want of a better place.
fn place(w: i32, frame: Area, stage: Area, taken: &[Area], avoided: &[Area]) -> Option<Area> {
    let seen = Some(frame.within(stage))
        .filter(|_| frame.overlaps(stage))
        .unwrap_or(frame);
    let home = (if w + 2 <= seen.w {
        seen.x + 1
    } else {
        seen.x + (seen.w - w) / 2
    })
    .min(stage.right() - w)
    .max(stage.x);
    let row_cost = |y: i32| match y - seen.y {
        0 => 0,
        _ if y == seen.bottom() - 1 => 5,
        ..0 => 6 * (seen.y - y),
        _ if y < seen.bottom() => 7 + (y - seen.y).min(4),
        _ => 6 * (y - seen.bottom()) + 9,
    };
    let mut rows: Vec<i32> = (stage.y..stage.bottom()).collect();
    rows.sort_by_key(|&y| row_cost(y));
    let mut best: Option<(i32, Area)> = None;
    for y in rows {
        if best.is_some_and(|(cost, _)| cost <= row_cost(y)) {
            break;
        }
        // The best column in a row is the ideal one, or one that just clears something.
        let in_row = || {
            taken
                .iter()
                .chain(avoided)
                .filter(|other| (other.y..other.bottom()).contains(&y))
        };
        for x in [home]
            .into_iter()
            .chain(in_row().flat_map(|other| [other.x - w - 1, other.right() + 1]))
        {
            let area = Area::row(x, y, w);
            let cost = row_cost(y)
                + (x - home).abs()
                + if avoided.iter().any(|other| other.overlaps(area)) {
                    12
                } else {
                    0
                };
            let is_free = area.within(stage) == area
                && !taken.iter().any(|other| other.grown(1, 0).overlaps(area));
            if is_free && best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, area));
            }
        }
    }
    best.map(|(_, area)| area)
}

impl Drawing<'_> {
    pub(super) fn labels(&mut self, view: &View, drawn: &Drawn, focus: Option<&str>) {
        let (stage, mut taken) = (self.canvas.clip, Vec::new());
        // A thing with no place in the scene gets its label in the corner.
        let frame = |index: usize| {
            drawn.boxes[index].unwrap_or(Area {
                w: 0,
                h: 1,
                ..stage
            })
        };
        // Small boxes have the fewest good places, so they choose first. What is out of view comes last.
        let mut order: Vec<usize> = (0..view.targets.len()).collect();
        order.sort_by_key(|&index| {
            (
                !frame(index).overlaps(stage),
                i64::from(frame(index).w) * i64::from(frame(index).h),
            )
        });
        for index in order {
            let (target, frame) = (&view.targets[index], frame(index));
            let (before, after) = (
                if frame.right() <= stage.x && frame.w > 0 {
                    "‹"
                } else {
                    ""
                },
                if frame.x >= stage.right() { "›" } else { "" },
            );
            let others = drawn
                .boxes
                .iter()
                .flatten()
                .filter(|_| !frame.overlaps(stage));
            let avoided: Vec<Area> = others.chain(&drawn.hero).copied().collect();
            // What is out of view is named along the top of its side, clear of the things that are in view.
            let frame = if frame.overlaps(stage) {
                frame
            } else {
                Area {
                    y: stage.y,
                    h: 1,
                    ..frame
                }
            };
            let number = format!("{before}{}", target.number);
            let full = fitted(&format!("{number} {}{after}", target.name), stage.w);
            let placed = [full, number.clone()].into_iter().find_map(|label| {
                Some((place(width(&label), frame, stage, &taken, &avoided)?, label))
            });
            let Some((area, label)) = placed else {
                continue;
            };
            taken.push(area);
            if !(before.is_empty() && after.is_empty()) {
                self.canvas.clear(area.grown(1, 0));
            }
            let is_focused = focus == Some(target.id.as_str());
            let style = if is_focused { PICKED } else { Style::new() };
            self.canvas.text(area.x, area.y, &label, style);
            self.canvas.text(
                area.x,
                area.y,
                &number,
                self.theme.tint(target.color).patch(BOLD).patch(style),
            );
            if is_focused {
                self.canvas.sign(area.x - 1, area.y, '>', BOLD);
                self.cursor = Some((area.x, area.y));
            }
            self.mark(area, Hit::Focus(Focus::Target(target.id.clone())));
        }
    }
}
