//! A path of the solver's, as lines that line mode can play.

use std::sync::Arc;

use crate::engine::Move;
use crate::game::Game;
use crate::play::{Input, Play, PlayError, Prompt};
use crate::solve::Path;
use crate::ui::plain::{lines_for, preamble};

/// A new game, in `lang` if one is given.
pub fn new_play(game: &Arc<Game>, lang: Option<&str>, seed: u64) -> Result<Play, PlayError> {
    let mut play = Play::new(Arc::clone(game), seed);
    if let Some(code) = lang {
        play.set_language(code)?;
    }
    Ok(play)
}

/// What to type to follow a path.
pub struct Walkthrough {
    pub lines: Vec<String>,
    /// Its last move, as a reader would know it.
    pub last_move: String,
}

impl Walkthrough {
    /// Plays the path, since the words for a move depend on what is in sight by then.
    pub fn of(path: &Path, game: &Arc<Game>, lang: Option<&str>) -> Walkthrough {
        let mut walkthrough = Walkthrough {
            lines: Vec::new(),
            last_move: "the start".into(),
        };
        if let Ok(mut play) = new_play(game, lang, path.seed.unwrap_or(0)) {
            walkthrough.begin(path, &play);
            for chosen in &path.moves {
                walkthrough.add(chosen, Input::for_move(game, chosen), &mut play);
            }
        }
        walkthrough
    }

    fn begin(&mut self, path: &Path, play: &Play) {
        let mut needed_seed = None;
        match path.seed {
            Some(seed) if path.needs_luck => {
                let remark = "# Dice or chance matter here: it plays this way with seed";
                self.lines.push(format!("{remark} {seed}."));
                needed_seed = Some(seed);
            }
            Some(_) => {}
            None => {
                let remark = "# This needs more luck than any seed that was tried";
                self.lines.push(format!("{remark}, so it stops short."));
            }
        }
        self.lines.extend(preamble(play, needed_seed));
    }

    /// The start of the game has no `input`.
    fn add(&mut self, chosen: &Move, input: Option<Input>, play: &mut Play) {
        if let Some(input) = &input {
            self.lines.extend(lines_for(input, play));
        }
        if let Some(option) = option_text(chosen, play) {
            self.last_move = format!("choosing “{}”", option.replace('\n', " "));
        } else if let Some(line) = self.lines.last()
            && *chosen != Move::Start
        {
            self.last_move = format!("`{line}`");
        }
        // The last move of an endless loop is refused, and still belongs in the walkthrough.
        play.apply(input.unwrap_or(Input::Start)).ok();
    }
}

/// The words of the option that a move picks, if it picks one.
fn option_text(chosen: &Move, play: &Play) -> Option<String> {
    let Move::Choose(index) = *chosen else {
        return None;
    };
    let Prompt::Choice { options, .. } = play.prompt() else {
        return None;
    };
    Some(options.get(index)?.text.clone())
}
