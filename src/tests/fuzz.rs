//! Feeds each parser mutations of good input. None may panic, and none may let a control character through.
//!
//! The runs are seeded and short. Long ones, guided by coverage, are in `fuzz/`.

use serde_json::Value;

use super::random_games::Dice;
use super::rig::{Rig, session, shipped};
use super::screen::KEYS;
use crate::game::Game;
use crate::host::author::findings;
use crate::load::Files;
use crate::play::Input;

const WALKTHROUGH: &str = include_str!("../../tests/walkthroughs/demo.jsonl");

pub fn fuzz(rounds: u64, mut round: impl FnMut(&mut Dice)) {
    for seed in 0..rounds {
        // Shown only if the test fails.
        println!("seed {seed}");
        round(&mut Dice::new(seed));
    }
}

impl Dice {
    pub fn mangle(&mut self, good: &[u8]) -> Vec<u8> {
        let scraps = [
            "\x1B[",
            "\x1B",
            "\0",
            "\n",
            "\r",
            "{",
            "}",
            "[",
            "]",
            "\"",
            "\\",
            "-",
            "0",
            "9e99",
            "é",
            "\u{1F409}",
            "->",
            "## ",
            "|",
            ":",
            ";",
            "<",
            "&#27;",
            " ",
        ];
        let mut bytes = good.to_vec();
        for _ in 0..=self.below(4) {
            let start = self.below(bytes.len() + 1);
            let (end, other) = (
                (start + self.below(12)).min(bytes.len()),
                self.below(good.len()),
            );
            let put = match self.below(4) {
                0 => Vec::new(),
                1 => vec![self.below(256) as u8],
                2 => good[other..(other + self.below(40)).min(good.len())].to_vec(),
                _ => self.of(&scraps).into(),
            };
            bytes.splice(start..end, put);
        }
        bytes
    }

    /// Keeps the text valid JSON, so that what lies behind the parser is reached too.
    pub fn mangle_json(&mut self, good: &Value) -> Vec<u8> {
        fn pointers(value: &Value, path: String, all: &mut Vec<String>) {
            value
                .as_array()
                .into_iter()
                .flatten()
                .enumerate()
                .for_each(|(index, inner)| pointers(inner, format!("{path}/{index}"), all));
            value
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, inner)| {
                    pointers(inner, format!("{path}/{}", key.replace('/', "~1")), all)
                });
            all.push(path);
        }
        let (mut value, mut all) = (good.clone(), Vec::new());
        pointers(good, String::new(), &mut all);
        let odd = serde_json::json!([
            null,
            0,
            -1,
            0.001,
            65_535,
            4_294_967_295u32,
            1e30,
            -1e9,
            "",
            "\u{1B}[2J{hero}",
            "界界",
            [],
            {},
            true
        ]);
        for _ in 0..=self.below(3) {
            let old = good.pointer(&self.of(&all)).unwrap();
            let new = if self.below(2) == 0 {
                self.of(odd.as_array().unwrap())
            } else {
                old.clone()
            };
            let is_alike = |path: &String| {
                good.pointer(path)
                    .is_some_and(|old| std::mem::discriminant(old) == std::mem::discriminant(&new))
            };
            let place = (0..8)
                .map(|_| self.of(&all))
                .find(is_alike)
                .unwrap_or_else(|| self.of(&all));
            value
                .pointer_mut(&place)
                .into_iter()
                .for_each(|slot| *slot = new.clone());
        }
        if self.below(5) == 0 {
            self.mangle(value.to_string().as_bytes())
        } else {
            value.to_string().into()
        }
    }
}

#[track_caller]
pub fn assert_printable(text: &str) {
    assert_eq!(
        text.chars()
            .find(|&letter| letter.is_control() && letter != '\n'),
        None,
        "{text:?}"
    );
}

/// Checks a game, and if it loads, plays it a little on the screen and in line mode.
fn try_game(name: &str, bytes: Vec<u8>, dice: &mut Dice) {
    let files = Files::in_memory([(name.into(), bytes)]);
    findings(&files)
        .iter()
        .for_each(|finding| assert_printable(&finding.with_excerpt(false)));
    let Ok((game, _)) = Game::from_files(&files) else {
        return;
    };
    let mut screen = Rig::screen(session(&game.into(), None), (80, 24));
    screen.keys("Enter Enter Esc");
    (0..12).for_each(|_| screen.keys(dice.of(&KEYS)));
    screen.session.play.reload().unwrap();
    let mut plain = Rig::plain(screen.session, false);
    assert_printable(&plain.line("1\nlook\nwhere\npush 2\n2\nwait\ni\nexplore 1\nstats"));
}

#[test]
fn game_files() {
    let scene = serde_json::json!({
        "id": "g", "title": "G", "start": { "room": "a" }, "menuScene": "b", "sheet": { "points": 2, "health": 3 },
        "rooms": [
            { "id": "a", "size": [320, 160], "offset": [8, 8], "backScale": 50, "perspective": 40, "boundary": { "polygon": [[0, 60], [300, 80], [200, 160]] }, "image": ["~~ ~"],
              "regions": [
                { "id": "rock", "name": "rock", "position": [90, 80], "image": { "frames": [["/\\"], ["\\/"]], "ms": 90 }, "goto": [[30, 0]], "distance": 4, "actions": [{ "goto": "b", "at": [9, 9] }] },
                { "id": "pool", "position": [160, 90], "shape": [{ "circle": 20 }, { "ellipse": [9, 4], "at": [3, 3] }], "in": [{ "walk": [99, 99] }], "init": ["Wet."] },
                { "id": "me", "character": "hero", "mouse": true, "position": [200, 120], "angle": 90, "time": 40, "distance": 60, "imageStand": [["o"], ["O"]], "boundary": [{ "rect": [9, 9] }] } ] },
            { "id": "b", "hotspots": { "h": { "name": "h" } }, "props": { "p": { "name": "p" } }, "layout": {
                "width": 700, "scale": [[200, 0.5], [400, 1]], "hotspots": { "h": { "rect": [9, 9, 90, 90] } }, "props": { "p": { "x": 400, "y": 150, "h": 30 } },
                "walkZones": { "low": { "area": [[0, 300], [700, 300], [350, 400]], "holes": [[[300, 310], [400, 310], [350, 340]]] }, "high": { "area": [[0, 150], [700, 150], [700, 155]] } },
                "walkLinks": { "up": { "from": { "zone": "low", "at": [200, 310] }, "to": { "zone": "high", "at": [600, 152] } } } } },
        ],
    });
    fuzz(150, |dice| {
        let good = if dice.below(2) == 0 {
            dice.game()
        } else {
            scene.clone()
        };
        try_game("game.json", dice.mangle_json(&good), dice);
    });
}

#[test]
fn markdown() {
    fuzz(40, |dice| {
        try_game(
            "story.md",
            dice.mangle(include_bytes!("../../games/night-train/story.fr.md")),
            dice,
        )
    });
}

#[test]
fn saves() {
    let mut rig = Rig::protocol(session(&shipped("games/demo"), None));
    rig.request(r#"{"start": true}"#);
    let mut save_after = |request| {
        rig.request(request);
        serde_json::from_str(&rig.session.play.save()).unwrap()
    };
    let good: Vec<Value> = WALKTHROUGH
        .lines()
        .chain([r#"{"undo": true}"#; 2])
        .chain([r#"{"walk": [9, 200], "paced": true}"#])
        .map(&mut save_after)
        .collect();
    let game = rig.session.play.game().clone();
    fuzz(200, |dice| {
        let (mut session, save) = (session(&game, None), dice.of(&good));
        match session
            .play
            .load(&String::from_utf8_lossy(&dice.mangle_json(&save)))
        {
            Ok(notices) => assert_printable(&notices.concat()),
            Err(error) => return assert_printable(&error.message),
        }
        let mut screen = Rig::screen(session, (80, 24));
        (0..5).for_each(|_| screen.keys(dice.of(&KEYS)));
        assert_printable(
            &Rig::plain(screen.session, false).line("1\nwhere\nstats\nwait\ngo 4\nhint"),
        );
    });
}

#[test]
fn a_save_with_an_enormous_number_can_be_saved_again() {
    let walking = include_str!("../../tests/released/1/saves/demo/03-walking.json");
    let mut play = session(&shipped("games/demo"), None).play;
    for number in [
        "/positions/lobby/porter/at/0",
        "/walk/goal/1",
        "/walk/waitedMs",
    ] {
        let mut save: Value = serde_json::from_str(walking).unwrap();
        *save["state"].pointer_mut(number).unwrap() = 1e60.into();
        play.load(&save.to_string()).unwrap();
        play.load(&play.save()).unwrap();
    }
}

#[test]
fn typed_sentences() {
    let game = shipped("games/demo");
    let commands = [
        "save x",
        "wrap 12",
        "undo 3",
        "map 1",
        "language fr",
        "#! seed 3",
        "explore 0",
        "créer",
        "3 0 0",
        "je",
        "set plain",
        "où est la cuisine",
        "pick it up",
        "donne-lui",
    ];
    fuzz(25, |dice| {
        let mut rig = Rig::plain(session(&game, Some("fr")), false);
        for line in include_str!("../../tests/walkthroughs/demo.fr.txt").lines() {
            let good = if dice.below(3) == 0 {
                dice.of(&commands)
            } else {
                line
            };
            rig.feed([dice.mangle(good.as_bytes()), format!("\n{good}\n").into()].concat());
        }
        assert_printable(&rig.take_text());
    });
}

#[test]
fn protocol_requests() {
    let game = shipped("games/demo");
    let others = [
        r#"{"walk": [9, 200], "paced": true}"#,
        r#"{"tick": 500}"#,
        r#"{"nudge": [1, 0]}"#,
        r#"{"click": "bell", "at": [3, 3]}"#,
        r#"{"choose": 0, "dice": [1, 6], "draws": [0.5]}"#,
        r#"{"create": {"name": "A", "strength": 3, "perks": []}}"#,
    ];
    fuzz(10, |dice| {
        let mut rig = Rig::protocol(session(&game, None));
        rig.session.apply(Input::Start).unwrap();
        for line in WALKTHROUGH.lines() {
            let good: Value = serde_json::from_str(if dice.below(3) == 0 {
                dice.of(&others)
            } else {
                line
            })
            .unwrap();
            let before = rig.session.play.debug_state();
            let reply =
                rig.request(&String::from_utf8_lossy(&dice.mangle_json(&good)).replace('\n', " "));
            assert!(
                reply["prompt"].is_object() || rig.session.play.debug_state() == before,
                "{reply}"
            );
            rig.request(line);
        }
    });
}

#[test]
fn terminal_input() {
    let game = shipped("games/demo");
    let good = "\r\r\x1B[A\x1B[1;5C\x1B[<0;12;5M\x1B[<0;12;5m\x1B[M #$\x1B[32;4;4M\x1BOP\x1B[15~\x1B[97;1:3u\x1B[3;4R\x1B[200~é\x1B[201~\x1B]0;x\x07\x1B[?1;2c\x1B[>1 q\x1B[?997;1n\x1Bb\x17\x19\t7\r";
    fuzz(60, |dice| {
        let mut rig = if dice.below(2) == 0 {
            Rig::screen(session(&game, None), (80, 24))
        } else {
            Rig::plain(session(&game, None), true)
        };
        (0..4).for_each(|_| {
            dice.mangle(good.as_bytes())
                .chunks(1 + dice.below(60))
                .for_each(|piece| rig.feed(piece))
        });
        assert!(str::from_utf8(&rig.out).is_ok());
    });
}
