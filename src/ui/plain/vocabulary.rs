//! What line mode knows of its own commands, in any language.

use crate::i18n::{Command, Vocabulary};
use crate::play::Play;

/// Begins a line that sets up a walkthrough. Its command is not told, and not kept for next time.
pub const SET_UP: &str = "#!";

/// The words that line mode understands in the language being played.
pub fn vocabulary_of(play: &Play) -> &'static Vocabulary {
    play.messages().pack().vocabulary()
}

/// Whether words may follow it.
pub fn takes_words(command: Command) -> bool {
    matches!(
        command,
        Command::Where
            | Command::Map
            | Command::Switch
            | Command::Save
            | Command::Load
            | Command::Language
            | Command::Transcript
            | Command::Settings
            | Command::Help
            | Command::Go
            | Command::Approach
            | Command::Explore
            | Command::Drop
            | Command::Seed
            | Command::Setting(_)
            | Command::Undo
            | Command::Wait
    )
}

/// Whether it is about the game's world, and so needs a character to exist.
pub fn is_in_world(command: Command) -> bool {
    matches!(
        command,
        Command::Look
            | Command::Inventory
            | Command::Exits
            | Command::Where
            | Command::Map
            | Command::Hint
            | Command::Objectives
            | Command::Stats
            | Command::Switch
            | Command::Wait
            | Command::Go
            | Command::Approach
            | Command::Explore
            | Command::Drop
    )
}
