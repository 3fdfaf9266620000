//! What the benchmarks share: timings, readings of `/proc`, and the story that frotz plays.
#![allow(dead_code)]

pub mod build;
#[path = "../../tests/common/mod.rs"]
pub mod common;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        self.0.push(started.elapsed());
        result
    }

    /// The time in milliseconds that this share of the timings stay within.
    pub fn ms(&mut self, share: f64) -> f64 {
        self.0.sort_unstable();
        self.0[((self.0.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1e3
    }

    pub fn summary(&mut self) -> String {
        format!(
            "median {:.3} ms, 99% within {:.3} ms",
            self.ms(0.5),
            self.ms(0.99)
        )
    }
}

/// What follows `--` on cargo's command line.
pub fn arguments() -> Vec<String> {
    let all = std::env::args().skip(1);
    all.filter(|argument| !argument.starts_with('-')).collect()
}

/// A folder that holds this game.
pub fn written(game: &Value) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let text = serde_json::to_string_pretty(game).unwrap();
    std::fs::write(folder.path().join("game.json"), text).unwrap();
    folder
}

/// A field in KiB, such as `Pss` of `smaps_rollup`. Absent once the process has gone.
pub fn kib(process: u32, file: &str, field: &str) -> Option<u64> {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).ok()?;
    text.lines().find_map(|line| {
        line.strip_prefix(field)?
            .strip_prefix(':')?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    })
}

/// Compiles the story into this folder. Absent without Inform and frotz.
pub fn story(folder: &Path) -> Option<PathBuf> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/support/story.inf");
    let story = folder.join("story.z5");
    let compiled = Command::new("inform6")
        .arg("+/usr/share/inform6/library")
        .arg(source)
        .arg(&story)
        .output();
    if compiled.is_ok_and(|output| output.status.success())
        && Path::new("/usr/games/dfrotz").exists()
    {
        return Some(story);
    }
    println!("No comparison: install Debian's frotz, inform6-compiler and inform6-library.");
    None
}
