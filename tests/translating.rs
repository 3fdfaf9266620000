//! A translator's work, from `advterm locale` to play, and the choice of a language.
#![cfg(feature = "terminal")]

mod common;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use advterm::{Game, Input, LoadError, Play};
use common::{Run, Talk, advterm, assert_has, read_json, run};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

const GAME: &str = r#"{ "id": "shed", "title": "The Shed",
  "start": { "room": "a", "intro": ["Dawn.", "Rain."] },
  "rooms": [{ "id": "a", "name": "Yard" }] }"#;
const MESSAGES: &str = "lang/nl/messages.ftl";
const LOCALE: &str = "locales/nl.json";
const FILES: [&str; 4] = [
    LOCALE,
    MESSAGES,
    "lang/nl/defaults.json",
    "lang/nl/vocabulary.json",
];

/// A folder of games that holds `shed`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        let desk = Desk(tempdir().unwrap());
        desk.write("game.json", GAME);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("shed").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        // A watcher must never see half a file.
        let draft = self.0.path().join("draft");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, self.path(name)).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    fn edit(&self, name: &str, from: &str, to: &str) {
        assert_has(&self.read(name), from);
        self.write(name, &self.read(name).replacen(from, to, 1));
    }

    fn command(&self, arguments: &str) -> std::process::Command {
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let mut command = advterm(&self.0.path().join("data"), &arguments);
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, arguments: &str) -> Run {
        run(&mut self.command(arguments), "")
    }

    #[track_caller]
    fn update(&self) -> String {
        let result = self.run("locale shed nl");
        assert_eq!(result.status, 0, "{}", result.err);
        result.out
    }

    fn check(&self) -> String {
        self.run("check shed --format short").out
    }

    /// Fills each blank of the locale with its original in capitals.
    fn translate_texts(&self) {
        let old = read_json(&self.path(LOCALE));
        let mut new = old.clone();
        for (key, text) in old.as_object().unwrap() {
            if let Some(path) = key.strip_prefix("_source:") {
                new[path] = text.as_str().unwrap().to_uppercase().into();
            }
        }
        self.write(LOCALE, &format!("{new:#}"));
    }
}

#[test]
fn blank_files_play_and_check_and_a_second_run_changes_nothing() {
    let desk = Desk::new();
    let said = desk.update();
    let written = FILES.map(|name| desk.read(name));
    assert_eq!(desk.update(), said);
    assert_eq!(FILES.map(|name| desk.read(name)), written);

    let played = desk.run("shed --lang nl --no-save");
    assert_eq!(played.err, "");
    assert_eq!(played.out, desk.run("shed --no-save").out);
    let findings = desk.check();
    for name in &FILES[1..] {
        assert_has(&findings, &format!("warning: `{name}` has "));
    }
}

#[test]
fn the_vocabulary_offers_the_lists_that_english_does_without() {
    let desk = Desk::new();
    desk.update();
    let name = "lang/nl/vocabulary.json";
    assert_has(&desk.read(name), r#""attachedPronouns": []"#);
    let filled = r#""infinitiveEndings": ["en"]"#;
    desk.edit(name, r#""infinitiveEndings": []"#, filled);
    desk.update();
    assert_has(&desk.read(name), filled);
}

#[test]
fn a_built_in_language_needs_only_the_games_texts() {
    let desk = Desk::new();
    let said = desk.run("locale shed fr-CA").out;
    assert_eq!(
        said,
        "shed/locales/fr-CA.json: 4 text(s) to translate, 0 retired as `_stale:`\n"
    );
    assert!(!desk.path("lang").exists());
}

#[test]
fn a_game_written_in_another_language_needs_only_advterms_words() {
    let desk = Desk::new();
    desk.edit("game.json", r#""title""#, r#""lang": "nl", "title""#);
    desk.update();
    assert!(desk.path(MESSAGES).exists());
    assert!(!desk.path("locales").exists());
}

#[test]
fn a_whole_translation_adds_no_finding() {
    let desk = Desk::new();
    let untranslated = desk.check();
    // The French files stand in for a translator's work.
    for file in ["messages.ftl", "defaults.json", "vocabulary.json"] {
        desk.write(
            &format!("lang/nl/{file}"),
            &common::read(&format!("lang/fr/{file}")),
        );
    }
    desk.update();
    desk.translate_texts();
    assert_eq!(
        desk.update().matches(": 0 text(s) to translate").count(),
        FILES.len()
    );
    assert_eq!(desk.check(), untranslated);
    assert_has(&desk.run("shed --lang nl --no-save").out, "Au revoir");
}

#[test]
fn a_translators_own_entries_and_comments_are_kept() {
    let desk = Desk::new();
    desk.update();
    assert_has(&desk.check(), "[language-untranslated]");
    let own = "# Informeel.\n# source: Goodbye.\ngoodbye = { -bye }\n    Echt.";
    desk.edit(MESSAGES, "# source: Goodbye.\ngoodbye =", own);
    desk.write(
        MESSAGES,
        &(desk.read(MESSAGES) + "-bye = Doei!\nold-id = Oud\n# Einde\n"),
    );
    let defaults = "lang/nl/defaults.json";
    desk.edit(
        defaults,
        r#""fallbacks": {"#,
        r#""fallbacks": { "_": 1, "sniff": ["Muf."],"#,
    );
    desk.update();
    for kept in [own, "-bye = Doei!", "old-id = Oud", "# Einde"] {
        assert_has(&desk.read(MESSAGES), kept);
    }
    assert_has(&desk.read(defaults), "\"_\": 1,\n    \"sniff\": [\"Muf.\"]");
    assert_has(&desk.run("shed --lang nl --no-save").out, "Doei!\nEcht.");
}

#[test]
fn a_file_that_does_not_parse_is_never_overwritten() {
    for name in FILES {
        let desk = Desk::new();
        desk.write(name, "{ half = done");
        assert_eq!(desk.run("locale shed nl").status, 1, "{name}");
        assert_eq!(desk.read(name), "{ half = done");
    }
}

#[test]
fn a_reworded_original_is_marked_until_the_translator_has_looked() {
    let desk = Desk::new();
    desk.update();
    desk.translate_texts();
    assert!(!desk.check().contains("locale-reworded"));
    desk.edit("game.json", "Yard", "Garden");
    assert_has(&desk.check(), "`room:a/name` has been reworded");
    desk.update();
    desk.edit("game.json", "Garden", "Orchard");
    assert_has(&desk.update(), "note:\n    room:a/name\n");
    let file = read_json(&desk.path(LOCALE));
    assert_eq!(file["_was:room:a/name"], "Yard");
    assert_eq!(file["_source:room:a/name"], "Orchard");
    assert_eq!(file["room:a/name"], "YARD");
    assert_has(&desk.check(), "locale-reworded");

    desk.edit(LOCALE, r#""_was:room:a/name": "Yard","#, "");
    assert!(!desk.check().contains("locale-reworded"));
    assert!(!desk.update().contains("reworded"));
}

#[test]
fn advterms_own_rewording_is_marked_too() {
    let desk = Desk::new();
    desk.write(MESSAGES, "# source: Farewell.\ngoodbye = Vaarwel.\n");
    desk.write(
        "lang/nl/defaults.json",
        r#"{ "_source:hero": "Thou", "hero": "Gij" }"#,
    );
    let said = desk.update();
    assert_has(&said, "    goodbye\n");
    assert_has(&said, "    hero\n");
    assert_eq!(desk.update(), said);
    assert_has(
        &desk.read(MESSAGES),
        "# was: Farewell.\n# source: Goodbye.\ngoodbye = Vaarwel.",
    );
    assert_has(
        &desk.read("lang/nl/defaults.json"),
        r#""_was:hero": "Thou""#,
    );
}

#[test]
fn translations_follow_their_lines_through_a_list() {
    let desk = Desk::new();
    desk.update();
    desk.translate_texts();
    let intro = || {
        let file = read_json(&desk.path(LOCALE));
        [0, 1, 2].map(|index| file[format!("start/intro[{index}]")].clone())
    };
    desk.edit("game.json", r#""Dawn.", "#, "");
    assert_has(&desk.update(), "1 retired");
    assert_eq!(intro(), ["RAIN.".into(), Value::Null, Value::Null]);
    desk.edit("game.json", r#""Rain.""#, r#""Wind.", "Rain.", "Dawn.""#);
    assert_has(&desk.update(), "2 translation(s) moved");
    assert_eq!(intro(), ["", "RAIN.", "DAWN."]);
}

#[test]
fn a_book_is_translated_as_any_game_is() {
    let desk = Desk(tempdir().unwrap());
    desk.write(
        "story.md",
        "---\ntitle: Path\nlang: en\n---\n# Nodes\n## start\nHome at last.\n",
    );
    desk.update();
    desk.translate_texts();
    desk.edit(MESSAGES, "\ngoodbye =", "\ngoodbye = Doei.");
    let played = run(&mut desk.command("shed --lang nl --no-save"), "\n").out;
    assert_has(&played, "HOME AT LAST.");
    assert_has(&played, "Doei.");
    assert_eq!(desk.run("locale shed en").status, 2);
}

#[test]
fn nothing_is_written_through_a_link_out_of_the_game() {
    let desk = Desk::new();
    let elsewhere = tempdir().unwrap();
    std::os::unix::fs::symlink(elsewhere.path(), desk.path("lang")).unwrap();
    assert_has(&desk.run("locale shed nl").err, "outside the game's folder");
    assert_eq!(elsewhere.path().read_dir().unwrap().count(), 0);
}

#[test]
fn watch_reloads_a_language_file() {
    let desk = Desk::new();
    desk.write(LOCALE, "{}");
    let mut talk = Talk::new(&mut desk.command("shed --lang nl --watch"));
    talk.read_to("> ");
    desk.write(MESSAGES, "reloaded = Opnieuw geladen.");
    assert_has(&talk.read_to("> "), "Opnieuw geladen.");
    desk.write("lang/nl/defaults.json", "{");
    assert_has(&talk.read_to("> "), "defaults.json:1:");
}

#[test]
fn the_environment_picks_a_language_for_the_game_and_for_the_list() {
    let desk = Desk::new();
    desk.write(LOCALE, r#"{ "title": "De schuur" }"#);
    desk.write("locales/fr.json", r#"{ "title": "La remise" }"#);
    desk.write(MESSAGES, "goodbye = Doei.");
    let said = |arguments: &str, locale: &str, list: &str| {
        let mut command = desk.command(arguments);
        run(command.env("LANG", locale).env("LANGUAGE", list), "").out
    };
    assert_has(&said("shed", "fr_FR.UTF-8", "fy:nl:fr"), "De schuur");
    assert_has(&said("shed", "fr_FR.UTF-8", "fy"), "La remise");
    assert_has(&said("shed", "fr_FR.UTF-8", "en:nl"), "The Shed");
    assert_has(&said("shed", "C", "nl"), "The Shed");
    let list = said(".", "en_US.UTF-8", "fy:nl");
    assert_has(&list, "De schuur");
    assert_has(&list, "Doei.");
    assert_has(&said(".", "en_US.UTF-8", "fy:fr"), "Au revoir");
}

fn carrying(file: &str, text: String) -> Result<Play, LoadError> {
    let files = [
        ("game.json".into(), GAME.into()),
        (format!("lang/en/{file}"), text),
    ];
    let (game, _) = Game::from_memory(files)?;
    Ok(Play::new(Arc::new(game), 0))
}

#[test]
fn each_limit_of_a_language_file_is_a_clear_refusal() {
    let cases = [
        (
            "messages.ftl",
            format!("yes = {}", "{".repeat(100_000)),
            "100 brackets",
        ),
        (
            "messages.ftl",
            format!("yes = {{ {}", "F(".repeat(100_000)),
            "100 brackets",
        ),
        ("messages.ftl", "#".repeat(600_000), "512 KiB"),
        (
            "defaults.json",
            format!("{{ hero: '{}' }}", "é".repeat(501)),
            "500 characters",
        ),
    ];
    for (file, text, limit) in cases {
        assert_has(&carrying(file, text).err().unwrap().to_string(), limit);
    }
    let mut files = vec![("game.json".to_owned(), GAME)];
    for number in 0..=100 {
        files.push((format!("lang/x{number}/messages.ftl"), ""));
    }
    assert_has(
        &Game::from_memory(files).unwrap_err().to_string(),
        "100 folders",
    );
}

#[test]
fn a_message_cannot_multiply_a_long_blank_or_drive_the_terminal() {
    let repeated = "{ $id }".repeat(90);
    let text = format!("unknown-id = {repeated}\nyes = \x1B[2JJa\x07\u{202E}");
    let mut play = carrying("messages.ftl", text).unwrap();
    assert_eq!(play.messages().text("yes"), Some("Ja"));
    play.apply(Input::Start).unwrap();
    let short = play.apply(Input::Travel("x".into())).unwrap_err();
    assert_eq!(short.message, "x".repeat(90));
    let long = play.apply(Input::Travel("x".repeat(1_000))).unwrap_err();
    assert!(long.message.starts_with("This game has nothing"), "{long}");
}
