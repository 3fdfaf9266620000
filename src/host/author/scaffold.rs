//! `advterm new`: a small game to start from.

use std::io;
use std::path::Path;

use super::output::print;
use crate::host::failure::Failure;

const ROOMS: &str = include_str!("template.jsonc");
const BOOK: &str = include_str!("template.md");
/// The game's id in the template.
const TEMPLATE_ID: &str = "my-game";

/// The kind of game to start.
#[derive(Clone, Copy)]
pub enum Template {
    Rooms,
    Book,
}

impl Template {
    fn file_name(self) -> &'static str {
        match self {
            Template::Rooms => "game.json",
            Template::Book => "story.md",
        }
    }

    fn text(self, id: &str) -> String {
        match self {
            Template::Rooms => ROOMS.replace(&quoted(TEMPLATE_ID), &quoted(id)),
            Template::Book => BOOK.to_owned(),
        }
    }
}

/// Writes the game in a folder that is new or empty.
pub fn write(folder: &Path, template: Template) -> Result<(), Failure> {
    let shown = folder.display();
    if is_taken(folder) {
        let message = format!("{shown} already has something in it; give a new or empty folder");
        return Err(Failure::usage(message));
    }
    if let Err(error) = write_game(folder, template) {
        return Err(Failure::fault(format!("cannot write in {shown}: {error}")));
    }
    print(format!("Wrote {shown}/{}. Next:\n", template.file_name()))?;
    print(format!("  advterm {shown} --watch\n"))?;
    print(format!("  advterm check {shown}\n"))?;
    print(format!("  advterm solve {shown} --prove\n"))
}

/// A repository with nothing in it yet counts as empty.
fn is_taken(folder: &Path) -> bool {
    match folder.read_dir() {
        Ok(entries) => entries.flatten().any(|entry| entry.file_name() != ".git"),
        Err(_) => folder.is_file(),
    }
}

fn write_game(folder: &Path, template: Template) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let id = folder_name(folder).unwrap_or(TEMPLATE_ID.into());
    std::fs::write(folder.join(template.file_name()), template.text(&id))
}

/// Its real name, even if it was given as `.`.
fn folder_name(folder: &Path) -> Option<String> {
    let path = folder.canonicalize().ok()?;
    Some(path.file_name()?.to_string_lossy().into_owned())
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
