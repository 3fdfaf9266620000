//! Loading a game that is not on disk.

use std::sync::Arc;

use advterm::{Game, Input, LoadError, Play};

const MAIN: &str = r#"{"id": "pocket", "title": "Pocket", "start": {"room": "hall"}}"#;

fn hall(image: &str) -> String {
    format!(r#"{{"room": {{"id": "hall", "image": "{image}"}}}}"#)
}

fn only_message(error: LoadError) -> String {
    assert_eq!(error.diagnostics.len(), 1, "{error}");
    error.diagnostics[0].message.clone()
}

#[test]
fn rooms_art_and_locales_are_found_beside_the_main_file() {
    let files = [
        ("game.json", MAIN.to_owned()),
        ("rooms/hall.json", hall("./art/hall.txt")),
        ("art/hall.txt", "###".to_owned()),
        ("locales/fr.json", r#"{"title": "Poche"}"#.to_owned()),
    ];
    let (game, warnings) = Game::from_memory(files).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
    assert_eq!(game.id(), "pocket");
    assert_eq!(game.languages().collect::<Vec<_>>(), ["en", "fr"]);
    Play::new(Arc::new(game), 1).apply(Input::Start).unwrap();
}

#[test]
fn no_path_leaves_the_game() {
    let files = [
        ("game.json", MAIN.to_owned()),
        ("rooms/hall.json", hall("../hall.txt")),
        ("../hall.txt", "###".to_owned()),
    ];
    let message = only_message(Game::from_memory(files).unwrap_err());
    assert!(message.ends_with("outside the game's folder"), "{message}");
}

#[test]
fn the_size_limit_holds() {
    let files = [("game.json", vec![b' '; (64 << 20) + 1])];
    let message = only_message(Game::from_memory(files).unwrap_err());
    assert!(message.ends_with("limit of 64 MiB"), "{message}");
}

#[test]
fn no_files_are_no_game() {
    let files: [(&str, &str); 0] = [];
    let message = only_message(Game::from_memory(files).unwrap_err());
    assert!(message.starts_with("cannot read `game.json`"), "{message}");
}

#[test]
fn bytes_that_are_not_text_are_located() {
    let error = Game::from_memory([("game.json", &b"{\n \"caf\xE9\": 1}"[..])]).unwrap_err();
    let found = &error.diagnostics[0];
    assert_eq!(
        (found.code, found.line, found.column),
        ("unreadable-file", 2, 6)
    );
}

#[test]
fn art_and_a_language_file_have_limits_of_their_own() {
    let long = "#".repeat((1 << 20) + 1);
    for (name, code) in [
        ("hall.txt", "art-too-large"),
        ("lang/nl/messages.ftl", "language-too-large"),
    ] {
        let mut files = vec![("game.json", MAIN.to_owned()), (name, long.clone())];
        files.push(("rooms/hall.json", hall("hall.txt")));
        files.push(("hall.txt", "#".to_owned()));
        let error = Game::from_memory(files).unwrap_err();
        assert_eq!(error.diagnostics[0].code, code);
    }
}
