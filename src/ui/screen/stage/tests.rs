//! What must hold of a plan, for any heap of overlapping targets. `tests/pictures.rs` reads the
//! same rules off the screen.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::area::Area;
use super::plan::Plan;
use super::subject::{Outline, Spot, Style, Subject};

const ROOMS: u64 = 300;
const WORDS: [&str; 8] = [
    "urn",
    "old",
    "brass",
    "ladder",
    "tin of",
    "captain's",
    "barometer",
    "錨",
];

struct Room {
    limits: Area,
    subjects: Vec<Subject>,
}

fn random_room(seed: u64, share_with_art: f64) -> Room {
    let mut dice = Pcg32::seed_from_u64(seed);
    let limits = if seed.is_multiple_of(2) {
        Area::new(0, 1, 80, 15)
    } else {
        Area::new(0, 1, dice.random_range(80..170), dice.random_range(15..42))
    };
    let mut subjects = Vec::new();
    for number in 1..=dice.random_range(1..=30) {
        let words: Vec<&str> = (0..dice.random_range(1..=3))
            .map(|_| WORDS[dice.random_range(0..WORDS.len())])
            .collect();
        let bounds = Area::new(
            dice.random_range(0..limits.w),
            dice.random_range(1..=limits.h),
            dice.random_range(1..limits.w / 3),
            dice.random_range(1..limits.h / 2),
        );
        subjects.push(Subject {
            id: format!("thing{number}"),
            number,
            name: words.join(" "),
            bounds: bounds.within(limits),
            kind: if dice.random_bool(share_with_art) {
                Outline::Art
            } else {
                Outline::Region
            },
        });
    }
    Room { limits, subjects }
}

fn planned(room: &Room) -> Plan {
    let mut plan = Plan::default();
    plan.update(room.limits, room.subjects.clone(), None);
    plan
}

fn assert_apart(spots: &[Spot], seed: u64) {
    for (index, a) in spots.iter().enumerate() {
        for b in &spots[index + 1..] {
            let is_nested = a.is_frame() && a.interior().encloses(b.area);
            assert!(
                is_nested || !a.area.overlaps(b.area),
                "seed {seed}: {a:?} and {b:?}"
            );
        }
    }
}

/// Whether the bare number would fit anywhere that touches its thing.
fn has_room_for_number(plan: &Plan, spot: &Spot, limits: Area) -> bool {
    let shape = spot.subject.bare_shape();
    limits
        .cells()
        .map(|corner| Area::new(corner.x, corner.y, shape.w, shape.h))
        .filter(|&place| limits.encloses(place) && place.overlaps(spot.subject.bounds))
        .any(|place| place.cells().all(|cell| plan.spot_at(cell).is_none()))
}

#[test]
fn every_target_has_a_place_of_its_own_on_its_thing() {
    for seed in 0..ROOMS {
        let room = random_room(seed, if seed % 3 == 0 { 0.3 } else { 0.0 });
        let plan = planned(&room);
        assert_eq!(plan.spots().len(), room.subjects.len(), "seed {seed}");
        assert_apart(plan.spots(), seed);
        for spot in plan.spots() {
            assert!(room.limits.encloses(spot.area), "seed {seed}: {spot:?}");
            let bounds = spot.subject.bounds;
            // Only a number may stand off its thing, and only if others leave it no room there.
            let is_excused =
                || !spot.shows_name() && !has_room_for_number(&plan, spot, room.limits);
            assert!(
                spot.area.overlaps(bounds) || is_excused(),
                "seed {seed}: {spot:?}"
            );
        }
    }
}

#[test]
fn in_a_room_of_ordinary_fullness_nearly_every_box_has_its_name() {
    let mut all = 0;
    let mut shrunk = 0;
    for seed in 0..ROOMS {
        let mut room = random_room(seed, 0.0);
        room.subjects.truncate(11);
        all += room.subjects.len();
        shrunk += planned(&room)
            .spots()
            .iter()
            .filter(|spot| !spot.shows_name())
            .count();
    }
    assert!(shrunk * 100 < all, "{shrunk} of {all}");
}

#[test]
fn in_a_heap_it_is_the_smallest_that_shrink() {
    let subject = |number: usize| Subject {
        id: number.to_string(),
        number,
        name: "captain's barometer".into(),
        bounds: Area::new(20 - number as i32, 4, 2 * number as i32, 4),
        kind: Outline::Region,
    };
    let room = Room {
        limits: Area::new(0, 1, 40, 10),
        subjects: (1..=14).map(subject).collect(),
    };
    let plan = planned(&room);
    assert_ne!(plan.spot_of("1").unwrap().style, Style::Named);
    assert_eq!(plan.spot_of("14").unwrap().style, Style::Named);
}

#[test]
fn when_a_thing_goes_no_box_moves_and_when_one_comes_few_do() {
    let mut moved = 0;
    for seed in 0..ROOMS {
        let mut room = random_room(seed, 0.0);
        let newcomer = room.subjects.pop().unwrap();
        let mut plan = planned(&room);
        let before = plan.spots().to_vec();
        let with_newcomer = [room.subjects.clone(), vec![newcomer]].concat();
        plan.update(room.limits, with_newcomer, None);
        assert_apart(plan.spots(), seed);
        let has_moved = |old: &&Spot| plan.spot_of(&old.subject.id).unwrap().area != old.area;
        let count = before.iter().filter(has_moved).count();
        assert!(count <= 8, "seed {seed}: {count} boxes moved");
        moved += count;

        let crowded = plan.spots().to_vec();
        plan.update(room.limits, room.subjects, None);
        for spot in plan.spots() {
            assert!(
                crowded
                    .iter()
                    .any(|old| old.subject == spot.subject && old.area == spot.area)
            );
        }
    }
    assert!(moved < ROOMS as usize, "{moved} boxes moved in all");
}
