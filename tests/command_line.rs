//! Flags, exit codes, the commands for authors, and games as people really save them.
#![cfg(feature = "terminal")]

mod common;

use std::fs;

use common::{Run, advterm, assert_has, piped, read, read_json, run};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempdir().unwrap())
    }

    fn with_new_game() -> Desk {
        let desk = Desk::new();
        assert_eq!(desk.run(&["new", "mon jeu d’été"], "").status, 0);
        desk
    }

    fn file(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(GAME).join(name)
    }

    fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        run(
            advterm(&self.0.path().join("data"), arguments).current_dir(self.0.path()),
            input,
        )
    }

    fn edit(&self, from: &str, to: &str) {
        fs::write(
            self.file("game.json"),
            fs::read_to_string(self.file("game.json"))
                .unwrap()
                .replace(from, to),
        )
        .unwrap();
    }
}

const GAME: &str = "mon jeu d’été";

#[test]
fn the_language_is_the_flag_else_the_saved_choice_else_the_locale() {
    let desk = Desk::new();
    let title = |arguments: &[&str], locale: &str| {
        run(advterm(desk.0.path(), arguments).env("LANG", locale), "")
            .out
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    let english = "Five More Minutes";
    let french = "Encore cinq minutes";
    assert_eq!(
        [title(&[], "de_DE"), title(&[], "fr_FR.UTF-8")],
        [english, french]
    );
    for code in ["FR", "fr-CA", "fr_FR.UTF-8"] {
        assert_eq!(title(&["--lang", code], "en_GB"), french);
    }
    run(&mut advterm(desk.0.path(), &[]), "language fr\n");
    assert_eq!(
        [title(&[], "en_GB"), title(&["--lang", "en"], "fr_FR")],
        [french, english]
    );
    let unknown = desk.run(&["--lang", "xx"], "");
    assert_eq!(unknown.status, 2);
    assert_has(&unknown.err, "en, fr");
}

#[test]
fn exit_codes_tell_bad_usage_from_a_bad_game() {
    let desk = Desk::with_new_game();
    fs::create_dir(desk.0.path().join("notes")).unwrap();
    for arguments in [
        &["--frobnicate"][..],
        &["nowhere"],
        &["notes"],
        &["new", GAME],
        &[GAME, "--checkpoint", "none"],
        &["locale", GAME, "../fr"],
        &["locale", GAME, "EN"],
    ] {
        assert_eq!(desk.run(arguments, "").status, 2, "{arguments:?}");
    }
    assert_has(
        &desk.run(&["check", "nowhere", "--json"], "").out,
        r#""code": "no-game""#,
    );
    assert_eq!(
        desk.run(&["solve", GAME, "--prove", "--max-states", "1"], "")
            .status,
        3
    );
    assert_eq!(desk.run(&[GAME, "--expect-end"], "look\n").status, 1);
    desk.edit(r#""to": "attic""#, r#""to": "atic""#);
    let broken = desk.run(&[GAME], "");
    assert_eq!((broken.status, broken.out.as_str()), (1, ""));
    assert_has(
        &broken.err,
        "game.json:23:43: error: unknown room `atic` (at rooms[0].exits.hatch.to)\n  fix: write `attic`",
    );
}

#[test]
fn a_new_game_is_clean_and_its_solution_plays() {
    let desk = Desk::with_new_game();
    assert_eq!(desk.run(&["check", GAME, "--strict"], "").status, 0);
    let proof = desk.run(&["solve", GAME, "--prove"], "");
    assert_eq!(proof.status, 0);
    assert_eq!(
        desk.run(&[GAME, "--plain", "--new", "--expect-end"], proof.out)
            .status,
        0
    );
}

#[test]
fn a_new_book_is_clean_and_its_solution_plays() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["new", "--book", GAME], "").status, 0);
    assert!(desk.file("story.md").exists());
    assert_eq!(desk.run(&["check", GAME, "--strict"], "").status, 0);
    let proof = desk.run(&["solve", GAME, "--prove"], "");
    assert_eq!(
        desk.run(&[GAME, "--new", "--expect-end"], proof.out).status,
        0
    );
}

#[test]
fn check_has_three_forms_and_warnings_fail_only_when_strict() {
    let desk = Desk::with_new_game();
    desk.edit(r#""defaultVerb""#, r#""defaultVreb""#);
    let full = desk.run(&["check", GAME], "");
    assert_eq!(
        (
            full.status,
            desk.run(&["check", GAME, "--strict"], "").status
        ),
        (0, 1)
    );
    for part in [
        r#""defaultVreb": "open""#,
        "^^^",
        "unknown-key",
        "write `defaultVerb`",
        "game.json:19:43",
    ] {
        assert_has(&full.out, part);
    }
    assert_eq!(
        desk.run(&["check", GAME, "--format", "short"], "")
            .out
            .lines()
            .count(),
        1
    );
    let findings: Value =
        serde_json::from_str(&desk.run(&["check", GAME, "--json"], "").out).unwrap();
    assert_eq!(
        (&findings[0]["line"], &findings[0]["path"]),
        (&19.into(), &"rooms[0].hotspots.cupboard.defaultVreb".into())
    );
}

#[test]
fn locale_keeps_translations_through_edits_of_the_game() {
    let desk = Desk::with_new_game();
    let update = || {
        assert_eq!(desk.run(&["locale", GAME, "FR"], "").status, 0);
        read_json(&desk.file("locales/fr.json"))
    };
    let mut file = update();
    assert_eq!(
        (&file["item:pole/name"], &file["_source:item:pole/name"]),
        (&"".into(), &"pole".into())
    );
    (file["item:pole/name"], file["title"]) = ("perche".into(), "La lampe".into());
    fs::write(desk.file("locales/fr.json"), file.to_string()).unwrap();
    desk.edit(r#""pole""#, r#""stick""#);
    let file = update();
    assert_eq!(
        (&file["title"], &file["_stale:item:pole/name"]),
        (&"La lampe".into(), &"perche".into())
    );
    desk.edit(r#""stick""#, r#""pole""#);
    assert_eq!(update()["item:pole/name"], "perche");
    assert_has(
        &desk.run(&[GAME, "--lang", "fr"], "ouvrir 1\n").out,
        "perche",
    );
}

#[test]
fn the_schema_the_man_page_and_completions_are_printed() {
    let desk = Desk::new();
    let schema = desk.run(&["schema"], "").out;
    let definitions = &serde_json::from_str::<Value>(&schema).unwrap()["$defs"];
    assert!(definitions["region"]["properties"]["goto"].is_object());
    for rest in schema.split("#/$defs/").skip(1) {
        assert!(definitions[rest.split('"').next().unwrap()].is_object());
    }
    assert_has(&desk.run(&["man"], "").out, r"\-\-reduce\-motion");
    assert_has(&desk.run(&["completions", "bash"], "").out, "--prove");
}

#[test]
fn a_game_plays_the_same_however_it_was_saved() {
    let desk = Desk::with_new_game();
    desk.edit("Only dust now.", "Plus que de la poussière.");
    let source = fs::read_to_string(desk.file("game.json")).unwrap();
    let play = |bytes: Vec<u8>| {
        fs::write(desk.file("game.json"), bytes).unwrap();
        desk.run(&[GAME, "--no-save"], "open cupboard\r\nopen cupboard")
    };
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let marked = format!("\u{FEFF}{source}");
    let expected = play(source.clone().into()).out;
    assert_has(&expected, "poussière");
    let texts = [
        marked.clone(),
        source.replace('\n', "\r\n"),
        source.replace('\n', "\r"),
        source.replace("  ", "\t"),
        source.replace('è', "e\u{300}"),
    ];
    let wide = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&source, u16::to_le_bytes),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
        assert_eq!(play(bytes).out, expected);
    }
    let latin = play(source.chars().map(|letter| letter as u8).collect());
    assert_has(&latin.err, "save the file as UTF-8");
}

#[test]
fn each_limit_is_a_clear_refusal() {
    let desk = Desk::with_new_game();
    let long_line = desk
        .run(&[GAME], format!("{}\nlook\n", "a".repeat(4_097)))
        .out;
    assert_eq!(long_line.matches("The landing.").count(), 2);
    assert_has(&long_line, "limit of 4096 bytes");
    let requests = desk
        .run(
            &[GAME, "--json"],
            format!("{}\n{{\"start\": true}}\n", " ".repeat((1 << 20) + 1)),
        )
        .out;
    assert!(
        requests.lines().nth(1).unwrap().contains("line_too_long")
            && requests.lines().nth(2).unwrap().contains("events")
    );
    let refusal = |text: String| {
        fs::write(desk.file("game.json"), text).unwrap();
        desk.run(&[GAME], "").err
    };
    for depth in [129, 100_000] {
        assert_has(
            &refusal("[".repeat(depth) + &"]".repeat(depth)),
            "limit of 128",
        )
    }
    assert_has(
        &refusal(
            r#"{id: "a", title: "A", start: {room: "r"}, rooms: [{id: "r", size: [8e9, 1e30]}]}"#
                .into(),
        ),
        "limit of 250,000",
    );
    fs::File::create(desk.file("game.json"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    assert_has(&desk.run(&[GAME], "").err, "limit of 64 MiB");
}

#[test]
fn a_link_cannot_lead_out_of_the_game() {
    let desk = Desk::with_new_game();
    fs::write(desk.0.path().join("secret.txt"), "hidden").unwrap();
    std::os::unix::fs::symlink("../secret.txt", desk.file("art.txt")).unwrap();
    desk.edit(r#""id": "attic","#, r#""id": "attic", "image": "art.txt","#);
    assert_has(&desk.run(&[GAME], "").err, "outside the game's folder");
}

#[test]
fn a_closed_pipe_ends_play_quietly() {
    let desk = Desk::new();
    let mut child = piped(&mut advterm(desk.0.path(), &[]));
    drop(child.stdout.take());
    let _ = std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"look\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_transcript_is_written_unless_the_host_has_restricted_files() {
    let desk = Desk::with_new_game();
    assert_has(
        &desk
            .run(&[GAME, "--restricted"], "transcript log.txt\n")
            .out,
        "does not write files",
    );
    assert!(!desk.0.path().join("log.txt").exists());
    desk.run(
        &[GAME],
        "transcript log.txt\nopen cupboard\ntranscript off\nlook\n",
    );
    let transcript = fs::read_to_string(desk.0.path().join("log.txt")).unwrap();
    assert!(transcript.contains("> open cupboard\nYou: A pole!") && !transcript.contains("> look"));
}

#[test]
fn under_force_command_a_player_picks_options_but_no_file() {
    let desk = Desk::new();
    let asking = |command: &str| {
        run(
            advterm(desk.0.path(), &["--restricted"]).env("SSH_ORIGINAL_COMMAND", command),
            "",
        )
    };
    assert_has(&asking("--lang fr").out, "Encore cinq minutes");
    for command in [
        "games/night-train",
        "--data elsewhere",
        "check games/demo",
        "--watch",
        "--load ../../x",
    ] {
        assert_eq!(asking(command).status, 2, "{command}");
    }
}

#[test]
fn expect_end_holds_for_the_protocol_too() {
    let desk = Desk::with_new_game();
    assert_eq!(desk.run(&[GAME, "--json"], "").status, 0);
    assert_eq!(desk.run(&[GAME, "--json", "--expect-end"], "").status, 1);
}

#[test]
fn errors_that_are_folded_into_one_line_are_all_counted() {
    let desk = Desk::with_new_game();
    let steps: Vec<String> = (0..150)
        .map(|number| format!("{{ goto: 'lost{number}' }}"))
        .collect();
    let game = format!(
        "{{ id: 'maze', title: 'Maze', start: {{ room: 'hall' }}, rooms: [{{ id: 'hall', onEnter: [{}] }}] }}",
        steps.join(", ")
    );
    fs::write(desk.file("game.json"), game).unwrap();
    assert_has(&desk.run(&[GAME], "").err, "did not load: 150 error(s)");
}

#[test]
fn check_leaves_the_triggers_of_a_crowded_room_unjudged() {
    let desk = Desk::with_new_game();
    for (posts, is_judged) in [(8, true), (70, false)] {
        let mut regions = "{ id: 'me', character: 'hero', mouse: true, position: [4, 8] },
            { id: 'corner', position: [0, 384], shape: { rect: [16, 16] }, in: ['Cobwebs.'] },"
            .to_owned();
        for post in 0..posts {
            let x = 8 * post;
            regions += &format!(
                "{{ id: 'post{post}', name: 'post {post}', position: [{x}, 32], shape: {{ rect: [8, 8] }} }},"
            );
        }
        let game = format!(
            "{{ id: 'posts', title: 'Posts', start: {{ room: 'yard' }},
               rooms: [{{ id: 'yard', boundary: {{ rect: [640, 400] }}, regions: [{regions}] }}] }}"
        );
        fs::write(desk.file("game.json"), game).unwrap();
        let checked = desk.run(&["check", GAME], "");
        assert_eq!(checked.status, 0, "{}", checked.out);
        assert_eq!(checked.out.contains("trigger-uncrossed"), is_judged);
    }
}

#[test]
fn the_tutorial_plays_as_it_is_written() {
    let desk = Desk::with_new_game();
    let page = read("docs/tutorial.md");
    let blocks = |fence: &'static str| {
        page.split(fence)
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
    };
    for step in blocks("```jsonc\n") {
        fs::write(desk.file("game.json"), step).unwrap();
        assert_eq!(desk.run(&[GAME, "--no-save"], "").err, "");
    }
    assert!(blocks("```jsonc\n").count() > 1);
    assert_eq!(desk.run(&["check", GAME, "--strict"], "").status, 0);
    let shown = blocks("```text\n")
        .find(|block| block.contains("\n> "))
        .unwrap();
    let typed: String = shown
        .lines()
        .filter_map(|line| line.strip_prefix("> "))
        .map(|line| format!("{line}\n"))
        .collect();
    let played = desk.run(&[GAME, "--echo", "--no-save", "--expect-end"], typed);
    assert_eq!(played.status, 0);
    for line in shown.lines() {
        assert_has(&played.out, line);
    }
}

#[test]
fn the_help_describes_each_count_of_colours() {
    let help = Desk::new().run(&["--help"], "").out;
    assert_has(&help, "Whatever the terminal says it can show");
    assert_has(&help, "The 256 of xterm");
}

/// Its folder holds a game that does not load, a book, a room game, and a folder that is no game.
fn desk_of_games() -> Desk {
    let desk = Desk::with_new_game();
    let root = desk.0.path();
    for folder in ["a draft", "book", "notes"] {
        fs::create_dir(root.join(folder)).unwrap();
    }
    fs::write(root.join("a draft/game.json"), "{").unwrap();
    let book = r#"{"en": {"title": "Tides", "nodes": {"start": {"text": "The sea is out."}}}}"#;
    fs::write(root.join("book/story.json"), book).unwrap();
    desk
}

#[test]
fn a_folder_of_games_is_a_numbered_list_in_line_mode() {
    let desk = desk_of_games();
    let played = desk.run(&["."], "4\n1\n3\r\nopen cupboard\n");
    assert_eq!(played.status, 0);
    for wanted in [
        "a draft: This game does not load.",
        "Tides: “The sea is out.”",
        "1. a draft\n2. Tides\n3. ",
        "> No game has that number",
        "> This game does not load.",
        "Your game is saved.",
    ] {
        assert_has(&played.out, wanted);
    }
    assert!(!played.out.contains("4. notes") && !played.out.contains('\x1B'));
    assert_has(&desk.run(&["."], "quit\n").out, "Where you left off: ");
    assert!(!desk.run(&[".", "--no-save"], "").out.contains("left off"));
    assert_eq!(desk.run(&[".", "--expect-end"], "").status, 1);
}

#[test]
fn the_list_is_in_the_players_language_and_a_game_that_lacks_it_still_plays() {
    let data = tempdir().unwrap();
    let listed = run(&mut advterm(data.path(), &["games", "--lang", "fr"]), "");
    assert_has(&listed.out, "1. Encore cinq minutes");
    let played = desk_of_games().run(&[".", "--lang", "fr"], "book\n\n");
    assert_has(&played.out, "Tapez le numéro");
    assert_eq!(played.status, 0);
    assert_eq!(played.out.matches("The sea is out.").count(), 2);
}

#[test]
fn what_needs_one_game_names_those_of_a_folder() {
    let desk = desk_of_games();
    let names = format!("a folder of games: a draft, book, {GAME}");
    for arguments in [
        &[".", "--json"][..],
        &["check", "."],
        &["solve", "."],
        &["locale", ".", "fr"],
    ] {
        let refused = desk.run(arguments, "");
        assert_eq!(refused.status, 2);
        assert_has(&refused.err, &names);
    }
    assert_has(&desk.run(&["check", ".", "--json"], "").out, &names);
    assert_has(&desk.run(&["notes"], "").err, "has no game.json");
}

#[test]
fn check_folds_many_findings_of_a_kind_and_counts_them_all() {
    let data = tempdir().unwrap();
    let things: Vec<String> = (0..2500)
        .map(|number| format!("t{number}: {{ name: 't', hue: 1, look: 'x' }}"))
        .collect();
    let game = format!(
        "{{ id: 'g', title: 'G', start: {{ room: 'a' }}, items: {{ {} }}, rooms: [{{ id: 'a' }}],
           lint: {{ ignore: ['no-ending', 'room-undescribed', 'item-red-herring', 'name-shared'] }} }}",
        things.join(",\n")
    );
    let file = data.path().join("game.json");
    std::fs::write(&file, game).unwrap();
    let check = |format| {
        let arguments = ["check", file.to_str().unwrap(), "--format", format];
        run(&mut advterm(data.path(), &arguments), "").out
    };
    assert_has(&check("full"), "0 error(s), 5000 warning(s)");
    let short = check("short");
    assert_eq!(short.lines().count(), 42);
    assert_has(
        &short,
        "2480 more of this kind, 2500 in all; the next is: unknown key `hue`",
    );
    assert_has(&check("json"), "\"count\": 2480");
}
