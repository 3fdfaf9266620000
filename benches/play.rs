//! How soon the real program starts and answers, beside dfrotz, and how that grows with the size of a game.

mod support;

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use support::common::pty::Pty;
use support::common::{Talk, advterm, read, read_json};
use support::{Timings, kib, story};
use tempfile::{TempDir, tempdir};

const STARTS: usize = 200;
const ROUNDS: usize = 500;
const OURS: [&str; 6] = [
    "look",
    "x bell",
    "inventory",
    "go kitchen",
    "x tap",
    "go lobby",
];
const THEIRS: [&str; 6] = [
    "look",
    "x bell",
    "inventory",
    "go north",
    "x tap",
    "go south",
];

fn main() {
    let scratch = tempdir().unwrap();
    if let Some(story) = story(scratch.path()) {
        let dfrotz = |_: &Path| {
            let mut command = Command::new("/usr/games/dfrotz");
            command.arg("-m").arg(&story);
            command
        };
        report("dfrotz", dfrotz, "\n>", &THEIRS, STARTS);
    }
    let mut echo = (Talk::new(&mut Command::new("cat")), Timings::default());
    for line in (0..ROUNDS).flat_map(|_| OURS) {
        echo.1.time(|| echo.0.say(line, "\n"));
    }
    println!(
        "cat, for what the pipes alone take\n  command: {}",
        echo.1.summary()
    );
    report(
        "demo",
        |data| advterm(data, &["games/demo", "--plain"]),
        "\n> ",
        &OURS,
        STARTS,
    );
    report(
        "demo in French",
        |data| advterm(data, &["games/demo", "--plain", "--lang", "fr"]),
        "\n> ",
        &[],
        STARTS,
    );
    for times in [10, 100] {
        let game = enlarged(times);
        let command = |data: &Path| advterm(data, &[game.path().to_str().unwrap(), "--plain"]);
        report(
            &format!("demo x{times}"),
            command,
            "\n> ",
            &OURS,
            STARTS / 10,
        );
    }
    for size in [(80, 24), (120, 40)] {
        println!(
            "full screen, {}x{}\n  key:     {}",
            size.0,
            size.1,
            keys(size).summary()
        );
    }
}

/// Autosave is on, and every start is a first one.
fn report(
    name: &str,
    command: impl Fn(&Path) -> Command,
    prompt: &str,
    lines: &[&str],
    starts: usize,
) {
    let mut start = Timings::default();
    let mut answer = Timings::default();
    let mut begin = || {
        let data = tempdir().unwrap();
        let talk = start.time(|| {
            let mut talk = Talk::new(&mut command(data.path()));
            talk.read_to(prompt);
            talk
        });
        (talk, data)
    };
    for _ in 1..starts {
        begin();
    }
    let (mut talk, _data) = begin();
    println!("{name}\n  start:   {}", start.summary());
    if !lines.is_empty() {
        // An empty line takes the standard character.
        talk.say("", prompt);
        for line in (0..ROUNDS).flat_map(|_| lines) {
            answer.time(|| talk.say(line, prompt));
        }
        println!("  command: {}", answer.summary());
        println!(
            "  memory:  {} KiB at most",
            kib(talk.child.id(), "status", "VmHWM").unwrap()
        );
    }
}

/// From a key written to the terminal until its frame comes back. With motion off, no frame comes unasked.
fn keys((columns, rows): (u16, u16)) -> Timings {
    let data = tempdir().unwrap();
    let mut screen = Pty::new(advterm(
        data.path(),
        &["games/demo", "--checkpoint", "breakfast", "--reduce-motion"],
    ));
    screen.wait_for(0, "Bag");
    screen
        .program
        .get_process_mut()
        .set_window_size(columns, rows)
        .unwrap();
    screen.screen_after("");
    let mut timings = Timings::default();
    for key in (0..ROUNDS).flat_map(|_| ["\t", "\x1B[C", "l", "\x1B[D", "l", "/", "\x7F"]) {
        std::thread::sleep(std::time::Duration::from_millis(1));
        screen.drain();
        screen.bytes.clear();
        timings.time(|| {
            screen.send(key);
            while screen.bytes.is_empty() {
                screen.drain();
            }
        });
    }
    timings
}

/// The demo with this many copies of each room, each with flags and translations of its own.
fn enlarged(times: usize) -> TempDir {
    let folder = tempdir().unwrap();
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("games/demo");
    assert!(
        Command::new("cp")
            .arg("-R")
            .arg(demo.join("."))
            .arg(folder.path())
            .status()
            .unwrap()
            .success()
    );
    let french: serde_json::Map<String, Value> =
        serde_json::from_str(&read("games/demo/locales/fr.json")).unwrap();
    let mut all_french = french.clone();
    for copy in 1..times {
        for file in demo.join("rooms").read_dir().unwrap().flatten() {
            let mut room = read_json(&file.path());
            let id = format!("{}{copy}", room["room"]["id"].as_str().unwrap());
            room["room"]["id"] = id.as_str().into();
            let text = room
                .to_string()
                .replace(r#""set":""#, &format!(r#""set":"copy{copy}_"#));
            std::fs::write(folder.path().join(format!("rooms/{id}.json")), text).unwrap();
        }
        let of_rooms = french.iter().filter(|(path, _)| path.starts_with("room:"));
        all_french.extend(
            of_rooms.map(|(path, text)| (path.replacen('/', &format!("{copy}/"), 1), text.clone())),
        );
    }
    std::fs::write(
        folder.path().join("locales/fr.json"),
        Value::from(all_french).to_string(),
    )
    .unwrap();
    folder
}
