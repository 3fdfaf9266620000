//! Feeds one parser what libFuzzer makes up. It may not panic, hang, or let a control character
//! through. `fuzz/run` builds and starts it.
#![no_main]

#[path = "../../tests/common/rig.rs"]
mod rig;

use std::sync::{Arc, LazyLock};

use advterm::session::{Session, SessionOptions, StartAt};
use advterm::{Game, fuzzing};
use rig::{Rig, session};

static DEMO: LazyLock<Arc<Game>> = LazyLock::new(|| Arc::new(Game::demo().unwrap()));
static PARSER: LazyLock<fn(&[u8])> =
    LazyLock::new(
        || match std::env::var("PARSER").unwrap_or_default().as_str() {
            "sentences" => sentences,
            "markdown" => |bytes| game("story.md", bytes),
            "game" => |bytes| game("game.json", bytes),
            "saves" => saves,
            "protocol" => protocol,
            "terminal" => terminal,
            "keys" => keys,
            other => panic!("there is no parser `{other}`"),
        },
    );

const SOME_KEYS: &str = "Enter Enter Esc Esc Tab Enter wait:900 Space 1 Enter 2 Right click:30,9 ?";
const SOME_LINES: &str =
    "1\nlook\nwhere\npush 2\n2\nwait\ni\ntake all\nexplore 1\nhint\nundo\nstats";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));

#[track_caller]
fn assert_printable(text: &str) {
    let is_unsafe = |letter: char| letter.is_control() && letter != '\n';
    assert!(!text.contains(is_unsafe), "{text:?}");
}

/// A few turns on the screen, a save and a load, and a few turns in line mode.
fn play_a_little(session: Session) {
    let mut screen = Rig::screen(session, (60, 18));
    screen.keys(SOME_KEYS);
    let mut session = screen.session;
    if session.play.is_started() {
        let save = session.play.save();
        // A game may loop for ever as it resumes, but its own save is never damaged.
        if let Err(error) = session.play.load(&save) {
            assert!(!error.code.starts_with("save_"), "{error:?}");
        }
    }
    assert_printable(&Rig::plain(session, false).line(SOME_LINES));
}

/// In the middle of the demo. The length of the input picks the language.
fn under_way(bytes: &[u8]) -> Session {
    let mut options = SessionOptions::default();
    options.language = Some(["en", "fr"][bytes.len() % 2].into());
    options.start_at = StartAt::Checkpoint("breakfast".into());
    Session::open(DEMO.clone(), options).unwrap()
}

fn sentences(bytes: &[u8]) {
    // The search for a solution would take all the time.
    if String::from_utf8_lossy(bytes)
        .to_lowercase()
        .contains("sol")
    {
        return;
    }
    let mut rig = Rig::plain(under_way(bytes), false);
    rig.feed([bytes, b"\n"].concat());
    assert_printable(&rig.take_text());
}

fn game(name: &str, bytes: &[u8]) {
    let files = vec![(name.to_owned(), bytes.to_vec())];
    for finding in fuzzing::findings(files.clone()) {
        assert_printable(&finding);
    }
    if let Ok((game, _warnings)) = Game::from_memory(files) {
        play_a_little(session(&Arc::new(game), None));
    }
}

fn saves(bytes: &[u8]) {
    let mut session = session(&DEMO, None);
    match session.play.load(&String::from_utf8_lossy(bytes)) {
        Ok(notices) => {
            assert_printable(&notices.concat());
            play_a_little(session);
        }
        Err(error) => assert_printable(&error.message),
    }
}

fn protocol(bytes: &[u8]) {
    let mut rig = Rig::protocol(under_way(bytes));
    rig.feed([bytes, b"\n"].concat());
    for reply in rig.take_text().lines() {
        assert_printable(reply);
        serde_json::from_str::<serde_json::Value>(reply).unwrap();
    }
}

fn terminal(bytes: &[u8]) {
    let screen = Rig::screen(under_way(bytes), (60, 18));
    let editor = Rig::plain(under_way(bytes), true);
    for mut rig in [screen, editor] {
        for piece in bytes.chunks(32) {
            rig.feed(piece);
        }
        rig.pass(100);
        assert!(str::from_utf8(&rig.out).is_ok());
    }
}

fn keys(bytes: &[u8]) {
    if let Some(fault) = fuzzing::fault_of_keys(bytes) {
        assert_printable(&fault);
    }
}
