//! The manual against the program: its whole games are played, and its codes are the real ones.
#![cfg(feature = "terminal")]

mod common;

use std::collections::BTreeSet;
use std::path::Path;

use common::{advterm, assert_has, read, run};
use image::RgbImage;
use tempfile::tempdir;

/// The block of a page that holds `words`.
fn example(page: &str, words: &str) -> String {
    let page = read(page);
    let mut blocks = page.split("```").skip(1).step_by(2);
    let block = blocks.find(|block| block.contains(words)).unwrap();
    block.split_once('\n').unwrap().1.to_owned()
}

/// What line mode says to these lines, which must end the game.
fn played(main: &str, typed: &str) -> String {
    let folder = tempdir().unwrap();
    let path = folder.path().join("example");
    std::fs::write(&path, main).unwrap();
    RgbImage::new(96, 400)
        .save(folder.path().join("river.png"))
        .unwrap();
    let arguments = [path.to_str().unwrap(), "--no-save", "--expect-end"];
    let result = run(&mut advterm(folder.path(), &arguments), typed);
    assert_eq!((result.status, &*result.err), (0, ""), "{}", result.out);
    result.out
}

#[test]
fn the_book_plays() {
    let book = example("docs/gamebooks.md", "Marsh Lights");
    assert_has(
        &played(&book, "\nask him why\ntake a room\n"),
        "You sleep well",
    );
}

#[test]
fn the_gravel_is_crossed_on_the_way_to_the_well() {
    let game = example("docs/scenes.md", "The Yard");
    assert_has(&played(&game, "use well\n"), "Crunch.");
}

#[test]
fn the_river_keeps_the_chest_out_of_reach() {
    let game = example("docs/scenes.md", "The Ford");
    let told = played(&game, "open chest\npull sluice\npull sluice\nopen chest\n");
    assert_has(&told, "The river is in the way.");
    assert_has(&told, "Turns of the wheel: 2.");
}

#[test]
fn the_watchman_leaves_the_gate() {
    let game = example("docs/format.md", "Night Watch");
    assert_has(&played(&game, "wait\npull bolt\n"), "His steps fade.");
}

#[test]
fn the_worked_example_is_clean_and_cannot_be_lost() {
    let folder = tempdir().unwrap();
    let game = example("docs/example.md", "The Stopped Mill");
    std::fs::write(folder.path().join("game.json"), &game).unwrap();
    let path = folder.path().to_str().unwrap();
    let checked = run(
        &mut advterm(folder.path(), &["check", "--strict", path]),
        "",
    );
    assert_eq!(checked.status, 0, "{}", checked.out);
    let proved = run(&mut advterm(folder.path(), &["solve", "--prove", path]), "");
    assert_has(&proved.out, "# Proved");
    assert_has(&played(&game, &proved.out), "The wheel groans");
}

fn documented_codes() -> BTreeSet<String> {
    let page = read("docs/checking.md");
    let mut codes = BTreeSet::new();
    for line in page.lines() {
        let cells: Vec<&str> = line.split(" | ").collect();
        if let [names, "fatal" | "error" | "warning" | "info", ..] = cells[..] {
            codes.extend(names.split('`').skip(1).step_by(2).map(String::from));
        }
    }
    codes
}

/// The text of every file under a folder of the project.
fn text_under(folder: &Path) -> String {
    let mut text = String::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            text += &text_under(&path);
        } else {
            text += &String::from_utf8_lossy(&std::fs::read(path).unwrap());
        }
    }
    text
}

#[test]
fn each_code_is_in_the_manual_and_in_a_test() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let codes = documented_codes();
    let source = text_under(&project.join("src"));
    for made in source.split("Problem::").skip(1) {
        let (constructor, arguments) = made.split_once('(').unwrap();
        if !constructor.contains(' ')
            && let Some(quoted) = arguments.trim_start().strip_prefix('"')
        {
            let code = quoted.split('"').next().unwrap();
            assert!(codes.contains(code), "`{code}` is not in the manual");
        }
    }
    let tests = text_under(&project.join("tests"));
    let is_tested =
        |code| tests.contains(&format!("[{code}]")) || tests.contains(&format!("\"{code}\""));
    let untested: Vec<&String> = codes.iter().filter(|code| !is_tested(*code)).collect();
    assert!(untested.is_empty(), "{untested:?}");
}
