//! A game's files, wherever they are. No path leaves the game's folder.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Diagnostic, LoadError};

static DEMO: Dir = include_dir!("$CARGO_MANIFEST_DIR/games/demo");
const MAIN_FILES: [&str; 3] = ["game.json", "story.json", "story.md"];

#[derive(Clone, Debug)]
pub enum Files {
    Demo,
    Folder {
        root: PathBuf,
        main: String,
    },
    /// Names and contents, the main file first.
    #[cfg(test)]
    Memory(Vec<(String, Vec<u8>)>),
}

impl Files {
    /// The game in a folder, or the one whose main file is given.
    pub fn at(path: &Path) -> Result<Files, LoadError> {
        let refuse = |cause: String, fix: &str| LoadError {
            diagnostics: vec![Diagnostic::of_file(path, cause, fix)],
        };
        let metadata = path.metadata().map_err(|error| {
            refuse(
                format!("cannot open the game: {error}"),
                "give a game's folder, or its main file",
            )
        })?;
        if !metadata.is_dir() {
            let root = path.parent().unwrap_or(Path::new("")).to_owned();
            return Ok(Files::Folder {
                root,
                main: path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned(),
            });
        }
        let main = MAIN_FILES.into_iter().find(|name| path.join(name).exists());
        let main = main.ok_or_else(|| {
            refuse(
                "this folder has no game.json, story.json or story.md".into(),
                "give the folder that holds one, or start a game with `advterm new`",
            )
        })?;
        Ok(Files::Folder {
            root: path.to_owned(),
            main: main.into(),
        })
    }

    pub fn main(&self) -> &str {
        match self {
            Files::Demo => MAIN_FILES[0],
            Files::Folder { main, .. } => main,
            #[cfg(test)]
            Files::Memory(files) => &files[0].0,
        }
    }

    pub(super) fn is_gamebook(&self) -> bool {
        self.main().starts_with("story") || self.main().ends_with(".md")
    }

    /// A file's name as the author knows it.
    pub fn path(&self, name: &str) -> PathBuf {
        match self {
            Files::Folder { root, .. } => root.join(name),
            _ => name.into(),
        }
    }

    /// The folder's own name, which serves as the id of a gamebook.
    pub(super) fn folder_name(&self) -> Option<String> {
        let root = self
            .path(".")
            .canonicalize()
            .ok()
            .filter(|_| matches!(self, Files::Folder { .. }))?;
        Some(root.file_name()?.to_string_lossy().into_owned())
    }

    /// The files directly in `folder` that end with `extension`, in order, leaving out hidden ones.
    pub(super) fn list(&self, folder: &str, extension: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Files::Demo => {
                let dir = if folder.is_empty() {
                    Some(&DEMO)
                } else {
                    DEMO.get_dir(folder)
                };
                dir.into_iter()
                    .flat_map(Dir::files)
                    .map(|file| file.path().to_owned())
                    .collect()
            }
            Files::Folder { root, .. } => root
                .join(".")
                .join(folder)
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .collect(),
            #[cfg(test)]
            Files::Memory(files) => files
                .iter()
                .map(|file| PathBuf::from(&file.0))
                .filter(|path| path.parent() == Some(Path::new(folder)))
                .collect(),
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
        let wanted =
            names.filter(|name| !name.starts_with('.') && name.to_lowercase().ends_with(extension));
        let mut found: Vec<String> = wanted
            .map(|name| {
                if folder.is_empty() {
                    name.into()
                } else {
                    format!("{folder}/{name}")
                }
            })
            .collect();
        found.sort();
        found
    }

    /// Reads a file, unless it is longer than `most` bytes.
    pub(super) fn read(&self, name: &str, most: u64) -> io::Result<Cow<'static, [u8]>> {
        let outside = || io::Error::other("it is outside the game's folder");
        if !Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(outside());
        }
        let root = match self {
            Files::Demo => {
                return Ok(DEMO
                    .get_file(name)
                    .ok_or(io::ErrorKind::NotFound)?
                    .contents()
                    .into());
            }
            #[cfg(test)]
            Files::Memory(files) => {
                return Ok(files
                    .iter()
                    .find(|file| file.0 == name)
                    .ok_or(io::ErrorKind::NotFound)?
                    .1
                    .clone()
                    .into());
            }
            Files::Folder { root, .. } => root.join(".").canonicalize()?,
        };
        let path = root.join(name).canonicalize()?;
        // The player chose the main file; any other link was put there by the game.
        if !path.starts_with(&root) && name != self.main() {
            return Err(outside());
        }
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        if metadata.len() > most {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
        std::fs::File::open(path)?
            .take(most)
            .read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }
}
