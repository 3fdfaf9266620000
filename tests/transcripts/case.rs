//! The sections of one transcript.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::Arc;

use advterm::session::{Session, SessionOptions, StartAt, Store};
use advterm::{Diagnostic, Game, Input, LoadError, NewCharacter, Prompt};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::queries;
use crate::rig::{Rig, in_project};
use crate::summary::summary;

pub struct Case {
    /// Names and contents, the main file first.
    files: Vec<(String, String)>,
    /// A game of the project, in place of `files`.
    shipped: Option<PathBuf>,
    /// Whether each input is followed by a save and a reload.
    reloads: bool,
    data: TempDir,
}

/// The value of an option such as `lang=fr`.
fn option<'a>(options: &[&'a str], name: &str) -> Option<&'a str> {
    options
        .iter()
        .find_map(|option| option.strip_prefix(name)?.strip_prefix('='))
}

fn indented(text: &str) -> String {
    text.trim_end_matches("> ")
        .lines()
        .map(|line| format!("  {line}\n"))
        .collect()
}

/// A line of a section.
enum Line<'a> {
    Input(&'a str),
    Query(&'a str),
}

impl Case {
    pub fn new(reloads: bool) -> Case {
        Case {
            files: Vec::new(),
            shipped: None,
            reloads,
            data: tempdir().unwrap(),
        }
    }

    /// What a section should hold, or nothing if it sets up the game.
    pub fn play(&mut self, heading: &str, body: &str) -> Option<String> {
        let words: Vec<&str> = heading.split_whitespace().collect();
        let options = &words[1..];
        match words[0] {
            "protocol" => return Some(self.protocol(options, body)),
            "plain" => return Some(self.plain(options, body)),
            "screen" => return Some(self.screen(options, body)),
            "solve" => return Some(self.solve(options)),
            "check" => return Some(self.check()),
            "load" => return Some(self.load_report()),
            "game" => {
                self.files.clear();
                self.shipped = options.first().map(|path| in_project(path));
            }
            name => self.write(name, body),
        }
        None
    }

    fn write(&mut self, name: &str, text: &str) {
        assert!(
            self.shipped.is_none(),
            "`{name}` cannot be added to a game on disk"
        );
        match self.files.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = text.into(),
            None => self.files.push((name.into(), text.into())),
        }
    }

    fn load(&self) -> Result<(Game, Vec<Diagnostic>), LoadError> {
        match &self.shipped {
            Some(path) => Game::load(path),
            None => Game::from_memory(self.files.clone()),
        }
    }

    fn load_report(&self) -> String {
        let diagnostics = match self.load() {
            Ok((_, warnings)) => warnings,
            Err(error) => error.diagnostics,
        };
        let with_code = |found: &Diagnostic| {
            found
                .to_string()
                .replacen('\n', &format!(" [{}]\n", found.code), 1)
        };
        diagnostics
            .iter()
            .map(|found| with_code(found) + "\n")
            .collect()
    }

    /// Runs a command of the real program on the game's files.
    fn run(&self, command: &str, flags: &[&str]) -> Output {
        let folder = tempdir().unwrap();
        for (name, text) in &self.files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let main = self
            .shipped
            .clone()
            .unwrap_or_else(|| self.files[0].0.clone().into());
        let mut program = Command::new(env!("CARGO_BIN_EXE_advterm"));
        program
            .current_dir(&folder)
            .arg(command)
            .arg(main)
            .args(flags)
            .output()
            .unwrap()
    }

    fn check(&self) -> String {
        String::from_utf8(self.run("check", &["--format", "short", "--info"]).stdout).unwrap()
    }

    fn solve(&self, flags: &[&str]) -> String {
        let output = self.run("solve", flags);
        let text = String::from_utf8(output.stdout).unwrap();
        format!(
            "{}\n(exit {})\n",
            text.trim_end(),
            output.status.code().unwrap()
        )
    }

    fn session(&self, options: &[&str]) -> Session {
        let (game, _) = self.load().unwrap_or_else(|error| panic!("{error}"));
        let mut wanted = SessionOptions::default();
        wanted.store = Some(Store::new(self.data.path()));
        wanted.keeps_saves = true;
        wanted.start_at =
            option(options, "checkpoint").map_or(StartAt::New, |id| StartAt::Checkpoint(id.into()));
        wanted.seed = option(options, "seed").map_or(0, |seed| seed.parse().unwrap());
        wanted.language = option(options, "lang").map(String::from);
        let mut session = Session::open(Arc::new(game), wanted).unwrap();
        session.settings.ascii = options.contains(&"ascii");
        session.settings.motion = !options.contains(&"still");
        session
    }

    /// Writes each `>`, `?` and `#` line again, the first two with their answers.
    fn converse(
        &self,
        rig: &mut Rig,
        body: &str,
        mut answer: impl FnMut(&mut Rig, Line) -> String,
    ) -> String {
        let mut text = String::new();
        for line in body.lines() {
            if let Some(input) = line.strip_prefix('>') {
                text += &format!("{line}\n{}", answer(rig, Line::Input(input.trim())));
            } else if let Some(query) = line.strip_prefix('?') {
                let query = query.trim().split(" =").next().unwrap();
                text += &format!("? {query} = {}\n", answer(rig, Line::Query(query)));
            } else if line.starts_with('#') {
                text += &format!("{line}\n");
            } else {
                continue;
            }
            if self.reloads {
                assert_eq!(rig.session.play.reload(), Ok(Vec::new()));
            }
        }
        text
    }

    fn protocol(&self, options: &[&str], body: &str) -> String {
        let mut last = Value::Null;
        let mut rig = Rig::protocol(self.session(options));
        self.converse(&mut rig, body, |rig, line| match line {
            Line::Query(path) => queries::of_reply(&last, path),
            Line::Input(request) => {
                let reply = rig.request(request);
                let text = summary(&reply);
                if reply["error"].is_null() {
                    last = reply;
                }
                text
            }
        })
    }

    fn plain(&self, options: &[&str], body: &str) -> String {
        let mut rig = Rig::plain(self.session(options), false);
        let greeting = indented(&rig.take_text());
        let rest = self.converse(&mut rig, body, |rig, line| match line {
            Line::Query(path) => queries::of_state(rig, path),
            Line::Input(typed) => indented(&rig.line(typed)),
        });
        greeting + &rest
    }

    fn screen(&self, options: &[&str], body: &str) -> String {
        let size = match options.iter().find_map(|option| option.split_once('x')) {
            Some((columns, rows)) => (columns.parse().unwrap(), rows.parse().unwrap()),
            None => (80, 24),
        };
        let mut session = self.session(options);
        if !options.contains(&"title") && !session.play.is_started() {
            session.apply(Input::Start).unwrap();
            if matches!(session.play.prompt(), Prompt::Create { .. }) {
                session
                    .apply(Input::Create(NewCharacter::default()))
                    .unwrap();
            }
        }
        self.converse(
            &mut Rig::screen(session, size),
            body,
            |rig, line| match line {
                Line::Query(query) => queries::of_screen(rig, query),
                Line::Input(keys) => {
                    rig.keys(keys);
                    String::new()
                }
            },
        )
    }
}
