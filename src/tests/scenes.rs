//! What must hold of walking, on random scenes.

use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::rig::{game_of, session};
use crate::geometry::{Cell, Point, Rect, Shape};
use crate::play::{Event, Input};

type Block = (u16, u16, u16, u16);

fn blocks(most: usize) -> impl Strategy<Value = Vec<Block>> {
    prop::collection::vec((0..300u16, 0..220u16, 3..90u16, 3..70u16), 0..most)
}

fn walks() -> impl Strategy<Value = Vec<Input>> {
    let walk = (-20..340, -20..260, any::<bool>()).prop_map(|(x, y, paced)| Input::Walk {
        to: Point::new(x as f32, y as f32),
        paced,
    });
    let nudge = prop::sample::select(vec![(1, 0), (-1, 0), (0, 1), (0, -1)])
        .prop_map(|(cols, rows)| Input::Nudge { cols, rows });
    prop::collection::vec(
        prop_oneof![walk, nudge, (0..900u32).prop_map(Input::Tick)],
        1..25,
    )
}

fn rect(&(x, y, w, h): &Block) -> Shape {
    Shape::Rect(Rect {
        x: x.into(),
        y: y.into(),
        w: w.into(),
        h: h.into(),
    })
}

fn scene(floor: &[(u16, u16)], obstacles: &[Block], triggers: &[Block]) -> crate::play::Play {
    let region = |id: String, &(x, y, w, h): &Block| json!({ "id": id, "position": [x, y], "shape": { "rect": [w, h] } });
    let mut regions: Vec<Value> = obstacles
        .iter()
        .enumerate()
        .map(|(index, block)| region(format!("rock{index}"), block))
        .collect();
    for (index, block) in triggers.iter().enumerate() {
        let mut trigger = region(format!("pool{index}"), block);
        (trigger["in"], trigger["out"]) = (
            json!([{ "toast": format!("{index} in") }]),
            json!([{ "toast": format!("{index} out") }]),
        );
        regions.push(trigger);
    }
    let room = json!({ "id": "r", "size": [320, 240], "boundary": { "polygon": floor }, "regions": regions });
    let mut play = session(
        &game_of(
            &json!({ "id": "g", "title": "G", "start": { "room": "r" }, "rooms": [room] })
                .to_string(),
        ),
        None,
    )
    .play;
    play.apply(Input::Start).unwrap();
    play
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_hero_stays_on_the_floor_and_out_of_obstacles_and_in_and_out_alternate(
        floor in prop::collection::vec((0..320u16, 0..240u16), 3..7), obstacles in blocks(5), triggers in blocks(4), inputs in walks(),
    ) {
        let mut play = scene(&floor, &obstacles, &triggers);
        prop_assume!(play.view().scene.unwrap().floor.concat().contains('.'));
        let floor = Shape::Polygon(floor.iter().map(|&(x, y)| Point::new(x.into(), y.into())).collect());
        let are_inside = |play: &crate::play::Play| triggers.iter().map(|pool| rect(pool).is_underfoot(play.view().hero.unwrap().position)).collect::<Vec<_>>();
        let mut inside = are_inside(&play);
        for input in inputs {
            let mut trodden = vec![play.view().hero.unwrap().position];
            for event in play.apply(input).unwrap().events {
                match event {
                    Event::Walk { path, .. } => trodden.extend(path),
                    Event::Toast { text } => {
                        let (pool, way) = text.split_once(' ').unwrap();
                        prop_assert_ne!(std::mem::replace(&mut inside[pool.parse::<usize>().unwrap()], way == "in"), way == "in");
                    }
                    _ => {}
                }
            }
            for feet in trodden {
                prop_assert!(floor.contains(feet) && !obstacles.iter().any(|rock| rect(rock).contains(feet)), "{feet:?}");
            }
            prop_assert_eq!(&inside, &are_inside(&play));
        }
    }

    #[test]
    fn a_walk_is_a_shortest_way_to_the_nearest_cell_that_can_be_reached(obstacles in blocks(8), (x, y) in (0..320u16, 0..240u16)) {
        let mut play = scene(&[(0, 0), (320, 0), (320, 240), (0, 240)], &obstacles, &[]);
        let (view, goal) = (play.view(), Point::new(x.into(), y.into()));
        let (rows, start) = (view.scene.unwrap().floor, Cell::at(view.hero.unwrap().position));
        let is_open = |cell: Cell| rows.get(cell.row as usize).and_then(|row| row.as_bytes().get(cell.col as usize)) == Some(&b'.');
        let length = |from: Cell, to: Cell| (from.centre().distance(to.centre()) * 100.0).round() as u32;
        let steps = |&from: &Cell| {
            let ways = (-1..=1).flat_map(|cols| (-1..=1).map(move |rows| (cols, rows)));
            let is_clear = move |&(cols, rows): &(i32, i32)| [(cols, rows), (cols, 0), (0, rows)].iter().all(|step| is_open(from.beside(step.0, step.1)));
            ways.filter(is_clear).map(move |(cols, rows)| (from.beside(cols, rows), length(from, from.beside(cols, rows))))
        };
        let reached = dijkstra_all(&start, steps);
        let path = match play.apply(Input::Walk { to: goal, paced: false }).unwrap().events.pop() {
            Some(Event::Walk { path, .. }) => path.into_iter().map(Cell::at).collect(),
            _ => vec![start],
        };
        let end = path[path.len() - 1];
        prop_assert_eq!(path.windows(2).map(|pair| length(pair[0], pair[1])).sum::<u32>(), reached.get(&end).map_or(0, |found| found.1));
        prop_assert!(reached.keys().all(|cell| cell.centre().distance(goal) + 0.01 >= end.centre().distance(goal)));
    }
}
