//! How fast `solve --prove` is: on the games named after `--`, or else on the project's own and on generated chains.

#[path = "support/chain.rs"]
mod chain;
mod support;

use std::time::Duration;

use support::common::{advterm, piped};
use support::kib;

fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for game in named.iter() {
        prove(game, game);
    }
    if !named.is_empty() {
        return;
    }
    for game in ["games/demo", "games/night-train"] {
        prove(game, game);
    }
    for (rooms, players) in [(20, 2), (10, 3), (14, 3), (20, 3)] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("game.json"),
            chain::chain(rooms, players).to_string(),
        )
        .unwrap();
        prove(
            &format!("chain of {rooms} rooms and {players} players"),
            folder.path().to_str().unwrap(),
        );
    }
}

fn prove(name: &str, game: &str) {
    let arguments = [
        "solve",
        "--prove",
        game,
        "--max-seconds",
        "60",
        "--max-states",
        "100000000",
    ];
    let mut child = piped(&mut advterm("unused".as_ref(), &arguments));
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        peak = kib(child.id(), "status", "VmHWM").unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    let output = child.wait_with_output().unwrap();
    let out = String::from_utf8_lossy(&output.stdout);
    let err = String::from_utf8_lossy(&output.stderr);
    let numbers: Vec<f64> = err
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect();
    let [.., states, seconds] = numbers[..] else {
        panic!("{name}: {err}")
    };
    println!(
        "{name}: {states} states in {seconds} s, {:.0} a second, {} MiB",
        states / seconds.max(0.01),
        peak / 1024
    );
    for line in out
        .lines()
        .filter(|line| line.starts_with("# A shortest"))
        .chain(out.lines().last())
    {
        println!("  {line}");
    }
}
