//! Frames round art. One may lie inside another, but they never cross.

use super::area::Area;
use super::subject::{Spot, Style, Subject};
use super::tally::Tally;

/// The cost, in cells, of drawing one side of a frame over the edge of its own art.
const TIGHT_SIDE: f64 = 25.0;
/// The cost of a name inside the frame, where it could be taken for part of the art.
const NAME_INSIDE: f64 = 12.0;

struct Candidate {
    spot: Spot,
    cost: f64,
}

/// The best frame that crosses none of `others`. `claims` is what it would cover of other targets.
pub fn frame<'a>(
    subject: &Subject,
    limits: Area,
    claims: &Tally,
    others: impl Iterator<Item = &'a Spot> + Clone,
) -> Option<Spot> {
    let mut best: Option<Candidate> = None;
    for mut candidate in candidates(subject, limits) {
        let area = candidate.spot.area;
        if !limits.encloses(area) || others.clone().any(|other| cross(&candidate.spot, other)) {
            continue;
        }
        let natural = subject.bounds.grown(1, 1).within(area);
        candidate.cost += claims.sum(area) - claims.sum(natural);
        candidate.cost += (area.size() - natural.size()) as f64 / 2.0;
        if best.as_ref().is_none_or(|best| candidate.cost < best.cost) {
            best = Some(candidate);
        }
    }
    best.map(|best| best.spot)
}

fn cross(a: &Spot, b: &Spot) -> bool {
    a.area.overlaps(b.area) && !a.interior().encloses(b.area) && !b.interior().encloses(a.area)
}

fn candidates(subject: &Subject, limits: Area) -> Vec<Candidate> {
    let art = subject.bounds;
    let mut all = Vec::new();
    for tight in 0..16_u8 {
        // Each bit says whether one side lies on the art's outermost cells.
        let [left, right, top, bottom] = [1, 2, 4, 8].map(|side| i32::from(tight & side == 0));
        let area = Area::new(
            art.x - left,
            art.y - top,
            art.w + left + right,
            art.h + top + bottom,
        )
        .within(limits);
        if area.h >= 2 {
            add_labelled(
                subject,
                area,
                TIGHT_SIDE * f64::from(tight.count_ones()),
                limits,
                &mut all,
            );
        }
    }
    all
}

/// The ways to make room for the name: a wider frame, or a taller one.
fn add_labelled(subject: &Subject, area: Area, cost: f64, limits: Area, all: &mut Vec<Candidate>) {
    for wider in widened(area, subject.caption_width(), limits) {
        let spot = Spot::new(subject.clone(), Style::Frame { name_rows: 0 }, wider);
        all.push(Candidate { spot, cost });
    }
    if area.w >= subject.caption_width() {
        return;
    }
    let narrowest = subject
        .named_shapes(limits)
        .iter()
        .map(|shape| shape.w)
        .min();
    for wider in widened(area, narrowest.unwrap_or(limits.w + 1), limits) {
        let name_rows = subject.name_lines(wider.w).len() as i32;
        let taller = Area {
            y: wider.y - name_rows,
            h: wider.h + name_rows,
            ..wider
        };
        let spot = Spot::new(subject.clone(), Style::Frame { name_rows }, taller);
        all.push(Candidate {
            spot,
            cost: cost + NAME_INSIDE,
        });
    }
}

/// At least `w` wide: evenly, to the right, or to the left.
fn widened(area: Area, w: i32, limits: Area) -> Vec<Area> {
    let extra = w - area.w;
    if extra <= 0 {
        return vec![area];
    }
    let moved = [extra / 2, 0, extra].map(|left| Area {
        x: area.x - left,
        w,
        ..area
    });
    moved.map(|wider| wider.pushed_into(limits)).into()
}
