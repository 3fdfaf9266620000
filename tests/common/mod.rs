//! The real program, run the way a player runs it. Tests and benchmarks each use a part of this.
#![allow(dead_code)]

pub mod pty;
#[cfg(feature = "ssh")]
pub mod ssh;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Only a hung program takes this long; nothing is judged by it.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// In the project's folder, with its own data folder and nothing from the tester's environment.
pub fn advterm(data: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_advterm"));
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env_clear()
        .env("ADVTERM_DATA", data)
        .env("TERM", "xterm-256color");
    command
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn piped(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = piped(command);
    let input = input.as_ref().to_vec();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "waited in vain");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "`{wanted}` is not in:\n{text}");
}

/// A program spoken to a line at a time.
pub struct Talk {
    pub child: Child,
    replies: BufReader<ChildStdout>,
}

impl Talk {
    pub fn new(command: &mut Command) -> Talk {
        let mut child = piped(command);
        Talk {
            replies: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }

    /// Everything up to and including this ending.
    pub fn read_to(&mut self, ending: &str) -> String {
        let mut bytes = Vec::new();
        while !bytes.ends_with(ending.as_bytes()) {
            let count = self
                .replies
                .read_until(ending.as_bytes()[ending.len() - 1], &mut bytes)
                .unwrap();
            assert!(
                count > 0,
                "it ended after: {}",
                String::from_utf8_lossy(&bytes)
            );
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub fn say(&mut self, line: &str, ending: &str) -> String {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
        self.read_to(ending)
    }

    pub fn request(&mut self, request: &str) -> Value {
        serde_json::from_str(&self.say(request, "\n")).unwrap()
    }

    /// Closes its input, and waits for it to leave.
    pub fn finish(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
