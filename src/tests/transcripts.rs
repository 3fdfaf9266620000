//! Plays every file of `tests/transcripts`, whose README gives the format.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::rig::{Rig, in_project};
use crate::game::Game;
use crate::host::author;
use crate::load::Files;
use crate::play::{Input, Prompt};
use crate::session::{Autosaver, Session, SessionOptions, StartAt, Store};

struct Case {
    files: Files,
    /// Plays each section as written, or with a save and reload after each input.
    reloads: bool,
    data: tempfile::TempDir,
}

/// A value as it would be written by hand: strings bare, and the rest as JSON.
fn brief(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// Like a JSON pointer, but a list may also be indexed by the `id` of an entry, or mapped with `*`.
fn find(value: &Value, path: &[&str]) -> Value {
    match (value.as_array(), path) {
        (_, []) => value.clone(),
        (Some(list), ["*", rest @ ..]) => list.iter().map(|entry| find(entry, rest)).collect(),
        (Some(list), [key, rest @ ..]) => {
            let index = key
                .parse()
                .ok()
                .or((*key == "last").then(|| list.len().saturating_sub(1)))
                .or(list.iter().position(|entry| entry["id"] == *key));
            index.map_or(Value::Null, |index| find(&value[index], rest))
        }
        (None, [key, rest @ ..]) => find(&value[key], rest),
    }
}

fn summary(reply: &Value) -> String {
    let mut text = String::new();
    if reply["error"].is_object() {
        return format!(
            "error {}: {}\n",
            brief(&reply["error"]["code"]),
            brief(&reply["error"]["message"])
        );
    }
    for event in reply["events"].as_array().unwrap() {
        let fields =
            event.as_object().unwrap().iter().filter(|(key, _)| {
                !["type", "name", "spans", "paragraphs"].contains(&key.as_str())
            });
        let _ = match event["type"].as_str().unwrap() {
            "walk" | "sound" | "music" | "pose" => Ok(()),
            "say" => writeln!(text, "{}: {}", brief(&event["who"]), brief(&event["text"])),
            kind => writeln!(
                text,
                "[{}]",
                [kind.to_owned()]
                    .into_iter()
                    .chain(fields.map(|(_, value)| brief(value)))
                    .collect::<Vec<_>>()
                    .join(" ")
            ),
        };
    }
    let prompt = &reply["prompt"];
    let mut guide = prompt["guide"].clone();
    if let Some(fields) = guide.as_object_mut() {
        fields.shift_remove("text");
    }
    let detail = [find(prompt, &["options", "*", "text"]), guide]
        .into_iter()
        .find(|detail| !detail.is_null());
    if let Some(source) = reply["source"].as_str() {
        let _ = writeln!(text, "(source {source})");
    }
    if prompt["kind"] != "action" || detail.is_some() {
        let _ = writeln!(
            text,
            "(prompt {}{})",
            brief(&prompt["kind"]),
            detail
                .map(|detail| format!(" {detail}"))
                .unwrap_or_default()
        );
    }
    text
}

impl Case {
    fn session(&self, options: &[&str]) -> Session {
        let value = |name: &str| {
            options
                .iter()
                .find_map(|option| option.strip_prefix(name)?.strip_prefix('='))
        };
        let game = Game::from_files(&self.files)
            .unwrap_or_else(|error| panic!("{error}"))
            .0;
        let session_options = SessionOptions {
            store: Some(Store {
                root: self.data.path().into(),
                autosaver: Autosaver::new(Duration::ZERO),
                most_saves: 100,
                is_shared: false,
            }),
            keeps_saves: true,
            start_at: value("checkpoint").map_or(StartAt::New, |id| StartAt::Checkpoint(id.into())),
            seed: value("seed").map_or(0, |seed| seed.parse().unwrap()),
            language: value("lang").map(Into::into),
            ..SessionOptions::default()
        };
        let mut session = Session::open(Arc::new(game), session_options).unwrap();
        session.settings.ascii = options.contains(&"ascii");
        session.settings.motion = !options.contains(&"still");
        session
    }

    /// Gives each `>` line to `answer`, and each `?` line to `query`.
    fn converse(
        &self,
        rig: &mut Rig,
        body: &str,
        mut answer: impl FnMut(&mut Rig, char, &str) -> String,
    ) -> String {
        let mut text = String::new();
        for line in body
            .lines()
            .filter(|line| line.starts_with(['>', '?', '#']))
        {
            let (mark, rest) = (line.chars().next().unwrap(), line[1..].trim());
            let question = rest.split(" =").next().unwrap();
            let _ = match mark {
                '#' => writeln!(text, "{line}"),
                '?' => writeln!(text, "? {question} = {}", answer(rig, mark, question)),
                _ => write!(text, "{}\n{}", line.trim_end(), answer(rig, mark, rest)),
            };
            if self.reloads {
                assert_eq!(rig.session.play.reload(), Ok(Vec::new()));
            }
        }
        text
    }

    fn protocol(&self, options: &[&str], body: &str) -> String {
        let mut last = Value::Null;
        self.converse(
            &mut Rig::protocol(self.session(options)),
            body,
            |rig, mark, text| match mark {
                '?' => find(&last, &text.split('/').collect::<Vec<_>>()).to_string(),
                _ => {
                    let reply = rig.request(text);
                    let summary = summary(&reply);
                    last = if reply["error"].is_null() {
                        reply
                    } else {
                        last.take()
                    };
                    summary
                }
            },
        )
    }

    fn plain(&self, options: &[&str], body: &str) -> String {
        let mut rig = Rig::plain(self.session(options), false);
        let indented = |text: String| {
            text.trim_end_matches("> ")
                .lines()
                .map(|line| format!("  {line}\n"))
                .collect::<String>()
        };
        indented(rig.take_text())
            + &self.converse(&mut rig, body, |rig, _, line| indented(rig.line(line)))
    }

    fn screen(&self, options: &[&str], body: &str) -> String {
        let size = options
            .iter()
            .find_map(|option| option.split_once('x'))
            .map_or((80, 24), |(columns, rows)| {
                (columns.parse().unwrap(), rows.parse().unwrap())
            });
        let mut session = self.session(options);
        if !options.contains(&"title") && !session.play.is_started() {
            session.apply(Input::Start).unwrap();
            if matches!(session.play.prompt(), Prompt::Create { .. }) {
                session.apply(Input::Create(Default::default())).unwrap();
            }
        }
        self.converse(
            &mut Rig::screen(session, size),
            body,
            |rig, mark, text| match (mark, text.split_once(' ').unwrap_or((text, ""))) {
                ('?', ("screen", _)) => {
                    format!(
                        "\n{}",
                        rig.rows()
                            .iter()
                            .map(|row| format!("|{row}"))
                            .collect::<Vec<_>>()
                            .join("\n")
                    )
                }
                ('?', ("row", row)) => rig.rows()[row.parse::<usize>().unwrap()].clone(),
                ('?', ("shows", words)) => {
                    rig.rows().iter().any(|row| row.contains(words)).to_string()
                }
                ('?', ("cursor", _)) => Some(rig.terminal.screen())
                    .filter(|screen| !screen.hide_cursor())
                    .map_or("hidden".into(), |screen| {
                        format!(
                            "{1},{0}",
                            screen.cursor_position().0,
                            screen.cursor_position().1
                        )
                    }),
                ('?', ("cell", place)) => {
                    let (column, row) = place.split_once(',').unwrap();
                    let cell = rig
                        .terminal
                        .screen()
                        .cell(row.parse().unwrap(), column.parse().unwrap())
                        .unwrap();
                    let marks = [
                        (cell.bold(), " bold"),
                        (cell.underline(), " underlined"),
                        (cell.inverse(), " reversed"),
                    ];
                    format!(
                        "{:?} {:?} on {:?}{}",
                        cell.contents(),
                        cell.fgcolor(),
                        cell.bgcolor(),
                        marks
                            .iter()
                            .filter(|mark| mark.0)
                            .map(|mark| mark.1)
                            .collect::<String>()
                    )
                }
                ('?', _) => find(
                    &rig.session.play.debug_state(),
                    &text.split('/').skip(1).collect::<Vec<_>>(),
                )
                .to_string(),
                _ => {
                    rig.keys(text);
                    String::new()
                }
            },
        )
    }

    fn solve(&self, flags: &[&str]) -> String {
        let (text, status) = super::solver::solved(&self.files, flags);
        format!("{}\n(exit {})\n", text.trim_end(), status as u8)
    }

    /// What a section should hold, or nothing if it is one of the game's files.
    fn play(&mut self, heading: &str, body: &str) -> Option<String> {
        let words: Vec<&str> = heading.split_whitespace().collect();
        Some(match (words[0], &words[1..]) {
            ("game", [path]) => {
                self.files = Files::at(&in_project(path)).unwrap();
                return None;
            }
            ("game", _) => {
                self.files = Files::Memory(Vec::new());
                return None;
            }
            ("protocol", options) => self.protocol(options, body),
            ("plain", options) => self.plain(options, body),
            ("screen", options) => self.screen(options, body),
            ("solve", options) => self.solve(options),
            ("check", _) => author::findings(&self.files)
                .iter()
                .map(|finding| finding.one_line() + "\n")
                .collect(),
            ("load", _) => Game::from_files(&self.files)
                .map_or_else(|error| error.diagnostics, |loaded| loaded.1)
                .iter()
                .map(|finding| format!("{finding}\n"))
                .collect(),
            (name, _) => {
                let Files::Memory(files) = &mut self.files else {
                    panic!("`{name}` cannot be added to a game on disk")
                };
                match files.iter_mut().find(|file| file.0 == name) {
                    Some(file) => file.1 = body.into(),
                    None => files.push((name.into(), body.into())),
                }
                return None;
            }
        })
    }
}

fn replayed(text: &str, reloads: bool) -> String {
    let mut case = Case {
        files: Files::Memory(Vec::new()),
        reloads,
        data: tempfile::tempdir().unwrap(),
    };
    let text = format!("\n{text}");
    let mut sections = text.split("\n=== ");
    let mut played = sections.next().unwrap().to_owned();
    for section in sections {
        let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
        let result = case.play(heading, body).map(|result| {
            result
                .lines()
                .map(|line| line.trim_end().to_owned() + "\n")
                .collect::<String>()
        });
        played += &result.map_or_else(
            || format!("\n=== {section}"),
            |result| format!("\n=== {heading}\n{result}"),
        );
    }
    played[1..].to_owned()
}

#[test]
fn every_transcript_plays_as_written_with_and_without_reloads() {
    let only = std::env::var("TRANSCRIPT").unwrap_or_default();
    let folders = in_project("tests/transcripts")
        .read_dir()
        .unwrap()
        .flatten();
    let paths = folders
        .flat_map(|folder| folder.path().read_dir().into_iter().flatten().flatten())
        .map(|file| file.path());
    let paths: Vec<_> = paths
        .filter(|path| path.to_string_lossy().contains(&only))
        .collect();
    assert!(!paths.is_empty());
    let differs = |path: &&std::path::PathBuf| {
        println!("{}", path.display());
        let mut written = std::fs::read_to_string(path).unwrap();
        if std::env::var_os("REWRITE").is_some() {
            written = replayed(&written, false);
            std::fs::write(path, &written).unwrap();
        }
        [false, true].into_iter().any(|reloads| {
            let played = replayed(&written, reloads) + "\n<end>";
            let expected = written.clone() + "\n<end>";
            let difference = (1..)
                .zip(expected.lines().zip(played.lines()))
                .find(|(_, (wanted, got))| wanted != got);
            difference
                .inspect(|(line, (wanted, got))| {
                    println!("  line {line}, reloads: {reloads}\n  wanted {wanted}\n  got    {got}")
                })
                .is_some()
        })
    };
    assert_eq!(
        paths.iter().filter(differs).collect::<Vec<_>>(),
        Vec::<&std::path::PathBuf>::new()
    );
}
