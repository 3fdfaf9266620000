//! Fails each file operation of a visit in turn, while two copies play, and checks what resumes.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::tempdir;

use super::{Autosaver, Session, SessionOptions, Store, faults};
use crate::play::{Game, Input};

const PEGS: usize = 12;
const SEEDS: u64 = 3;

/// Each peg sets a flag of its own, so no two moments of a visit are alike.
fn pegs() -> Arc<Game> {
    let mut room = serde_json::json!({ "id": "hall", "hotspots": {}, "on": [] });
    for number in 0..PEGS {
        let peg = format!("peg{number}");
        room["hotspots"][&peg] = serde_json::json!({ "name": peg });
        let rule = serde_json::json!({ "verb": "pull", "a": peg, "do": [{ "set": peg }] });
        room["on"].as_array_mut().unwrap().push(rule);
    }
    let game = serde_json::json!({ "id": "pegs", "title": "Pegs", "start": { "room": "hall" }, "rooms": [room] });
    Arc::new(
        Game::from_memory([("game.json", game.to_string())])
            .unwrap()
            .0,
    )
}

/// `rest` is the autosaver's.
fn open(game: &Arc<Game>, root: &Path, rest: Duration) -> Session {
    let mut store = Store::new(root);
    store.autosaver = Autosaver::new(rest);
    let options = SessionOptions {
        store: Some(store),
        keeps_saves: true,
        autosaves: true,
        ..SessionOptions::default()
    };
    let mut session = Session::open(game.clone(), options).unwrap();
    if !session.play.is_started() {
        session.apply(Input::Start).unwrap();
    }
    session
}

fn pull(session: &mut Session, number: usize) {
    let input = Input::Act {
        verb: "pull".into(),
        a: format!("peg{number}"),
        b: None,
        paced: false,
    };
    session.apply(input).unwrap();
}

fn flags(session: &Session) -> String {
    session.play.debug_state()["flags"].to_string()
}

/// What a file may hold: what was last called saved, or something tried since. A write that is
/// reported as failed may yet have landed.
#[derive(Debug, Default)]
struct Acceptable(Vec<String>);

impl Acceptable {
    fn note(&mut self, flags: String, is_called_saved: bool) {
        if is_called_saved {
            self.0.clear();
        }
        self.0.push(flags);
    }
}

#[derive(Debug, Default)]
struct Promises {
    autosave: Acceptable,
    named: Acceptable,
    has_autosave: bool,
    has_named: bool,
}

/// Two copies take turns in a seeded order, and now and then one is closed and opened again.
fn visit(game: &Arc<Game>, root: &Path, seed: u64) -> Promises {
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut promises = Promises::default();
    let mut copies: [Option<Session>; 2] = [None, None];
    for peg in 0..PEGS / 2 {
        let copy = &mut copies[dice.random_range(0..2)];
        let session = copy.get_or_insert_with(|| open(game, root, Duration::from_secs(60)));
        session.finish();
        promises.autosave.note(flags(session), false);
        pull(session, peg);
        let is_saved = session.finish();
        promises.autosave.note(flags(session), is_saved);
        promises.has_autosave |= is_saved;
        if dice.random_bool(0.4) {
            let is_saved = session.save("mine").is_ok();
            promises.named.note(flags(session), is_saved);
            promises.has_named |= is_saved;
        }
        if dice.random_bool(0.4) {
            *copy = None;
        }
    }
    promises
}

fn check(game: &Arc<Game>, root: &Path, promises: &Promises, case: &str) {
    let mut session = open(game, root, Duration::ZERO);
    assert_eq!(session.notices, [""; 0], "{case}");
    if promises.has_autosave {
        let resumed = flags(&session);
        assert!(
            promises.autosave.0.contains(&resumed),
            "{case}: {resumed}, {promises:?}"
        );
    }
    if promises.has_named {
        session.load("mine").unwrap();
        let loaded = flags(&session);
        assert!(
            promises.named.0.contains(&loaded),
            "{case}: {loaded}, {promises:?}"
        );
    }
}

/// The first `how_many` operations from each point on fail.
fn fail_each_operation(how_many: usize) {
    let game = pegs();
    for seed in 0..SEEDS {
        for first in 0.. {
            let folder = tempdir().unwrap();
            let plan = faults::plan(folder.path(), first, how_many);
            let promises = visit(&game, folder.path(), seed);
            let count = plan.lock().unwrap().count;
            drop(plan);
            check(
                &game,
                folder.path(),
                &promises,
                &format!("seed {seed}, operation {first}"),
            );
            if count <= first {
                assert!(first > 50 && promises.has_autosave, "{first} operations");
                break;
            }
        }
    }
}

#[test]
fn what_was_called_saved_survives_one_failure() {
    fail_each_operation(1);
}

#[test]
fn what_was_called_saved_survives_a_disk_that_dies() {
    fail_each_operation(usize::MAX);
}

#[test]
fn a_failed_autosave_is_tried_again_on_leaving() {
    let (game, folder) = (pegs(), tempdir().unwrap());
    let mut session = open(&game, folder.path(), Duration::ZERO);
    assert!(session.finish());
    let plan = faults::plan(folder.path(), 0, usize::MAX);
    pull(&mut session, 0);
    assert!(!session.finish() && session.is_unsaved());
    drop(plan);
    assert!(session.finish() && !session.is_unsaved());
    drop(session);
    assert!(flags(&open(&game, folder.path(), Duration::ZERO)).contains("peg0"));
}

#[test]
fn a_game_that_cannot_be_set_aside_is_not_replaced() {
    let (game, folder) = (pegs(), tempdir().unwrap());
    let mut session = open(&game, folder.path(), Duration::ZERO);
    pull(&mut session, 0);
    session.finish();
    let _plan = faults::plan(folder.path(), 0, usize::MAX);
    let error = session.apply(Input::Start).unwrap_err();
    assert!(error.message.contains("set aside"), "{error}");
    assert!(flags(&session).contains("peg0"));
}

#[test]
fn two_copies_save_one_name_at_once() {
    let (game, folder) = (pegs(), tempdir().unwrap());
    std::thread::scope(|scope| {
        for peg in 0..2 {
            let (game, root) = (&game, folder.path());
            scope.spawn(move || {
                let mut session = open(game, root, Duration::ZERO);
                pull(&mut session, peg);
                for _ in 0..100 {
                    session.save("both").unwrap();
                }
            });
        }
    });
    let mut session = open(&game, folder.path(), Duration::ZERO);
    session.load("both").unwrap();
    assert!(flags(&session).contains("peg"));
}
