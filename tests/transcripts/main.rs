//! Plays each file of these folders as a test of its own. README.md gives their format.

mod case;
mod queries;
#[path = "../common/rig.rs"]
mod rig;
mod summary;

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};

use case::Case;

fn main() {
    let root = rig::in_project("tests/transcripts");
    let mut trials = vec![Trial::test(
        "a_query_that_matches_nothing_fails",
        queries::self_test,
    )];
    for folder in root.read_dir().unwrap().flatten() {
        for file in folder.path().read_dir().into_iter().flatten().flatten() {
            let path = file.path();
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            trials.push(Trial::test(name.to_string_lossy(), move || check(&path)));
        }
    }
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(path: &Path) -> Result<(), Failed> {
    let mut written = fs::read_to_string(path)?;
    if std::env::var_os("REWRITE").is_some() {
        written = replayed(&written, false);
        fs::write(path, &written)?;
    }
    for reloads in [false, true] {
        let wanted = format!("{written}\n<end>");
        let got = format!("{}\n<end>", replayed(&written, reloads));
        for (index, (wanted, got)) in wanted.lines().zip(got.lines()).enumerate() {
            if wanted != got {
                let place = format!("{}:{}", path.display(), index + 1);
                return Err(
                    format!("{place}, reloads: {reloads}\nwanted {wanted}\ngot    {got}").into(),
                );
            }
        }
    }
    Ok(())
}

/// The transcript, with the answers that the program gives now.
fn replayed(text: &str, reloads: bool) -> String {
    let mut case = Case::new(reloads);
    let text = format!("\n{text}");
    let mut sections = text.split("\n=== ");
    let mut played = sections.next().unwrap().to_owned();
    for section in sections {
        let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
        match case.play(heading, body) {
            None => played += &format!("\n=== {section}"),
            Some(answers) => {
                played += &format!("\n=== {heading}\n");
                for line in answers.lines() {
                    played += &format!("{}\n", line.trim_end());
                }
            }
        }
    }
    played[1..].to_owned()
}
