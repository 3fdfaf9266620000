//! Where each target's box is. It is worked out once for a room and a size, and after that only
//! mended where a thing has come, gone or moved, so that boxes hold still.

use std::collections::HashMap;

use super::area::{Area, Cell};
use super::arrangement::Arrangement;
use super::subject::{Spot, Subject};

#[derive(Default)]
pub struct Plan {
    limits: Area,
    subjects: Vec<Subject>,
    /// In drawing order: frames from the largest, then boxes.
    spots: Vec<Spot>,
}

impl Plan {
    /// New boxes keep clear of `hero` where they can.
    pub fn update(&mut self, limits: Area, subjects: Vec<Subject>, hero: Option<Area>) {
        if self.limits == limits && self.subjects == subjects {
            return;
        }
        if self.limits != limits {
            self.spots.clear();
        }
        let mut new: HashMap<&str, &Subject> = subjects
            .iter()
            .map(|subject| (subject.id.as_str(), subject))
            .collect();
        let mut kept = std::mem::take(&mut self.spots);
        kept.retain(|spot| new.get(spot.subject.id.as_str()) == Some(&&spot.subject));
        for spot in &kept {
            new.remove(spot.subject.id.as_str());
        }
        let unplaced: Vec<Subject> = subjects
            .iter()
            .filter(|subject| new.contains_key(subject.id.as_str()))
            .cloned()
            .collect();
        self.spots = if unplaced.is_empty() {
            kept
        } else {
            Arrangement::complete(limits, kept, unplaced, hero)
        };
        self.spots
            .sort_by_key(|spot| (!spot.is_frame(), -spot.area.size()));
        self.limits = limits;
        self.subjects = subjects;
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn spot_of(&self, id: &str) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.subject.id == id)
    }

    /// The one drawn last over this cell.
    pub fn spot_at(&self, cell: Cell) -> Option<&Spot> {
        self.spots.iter().rfind(|spot| spot.area.holds(cell))
    }
}
