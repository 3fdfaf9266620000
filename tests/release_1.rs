//! What release 1 wrote and accepted still works. `tests/released/1/README.md` lists it.
#![cfg(feature = "terminal")]

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Talk, advterm, read_json, run};
use serde_json::{Value, json};
use tempfile::tempdir;

const EVENT_TYPES: [&str; 19] = [
    "say",
    "toast",
    "notice",
    "caption",
    "narration",
    "phone",
    "minigame",
    "walk",
    "room",
    "player",
    "gained",
    "lost",
    "stat",
    "dice",
    "passage",
    "objective",
    "unlocked",
    "pause",
    "end",
];

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released/1")
        .join(path)
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    assert!(!files.is_empty(), "nothing in {}", folder.display());
    files
}

/// Objects may have gained keys. All else must be equal.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, old) in then {
                let new = now
                    .get(key)
                    .unwrap_or_else(|| panic!("{place}/{key} is gone"));
                assert_keeps(new, old, &format!("{place}/{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, old) in then.iter().enumerate() {
                assert_keeps(&now[index], old, &format!("{place}/{index}"));
            }
        }
        _ => assert_eq!(now, then, "at {place}"),
    }
}

fn check_saves_of(game: &str) {
    let folder = released("saves").join(game);
    let win = fs::read_to_string(folder.join("win.jsonl")).unwrap();
    for save in files_in(&folder, "json") {
        let name = save.file_stem().unwrap().to_str().unwrap();
        let played: usize = name[..2].parse().unwrap();
        let data = tempdir().unwrap();
        let saves = data.path().join(game).join("saves");
        fs::create_dir_all(&saves).unwrap();
        fs::copy(&save, saves.join("old.json")).unwrap();

        let mut talk = Talk::new(&mut advterm(
            data.path(),
            &[&format!("games/{game}"), "--json"],
        ));
        talk.read_to("\n");
        let mut reply = talk.request(r#"{"load": "old"}"#);
        assert_eq!(
            reply["events"],
            json!([]),
            "{name} did not load cleanly: {reply}"
        );
        talk.request(r#"{"save": "new"}"#);
        assert_keeps(
            &read_json(&saves.join("new.json"))["state"],
            &read_json(&save)["state"],
            name,
        );

        for request in win.lines().skip(played) {
            reply = talk.request(request);
            assert_eq!(reply["error"], Value::Null, "{name}: {request}");
        }
        assert_eq!(reply["prompt"]["kind"], "end", "{name}");
    }
}

#[test]
fn saves_of_the_demo_open_whole_and_can_be_won() {
    check_saves_of("demo");
}

#[test]
fn saves_of_the_gamebook_open_whole_and_can_be_won() {
    check_saves_of("night-train");
}

#[test]
fn an_autosave_is_resumed_where_it_lies() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("demo")).unwrap();
    fs::copy(
        released("saves/demo/06-conversation.json"),
        data.path().join("demo/auto.json"),
    )
    .unwrap();
    let resumed = run(&mut advterm(data.path(), &[]), "");
    common::assert_has(&resumed.out, "Talking to Maestro");
}

/// What a client written for release 1 can rely on: not an error's wording, nor events that it never knew.
fn as_a_client_reads(line: &str) -> Value {
    let mut reply: Value = serde_json::from_str(line).unwrap();
    if let Some(message) = reply.pointer_mut("/error/message") {
        *message = message.is_string().into();
    }
    if let Some(Value::Array(events)) = reply.get_mut("events") {
        events.retain(|event| EVENT_TYPES.iter().any(|known| event["type"] == *known));
    }
    reply
}

#[test]
fn the_protocol_gives_every_field_that_it_gave() {
    for recording in files_in(&released("protocol"), "txt") {
        let game = recording.with_extension("");
        let text = fs::read_to_string(&recording).unwrap();
        let requests: Vec<&str> = text
            .lines()
            .filter_map(|line| line.strip_prefix("> "))
            .collect();
        let replies: Vec<&str> = text
            .lines()
            .filter_map(|line| line.strip_prefix("< "))
            .collect();

        let data = tempdir().unwrap();
        let arguments = [game.to_str().unwrap(), "--json", "--debug", "--seed", "1"];
        let played = run(&mut advterm(data.path(), &arguments), requests.join("\n"));
        assert_eq!(played.out.lines().count(), replies.len());
        for (index, now) in played.out.lines().enumerate() {
            let place = format!("{}:{}: ", recording.display(), 2 * index + 1);
            assert_keeps(
                &as_a_client_reads(now),
                &as_a_client_reads(replies[index]),
                &place,
            );
        }
    }
}

#[test]
fn typed_walkthroughs_still_win() {
    for walkthrough in files_in(&released("walkthroughs"), "txt") {
        let name = walkthrough.file_name().unwrap().to_str().unwrap();
        let game = format!("games/{}", name.split('.').next().unwrap());
        let language = if name.contains(".fr.") { "fr" } else { "en" };
        let data = tempdir().unwrap();
        let arguments = [&game, "--lang", language, "--expect-end"];
        let played = run(
            &mut advterm(data.path(), &arguments),
            fs::read(&walkthrough).unwrap(),
        );
        assert_eq!(played.status, 0, "{name}: {}", played.err);
    }
}

#[test]
#[cfg(feature = "ssh")]
fn command_lines_keep_their_exit_status() {
    let folder = tempdir().unwrap();
    let game = released("protocol/harbour");
    let commands = fs::read_to_string(released("commands.txt")).unwrap();
    for line in commands.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        let status: i32 = words.next().unwrap().parse().unwrap();
        let arguments: Vec<&str> = words
            .map(|word| {
                if word == "GAME" {
                    game.to_str().unwrap()
                } else {
                    word
                }
            })
            .collect();
        let mut command = advterm(&folder.path().join("data"), &arguments);
        let ran = run(command.current_dir(folder.path()), "");
        assert_eq!(ran.status, status, "{line}\n{}", ran.err);
        // An unknown flag has the same status as other bad usage, and only it prints the usage line.
        assert_eq!(
            ran.err.contains("Usage:"),
            line.contains("--no-such-flag"),
            "{line}\n{}",
            ran.err
        );
    }
}
