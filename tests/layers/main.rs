//! Imports run one way: each folder of `src` uses only what its entry here allows, and no files
//! import each other in a circle.

mod faults;
mod imports;
mod samples;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use faults::{Layer, circles, uses_of};
use imports::Source;

const FILES: &[&str] = &["std::fs", "std::os", "atomic_write_file", "etcetera"];
/// A `Path` has methods that read the disk.
const PATHS: &[&str] = &["std::path"];
const OUTSIDE_WORLD: &[&str] = &["std::io", "std::env", "std::net", "std::process"];
const CLOCKS: &[&str] = &["std::time", "jiff"];
const READING_THE_CLOCK: &[&str] = &["std::time::Instant::now", "std::time::SystemTime::now"];
const DRAWING: &[&str] = &["crossterm", "ratatui", "termina"];
const SERVING: &[&str] = &["russh", "tokio"];
const FLAGS: &[&str] = &["clap"];
const STANDARD_STREAMS: &[&str] = &[
    "std::io::stdin",
    "std::io::stdout",
    "std::io::stderr",
    "rustix::stdio",
    "print",
    "println",
    "eprint",
    "eprintln",
];
/// What has to be written again for another system.
const ONE_SYSTEM: &[&str] = &["std::os", "rustix", "signal_hook", "tokio::signal"];

const LAYERS: [Layer; 11] = [
    Layer {
        folder: "geometry",
        uses: &[],
        never: &[FILES, PATHS, OUTSIDE_WORLD],
    },
    Layer {
        folder: "i18n",
        uses: &[],
        never: &[],
    },
    Layer {
        folder: "game",
        uses: &["geometry", "i18n"],
        never: &[FILES, PATHS, OUTSIDE_WORLD],
    },
    Layer {
        folder: "load",
        uses: &["geometry", "i18n", "game"],
        never: &[],
    },
    Layer {
        folder: "engine",
        uses: &["geometry", "i18n", "game"],
        never: &[FILES, PATHS, OUTSIDE_WORLD, STANDARD_STREAMS, CLOCKS],
    },
    Layer {
        folder: "solve",
        uses: &["geometry", "i18n", "game", "load", "engine"],
        never: &[FILES, PATHS, DRAWING, STANDARD_STREAMS],
    },
    Layer {
        folder: "play",
        uses: &["geometry", "i18n", "game", "load", "engine", "solve"],
        never: &[FILES, PATHS, DRAWING, STANDARD_STREAMS, SERVING, FLAGS],
    },
    Layer {
        folder: "session",
        uses: &["i18n", "game", "load", "play"],
        never: &[DRAWING, STANDARD_STREAMS, SERVING, FLAGS],
    },
    Layer {
        folder: "check",
        uses: &["geometry", "i18n", "game", "load", "engine", "solve"],
        never: &[DRAWING, STANDARD_STREAMS],
    },
    Layer {
        folder: "ui",
        uses: &["i18n", "play", "session"],
        never: &[FILES, STANDARD_STREAMS, READING_THE_CLOCK, SERVING],
    },
    Layer {
        folder: "host",
        uses: &[
            "i18n", "game", "load", "engine", "solve", "play", "session", "check", "ui",
        ],
        never: &[],
    },
];

/// Every file of `src`, except the tests, which may use anything.
fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    let mut pending = vec![root.clone()];
    while let Some(path) = pending.pop() {
        if path == root.join("tests") {
            continue;
        }
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path.strip_prefix(&root).unwrap().to_string_lossy();
            let text = fs::read_to_string(&path).unwrap();
            sources.push(Source::parse(&file.replace('\\', "/"), &text));
        }
    }
    sources
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn every_folder_is_a_layer() {
    let sources = sources();
    let folders: BTreeSet<&str> = sources
        .iter()
        .filter(|source| source.file != "main.rs")
        .filter_map(|source| source.module.get(1))
        .map(String::as_str)
        .collect();
    assert_eq!(folders, LAYERS.iter().map(|layer| layer.folder).collect());
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let sources = sources();
    assert_none(LAYERS.iter().flat_map(|layer| layer.trespasses(&sources)));
}

#[test]
fn no_layer_knows_what_it_must_not() {
    let sources = sources();
    assert_none(LAYERS.iter().flat_map(|layer| layer.strangers(&sources)));
}

#[test]
fn the_host_keeps_what_differs_by_system_in_one_folder() {
    let sources = sources();
    let portable = sources.iter().filter(|source| {
        source.file.starts_with("host/") && !source.file.starts_with("host/platform/")
    });
    assert_none(uses_of(ONE_SYSTEM, portable));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none(circles(&sources()));
}
