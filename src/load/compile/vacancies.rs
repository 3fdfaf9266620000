//! Places for the things that a drawn room, or a layout, leaves out.
//!
//! Each takes the vacancy that covers the least of what is already there, and that is nearest to
//! floor which the hero can get to.

use super::context::Context;
use crate::game::{Actor, Placement, Scene, Thing};
use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Ground, Point, Rect, Shape};

const THING_SIZE: Point = Point::new(96.0, 48.0);
const PERSON_SIZE: Point = Point::new(48.0, 84.0);
// Where their bases would rather be, as shares of the scene's height.
const THING_ROW: f32 = 0.6;
const PERSON_ROW: f32 = 0.85;
/// In a small scene, a box takes no more than this share of either side.
const LARGEST_SHARE: f32 = 0.3;

/// These bound the work in a huge scene.
const MOST_COLUMNS: f32 = 64.0;
const MOST_ROWS: f32 = 24.0;
const MOST_STANDS: usize = 2_000;

// Costs are in units of distance.
/// Of covering something else entirely. It outweighs any distance.
const OVERLAP_COST: f32 = 100_000.0;
/// Of standing out on the floor, and not against a wall.
const IN_THE_WAY_COST: f32 = 24.0;
/// Of each unit above or below the usual height. It decides where the floor is everywhere.
const HEIGHT_COST: f32 = 0.05;
/// Of each unit by which someone sticks out of the scene.
const OUT_OF_VIEW_COST: f32 = 32.0;
/// More room than this round a box is no better.
const AMPLE_ROOM: f32 = 32.0;

/// Somewhere that a thing could go.
struct Vacancy {
    bounds: Rect,
    /// The nearest point that the hero can get to.
    stand: Point,
    /// What it costs in an empty room.
    awkwardness: f32,
    /// How many times over it covers other things.
    overlap: f32,
    /// How far it is from the nearest of them.
    room: f32,
    /// In front of all that it covers, so that it can be clicked.
    depth: f32,
}

impl Vacancy {
    fn new(bounds: Rect, stand: Point, awkwardness: f32) -> Vacancy {
        Vacancy {
            bounds,
            stand,
            awkwardness,
            overlap: 0.0,
            room: AMPLE_ROOM,
            depth: bounds.bottom(),
        }
    }

    fn cost(&self) -> f32 {
        self.overlap * OVERLAP_COST + self.awkwardness - self.room
    }

    fn note(&mut self, taken: Taken) {
        let own = self.bounds;
        let other = taken.bounds;
        let across = (own.x + own.w).min(other.x + other.w) - own.x.max(other.x);
        let down = own.bottom().min(other.bottom()) - own.y.max(other.y);
        if across > 0.0 && down > 0.0 {
            let smaller = (own.w * own.h).min(other.w * other.h);
            self.overlap += across * down / smaller;
            self.depth = self.depth.max(taken.depth + 1.0);
        }
        let gap = -across.min(down);
        self.room = self.room.min(gap.max(0.0));
    }
}

/// A part of the picture that is spoken for.
#[derive(Clone, Copy)]
struct Taken {
    bounds: Rect,
    depth: f32,
}

#[derive(Default)]
struct Vacancies {
    for_things: Vec<Vacancy>,
    for_people: Vec<Vacancy>,
}

impl Vacancies {
    /// Only those of a sort that something lacks, since they take long to find.
    fn of(cx: &Context, scene: &Scene, things: &[Thing]) -> Vacancies {
        let stands = stands(scene, things);
        let unplaced = || things.iter().filter(|thing| needs_place(cx, thing));
        let mut vacancies = Vacancies::default();
        if unplaced().any(|thing| thing.actor().is_none()) {
            vacancies.for_things = for_things(scene, &stands);
        }
        if unplaced().any(|thing| thing.actor().is_some()) {
            vacancies.for_people = for_people(scene, &stands);
        }
        for thing in things {
            vacancies.avoid_thing(thing);
        }
        let entries = scene.entries.iter().map(|entry| entry.point);
        for feet in entries.chain([scene.default_entry]) {
            vacancies.avoid_figure(feet, fitted(PERSON_SIZE, scene));
        }
        vacancies
    }

    fn avoid(&mut self, taken: Taken) {
        for vacancy in self.for_things.iter_mut().chain(&mut self.for_people) {
            vacancy.note(taken);
        }
    }

    fn avoid_figure(&mut self, feet: Point, size: Point) {
        self.avoid(Taken {
            bounds: Rect::standing(feet, size.x, size.y),
            depth: feet.y,
        });
    }

    fn avoid_thing(&mut self, thing: &Thing) {
        let is_seen = thing.is_target || thing.image.is_some() || thing.obstacle.is_some();
        let in_states = thing.state_placements.iter().map(|one| &one.placement);
        for placement in thing.placement.iter().chain(in_states) {
            if let Some(actor) = thing.actor() {
                self.avoid_figure(placement.anchor, figure_size(actor));
            } else if is_seen {
                let bounds = placement.form.bounds();
                let depth = placement.depth.unwrap_or(bounds.bottom());
                self.avoid(Taken { bounds, depth });
            }
        }
    }

    fn best_for(&self, thing: &Thing) -> Option<Placement> {
        if thing.actor().is_some() {
            return Some(Placement::at_feet(cheapest(&self.for_people)?.stand));
        }
        let vacancy = cheapest(&self.for_things)?;
        Some(Placement {
            form: Shape::Rect(vacancy.bounds),
            anchor: base(vacancy.bounds),
            depth: Some(vacancy.depth),
            approaches: vec![vacancy.stand],
        })
    }
}

/// Gives a place to each target and each bystander that has none.
pub fn fill(cx: &Context, scene: &Scene, things: &mut [Thing]) {
    if !things.iter().any(|thing| needs_place(cx, thing)) {
        return;
    }
    let mut vacancies = Vacancies::of(cx, scene, things);
    for thing in things {
        if needs_place(cx, thing) {
            thing.placement = vacancies.best_for(thing);
            thing.was_left_out = true;
            vacancies.avoid_thing(thing);
        }
    }
}

/// Whoever can be played starts at the room's entry instead.
fn needs_place(cx: &Context, thing: &Thing) -> bool {
    if thing.placement.is_some() {
        return false;
    }
    match thing.actor() {
        Some(actor) => !actor.controllable && !cx.is_player(actor.character),
        None => thing.is_target,
    }
}

fn cheapest(vacancies: &[Vacancy]) -> Option<&Vacancy> {
    vacancies
        .iter()
        .min_by(|a, b| a.cost().total_cmp(&b.cost()))
}

fn figure_size(actor: &Actor) -> Point {
    match actor.facing(&actor.standing, actor.angle) {
        Some(art) => art.size(),
        None => Point::new(PERSON_SIZE.x, actor.height.unwrap_or(PERSON_SIZE.y)),
    }
}

fn fitted(size: Point, scene: &Scene) -> Point {
    Point::new(
        size.x.min(scene.size.x * LARGEST_SHARE),
        size.y.min(scene.size.y * LARGEST_SHARE),
    )
}

/// The middle of the bottom edge.
fn base(bounds: Rect) -> Point {
    Point::new(bounds.centre().x, bounds.bottom())
}

/// Points that the hero can get to from the entry, through no link and no trigger.
fn stands(scene: &Scene, things: &[Thing]) -> Vec<Point> {
    let floor = &scene.floor;
    let mut ground = Ground::new(floor);
    for thing in things {
        if let Some(obstacle) = &thing.obstacle {
            ground.block(&floor.covered(0, obstacle));
        }
        if thing.hooks.has_trigger()
            && let Some(placement) = &thing.placement
        {
            ground.block(&floor.covered(0, &placement.form));
        }
    }
    let spots: Vec<_> = ground.reachable(ground.snap(scene.default_entry)).collect();
    let stride = spots.len().div_ceil(MOST_STANDS).max(1);
    let thinned = spots.into_iter().step_by(stride);
    thinned.map(|spot| floor.point(spot)).collect()
}

fn for_things(scene: &Scene, stands: &[Point]) -> Vec<Vacancy> {
    let size = fitted(THING_SIZE, scene);
    let mut vacancies = Vec::new();
    for y in offsets(scene.size.y - size.y, CELL_HEIGHT, MOST_ROWS) {
        for x in offsets(scene.size.x - size.x, CELL_WIDTH, MOST_COLUMNS) {
            let bounds = Rect {
                x,
                y,
                w: size.x,
                h: size.y,
            };
            let foot = base(bounds);
            let below = Point::new(foot.x, foot.y + CELL_HEIGHT / 2.0);
            let Some(stand) = nearest(stands, below) else {
                continue;
            };
            let mut awkwardness = stand.distance(below) + height_cost(foot, THING_ROW, scene);
            if stands.iter().any(|&point| bounds.contains(point)) {
                awkwardness += IN_THE_WAY_COST;
            }
            vacancies.push(Vacancy::new(bounds, stand, awkwardness));
        }
    }
    vacancies
}

fn height_cost(base: Point, row: f32, scene: &Scene) -> f32 {
    (base.y - row * scene.size.y).abs() * HEIGHT_COST
}

/// From 0 up to `span`, in about `most` steps or fewer, each a whole number of cells.
fn offsets(span: f32, cell: f32, most: f32) -> impl Iterator<Item = f32> {
    let step = (span / most / cell).ceil().max(1.0) * cell;
    let count = (span / step).min(most) as u32;
    (0..=count).map(move |index| index as f32 * step)
}

fn nearest(points: &[Point], to: Point) -> Option<Point> {
    let measured = points.iter().map(|&point| (point, point.distance(to)));
    let (nearest, _) = measured.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(nearest)
}

fn for_people(scene: &Scene, stands: &[Point]) -> Vec<Vacancy> {
    let size = fitted(PERSON_SIZE, scene);
    let mut vacancies = Vec::new();
    for &feet in stands {
        let bounds = Rect::standing(feet, size.x, size.y);
        let past_right = bounds.x + bounds.w - scene.size.x;
        let out_of_view = (-bounds.x).max(-bounds.y).max(past_right).max(0.0);
        let awkwardness = out_of_view * OUT_OF_VIEW_COST + height_cost(feet, PERSON_ROW, scene);
        vacancies.push(Vacancy::new(bounds, feet, awkwardness));
    }
    vacancies
}
