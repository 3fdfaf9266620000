//! Sounds, music and poses, which only graphical clients show.

use super::ids::{Symbol, TextId};

/// A sound or a pose, by the author's name for it. It changes nothing in a state.
#[derive(Debug)]
pub enum Cue {
    Sound {
        name: Box<str>,
        caption: Option<TextId>,
    },
    /// No name stops the music.
    Music { name: Option<Box<str>> },
    /// `who` is the game's hero for "whoever is played".
    Pose { who: Symbol, pose: Box<str> },
}

impl Cue {
    /// The text that stands for a sound.
    pub fn caption(&self) -> Option<TextId> {
        match *self {
            Cue::Sound { caption, .. } => caption,
            Cue::Music { .. } | Cue::Pose { .. } => None,
        }
    }
}
