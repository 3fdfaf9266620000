//! From the path that someone gave to the game's main file.

use std::path::Path;
use std::sync::Arc;

use super::archive::Archive;
use super::finder::Finder;
use super::names::{MAIN_FILES, folded, has_extension, last_part};
use super::store::Files;
use crate::load::diagnostic::LoadError;

const TYPESCRIPT_FILE: &str = "game.ts";
const MAIN_EXTENSIONS: [&str; 2] = [".md", ".json"];
/// Files that lie beside a game, and are not one.
const COMPANIONS: [&str; 7] = [
    "readme",
    "license",
    "licence",
    "changelog",
    "source",
    "package",
    "tsconfig",
];

impl Files {
    /// The game in a folder or a zip, or the one whose main file is given.
    pub fn at(path: &Path) -> Result<Files, LoadError> {
        let metadata = path.metadata().map_err(|error| {
            let cause = format!("cannot open the game: {error}");
            let fix = "give a game's folder, its main file, or a zip of it";
            LoadError::no_game(path, &cause, fix)
        })?;
        if metadata.is_dir() {
            return in_folder(path);
        }
        if Archive::is_at(path) {
            return in_zip(path);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if has_extension(&name, ".ts") {
            return Err(not_exported(path));
        }
        if has_extension(&name, ".zip") {
            let fix = "pack the game's folder again, as a zip";
            return Err(LoadError::no_game(path, "this is not a zip file", fix));
        }
        Ok(Files::Folder {
            root: path.parent().unwrap_or(Path::new("")).to_owned(),
            main: name.into_owned(),
        })
    }
}

fn in_folder(path: &Path) -> Result<Files, LoadError> {
    let with_main = |main: String| Files::Folder {
        root: path.to_owned(),
        main,
    };
    let folder = with_main(String::new());
    let mut finder = Finder::new(&folder);
    let main = MAIN_FILES.into_iter().find_map(|name| finder.find(name));
    // An export that fails leaves an empty file behind.
    let has_content = main
        .as_ref()
        .is_some_and(|main| !is_empty(&path.join(main)));
    if !has_content && let Some(script) = finder.find(TYPESCRIPT_FILE) {
        return Err(not_exported(&path.join(script)));
    }
    if let Some(main) = main {
        return Ok(with_main(main));
    }
    let mut names = Vec::new();
    for extension in MAIN_EXTENSIONS {
        names.extend(finder.list("", extension));
    }
    let fix = match only_likely_main(names.iter().map(String::as_str)) {
        Some(name) => format!(
            "if the game is `{0}`, give that file",
            path.join(name).display()
        ),
        None => "give the folder that holds one, or start a game with `advterm new`".to_owned(),
    };
    let cause = "this folder has no game.json, story.json or story.md";
    Err(LoadError::no_game(path, cause, &fix))
}

fn is_empty(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.len() == 0)
}

fn not_exported(script: &Path) -> LoadError {
    let mut import = script.to_string_lossy().replace('\\', "/");
    if script.is_relative() && !import.starts_with("./") && !import.starts_with("../") {
        import.insert_str(0, "./");
    }
    let mut exported = script.with_file_name(MAIN_FILES[0]).display().to_string();
    if exported.contains(char::is_whitespace) {
        exported = format!("\"{exported}\"");
    }
    let code = format!("import {{game}} from '{import}'; console.log(JSON.stringify(game))");
    let fix = format!("export it with: npx tsx -e \"{code}\" > {exported}");
    LoadError::no_game(
        script,
        "this game is TypeScript, and advterm reads JSON",
        &fix,
    )
}

fn in_zip(path: &Path) -> Result<Files, LoadError> {
    let archive = Archive::open(path).map_err(|error| {
        let cause = format!("this zip is damaged or incomplete: {error}");
        LoadError::no_game(path, &cause, "download it again, or pack it again")
    })?;
    let main = main_in(&archive)?;
    let (root, main) = main.rsplit_once('/').unwrap_or(("", main));
    Ok(Files::Zip {
        root: root.to_owned(),
        main: main.to_owned(),
        archive: Arc::new(archive),
    })
}

/// The path of the main file that is nearest to the top of a zip.
fn main_in(archive: &Archive) -> Result<&str, LoadError> {
    let mut mains = Vec::new();
    for path in archive.visible_paths() {
        let name = folded(last_part(path));
        if let Some(rank) = MAIN_FILES.iter().position(|main| *main == name) {
            mains.push((depth(path), rank, path));
        }
    }
    mains.sort_unstable();
    let Some(&(least_depth, _, main)) = mains.first() else {
        return other_main_in(archive);
    };
    for &(depth, _, other) in &mains {
        if depth == least_depth && folder_of(other) != folder_of(main) {
            let cause = format!("this zip holds several games: `{main}` and `{other}`");
            return Err(LoadError::no_game(
                &archive.path,
                &cause,
                "unpack it, or zip one game",
            ));
        }
    }
    Ok(main)
}

/// A file in a zip cannot be named on the command line, so one with any name will do.
fn other_main_in(archive: &Archive) -> Result<&str, LoadError> {
    let is_typescript = |path: &str| last_part(path) == TYPESCRIPT_FILE;
    if archive.visible_paths().any(is_typescript) {
        let cause = "this game is TypeScript, and advterm reads JSON";
        let fix = "unpack it, and give advterm the folder: it prints the export command";
        return Err(LoadError::no_game(&archive.path, cause, fix));
    }
    let least_depth = archive.visible_paths().map(depth).min();
    let at_top = archive
        .visible_paths()
        .filter(|path| Some(depth(path)) == least_depth);
    only_likely_main(at_top).ok_or_else(|| {
        let cause = "this zip has no game.json, story.json or story.md";
        LoadError::no_game(&archive.path, cause, "zip the folder that holds one")
    })
}

/// The one path that may be a game. Absent if there are several.
fn only_likely_main<'p>(paths: impl Iterator<Item = &'p str>) -> Option<&'p str> {
    let mut likely = paths.filter(|path| may_be_main(last_part(path)));
    let first = likely.next()?;
    likely.next().is_none().then_some(first)
}

fn may_be_main(name: &str) -> bool {
    let name = name.to_lowercase();
    let has_main_extension = MAIN_EXTENSIONS.iter().any(|end| name.ends_with(end));
    has_main_extension && !COMPANIONS.iter().any(|start| name.starts_with(start))
}

fn depth(path: &str) -> usize {
    path.matches('/').count()
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
