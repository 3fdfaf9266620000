//! `advterm new`: a small game to start from.

use std::path::Path;

use super::print;
use crate::host::failure::Failure;

const TEMPLATE: &str = include_str!("template.jsonc");

pub fn write(folder: &Path) -> Result<(), Failure> {
    let shown = folder.display();
    if folder.is_file()
        || folder.read_dir().is_ok_and(|mut entries| {
            entries.any(|entry| entry.is_ok_and(|entry| entry.file_name() != ".git"))
        })
    {
        return Err(Failure::usage(format!(
            "{shown} already has something in it; give a new or empty folder"
        )));
    }
    let failed =
        |error: std::io::Error| Failure::fault(format!("cannot write in {shown}: {error}"));
    std::fs::create_dir_all(folder).map_err(failed)?;
    let name = folder
        .canonicalize()
        .ok()
        .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()))
        .unwrap_or("my-game".into());
    let game = TEMPLATE.replace("\"my-game\"", &serde_json::Value::from(name).to_string());
    std::fs::write(folder.join("game.json"), game).map_err(failed)?;
    print(format!(
        "Wrote {shown}/game.json. Next:\n  advterm {shown} --watch\n  advterm check {shown}\n  advterm solve {shown} --prove\n"
    ));
    Ok(())
}
