//! The rules of a readable room, read off the screen: seeded rooms of 1 to 30 overlapping targets,
//! in windows from 80 by 24.
#![cfg(feature = "terminal")]

#[path = "common/rig.rs"]
mod rig;

use advterm::{Figure, Input, Point, TargetKind};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rig::{Rig, game_of, session};
use serde_json::json;

const ROOMS: u64 = 60;
const WORDS: [&str; 8] = [
    "urn",
    "old",
    "brass",
    "ladder",
    "tin",
    "captain's",
    "barometer",
    "net",
];
/// Only the hero is drawn with these: names are in lower case, and nothing has the focus.
const HERO_SIGNS: &str = "O/|\\<>()";
/// Top left, top right, bottom left, bottom right, across, down.
const THING: [char; 6] = ['┌', '┐', '└', '┘', '─', '│'];
const EXIT: [char; 6] = ['╔', '╗', '╚', '╝', '═', '║'];

fn random_room(seed: u64) -> Rig {
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut room = json!({"id": "r", "hotspots": {}, "exits": {}, "layout": {"hotspots": {}}});
    for index in 0..dice.random_range(1..=30) {
        let id = format!("t{index}");
        let words: Vec<&str> = (0..dice.random_range(1..=3))
            .map(|_| WORDS[dice.random_range(0..WORDS.len())])
            .collect();
        if dice.random_bool(0.2) {
            room["exits"][&id] = json!({"name": words.join(" "), "to": "r"});
        } else {
            room["hotspots"][&id] = json!({"name": words.join(" ")});
        }
        let rect = [0..600, 0..360, 8..200, 8..200].map(|range| dice.random_range(range));
        room["layout"]["hotspots"][&id] = json!({"rect": rect});
    }
    room["layout"]["walk"] = json!({"area": [[0, 200], [640, 200], [640, 400], [0, 400]]});
    let game = json!({"id": "g", "title": "G", "start": {"room": "r"}, "rooms": [room]});
    let mut session = session(&game_of(&game.to_string()), None);
    session.apply(Input::Start).unwrap();
    let size = if seed.is_multiple_of(2) {
        (80, 24)
    } else {
        (dice.random_range(80..=200), dice.random_range(24..=55))
    };
    Rig::screen(session, size)
}

type Grid = Vec<Vec<char>>;

/// The picture and its legend, with the hero at this place.
fn picture_with_hero_at(rig: &mut Rig, x: f32) -> Grid {
    let walk = Input::Walk {
        to: Point::new(x, 380.0),
        paced: false,
    };
    rig.session.apply(walk).unwrap();
    rig.keys("Space");
    let mut rows = rig.rows();
    rows.truncate(rows.iter().position(|row| row.starts_with(" > ")).unwrap());
    let columns = usize::from(rig.terminal.screen().size().1.get());
    // The side panel names the exits again.
    let panel = if columns >= 110 {
        (columns / 4).clamp(28, 36)
    } else {
        0
    };
    rows[1..]
        .iter()
        .map(|row| {
            format!("{row:columns$}")
                .chars()
                .take(columns - panel)
                .collect()
        })
        .collect()
}

fn hero_cells(grid: &Grid) -> usize {
    grid.iter()
        .flatten()
        .filter(|sign| HERO_SIGNS.contains(**sign))
        .count()
}

#[derive(Debug, PartialEq)]
struct Closed {
    number: usize,
    is_exit: bool,
    /// The words on it and in it, with no spaces.
    text: String,
    column: usize,
    row: usize,
    right: usize,
    bottom: usize,
}

/// The box whose top left corner is here, if it is whole.
fn closed_box(grid: &Grid, column: usize, row: usize) -> Option<Closed> {
    let signs = [THING, EXIT]
        .into_iter()
        .find(|signs| signs[0] == grid[row][column])?;
    let [_, top_right, bottom_left, bottom_right, across, down] = signs;
    let right = (column..grid[row].len()).find(|&x| grid[row][x] == top_right)?;
    let bottom = (row + 1..grid.len()).find(|&y| grid[y][column] != down)?;
    let is_whole = grid[bottom][column] == bottom_left
        && grid[bottom][right] == bottom_right
        && (row + 1..bottom).all(|y| grid[y][right] == down);
    let all: String = (row..=bottom)
        .flat_map(|y| &grid[y][column + 1..right])
        .collect();
    let digits = all.chars().take_while(char::is_ascii_digit).count();
    is_whole.then_some(Closed {
        number: all[..digits].parse().ok()?,
        is_exit: signs == EXIT,
        text: all[digits..].replace([' ', across], ""),
        column,
        row,
        right,
        bottom,
    })
}

fn closed_boxes(grid: &Grid) -> Vec<Closed> {
    let rows = grid.iter().enumerate();
    let cells = rows.flat_map(|(row, signs)| (0..signs.len()).map(move |column| (column, row)));
    cells
        .filter_map(|(column, row)| closed_box(grid, column, row))
        .collect()
}

/// What the hero hides from one place shows when he stands at another.
fn boxes_seen(rig: &mut Rig) -> Vec<Closed> {
    let mut boxes: Vec<Closed> = Vec::new();
    for x in [40.0, 320.0, 600.0] {
        for found in closed_boxes(&picture_with_hero_at(rig, x)) {
            let is_hidden = found.text.contains(|sign| HERO_SIGNS.contains(sign));
            if !is_hidden && boxes.iter().all(|known| known.number != found.number) {
                boxes.push(found);
            }
        }
    }
    boxes.sort_by_key(|found| found.number);
    boxes
}

fn printed(grid: &Grid) -> String {
    grid.iter()
        .map(|row| String::from_iter(row) + "\n")
        .collect()
}

fn is_in_legend(target: &Figure, grid: &Grid) -> bool {
    printed(grid).contains(&format!(" {} {}", target.number, target.name))
}

#[test]
fn every_target_has_its_whole_name_in_a_closed_opaque_box_or_in_the_legend() {
    for seed in 0..ROOMS {
        let mut rig = random_room(seed);
        let boxes = boxes_seen(&mut rig);
        let grid = picture_with_hero_at(&mut rig, 40.0);
        for target in rig.session.play.view().targets {
            let place = format!("seed {seed}, target {}\n{}", target.number, printed(&grid));
            let Some(found) = boxes.iter().find(|found| found.number == target.number) else {
                assert!(is_in_legend(&target, &grid), "{place}");
                continue;
            };
            assert_eq!(found.is_exit, target.kind == TargetKind::Exit, "{place}");
            // Equality also shows that no dot, edge or other box runs through it.
            let is_named = found.text == target.name.replace(' ', "");
            assert!(
                is_named || (found.text.is_empty() && is_in_legend(&target, &grid)),
                "{place}"
            );
        }
    }
}

#[test]
fn pointing_at_any_corner_of_a_box_picks_its_thing_and_moves_no_box() {
    for seed in 0..ROOMS / 3 {
        let mut rig = random_room(seed);
        let boxes = boxes_seen(&mut rig);
        for found in &boxes {
            for (column, row) in [(found.column, found.row), (found.right, found.bottom)] {
                rig.keys(&format!("hover:{column},{}", row + 1));
                let (cursor_row, cursor_column) = rig.terminal.screen().cursor_position();
                let on_number = (found.column + 2, found.row + 1);
                assert_eq!(
                    (cursor_column.into(), cursor_row.into()),
                    on_number,
                    "seed {seed}"
                );
            }
        }
        rig.keys("hover:0,0");
        assert_eq!(boxes_seen(&mut rig), boxes, "seed {seed}");
    }
}

#[test]
fn the_hero_is_whole_wherever_he_stands() {
    for seed in 0..ROOMS / 2 {
        let mut rig = random_room(seed);
        let counts = [0.0, 160.0, 320.0, 480.0, 640.0]
            .map(|x| hero_cells(&picture_with_hero_at(&mut rig, x)));
        // A head, perhaps with a nose, two arms, a body and two legs.
        assert!(
            counts
                .iter()
                .all(|&count| count >= 6 && count.abs_diff(counts[0]) <= 1),
            "seed {seed}: {counts:?}"
        );
    }
}

#[test]
fn tab_goes_through_the_boxes_from_left_to_right() {
    for seed in (1..ROOMS / 2).step_by(2) {
        let mut rig = random_room(seed);
        let boxes = boxes_seen(&mut rig);
        let mut columns = Vec::new();
        for _ in rig.session.play.view().targets {
            rig.keys("Tab");
            let (row, column) = rig.terminal.screen().cursor_position();
            let focused = boxes
                .iter()
                .find(|found| (found.column + 2, found.row + 1) == (column.into(), row.into()));
            if let Some(found) = focused {
                columns.push(found.column);
            }
        }
        assert!(
            columns.len() == boxes.len() && columns.is_sorted(),
            "seed {seed}: {columns:?}"
        );
    }
}
