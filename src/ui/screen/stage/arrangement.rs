//! Gives places to the targets that have none, moving as few of the others as it can.
//!
//! Art is framed first. Then, from the smallest true area to the largest, each target gets the
//! box that strays least from its bounds. One that finds no free place takes one from smaller
//! boxes, which move or else shrink to their number.

use super::area::Area;
use super::boxes::{Ground, grow, walls_of};
use super::frames::frame;
use super::subject::{Outline, Shape, Spot, Style, Subject};
use super::tally::{Coat, Tally};

/// The cost, in cells, of covering the whole of another target's bounds.
const WHOLE_TARGET: f64 = 45.0;
const CELL_OF_ART: f64 = 4.0;
const CELL_OF_HERO: f64 = 3.0;
/// Boxes cannot be packed tighter than this and still overlap their things.
const FULLEST: f64 = 0.8;
/// Each target needs at least this many cells, even as a bare number.
const CELLS_A_TARGET: i64 = 4;

pub struct Arrangement {
    limits: Area,
    claims: Tally,
    spots: Vec<Spot>,
    /// Those that found no place anywhere, and are not worth a second search.
    hopeless: Vec<Shape>,
}

/// What covering one cell of its bounds takes from a target.
fn claim(subject: &Subject) -> f64 {
    match subject.kind {
        Outline::Anywhere => 0.0,
        Outline::Art | Outline::Region => WHOLE_TARGET / subject.bounds.size().max(1) as f64,
    }
}

fn claims(limits: Area, subjects: &[&Subject], hero: Option<Area>) -> Tally {
    let mut coats = Vec::new();
    for subject in subjects {
        coats.push(Coat {
            area: subject.bounds,
            amount: claim(subject),
        });
        if subject.kind == Outline::Art {
            coats.push(Coat {
                area: subject.bounds,
                amount: CELL_OF_ART,
            });
        }
    }
    if let Some(area) = hero {
        coats.push(Coat {
            area,
            amount: CELL_OF_HERO,
        });
    }
    Tally::new(limits, coats)
}

fn cells_of(shape: Shape) -> i64 {
    i64::from(shape.w * shape.h)
}

impl Arrangement {
    /// The places of `kept` and of as many of `new` as there is room for.
    pub fn complete(
        limits: Area,
        kept: Vec<Spot>,
        mut new: Vec<Subject>,
        hero: Option<Area>,
    ) -> Vec<Spot> {
        let all: Vec<&Subject> = kept.iter().map(|spot| &spot.subject).chain(&new).collect();
        let claims = claims(limits, &all, hero);
        let room = ((limits.size() / CELLS_A_TARGET) as usize).saturating_sub(kept.len());
        new.sort_by_key(|subject| subject.bounds.size());
        new.drain(..new.len().saturating_sub(room));

        let mut arrangement = Arrangement {
            limits,
            claims,
            spots: kept,
            hopeless: Vec::new(),
        };
        let unframed = arrangement.frame_art(new);
        arrangement.place_boxes(unframed);
        arrangement.regrow();
        arrangement.spots
    }

    /// Gives back those that need a box, smallest first.
    fn frame_art(&mut self, new: Vec<Subject>) -> Vec<Subject> {
        let mut unframed = Vec::new();
        for subject in new {
            let frames = self.spots.iter().filter(|spot| spot.is_frame());
            let framed = match subject.kind {
                Outline::Art => frame(&subject, self.limits, &self.claims, frames),
                Outline::Region | Outline::Anywhere => None,
            };
            match framed {
                Some(spot) => {
                    unframed.extend(self.evict(spot.area));
                    self.spots.push(spot);
                }
                None => unframed.push(subject),
            }
        }
        unframed.sort_by_key(|subject| subject.bounds.size());
        unframed
    }

    fn place_boxes(&mut self, subjects: Vec<Subject>) {
        let shrunk = self.how_many_must_shrink(&subjects);
        for (index, subject) in subjects.into_iter().enumerate() {
            if index < shrunk {
                self.place_number(subject);
            } else if let Err(subject) = self.place_named(subject) {
                self.push_in(subject);
            }
        }
    }

    /// How many of the smallest must be numbers for the rest to have any chance.
    fn how_many_must_shrink(&self, subjects: &[Subject]) -> usize {
        let taken: i64 = self
            .spots
            .iter()
            .filter(|spot| !spot.is_frame())
            .map(|spot| spot.core.size())
            .sum();
        let numbers: i64 = subjects
            .iter()
            .map(|subject| cells_of(subject.numbered_shape()))
            .sum();
        let mut free = (self.limits.size() as f64 * FULLEST) as i64 - taken - numbers;
        for (index, subject) in subjects.iter().enumerate().rev() {
            let named = subject
                .named_shapes(self.limits)
                .into_iter()
                .map(cells_of)
                .min();
            free -= named.map_or(0, |cells| cells - cells_of(subject.numbered_shape()));
            if free < 0 {
                return index + 1;
            }
        }
        0
    }

    /// The cells that any of these shapes could cover while it overlaps `reach`.
    fn surroundings(&self, reach: Area, shapes: &[Shape]) -> Area {
        let columns = shapes.iter().map(|shape| shape.w).max().unwrap_or(0);
        let rows = shapes.iter().map(|shape| shape.h).max().unwrap_or(0);
        reach.grown(columns, rows).within(self.limits)
    }

    /// Within `near`, the cells of frames, and of the boxes that `stays` picks.
    fn walls(&self, near: Area, stays: impl Fn(&Spot) -> bool) -> Tally {
        let mut areas = Vec::new();
        for spot in &self.spots {
            if spot.is_frame() {
                areas.extend(walls_of(spot));
            } else if stays(spot) {
                areas.push(spot.core);
            }
        }
        Tally::of_areas(near, areas)
    }

    fn ground<'a>(&'a self, walls: &'a Tally) -> Ground<'a> {
        Ground {
            limits: self.limits,
            walls,
            claims: &self.claims,
            movable: None,
        }
    }

    /// Gives the subject back if there is no free place for its name.
    fn place_named(&mut self, subject: Subject) -> Result<(), Subject> {
        let shapes = subject.named_shapes(self.limits);
        let walls = self.walls(self.surroundings(subject.bounds, &shapes), |_| true);

        let Some(core) =
            self.ground(&walls)
                .best_place(&subject, &shapes, subject.bounds, claim(&subject))
        else {
            return Err(subject);
        };
        self.spots.push(Spot::new(subject, Style::Named, core));
        Ok(())
    }

    /// Takes the place of the named boxes of smaller things, and finds them others.
    fn push_in(&mut self, subject: Subject) {
        let size = subject.bounds.size();
        let shapes = subject.named_shapes(self.limits);
        let near = self.surroundings(subject.bounds, &shapes);
        let walls = self.walls(near, |spot| {
            !spot.shows_name() || spot.subject.bounds.size() > size
        });
        let boxes = self.spots.iter().filter(|spot| !spot.is_frame());
        let movable = Tally::of_areas(near, boxes.map(|spot| spot.core));
        let ground = Ground {
            movable: Some(&movable),
            ..self.ground(&walls)
        };
        let Some(core) = ground.best_place(&subject, &shapes, subject.bounds, claim(&subject))
        else {
            return self.place_number(subject);
        };
        let before = self.spots.clone();
        let evicted = self.evict(core);
        self.spots
            .push(Spot::new(subject.clone(), Style::Named, core));
        let mut are_all_at_home = true;
        for other in evicted {
            if let Err(other) = self.place_named(other) {
                are_all_at_home &= self.place_number_at_home(other).is_ok();
            }
        }
        // A name is not worth driving another target off its thing.
        if !are_all_at_home {
            self.spots = before;
            self.place_number(subject);
        }
    }

    /// Removes the boxes that need any of these cells.
    fn evict(&mut self, area: Area) -> Vec<Subject> {
        self.hopeless.clear();
        let evicted = self
            .spots
            .extract_if(.., |spot| !spot.is_frame() && spot.core.overlaps(area));
        evicted.map(|spot| spot.subject).collect()
    }

    /// On its thing if any cell of that is free, and otherwise as near as can be.
    fn place_number(&mut self, subject: Subject) {
        if let Err(subject) = self.place_number_at_home(subject) {
            // With no cell left at all, only the legend has it.
            let _ = self.place_number_within(subject, self.limits);
        }
    }

    fn place_number_at_home(&mut self, subject: Subject) -> Result<(), Subject> {
        let bounds = subject.bounds;
        self.place_number_within(subject, bounds)
    }

    fn place_number_within(&mut self, subject: Subject, reach: Area) -> Result<(), Subject> {
        if self.hopeless.contains(&subject.bare_shape()) {
            return Err(subject);
        }
        let near = self.surroundings(reach, &[subject.numbered_shape()]);
        let walls = self.walls(near, |_| true);
        for (style, shape) in [
            (Style::Numbered, subject.numbered_shape()),
            (Style::Bare, subject.bare_shape()),
        ] {
            if self.hopeless.contains(&shape) {
                continue;
            }
            if let Some(core) =
                self.ground(&walls)
                    .best_place(&subject, &[shape], reach, claim(&subject))
            {
                self.spots.push(Spot::new(subject, style, core));
                return Ok(());
            }
            if reach == self.limits {
                self.hopeless.push(shape);
            }
        }
        Err(subject)
    }

    /// A box that had grown over a place now taken starts again. The others keep their size.
    fn regrow(&mut self) {
        let mut growing = Vec::new();
        for index in 0..self.spots.len() {
            let spot = &self.spots[index];
            let mut others = self
                .spots
                .iter()
                .filter(|other| other.subject.id != spot.subject.id);
            let is_new = spot.area == spot.core;
            if is_new || others.any(|other| other.core.overlaps(spot.area)) {
                self.spots[index].area = self.spots[index].core;
                growing.push(index);
            }
        }
        grow(&mut self.spots, growing);
    }
}
