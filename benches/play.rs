//! How soon the real program starts and answers, beside dfrotz, and how that grows with the size of a game.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use support::build::Build;
use support::common::pty::Pty;
use support::common::{Talk, read, read_json};
use support::{Timings, kib, story};
use tempfile::{TempDir, tempdir};

const STARTS: usize = 200;
const ROUNDS: usize = 500;
const TURNS: usize = 10;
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
    let builds = Build::all();
    let mut players = Vec::new();
    if let Some(story) = story(scratch.path()) {
        players.push(dfrotz(story));
    }
    for build in &builds {
        players.push(advterm(build, "the demo", "games/demo"));
    }
    compare(&players, STARTS);
    println!("cat, for what the pipes alone take");
    println!("  command: {}", echoes().summary());
    for times in [10, 100] {
        let game = enlarged(times);
        let name = format!("the demo {times} times over");
        let player = advterm(&builds[0], &name, game.path().to_str().unwrap());
        compare(&[player], STARTS / 10);
    }
    for (columns, rows) in [(80, 24), (120, 40)] {
        compare_keys(&builds, columns, rows);
    }
}

/// A program that answers lines.
struct Player<'a> {
    name: String,
    /// Given a data folder.
    command: Box<dyn Fn(&Path) -> Command + 'a>,
    prompt: &'static str,
    lines: [&'static str; 6],
}

fn dfrotz(story: PathBuf) -> Player<'static> {
    Player {
        name: "dfrotz".into(),
        command: Box::new(move |_| {
            let mut command = Command::new("/usr/games/dfrotz");
            command.arg("-m").arg(&story);
            command
        }),
        prompt: "\n>",
        lines: THEIRS,
    }
}

fn advterm<'a>(build: &'a Build, title: &str, game: &'a str) -> Player<'a> {
    Player {
        name: format!("{}, {title}", build.name),
        command: Box::new(move |data| build.command(data, &[game, "--plain"])),
        prompt: "\n> ",
        lines: OURS,
    }
}

impl Player<'_> {
    fn start(&self, data: &Path) -> Talk {
        let mut talk = Talk::new(&mut (self.command)(data));
        talk.read_to(self.prompt);
        talk
    }
}

/// A player that has been started, and its times.
struct Trial<'a> {
    player: &'a Player<'a>,
    talk: Talk,
    starts: Timings,
    commands: Timings,
    _data: TempDir,
}

/// They take turns, so that a slow spell of the machine falls on all. Every start is a first one.
fn compare(players: &[Player], starts: usize) {
    let mut trials: Vec<Trial> = players.iter().map(Trial::new).collect();
    for _ in 0..starts {
        for trial in &mut trials {
            let data = tempdir().unwrap();
            trial.starts.time(|| trial.player.start(data.path()));
        }
    }
    for _ in 0..TURNS {
        for trial in &mut trials {
            trial.play_rounds(ROUNDS / TURNS);
        }
    }
    for mut trial in trials {
        let memory = kib(trial.talk.child.id(), "status", "VmHWM").unwrap();
        println!("{}", trial.player.name);
        println!("  start:   {}", trial.starts.summary());
        println!("  command: {}", trial.commands.summary());
        println!("  memory:  {memory} KiB at most");
    }
}

impl<'a> Trial<'a> {
    fn new(player: &'a Player) -> Trial<'a> {
        let data = tempdir().unwrap();
        let mut talk = player.start(data.path());
        // An empty line takes the standard character.
        talk.say("", player.prompt);
        Trial {
            player,
            talk,
            starts: Timings::default(),
            commands: Timings::default(),
            _data: data,
        }
    }

    fn play_rounds(&mut self, rounds: usize) {
        for line in (0..rounds).flat_map(|_| self.player.lines) {
            self.commands
                .time(|| self.talk.say(line, self.player.prompt));
        }
    }
}

fn echoes() -> Timings {
    let mut cat = Talk::new(&mut Command::new("cat"));
    let mut timings = Timings::default();
    for line in (0..ROUNDS).flat_map(|_| OURS) {
        timings.time(|| cat.say(line, "\n"));
    }
    timings
}

/// A process keeps the cores that it starts on, which sways its times, so each build is started often.
fn compare_keys(builds: &[Build], columns: u16, rows: u16) {
    let mut all: Vec<Timings> = builds.iter().map(|_| Timings::default()).collect();
    for _ in 0..TURNS {
        for (build, timings) in builds.iter().zip(&mut all) {
            timings.0.extend(keys(build, columns, rows).0);
        }
    }
    for (build, mut timings) in builds.iter().zip(all) {
        println!("{}, full screen, {columns} by {rows}", build.name);
        println!("  key:     {}", timings.summary());
    }
}

/// From a key written to the terminal until its frame comes back. With motion off, no frame comes unasked.
fn keys(build: &Build, columns: u16, rows: u16) -> Timings {
    let data = tempdir().unwrap();
    let mut screen = Pty::new(build.command(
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
    for key in (0..ROUNDS / TURNS).flat_map(|_| ["\t", "\x1B[C", "l", "\x1B[D", "l", "/", "\x7F"]) {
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
