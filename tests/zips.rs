//! A game in a zip, and files under the names that other systems give them.

#![cfg(feature = "terminal")]

mod common;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use advterm::Game;
use common::{advterm, assert_has, run};
use tempfile::tempdir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MAIN: &str = r#"{"id": "kiln", "title": "Kiln", "start": {"room": "caf\u00e9"}}"#;
const ROOM: &str = r#"{"room": {"id": "caf\u00e9", "image": "art/\u00e9tuve.txt"}}"#;
const BOOK: &str = "---\nlang: en\ntitle: Moor\n---\n# Nodes\n## start\nMist.\n";
/// What macOS keeps of a file's attributes. It is not text.
const RESOURCE_FORK: &str = "\0\u{5}\u{16}\u{7}";

fn zip_of(folder: &Path, name: &str, members: &[(&str, &str)]) -> PathBuf {
    let path = folder.join(name);
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    path
}

fn write_all(folder: &Path, files: &[(&str, &str)]) {
    for (name, content) in files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }
}

fn refusal(path: &Path) -> String {
    Game::load(path).unwrap_err().to_string()
}

#[test]
fn a_zip_loads_with_any_folder_round_the_game_and_whatever_macos_adds() {
    let folder = tempdir().unwrap();
    for (top, slash) in [("", "/"), ("kiln/", "/"), ("a/b/", "/"), ("kiln\\", "\\")] {
        let names = [
            format!("__MACOSX/{top}._game.json"),
            format!("{top}rooms{slash}._hall.json"),
            format!("{top}.DS_Store"),
            format!("{top}game.json"),
            format!("{top}rooms{slash}hall.json"),
            format!("{top}art{slash}e\u{301}tuve.txt"),
        ];
        let contents = [
            RESOURCE_FORK,
            RESOURCE_FORK,
            RESOURCE_FORK,
            MAIN,
            ROOM,
            "###",
        ];
        let members: Vec<_> = names.iter().map(String::as_str).zip(contents).collect();
        let (game, warnings) = Game::load(zip_of(folder.path(), "k.zip", &members)).unwrap();
        assert_eq!((game.id(), warnings.len()), ("kiln", 0), "{top}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_zipped_book_shares_its_saves_with_the_unpacked_one() {
    let folder = tempdir().unwrap();
    for (zip, member) in [("moor.zip", "story.md"), ("v2.ZIP", "moor/Tale.md")] {
        let members = [(member, BOOK), (&member.replace(".md", ".txt"), "Notes.")];
        let (game, _) = Game::load(zip_of(folder.path(), zip, &members)).unwrap();
        assert_eq!(game.id(), "moor");
    }
}

#[test]
fn a_zip_that_is_no_game_says_why() {
    let folder = tempdir().unwrap();
    let zipped = |members: &[(&str, &str)]| refusal(&zip_of(folder.path(), "x.zip", members));
    assert_has(&zipped(&[]), "has no game.json");
    assert_has(&zipped(&[("README.md", "Hello.")]), "has no game.json");
    assert_has(&zipped(&[("../story.md", BOOK)]), "has no game.json");
    assert_has(
        &zipped(&[("a/story.md", BOOK), ("b/story.md", BOOK)]),
        "several games",
    );
    assert_has(&zipped(&[("a/game.ts", "")]), "TypeScript");
    assert_has(&zipped(&[("a/game.json", "{,")]), "x.zip/a/game.json:1:");

    let path = zip_of(folder.path(), "x.zip", &[("story.md", BOOK)]);
    let bytes = std::fs::read(&path).unwrap();
    std::fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
    assert_has(&refusal(&path), "damaged or incomplete");
    std::fs::write(&path, "<html>Not found</html>").unwrap();
    assert_has(&refusal(&path), "not a zip file");
}

#[test]
fn the_size_limit_counts_unpacked_bytes_whatever_the_zip_claims() {
    let folder = tempdir().unwrap();
    let blanks = " ".repeat((64 << 20) + 1);
    let path = zip_of(folder.path(), "x.zip", &[("game.json", &blanks)]);
    assert_has(&refusal(&path), "limit of 64 MiB");

    let mut bytes = std::fs::read(&path).unwrap();
    let length = (blanks.len() as u32).to_le_bytes();
    while let Some(at) = bytes.windows(4).position(|four| four == length) {
        bytes[at..at + 4].copy_from_slice(&9u32.to_le_bytes());
    }
    std::fs::write(&path, bytes).unwrap();
    let message = refusal(&path);
    assert!(
        message.contains("64 MiB") || message.contains("pack the game again"),
        "{message}"
    );
}

#[test]
fn every_command_reads_a_zip_and_locale_leaves_it_alone() {
    let data = tempdir().unwrap();
    let folder = tempdir().unwrap();
    let path = zip_of(folder.path(), "moor.zip", &[("story.md", BOOK)]);
    let path = path.to_str().unwrap();
    let output = |arguments: &[&str]| run(&mut advterm(data.path(), arguments), "\n");
    assert_has(&output(&[path]).out, "Mist.");
    assert_has(&output(&["check", path]).out, "0 error(s)");
    assert_has(&output(&["solve", "--prove", path]).out, "Proved");
    assert_has(&output(&[folder.path().to_str().unwrap()]).out, "Moor");
    assert_has(&output(&["locale", path, "fr"]).err, "unpack it");
}

#[test]
fn a_name_is_found_however_its_accents_and_capitals_are_written() {
    let folder = tempdir().unwrap();
    let layout = r#"{"width": 900}"#;
    let files = [
        ("Game.JSON", MAIN),
        ("Rooms/hall.json", ROOM),
        ("ART/E\u{301}tuve.TXT", "###"),
        ("layout/cafe\u{301}.json", layout),
    ];
    write_all(folder.path(), &files);
    // The room has both a layout and an image, so both files were found.
    let message = refusal(folder.path());
    assert_has(&message, "has both a layout and `image`");
    assert!(!message.contains("cannot read"), "{message}");
}

#[test]
fn content_says_what_a_file_is() {
    let json_book = r#"{"en": {"title": "Moor", "nodes": {"start": {"text": "Mist."}}}}"#;
    let rooms = r#"// Rooms.
        {"id": "k", "title": "K", "start": {"room": "a"}, "rooms": [{"id": "a"}]}"#;
    for name in ["game.json", "story.json", "story.md", "tale.txt"] {
        for (content, is_book) in [(BOOK, true), (json_book, true), (rooms, false)] {
            let (game, _) = Game::from_memory([(name, content)]).unwrap();
            assert_eq!(game.id() == "Moor", is_book, "{name}: {content}");
        }
    }
}

#[test]
fn a_typescript_folder_is_told_how_to_export() {
    let data = tempdir().unwrap();
    write_all(data.path(), &[("mine/game.ts", "export const game = {}")]);
    let command = "npx tsx -e \"import {game} from './mine/game.ts'; \
        console.log(JSON.stringify(game))\" > mine/game.json";
    let told = |game| run(advterm(data.path(), &[game]).current_dir(data.path()), "").err;
    assert_has(&told("mine"), command);
    assert_has(&told("mine/game.ts"), command);
    write_all(data.path(), &[("mine/game.json", "")]);
    assert_has(&told("mine"), command);
}

#[test]
fn art_in_many_rooms_counts_once() {
    let rooms: Vec<String> = (0..100)
        .map(|number| format!(r#"{{"id": "r{number}", "image": "sea.txt"}}"#))
        .collect();
    let rooms = rooms.join(",");
    let main =
        format!(r#"{{"id": "s", "title": "S", "start": {{"room": "r0"}}, "rooms": [{rooms}]}}"#);
    let sea = format!("{}\n", "~".repeat(999)).repeat(1000);
    let (_, warnings) = Game::from_memory([("game.json", main), ("sea.txt", sea)]).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
}
