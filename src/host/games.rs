//! Loading the game that the command line names.

use std::path::Path;
use std::sync::Arc;

use super::failure::{Failure, warn};
use crate::game::Game;
use crate::load::{Files, LoadError};

/// With no path, the demo.
pub fn files_of(path: Option<&Path>) -> Result<Files, LoadError> {
    match path {
        Some(path) => Files::at(path),
        None => Ok(Files::Demo),
    }
}

/// Loads a game, and prints its warnings.
pub fn load(files: &Files) -> Result<Arc<Game>, Failure> {
    let (game, warnings) = Game::from_files(files)?;
    for warning in warnings {
        warn(warning);
    }
    Ok(Arc::new(game))
}
