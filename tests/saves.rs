//! Saves on a real disk: kills, damage, two copies at once, and samples of each released format.
#![cfg(feature = "terminal")]

mod common;

use std::fs;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use advterm::{Game, Input, Play, Prompt};
use common::{Talk, advterm, assert_has, read, read_json, run};
use rand::{RngExt, SeedableRng};
use tempfile::{TempDir, tempdir};

fn play(data: &TempDir, arguments: &[&str], input: &str) -> String {
    run(&mut advterm(data.path(), arguments), input).out
}

#[test]
fn launching_resumes_with_a_recap_in_any_language() {
    let data = tempdir().unwrap();
    play(&data, &[], "\ntake umbrella\ngo garden\nlook at lemon\n");
    let resumed = play(&data, &[], "i\n");
    for wanted in [
        "goes on where you left it",
        "Me: ",
        "The garden.",
        "an umbrella",
    ] {
        assert_has(&resumed, wanted);
    }
    assert_has(&play(&data, &["--lang", "fr"], "i\n"), "un parapluie");
}

#[test]
fn a_new_game_sets_the_old_one_aside_and_named_saves_list_their_room() {
    let data = tempdir().unwrap();
    play(&data, &[], "\ngo garden\nsave ../Été 1\n");
    assert!(data.path().join("demo/saves/%2E%2E%2Fété 1.json").exists());
    let listed = play(&data, &["--new"], "\nsaves\n");
    assert_has(&listed, "../été 1: The garden, 2");
    assert_has(&play(&data, &["--load", "before"], ""), "The garden.");
    assert_eq!(
        run(&mut advterm(data.path(), &["--load", "nothing"]), "").status,
        2
    );
}

#[test]
fn no_save_reads_and_writes_none() {
    let data = tempdir().unwrap();
    assert_has(
        &play(&data, &["--no-save"], "\nsave\n"),
        "Saves are not kept",
    );
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn two_hundred_kills_each_leave_a_save_that_loads() {
    let data = tempdir().unwrap();
    let folder = tempdir().unwrap();
    let game = r#"{id: "tally", title: "Tally", start: {room: "r"}, rooms: [{id: "r", hotspots: {post: {name: "post"}}, on: [{verb: "push", a: "post", do: [{inc: "n"}]}]}]}"#;
    fs::write(folder.path().join("game.json"), game).unwrap();
    let game = Arc::new(Game::load(folder.path()).unwrap().0);
    let path = folder.path().to_str().unwrap();
    play(&data, &[path], "push post\n");
    let mut luck = rand_pcg::Pcg32::seed_from_u64(1);
    let mut tally = 1;
    for _ in 0..200 {
        let mut talk = Talk::new(&mut advterm(data.path(), &[path]));
        talk.read_to("> ");
        let push = |talk: &mut Talk, times| {
            let typing = talk.child.stdin.as_mut().unwrap();
            typing
                .write_all("push post\n".repeat(times).as_bytes())
                .unwrap();
        };
        push(&mut talk, 1);
        talk.read_to("> ");
        push(&mut talk, 500);
        std::thread::sleep(Duration::from_micros(luck.random_range(0..15_000)));
        drop(talk);
        let save = fs::read_to_string(data.path().join("tally/auto.json")).unwrap();
        assert_eq!(Play::new(game.clone(), 0).load(&save), Ok(Vec::new()));
        let saved = read_json(&data.path().join("tally/auto.json"))["state"]["flags"]["n"]
            .as_u64()
            .unwrap();
        assert!(saved >= tally);
        tally = saved;
    }
    assert!(tally > 1);
    play(&data, &[path], "push post\n");
    assert!(
        data.path().join("tally").read_dir().unwrap().count() <= 4,
        "drafts were left behind"
    );
}

#[test]
fn a_damaged_or_newer_autosave_is_explained_and_kept_and_the_previous_one_is_used() {
    for (damage, cause) in [
        (r#"{"format": 1, "ga"#, "damaged"),
        (r#"{"format": 99}"#, "newer"),
    ] {
        let data = tempdir().unwrap();
        play(&data, &[], "\ngo garden\n");
        play(&data, &[], "look at lemon\n");
        let file = data.path().join("demo/auto.json");
        fs::write(&file, damage).unwrap();
        let resumed = play(&data, &[], "go lobby\n");
        for wanted in [cause, "previous autosave", "The garden."] {
            assert_has(&resumed, wanted);
        }
        assert_has(&play(&data, &[], ""), "The lobby.");
        assert_eq!(fs::read_to_string(&file).unwrap(), damage);
    }
}

#[test]
fn a_damaged_named_save_is_not_overwritten_and_its_previous_one_is_offered() {
    let data = tempdir().unwrap();
    play(&data, &[], "\ngo garden\nsave one\ngo lobby\nsave one\n");
    fs::write(data.path().join("demo/saves/one.json"), "").unwrap();
    let played = play(&data, &[], "save one\nload one\nload one.previous\n");
    for wanted in ["choose another name", "load one.previous", "The garden."] {
        assert_has(&played, wanted);
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let data = tempdir().unwrap();
    fs::write(
        data.path().join("demo"),
        "a file where the folder should be",
    )
    .unwrap();
    let played = run(
        &mut advterm(data.path(), &["--expect-end"]),
        read("tests/walkthroughs/demo.en.txt"),
    );
    assert_eq!(
        (played.status, played.out.matches("Autosave failed").count()),
        (0, 1)
    );
    assert!(!played.out.contains("is saved"));
}

#[test]
fn two_copies_keep_their_own_progress() {
    let data = tempdir().unwrap();
    play(&data, &[], "\n");
    let mut first = Talk::new(&mut advterm(data.path(), &[]));
    first.read_to("> ");
    assert_has(&play(&data, &[], "go kitchen\n"), "Another advterm");
    first.say("go garden", "> ");
    first.finish();
    assert_eq!(
        ["auto", "auto-2"]
            .map(|name| read_json(&data.path().join(format!("demo/{name}.json")))["room"].clone()),
        ["garden", "kitchen"]
    );
}

#[test]
fn settings_are_kept_and_a_damaged_file_is_left_alone() {
    let data = tempdir().unwrap();
    play(&data, &["--ascii"], "wrap 40\nlanguage fr\n");
    let settings = read_json(&data.path().join("settings.json"));
    assert_eq!(
        (&settings["wrap"], &settings["ascii"]),
        (&40.into(), &false.into())
    );
    let played = play(&data, &[], "\n");
    assert!(
        played.contains("Le hall")
            && played
                .lines()
                .all(|line| line.trim_start_matches("> ").chars().count() <= 40)
    );
    fs::write(data.path().join("settings.json"), "{").unwrap();
    assert_has(&play(&data, &[], "wrap 60\n"), "settings file is damaged");
    assert_eq!(
        fs::read_to_string(data.path().join("settings.json")).unwrap(),
        "{"
    );
}

#[test]
fn format_1_still_opens_whole() {
    let sample = read("tests/samples/format-1/save.json");
    let mut play = Play::new(
        Arc::new(
            Game::load(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/samples/format-1"
            ))
            .unwrap()
            .0,
        ),
        0,
    );
    assert_eq!(play.load(&sample), Ok(Vec::new()));
    let state =
        |save: &str| serde_json::from_str::<serde_json::Value>(save).unwrap()["state"].take();
    assert_eq!(state(&play.save()), state(&sample));
    play.apply(Input::Choose(0)).unwrap();
    assert_eq!(play.prompt(), Prompt::End);

    let data = tempdir().unwrap();
    fs::write(
        data.path().join("settings.json"),
        read("tests/samples/format-1/settings.json"),
    )
    .unwrap();
    run(&mut advterm(data.path(), &[]), "wrap 50\nwrap 72\n");
    let released: serde_json::Value =
        serde_json::from_str(&read("tests/samples/format-1/settings.json")).unwrap();
    let rewritten = read_json(&data.path().join("settings.json"));
    for (name, value) in released.as_object().unwrap() {
        assert_eq!(&rewritten[name], value, "{name}");
    }
}

#[test]
fn a_save_with_a_journal_still_opens_whole() {
    let sample = read("tests/samples/format-1/save-with-journal.json");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/format-1");
    let mut play = Play::new(Arc::new(Game::load(folder).unwrap().0), 0);
    assert_eq!(play.load(&sample), Ok(Vec::new()));
    let state =
        |save: &str| serde_json::from_str::<serde_json::Value>(save).unwrap()["state"].take();
    assert_eq!(state(&play.save()), state(&sample));
    play.apply(Input::Choose(0)).unwrap();
    assert_eq!(play.ending().unwrap().hints, 2);
}

#[test]
fn the_endings_found_earlier_are_counted_and_kept() {
    let data = tempdir().unwrap();
    let file = data.path().join("night-train/endings.json");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, read("tests/samples/format-1/endings.json")).unwrap();
    let first_choices = format!("\n{}", "1\n".repeat(14));
    let played = play(&data, &["games/night-train", "--seed", "1"], &first_choices);
    assert_has(&played, "Endings found: 3 of 3.");
    assert_eq!(read_json(&file)["found"].as_array().unwrap().len(), 3);
}
