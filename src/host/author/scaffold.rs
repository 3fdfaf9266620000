//! `advterm new`: a small game to start from.

use std::io;
use std::path::Path;

use super::output::print;
use crate::host::failure::Failure;

const TEMPLATE: &str = include_str!("template.jsonc");
/// The game's id in the template.
const TEMPLATE_ID: &str = "my-game";

/// Writes the game in a folder that is new or empty.
pub fn write(folder: &Path) -> Result<(), Failure> {
    let shown = folder.display();
    if is_taken(folder) {
        let message = format!("{shown} already has something in it; give a new or empty folder");
        return Err(Failure::usage(message));
    }
    if let Err(error) = write_game(folder) {
        return Err(Failure::fault(format!("cannot write in {shown}: {error}")));
    }
    print(format!("Wrote {shown}/game.json. Next:\n"));
    print(format!("  advterm {shown} --watch\n"));
    print(format!("  advterm check {shown}\n"));
    print(format!("  advterm solve {shown} --prove\n"));
    Ok(())
}

/// A repository with nothing in it yet counts as empty.
fn is_taken(folder: &Path) -> bool {
    match folder.read_dir() {
        Ok(entries) => entries.flatten().any(|entry| entry.file_name() != ".git"),
        Err(_) => folder.is_file(),
    }
}

fn write_game(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let id = folder_name(folder).unwrap_or(TEMPLATE_ID.into());
    let game = TEMPLATE.replace(&quoted(TEMPLATE_ID), &quoted(&id));
    std::fs::write(folder.join("game.json"), game)
}

/// Its real name, even if it was given as `.`.
fn folder_name(folder: &Path) -> Option<String> {
    let path = folder.canonicalize().ok()?;
    Some(path.file_name()?.to_string_lossy().into_owned())
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
