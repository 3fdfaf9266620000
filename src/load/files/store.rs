//! The places that a game is read from, behind one way to list and to read.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use unicode_normalization::UnicodeNormalization;

use super::archive::Archive;
use super::disk;
use super::names::{self, Entry, MAIN_FILES};

static DEMO: Dir = include_dir!("$CARGO_MANIFEST_DIR/games/demo");

/// Where a game is read from.
#[derive(Clone, Debug)]
pub enum Files {
    Demo,
    Folder {
        root: PathBuf,
        main: String,
    },
    Zip {
        archive: Arc<Archive>,
        /// The game's folder in the zip. Empty if it has none.
        root: String,
        main: String,
    },
    /// Names and contents, the main file first.
    Memory(Arc<[(String, Vec<u8>)]>),
}

impl Files {
    /// Names and contents, the main file first.
    pub fn in_memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Files {
        let tidied = files.into_iter().map(|(name, bytes)| (tidy(&name), bytes));
        Files::Memory(tidied.collect())
    }

    /// The name of the file that is read first.
    pub fn main(&self) -> &str {
        match self {
            Files::Demo => MAIN_FILES[0],
            Files::Folder { main, .. } | Files::Zip { main, .. } => main,
            Files::Memory(files) => files.first().map_or(MAIN_FILES[0], |(name, _)| name),
        }
    }

    /// The zip file that holds the game, if one does.
    pub fn zip_path(&self) -> Option<&Path> {
        match self {
            Files::Zip { archive, .. } => Some(&archive.path),
            _ => None,
        }
    }

    /// The full path of the main file, or of the zip. Absent for a game that is not on a disk.
    pub fn home(&self) -> Option<PathBuf> {
        match self {
            Files::Folder { root, main } => root.join(main).canonicalize().ok(),
            Files::Zip { archive, .. } => archive.path.canonicalize().ok(),
            Files::Demo | Files::Memory(_) => None,
        }
    }

    /// A file's name as the author knows it.
    pub fn path(&self, name: &str) -> PathBuf {
        match self {
            Files::Folder { root, .. } => root.join(name),
            Files::Zip { archive, root, .. } => archive.path.join(names::joined(root, name)),
            Files::Demo | Files::Memory(_) => name.into(),
        }
    }

    /// The folder's own name, which serves as the id of a gamebook. A zip with no folder in it
    /// gives its name, as it would to the folder that it is unpacked to.
    pub(in crate::load) fn folder_name(&self) -> Option<String> {
        match self {
            Files::Folder { root, .. } => {
                let root = root.join(".").canonicalize().ok()?;
                Some(root.file_name()?.to_string_lossy().into_owned())
            }
            Files::Zip { archive, root, .. } if root.is_empty() => {
                Some(archive.path.file_stem()?.to_string_lossy().into_owned())
            }
            Files::Zip { root, .. } => Some(names::last_part(root).nfc().collect()),
            Files::Demo | Files::Memory(_) => None,
        }
    }

    /// What one of the game's folders holds, in no order.
    pub(super) fn entries(&self, folder: &str) -> Vec<Entry> {
        match self {
            Files::Demo if folder.is_empty() => built_in_entries(&DEMO),
            Files::Demo => DEMO
                .get_dir(folder)
                .map(built_in_entries)
                .unwrap_or_default(),
            Files::Folder { root, .. } => disk::entries(&root.join(folder)),
            Files::Zip { archive, root, .. } => {
                archive.entries(&tidy(&names::joined(root, folder)))
            }
            Files::Memory(files) => {
                names::entries_among(files.iter().map(|(name, _)| name.as_str()), folder)
            }
        }
    }

    /// Reads a file, unless it is longer than `most` bytes.
    pub(in crate::load) fn read(&self, name: &str, most: u64) -> io::Result<Cow<'static, [u8]>> {
        if let Files::Demo = self
            && let Some(file) = DEMO.get_file(name)
        {
            return Ok(file.contents().into());
        }
        let bytes = self.with_file(name, |file, length| disk::read_within(file, length, most))?;
        Ok(bytes.into())
    }

    /// Gives `read` an open file and its length.
    pub(in crate::load) fn with_file<T>(
        &self,
        name: &str,
        read: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>,
    ) -> io::Result<T> {
        if !stays_inside(name) {
            return Err(outside());
        }
        let mut bytes: &[u8] = match self {
            Files::Folder { root, main } => {
                // The player chose the main file; any other link was put there by the game.
                if name != main && disk::leads_outside(root, name)? {
                    return Err(outside());
                }
                let (mut file, length) = disk::open(&root.join(name))?;
                return read(&mut file, length);
            }
            Files::Zip { archive, root, .. } => {
                return archive.with_member(&names::joined(root, name), read);
            }
            Files::Demo => DEMO.get_file(name).ok_or(ErrorKind::NotFound)?.contents(),
            Files::Memory(files) => {
                let found = files.iter().find(|(known, _)| known == name);
                &found.ok_or(ErrorKind::NotFound)?.1
            }
        };
        let length = bytes.len() as u64;
        read(&mut bytes, length)
    }
}

/// Whether a path leads only down from the game's folder.
pub fn stays_inside(path: &str) -> bool {
    let mut steps = Path::new(path).components();
    steps.all(|step| matches!(step, Component::Normal(_) | Component::CurDir))
}

fn tidy(path: &str) -> String {
    Vec::from_iter(names::parts(path)).join("/")
}

fn built_in_entries(folder: &Dir) -> Vec<Entry> {
    let mut entries = Vec::new();
    for entry in folder.entries() {
        let name = entry.path().file_name().unwrap_or_default();
        entries.push(Entry {
            name: name.to_string_lossy().into_owned(),
            is_folder: entry.as_dir().is_some(),
        });
    }
    entries
}

fn outside() -> io::Error {
    io::Error::other("it is outside the game's folder")
}
