//! Where `solve` starts: a new game, a checkpoint or a save.

use std::path::Path;
use std::sync::Arc;

use crate::game::Game;
use crate::host::cli::SolveOptions;
use crate::host::environment::data_folder;
use crate::host::failure::Failure;
use crate::play::{Play, PlayError};
use crate::session::{Session, SessionOptions, StartAt, Store};

/// A new game, in `lang` if one is given.
pub fn new_play(game: &Arc<Game>, lang: Option<&str>, seed: u64) -> Result<Play, PlayError> {
    let mut play = Play::new(Arc::clone(game), seed);
    if let Some(code) = lang {
        play.set_language(code)?;
    }
    Ok(play)
}

/// The start of every path that `solve` prints.
pub struct Outset<'a> {
    pub game: &'a Arc<Game>,
    lang: Option<&'a str>,
    /// Absent for a new game.
    save: Option<String>,
    pub checkpoint: Option<&'a str>,
}

impl<'a> Outset<'a> {
    /// Refuses an unknown language, checkpoint or save before the search, not after it.
    pub fn of(game: &'a Arc<Game>, options: &'a SolveOptions) -> Result<Outset<'a>, Failure> {
        let lang = options.lang.as_deref();
        let mut play = new_play(game, lang, 0).map_err(Failure::usage)?;
        if let Some(id) = &options.checkpoint {
            play.start_at(id).map_err(Failure::usage)?;
        }
        if let Some(save) = &options.load {
            play = loaded(play, save, options.data.as_deref())?;
        }
        Ok(Outset {
            game,
            lang,
            save: play.is_started().then(|| play.save()),
            checkpoint: options.checkpoint.as_deref(),
        })
    }

    /// Only a new game takes its luck from `seed`.
    pub fn play(&self, seed: u64) -> Result<Play, PlayError> {
        let mut play = new_play(self.game, self.lang, seed)?;
        if let Some(save) = &self.save {
            play.load(save)?;
        }
        Ok(play)
    }
}

/// `save` is a file, or else the name of a save.
fn loaded(mut play: Play, save: &str, data: Option<&Path>) -> Result<Play, Failure> {
    if Path::new(save).is_file() {
        let text = std::fs::read_to_string(save);
        let text =
            text.map_err(|error| Failure::fault(format!("cannot read the save: {error}")))?;
        play.load(&text).map_err(Failure::fault)?;
        return Ok(play);
    }
    let options = SessionOptions {
        store: data_folder(data).map(Store::new),
        keeps_saves: true,
        start_at: StartAt::Load(save.to_owned()),
        language: Some(play.language().to_owned()),
        ..SessionOptions::default()
    };
    let session = Session::open(play.game().clone(), options).map_err(Failure::usage)?;
    play.load(&session.play.save()).map_err(Failure::fault)?;
    Ok(play)
}
