//! Whose saves are whose, and which progress resumes, through the real program.
#![cfg(feature = "terminal")]

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use common::{Talk, advterm, assert_has, run};
use serde_json::json;
use tempfile::{TempDir, tempdir};

/// A folder with a player's data, and some games.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = advterm(&self.path("data"), arguments);
        command.current_dir(self.0.path());
        command
    }

    fn play(&self, game: &str, input: &str) -> String {
        let arguments: Vec<&str> = game.split_whitespace().collect();
        let played = run(&mut self.command(&arguments), input);
        assert_eq!((played.status, &*played.err), (0, ""), "{}", played.out);
        played.out
    }

    fn write_book(&self, name: &str, title: &str, words: &str) {
        let passages = format!("## start\n{words} begin.\n- On -> end\n## end\n{words} end.\n");
        self.write(
            name,
            &format!("---\ntitle: {title}\nlang: en\n---\n# Nodes\n{passages}"),
        );
    }

    /// Its id is always `orchard`. Pulling a tree gives its fruit.
    fn write_game(&self, folder: &str, title: &str, room: &str) {
        let rule = |fruit: &str| json!({ "verb": "pull", "a": format!("{fruit}_tree"), "do": [{ "gain": format!("{room}_{fruit}") }] });
        let game = json!({
            "id": "orchard", "title": title, "start": { "room": room },
            "items": { format!("{room}_fig"): { "name": "FIG" }, format!("{room}_plum"): { "name": "PLUM" } },
            "rooms": [{
                "id": room, "name": room, "on": [rule("fig"), rule("plum")],
                "hotspots": { "fig_tree": { "name": "bush" }, "plum_tree": { "name": "branch" } },
            }],
        });
        self.write(&format!("{folder}/game.json"), &game.to_string());
    }

    fn with_game() -> Home {
        let home = Home::new();
        home.write_game("g", "Orchard", "grove");
        home
    }

    fn open_copy(&self) -> Talk {
        let mut copy = Talk::new(&mut self.command(&["g"]));
        copy.read_to("> ");
        copy
    }

    fn autosaves(&self) -> Vec<PathBuf> {
        let entries = self.path("data/orchard").read_dir().unwrap();
        let is_autosave = |path: &PathBuf| {
            let name = path.file_name().unwrap().to_str().unwrap();
            name.starts_with("auto") && name.ends_with(".json") && !name.contains("previous")
        };
        entries
            .map(|entry| entry.unwrap().path())
            .filter(is_autosave)
            .collect()
    }
}

#[test]
fn books_that_share_a_folder_or_its_name_keep_their_own_saves() {
    let home = Home::new();
    let books = [
        ("a/book/one.md", "Owls"),
        ("a/book/two.md", "Bats"),
        ("b/book/one.md", "Moths"),
    ];
    for (name, words) in books {
        home.write_book(name, "Night", words);
        assert_has(&home.play(name, "\n"), &format!("{words} begin."));
        home.play(name, "1\n");
    }
    for (name, words) in books {
        assert_has(&home.play(name, ""), &format!("{words} end."));
    }
}

#[test]
fn a_book_keeps_its_saves_when_moved_and_when_rewritten() {
    let home = Home::new();
    home.write_book("draft/story.md", "Night", "Owls");
    home.play("draft", "\nsave early\n1\n");
    fs::rename(home.path("draft"), home.path("final")).unwrap();
    assert_has(&home.play("final", ""), "Owls end.");
    home.write_book("final/story.md", "Dusk", "Bats");
    assert_has(&home.play("final", ""), "Bats end.");
    assert_has(&home.play("final --load early", ""), "Bats begin.");
}

#[test]
fn a_moved_book_gets_its_saves_back_from_one_that_took_its_path() {
    let home = Home::new();
    home.write_book("story.md", "Night", "Owls");
    home.play("story.md", "\n1\nsave mine\n");
    fs::rename(home.path("story.md"), home.path("night.md")).unwrap();
    home.write_book("story.md", "Noon", "Bees");
    home.play("story.md", "");
    assert_has(&home.play("night.md --load mine", ""), "Owls end.");
    assert_has(&home.play("story.md", "\n"), "Bees begin.");
}

#[test]
fn a_shared_title_does_not_pass_a_moved_book_s_saves_to_another() {
    let home = Home::new();
    home.write_book("a/story.md", "Untitled", "Owls");
    home.write_book("b/story.md", "Untitled", "Bees");
    home.play("a", "\n1\n");
    fs::rename(home.path("a"), home.path("c")).unwrap();
    assert_has(&home.play("b", "\n"), "Bees begin.");
    assert_has(&home.play("c", ""), "Owls end.");
}

#[test]
fn a_hint_in_a_stale_copy_is_no_progress() {
    let home = Home::new();
    home.play("", "\n");
    let mut stale = Talk::new(&mut home.command(&[]));
    stale.read_to("> ");
    home.play("", "go garden\n");
    stale.say("hint", "> ");
    stale.finish();
    assert_has(&home.play("", ""), "The garden.");
}

#[test]
fn games_of_one_id_are_kept_apart_and_follow_a_move_with_a_new_title() {
    let home = Home::with_game();
    home.write_game("other", "Nursery", "shed");
    home.play("g", "pull bush\n");
    let other = home.play("other", "pull branch\ni\n");
    assert!(
        !other.contains("FIG") && !other.contains("no longer"),
        "{other}"
    );
    fs::remove_dir_all(home.path("g")).unwrap();
    home.write_game("moved", "Harvest", "grove");
    assert_has(&home.play("moved", "i\n"), "FIG");
    assert_has(&home.play("other", "i\n"), "PLUM");
}

#[test]
fn a_folder_that_two_games_shared_in_release_1_gives_each_its_own() {
    let home = Home::new();
    home.write_game("g", "Orchard", "grove");
    let orchard = fs::read_to_string(home.path("g/game.json")).unwrap();
    home.write("g/game.json", &orchard.replace("\"orchard\"", "\"demo\""));
    home.play("g", "pull bush\n");
    fs::remove_file(home.path("data/demo/owner.json")).unwrap();
    home.write(
        "data/demo/saves/old.json",
        &common::read("tests/released/1/saves/demo/29-full-bag.json"),
    );
    assert_has(&home.play("--load old", "i\n"), "Your game goes on");
    assert!(home.path("data/demo/saves/old.json").exists());
    assert_has(&home.play("g", "i\n"), "FIG");
}

#[test]
fn a_second_copy_that_only_looks_rolls_nothing_back() {
    let home = Home::with_game();
    let mut first = home.open_copy();
    first.say("save early", "> ");
    first.finish();
    let mut first = home.open_copy();
    let mut second = home.open_copy();
    first.say("pull bush", "> ");
    first.finish();
    second.say("look at branch", "> ");
    second.finish();
    assert_has(&home.play("g", "i\n"), "FIG");
}

#[test]
fn the_latest_progress_wins_whatever_the_dates_and_spares_do_not_pile_up() {
    let home = Home::with_game();
    home.play("g", "");
    for round in 0..6 {
        let holder = home.open_copy();
        let (tree, fruit) = [("bush", "FIG"), ("branch", "PLUM")][round % 2];
        let before = home.autosaves();
        home.play("g", &format!("restart\nyes\npull {tree}\n"));
        holder.finish();
        for newest in home
            .autosaves()
            .iter()
            .filter(|path| !before.contains(path))
        {
            let file = File::options().write(true).open(newest).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        assert_has(&home.play("g", "i\n"), fruit);
        assert!(home.autosaves().len() <= 3);
    }
}

#[test]
fn restarts_and_loads_in_a_row_leave_the_game_that_was_set_aside() {
    let home = Home::with_game();
    home.play(
        "g",
        "save early\npull bush\nload early\nload early\nrestart\nyes\nlook at bush\nrestart\nyes\n",
    );
    home.play("g --new", "");
    assert_has(&home.play("g", "load before\ni\n"), "FIG");
}

#[test]
fn a_save_is_found_however_its_accents_are_typed_and_is_deleted_only_on_a_yes() {
    let home = Home::with_game();
    home.play("g", "pull bush\nsave Noe\u{308}l\n");
    let played = home.play(
        "g",
        "delete noël\nno\nload noël\ndelete noël\nyes\nload noël\n",
    );
    for wanted in ["Loaded", "Deleted", "There is no save called"] {
        assert_has(&played, wanted);
    }
    assert_eq!(
        home.path("data/orchard/saves").read_dir().unwrap().count(),
        1
    );
}

#[test]
fn each_new_game_has_new_dice_unless_a_seed_was_given() {
    let home = Home::new();
    let passages =
        "## start\nA wall.\n- Climb -> top {test: strength 7}\n## top\nUp.\n## top_fail\nDown.\n";
    home.write(
        "b/story.md",
        &format!("---\ntitle: Wall\nlang: en\n---\n# Nodes\n{passages}"),
    );
    let different_rolls = |arguments: &str, preamble: &str| {
        let played = home.play(
            arguments,
            &format!("{preamble}{}", "\n1\nrestart\nyes\n".repeat(12)),
        );
        let rolls = played.lines().filter(|line| line.contains("roll "));
        std::collections::BTreeSet::from_iter(rolls).len()
    };
    assert!(different_rolls("b --no-save", "") > 1);
    assert_eq!(different_rolls("b --no-save --seed 4", ""), 1);
    assert_eq!(
        different_rolls("b --no-save", "#! seed 4\n#! clock off\n"),
        1
    );
}

#[test]
fn a_transcript_or_an_output_that_cannot_be_written_is_reported() {
    if !Path::new("/dev/full").exists() {
        return;
    }
    let home = Home::with_game();
    let played = home.play("g", "transcript /dev/full\nlook\nlook\n");
    assert_eq!(
        played
            .matches("Could not write the transcript: the disk is full")
            .count(),
        1
    );
    let mut command = home.command(&["g"]);
    command.stdout(File::create("/dev/full").unwrap());
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "cannot write the output",
    );
}

#[test]
fn an_empty_variable_is_unset_and_data_may_come_before_a_subcommand() {
    let home = Home::with_game();
    let mut command = home.command(&["g"]);
    command
        .env("ADVTERM_DATA", "")
        .env("XDG_DATA_HOME", home.path("xdg"));
    assert_eq!(run(&mut command, "pull bush\nsave one\n").status, 0);
    assert!(home.path("xdg/advterm/orchard/saves/one.json").exists());
    let solved = run(
        &mut home.command(&["--data", "xdg/advterm", "solve", "g", "--load", "one"]),
        "",
    );
    assert_has(&solved.out, "Unwinnable");
    assert_eq!(
        run(&mut home.command(&["--data=x", "schema"]), "").status,
        0
    );
}

#[test]
fn a_restricted_host_keeps_its_flags_when_a_player_sends_some() {
    let home = Home::with_game();
    let mut command = home.command(&["g", "--restricted", "--echo"]);
    command.env("SSH_ORIGINAL_COMMAND", "--new");
    assert_has(&run(&mut command, "pull bush\n").out, "> pull bush");
}
