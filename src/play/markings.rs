//! The geometry of a room that a player never sees, for its author to look at.

use super::playthrough::Play;
use crate::geometry::{Point, Shape};

/// A part of a room's geometry.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Marking {
    /// What it is.
    pub kind: MarkingKind,
    /// The id of its entry or its thing. Empty for the floor.
    pub id: String,
    /// Closed polygons, or else a single point.
    pub outlines: Vec<Vec<Point>>,
}

/// What a [`Marking`] marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkingKind {
    /// The edge of the floor, or of a hole in it.
    Floor,
    /// The floor that a thing blocks.
    Obstacle,
    /// A region with `in` or `out`.
    Trigger,
    /// Where someone arrives.
    Entry,
    /// Where someone stands to act on a thing.
    Approach,
}

impl Play {
    /// The floor, the entries, and the geometry of each thing that is visible now.
    pub fn markings(&self) -> Vec<Marking> {
        let world = self.world();
        let room = world.room();
        let mut markings = Vec::new();
        let mut mark = |kind, id: &str, outlines| {
            markings.push(Marking {
                kind,
                id: id.to_owned(),
                outlines,
            })
        };
        for zone in &room.scene.floor.zones {
            let shapes = [&zone.area].into_iter().chain(&zone.holes);
            mark(
                MarkingKind::Floor,
                "",
                shapes.flat_map(Shape::outlines).collect(),
            );
        }
        for thing in room.things.iter().filter(|thing| world.is_visible(thing)) {
            let id = self.game.name(thing.id);
            if let Some(obstacle) = &thing.obstacle {
                mark(MarkingKind::Obstacle, id, obstacle.outlines());
            }
            let Some(placement) = thing.written_placement() else {
                continue;
            };
            if thing.trigger.is_some() || thing.is_stood_in {
                mark(MarkingKind::Trigger, id, placement.form.outlines());
            }
            for &point in &placement.approaches {
                mark(MarkingKind::Approach, id, vec![vec![point]]);
            }
        }
        for entry in &room.scene.entries {
            mark(
                MarkingKind::Entry,
                self.game.name(entry.id),
                vec![vec![entry.point]],
            );
        }
        markings
    }
}
