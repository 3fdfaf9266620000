//! Finds a game's folder among a player's. It is named after the game's id, with `~2` and so on for
//! each further game of that id.

use std::io;
use std::path::{Path, PathBuf};

use super::files;
use super::names::file_name;
use super::owner::{Likeness, Owner};
use super::stored::{Stored, all_saves};
use crate::play::{Game, SaveFile};

/// Of a game's id, only this many characters name its folder.
const LONGEST_FOLDER_NAME: usize = 60;
/// [`file_name`] never leaves this in a name.
const NUMBER_SIGN: char = '~';

/// A game's folder, which may not exist yet.
pub struct Found {
    pub path: PathBuf,
    pub owner: Owner,
    /// Whether the folder's record of its owner is missing or out of date.
    pub needs_record: bool,
    /// Saves that release 1 put there for another game of the same id.
    pub strays: Vec<PathBuf>,
}

/// It writes nothing.
pub fn find(root: &Path, game: &Game) -> io::Result<Found> {
    let name = folder_name(game.id());
    let mut folders: Vec<PathBuf> = files::list(root)?
        .iter()
        .map(|entry| entry.path())
        .collect();
    folders.sort();
    let (namesakes, others): (Vec<PathBuf>, Vec<PathBuf>) = folders
        .into_iter()
        .partition(|folder| is_named(folder, &name));
    let owner = Owner::of(game);
    let mut found = owned_by(&namesakes, &owner, game)?;
    if found.is_none() {
        found = adopted(&namesakes, &owner, game)?;
    }
    if found.is_none() && game.is_gamebook {
        found = owned_by(&others, &owner, game)?;
    }
    Ok(found.unwrap_or_else(|| Found {
        path: unused_folder(root, game.id()),
        owner,
        needs_record: true,
        strays: Vec::new(),
    }))
}

fn folder_name(id: &str) -> String {
    let name: String = id.chars().take(LONGEST_FOLDER_NAME).collect();
    file_name(&name)
}

/// Case is ignored, as some file systems do.
fn is_named(folder: &Path, wanted: &str) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.split(NUMBER_SIGN).next().unwrap_or_default();
    stem.to_lowercase() == wanted.to_lowercase()
}

/// The first name for a game of this id that no folder has.
pub fn unused_folder(root: &Path, id: &str) -> PathBuf {
    let name = folder_name(id);
    let mut path = root.join(&name);
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = root.join(format!("{name}{NUMBER_SIGN}{number}"));
    }
    path
}

/// The folder whose recorded owner is most like the game.
fn owned_by(folders: &[PathBuf], wanted: &Owner, game: &Game) -> io::Result<Option<Found>> {
    let mut matches = Vec::new();
    for folder in folders {
        if let Some(recorded) = Owner::read(folder)?
            && let Some(likeness) = recorded.likeness(wanted, game.is_gamebook)
        {
            matches.push((likeness, folder, recorded));
        }
    }
    let best = matches.into_iter().min_by_key(|(likeness, ..)| *likeness);
    let Some((likeness, folder, recorded)) = best else {
        return Ok(None);
    };
    // A copy shares the saves while it stays like the original, but never takes them from it.
    let owner = match likeness {
        Likeness::Copy => recorded.clone(),
        Likeness::SameHome | Likeness::Moved | Likeness::Returned => {
            recorded.clone().succeeded_by(wanted.clone())
        }
    };
    Ok(Some(Found {
        path: folder.clone(),
        needs_record: owner != recorded,
        owner,
        strays: Vec::new(),
    }))
}

/// A folder with no recorded owner, as release 1 left them, unless it holds only another game's saves.
fn adopted(folders: &[PathBuf], owner: &Owner, game: &Game) -> io::Result<Option<Found>> {
    let mut empty = None;
    for folder in folders {
        if Owner::read(folder)?.is_some() {
            continue;
        }
        let saves = all_saves(folder)?;
        let strays = saves.iter().filter(|save| is_stray(save, game));
        let found = Found {
            path: folder.clone(),
            owner: owner.clone(),
            needs_record: true,
            strays: strays.map(|save| save.path.clone()).collect(),
        };
        if saves.is_empty() {
            empty.get_or_insert(found);
        } else if found.strays.len() < saves.len() {
            return Ok(Some(found));
        }
    }
    Ok(empty)
}

/// A save that cannot be read stays, so that the player hears of it.
fn is_stray(save: &Stored, game: &Game) -> bool {
    let text = files::read(&save.path).unwrap_or_default();
    let file: Option<SaveFile> = serde_json::from_str(&text).ok();
    file.is_some_and(|mut file| file.is_foreign_to(game))
}
