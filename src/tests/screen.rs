//! What must hold of the full screen and of keys, whatever the size, the keys or the way their bytes arrive.

use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::rig::{Rig, game_of, session, shipped};
use crate::play::Input;
use crate::session::Session;
use crate::ui::keys::{Key, Keys, Mouse};

pub const KEYS: [&str; 34] = [
    "Enter",
    "Enter",
    "Enter",
    "Space",
    "Tab",
    "BackTab",
    "Esc",
    "Up",
    "Down",
    "Left",
    "Right",
    "1",
    "2",
    "4",
    "6",
    "7",
    "u",
    "t",
    "g",
    ".",
    ",",
    "/",
    "?",
    "F2",
    "F3",
    "F4",
    "F7",
    "PageUp",
    "PageDown",
    "End",
    "Ctrl-u",
    "wait:400",
    "wait:3000",
    "界",
];

fn in_first_room(path: &str, language: &str) -> Session {
    let mut session = session(&shipped(path), Some(language));
    session
        .apply(Input::Start)
        .and_then(|_| session.apply(Input::Create(Default::default())))
        .unwrap();
    session
}

fn keys() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(&KEYS[..]), 0..30)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_size_key_or_click_panics_and_diffs_add_up_to_the_whole_frame(
        game in prop::sample::select(vec!["games/demo", "games/night-train"]),
        rounds in prop::collection::vec((prop_oneof![(0..=300u16, 0..=100u16), (0..60u16, 0..20u16)], keys(), 0..130u16, 0..40u16), 1..4),
    ) {
        let mut rig = Rig::screen(session(&shipped(game), Some("fr")), (0, 0));
        for (size, keys, column, row) in rounds {
            rig.resize(size);
            rig.keys(&format!("{} hover:{column},{row} click:{column},{row} click:{column},{row} right:{row},{row} wheeldown:1,1", keys.join(" ")));
            let by_diffs = rig.rows();
            rig.resize(size);
            prop_assert_eq!(by_diffs, rig.rows());
        }
    }

    #[test]
    fn the_same_keys_give_the_same_state_at_every_size(mut keys in keys(), size in (40..=200u16, 14..=60u16)) {
        // Tab follows the picture, in which boxes make room for each other.
        keys.retain(|key| !key.ends_with("Tab"));
        let [usual, other] = [(80, 24), size].map(|size| {
            let mut rig = Rig::screen(in_first_room("games/demo", "en"), size);
            rig.keys(&keys.join(" "));
            rig.session.play.debug_state()
        });
        prop_assert_eq!(usual, other);
    }
}

#[test]
fn every_target_of_every_demo_room_can_be_read_and_clicked() {
    let game = shipped("games/demo");
    for (language, size) in [("en", (80, 24)), ("fr", (80, 24)), ("fr", (120, 40))] {
        let mut protocol = Rig::protocol(session(&game, Some(language)));
        protocol.request(r#"{"start": true}"#);
        for request in include_str!("../../tests/walkthroughs/demo.jsonl").lines() {
            if protocol.request(request)["prompt"]["kind"] != "action" {
                continue;
            }
            let mut session = session(&game, Some(language));
            session.play.load(&protocol.session.play.save()).unwrap();
            let mut rig = Rig::screen(session, size);
            for target in rig.session.play.view().targets {
                rig.keys(&format!("Space {}", target.number));
                let (row, column) = rig.terminal.screen().cursor_position();
                rig.keys("Tab");
                let picture = rig.rows().join("\n");
                for word in target.name.split_whitespace() {
                    assert!(picture.contains(word), "no `{word}` in\n{picture}");
                }
                rig.keys(&format!("hover:{column},{row}"));
                let is_named = |row: &String| row.starts_with(" > ") && row.contains(&target.name);
                assert!(
                    rig.rows().iter().any(is_named),
                    "{} at {column},{row} in\n{picture}",
                    target.name
                );
                rig.keys("hover:0,0");
            }
        }
    }
}

#[test]
fn a_still_screen_writes_nothing_and_asks_for_no_time() {
    let mut rig = Rig::screen(in_first_room("games/demo", "en"), (80, 24));
    rig.keys("Tab Enter wait:30000");
    rig.out.clear();
    rig.keys("hover:0,0 hover:1,0");
    rig.out.clear();
    rig.keys("hover:2,0");
    assert_eq!((rig.deadline(), rig.take_text().as_str()), (None, ""));
}

#[test]
fn a_world_that_keeps_moving_dozes_when_nobody_is_there() {
    let game = r#"{id: "g", title: "G", start: {room: "r"}, rooms: [{id: "r"}], scripts: [{id: "s", loop: true, do: [{wait: 750}, {inc: "n"}]}]}"#;
    let mut rig = Rig::screen(session(&game_of(game), None), (80, 24));
    rig.keys("Enter wait:600000");
    assert_eq!(
        (
            rig.deadline(),
            &rig.session.play.debug_state()["flags"]["n"]
        ),
        (None, &60.into())
    );
    rig.keys("Tab");
    assert!(rig.deadline().is_some());
}

#[test]
fn with_motion_off_a_walk_is_one_frame() {
    let [moving, still] = [true, false].map(|motion| {
        let mut rig = Rig::screen(in_first_room("games/demo", "en"), (80, 24));
        rig.session.settings.motion = motion;
        rig.keys("click:2,11");
        rig.out.clear();
        rig.pass(20_000);
        rig.out.len()
    });
    assert!(still == 0 && moving > 1_000, "{still} and {moving}");
}

#[test]
fn ascii_mode_draws_no_other_sign() {
    let mut session = in_first_room("games/demo", "en");
    session.settings.ascii = true;
    let mut rig = Rig::screen(session, (80, 24));
    rig.keys("Tab Enter wait:9000 F7 Esc ? Esc 6 Enter wait:9000 Esc / Down");
    assert_eq!(rig.take_text().chars().find(|sign| !sign.is_ascii()), None);
}

fn parsed(pieces: &[&[u8]]) -> Vec<Key> {
    let (mut keys, now) = (Keys::new(Duration::from_millis(50)), Instant::now());
    let early: Vec<Key> = pieces
        .iter()
        .flat_map(|piece| keys.feed(piece, now))
        .collect();
    early
        .into_iter()
        .chain(keys.expire(now + Duration::from_millis(50)))
        .collect()
}

#[test]
fn keys_are_the_same_wherever_their_bytes_are_split() {
    let bytes = "\x1B[A\x1B\x1B[<0;12;5Mé\x1BOP\r\n\x1B[15~\x1B[?1;2c\x1B[<0;0;0Mo\x1B".as_bytes();
    let expected = [
        Key::Up,
        Key::Esc,
        Key::Mouse(Mouse::Down, 11, 4),
        Key::Char('é'),
        Key::Function(1),
        Key::Enter,
        Key::Function(5),
        Key::Char('o'),
        Key::Esc,
    ];
    for split in 0..=bytes.len() {
        assert_eq!(
            parsed(&[&bytes[..split], &bytes[split..]]),
            expected,
            "split at {split}"
        );
    }
}

#[test]
fn a_key_release_is_not_a_key() {
    assert_eq!(parsed(&[b"\x1B[111;1:1u\x1B[111;1:3u"]), [Key::Char('o')]);
}

#[test]
fn line_mode_echoes_one_letter_for_one_key_and_edits_without_escapes() {
    let mut rig = Rig::plain(in_first_room("games/demo", "en"), true);
    rig.out.clear();
    rig.keys("l");
    assert_eq!(rig.take_text(), "l");
    let typed = [
        ("ook Space at Space bel Enter Up", "look at bel"),
        ("Ctrl-w saucer", "look at saucer"),
        ("Alt-b Alt-b Alt-d Ctrl-a Ctrl-y", "atlook  saucer"),
        ("Alt-f Ctrl-k Home Delete End Backspace é", "tlooé"),
        ("Left Left Ctrl-u Right x", "oxé"),
    ];
    for (keys, line) in typed {
        rig.keys(keys);
        assert_eq!(
            rig.rows().iter().rfind(|row| !row.is_empty()).unwrap(),
            &format!("> {line}")
        );
    }
    assert!(!rig.out.contains(&0x1B));
    assert_eq!(rig.deadline(), None);
}
