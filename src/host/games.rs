//! Loading the game that the command line names, or the games of a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::{Failure, warn};
use crate::game::Game;
use crate::i18n::{LIST_SEPARATOR, LanguagePack, Messages};
use crate::load::{self, Files, LoadError, Purpose, printable};

/// One game of a list.
pub enum Listed {
    Loaded(Arc<Game>),
    /// With the name of its folder.
    Broken(String),
}

impl Listed {
    /// Absent if it does not load.
    pub fn game(&self) -> Option<&Arc<Game>> {
        match self {
            Listed::Loaded(game) => Some(game),
            Listed::Broken(_) => None,
        }
    }
}

/// advterm's words in the first language of a list that it has, or that one of `games` carries.
pub fn messages_for(languages: &str, games: &[Listed]) -> Messages {
    for code in languages.split(LIST_SEPARATOR) {
        if LanguagePack::exists_for(code) {
            return Messages::for_language(code);
        }
        for game in games.iter().filter_map(Listed::game) {
            if let Some(language) = game.language(code)
                && game.languages[language].messages.is_carried()
            {
                return game.languages[language].messages.clone();
            }
        }
    }
    Messages::for_language("")
}

/// With no path, the demo.
pub fn files_of(path: Option<&Path>) -> Result<Files, LoadError> {
    match path {
        Some(path) => files_at(path),
        None => Ok(Files::Demo),
    }
}

/// The files of one game. For a folder of games, the error names them.
pub fn files_at(path: &Path) -> Result<Files, LoadError> {
    let mut error = match Files::at(path) {
        Ok(files) => return Ok(files),
        Err(error) => error,
    };
    let games = games_in(path);
    if let Some(first) = games.first()
        && let Some(diagnostic) = error.diagnostics.first_mut()
    {
        let names: Vec<String> = games.iter().map(|game| folder_name(game)).collect();
        let example = first.to_string_lossy();
        diagnostic.message = format!("this is a folder of games: {}", names.join(", "));
        diagnostic.fix = format!("give one of them, such as `{}`", printable(&example));
    }
    Err(error)
}

/// The folders and zips directly in this one that are games, by name. None if it is a game itself.
pub fn games_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    if Files::at(folder).is_ok() {
        return Vec::new();
    }
    let mut games = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if !is_hidden && is_listed_as_game(&path) {
            games.push(path);
        }
    }
    games.sort_by_cached_key(|path| (folder_name(path).to_lowercase(), path.clone()));
    games
}

fn is_listed_as_game(path: &Path) -> bool {
    Files::at(path).is_ok_and(|files| path.is_dir() || files.zip_path().is_some())
}

/// The last part of a path, fit to print.
pub fn folder_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    printable(&name.to_string_lossy()).into_owned()
}

/// The same as `load`, for a game that is to be debugged.
pub fn load_with_lines(files: &Files) -> Result<Arc<Game>, Failure> {
    let loaded = load::load(files, Purpose::Play)?;
    for warning in loaded.sources.locate(loaded.problems.clone()) {
        warn(warning);
    }
    Ok(Arc::new(loaded.into_game_with_lines()))
}

/// Loads a game, and prints its warnings.
pub fn load(files: &Files) -> Result<Arc<Game>, Failure> {
    let (game, warnings) = Game::from_files(files)?;
    for warning in warnings {
        warn(warning);
    }
    Ok(Arc::new(game))
}
