//! A path of the solver's, as lines that line mode can play.

use super::outset::Outset;
use crate::engine::Move;
use crate::play::{Input, Play, Prompt};
use crate::solve::Path;
use crate::ui::plain::{CHARACTER_NAME, lines_for, preamble};

/// What to type to follow a path.
pub struct Walkthrough {
    pub lines: Vec<String>,
    /// Its last move, as a reader would know it.
    pub last_move: String,
}

impl Walkthrough {
    /// Plays the path, since the words for a move depend on what is in sight by then.
    pub fn of(path: &Path, outset: &Outset) -> Walkthrough {
        let mut walkthrough = Walkthrough {
            lines: Vec::new(),
            last_move: "the start".into(),
        };
        if let Ok(mut play) = outset.play(path.seed.unwrap_or(0)) {
            walkthrough.begin(path, outset, &play);
            let mut moves = path
                .moves
                .iter()
                .filter(|&chosen| *chosen != Move::Resume)
                .peekable();
            while let Some(chosen) = moves.next() {
                let input = input_for(chosen, &play);
                walkthrough.add(chosen, input.as_ref(), &play);
                // The last move may be an endless loop, and nothing needs to be said after it.
                if moves.peek().is_some() {
                    play.apply(input.unwrap_or(Input::Start)).ok();
                }
            }
        }
        walkthrough
    }

    fn begin(&mut self, path: &Path, outset: &Outset, play: &Play) {
        let mut needed_seed = None;
        match path.seed {
            Some(seed) if path.needs_luck && outset.checkpoint.is_some() => {
                self.lines.push(format!(
                    "# Dice or chance matter here: play it with --seed {seed}."
                ));
            }
            // A save has its own luck.
            Some(_) if play.is_started() => {}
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
    fn add(&mut self, chosen: &Move, input: Option<&Input>, play: &Play) {
        if let Some(input) = input {
            self.lines.extend(lines_for(input, play));
        }
        if let Some(option) = option_text(chosen, play) {
            self.last_move = format!("choosing “{}”", option.replace('\n', " "));
        } else if let Some(line) = self.lines.last()
            && *chosen != Move::Start
        {
            self.last_move = format!("`{line}`");
        }
    }
}

/// Absent for the start of the game.
fn input_for(chosen: &Move, play: &Play) -> Option<Input> {
    let mut input = Input::for_move(play.game(), chosen)?;
    if let Input::Create(character) = &mut input {
        character.name = Some(CHARACTER_NAME.into());
    }
    Some(input)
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
