//! A game's files, wherever they are. No path leaves the game's folder.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::diagnostic::LoadError;

static DEMO: Dir = include_dir!("$CARGO_MANIFEST_DIR/games/demo");
const GAME_FILE: &str = "game.json";
const MAIN_FILES: [&str; 3] = [GAME_FILE, "story.json", "story.md"];

/// Where a game is read from.
#[derive(Clone, Debug)]
pub enum Files {
    Demo,
    Folder {
        root: PathBuf,
        main: String,
    },
    /// Names and contents, the main file first.
    Memory(Vec<(String, Vec<u8>)>),
}

impl Files {
    /// The game in a folder, or the one whose main file is given.
    pub fn at(path: &Path) -> Result<Files, LoadError> {
        let metadata = path.metadata().map_err(|error| {
            let cause = format!("cannot open the game: {error}");
            LoadError::no_game(path, &cause, "give a game's folder, or its main file")
        })?;
        if !metadata.is_dir() {
            let main = path.file_name().unwrap_or_default();
            return Ok(Files::Folder {
                root: path.parent().unwrap_or(Path::new("")).to_owned(),
                main: main.to_string_lossy().into_owned(),
            });
        }
        match MAIN_FILES.into_iter().find(|name| path.join(name).exists()) {
            Some(main) => Ok(Files::Folder {
                root: path.to_owned(),
                main: main.into(),
            }),
            None => Err(LoadError::no_game(
                path,
                "this folder has no game.json, story.json or story.md",
                "give the folder that holds one, or start a game with `advterm new`",
            )),
        }
    }

    /// The name of the file that is read first.
    pub fn main(&self) -> &str {
        match self {
            Files::Demo => GAME_FILE,
            Files::Folder { main, .. } => main,
            Files::Memory(files) => files.first().map_or(GAME_FILE, |(name, _)| name),
        }
    }

    pub(super) fn is_gamebook(&self) -> bool {
        self.main().starts_with("story") || self.main().ends_with(".md")
    }

    /// A file's name as the author knows it.
    pub fn path(&self, name: &str) -> PathBuf {
        match self {
            Files::Folder { root, .. } => root.join(name),
            Files::Demo | Files::Memory(_) => name.into(),
        }
    }

    /// The folder's own name, which serves as the id of a gamebook.
    pub(super) fn folder_name(&self) -> Option<String> {
        let Files::Folder { root, .. } = self else {
            return None;
        };
        let root = root.join(".").canonicalize().ok()?;
        Some(root.file_name()?.to_string_lossy().into_owned())
    }

    /// The files directly in `folder` that end with `extension`, in order, without hidden ones.
    pub(super) fn list(&self, folder: &str, extension: &str) -> Vec<String> {
        let mut found = Vec::new();
        for path in self.paths_in(folder) {
            let Some(name) = path.file_name().and_then(|name| name.to_str()) else {
                continue;
            };
            if name.starts_with('.') || !name.to_lowercase().ends_with(extension) {
                continue;
            }
            if folder.is_empty() {
                found.push(name.to_owned());
            } else {
                found.push(format!("{folder}/{name}"));
            }
        }
        found.sort();
        found
    }

    /// The names of the folders directly in `folder`, in order, without hidden ones.
    pub(super) fn folders_in(&self, folder: &str) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for path in self.folder_paths_in(folder) {
            if let Some(name) = path.file_name().and_then(|name| name.to_str())
                && !name.starts_with('.')
            {
                names.insert(name.to_owned());
            }
        }
        names
    }

    fn folder_paths_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        match self {
            // It is only in languages that are built in.
            Files::Demo => {}
            Files::Folder { .. } => {
                paths = self.paths_in(folder);
                paths.retain(|path| path.is_dir());
            }
            Files::Memory(files) => {
                for (name, _) in files {
                    if let Some(parent) = Path::new(name).parent()
                        && parent.parent() == Some(Path::new(folder))
                    {
                        paths.push(parent.to_owned());
                    }
                }
            }
        }
        paths
    }

    fn paths_in(&self, folder: &str) -> Vec<PathBuf> {
        match self {
            Files::Demo if folder.is_empty() => built_in_paths(&DEMO),
            Files::Demo => DEMO.get_dir(folder).map(built_in_paths).unwrap_or_default(),
            Files::Folder { root, .. } => match root.join(".").join(folder).read_dir() {
                Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
                Err(_) => Vec::new(),
            },
            Files::Memory(files) => files
                .iter()
                .map(|(name, _)| PathBuf::from(name))
                .filter(|path| path.parent() == Some(Path::new(folder)))
                .collect(),
        }
    }

    /// Reads a file, unless it is longer than `most` bytes.
    pub(super) fn read(&self, name: &str, most: u64) -> io::Result<Cow<'static, [u8]>> {
        if !parts(name).all(|part| matches!(part, Component::Normal(_))) {
            return Err(outside());
        }
        match self {
            Files::Demo => {
                let file = DEMO.get_file(name).ok_or(ErrorKind::NotFound)?;
                Ok(file.contents().into())
            }
            Files::Folder { root, main } => {
                let root = root.join(".").canonicalize()?;
                let path = root.join(name).canonicalize()?;
                // The player chose the main file; any other link was put there by the game.
                if !path.starts_with(&root) && name != main {
                    return Err(outside());
                }
                Ok(read_from_disk(&path, most)?.into())
            }
            Files::Memory(files) => {
                let (_, bytes) = files
                    .iter()
                    .find(|(known, _)| parts(known).eq(parts(name)))
                    .ok_or(ErrorKind::NotFound)?;
                if bytes.len() as u64 > most {
                    return Err(ErrorKind::FileTooLarge.into());
                }
                Ok(bytes.clone().into())
            }
        }
    }
}

/// A file's name without its folder and its extension.
pub(super) fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or("", |(stem, _)| stem)
}

/// What makes `./art/a.txt` the same file as `art/a.txt`.
fn parts(name: &str) -> impl Iterator<Item = Component<'_>> {
    let components = Path::new(name).components();
    components.filter(|part| *part != Component::CurDir)
}

fn built_in_paths(folder: &Dir) -> Vec<PathBuf> {
    folder.files().map(|file| file.path().to_owned()).collect()
}

fn outside() -> io::Error {
    io::Error::other("it is outside the game's folder")
}

fn read_from_disk(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > most {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
