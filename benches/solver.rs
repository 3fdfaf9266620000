//! How fast `solve` finds a win and a proof: on the games named after `--`, or else on the project's
//! own and on generated ones.

#[path = "support/chain.rs"]
mod chain;
mod support;
#[path = "support/warren.rs"]
mod warren;

use std::time::Duration;

use serde_json::{Value, json};
use support::common::{advterm, piped};
use support::{arguments, kib, written};

const LIMITS: [&str; 4] = ["--max-seconds", "60", "--max-states", "100000000"];

fn main() {
    let named = arguments();
    for game in named.iter() {
        measure(game, game);
    }
    if !named.is_empty() {
        return;
    }
    for game in ["games/demo", "games/night-train"] {
        measure(game, game);
    }
    measure_generated("chain, 20 rooms and 3 players", &chain::chain(20, 3));
    let mut warren = warren::warren(60, 1);
    measure_generated("warren, 60 rooms", &warren);
    warren["sheet"] = json!({ "points": 0 });
    measure_generated("warren, 60 rooms and a sheet", &warren);
}

fn measure_generated(name: &str, game: &Value) {
    let folder = written(game);
    measure(name, folder.path().to_str().unwrap());
}

fn measure(name: &str, game: &str) {
    println!("{name}");
    time_solver(&["solve", game]);
    time_solver(&["solve", "--prove", game]);
}

/// Prints the solver's own count and time, its peak memory, and its last remark.
fn time_solver(arguments: &[&str]) {
    let mut command = advterm("unused".as_ref(), arguments);
    command.args(LIMITS);
    let mut child = piped(&mut command);
    let stdout = child.stdout.take().unwrap();
    // A long win would fill the pipe.
    let reader = std::thread::spawn(|| std::io::read_to_string(stdout).unwrap());
    let mut peak_kib = 0;
    while child.try_wait().unwrap().is_none() {
        peak_kib = kib(child.id(), "status", "VmHWM").unwrap_or(peak_kib);
        std::thread::sleep(Duration::from_millis(5));
    }
    let progress = std::io::read_to_string(child.stderr.take().unwrap()).unwrap();
    let cost = progress.lines().last().unwrap();
    let report = reader.join().unwrap();
    let verdict = report.lines().rfind(|line| line.starts_with("# ")).unwrap();
    println!("  {cost}, {} MiB {verdict}", peak_kib / 1024);
}
