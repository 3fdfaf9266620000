//! Imports run one way: each folder of `src` uses only what its line here allows.

use std::path::{Path, PathBuf};

const LAYERS: [(&str, &[&str]); 11] = [
    ("geometry", &[]),
    ("i18n", &["game"]),
    ("game", &["geometry", "i18n"]),
    ("load", &["geometry", "i18n", "game"]),
    ("engine", &["geometry", "i18n", "game"]),
    ("solve", &["geometry", "game", "engine"]),
    ("play", &["geometry", "i18n", "game", "load", "engine"]),
    ("session", &["i18n", "game", "play"]),
    ("check", &["geometry", "game", "load", "engine", "solve"]),
    ("ui", &["geometry", "i18n", "game", "play", "session"]),
    (
        "host",
        &[
            "i18n", "game", "load", "engine", "solve", "play", "session", "check", "ui",
        ],
    ),
];

/// What a layer must never know, by the names that would give it away.
const STRANGERS: [(&str, &[&str]); 5] = [
    ("game", &["std::fs", "std::io"]),
    ("engine", &["std::fs", "std::io", "std::time", "std::env"]),
    ("play", &["crossterm", "ratatui", "russh"]),
    ("check", &["crossterm", "ratatui", "stdout", "stderr"]),
    ("ui", &["stdin", "stdout", "Instant::now", "russh"]),
];

fn code_of(layer: &str) -> Vec<(PathBuf, String)> {
    let (mut pending, mut files) = (
        vec![
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(layer),
        ],
        Vec::new(),
    );
    while let Some(path) = pending.pop() {
        match path.read_dir() {
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                let text = std::fs::read_to_string(&path).unwrap();
                files.push((
                    path,
                    text.lines()
                        .filter(|line| !line.trim_start().starts_with("//"))
                        .collect::<Vec<_>>()
                        .join("\n"),
                ));
            }
        }
    }
    files
}

#[test]
fn each_layer_uses_only_those_above_it() {
    for (layer, allowed) in LAYERS {
        for (path, code) in code_of(layer) {
            for used in code.split("crate::").skip(1).map(|rest| {
                rest.split(|letter: char| !letter.is_alphanumeric())
                    .next()
                    .unwrap()
            }) {
                assert!(
                    used == layer || allowed.contains(&used),
                    "{} uses `{used}`",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn no_layer_knows_what_it_must_not() {
    for (layer, strangers) in STRANGERS {
        for (path, code) in code_of(layer) {
            assert_eq!(
                strangers.iter().find(|name| code.contains(**name)),
                None,
                "in {}",
                path.display()
            );
        }
    }
}
